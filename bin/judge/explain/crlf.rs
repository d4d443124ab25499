//! Some of Luogu's input files end their lines with CRLF.

use crate::solution::work_folder::WorkFolder;
use crate::solution::Solution;
use crate::task::Case;

/// Tries a few such cases on a solution that has passed the others.
pub fn warning(solution: &Solution) -> Result<Option<String>, String> {
    let mut folder = WorkFolder::new()?;
    for [n, k] in [[2, 2], [3, 3], [100, 100]] {
        let case = Case { input: format!("{n} {k}\r\n").into(), ..solution.task.case(&[n, k]) };
        if let Some(failure) = solution.try_case(&mut folder, &case)?.failure() {
            let (verdict, _) = failure.fault.verdict.names();
            return Ok(Some(format!(
                "{verdict} on \"{n} {k}\\r\\n\". Some of Luogu's input files have CRLF line ends:\n\
                 stop reading a number at any character that is not a digit"
            )));
        }
    }
    Ok(None)
}

//! What to try on a solution that has passed each case on its own.

use crate::cases::task::Case;
use crate::judging::one_case::{Failure, Solution};
use crate::judging::work_folder::Desk;

/// LeetCode runs many cases in one process. Returns the shortest sequence found to fail.
pub fn in_one_process(solution: &Solution) -> Result<Option<Box<Failure>>, String> {
    let mut desk = Desk::new()?;
    let mut fails = |sizes: &[u16]| {
        Ok::<_, String>(solution.try_case(&mut desk, &solution.task.case(sizes))?.err())
    };
    // Each size twice running, then all of them downwards.
    let mut sizes = Vec::from_iter((1..=9).flat_map(|n| [n, n]).chain((1..9).rev()));
    let Some(mut failure) = fails(&sizes)? else { return Ok(None) };

    let mut pairs = Vec::from_iter((1..=9).flat_map(|a| (1..=9).map(move |b| [a, b])));
    pairs.sort_by_key(|&[a, b]| a.max(b));
    for pair in pairs {
        if let Some(shorter) = fails(&pair)? {
            (failure, sizes) = (shorter, Vec::new());
            break;
        }
    }
    // If no pair fails, leave out each size that the failure can do without.
    for at in (0..sizes.len()).rev() {
        let fewer = [&sizes[..at], &sizes[at + 1..]].concat();
        if let Some(shorter) = fails(&fewer)?.filter(|_| fewer.len() > 1) {
            (failure, sizes) = (shorter, fewer);
        }
    }
    failure.notes.push(
        "each n passes alone, but not one after another in one process, as LeetCode runs them:\n\
         a global or static is keeping its value. Reset it, or make it a member or a local"
            .into(),
    );
    Ok(Some(failure))
}

/// Some of Luogu's input files end their lines with CRLF. Returns a warning.
pub fn with_crlf(solution: &Solution) -> Result<Option<String>, String> {
    let mut desk = Desk::new()?;
    for [n, k] in [[2, 2], [3, 3], [100, 100]] {
        let case = Case { input: format!("{n} {k}\r\n").into(), ..solution.task.case(&[n, k]) };
        if let Err(failure) = solution.try_case(&mut desk, &case)? {
            let (verdict, _) = failure.fault.verdict.names();
            return Ok(Some(format!(
                "{verdict} on \"{n} {k}\\r\\n\". Some of Luogu's input files have CRLF line ends:\n\
                 stop reading a number at any character that is not a digit"
            )));
        }
    }
    Ok(None)
}

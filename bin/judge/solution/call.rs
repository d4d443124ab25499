//! Calls a function through its language's driver.

use crate::check::returned;
use crate::check::verdict::Fault;
use crate::run::Limits;
use crate::shared::text::numbers;
use crate::solution::work_folder::WorkFolder;
use crate::solution::{Attempt, Solution};
use crate::task::{Case, Task};
use std::fs::{self, File};
use std::io::Read;
use std::mem;

/// A driver writes its answers here, so that the solution's prints are not judged.
const ANSWERS: &str = "judge-answers";

/// A driver starts a line of stderr with one of these to give the author a clue.
const WHY: &str = "judge-why: ";
const ALSO: &str = "judge-also: ";

/// Makes one call for each n of the case, all in one process.
pub fn run(solution: &Solution, folder: &mut WorkFolder, case: &Case) -> Result<Attempt, String> {
    let sizes = sizes(case)?;
    let mut args = vec![solution.task.number().to_string()];
    args.extend(sizes.iter().map(u16::to_string));
    let time = solution.limits.time.saturating_mul(sizes.len() as u32);
    // Only test code that was left in the file reads this, once, as the file loads.
    let input = format!("{}\n", sizes[0]);
    let mut attempt =
        solution.run(folder, &args, input.as_bytes(), Limits { time, ..solution.limits })?;

    let output = &mut attempt.output;
    output.prints = mem::replace(&mut output.answer, take_answers(folder, case.most_output()));
    for line in mem::take(&mut output.stderr).split_inclusive('\n') {
        match (line.strip_prefix(WHY), line.strip_prefix(ALSO)) {
            (Some(clue), _) => attempt.clues.why.push(clue.trim().into()),
            (_, Some(clue)) => attempt.clues.also.push(clue.trim().into()),
            _ => output.stderr += line,
        }
    }
    Ok(attempt)
}

/// Compares what a run returned, unless its `ending` has already failed it.
pub fn check(
    task: Task,
    name: &str,
    case: &Case,
    ending: Result<(), Fault>,
    answer: &[u8],
) -> Result<(), Fault> {
    let sizes = numbers(&case.input).unwrap_or_default();
    match (ending, &sizes[..]) {
        (Ok(()), _) => returned::compare(task, name, &sizes, &case.expected, answer),
        (Err(fault), [n]) => fault.verdict.fail(format!("{name}({n})\n{}", fault.detail)),
        (Err(fault), _) => Err(fault),
    }
}

fn sizes(case: &Case) -> Result<Vec<u16>, String> {
    let sizes = numbers(&case.input).filter(|sizes| !sizes.is_empty());
    sizes.ok_or(format!("{:?} must hold only board sizes", case.path.clone().unwrap_or_default()))
}

/// If the file is missing, so is the answer.
pub fn take_answers(folder: &WorkFolder, most: usize) -> Vec<u8> {
    let path = folder.path.join(ANSWERS);
    let mut answers = Vec::new();
    let _ = File::open(&path).and_then(|file| file.take(most as u64 + 1).read_to_end(&mut answers));
    let _ = fs::remove_file(path);
    answers
}

//! Calls a function through its language's driver.

use super::Function;
use crate::cases::task::{numbers, Case};
use crate::judging::one_case::{Attempt, Solution};
use crate::judging::work_folder::WorkFolder;
use crate::run::Limits;
use std::fs::{self, File};
use std::io::Read;
use std::mem;

/// A driver writes its answers here, so that the solution's prints are not judged.
const ANSWERS: &str = "judge-answers";

/// Makes one call for each n of the case, all in one process.
pub fn run(
    solution: &Solution,
    function: Function,
    folder: &mut WorkFolder,
    case: &Case,
    most_output: usize,
) -> Result<Attempt, String> {
    let sizes = sizes(case)?;
    let mut args = vec![function.number().to_string()];
    args.extend(sizes.iter().map(u16::to_string));
    let time = solution.limits.time.saturating_mul(sizes.len() as u32);
    let mut attempt =
        solution.run(folder, &args, &case.input, Limits { time, ..solution.limits })?;
    let answer = take_answers(folder, most_output);
    attempt.output.prints = mem::replace(&mut attempt.output.answer, answer);
    Ok(attempt)
}

fn sizes(case: &Case) -> Result<Vec<u16>, String> {
    let sizes = numbers(&case.input).filter(|sizes| !sizes.is_empty());
    sizes.ok_or(format!("{:?} must hold only board sizes", case.path.clone().unwrap_or_default()))
}

/// If the file is missing, so is the answer.
fn take_answers(folder: &WorkFolder, most: usize) -> Vec<u8> {
    let path = folder.path.join(ANSWERS);
    let mut answers = Vec::new();
    let _ = File::open(&path).and_then(|file| file.take(most as u64 + 1).read_to_end(&mut answers));
    let _ = fs::remove_file(path);
    answers
}

//! Cases from a folder of samples, whose answers are checked where we know them.

use crate::check::{boards, different_word, json};
use crate::shared::problems::Problem;
use crate::shared::samples::passed_over;
use crate::shared::samples::sample_files::{self, Sample};
use crate::shared::text::{numbers, tidy};
use crate::task::{Case, Task};
use std::path::Path;

pub fn cases(task: Task, dir: &Path) -> Result<Vec<Case>, String> {
    let folder = sample_files::list(dir)?;
    for file in folder.unused {
        eprintln!("judge: warning: skipping {file}");
    }
    if let Some(note) = passed_over::note(dir) {
        eprintln!("judge: warning: {note}");
    }
    if folder.samples.is_empty() {
        return Err(format!("no cases: {dir:?} holds no .in file"));
    }
    folder.samples.into_iter().map(|files| case(task, files?.read()?)).collect()
}

fn case(task: Task, sample: Sample) -> Result<Case, String> {
    let Sample { input_path, input, expected_path: path, expected } = sample;
    let mut expected = tidy(&expected);
    if task.problem() == Problem::NQueens {
        match json::parse(expected.as_bytes())
            .map(|lists| Vec::from_iter(lists.iter().map(Vec::len)))
        {
            Ok(counts) if task == Task::Count => {
                expected = counts.iter().map(|c| c.to_string() + "\n").collect()
            }
            Err(_) if task == Task::Boards => {
                return Err(format!("{path:?} is not a JSON list of boards (numbers need --count)"))
            }
            _ => {}
        }
    }
    if let Some(numbers) = numbers(&input).filter(|numbers| task.knows(numbers)) {
        let correct = task.case(&numbers).expected;
        if let Some(difference) = difference(task, &correct, &expected) {
            return Err(format!("{path:?} is wrong: {difference}"));
        }
        expected = correct;
    }
    Ok(Case { path: Some(input_path), input, expected })
}

/// How a file's answer differs from the correct one, spacing apart.
fn difference(task: Task, correct: &str, file: &str) -> Option<String> {
    if task == Task::Boards {
        let fault = boards::compare(correct.as_bytes(), file.as_bytes()).err()?;
        return Some(Vec::from_iter(fault.detail.lines().take(2)).join("; "));
    }
    let (_, correct, file) = different_word(correct.as_bytes(), file.as_bytes())?;
    Some(format!("it has {file} where the answer is {correct}"))
}

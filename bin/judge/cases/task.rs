//! What is being judged, and one case of it.

use crate::shared::answers;
use crate::shared::problem::Problem;
use nonattacking::cli::input::Reader;
use std::path::PathBuf;

#[derive(Clone, Copy)]
pub struct Task {
    pub problem: Problem,
    /// LeetCode 52 rather than 51.
    pub count: bool,
}

#[derive(Clone)]
pub struct Case {
    /// The file that it came from, if any.
    pub path: Option<PathBuf>,
    pub input: Vec<u8>,
    pub expected: String,
}

impl Task {
    pub fn label(self) -> String {
        format!("{}{}", self.problem.name(), if self.count { " --count" } else { "" })
    }

    /// Says if [`Task::case`] can work out the answer to this input.
    pub fn knows(self, numbers: &[u16]) -> bool {
        match self.problem {
            Problem::NQueens => {
                !numbers.is_empty() && numbers.chunks(1).all(|n| self.problem.is_legal(n))
            }
            problem => problem.is_legal(numbers),
        }
    }

    pub fn case(self, numbers: &[u16]) -> Case {
        let expected = match self.count {
            true => answers::counts(numbers),
            false => answers::answer(self.problem, numbers),
        };
        Case { path: None, input: self.problem.text(numbers).into(), expected }
    }
}

/// The numbers of an input, however it was saved, if it holds nothing else.
pub fn numbers(input: &[u8]) -> Option<Vec<u16>> {
    let (mut reader, mut numbers) = (Reader::new(input), Vec::new());
    while !reader.at_end().ok()? {
        reader.skip_labels().ok()?;
        numbers.push(reader.number("", 0..=u16::MAX.into()).ok()? as u16);
    }
    Some(numbers)
}

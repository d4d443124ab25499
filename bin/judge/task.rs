//! What is being judged, and one case of it.

use crate::shared::problems::answers;
use crate::shared::problems::Problem;
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Vassals,
    EightQueens,
    /// LeetCode 51.
    Boards,
    /// LeetCode 52.
    Count,
}

#[derive(Clone)]
pub struct Case {
    /// The file that it came from, if any.
    pub path: Option<PathBuf>,
    pub input: Vec<u8>,
    pub expected: String,
}

impl Task {
    /// Those that LeetCode sets, each as a function.
    pub const FUNCTIONS: [Task; 2] = [Task::Boards, Task::Count];

    /// What a problem's name means without `--count`.
    pub fn of(problem: Problem) -> Task {
        match problem {
            Problem::Vassals => Task::Vassals,
            Problem::EightQueens => Task::EightQueens,
            Problem::NQueens => Task::Boards,
        }
    }

    pub fn problem(self) -> Problem {
        match self {
            Task::Vassals => Problem::Vassals,
            Task::EightQueens => Problem::EightQueens,
            Task::Boards | Task::Count => Problem::NQueens,
        }
    }

    /// LeetCode's number for it, which is how a driver is told what to call.
    pub fn number(self) -> &'static str {
        match self {
            Task::Count => "52",
            _ => "51",
        }
    }

    /// The flag that picks it, for the judge and for our own program alike.
    pub fn flag(self) -> Option<&'static str> {
        (self == Task::Count).then_some("--count")
    }

    pub fn label(self) -> String {
        let name = self.problem().name();
        self.flag().map_or(name.into(), |flag| format!("{name} {flag}"))
    }

    /// Says if [`Task::case`] can work out the answer to this input.
    pub fn knows(self, numbers: &[u16]) -> bool {
        match self.problem() {
            Problem::NQueens => {
                !numbers.is_empty() && numbers.chunks(1).all(|n| Problem::NQueens.is_legal(n))
            }
            problem => problem.is_legal(numbers),
        }
    }

    pub fn case(self, numbers: &[u16]) -> Case {
        let expected = match self {
            Task::Count => answers::counts(numbers),
            _ => answers::answer(self.problem(), numbers),
        };
        Case { path: None, input: self.problem().text(numbers).into(), expected }
    }
}

impl Case {
    /// A longer output is OLE.
    pub fn most_output(&self) -> usize {
        (1 << 20) + 4 * self.expected.len()
    }
}

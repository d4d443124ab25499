//! Judges a solution: a `file` or a `command`, on `all_cases`, `one_case` at a time.

pub mod all_cases;
pub mod command;
pub mod file;
pub mod one_case;
pub mod work_folder;

use crate::cases::task::Task;
use crate::cases::Cases;
use crate::explain::crlf;
use crate::leetcode::one_process;
use crate::options::Options;
use crate::run::Usage;
use one_case::{Failure, Form, Solution};

/// How a solution did on one task.
pub struct Outcome {
    pub total: usize,
    pub ending: Ending,
    pub warnings: Vec<String>,
    /// What the reader should know, though nothing is wrong.
    pub notes: Vec<String>,
}

pub enum Ending {
    /// With the most that any case used.
    Accepted(Usage),
    /// With the first failure, and its case's number from 1.
    Failed { number: usize, failure: Box<Failure> },
}

impl Outcome {
    pub fn new(total: usize, ending: Ending, warnings: Vec<String>) -> Outcome {
        Outcome { total, ending, warnings, notes: Vec::new() }
    }

    pub fn is_accepted(&self) -> bool {
        matches!(self.ending, Ending::Accepted(_))
    }
}

/// Runs the cases, and then whatever else the task's real judge would try.
pub fn run(solution: &Solution, cases: &Cases, options: &Options) -> Result<Outcome, String> {
    let mut outcome = all_cases::run(solution, cases, options.jobs)?;
    if !cases.are_built_in() {
        return Ok(outcome);
    }
    if let Form::Function(_) = solution.form {
        outcome.total += 1;
        if outcome.is_accepted() {
            if let Some(failure) = one_process::shortest_failure(solution)? {
                outcome.ending = Ending::Failed { number: outcome.total, failure };
            }
        }
    }
    if solution.task == Task::Vassals && outcome.is_accepted() {
        outcome.warnings.extend(crlf::warning(solution)?);
    }
    Ok(outcome)
}

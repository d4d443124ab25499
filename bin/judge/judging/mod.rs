//! Leads a `file` or a `command` through the steps, and picks the failure to report.

pub mod all_cases;
pub mod command;
mod examine;
pub mod file;

use crate::cases::Cases;
use crate::explain::crlf;
use crate::leetcode::one_process;
use crate::options::Options;
use crate::solution::outcome::{Conclusion, Outcome};
use crate::solution::{Form, Solution};
use crate::task::Task;

/// Runs the cases, and then whatever else the task's real judge would try.
pub fn run(solution: &Solution, cases: &Cases, options: &Options) -> Result<Outcome, String> {
    let mut outcome = all_cases::run(solution, cases, options.jobs)?;
    if !cases.are_built_in() {
        return Ok(outcome);
    }
    if let Form::Function(_) = solution.form {
        outcome.total += 1;
        if let Conclusion::Accepted(most) = outcome.conclusion {
            if let Some(failure) = one_process::shortest_failure(solution, most.time)? {
                outcome.conclusion = Conclusion::Failed { number: outcome.total, failure };
            }
        }
    }
    if solution.task == Task::Vassals && outcome.is_accepted() {
        outcome.warnings.extend(crlf::warning(solution)?);
    }
    Ok(outcome)
}

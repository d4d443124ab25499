//! The text of a report. Its last line starts with the verdict.

pub mod rerun;
pub mod shell;

use crate::cases::Cases;
use crate::check::verdict::Verdict;
use crate::options::Options;
use crate::run::{Usage, MEASURES};
use crate::shared::problems::Problem;
use crate::shared::system::our_output::print;
use crate::shared::text::printed;
use crate::shared::text::show::{self, section};
use crate::solution::outcome::{Conclusion, Outcome};
use crate::solution::{Clues, Failure};
use crate::task::Task;

pub fn print_outcome(
    task: Task,
    cases: &Cases,
    outcome: &Outcome,
    options: &Options,
) -> Result<(), String> {
    let mut text = String::new();
    for warning in &outcome.warnings {
        text += &section("Warning", warning);
    }
    for note in &outcome.notes {
        text += &section("Note", note);
    }
    let label = task.label();
    let total = outcome.total;
    match &outcome.conclusion {
        Conclusion::Accepted(usage) => {
            if let Some(note) = rerun::after_saved_case(options) {
                text += &section("Note", &note);
            }
            let plural = if total == 1 { "" } else { "s" };
            let partial = if cases.is_partial() { " (partial: --quick)" } else { "" };
            text += &format!("AC {label}: {total} case{plural}{partial}, {}\n", most_used(*usage));
        }
        Conclusion::Failed { number, failure } => {
            let rerun = rerun::command(task, options, &failure.case).unwrap_or_else(|why| why);
            let (verdict, meaning) = failure.fault.verdict.names();
            text += &explanation(failure);
            text += &format!("Rerun:\n  {rerun}\n");
            text += &format!("{verdict} {label}: {meaning} on case {number} of {total}\n");
        }
    }
    print(&text).map(drop)
}

pub fn print_compile_error(
    problem: Problem,
    warnings: &[String],
    errors: &str,
    clues: &Clues,
) -> Result<(), String> {
    let mut text = section("Warning", &warnings.join("\n"));
    text += &section("Compiler", &show::log(errors.as_bytes()));
    text += &why_and_also(clues);
    text += &format!("CE {}: compile error\n", problem.name());
    print(&text).map(drop)
}

fn most_used(usage: Usage) -> String {
    let slowest = format!("slowest {:.1} ms", usage.time.as_secs_f64() * 1e3);
    if !MEASURES {
        return slowest;
    }
    let bound = if usage.memory < usage.memory_bound { "at most " } else { "" };
    format!("{slowest}, peak {bound}{}", show::megabytes(usage.memory.max(usage.memory_bound)))
}

fn explanation(failure: &Failure) -> String {
    let heading = match &failure.case.path {
        Some(path) => format!("Input ({})", show::path(rerun::nearby(path))),
        None => "Input".into(),
    };
    let mut text = section(&heading, &show::block(&failure.case.input));
    text += &section("Failure", &failure.fault.detail);
    text += &why_and_also(&failure.clues);
    let prints = match failure.fault.verdict {
        Verdict::Wa | Verdict::Pe => show::log(&failure.output.prints),
        _ => printed::end(&failure.output.prints),
    };
    text += &section("Printed", &prints);
    text + &section("Stderr", &show::log(failure.output.stderr.as_bytes()))
}

fn why_and_also(clues: &Clues) -> String {
    section("Why", &clues.why.join("\n")) + &section("Also", &clues.also.join("\n"))
}

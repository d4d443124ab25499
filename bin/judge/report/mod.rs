//! The text of a report. Its last line starts with the verdict.

pub mod rerun;
pub mod shell;
pub mod show;

use crate::judging::one_case::Failure;
use crate::options::MB;
use crate::report::rerun::nearby;
use crate::run::{Usage, MEASURES};
use crate::shared::problem::Problem;

pub fn warnings(warnings: &[String]) -> String {
    // A busy machine can give the same warning for case after case.
    Vec::from_iter(warnings.iter().rev().take(3).rev().map(|text| section("Warning", text)))
        .concat()
}

pub fn accepted(label: &str, total: usize, partial: bool, usage: Usage) -> String {
    let (s, ms) = (if total == 1 { "" } else { "s" }, usage.time.as_secs_f64() * 1e3);
    let partial = if partial { " (partial: --quick)" } else { "" };
    let bound = if usage.memory < usage.memory_bound { "at most " } else { "" };
    let megabytes = usage.memory.max(usage.memory_bound) as f64 / MB;
    let peak = if MEASURES { format!(", peak {bound}{megabytes:.1} MB") } else { String::new() };
    format!("AC {label}: {total} case{s}{partial}, slowest {ms:.1} ms{peak}\n")
}

pub fn compile_error(problem: Problem, messages: &str) -> String {
    section("Compiler", &show::log(messages.as_bytes()))
        + &format!("CE {}: compile error\n", problem.name())
}

pub fn failed(label: &str, [number, total]: [usize; 2], failure: &Failure, rerun: &str) -> String {
    let heading = match &failure.case.path {
        Some(path) => format!("Input ({})", nearby(path).display()),
        None => "Input".into(),
    };
    let mut text = section(&heading, &show::block(&failure.case.input));
    text += &section("Failure", &failure.fault.detail);
    if !failure.notes.is_empty() {
        text += &section("Why", &failure.notes.join("\n"));
    }
    for (heading, log) in [("Printed", &failure.prints), ("Stderr", &failure.stderr)] {
        if !log.is_empty() {
            text += &section(heading, &show::log(log));
        }
    }
    // Only the first line is indented: any others are inside a quoted argument.
    text += &format!("Rerun:\n  {rerun}\n");
    let (verdict, meaning) = failure.fault.verdict.names();
    text + &format!("{verdict} {label}: {meaning} on case {number} of {total}\n")
}

fn section(heading: &str, body: &str) -> String {
    format!("{heading}:\n  {}\n", body.replace('\n', "\n  "))
}

//! Names the line of undefined behaviour in C and C++.

use crate::cases::task::Case;
use crate::cases::Cases;
use crate::check::verdict::Verdict;
use crate::judging::one_case::{Failure, Solution};
use crate::judging::work_folder::WorkFolder;
use crate::judging::{Ending, Outcome};
use crate::languages::build::Build;
use crate::languages::toolchain::Words;
use crate::report::show;
use crate::run::Limits;
use crate::shared::problem::Problem;
use std::slice;

/// Leaks are no error. An abort gets a stack trace too.
pub const OPTIONS: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")];

struct Finding {
    /// Such as `p1240.cpp:8: index 61 out of bounds for int[60]`.
    text: String,
    is_memory_error: bool,
}

/// `sanitized` gives the command of a build with sanitizers, if the compiler can make one.
pub fn examine(
    build: &Build,
    solution: &Solution,
    cases: &Cases,
    outcome: &mut Outcome,
    sanitized: impl Fn() -> Result<Option<Words>, String>,
) -> Result<(), String> {
    let first_finding = |cases: &[Case]| -> Result<Option<(Finding, Box<Failure>)>, String> {
        let Some(Words(command)) = sanitized()? else { return Ok(None) };
        let time = solution.limits.time.saturating_mul(2);
        let limits = Limits { time, memory: None, output: None };
        let solution = Solution { command, limits, ..solution.clone() };
        let mut folder = WorkFolder::new()?;
        for case in cases {
            if let Some(failure) = solution.try_case(&mut folder, case)?.failure() {
                // Without a finding it was too slow like this, and larger cases would be too.
                return Ok(finding(build, &failure.output.stderr).map(|found| (found, failure)));
            }
        }
        Ok(None)
    };
    if let Ending::Failed { failure, .. } = &mut outcome.ending {
        let mut found = finding(build, &failure.output.stderr);
        if found.is_none() {
            found = first_finding(slice::from_ref(&failure.case))?.map(|(found, _)| found);
        }
        failure.notes.splice(0..0, found.map(|found| found.text));
        remove_report(&mut failure.output.stderr);
    } else if let Some((found, mut failure)) = first_finding(&cases.spread())? {
        let is_cpp = build.language.name() == "C++";
        if (found.is_memory_error || is_cpp) && build.problem == Problem::NQueens {
            let index = cases.iter().position(|case| case.input == failure.case.input);
            failure.fault.verdict = Verdict::Re;
            failure.notes = vec![found.text];
            remove_report(&mut failure.output.stderr);
            outcome.ending = Ending::Failed { number: index.unwrap_or(0) + 1, failure };
        } else {
            let input = show::one_line(&failure.case.input);
            outcome.warnings.push(format!(
                "{}\non the input {input}. It passed here, but may not on the judge",
                found.text
            ));
        }
    }
    Ok(())
}

/// Leaves what the program wrote itself. A finding has what matters of the long report.
pub fn remove_report(stderr: &mut Vec<u8>) {
    if let Some(start) = report_start(stderr) {
        let own = stderr[..start].split_inclusive(|&byte| byte == b'\n');
        let own = own
            .filter(|line| !line.starts_with(b"=====") && !line.starts_with(b"AddressSanitizer:"));
        *stderr = own.flatten().copied().collect();
    }
}

/// Cuts a sanitizer's report down to its cause, and the first line of the user's in it.
fn finding(build: &Build, stderr: &[u8]) -> Option<Finding> {
    let report = build.in_users_terms(&stderr[report_start(stderr)?..]);
    let report = String::from_utf8_lossy(&report);
    let first = report.lines().next()?;
    let (what, is_memory_error) = match first.split_once("runtime error: ") {
        Some((_, what)) => {
            let what = what.replace("for type ", "for ").replace('\'', "").replace(" [", "[");
            let memory = ["out of bounds", "null pointer", "insufficient space"];
            (what.clone(), memory.iter().any(|words| what.contains(words)))
        }
        None => {
            let summary = report.split("SUMMARY: AddressSanitizer: ").nth(1);
            let kind = summary.or(first.split("AddressSanitizer: ").nth(1))?;
            match kind.split([' ', ':']).next()? {
                "SEGV" => ("invalid memory access".into(), true),
                "ABRT" => ("aborted here".into(), false),
                kind => (kind.replace('-', " "), true),
            }
        }
    };
    let name = &build.source.name;
    let place = report.match_indices(&format!("{name}:")).find_map(|(at, found)| {
        let line = report[at + found.len()..].split(|c: char| !c.is_ascii_digit()).next()?;
        // A later stack trace says where the memory came from, not what touched it.
        let touched = !report[..at].contains("\n\n");
        let remark = if touched {
            ""
        } else {
            ", on reading the returned value, whose memory is from this line"
        };
        (!line.is_empty()).then(|| format!("{name}:{line}: {what}{remark}"))
    });
    Some(Finding { text: place.unwrap_or(format!("{name}: {what}")), is_memory_error })
}

/// Where a sanitizer's report starts, after whatever the program wrote itself.
fn report_start(stderr: &[u8]) -> Option<usize> {
    let mut at = 0;
    for line in stderr.split_inclusive(|&byte| byte == b'\n') {
        let text = String::from_utf8_lossy(line);
        if text.contains(": runtime error: ") || text.contains("ERROR: AddressSanitizer: ") {
            return Some(at);
        }
        at += line.len();
    }
    None
}

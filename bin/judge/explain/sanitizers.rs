//! Names the line of undefined behaviour in C and C++.

use crate::cases::task::Case;
use crate::judging::one_case::{Failure, Solution};
use crate::judging::work_folder::Desk;
use crate::languages::build::Build;
use crate::run::Limits;
use std::cell::OnceCell;
use std::ffi::OsString;

/// LeetCode's own build stops at a memory error.
pub const AS_ON_LEETCODE: &str = "-g -fsanitize=address,bounds -fno-sanitize-recover=all";
/// Optimising could remove the faulty line.
const THOROUGH: &str = "-g -O0 -fsanitize=address,undefined -fno-sanitize-recover=all";

pub struct Finding {
    /// Such as `p1240.cpp:8: index 61 out of bounds for int[60]`.
    pub text: String,
    pub is_memory_error: bool,
}

pub struct Sanitizers<'a> {
    build: &'a Build<'a>,
    /// Built on first use. `None` if the compiler cannot.
    command: OnceCell<Option<Vec<OsString>>>,
}

impl<'a> Sanitizers<'a> {
    pub fn new(build: &'a Build) -> Self {
        Sanitizers { build, command: OnceCell::new() }
    }

    /// Runs the cases, and returns the first with a finding.
    pub fn examine(
        &self,
        solution: &Solution,
        cases: &[Case],
    ) -> Result<Option<(Finding, Box<Failure>)>, String> {
        if !self.build.language.has_sanitizers {
            return Ok(None);
        }
        if self.command.get().is_none() {
            let command = self.build.compile("sanitized", THOROUGH)?.ok();
            if self.command.get_or_init(|| command).is_none() {
                eprintln!("judge: warning: this compiler has no sanitizers, so undefined behaviour goes unnamed");
            }
        }
        let Some(Some(command)) = self.command.get().cloned() else { return Ok(None) };
        let limits =
            Limits { time: solution.limits.time.saturating_mul(2), memory: None, output: None };
        let (sanitized, mut desk) =
            (Solution { command, limits, ..solution.clone() }, Desk::new()?);
        for case in cases {
            if let Err(failure) = sanitized.try_case(&mut desk, case)? {
                // Without a finding it was too slow like this, and larger cases would be too.
                return Ok(self.finding(&failure.stderr).map(|finding| (finding, failure)));
            }
        }
        Ok(None)
    }

    /// Cuts a sanitizer's report down to its cause, and the first line of the user's in it.
    pub fn finding(&self, stderr: &[u8]) -> Option<Finding> {
        let report = self.build.in_users_terms(&stderr[report_start(stderr)?..]);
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
        let name = &self.build.source.name;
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
}

/// Where a sanitizer's report starts, after whatever the program wrote itself.
pub fn report_start(stderr: &[u8]) -> Option<usize> {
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

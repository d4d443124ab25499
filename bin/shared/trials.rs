//! Judges a program on its samples, for the golden tests, `cargo samples` and the paste.

use super::checkout::{self, name};
use super::compare::{differ_only_in_decimals, differ_only_in_whitespace, Rule};
use super::diff::diff;
use super::judges::Judge;
use super::limited::{self, Run, LONGEST_RUN};
use super::sample_files::Sample;
use super::scratch::Scratch;
use super::settings;
use super::show::{self, section};
use super::stderr::Stderr;
use super::suite::Suite;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    /// The problem has many answers, and it printed something.
    NotCompared,
    /// It differs in whitespace alone, and that counts.
    Spacing,
    Wrong,
    Crashed,
    Stopped,
}

/// What came of one sample.
pub struct Trial {
    /// The name of its input.
    pub sample: String,
    pub verdict: Verdict,
    pub time: Duration,
    /// Why it failed, on any number of lines. It is empty if it did not.
    pub report: String,
    /// The place and the message of its first panic.
    pub panic: Option<String>,
}

impl Trial {
    pub fn has_failed(&self) -> bool {
        !matches!(self.verdict, Verdict::Right | Verdict::NotCompared)
    }
}

/// Builds a program as the tests do, and with the `cfg` and the environment of its `judge`.
pub fn build(program: &str, judge: Option<&Judge>) -> Result<PathBuf, String> {
    let cfg = judge.and_then(Judge::cfg_flag);
    let profile = if cfg.is_some() { "--profile=online-judge" } else { "--profile=test" };
    let mut cargo = checkout::cargo_build(program, &[profile]);
    cargo.envs(cfg.map(|cfg| ("CARGO_ENCODED_RUSTFLAGS", cfg)));
    if let Some(judge) = judge {
        judge.set_environment(&mut cargo);
    }
    checkout::built_by(cargo)
}

/// A program that is ready to run, and what it is held to.
pub struct Tester<'a> {
    pub program: &'a Path,
    pub suite: &'a Suite,
    pub judge: Option<&'a Judge>,
    /// How many differences of each sample are shown, and by [`Tester::faults`] how many samples.
    pub shown: usize,
    pub longest_run: Duration,
}

impl<'a> Tester<'a> {
    pub fn new(program: &'a Path, suite: &'a Suite) -> Self {
        Tester { program, suite, judge: suite.settings.judge, shown: 3, longest_run: LONGEST_RUN }
    }

    /// It ends after a run that was stopped, since the others could each take as long.
    pub fn trials(&self) -> impl Iterator<Item = Result<Trial, String>> + '_ {
        let scratch = Scratch::new();
        let mut goes_on = true;
        self.suite.samples.iter().map_while(move |sample| {
            let trial = goes_on.then(|| self.trial(sample, scratch.as_ref()?))?;
            goes_on = trial.as_ref().is_ok_and(|trial| trial.verdict != Verdict::Stopped);
            Some(trial)
        })
    }

    /// An error holds the reports of the first that fail.
    pub fn check(&self) -> Result<(), String> {
        let trials = self.trials().collect::<Result<Vec<_>, _>>()?;
        self.faults(&trials).map_or(Ok(()), Err)
    }

    pub fn faults(&self, trials: &[Trial]) -> Option<String> {
        let failed = Vec::from_iter(trials.iter().filter(|trial| trial.has_failed()));
        let report = |Trial { sample, report, .. }: &&Trial| format!("{sample}: {report}");
        let mut faults = Vec::from_iter(failed.iter().take(self.shown).map(report));
        if failed.len() > self.shown {
            faults.push(format!("more samples that fail: {}", failed.len() - self.shown));
        }
        (!failed.is_empty()).then(|| faults.join("\n"))
    }

    fn trial(&self, sample: &Sample, scratch: &Scratch) -> Result<Trial, String> {
        let mut command = Command::new(self.program);
        forget_cargo(&mut command);
        // It leads from a panic inside `std` back to the user's line.
        command.env("RUST_BACKTRACE", "1");
        if let Some(judge) = self.judge {
            judge.set_environment(&mut command);
        }
        let run = limited::run(command, sample, self.longest_run, scratch.path());
        let run = run.map_err(|error| format!("cannot run {}: {error}", name(self.program)))?;
        let stderr = Stderr::read(&run.stderr);
        let (verdict, mut report) = self.verdict(sample, &run, &stderr);
        if !report.is_empty() {
            let input = Some(&sample.input).filter(|input| is_short(input));
            report.push('\n');
            report.extend(input.map(|input| section("input", &show::log(input))));
            report += &section("stderr", &stderr.end());
            report.extend(stray_blanks(&sample.input));
            report.truncate(report.trim_end_matches('\n').len());
        }
        let sample = name(&sample.input_path);
        Ok(Trial { sample, verdict, time: run.time, report, panic: stderr.panic() })
    }

    fn verdict(&self, sample: &Sample, run: &Run, stderr: &Stderr) -> (Verdict, String) {
        match &run.status {
            Err(limit) => (Verdict::Stopped, format!("stopped at the {limit}")),
            Ok(status) if !status.success() => (Verdict::Crashed, stderr.crash(*status)),
            Ok(_) if !self.suite.settings.has_many_answers => self.compare(sample, &run.stdout),
            Ok(_) if Rule::Words.accepts(b"", &run.stdout) => {
                (Verdict::Wrong, "it printed nothing".into())
            }
            Ok(_) => (Verdict::NotCompared, String::new()),
        }
    }

    fn compare(&self, sample: &Sample, actual: &[u8]) -> (Verdict, String) {
        let expected = sample.expected.as_bytes();
        let rule = self.suite.rule(self.judge);
        if rule.accepts(expected, actual) {
            return (Verdict::Right, String::new());
        }
        let mut report =
            format!("- expected, + actual{}", diff(rule, expected, actual, self.shown));
        if differ_only_in_whitespace(expected, actual) {
            let file = name(&sample.expected_path);
            report += &format!("\nIt differs from {file} only in whitespace.");
            return (if rule == Rule::Pta { Verdict::Spacing } else { Verdict::Wrong }, report);
        }
        if !self.suite.is_exact && differ_only_in_decimals(expected, actual) {
            let file = name(&sample.expected_path.with_file_name(settings::FILE));
            report += &match rule {
                Rule::Within(error) => {
                    format!("\nThat is past the tolerance of {error:e} in {file}.")
                }
                _ => format!(
                    "\nOnly decimals differ. If the statement allows an error, \
                    give it in {file}, as in `tolerance = 1e-6`."
                ),
            };
        }
        (Verdict::Wrong, report)
    }
}

/// A longer input is better read in its file.
fn is_short(input: &[u8]) -> bool {
    input.len() <= 400 && input.split_inclusive(|&byte| byte == b'\n').count() <= 12
}

/// Blanks can be data, so they are given to the program. But they often come with a copy.
fn stray_blanks(input: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(input);
    let lines = Vec::from_iter(text.lines());
    let first = |is_it: fn(&&str) -> bool| lines.iter().position(is_it).map(|at| at + 1);
    let found = [
        first(|line| line.ends_with([' ', '\t'])).map(|at| format!("line {at} ends in a blank")),
        first(|line| line.contains('\u{a0}')).map(|at| format!("line {at} has a no-break space")),
        lines
            .last()
            .filter(|line| line.trim().is_empty())
            .map(|_| format!("line {}, the last, is blank", lines.len())),
    ];
    let found = Vec::from_iter(found.into_iter().flatten()).join(", and ");
    (!found.is_empty())
        .then(|| format!("In the input, {found}. If that came with a copy, take it out."))
}

/// Takes out the variables that would lead a program or a compiler back to the checkout.
pub fn forget_cargo(command: &mut Command) {
    for (name, _) in
        env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"CARGO_"))
    {
        command.env_remove(name);
    }
}

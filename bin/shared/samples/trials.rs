//! Judges a program on its samples, for the golden tests, `cargo samples` and the paste.

use super::hints;
use super::limited::{self, Limits, Run, LONGEST_RUN};
use super::program_stderr::{Panic, Stderr};
use super::sample_files::Sample;
use super::suite::Suite;
use crate::shared::compiler::checkout::{self, forget_cargo, name};
use crate::shared::compiler::diagnostics::with_crates_of;
use crate::shared::compiler::scratch::Scratch;
use crate::shared::judges::compare::{differ_only_in_whitespace, Rule};
use crate::shared::judges::diff::diff;
use crate::shared::judges::Judge;
use crate::shared::system::stack;
use crate::shared::text::printed;
use crate::shared::text::show::{self, section};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// How a program did on one sample, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Right,
    /// The problem has many answers, and it printed something. Or there are no samples.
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
    pub grade: Grade,
    pub time: Duration,
    /// Why it failed, or what it printed if that was not compared. It is empty if it will not be shown.
    pub report: String,
    /// One line of advice, to follow the report.
    pub hint: Option<String>,
    pub panic: Option<Panic>,
    pub is_out_of_stack: bool,
}

impl Trial {
    pub fn has_failed(&self) -> bool {
        self.grade >= Grade::Spacing
    }

    pub fn overflow(&self) -> Option<&Panic> {
        self.panic.as_ref().filter(|panic| panic.is_overflow())
    }

    pub fn report_and_hint(&self) -> String {
        self.hint.iter().fold(self.report.clone(), |report, hint| report + "\n" + hint)
    }
}

/// Builds a program for its samples, with the `cfg` and the environment of its `judge`.
pub fn build(program: &str, judge: Option<&Judge>) -> Result<PathBuf, String> {
    let cfg = judge.and_then(Judge::cfg_flag);
    let profile = if cfg.is_some() { "--profile=online-judge" } else { "--profile=samples" };
    let mut cargo = checkout::cargo_build(program, &[profile]);
    cargo.envs(cfg.map(|cfg| ("CARGO_ENCODED_RUSTFLAGS", cfg)));
    if let Some(judge) = judge {
        judge.set_environment(&mut cargo);
    }
    checkout::built_by(cargo).map_err(|errors| with_crates_of(judge, &errors))
}

/// A program that is ready to run, and what it is held to.
pub struct Tester<'a> {
    pub program: &'a Path,
    pub suite: &'a Suite,
    pub judge: Option<&'a Judge>,
    /// How many failures are shown, and how many differences of each.
    pub shown: usize,
    pub longest_run: Duration,
    /// The first wrong answer is told of `answers = many`. That is seldom the cure, so it is only
    /// for one who has no other way to a paste.
    pub offers_many: bool,
    /// Puts the user's own files and lines in what the program writes to stderr.
    pub in_users_terms: &'a dyn Fn(&str) -> String,
}

/// A run, and what it earned.
struct Judged {
    run: Run,
    stderr: Stderr,
    grade: Grade,
}

impl<'a> Tester<'a> {
    pub fn new(program: &'a Path, suite: &'a Suite) -> Self {
        Tester {
            program,
            suite,
            judge: suite.settings.judge,
            shown: 3,
            longest_run: LONGEST_RUN,
            offers_many: false,
            in_users_terms: &str::to_owned,
        }
    }

    /// Gives each trial to `each` as it ends. None follows a run that was stopped, since the
    /// others could each take as long.
    pub fn run(
        &self,
        samples: impl Iterator<Item = Result<Sample, String>>,
        mut each: impl FnMut(&Trial) -> Result<(), String>,
    ) -> Result<Vec<Trial>, String> {
        let scratch = Scratch::new()?;
        stack::enlarge(self.program, stack::AS_ON_LINUX)?;
        let mut trials = Vec::new();
        for sample in samples {
            let trial = self.trial(&sample?, &trials, &scratch)?;
            each(&trial)?;
            let is_last = trial.grade == Grade::Stopped;
            trials.push(trial);
            if is_last {
                break;
            }
        }
        Ok(trials)
    }

    fn trial(
        &self,
        sample: &Sample,
        earlier: &[Trial],
        scratch: &Scratch,
    ) -> Result<Trial, String> {
        let judged = self.judged(&sample.input, &sample.expected, scratch)?;
        let mut trial = Trial {
            sample: name(&sample.input_path),
            grade: judged.grade,
            time: judged.run.time,
            report: String::new(),
            hint: None,
            panic: judged.stderr.panic(),
            is_out_of_stack: judged.run.status.is_ok() && judged.stderr.has_stack_overflow(),
        };
        // A report takes time. What is shown is among the first, or else among the worst. A paste
        // may be excused an overflow, so that takes the place of no other failure.
        let hides_it = |other: &&Trial| {
            other.grade >= trial.grade && (other.overflow().is_none() || trial.overflow().is_some())
        };
        let as_bad = earlier.iter().filter(hides_it).count();
        if trial.has_failed() && as_bad < self.shown {
            let offers_many = self.offers_many && !earlier.iter().any(Trial::has_failed);
            (trial.report, trial.hint) = self.report(sample, &judged, offers_many, scratch);
        } else if trial.grade == Grade::NotCompared && earlier.len() < self.shown {
            let start = printed::start(&judged.run.stdout);
            trial.report = section("Nothing was compared. It printed", &start).trim_end().into();
        }
        Ok(trial)
    }

    fn judged(&self, input: &[u8], expected: &str, scratch: &Scratch) -> Result<Judged, String> {
        let mut command = Command::new(self.program);
        forget_cargo(&mut command);
        // It leads from a panic in `std` or in the library back to the program's line.
        command.env("RUST_BACKTRACE", "1");
        if let Some(judge) = self.judge {
            judge.set_environment(&mut command);
        }
        let limits = Limits::new(self.longest_run, expected);
        let run = limited::run(command, input, limits, scratch.path());
        let run = run.map_err(|error| format!("cannot run {}: {error}", name(self.program)))?;
        let stderr = Stderr::read(&(self.in_users_terms)(&String::from_utf8_lossy(&run.stderr)));
        let grade = self.grade(expected.as_bytes(), &run, stderr.panic().is_some());
        Ok(Judged { run, stderr, grade })
    }

    /// A thread can panic and leave the exit code 0. Only the expected answer excuses that.
    fn grade(&self, expected: &[u8], run: &Run, has_panicked: bool) -> Grade {
        let rule = self.suite.rule(self.judge);
        let is_compared = self.suite.is_compared();
        match &run.status {
            Err(_) => Grade::Stopped,
            Ok(status) if !status.success() => Grade::Crashed,
            _ if is_compared && rule.accepts(expected, &run.stdout) => Grade::Right,
            _ if has_panicked => Grade::Crashed,
            _ if self.suite.is_empty() => Grade::NotCompared,
            _ if !is_compared && Rule::Words.accepts(b"", &run.stdout) => Grade::Wrong,
            _ if !is_compared => Grade::NotCompared,
            _ if rule == Rule::Pta && differ_only_in_whitespace(expected, &run.stdout) => {
                Grade::Spacing
            }
            _ => Grade::Wrong,
        }
    }

    fn report(
        &self,
        sample: &Sample,
        judged: &Judged,
        offers_many: bool,
        scratch: &Scratch,
    ) -> (String, Option<String>) {
        let Judged { run, stderr, grade } = judged;
        let rule = self.suite.rule(self.judge);
        let does_better = |input: &[u8]| {
            let again = || self.judged(input, &sample.expected, scratch);
            run.status.is_ok()
                && again().is_ok_and(|it| it.grade < *grade && it.grade <= Grade::Spacing)
        };
        let mut hint = hints::on_input(sample, does_better);
        let panic = stderr.panic();
        let mut report = match (&run.status, panic.as_ref().and_then(Panic::place)) {
            (Err(limit), _) => format!("stopped at the {limit}"),
            _ if stderr.has_stack_overflow() => hints::MORE_STACK.into(),
            (Ok(_), Some(place)) if panic.as_ref().is_some_and(Panic::is_assertion) => {
                format!("an assertion failed at {place}")
            }
            (Ok(status), Some(place)) => format!("panicked at {place} ({status})"),
            (Ok(status), None) if *grade == Grade::Crashed => status.to_string(),
            _ if self.suite.settings.has_many_answers => "it printed nothing".into(),
            _ => {
                hint = hint.or_else(|| hints::on_output(rule, sample, &run.stdout, offers_many));
                let diff = diff(rule, sample.expected.as_bytes(), &run.stdout, self.shown);
                format!("- expected, + actual{diff}")
            }
        };
        report.push('\n');
        if *grade != Grade::Spacing {
            let input = Some(&sample.input).filter(|input| is_short(input));
            report.extend(input.map(|input| section("input", &show::log(input))));
            if *grade >= Grade::Crashed {
                report += &section("stdout", &printed::end(&run.stdout));
            }
            report += &section("stderr", &stderr.end());
        }
        (report.trim_end_matches('\n').into(), hint)
    }
}

/// A longer input is better read in its file.
fn is_short(input: &[u8]) -> bool {
    input.len() <= 400 && input.split_inclusive(|&byte| byte == b'\n').count() <= 12
}

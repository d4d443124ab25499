//! Why a judge would fail a file, or why there is no file to try.

use crate::shared::compiler::diagnostics::{with_crates_of, Objection};
use crate::shared::judges::{Judge, LEETCODE};
use crate::shared::samples::program_stderr::Panic;
use crate::shared::samples::trials::{Grade, Trial};
use std::cmp::Reverse;
use std::fmt;

pub enum Stop {
    /// The program does not compile, whatever is kept of the library.
    NoBuild(Objection),
    /// It lacks a part that LeetCode must have. This is the whole note.
    NoAnswer(String),
    /// LeetCode would fail it, for what the samples cannot show.
    WouldFail(Fault),
    /// It would be another program in one file.
    NotOneFile(String),
    /// The fault is not the program's own.
    NotChecked(String),
}

/// It follows the file's name in a sentence.
impl fmt::Display for Stop {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Stop::NoBuild(error) => write!(formatter, "does not compile: {error}"),
            Stop::NoAnswer(note) => write!(formatter, "{note}"),
            Stop::WouldFail(Fault { what, details, .. }) => write!(formatter, "{what}\n{details}"),
            Stop::NotOneFile(fault) => write!(formatter, "cannot be one file: {fault}"),
            Stop::NotChecked(fault) => write!(formatter, "cannot be checked: {fault}"),
        }
    }
}

impl From<String> for Stop {
    fn from(fault: String) -> Stop {
        Stop::NotChecked(fault)
    }
}

/// From the least to the worst. Only the last says that the program itself is at fault.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gravity {
    TooLong,
    Presentation,
    NoBuild,
    Wrong,
}

pub struct Fault {
    pub gravity: Gravity,
    /// A short sentence with no full stop. It is empty if the details say it all.
    pub what: String,
    /// The rest of that sentence for this one judge, such as ` in edition 2024`.
    pub when: String,
    /// Any number of lines.
    pub details: String,
    /// A judge with more stack than we have might pass it.
    pub is_out_of_stack: bool,
    /// It may be in code that the judge never sees, or be due to this checkout.
    pub is_only_here: bool,
}

impl Fault {
    pub fn new(gravity: Gravity, what: &str, details: String) -> Fault {
        let (when, is_out_of_stack, is_only_here) = Default::default();
        Fault { gravity, what: what.into(), when, details, is_out_of_stack, is_only_here }
    }

    pub fn no_build(judge: Option<&Judge>, objection: &Objection, when: String) -> Fault {
        let details = with_crates_of(judge, &objection.to_string());
        Fault { when, ..Fault::new(Gravity::NoBuild, "It does not compile", details) }
    }

    /// The same, for the whole program. LeetCode never sees its `main`, and has crates of its own.
    pub fn program_does_not_build(judge: Option<&Judge>, objection: &Objection) -> Fault {
        let fault = Fault::no_build(judge, objection, String::new());
        match judge == Some(&LEETCODE) {
            true => Fault { what: fault.what + " here", is_only_here: true, ..fault },
            false => fault,
        }
    }

    pub fn of_size(judge: &Judge, bytes: usize) -> Option<Fault> {
        Some(Fault::new(Gravity::TooLong, &format!("It {}", judge.too_long(bytes)?), String::new()))
    }

    /// That of the worst. `overflows` has the sample and the panic of each overflow.
    pub fn of_failures(failures: &[Trial], overflows: &[(String, String)]) -> Option<Fault> {
        let mut failed = Vec::from_iter(failures);
        failed.sort_by_key(|trial| (Reverse(trial.grade), trial.report.is_empty()));
        let (worst, others) = failed.split_first()?;
        let Trial { sample, grade, report, hint, panic, is_out_of_stack, .. } = worst;
        let (gravity, what) = match grade {
            Grade::Spacing => (Gravity::Presentation, "It gets a presentation error"),
            _ if *is_out_of_stack => (Gravity::Wrong, "Its stack overflowed here"),
            Grade::Crashed if panic.as_ref().is_some_and(Panic::is_assertion) => {
                (Gravity::Wrong, "An assertion failed")
            }
            Grade::Crashed => (Gravity::Wrong, "It crashes"),
            Grade::Stopped => (Gravity::Wrong, "It had to be stopped"),
            _ => (Gravity::Wrong, "It gives a wrong answer"),
        };
        let mut details = vec![format!("{sample}: {report}")];
        match overflows.iter().find(|(name, _)| name == sample) {
            Some((_, panic)) if gravity == Gravity::Wrong && !report.contains(" with overflow") => {
                details.push(format!("Before that, an integer overflows at {panic}"))
            }
            _ => details.extend(hint.clone()),
        }
        details.extend(
            (!others.is_empty()).then(|| format!("more samples that fail: {}", others.len())),
        );
        let fault = Fault::new(gravity, what, details.join("\n"));
        Some(Fault { is_out_of_stack: *is_out_of_stack, ..fault })
    }

    /// Two judges' reports of one fault may go on in other ways, as their rules differ.
    pub fn is_same(&self, other: &Fault) -> bool {
        self.what == other.what && self.details.lines().next() == other.details.lines().next()
    }
}

//! Weighs the runs of one file, which may be built up to three times.
//!
//! A judge gives a program one chance. So a failure in any run stands, but for the panic of an
//! overflow, which only our own checks cause.

use crate::paste::fault::Fault;
use crate::shared::samples::trials::Trial;

#[derive(Default)]
pub struct Runs {
    /// The worst of each sample.
    failures: Vec<Trial>,
    /// The sample and the panic of each trial that the checks stopped, from the last run back.
    overflows: Vec<(String, String)>,
    /// Those of the last run.
    pub passes: Vec<Trial>,
}

impl Runs {
    pub fn add(&mut self, trials: Vec<Trial>, has_checks: bool) {
        let mut overflows = Vec::new();
        self.passes.clear();
        for trial in trials {
            match trial.overflow().filter(|_| has_checks) {
                Some(panic) => overflows.push((trial.sample.clone(), panic.to_string())),
                None if trial.has_failed() => self.add_failure(trial),
                None => self.passes.push(trial),
            }
        }
        self.overflows.splice(0..0, overflows);
    }

    fn add_failure(&mut self, trial: Trial) {
        match self.failures.iter_mut().find(|it| it.sample == trial.sample) {
            Some(old) if trial.grade > old.grade || adds_a_line(old, &trial) => *old = trial,
            Some(_) => {}
            None => self.failures.push(trial),
        }
    }

    /// Says if there is one that a report would show.
    pub fn has_panic(&self) -> bool {
        self.overflow().is_some() || self.failures.iter().any(|trial| trial.panic.is_some())
    }

    /// The place and the message of the first.
    pub fn overflow(&self) -> Option<&str> {
        self.overflows.first().map(|(_, panic)| panic.as_str())
    }

    pub fn fault(&self) -> Option<Fault> {
        Fault::of_failures(&self.failures, &self.overflows)
    }
}

/// Says if the later one reports the same panic. Its backtrace may reach the user's line.
fn adds_a_line(earlier: &Trial, later: &Trial) -> bool {
    let (Some(one), Some(other)) = (&earlier.panic, &later.panic) else { return false };
    let is_same = one.message == other.message || one.places.first() == other.places.first();
    is_same && later.grade == earlier.grade && !later.report.is_empty()
}

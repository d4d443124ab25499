//! The verdicts that come from how a run ended, whatever it printed.

use super::verdict::{Fault, Verdict};
use crate::run::{crash, Limits, Run, MEASURES, RUNAWAY_MEMORY};
use crate::shared::text::show::megabytes;

pub fn check(run: &Run, limits: Limits) -> Result<(), Fault> {
    if limits.memory_exceeded(run.usage) {
        let used = megabytes(run.usage.memory);
        let limit = megabytes(limits.memory.unwrap_or(RUNAWAY_MEMORY));
        return Verdict::Mle.fail(format!("reached {used}, over the limit of {limit}"));
    }
    if run.usage.time > limits.time {
        let seconds = limits.time.as_millis() as f64 / 1e3;
        let kind = if MEASURES { "CPU" } else { "wall" };
        return Verdict::Tle.fail(format!("over {seconds} s of {kind} time (see --time-limit)"));
    }
    let Some(status) = run.status else {
        let seconds = limits.wall_time().as_millis() as f64 / 1e3;
        let state = match run.was_busy {
            true => "it got little of the CPU, so the machine is likely busy: try again, or with --jobs 1",
            false if cfg!(target_os = "linux") => "it was still waiting",
            false => "it was likely waiting, or else the machine is busy",
        };
        let limit = "three times the CPU limit (see --time-limit)";
        return Verdict::Tle.fail(format!("over {seconds} s of wall time, {limit}\n{state}"));
    };
    match status.code().and_then(crash::meaning) {
        _ if status.success() => Ok(()),
        Some(meaning) => Verdict::Re.fail(format!("{meaning} ({status})")),
        None => Verdict::Re.fail(status.to_string()),
    }
}

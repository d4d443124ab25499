//! The verdicts that come from how a run ended, whatever it printed.

use super::verdict::{Fault, Verdict};
use crate::report::show::megabytes;
use crate::run::{crash, Limits, Run, MEASURES};

pub fn check(run: &Run, limits: Limits) -> Result<(), Fault> {
    if limits.memory_exceeded(run.usage) {
        let used = megabytes(run.usage.memory);
        let limit = megabytes(limits.memory.unwrap_or(0));
        return Verdict::Mle.fail(format!("reached {used}, over the {limit} of --memory-limit"));
    }
    if run.usage.time > limits.time {
        let seconds = limits.time.as_secs_f64();
        let kind = if MEASURES { "CPU" } else { "wall" };
        return Verdict::Tle.fail(format!("over {seconds} s of {kind} time (see --time-limit)"));
    }
    let Some(status) = run.status else {
        let seconds = limits.wall_time().as_secs_f64();
        return Verdict::Tle.fail(format!(
            "still waiting after {seconds} s of wall time, three times the CPU limit (see --time-limit)"
        ));
    };
    match status.code().and_then(crash::meaning) {
        _ if status.success() => Ok(()),
        Some(meaning) => Verdict::Re.fail(format!("{meaning} ({status})")),
        None => Verdict::Re.fail(status.to_string()),
    }
}

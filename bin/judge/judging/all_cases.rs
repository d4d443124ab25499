//! Runs the cases on several threads, and finds the first that fails.

use crate::cases::Cases;
use crate::check::verdict::Verdict;
use crate::judging::one_case::{Failure, Solution};
use crate::judging::work_folder::Desk;
use crate::run::Usage;
use nonattacking::cli::progress::{clock, Progress};
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::thread;

pub struct Outcome {
    pub total: usize,
    /// The most that any case used, or the first failure and its index.
    pub result: Result<Usage, (usize, Box<Failure>)>,
    pub warnings: Vec<String>,
}

const NOT_REPEATED: &str = "\
this case passed when it was run again alone. The likely causes: runs at the same time
share a file (try --jobs 1), or it uses an unset variable, the clock or random numbers";

/// Cases start in order and every started case finishes, so the lowest failure
/// is the same however the threads interleave.
pub fn sweep(solution: &Solution, cases: &Cases, mut jobs: usize) -> Result<Outcome, String> {
    let (total, quick) = (cases.len(), cases.quick_len());
    let progress = Progress::new(solution.task.label());
    let offer_quick = |step: f64| match quick {
        Some(quick) if quick < total && step * total as f64 > 30.0 => {
            format!(" (--quick: {})", clock(step * quick as f64))
        }
        _ => String::new(),
    };
    let queue = Mutex::new(cases.iter().enumerate());
    let (passed, stops) = (Mutex::new((0, Usage::default())), Mutex::new(BTreeMap::new()));
    let pass = |usage: Usage| {
        let (done, most) = &mut *passed.lock().unwrap();
        (*done, *most) = (*done + 1, most.max(usage));
        progress.show_with(*done, total, offer_quick);
    };
    let work = |mut desk: Desk| {
        while stops.lock().unwrap().is_empty() {
            let Some((index, case)) = queue.lock().unwrap().next() else { return };
            match solution.try_case(&mut desk, &case) {
                Ok(Ok(usage)) => pass(usage),
                Ok(Err(failure)) => drop(stops.lock().unwrap().insert(index, Ok(failure))),
                Err(error) => drop(stops.lock().unwrap().insert(index, Err(error))),
            }
        }
    };

    let mut warnings = Vec::new();
    while passed.lock().unwrap().0 < total {
        let desks = (0..jobs.min(total)).map(|_| Desk::new()).collect::<Result<Vec<_>, _>>()?;
        thread::scope(|scope| desks.into_iter().for_each(|desk| drop(scope.spawn(|| work(desk)))));
        for (index, stop) in std::mem::take(&mut *stops.lock().unwrap()) {
            let mut failure = stop?;
            let slow = failure.fault.verdict == Verdict::Tle;
            match solution.try_case(&mut Desk::new()?, &failure.case)? {
                // Only slowness can be the machine's fault.
                Ok(usage) if slow => {
                    warnings.push(format!(
                        "case {} ran out of time, but passed when it was run again alone. The likely\n\
                         causes: a busy machine, or runs that wait for each other (try --jobs 1)",
                        index + 1
                    ));
                    jobs = 1;
                    pass(usage);
                    continue;
                }
                Ok(_) => failure.notes.push(NOT_REPEATED.into()),
                Err(alone) => failure = alone,
            }
            return Ok(Outcome { total, result: Err((index, failure)), warnings });
        }
    }
    let (_, usage) = *passed.lock().unwrap();
    Ok(Outcome { total, result: Ok(usage), warnings })
}

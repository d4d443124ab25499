//! Runs the cases on several threads, and finds the first that fails.

use crate::cases::Cases;
use crate::check::verdict::Verdict;
use crate::run::Usage;
use crate::solution::outcome::{Conclusion, Outcome};
use crate::solution::work_folder::WorkFolder;
use crate::solution::{CaseResult, Solution};
use crate::task::Case;
use nonattacking::cli::progress::Progress;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::thread;

const NOT_REPEATED: &str = "\
this case passed when it was run again alone. The likely causes: runs at the same time
share a file (try --jobs 1), or it uses an unset variable, the clock or random numbers";

const SLOW_ONCE: &str = "\
ran out of time, but passed when it was run again alone. The likely
causes: a busy machine, or runs that wait for each other (try --jobs 1)";

/// A busy machine can give that warning for case after case.
const MOST_WARNINGS: usize = 3;

/// Cases start in order and every started case finishes, so the lowest failure
/// is the same however the threads interleave.
pub fn run(solution: &Solution, cases: &Cases, mut jobs: usize) -> Result<Outcome, String> {
    let tally = Tally::new(solution, cases);
    let total = tally.total;
    let queue = Mutex::new((1..).zip(cases.iter()));
    let mut warnings = Vec::new();
    while tally.passed().count < total {
        for (number, result) in run_until_failure(solution, &queue, &tally, jobs.min(total))? {
            let CaseResult::Failed(mut failure) = result? else { continue };
            match solution.try_case(&mut WorkFolder::new()?, &failure.case)? {
                // Only slowness can be the machine's fault.
                CaseResult::Passed(usage) if failure.fault.verdict == Verdict::Tle => {
                    if warnings.len() < MOST_WARNINGS {
                        warnings.push(format!("case {number} {SLOW_ONCE}"));
                    }
                    jobs = 1;
                    tally.add(usage);
                    continue;
                }
                CaseResult::Passed(_) => failure.clues.also.push(NOT_REPEATED.into()),
                CaseResult::Failed(alone) => failure = alone,
            }
            return Ok(Outcome::new(total, Conclusion::Failed { number, failure }, warnings));
        }
    }
    Ok(Outcome::new(total, Conclusion::Accepted(tally.passed().most), warnings))
}

/// The cases that failed or could not be run, by their numbers.
type NotPassed = BTreeMap<usize, Result<CaseResult, String>>;

fn run_until_failure(
    solution: &Solution,
    queue: &Mutex<impl Iterator<Item = (usize, Case)> + Send>,
    tally: &Tally,
    jobs: usize,
) -> Result<NotPassed, String> {
    let not_passed = Mutex::new(NotPassed::new());
    let work = |mut folder: WorkFolder| {
        while not_passed.lock().unwrap().is_empty() {
            let Some((number, case)) = queue.lock().unwrap().next() else { return };
            match solution.try_case(&mut folder, &case) {
                Ok(CaseResult::Passed(usage)) => tally.add(usage),
                other => {
                    not_passed.lock().unwrap().insert(number, other);
                }
            }
        }
    };
    let folders = (0..jobs).map(|_| WorkFolder::new()).collect::<Result<Vec<_>, _>>()?;
    thread::scope(|scope| {
        for folder in folders {
            scope.spawn(|| work(folder));
        }
    });
    Ok(not_passed.into_inner().unwrap())
}

#[derive(Clone, Copy, Default)]
struct Passed {
    count: usize,
    most: Usage,
}

/// Counts the cases that pass, and shows the time left.
struct Tally {
    total: usize,
    passed: Mutex<Passed>,
    progress: Progress,
}

impl Tally {
    fn new(solution: &Solution, cases: &Cases) -> Tally {
        Tally {
            total: cases.len(),
            passed: Mutex::default(),
            progress: Progress::new(solution.task.label()),
        }
    }

    fn passed(&self) -> Passed {
        *self.passed.lock().unwrap()
    }

    fn add(&self, usage: Usage) {
        let mut passed = self.passed.lock().unwrap();
        passed.count += 1;
        passed.most = passed.most.max(usage);
        self.progress.show(passed.count, self.total);
    }
}

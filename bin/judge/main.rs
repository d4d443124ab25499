//! `cargo judge` runs any solution on our cases, smallest first, and reports the
//! first that it fails. `docs/judge.md` is the reference.

mod boards;
mod cases;
mod compare;
mod folder;
mod options;
mod problem;
#[path = "../release.rs"]
mod release;
mod report;
mod run;
mod show;
mod verdict;

use cases::Case;
use nonattacking::progress::Progress;
use options::Options;
use problem::Problem;
use report::Outcome;
use run::{Limits, Run, Runner};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;
use verdict::{Fault, Verdict};

fn main() -> ExitCode {
    match judge_all() {
        Ok(accepted) => ExitCode::from(u8::from(!accepted)),
        Err(message) => {
            run::exit_if_interrupted();
            eprintln!("judge: {message}");
            ExitCode::from(2)
        }
    }
}

/// Says if everything was accepted. An error means that judging was impossible.
fn judge_all() -> Result<bool, String> {
    let Some(options) = Options::parse().map_err(|e| format!("{e} (try --help)"))? else {
        return print(options::HELP).map(|()| true);
    };
    let ours = options.command.is_empty();
    if ours {
        release::build()?;
    }
    let runner = Runner::new();
    let mut accepted = true;
    for &problem in &options.problems {
        let cases = match &options.dir {
            Some(dir) => folder::cases(problem, dir)?,
            None => cases::standard(problem, options.all, ours)?,
        };
        let command = match ours {
            true => vec![release::program(problem.name())?.into()],
            false => options.command.clone(),
        };
        let outcome = judge(&runner, problem, &cases, &command, options.time_limit)?;
        run::exit_if_interrupted();
        accepted &= matches!(outcome, Outcome::Accepted { .. });
        print(&report::report(problem, &cases, &command, &outcome))?;
    }
    Ok(accepted)
}

fn print(text: &str) -> Result<(), String> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(e) if e.kind() != ErrorKind::BrokenPipe => Err(format!("cannot write the report: {e}")),
        _ => Ok(()),
    }
}

/// Cases start in order and every started case finishes, so the lowest failure
/// is the same however the threads interleave.
fn judge(
    runner: &Runner,
    problem: Problem,
    cases: &[Case],
    command: &[OsString],
    time_limit: Duration,
) -> Result<Outcome, String> {
    let progress = Progress::new(problem.name().into(), cases.len());
    let next = AtomicUsize::new(0);
    let slowest = Mutex::new(Duration::ZERO);
    let stops = Mutex::new(BTreeMap::new());
    let work = || loop {
        let index = next.fetch_add(1, Relaxed);
        let Some(case) = cases.get(index) else { return };
        let stop = match judge_case(runner, problem, case, command, time_limit) {
            Ok((None, run)) => {
                let mut slowest = slowest.lock().unwrap();
                *slowest = run.time.max(*slowest);
                progress.advance(1);
                continue;
            }
            Ok((Some(fault), run)) => Ok(Outcome::Failed { index, fault, stderr: run.stderr }),
            Err(error) => Err(format!("cannot run {:?}: {error}", command[0])),
        };
        next.fetch_max(cases.len(), Relaxed);
        stops.lock().unwrap().insert(index, stop);
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    match stops.into_inner().unwrap().pop_first() {
        Some((_, stop)) => stop,
        None => Ok(Outcome::Accepted { slowest: slowest.into_inner().unwrap() }),
    }
}

fn judge_case(
    runner: &Runner,
    problem: Problem,
    case: &Case,
    command: &[OsString],
    time: Duration,
) -> io::Result<(Option<Fault>, Run)> {
    let expected = case.expected(problem);
    let output = (1 << 20) + 4 * expected.len();
    let run = runner.run(command, &case.input(problem), Limits { time, output })?;
    let result = match run.status {
        _ if run.stdout.len() > output => {
            Verdict::Ole.fail(format!("over {output} bytes of output"))
        }
        Some(status) if !status.success() => Verdict::Re.fail(status.to_string()),
        Some(_) => compare::compare(problem, expected.as_bytes(), &run.stdout),
        None => Verdict::Tle.fail(format!("still running after {} s", time.as_secs_f64())),
    };
    Ok((result.err(), run))
}

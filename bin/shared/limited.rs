//! Runs a program on one sample, in an empty folder, and stops a runaway.
//!
//! The local judge's runner is no use here: it would kill a test's other children.

use super::interrupts;
use super::memory::{self, MB, RUNAWAY_MEMORY};
use super::sample_files::Sample;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, thread};

pub const LONGEST_RUN: Duration = Duration::from_secs(10);
const MOST_SURPLUS_OUTPUT: u64 = MB;
const MOST_STDERR: u64 = 16 * MB;

pub struct Run {
    /// Or else the limit at which it was stopped.
    pub status: Result<ExitStatus, String>,
    /// By the wall clock.
    pub time: Duration,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// `dir` is a scratch folder.
pub fn run(
    mut command: Command,
    sample: &Sample,
    longest: Duration,
    dir: &Path,
) -> io::Result<Run> {
    let [stdin, stdout, stderr, empty] =
        ["stdin", "stdout", "stderr", "run"].map(|name| dir.join(name));
    fs::write(&stdin, &sample.input)?;
    let _ = fs::remove_dir_all(&empty);
    fs::create_dir(&empty)?;
    command.stdin(File::open(stdin)?).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);

    let most_output = sample.expected.len() as u64 + MOST_SURPLUS_OUTPUT;
    let start = Instant::now();
    let limit = |child: &Child, has_ended: bool| {
        Ok(Some(if fs::metadata(&stdout)?.len() > most_output {
            format!("output limit of {} MB more than expected", MOST_SURPLUS_OUTPUT / MB)
        } else if fs::metadata(&stderr)?.len() > MOST_STDERR {
            format!("output limit of {} MB on stderr", MOST_STDERR / MB)
        } else if !has_ended && memory::peak(child) > RUNAWAY_MEMORY {
            format!("memory limit of {} GB", RUNAWAY_MEMORY >> 30)
        } else if !has_ended && start.elapsed() > longest {
            format!("time limit of {} s", longest.as_secs())
        } else {
            return Ok(None);
        }))
    };
    interrupts::defer();
    let status = watch(command.current_dir(empty), limit);
    interrupts::resume();
    let time = start.elapsed();
    Ok(Run { status: status?, time, stdout: fs::read(stdout)?, stderr: fs::read(stderr)? })
}

/// Starts it, and waits until it ends, or until `limit` names one that it has gone past.
fn watch(
    command: &mut Command,
    limit: impl Fn(&Child, bool) -> io::Result<Option<String>>,
) -> io::Result<Result<ExitStatus, String>> {
    let go_on = || match interrupts::interrupted() {
        true => Err(io::Error::from(io::ErrorKind::Interrupted)),
        false => Ok(()),
    };
    go_on()?;
    let mut child = command.spawn()?;
    let mut wait = || loop {
        go_on()?;
        let status = child.try_wait()?;
        match (limit(&child, status.is_some())?, status) {
            (Some(limit), _) => return Ok(Err(limit)),
            (None, Some(status)) => return Ok(Ok(status)),
            (None, None) => thread::sleep(Duration::from_micros(200)),
        }
    };
    let ending = wait();
    child.kill().and(child.wait()).and(ending)
}

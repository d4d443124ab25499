//! The runner for Windows. It knows wall time, and of memory enough to stop a
//! runaway. Output goes to files, which are complete once the program ends, whoever
//! else still holds them.

#[cfg_attr(unix, path = "unix_job.rs")]
mod job;

use super::{add_to_log, Clock, GiveUp, Limits, Run};
use crate::shared::compiler::scratch::Scratch;
use crate::shared::system::memory;
use job::Job;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Child, Command};
use std::thread;
use std::time::Duration;

pub const MEASURES: bool = false;

/// A log starts afresh at this size, so that it cannot fill the disk.
const LONGEST_LOG: u64 = 1 << 24;

/// The console sends Ctrl-C to the programs as well.
pub fn exit_if_interrupted() {}

pub struct Runner(());

impl Runner {
    pub fn new() -> Runner {
        Runner(())
    }

    pub fn run(&self, mut command: Command, limits: Limits, give_up: GiveUp) -> io::Result<Run> {
        let scratch = Scratch::new().map_err(io::Error::other)?;
        let [out_path, err_path] = ["stdout", "stderr"].map(|name| scratch.path().join(name));
        let stdout = File::create(&out_path)?;
        let stderr = File::create(&err_path)?;
        command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let (mut child, job) = Job::spawn(command)?;
        let watched = watch(&mut child, [&stdout, &stderr], limits, give_up);
        stop(&mut child)?;
        // A descendant that lived on could write to those files until the disk was full.
        drop(job);
        let mut run = watched?;
        let read = |path, most: u64| {
            let mut bytes = Vec::new();
            File::open(path)?.take(most).read_to_end(&mut bytes).map(|_| bytes)
        };
        match limits.output {
            Some(limit) => run.stdout = read(&out_path, limit as u64 + 1)?,
            None => add_to_log(&mut run.stdout, &read(&out_path, LONGEST_LOG)?),
        }
        add_to_log(&mut run.stderr, &read(&err_path, LONGEST_LOG)?);
        Ok(run)
    }
}

fn watch(
    child: &mut Child,
    [stdout, stderr]: [&File; 2],
    limits: Limits,
    give_up: GiveUp,
) -> io::Result<Run> {
    let mut run = Run::default();
    let mut clock = Clock::start();
    loop {
        run.status = child.try_wait()?;
        run.usage.time = clock.read();
        run.usage.memory = run.usage.memory.max(memory::peak(child));
        let written = stdout.metadata()?.len();
        let flooded = limits.output.is_some_and(|limit| written > limit as u64);
        if run.status.is_some()
            || flooded
            || limits.memory_exceeded(run.usage)
            || run.usage.time > limits.wall_time()
            || give_up(run.usage.time)
        {
            return Ok(run);
        }
        for mut log in [stderr].into_iter().chain(limits.output.is_none().then_some(stdout)) {
            if log.metadata()?.len() > LONGEST_LOG {
                log.rewind()?;
                log.set_len(0)?;
            }
        }
        thread::sleep(Duration::from_micros(500));
    }
}

fn stop(child: &mut Child) -> io::Result<()> {
    if cfg!(windows) && child.try_wait()?.is_none() {
        // A launcher such as `java` may have started its worker before it joined the job.
        let _ =
            Command::new("taskkill").args(["/T", "/F", "/PID", &child.id().to_string()]).output();
    }
    let _ = child.kill();
    child.wait().map(drop)
}

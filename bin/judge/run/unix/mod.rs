//! The runner for Unix. One thread watches a case, so it costs little more than
//! its process.

mod group;
mod orphans;
mod pipes;
mod proc_fs;
mod suspend;
mod system;

pub use crate::shared::system::interrupts::exit_if_interrupted;

use super::{Clock, GiveUp, Limits, Run};
use crate::shared::system::interrupts;
use group::Group;
use orphans::OrphanKiller;
use std::io::{self, ErrorKind};
use std::process::Command;
use std::thread;
use std::time::Duration;

/// CPU time and memory are known.
pub const MEASURES: bool = true;

/// How often a running program's use of them is looked up.
const SAMPLE: Duration = Duration::from_millis(25);

pub struct Runner {
    orphans: OrphanKiller,
}

impl Runner {
    pub fn new() -> Runner {
        interrupts::defer();
        suspend::watch_for_ctrl_z();
        Runner { orphans: OrphanKiller::new() }
    }

    pub fn run(&self, command: Command, limits: Limits, give_up: GiveUp) -> io::Result<Run> {
        self.orphans.clean_after(|| {
            let mut group = Group::spawn(command)?;
            let watched = watch(&mut group, limits, give_up);
            let usage = group.finish();
            watched.map(|run| Run { usage: run.usage.max(usage), ..run })
        })
    }
}

fn watch(group: &mut Group, limits: Limits, give_up: GiveUp) -> io::Result<Run> {
    let mut run = Run::default();
    let mut clock = Clock::start();
    let mut next_sample = SAMPLE;
    let mut closed_since = None;
    // The samples at which it was ready to run, less those at which it was not.
    let mut readiness = 0;
    let flooded = |run: &Run| limits.output.is_some_and(|limit| run.stdout.len() > limit);
    while !flooded(&run) && run.usage.time <= limits.time && !limits.memory_exceeded(run.usage) {
        if interrupts::interrupted() {
            return Err(ErrorKind::Interrupted.into());
        }
        let now = clock.read();
        run.status = group.status();
        if run.status.is_some() {
            // Take what is in the pipes now: a descendant may hold them open for ever.
            while pipes::read(&mut group.leader, &mut run, limits, 0)?
                && !flooded(&run)
                && clock.read() < now + Duration::from_millis(200)
            {}
            break;
        }
        if now > limits.wall_time() || give_up(now) {
            break;
        }
        if now > next_sample {
            run.usage = run.usage.max(proc_fs::usage(group.id));
            readiness += if proc_fs::is_ready(group.id) { 1 } else { -1 };
            run.was_busy = readiness > 0;
            next_sample = now + SAMPLE;
        }
        // Closed pipes nearly always mean that the exit is microseconds away.
        let closed = group.leader.stdout.is_none() && group.leader.stderr.is_none();
        if closed && now < *closed_since.get_or_insert(now) + Duration::from_millis(1) {
            thread::yield_now();
        } else {
            pipes::read(&mut group.leader, &mut run, limits, if closed { 1 } else { 5 })?;
        }
    }
    Ok(run)
}

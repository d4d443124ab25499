//! A program in a process group of its own, so that all of it can be stopped.

use super::super::Usage;
use super::system::{reap, send, Ended, LINUX, SIGKILL};
use crate::shared::system::memory::peak_of;
use std::ffi::c_int;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{self, Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, RwLock};

/// Held for reading while a program starts, so a writer knows that none is starting.
static STARTING: RwLock<()> = RwLock::new(());
static LEADERS: Mutex<Vec<c_int>> = Mutex::new(Vec::new());

/// Calls `work` with every running group's leader. None starts or ends meanwhile.
pub fn with_all<T>(work: impl FnOnce(&[c_int]) -> T) -> T {
    let _alone = STARTING.write();
    work(&LEADERS.lock().unwrap())
}

pub struct Group {
    pub leader: Child,
    pub id: c_int,
    ended: Option<Ended>,
}

impl Group {
    pub fn spawn(mut command: Command) -> io::Result<Group> {
        // Without `pipe2`, as on macOS, a new pipe can leak into a program that
        // another thread is starting (rust-lang/rust#95584). There, take turns.
        let _guard = match LINUX {
            true => (Some(STARTING.read()), None),
            false => (None, Some(STARTING.write())),
        };
        let leader =
            command.stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0).spawn()?;
        let id = leader.id() as c_int;
        LEADERS.lock().unwrap().push(id);
        Ok(Group { leader, id, ended: None })
    }

    /// How the leader ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.ended = self.ended.take().or_else(|| reap(self.id, false));
        self.ended.as_ref().map(|ended| ended.status)
    }

    /// Kills what is left, and returns what the group used.
    pub fn finish(self) -> Usage {
        LEADERS.lock().unwrap().retain(|&id| id != self.id);
        let had_members = send(-self.id, SIGKILL);
        let mut next =
            self.ended.or_else(|| send(self.id, SIGKILL).then(|| reap(self.id, true))?);
        let mut usage = Usage::default();
        while let Some(ended) = next {
            usage.time += ended.cpu_time;
            usage.memory_bound = usage.memory_bound.max(ended.peak);
            // On Linux, members whose parent has gone are now our children.
            next = had_members.then(|| reap(-self.id, true)).flatten();
        }
        if is_its_own(usage.memory_bound) {
            usage.memory = usage.memory_bound;
        }
        usage
    }
}

/// Linux starts a program's peak at that of the judge, so only a higher one is real.
fn is_its_own(peak: u64) -> bool {
    /// The kernel's counts lag by up to about this much.
    const SLACK: u64 = 1 << 20;
    static OURS: AtomicU64 = AtomicU64::new(0);
    if peak > OURS.load(Relaxed) {
        OURS.fetch_max(peak_of(process::id()) + SLACK, Relaxed);
    }
    peak > OURS.load(Relaxed)
}

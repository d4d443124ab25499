//! Makes sure that nothing a program starts outlives it, or the judge.

use std::ffi::c_int;
use std::os::unix::process::CommandExt;
use std::process::{self, Child, Command};
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::sync::RwLock;
use std::{fs, io, ptr};

extern "C" {
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn raise(signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn waitpid(pid: c_int, status: *mut c_int, options: c_int) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

const SIGHUP: c_int = 1;
const SIGKILL: c_int = 9;
/// The others are SIGINT, SIGQUIT and SIGTERM.
const INTERRUPTS: [c_int; 4] = [SIGHUP, 2, 3, 15];
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;

static CAUGHT: AtomicI32 = AtomicI32::new(0);

/// Ctrl-C does not reach the programs' own groups, so we must live to kill them.
pub fn catch_interrupts() {
    extern "C" fn note(signal: c_int) {
        CAUGHT.store(signal, Relaxed);
    }
    for number in INTERRUPTS {
        // SAFETY: the handler only stores to an atomic.
        unsafe {
            let before = signal(number, note as extern "C" fn(c_int) as usize);
            if number == SIGHUP && before == SIG_IGN {
                signal(number, SIG_IGN); // under nohup
            }
        }
    }
}

pub fn interrupted() -> bool {
    CAUGHT.load(Relaxed) != 0
}

/// Dies of the caught signal, as the calling shell expects.
pub fn exit_if_interrupted() {
    if interrupted() {
        // SAFETY: neither call touches our memory.
        unsafe {
            signal(CAUGHT.load(Relaxed), SIG_DFL);
            raise(CAUGHT.load(Relaxed));
        }
    }
}

/// A program in a process group of its own. Dropping it kills the group.
pub struct Group {
    pub leader: Child,
}

impl Group {
    pub fn spawn(mut command: Command) -> io::Result<Group> {
        let leader = command.process_group(0).spawn()?;
        Ok(Group { leader })
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // SAFETY: the call touches no memory. A negative id names a group.
        unsafe { kill(-(self.leader.id() as c_int), SIGKILL) };
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}

/// Catches descendants that left their group, as `setsid` and `timeout` do. On
/// Linux they become children of our main thread, which runs no case itself.
pub struct Orphanage {
    /// Children that are not ours to kill. Each running case holds a read lock.
    spared: RwLock<Vec<c_int>>,
}

impl Orphanage {
    pub fn new() -> Orphanage {
        #[cfg(target_os = "linux")]
        // SAFETY: option 36, PR_SET_CHILD_SUBREAPER, takes one integer.
        unsafe {
            prctl(36, 1 as std::ffi::c_ulong);
        }
        Orphanage { spared: RwLock::new(children_but(&[])) }
    }

    pub fn clean_after<T>(&self, case: impl FnOnce() -> T) -> T {
        let running = self.spared.read().unwrap();
        let result = case();
        let clean = children_but(&running).is_empty();
        drop(running);
        if !clean {
            // An orphan may be working for another case, so wait until none runs.
            let mut spared = self.spared.write().unwrap();
            while let Some(pid) = children_but(&spared).pop() {
                // SAFETY: `kill` touches no memory, and `waitpid` allows a null status.
                if unsafe { kill(pid, SIGKILL) < 0 || waitpid(pid, ptr::null_mut(), 0) < 0 } {
                    spared.push(pid);
                }
            }
        }
        result
    }
}

/// The main thread's children. Empty where there is no `/proc`.
fn children_but(spared: &[c_int]) -> Vec<c_int> {
    let path = format!("/proc/self/task/{}/children", process::id());
    let list = fs::read_to_string(path).unwrap_or_default();
    let pids = list.split_whitespace().filter_map(|pid| pid.parse().ok());
    pids.filter(|pid| !spared.contains(pid)).collect()
}

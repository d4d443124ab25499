//! Makes sure that nothing a program starts outlives it.

use super::system::{reap, send, SIGKILL};
use super::{group, proc_fs};
#[cfg(target_os = "linux")]
use crate::shared::system::foreign::foreign;
use std::ffi::c_int;
use std::sync::RwLock;

#[cfg(target_os = "linux")]
foreign! {
    extern "C" {
        fn prctl(option: c_int, ...) -> c_int;
    }
}

/// Catches descendants that left their group, as `setsid` and `timeout` do. On
/// Linux they become children of our main thread.
pub struct OrphanKiller {
    /// Children that are not ours to kill. Each running case holds a read lock.
    spared: RwLock<Vec<c_int>>,
}

impl OrphanKiller {
    pub fn new() -> OrphanKiller {
        #[cfg(target_os = "linux")]
        // SAFETY: option 36, PR_SET_CHILD_SUBREAPER, takes one integer.
        unsafe {
            prctl(36, 1 as std::ffi::c_ulong);
        }
        OrphanKiller { spared: RwLock::new(children_but(&[])) }
    }

    pub fn clean_after<T>(&self, case: impl FnOnce() -> T) -> T {
        let running = self.spared.read().unwrap();
        let result = case();
        // A program that the main thread started is its child too, but is no orphan.
        let clean = children_but(&running).is_empty()
            || group::with_all(|leaders| {
                children_but(&[&running[..], leaders].concat()).is_empty()
            });
        drop(running);
        if !clean {
            // An orphan may be working for another case, so wait until none runs.
            let mut spared = self.spared.write().unwrap();
            while let Some(pid) = children_but(&spared).pop() {
                if !send(pid, SIGKILL) || reap(pid, true).is_none() {
                    spared.push(pid);
                }
            }
        }
        result
    }
}

fn children_but(spared: &[c_int]) -> Vec<c_int> {
    proc_fs::adopted().into_iter().filter(|pid| !spared.contains(pid)).collect()
}

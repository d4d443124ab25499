//! Ctrl-Z stops the programs along with the judge, and `fg` resumes them.
//!
//! SIGTSTP stays blocked, and new programs inherit that. Otherwise it could stop
//! one between `vfork` and `exec`, where its parent can neither stop nor go on.

use super::system::{send, LINUX, SIGCONT, SIGSTOP, SIGTSTP};
use super::{group, proc_fs};
use crate::shared::system::foreign::foreign;
use std::ffi::c_int;
use std::time::Duration;
use std::{ptr, thread};

/// As large as any system's `sigset_t`. All zero is the empty set.
type Signals = [u64; 16];

foreign! {
    extern "C" {
        fn pthread_sigmask(how: c_int, set: *const Signals, before: *mut Signals) -> c_int;
        fn sigaddset(set: *mut Signals, signal: c_int) -> c_int;
        fn sigismember(set: *const Signals, signal: c_int) -> c_int;
        fn sigpending(set: *mut Signals) -> c_int;
    }
}

const SIG_BLOCK: c_int = if LINUX { 0 } else { 1 };
const SIG_UNBLOCK: c_int = SIG_BLOCK + 1;

/// Call this before any other thread starts.
pub fn watch_for_ctrl_z() {
    mask(SIG_BLOCK);
    thread::spawn(|| loop {
        thread::sleep(Duration::from_millis(20));
        if is_pending() {
            group::with_all(|leaders| {
                let everyone =
                    leaders.iter().flat_map(|&id| [vec![-id], proc_fs::family(id)].concat());
                let stopped = Vec::from_iter(everyone.filter(|&pid| send(pid, SIGSTOP)));
                // The judge stops here, unless an early `fg` has withdrawn the signal.
                mask(SIG_UNBLOCK);
                mask(SIG_BLOCK);
                for pid in stopped {
                    send(pid, SIGCONT);
                }
            });
        }
    });
}

fn mask(how: c_int) {
    let mut set = Signals::default();
    // SAFETY: `set` is large enough, and the old mask may be null.
    unsafe {
        sigaddset(&mut set, SIGTSTP);
        pthread_sigmask(how, &set, ptr::null_mut());
    }
}

fn is_pending() -> bool {
    let mut set = Signals::default();
    // SAFETY: `set` is large enough.
    unsafe { sigpending(&mut set) == 0 && sigismember(&set, SIGTSTP) == 1 }
}

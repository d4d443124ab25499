//! Ctrl-C and its kin: the judge notes them, cleans up, and then dies of them.

use std::ffi::c_int;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

extern "C" {
    fn raise(signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
}

const SIGHUP: c_int = 1;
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

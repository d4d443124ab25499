//! Ctrl-C and its kin. While a tool has programs to stop, it notes them, and dies of them later.

use super::foreign::foreign;
use std::ffi::c_int;
use std::os::unix::process::parent_id;
use std::sync::atomic::{AtomicI32, AtomicUsize, Ordering::SeqCst};
use std::sync::OnceLock;
use std::thread;

foreign! {
    extern "C" {
        fn raise(signal: c_int) -> c_int;
        fn signal(signal: c_int, handler: usize) -> usize;
    }
}

const SIGHUP: c_int = 1;
const SIGTERM: c_int = 15;
/// The others are SIGINT and SIGQUIT.
const INTERRUPTS: [c_int; 4] = [SIGHUP, 2, 3, SIGTERM];
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;

static CAUGHT: AtomicI32 = AtomicI32::new(0);
/// The calls of [`defer`], less those of [`resume`].
static DEFERRING: AtomicUsize = AtomicUsize::new(0);
/// The process that had started us when we began to catch them.
static PARENT: OnceLock<u32> = OnceLock::new();

/// A signal may not reach the programs that we start, so we must live to kill them.
pub fn defer() {
    DEFERRING.fetch_add(1, SeqCst);
    PARENT.get_or_init(|| {
        catch();
        parent_id()
    });
}

/// After a signal it does not return: the last thread to call it ends the process.
pub fn resume() {
    DEFERRING.fetch_sub(1, SeqCst);
    while interrupted() {
        if DEFERRING.load(SeqCst) == 0 {
            exit_if_interrupted();
        }
        thread::park();
    }
}

fn catch() {
    extern "C" fn note(signal: c_int) {
        CAUGHT.store(signal, SeqCst);
        if DEFERRING.load(SeqCst) == 0 {
            exit_if_interrupted();
        }
    }
    for number in INTERRUPTS {
        // SAFETY: the handler only uses atomics, `signal` and `raise`, which a handler may.
        unsafe {
            let before = signal(number, note as extern "C" fn(c_int) as usize);
            if number == SIGHUP && before == SIG_IGN {
                signal(number, SIG_IGN); // under nohup
            }
        }
    }
}

pub fn interrupted() -> bool {
    // `cargo test` dies of SIGTERM without passing it on. `cargo run` has become the tool.
    if cfg!(test) && PARENT.get().is_some_and(|&parent| parent != parent_id()) {
        CAUGHT.store(SIGTERM, SeqCst);
    }
    CAUGHT.load(SeqCst) != 0
}

/// Dies of the caught signal, as the calling shell expects.
pub fn exit_if_interrupted() {
    let caught = CAUGHT.load(SeqCst);
    if caught != 0 {
        // SAFETY: neither call touches our memory.
        unsafe {
            signal(caught, SIG_DFL);
            raise(caught);
        }
    }
}

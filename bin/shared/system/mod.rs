//! What depends on the operating system: signals, memory, stacks, threads and our own output.

pub mod foreign;
#[cfg(unix)]
pub mod interrupts;
/// On Windows, the console sends Ctrl-C to the programs as well.
#[cfg(not(unix))]
pub mod interrupts {
    pub fn defer() {}
    pub fn resume() {}
    pub fn interrupted() -> bool {
        false
    }
}
pub mod memory;
pub mod our_output;
pub mod stack;
pub mod threads;

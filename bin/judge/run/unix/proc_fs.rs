//! What Linux shows of running processes. With no `/proc`, all is empty or zero.

use super::super::Usage;
use crate::shared::system::memory::peak_of;
use std::ffi::c_int;
use std::path::Path;
use std::time::Duration;
use std::{fs, process};

/// The main thread's children, which is where orphans arrive.
pub fn adopted() -> Vec<c_int> {
    children(format!("/proc/self/task/{}", process::id()).as_ref())
}

fn children(thread: &Path) -> Vec<c_int> {
    let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
    list.split_whitespace().filter_map(|pid| pid.parse().ok()).collect()
}

/// A group's leader, its orphans and all their descendants, parents first.
pub fn family(leader: c_int) -> Vec<c_int> {
    let orphan = |&pid: &c_int| pid != leader && stat(pid).get(2) == Some(&(leader as u64));
    let mut family =
        Vec::from_iter([leader].into_iter().chain(adopted().into_iter().filter(orphan)));
    let mut next = 0;
    while let Some(pid) = family.get(next) {
        let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
        family.extend(threads.flat_map(|thread| children(&thread.path())));
        next += 1;
    }
    family
}

/// What that family has used so far.
pub fn usage(leader: c_int) -> Usage {
    let mut usage = Usage::default();
    for pid in family(leader) {
        // User and system time, its own and its reaped children's, in hundredths.
        let ticks: u64 = stat(pid).iter().skip(11).take(4).sum();
        usage.time += Duration::from_millis(10 * ticks);
        usage.memory = usage.memory.max(peak_of(pid as u32));
    }
    usage
}

/// Says if a thread of that family is running, or waits only for a CPU.
pub fn is_ready(leader: c_int) -> bool {
    let threads =
        family(leader).into_iter().flat_map(|pid| fs::read_dir(format!("/proc/{pid}/task")));
    threads.flatten().flatten().any(|thread| {
        let stat = fs::read(thread.path().join("stat")).unwrap_or_default();
        stat.rsplit(|&byte| byte == b')').next().is_some_and(|fields| fields.starts_with(b" R"))
    })
}

/// The fields after the command's name: state, parent, group and so on.
fn stat(pid: c_int) -> Vec<u64> {
    let bytes = fs::read(format!("/proc/{pid}/stat")).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let fields = text.rsplit(')').next().unwrap_or_default().split_whitespace();
    fields.map(|field| field.parse().unwrap_or(0)).collect()
}

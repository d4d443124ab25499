//! Shell scripts as solutions.

use crate::common::scratch;
use crate::judge;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A folder with one case, whose input is long and whose answer is 4.
pub fn one_case(name: &str) -> PathBuf {
    let dir = scratch(name);
    fs::write(dir.join("a.in"), "2 2\n".repeat(100_000)).unwrap();
    fs::write(dir.join("a.out"), "4\n").unwrap();
    dir
}

/// Judges a shell script, which finds a scratch file's name in `$0`.
pub fn shell(dir: &Path, seconds: &str, script: &str) -> Command {
    let mut command = judge(&["vassals", "--time-limit", seconds, "--dir"]);
    command.arg(dir).args(["--", "sh", "-c", script]);
    command.arg(dir.join("pid"));
    command
}

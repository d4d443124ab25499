//! What the test files share. Each of them uses only a part.
#![allow(dead_code)]

pub mod open_input;
#[path = "../../bin/shared/mod.rs"]
pub mod shared;

#[allow(unused_imports)]
pub use shared::checkout::{cargo, root};

use assert_cmd::assert::OutputAssertExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub const PROGRAMS: [&str; 3] = ["vassals", "eight_queens", "n_queens"];

/// A test is `PROFILE/deps/NAME`. Paths built into it go stale when the checkout moves.
fn profile_dir() -> PathBuf {
    env::current_exe().unwrap().ancestors().nth(2).unwrap().into()
}

pub fn executable(name: &str) -> PathBuf {
    profile_dir().join(name).with_extension(env::consts::EXE_EXTENSION)
}

/// A tool, once its alias has built it.
pub fn tool(name: &str) -> PathBuf {
    profile_dir().with_file_name("tools").join(name).with_extension(env::consts::EXE_EXTENSION)
}

/// One of our programs, ready to run on `input`.
pub fn program(name: &str, input: impl Into<Vec<u8>>) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(executable(name));
    command.write_stdin(input);
    command
}

/// An empty folder. Each test must use a name of its own.
pub fn scratch(name: &str) -> PathBuf {
    let dir = profile_dir().with_file_name("tmp").join(name);
    if dir.exists() {
        fs::remove_dir_all(&dir).unwrap();
    }
    fs::create_dir_all(&dir).unwrap();
    dir
}

/// A copy of the checkout's files, to edit or to build afresh.
pub fn copy_of_checkout(name: &str) -> PathBuf {
    fn copy(from: &Path, to: &Path) {
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            let from = entry.path();
            let to = to.join(entry.file_name());
            if from.is_file() {
                fs::copy(from, to).unwrap();
            } else if !from.ends_with(".git")
                && !from.ends_with("target")
                && !profile_dir().starts_with(&from)
            {
                fs::create_dir(&to).unwrap();
                copy(&from, &to);
            }
        }
    }
    let dir = scratch(name);
    copy(&root(), &dir);
    dir
}

/// Cargo in such a copy, with a target folder of its own.
pub fn cargo_in(dir: &Path, args: &[&str]) -> Command {
    let mut cargo = cargo(args);
    cargo.current_dir(dir).env("CARGO_TARGET_DIR", "target");
    cargo
}

/// Replaces the one place where `old` stands in a text.
pub fn edited(text: &str, old: &str, new: &str) -> String {
    assert_eq!(text.matches(old).count(), 1, "{old}");
    text.replace(old, new)
}

pub fn edit(file: &Path, old: &str, new: &str) {
    fs::write(file, edited(&fs::read_to_string(file).unwrap(), old, new)).unwrap();
}

pub fn stdout_of(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

pub fn samples(name: &str) -> PathBuf {
    root().join("samples").join(name)
}

/// Input that only our own programs need to read.
pub fn extensions(name: &str) -> PathBuf {
    root().join("tests/extensions").join(name)
}

/// Runs `executable` on every `.in` file in `dir` and compares bytes with the
/// `.out` beside it. Returns the number of samples, or all that went wrong.
pub fn check_samples(executable: &Path, dir: &Path) -> Result<usize, String> {
    let entries = fs::read_dir(dir).map_err(|error| format!("{}: {error}", dir.display()))?;
    let mut inputs: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    inputs.retain(|path| path.extension().is_some_and(|end| end == "in"));
    inputs.sort();
    if inputs.is_empty() {
        return Err(format!("{} holds no samples", dir.display()));
    }
    let mut faults = String::new();
    for input in &inputs {
        if let Err(fault) = check_sample(executable, input) {
            faults += &format!("{}: {fault}\n", input.display());
        }
    }
    faults.is_empty().then_some(inputs.len()).ok_or(faults)
}

fn check_sample(executable: &Path, input: &Path) -> Result<(), String> {
    let expected = fs::read(input.with_extension("out"))
        .map_err(|error| format!("cannot read its .out file: {error}"))?;
    let stdin = fs::File::open(input).unwrap();
    let run = Command::new(executable).stdin(stdin).output().unwrap();
    if !run.status.success() {
        let stderr = String::from_utf8_lossy(&run.stderr);
        return Err(format!("{}\n{stderr}", run.status));
    }
    if run.stdout != expected {
        let diff = diff(&expected, &run.stdout);
        return Err(format!("- expected, + actual{diff}"));
    }
    Ok(())
}

fn diff(expected: &[u8], actual: &[u8]) -> String {
    let [expected, actual] =
        [expected, actual].map(|text| Vec::from_iter(text.split_inclusive(|&byte| byte == b'\n')));
    let mut diff = String::new();
    for at in (0..expected.len().max(actual.len())).filter(|&i| expected.get(i) != actual.get(i)) {
        diff += &format!("\n@@ line {}", at + 1);
        for (sign, lines) in [('-', &expected), ('+', &actual)] {
            if let Some(line) = lines.get(at) {
                diff += &format!("\n{sign}{}", line.escape_ascii());
            }
        }
    }
    diff
}

/// Makes `cargo install` quick, for a test that is not of the optimised programs.
pub const UNOPTIMISED: [(&str, &str); 2] =
    [("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0"), ("CARGO_PROFILE_RELEASE_LTO", "off")];

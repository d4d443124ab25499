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

/// The number of samples that match, or the first few differences.
pub fn check_samples(executable: &Path, dir: &Path) -> Result<usize, String> {
    shared::golden::check(executable, dir, 3)
}

/// Makes `cargo install` quick, for a test that is not of the optimised programs.
pub const UNOPTIMISED: [(&str, &str); 2] =
    [("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0"), ("CARGO_PROFILE_RELEASE_LTO", "off")];

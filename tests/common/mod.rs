//! What the test files share. Each of them uses only a part.
#![allow(dead_code)]

pub mod open_input;
#[path = "../../bin/shared/mod.rs"]
pub mod shared;

#[allow(unused_imports)]
pub use shared::compiler::checkout::{cargo, root};

use assert_cmd::assert::OutputAssertExt;
use shared::compiler::checkout;
use shared::problems::Problem;
use shared::samples::suite::{self, Suite};
use shared::samples::trials::{Tester, Trial};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::{env, fs};

pub const PROGRAMS: [&str; 3] = ["vassals", "eight_queens", "n_queens"];

/// Cargo names each program as a test runs, but only from Rust 1.94 on. The names that it
/// gives as a test compiles go stale when the checkout moves.
pub fn executable(name: &str) -> PathBuf {
    let named = env::var_os(format!("CARGO_BIN_EXE_{name}"));
    named.map_or_else(|| built(name, &["--profile=test"]), PathBuf::from)
}

/// A tool, as its alias builds it.
pub fn tool(name: &str) -> PathBuf {
    built(name, &checkout::AS_THE_TOOLS)
}

fn built(name: &str, flags: &[&str]) -> PathBuf {
    static PATHS: Mutex<BTreeMap<String, Result<PathBuf, String>>> = Mutex::new(BTreeMap::new());
    let build = || checkout::program(name, flags);
    let path = PATHS.lock().unwrap().entry(name.into()).or_insert_with(build).clone();
    path.unwrap_or_else(|error| panic!("{error}"))
}

/// One of our programs, ready to run on `input`.
pub fn program(name: &str, input: impl Into<Vec<u8>>) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(executable(name));
    command.write_stdin(input);
    command
}

/// An empty folder. Each test must use a name of its own.
pub fn scratch(name: &str) -> PathBuf {
    let dir = checkout::target().unwrap().join("tmp").join(name);
    if dir.exists() {
        fs::remove_dir_all(&dir).unwrap();
    }
    fs::create_dir_all(&dir).unwrap();
    dir
}

/// The project's own folders. Any other at the top may hold cargo's output.
const FOLDERS: [&str; 7] = [".cargo", ".ci", "bin", "docs", "samples", "src", "tests"];

/// A copy of the checkout's files, to edit or to build afresh.
pub fn copy_of_checkout(name: &str) -> PathBuf {
    let dir = scratch(name);
    for entry in fs::read_dir(root()).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), dir.join(entry.file_name()));
        if from.is_file() || FOLDERS.iter().any(|folder| from.ends_with(folder)) {
            copy(&from, &to);
        }
    }
    dir
}

/// Copies a file, or a folder with all that is in it.
pub fn copy(from: &Path, to: &Path) {
    // An editor's lock may be a link that leads to neither.
    if from.is_file() {
        fs::copy(from, to).unwrap();
    } else if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    }
}

/// Gives such a copy output folders of its own, whatever the user has set.
pub const OWN_FOLDERS: [(&str, &str); 2] =
    [("CARGO_TARGET_DIR", "target"), ("CARGO_BUILD_BUILD_DIR", "target/build-dir")];

/// Cargo in such a copy.
pub fn cargo_in(dir: &Path, args: &[&str]) -> Command {
    let mut cargo = cargo(args);
    cargo.current_dir(dir).envs(OWN_FOLDERS);
    cargo
}

/// An older compiler cannot be shown what a newer one takes and a judge's refuses.
pub fn knows_edition_2024() -> bool {
    shared::compiler::rustc::knows_edition_2024(shared::compiler::rustc::own_version())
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
    suite::folder(name)
}

/// Input that only our own programs need to read.
pub fn extensions(name: &str) -> PathBuf {
    root().join("tests/extensions").join(name)
}

/// A folder's samples, each given byte for byte and compared exactly, as for any of our problems.
pub fn exact(dir: &Path) -> Result<Suite, String> {
    Ok(Suite {
        extensions: suite::files(dir)?,
        problem: Some(Problem::Vassals),
        ..Suite::default()
    })
}

/// The number of samples, or the reports of the first that fail.
pub fn check(tester: &Tester) -> Result<usize, String> {
    let trials = tester.run(tester.suite.each(), |_| Ok(()))?;
    let failed = Vec::from_iter(trials.iter().filter(|trial| trial.has_failed()));
    let report = |trial: &&Trial| format!("{}: {}", trial.sample, trial.report_and_hint());
    let mut faults = Vec::from_iter(failed.iter().take(tester.shown).map(report));
    if failed.len() > tester.shown {
        faults.push(format!("more samples that fail: {}", failed.len() - tester.shown));
    }
    failed.is_empty().then_some(trials.len()).ok_or(faults.join("\n"))
}

pub fn check_samples(executable: &Path, dir: &Path) -> Result<usize, String> {
    let suite = exact(dir)?;
    assert!(!suite.extensions.is_empty(), "{dir:?} holds no samples");
    check(&Tester::new(executable, &suite))
}

/// Makes `cargo install` quick, for a test that is not of the optimised programs.
pub const UNOPTIMISED: [(&str, &str); 2] =
    [("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0"), ("CARGO_PROFILE_RELEASE_LTO", "off")];

/// An executable shell script, to stand in for a tool.
#[cfg(unix)]
pub fn stand_in(test: &str, name: &str, script: &str) -> PathBuf {
    use std::os::unix::fs::PermissionsExt;
    let path = scratch(test).join(name);
    fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

/// A value for `PATH` in which that tool comes first.
#[cfg(unix)]
pub fn path_with(tool: &Path) -> String {
    format!("{}:{}", tool.parent().unwrap().display(), env::var("PATH").unwrap())
}

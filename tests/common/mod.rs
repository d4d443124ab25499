//! What the test files share. Each of them uses only a part.
#![allow(dead_code)]

pub mod closed_form;
pub mod solutions;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const PROGRAMS: [&str; 3] = ["vassals", "eight_queens", "n_queens"];

pub fn executable(name: &str) -> &'static str {
    match name {
        "vassals" => env!("CARGO_BIN_EXE_vassals"),
        "eight_queens" => env!("CARGO_BIN_EXE_eight_queens"),
        "n_queens" => env!("CARGO_BIN_EXE_n_queens"),
        _ => panic!("there is no program {name}"),
    }
}

/// One of our programs, ready to run on `input`.
pub fn program(name: &str, input: impl Into<Vec<u8>>) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(executable(name));
    command.write_stdin(input);
    command
}

/// Cargo, in the checkout.
pub fn cargo(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(args).current_dir(ROOT);
    command
}

/// An empty folder. Each test must use a name of its own.
pub fn scratch(name: &str) -> PathBuf {
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if dir.exists() {
        fs::remove_dir_all(&dir).unwrap();
    }
    fs::create_dir_all(&dir).unwrap();
    dir
}

pub fn samples(name: &str) -> PathBuf {
    Path::new(ROOT).join("samples").join(name)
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

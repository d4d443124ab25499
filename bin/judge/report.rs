//! The report on one problem. Its last line starts with the verdict.

use crate::cases::Case;
use crate::problem::Problem;
use crate::verdict::Fault;
use crate::{release, show};
use std::ffi::{OsStr, OsString};
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

pub enum Outcome {
    Accepted { slowest: Duration },
    Failed { index: usize, fault: Fault, stderr: Vec<u8> },
}

pub fn report(problem: Problem, cases: &[Case], command: &[OsString], outcome: &Outcome) -> String {
    let (name, total) = (problem.name(), cases.len());
    let (index, fault, stderr) = match outcome {
        Outcome::Failed { index, fault, stderr } => (*index, fault, stderr),
        Outcome::Accepted { slowest } => {
            let (s, ms) = (if total == 1 { "" } else { "s" }, slowest.as_secs_f64() * 1e3);
            return format!("AC {name}: {total} case{s}, slowest {ms:.1} ms\n");
        }
    };
    let input = cases[index].input(problem);
    let heading = match &cases[index] {
        Case::File { path, .. } => format!("Input ({})", nearby(path).display()),
        Case::BuiltIn(_) => "Input".into(),
    };
    let mut text = section(&heading, &show::block(&input));
    text += &section("Failure", &fault.detail);
    if !stderr.is_empty() {
        text += &section("Stderr", &show::block(stderr));
    }
    let rerun = save(name, &input).map(|path| {
        let words = Vec::from_iter(command.iter().map(|word| quote(word))).join(" ");
        format!("{words} < {}", quote(nearby(&path).as_os_str()))
    });
    // Only the first line is indented: any others are inside a quoted argument.
    text += &format!("Rerun:\n  {}\n", rerun.unwrap_or_else(|error| error));
    let (verdict, meaning) = fault.verdict.names();
    text + &format!("{verdict} {name}: {meaning} on case {} of {total}\n", index + 1)
}

fn section(heading: &str, body: &str) -> String {
    format!("{heading}:\n  {}\n", body.replace('\n', "\n  "))
}

/// The file is named after its contents, so no later run replaces it with another input.
fn save(name: &str, input: &[u8]) -> Result<PathBuf, String> {
    let mut hasher = DefaultHasher::new();
    hasher.write(input);
    let dir = release::target()?.join("judge");
    let path = dir.join(format!("{name}-{:08x}.in", hasher.finish() as u32));
    if fs::read(&path).ok().as_deref() != Some(input) {
        fs::create_dir_all(&dir)
            .and_then(|()| fs::write(&path, input))
            .map_err(|error| format!("cannot save the input as {path:?}: {error}"))?;
    }
    Ok(path)
}

/// The path from the current folder, if it lies below it.
fn nearby(path: &Path) -> &Path {
    let here = env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path)
}

/// One word for a POSIX shell, or for `cmd` on Windows.
fn quote(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let plain = |c: char| c.is_ascii_alphanumeric() || "_-+./:,".contains(c);
    if !word.is_empty() && word.chars().all(plain) {
        word.into()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

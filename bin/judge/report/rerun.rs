//! Saves a failing case, and gives a command that runs it again.

use super::shell::Shell;
use crate::options::{own_name, Options, Subject};
use crate::shared::compiler::scratch;
use crate::task::{Case, Task};
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

const SHELL: Shell = if cfg!(windows) { Shell::Windows } else { Shell::Posix };

pub fn command(task: Task, options: &Options, case: &Case) -> Result<String, String> {
    // A case is named after its contents, so no later run replaces it with another.
    let mut hasher = DefaultHasher::new();
    hasher.write(&case.input);
    hasher.write(case.expected.as_bytes());
    let name = format!("{}-{:08x}", task.problem().name(), hasher.finish() as u32);
    let dir = saved_cases()?.join(name);
    save(&dir.join("case.in"), &case.input)?;
    save(&dir.join("case.out"), case.expected.as_bytes())?;
    Ok(judge_again(task, options, Some(nearby(&dir))))
}

/// If this run was of a saved case, what to tell a user who has passed it.
pub fn after_saved_case(options: &Options) -> Option<String> {
    let dir = options.dir.as_ref()?.canonicalize().ok()?;
    let is_saved = dir.parent()? == saved_cases().ok()?.canonicalize().ok()?;
    // The task that was asked for, though a file with both functions is judged on two.
    let task = options.tasks[0];
    is_saved.then(|| {
        format!("this was only the saved case. For the rest:\n{}", judge_again(task, options, None))
    })
}

fn judge_again(task: Task, options: &Options, dir: Option<&Path>) -> String {
    let mut words = vec![OsString::from(task.problem().name())];
    if let Subject::File { path, flags } = &options.subject {
        words.push(path.into());
        words.extend_from_slice(flags);
    }
    words.extend_from_slice(&options.limit_words);
    words.extend(task.flag().map(OsString::from));
    if let Some(dir) = dir {
        words.extend(["--dir".into(), dir.into()]);
    }
    if let Subject::Command(command) = &options.subject {
        words.push("--".into());
        words.extend_from_slice(command);
    }
    format!("{} {}", own_name(), SHELL.line(&words))
}

fn saved_cases() -> Result<PathBuf, String> {
    Ok(scratch::home()?.join("judge"))
}

fn save(path: &Path, contents: &[u8]) -> Result<(), String> {
    if fs::read(path).ok().as_deref() == Some(contents) {
        return Ok(());
    }
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, contents))
        .map_err(|error| format!("cannot save the case as {path:?}: {error}"))
}

/// The path from the current folder, if it lies below it.
pub fn nearby(path: &Path) -> &Path {
    let here = env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path)
}

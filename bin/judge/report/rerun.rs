//! Saves a failing case, and gives a command that runs it again.

use crate::cases::task::Case;
use crate::judging::one_case::{Form, Solution};
use crate::options::{Options, Subject};
use crate::report::shell::Shell;
use crate::shared::checkout;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

pub fn command(solution: &Solution, options: &Options, case: &Case) -> Result<String, String> {
    let shell = if cfg!(windows) { Shell::Windows } else { Shell::Posix };
    let name = solution.task.problem().name();
    if solution.form == Form::Command {
        let input = saved_as(name, &[&case.input])?.with_extension("in");
        if let Some(line) = shell.redirect(&solution.command, nearby(&input).as_os_str()) {
            return save(&input, &case.input).map(|()| line);
        }
    }
    // A build is gone by now, and Windows' two shells agree on few redirections.
    let dir = saved_as(name, &[&case.input, case.expected.as_bytes()])?;
    save(&dir.join("case.in"), &case.input)?;
    save(&dir.join("case.out"), case.expected.as_bytes())?;
    let mut words = Vec::from(["cargo", "judge", name].map(OsString::from));
    if let Subject::File { path, flags } = &options.subject {
        words.push(path.into());
        words.extend_from_slice(flags);
    }
    words.extend_from_slice(&options.limit_words);
    words.extend(solution.task.flag().map(OsString::from));
    words.extend(["--dir".into(), nearby(&dir).into()]);
    if let Subject::Command(command) = &options.subject {
        words.push("--".into());
        words.extend_from_slice(command);
    }
    Ok(shell.line(&words))
}

/// A case is named after its contents, so no later run replaces it with another.
fn saved_as(problem: &str, contents: &[&[u8]]) -> Result<PathBuf, String> {
    let mut hasher = DefaultHasher::new();
    contents.iter().for_each(|bytes| hasher.write(bytes));
    Ok(checkout::target()?.join("judge").join(format!("{problem}-{:08x}", hasher.finish() as u32)))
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

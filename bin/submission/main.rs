//! `cargo submission NAME` prints one source file that a judge can compile.

mod bundle;
mod check;
mod compile;
mod ir;
mod item;
mod macros;
mod made;
mod names;
mod paths;
mod prune;
mod rewrite;
#[path = "../shared/mod.rs"]
mod shared;
mod short;
mod source;
mod submission;
mod tokens;
mod used;
mod witness;

use shared::checkout::{files_in, programs, root};
use shared::stdout::print;
use std::collections::BTreeSet;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io};
use submission::Submission;

const FOLDER: &str = "target/submissions";

fn usage() -> String {
    format!(
        "\
Usage: cargo submission NAME     print one file to paste into a judge
       cargo submission --all    write them all to {FOLDER}/

  luogu (or P1240), pta, leetcode     the short file that this judge wants
  {:34}  the whole program, with its flags
",
        programs().join(", ")
    )
}

fn main() -> ExitCode {
    let args = Vec::from_iter(env::args_os().skip(1)).join(" ".as_ref());
    let done = match &*args.to_string_lossy() {
        "" => {
            eprint!("{}", usage());
            return ExitCode::from(2);
        }
        "--all" => write_all(),
        "--help" | "-h" => print(&usage()).map(drop),
        name => match Submission::named(name) {
            Ok(submission) => print_one(&submission),
            Err(message) => {
                eprintln!("submission: {message}");
                return ExitCode::from(2);
            }
        },
    };
    if let Err(message) = done {
        eprintln!("submission: {message}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn print_one(submission: &Submission) -> Result<(), String> {
    let made = submission.make()?;
    print(&made.text)?;
    // Last, or it would scroll away.
    eprintln!("{}", made.note);
    Ok(())
}

/// Afterwards the folder holds only the files that have just passed.
fn write_all() -> Result<(), String> {
    let folder = root().join(FOLDER);
    fs::create_dir_all(&folder).map_err(|error| format!("cannot create {FOLDER}: {error}"))?;
    for old in files_in(&folder).iter().filter(|path| path.extension().is_some_and(|e| e == "rs")) {
        fs::remove_file(old).map_err(|error| format!("cannot remove {old:?}: {error}"))?;
    }
    let mut list = String::new();
    let mut notes = Vec::new();
    let mut faults = Vec::new();
    let mut names = BTreeSet::new();
    for submission in Submission::all() {
        // A user's program may have a judge's name, and Windows ignores letter case.
        let mut name = submission.name().to_owned();
        while !names.insert(name.to_lowercase()) {
            name += "_program";
        }
        match submission.make() {
            Ok(made) => {
                let file = format!("{FOLDER}/{name}.rs");
                write_whole(&root().join(&file), &made.text)
                    .map_err(|error| format!("cannot write {file}: {error}"))?;
                list += &format!("{file:35} -> {}\n", submission.purpose());
                notes.push(made.note);
            }
            Err(fault) => faults.push(fault),
        }
    }
    notes.iter().for_each(|note| eprintln!("{note}"));
    print(&list)?;
    faults.is_empty().then_some(()).ok_or(faults.join("\nsubmission: "))
}

/// The file gets its name only once it is complete.
fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    let unfinished = path.with_extension("unfinished");
    let written = fs::write(&unfinished, text).and_then(|()| fs::rename(&unfinished, path));
    written.inspect_err(|_| drop(fs::remove_file(&unfinished)))
}

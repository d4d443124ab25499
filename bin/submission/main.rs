//! `cargo submission NAME` prints one source file that a judge can compile.

// A newer Rust's warnings would bury the result.
#![cfg_attr(not(clippy), allow(warnings))]

mod bundle;
mod check;
mod compile;
mod folder;
mod impls;
mod ir;
mod item;
mod macros;
mod names;
mod paths;
mod prune;
mod rewrite;
mod scopes;
#[path = "../shared/mod.rs"]
mod shared;
mod short;
mod source;
mod submission;
mod tokens;
mod used;
mod verdict;
mod witness;

use folder::FOLDER;
use shared::checkout::programs;
use shared::rustc::not_checked;
use shared::stdout::print;
use std::collections::BTreeSet;
use std::env;
use std::process::ExitCode;
use submission::Submission;

fn usage() -> String {
    format!(
        "\
Usage: cargo submission NAME     print one file to paste into a judge
       cargo submission --all    write them all to {FOLDER}/

  luogu (or P1240), pta, leetcode     the short file that this judge wants
  {:34}  the whole program, by name, file name or path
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
    eprintln!("{}", in_one_line([Some(made.note), not_checked(&made.unchecked), made.other_form]));
    Ok(())
}

/// Of our files, the folder then holds only those that have just passed.
fn write_all() -> Result<(), String> {
    folder::clear()?;
    let mut list = String::new();
    let mut notes = Vec::new();
    let mut unchecked = Vec::new();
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
                let renamed = folder::write(&format!("{name}.rs"), &made.text)?;
                list +=
                    &format!("{:35} -> {}\n", format!("{FOLDER}/{name}.rs"), submission.purpose());
                notes.push(in_one_line([Some(made.note), made.other_form]));
                notes.extend(renamed);
                unchecked.extend(made.unchecked);
            }
            Err(fault) => faults.push(fault),
        }
    }
    notes.into_iter().chain(not_checked(&unchecked)).for_each(|note| eprintln!("{note}"));
    print(&list)?;
    faults.is_empty().then_some(()).ok_or(faults.join("\nsubmission: "))
}

fn in_one_line(parts: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}

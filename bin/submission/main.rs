//! `cargo submission NAME` prints one source file that a judge can compile.

// A newer Rust's warnings would bury the result.
#![cfg_attr(not(clippy), allow(warnings))]

mod folder;
mod leetcode;
mod one_crate;
mod paste;
mod pruning;
mod reading;
#[path = "../shared/mod.rs"]
mod shared;
mod short;
mod submission;
mod trying;

use folder::FOLDER;
use shared::compiler::programs::programs;
use shared::system::our_output::print;
use shared::text::show;
use std::collections::BTreeSet;
use std::env;
use std::process::ExitCode;
use submission::{Made, Submission};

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
        "--help" | "-h" => print(&usage()).map(|_| true),
        name => match Submission::named(name) {
            Ok(submission) => print_one(&submission),
            Err(message) => {
                eprintln!("submission: {message}");
                return ExitCode::from(2);
            }
        },
    };
    let done = done.inspect_err(|message| eprintln!("submission: {message}"));
    ExitCode::from(u8::from(done != Ok(true)))
}

/// Each of these says if all was handed out.
fn print_one(submission: &Submission) -> Result<bool, String> {
    let Made { text, decision, remarks } = submission.make()?;
    print(&text)?;
    // Last, or they would scroll away.
    say(decision.notes.into_iter().chain(remarks).chain(not_checked(decision.unchecked)));
    Ok(!decision.is_refused)
}

/// Of our files, the folder then holds only those that have just passed.
fn write_all() -> Result<bool, String> {
    folder::clear()?;
    let mut list = String::new();
    let mut unchecked = Vec::new();
    let mut faults = Vec::new();
    let mut names = BTreeSet::new();
    for submission in Submission::all() {
        // A user's program may have a judge's name, and Windows ignores letter case.
        let mut name = submission.name().to_owned();
        while !names.insert(name.to_lowercase()) {
            name += "_program";
        }
        let Made { text, decision, mut remarks } = match submission.make() {
            Ok(made) => made,
            Err(fault) => {
                faults.push(fault);
                continue;
            }
        };
        if decision.is_refused {
            faults.push(format!("{name} would fail, so it was not written"));
        } else {
            remarks.extend(folder::write(&format!("{name}.rs"), &text)?);
            list += &format!("{:35} -> {}\n", format!("{FOLDER}/{name}.rs"), submission.purpose());
        }
        say([format!("{name}.rs:\n{}", [decision.notes, remarks].concat().join("\n"))
            .replace('\n', "\n  ")]);
        unchecked.extend(decision.unchecked);
    }
    say(not_checked(unchecked));
    print(&list)?;
    faults.is_empty().then_some(true).ok_or(faults.join("\nsubmission: "))
}

fn not_checked(mut versions: Vec<&str>) -> Option<String> {
    versions.sort_unstable();
    versions.dedup();
    let command = format!("rustup toolchain install {}", versions.join(" "));
    (!versions.is_empty())
        .then(|| format!("Not checked with the judge's own Rust. For that: {command}"))
}

/// Each line is a comment, so that a copy of the whole terminal still compiles.
fn say(notes: impl IntoIterator<Item = String>) {
    for note in notes {
        note.lines().for_each(|line| eprintln!("// {}", show::visible(line)));
    }
}

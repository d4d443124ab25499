//! A small made-up crate, as the bundler pastes it and as cargo builds it.

use crate::common::shared::compiler::checkout::rustc;
use crate::common::shared::compiler::diagnostics::Objection;
use crate::common::shared::compiler::scratch::Scratch;
use crate::paste::bundle;
use crate::paste::compile::{self, Draft};
use crate::pruning::used::Uses;
use crate::reading::source::Source;
use crate::reading::tokens::Line;
use crate::{one_crate, pruning};
use assert_cmd::assert::OutputAssertExt;
use std::path::Path;

/// The program is `src/bin/p.rs`.
pub type Files<'a> = [(&'a str, &'a str)];

pub fn source(all: &Files) -> Result<Source, String> {
    let files = |path: &Path| Some(all.iter().find(|(name, _)| Path::new(name) == path)?.1.into());
    let mut source = Source::read(&files, "src/bin/p.rs".as_ref(), "src/lib.rs".as_ref(), false)?;
    one_crate::as_one_crate(&mut source).map(|()| source)
}

/// What is kept at the first try, with no witness.
pub fn guess(files: &Files) -> Result<Vec<Line>, String> {
    let source = source(files)?;
    bundle::kept(&source, &Uses::new(&source, source.program()).items(&[]))
}

pub fn text_of_guess(files: &Files) -> Result<String, String> {
    guess(files).map(|lines| compile::text(&lines))
}

pub fn paste(files: &Files) -> Result<Vec<Line>, String> {
    let source = source(files)?;
    let kept = pruning::proven(&Uses::new(&source, source.program()), "", &[2021, 2018]);
    let kept = kept.map_err(|stop| stop.to_string())?;
    bundle::kept(&source, &kept)
}

/// A program that reads `n`, and prints `answer`.
pub fn program(top: &str, answer: &str) -> String {
    format!(
        "{top}
        fn main() {{
            let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap();
            println!(\"{{:?}}\", {answer});
        }}"
    )
}

/// What a program prints for a few inputs.
fn answers(program: &Path) -> Vec<String> {
    let answer = |n: &str| {
        let run = assert_cmd::Command::new(program).write_stdin(n).assert().success();
        String::from_utf8_lossy(&run.get_output().stdout).into_owned()
    };
    ["0", "1", "7"].map(answer).into()
}

/// The library is a crate of its own here, as under cargo.
fn answers_of_two_crates(program: &str, library: &str, flags: &[&str]) -> Vec<String> {
    let scratch = Scratch::new().unwrap();
    for (file, text, own_flag) in [
        ("nonattacking.rs", library, "--crate-type=lib"),
        ("p.rs", program, "--extern=nonattacking=libnonattacking.rlib"),
    ] {
        scratch.write(file, text).unwrap();
        let mut compile = rustc();
        compile.args([file, own_flag, "--edition=2021", "-Awarnings"]).args(flags);
        let context = format!("{library}\n{program}");
        compile.current_dir(scratch.path()).assert().append_context("files", context).success();
    }
    answers(&scratch.path().join("p").with_extension(std::env::consts::EXE_EXTENSION))
}

/// Requires the same answers of both builds, and gives the paste.
pub fn paste_of_the_same(program: &str, library: &str, flags: &[&str]) -> String {
    let expected = answers_of_two_crates(program, library, flags);
    let lines = paste(&[("src/bin/p.rs", program), ("src/lib.rs", library)]);
    let lines = lines.unwrap_or_else(|fault| panic!("{fault}\n{library}\n{program}"));
    let text = compile::text(&lines);
    let draft = compiled(&lines, &[&["--edition=2021"], flags].concat());
    let draft = draft.unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(answers(&draft.program()), expected, "{library}\n{program}\n{text}");
    text
}

pub fn compiled<'a>(lines: &'a [Line], flags: &[&str]) -> Result<Draft<'a>, Objection> {
    let draft = Draft::new(lines, "").unwrap();
    draft.compile(|rustc| rustc.args(flags)).unwrap().map_or(Ok(draft), Err)
}

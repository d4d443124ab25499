//! Joining files only handles text, so the compiler has the last word.

use crate::reading::tokens::Line;
use crate::shared::compiler::checkout::{forget_cargo, name, rustc};
use crate::shared::compiler::crates::{self, Crate};
use crate::shared::compiler::diagnostics::{self, Objection};
use crate::shared::compiler::rustc::{self, Age};
use crate::shared::compiler::scratch::Scratch;
use crate::shared::judges::Judge;
use crate::shared::samples::program_stderr::is_in_program;
use std::env;
use std::path::PathBuf;
use std::process::{Command, Output};

pub const FILE: &str = "submission.rs";

/// The place of what is added after a paste.
pub const JUDGES_CODE: &str = "the judge's own code";

/// A file to paste, saved where it can be compiled.
pub struct Draft<'a> {
    lines: &'a [Line],
    scratch: Scratch,
}

pub fn text(lines: &[Line]) -> String {
    lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
}

/// Makes it the judge's compiler, in this edition.
pub fn as_judge<'a>(rustc: &'a mut Command, judge: &Judge, edition: u16) -> &'a mut Command {
    forget_cargo(rustc);
    judge.set_environment(rustc);
    // A failure to build the user's copies of its crates is reported where all are asked for.
    let crates = crates::flags(|it| judge.version_of(&it.name).is_some()).unwrap_or_default();
    rustc.arg(format!("--edition={edition}")).args(judge.flags()).args(crates)
}

impl<'a> Draft<'a> {
    /// What is `added` follows it, and has no place in the user's files.
    pub fn new(lines: &'a [Line], added: &str) -> Result<Self, String> {
        let draft = Draft { lines, scratch: Scratch::new()? };
        draft.scratch.write(FILE, text(lines) + added).map(|_| draft)
    }

    /// Where [`Draft::compile`] puts it.
    pub fn program(&self) -> PathBuf {
        self.scratch.path().join(FILE).with_extension(env::consts::EXE_EXTENSION)
    }

    /// Gives the first error, if there is one. `prepare` adds the flags.
    pub fn compile(
        &self,
        prepare: impl FnOnce(&mut Command) -> &mut Command,
    ) -> Result<Option<Objection>, String> {
        let run = self.rustc(|rustc| prepare(rustc.arg("-Awarnings")))?;
        if run.status.success() {
            return Ok(None);
        }
        let failure = || {
            let all = diagnostics::of(&run);
            let stderr = String::from_utf8_lossy(&run.stderr);
            let cause =
                all.first().and_then(|first| first.text("message")).or(stderr.lines().next());
            format!("rustc failed: {}", cause.unwrap_or(&run.status.to_string()))
        };
        Ok(Some(self.placed(Objection::first(&run).ok_or_else(failure)?)))
    }

    /// Gives the judge's first error, and makes no program.
    pub fn check(&self, judge: &Judge) -> Result<Option<Objection>, String> {
        self.check_in(rustc::edition(judge), judge)
    }

    pub fn check_in(&self, edition: u16, judge: &Judge) -> Result<Option<Objection>, String> {
        self.compile(|rustc| as_judge(rustc, judge, edition).arg("--emit=metadata"))
    }

    /// Those of the judge's crates without which it does not compile.
    pub fn crates_used(&self, judge: &Judge) -> Result<Vec<&'static Crate>, String> {
        let may_be_used =
            |it: &&Crate| judge.version_of(&it.name).is_some() && self.place_of(&it.name).is_some();
        let mut used = Vec::new();
        for it in crates::added()?.iter().filter(may_be_used) {
            let others = crates::flags(|other| other.name != it.name)?;
            let edition = format!("--edition={}", rustc::edition(judge));
            let error =
                self.compile(|rustc| rustc.args([&edition, "--emit=metadata"]).args(others))?;
            used.extend(error.map(|_| it));
        }
        Ok(used)
    }

    pub fn rustc(
        &self,
        prepare: impl FnOnce(&mut Command) -> &mut Command,
    ) -> Result<Output, String> {
        let mut rustc = rustc();
        rustc.args([FILE, diagnostics::FORMAT]).current_dir(self.scratch.path());
        let run = prepare(&mut rustc).output();
        run.map_err(|error| format!("cannot run {:?}: {error}", rustc.get_program()))
    }

    /// It uses these of the judge's crates.
    pub fn age(&self, judge: &Judge, used: &[&Crate]) -> Result<Age, String> {
        let mut args = crates::flags(|it| used.iter().any(|other| other.name == it.name))?;
        args.push(FILE.into());
        Ok(match rustc::age(judge, rustc::own_version(), self.scratch.path(), &args) {
            Age::TooNew(objection) => Age::TooNew(self.placed(objection)),
            other => other,
        })
    }

    /// Puts it at the user's file and line, with the library's path as it is written there.
    pub fn placed(&self, Objection { place, message, more, code }: Objection) -> Objection {
        let place = self.in_users_terms(&place);
        let library = if is_in_program(&place) { "nonattacking::" } else { "crate::" };
        let mend =
            |text: &String| self.in_users_terms(text).replace("crate::nonattacking::", library);
        Objection { message: mend(&message), more: more.iter().map(mend).collect(), place, code }
    }

    /// Puts the user's file and line for each place in this file, such as `submission.rs:3:5`.
    pub fn in_users_terms(&self, text: &str) -> String {
        let path = self.scratch.path().join(FILE);
        let text = text.replace(&*path.to_string_lossy(), FILE).replace(&name(&path), FILE);
        let mut parts = text.split("submission.rs:");
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
            let place = part[..part.len() - rest.len()].parse().ok().and_then(|at| self.place(at));
            let column = rest.strip_prefix(':').filter(|rest| rest.starts_with(char::is_numeric));
            let rest = column.map_or(rest, |column| column.trim_start_matches(char::is_numeric));
            text += &place.map_or(format!("{FILE}:{part}"), |place| format!("{place}{rest}"));
        }
        text
    }

    /// That of the first line of code with this text.
    pub fn place_of(&self, text: &str) -> Option<&str> {
        let has_it = |line: &&Line| !line.place.is_empty() && line.text.contains(text);
        Some(&self.lines.iter().find(has_it)?.place)
    }

    fn place(&self, line: usize) -> Option<&str> {
        let Some(lines) = self.lines.get(..line) else { return Some(JUDGES_CODE) };
        Some(&lines.iter().rfind(|line| !line.place.is_empty())?.place)
    }
}

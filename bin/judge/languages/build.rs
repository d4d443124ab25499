//! A copy of the user's file in a scratch folder, with the user's own tools to build it.

use super::toolchain::{Toolchain, Words};
use super::Language;
use crate::explain::compiler::first_errors;
use crate::run::{Run, Runner};
use crate::shared::problem::Problem;
use crate::shared::scratch::Scratch;
use crate::source::{code, Source};
use std::env;
use std::ffi::OsString;
use std::path::{PathBuf, MAIN_SEPARATOR};

pub enum Compiled {
    /// With the command that runs it.
    Ready(Words),
    /// With the compiler's messages.
    Refused(String),
}

pub struct Build<'a> {
    pub language: &'a dyn Language,
    pub problem: Problem,
    pub source: Source,
    pub runner: &'a Runner,
    pub toolchain: Toolchain,
    scratch: Scratch,
}

impl<'a> Build<'a> {
    pub fn new(
        runner: &'a Runner,
        language: &'a dyn Language,
        problem: Problem,
        source: Source,
        flags: &[OsString],
    ) -> Result<Self, String> {
        let scratch = Scratch::new()?;
        let mut toolchain = language.tool().find(language.name(), runner, scratch.path())?;
        toolchain.flags.extend_from_slice(flags);
        Ok(Build { language, problem, source, runner, toolchain, scratch })
    }

    /// The file's text with its comments and strings blanked.
    pub fn code(&self) -> String {
        code::code(&self.source.text, self.language.line_comment())
    }

    /// The name of our copy of the file.
    pub fn copy(&self) -> String {
        format!("judged_solution.{}", self.language.extensions()[0])
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub fn executable(&self, name: &str) -> PathBuf {
        self.path(name).with_extension(env::consts::EXE_EXTENSION)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf, String> {
        self.scratch.write(name, contents)
    }

    /// The start of a command for the compiler or interpreter.
    pub fn tool(&self) -> Words {
        self.toolchain.command.clone()
    }

    pub fn execute(&self, command: &Words) -> Result<Run, String> {
        command.run(self.runner, self.scratch.path())
    }

    /// The first of `choices` with which the compiler takes an empty file, or else the
    /// last. With the flags `check_only` it builds nothing.
    pub fn first_known(
        &self,
        choices: &[&'static str],
        check_only: &str,
    ) -> Result<&'static str, String> {
        let empty = format!("empty.{}", self.language.extensions()[0]);
        self.write(&empty, "")?;
        let (last, newer) = choices.split_last().unwrap_or((&"", &[]));
        for flags in newer {
            if self.execute(&self.tool().split(flags).split(check_only).arg(&empty))?.succeeded() {
                return Ok(flags);
            }
        }
        Ok(last)
    }

    /// Runs `compile`, which makes `program`.
    pub fn make(&self, compile: &Words, program: Words) -> Result<Compiled, String> {
        let run = self.execute(compile)?;
        if run.succeeded() {
            return Ok(Compiled::Ready(program));
        }
        if run.status.is_none() {
            return Ok(Compiled::Refused("the compiler did not finish".into()));
        }
        let messages = self.in_users_terms(&[run.stderr, run.stdout].concat());
        Ok(Compiled::Refused(first_errors(&String::from_utf8_lossy(&messages))))
    }

    /// Puts the user's file in place of our copy, and takes out what we added to it.
    pub fn in_users_terms(&self, message: &[u8]) -> Vec<u8> {
        let dir = format!("{}{MAIN_SEPARATOR}", self.scratch.path().display());
        let copy = self.copy();
        let mut changed = Vec::new();
        for chunk in message.utf8_chunks() {
            let text = self.language.without_additions(chunk.valid()).replace(&dir, "");
            let text = text.replace(&format!("./{copy}"), &copy).replace(&copy, &self.source.name);
            changed.extend(text.bytes());
            changed.extend(chunk.invalid());
        }
        changed
    }
}

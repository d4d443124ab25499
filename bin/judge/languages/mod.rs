//! The languages. Each has a folder, with its facts, its way to build, and its driver for
//! LeetCode's form. A language builds, so its one verdict is CE.

pub mod build;
pub mod by_reflection;
pub mod by_trial;
pub mod c_family;
pub mod driver;
pub mod java;
pub mod javascript;
pub mod messages;
pub mod program;
pub mod python;
pub mod rust;
pub mod toolchain;
pub mod workshop;

use crate::shared::problems::Problem;
use crate::shared::text::lexer::Syntax;
use crate::solution::Executable;
use crate::task::Task;
use build::{Build, Compiled};
use driver::{Driver, Template};
use program::{Finding, Program};
use std::path::Path;
use toolchain::ToolSearch;

const ALL: [&Language; 6] = [
    &c_family::C,
    &c_family::CPP,
    &java::JAVA,
    &python::PYTHON,
    &rust::RUST,
    &javascript::JAVASCRIPT,
];

pub struct Language {
    pub name: &'static str,
    /// The usual one comes first.
    pub extensions: &'static [&'static str],
    pub syntax: Syntax,
    pub tool: ToolSearch,
    /// Each judge's flags, and then those for a compiler that does not know them.
    pub dialects: PerJudge<&'static [&'static str]>,
    /// With these flags the compiler checks a file, and links nothing.
    pub check_only: &'static str,
    /// What each judge has, as far as we know. `{rust}` stands for the version of its Rust.
    pub on_judges: PerJudge<&'static str>,
    /// A correct program, which shows if the tools work at all.
    pub smallest_program: &'static str,
    pub template: Template,
    pub builder: &'static dyn Builder,
}

pub struct PerJudge<T> {
    pub luogu: T,
    pub pta: T,
    pub leetcode: T,
}

impl<T: Copy> PerJudge<T> {
    pub const fn all(same: T) -> Self {
        PerJudge { luogu: same, pta: same, leetcode: same }
    }

    pub fn of(&self, problem: Problem) -> T {
        match problem {
            Problem::Vassals => self.luogu,
            Problem::EightQueens => self.pta,
            Problem::NQueens => self.leetcode,
        }
    }
}

/// What differs between languages, and is not plain data.
pub trait Builder: Sync {
    /// Builds a program that reads stdin.
    fn program(&self, build: &Build) -> Result<Compiled<Program>, String>;

    /// Builds a driver for those of the `wanted` functions that the file has.
    fn functions(&self, build: &Build, wanted: &[Task]) -> Result<Compiled<Driver>, String>;

    /// An older dialect to build in, if these messages are the fault of the compiler's own library.
    fn older_dialect(&self, _: &Build, _messages: &str) -> Result<Option<&'static str>, String> {
        Ok(None)
    }

    /// The file's code, with each line in its place and no comments or strings.
    fn code(&self, build: &Build) -> String {
        build.language.syntax.code(&build.source.text)
    }

    /// Says if this code can be started as a program.
    fn has_main(&self, _code: &str) -> bool {
        true
    }

    /// Each thing in this code that clashes with LeetCode's own driver, after its position.
    fn refused_by_leetcode(&self, _code: &str) -> Vec<(usize, &'static str)> {
        Vec::new()
    }

    /// What in the file works here, but would not on the judge.
    fn warnings(&self, _build: &Build) -> Vec<String> {
        Vec::new()
    }

    /// The lines of a compiler's messages that say what is wrong.
    fn errors(&self, _build: &Build, messages: &str) -> String {
        messages::first_errors(messages)
    }

    /// Advice for a message of its compiler or interpreter.
    fn hint(&self, _build: &Build, _messages: &str) -> Option<String> {
        None
    }

    /// Takes what we added to the file out of a message that quotes it.
    fn without_additions(&self, message: &str) -> String {
        message.into()
    }

    /// What a build with checks has reported in `stderr`.
    fn finding(&self, _: &Build, _: &Executable, _stderr: &str) -> Option<Finding> {
        None
    }
}

pub fn of(path: &Path) -> Result<&'static Language, String> {
    let known = ALL.map(|language| language.extensions[0]).join(", .");
    let extension = path.extension().unwrap_or_default();
    ALL.into_iter()
        .find(|language| language.extensions.iter().any(|e| extension.eq_ignore_ascii_case(e)))
        .ok_or(format!("{path:?} is not a .{known} file: build it yourself, and put -- before the COMMAND that runs it"))
}

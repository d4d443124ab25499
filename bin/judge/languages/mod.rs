//! The languages. Each has a folder, with its rules and its driver for LeetCode's form.

pub mod build;
pub mod by_reflection;
pub mod by_trial;
pub mod c_family;
pub mod driver;
pub mod java;
pub mod javascript;
pub mod messages;
pub mod python;
pub mod rust;
pub mod stack;
pub mod toolchain;

use crate::cases::Cases;
use crate::languages::driver::Driver;
use crate::languages::messages::first_errors;
use crate::shared::lexer::Syntax;
use crate::solution::outcome::Outcome;
use crate::solution::Solution;
use crate::task::Function;
use build::{Build, Compiled};
use c_family::CFamily;
use std::path::Path;
use toolchain::{CommandLine, ToolSearch};

pub trait Language: Sync {
    fn name(&self) -> &'static str;

    /// The usual one comes first.
    fn extensions(&self) -> &'static [&'static str];

    /// Its compiler or interpreter.
    fn tool(&self) -> ToolSearch;

    /// A right program, which shows if the tools work at all.
    fn smallest_program(&self) -> &'static str;

    fn syntax(&self) -> Syntax;

    /// The file's code, with each line in its place and no comments or strings.
    fn code(&self, build: &Build) -> String {
        self.syntax().code(&build.source.text)
    }

    /// Says if this code can be started as a program.
    fn has_main(&self, _code: &str) -> bool {
        true
    }

    /// Builds a program that reads stdin, and gives the command that runs it.
    fn compile_program(&self, build: &Build) -> Result<Compiled<CommandLine>, String>;

    /// The lines of a compiler's messages that say what is wrong.
    fn errors(&self, _build: &Build, messages: &str) -> String {
        first_errors(messages)
    }

    /// Advice for a message of its compiler or interpreter.
    fn hint(&self, _build: &Build, _messages: &str) -> Option<String> {
        None
    }

    /// Takes what we added to the file out of a message that quotes it.
    fn without_additions(&self, message: &str) -> String {
        message.into()
    }

    /// Adds what only this language can tell of a failure's cause, or of luck in a pass.
    fn examine(&self, _: &Build, _: &Solution, _: &Cases, _: &mut Outcome) -> Result<(), String> {
        Ok(())
    }

    // The rest is LeetCode's form.

    /// Builds a driver for those of the `wanted` functions that the file offers.
    fn compile_functions(
        &self,
        build: &Build,
        wanted: &[Function],
    ) -> Result<Compiled<Driver>, String>;

    /// As LeetCode's template has it.
    fn signature(&self, function: Function) -> &'static str;

    fn function_name(&self, function: Function) -> &'static str {
        function.name()
    }

    /// How many arguments LeetCode passes.
    fn parameters(&self, _function: Function) -> usize {
        1
    }

    /// What to say of a function with this many parameters, if LeetCode once took it so.
    fn outdated_form(&self, _function: Function, _parameters: usize) -> Option<&'static str> {
        None
    }

    /// The class that LeetCode's functions are in. It is empty if they are in none.
    fn solution_owner(&self) -> &'static str {
        "Solution"
    }

    /// The same in words, to follow "move it to".
    fn solution_place(&self) -> &'static str {
        if self.solution_owner().is_empty() {
            "the top level"
        } else {
            "a top-level class Solution"
        }
    }

    /// Each thing in this code that clashes with LeetCode's own driver, after its position.
    fn refused_by_leetcode(&self, _code: &str) -> Vec<(usize, &'static str)> {
        Vec::new()
    }
}

pub fn of(path: &Path) -> Result<Box<dyn Language>, String> {
    let all: [Box<dyn Language>; 6] = [
        Box::new(CFamily::c()),
        Box::new(CFamily::cpp()),
        Box::new(java::Java),
        Box::new(python::Python),
        Box::new(rust::Rust),
        Box::new(javascript::JavaScript),
    ];
    let known = Vec::from_iter(all.iter().map(|language| language.extensions()[0])).join(", .");
    let extension = path.extension().unwrap_or_default();
    all.into_iter()
        .find(|language| language.extensions().iter().any(|e| extension.eq_ignore_ascii_case(e)))
        .ok_or(format!("{path:?} is not a .{known} file: build it yourself, and put -- before the COMMAND that runs it"))
}

//! The languages. Each has a folder, with its rules and its driver for LeetCode's form.

pub mod build;
pub mod c_family;
pub mod java;
pub mod javascript;
pub mod python;
pub mod rust;
pub mod toolchain;

use crate::cases::Cases;
use crate::judging::one_case::Solution;
use crate::judging::Outcome;
use crate::leetcode::Function;
use build::{Build, Compiled};
use c_family::CFamily;
use std::path::Path;
use toolchain::Wanted;

pub trait Language: Sync {
    fn name(&self) -> &'static str;

    /// The usual one comes first.
    fn extensions(&self) -> &'static [&'static str];

    fn line_comment(&self) -> &'static str {
        "//"
    }

    /// Its compiler or interpreter.
    fn tool(&self) -> Wanted;

    /// Builds a program that reads stdin, or with any `calls`, a driver that can make them.
    fn compile(&self, build: &Build, calls: &[Function]) -> Result<Compiled, String>;

    /// Takes what `compile` added to the file out of a message that quotes it.
    fn without_additions(&self, message: &str) -> String {
        message.into()
    }

    /// Adds what only this language can tell of a failure's cause, or of luck in a pass.
    fn examine(
        &self,
        _: &Build,
        _: &[Function],
        _: &Solution,
        _: &Cases,
        _: &mut Outcome,
    ) -> Result<(), String> {
        Ok(())
    }

    fn function_name(&self, function: Function) -> &'static str {
        function.name()
    }

    fn parameters(&self, _function: Function) -> usize {
        1
    }

    /// Says if LeetCode's functions are methods of a class `Solution`.
    fn has_solution_class(&self) -> bool {
        true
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

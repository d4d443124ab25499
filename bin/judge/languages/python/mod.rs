//! Python.

use super::build::{Build, Compiled};
use super::toolchain::{Wanted, Words};
use super::Language;
use crate::leetcode::{by_reflection, Driver, Function};
use crate::source::code::Syntax;

pub struct Python;

impl Language for Python {
    fn name(&self) -> &'static str {
        "Python"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["py"]
    }

    fn tool(&self) -> Wanted {
        let probe = &["-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())"];
        Wanted { variable: None, names: &["python3", "py", "python"], probe }
    }

    fn syntax(&self) -> Syntax {
        let spans = &[("\"\"\"", "\"\"\""), ("'''", "'''")];
        Syntax { line_comment: "#", spans, single_quoted_strings: true }
    }

    fn compile_program(&self, build: &Build) -> Result<Compiled<Words>, String> {
        check(build, &build.copy())
    }

    fn compile_functions(
        &self,
        build: &Build,
        wanted: &[Function],
    ) -> Result<Compiled<Driver>, String> {
        build.write(&build.driver(), include_str!("driver.py"))?;
        by_reflection::find(build, wanted, check(build, &build.driver())?)
    }

    fn signature(&self, function: Function) -> &'static str {
        match function {
            Function::Boards => "class Solution: def solveNQueens(self, n: int) -> List[List[str]]",
            Function::Count => "class Solution: def totalNQueens(self, n: int) -> int",
        }
    }
}

/// Checks the file's syntax, and gives the command that runs `script`.
fn check(build: &Build, script: &str) -> Result<Compiled<Words>, String> {
    build.write(&build.copy(), &build.source.text)?;
    let check = build.tool().split("-m py_compile").arg(build.copy());
    build.make(&check, build.tool().args(&build.toolchain.flags).arg(build.path(script)))
}

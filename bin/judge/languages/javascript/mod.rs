//! JavaScript, on Node.js.

use super::build::{Build, Compiled};
use super::by_reflection;
use super::driver::Driver;
use super::toolchain::{CommandLine, ToolSearch};
use super::Language;
use crate::shared::lexer::Syntax;
use crate::task::Function;

pub struct JavaScript;

impl Language for JavaScript {
    fn name(&self) -> &'static str {
        "JavaScript"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["js", "cjs"]
    }

    fn tool(&self) -> ToolSearch {
        ToolSearch { variable: None, names: &["node", "nodejs"], probe: &["--version"] }
    }

    fn smallest_program(&self) -> &'static str {
        "console.log(1);"
    }

    fn syntax(&self) -> Syntax {
        Syntax::JavaScript
    }

    fn compile_program(&self, build: &Build) -> Result<Compiled<CommandLine>, String> {
        check(build, &build.copy())
    }

    fn compile_functions(
        &self,
        build: &Build,
        wanted: &[Function],
    ) -> Result<Compiled<Driver>, String> {
        build.write(&build.driver(), include_str!("driver.js"))?;
        by_reflection::find(build, wanted, check(build, &build.driver())?)
    }

    fn signature(&self, function: Function) -> &'static str {
        match function {
            Function::Boards => "var solveNQueens = function(n)",
            Function::Count => "var totalNQueens = function(n)",
        }
    }

    fn solution_owner(&self) -> &'static str {
        ""
    }

    /// Node.js lists its own functions in every stack trace.
    fn without_additions(&self, message: &str) -> String {
        let is_nodes = |line: &str| line.trim_start().starts_with("at ") && line.contains("node:");
        message.split_inclusive('\n').filter(|line| !is_nodes(line)).collect()
    }
}

/// Checks the file's syntax, and gives the command that runs `script`.
fn check(build: &Build, script: &str) -> Result<Compiled<CommandLine>, String> {
    build.write(&build.copy(), &build.source.text)?;
    // Otherwise a package.json in any folder above would decide what kind of file it is.
    build.write("package.json", "{}")?;
    let check = build.tool().arg("--check").arg(build.copy());
    build.make(&check, build.tool().args(&build.toolchain.flags).arg(build.path(script)))
}

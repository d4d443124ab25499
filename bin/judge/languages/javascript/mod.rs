//! JavaScript, on Node.js.

use super::build::{Build, Compiled, COPY};
use super::by_reflection;
use super::driver::{Driver, Signature, Template};
use super::messages::missing_library;
use super::program::Program;
use super::toolchain::ToolSearch;
use super::{Builder, Language, PerJudge};
use crate::shared::problems::Problem;
use crate::shared::text::lexer::Syntax;
use crate::task::Task;

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs"],
    syntax: Syntax::JavaScript,
    tool: ToolSearch {
        variable: None,
        names: &["node", "nodejs"],
        probe: &["-p", "'Node.js ' + process.version"],
    },
    dialects: PerJudge::all(&[]),
    check_only: "",
    on_judges: PerJudge {
        luogu: "Luogu has Node.js 22.17",
        pta: "PTA has Node.js 12.22",
        leetcode: "LeetCode has Node.js 22.14, and lodash",
    },
    smallest_program: "console.log(1);",
    template: Template {
        boards: Signature::boards("var solveNQueens = function(n)"),
        count: Signature::count("var totalNQueens = function(n)"),
        owner: "",
    },
    builder: &JavaScript,
};

struct JavaScript;

impl Builder for JavaScript {
    fn program(&self, build: &Build) -> Result<Compiled<Program>, String> {
        check(build, &build.copy())
    }

    fn functions(&self, build: &Build, wanted: &[Task]) -> Result<Compiled<Driver>, String> {
        build.write(&build.driver(), include_str!("driver.js"))?;
        by_reflection::find(build, wanted, check(build, &build.driver())?)
    }

    fn hint(&self, build: &Build, messages: &str) -> Option<String> {
        let signs = ["ReferenceError: _ is not defined", "Cannot find module 'lodash"];
        missing_library(messages, "lodash", &signs).filter(|_| build.problem == Problem::NQueens)
    }

    /// Node.js lists its own functions in every stack trace.
    fn without_additions(&self, message: &str) -> String {
        let is_nodes = |line: &str| line.starts_with("    at ") && !line.contains(COPY);
        message.split_inclusive('\n').filter(|line| !is_nodes(line)).collect()
    }
}

/// Checks the file's syntax, and gives the command that runs `script`.
fn check(build: &Build, script: &str) -> Result<Compiled<Program>, String> {
    build.write(&build.copy(), &build.source.text)?;
    // Otherwise a package.json in any folder above would decide what kind of file it is.
    build.write("package.json", "{}")?;
    let check = build.tool().arg("--check").arg(build.copy());
    build.make(&check, build.tool().args(&build.toolchain.flags).arg(build.path(script)))
}

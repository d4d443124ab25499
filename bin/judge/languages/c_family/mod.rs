//! C and C++.

mod calls;
mod checks;
mod compiler;
mod dialects;
pub mod messages;
mod portability;
pub mod preprocessed;
pub mod sanitizers;

use super::build::{Build, Compiled};
use super::driver::{Driver, Signature, Template};
use super::program::{Finding, Program};
use super::toolchain::{CommandLine, ToolSearch};
use super::{by_trial, Builder, Language, PerJudge};
use crate::shared::text::lexer::Syntax;
use crate::solution::Executable;
use crate::source::outline::Outline;
use crate::task::Task;
use std::fs;

pub const C: Language = Language {
    name: "C",
    extensions: &["c"],
    syntax: Syntax::C,
    tool: ToolSearch {
        variable: Some("CC"),
        names: &["gcc", "clang", "cc"],
        probe: &["--version"],
    },
    dialects: dialects::C,
    check_only: "-c",
    on_judges: PerJudge {
        luogu: "Luogu has gcc 15, with C99",
        pta: "PTA has gcc 11, with C99",
        leetcode: "LeetCode has gcc 14, with gnu11 and uthash.h",
    },
    smallest_program: "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }\n",
    template: Template {
        boards: Signature {
            name: "solveNQueens",
            parameters: 3,
            text: "char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes)",
        },
        count: Signature::count("int totalNQueens(int n)"),
        owner: "",
    },
    builder: &CFamily,
};

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tool: ToolSearch {
        variable: Some("CXX"),
        names: &["g++", "clang++", "c++"],
        probe: &["--version"],
    },
    dialects: dialects::CPP,
    on_judges: PerJudge {
        luogu: "Luogu has g++, with your choice of C++98 to C++23",
        pta: "PTA has g++ 11, with C++17",
        leetcode: "LeetCode has clang 19, with C++23",
    },
    smallest_program: "#include <iostream>\nint main() { std::cout << 1; }\n",
    template: Template {
        boards: Signature::boards(
            "class Solution { public: vector<vector<string>> solveNQueens(int n) }",
        ),
        count: Signature::count("class Solution { public: int totalNQueens(int n) }"),
        owner: "Solution",
    },
    ..C
};

fn is_cpp(build: &Build) -> bool {
    build.language.name == CPP.name
}

/// None of these can stand in C that compiles.
fn has_signs_of_cpp(code: &str) -> bool {
    let signs =
        ["using namespace", "std::", "class Solution", "<iostream>", "<cstdio>", "stdc++.h>"];
    signs.iter().any(|sign| code.contains(sign))
}

/// For a C++ compiler that has no `<bits/stdc++.h>`.
fn supply_all_headers(build: &Build) -> Result<(), String> {
    if is_cpp(build) {
        let _ = fs::create_dir_all(build.path("supplied/bits"));
        build.write("supplied/bits/stdc++.h", include_str!("stdc++.h"))?;
    }
    Ok(())
}

struct CFamily;

impl Builder for CFamily {
    fn program(&self, build: &Build) -> Result<Compiled<Program>, String> {
        build.write(&build.copy(), &build.source.text)?;
        supply_all_headers(build)?;
        compiler::compile(build, &build.copy())
    }

    fn functions(&self, build: &Build, wanted: &[Task]) -> Result<Compiled<Driver>, String> {
        supply_all_headers(build)?;
        calls::write_driver(build)?;
        by_trial::find(build, wanted, |calls| {
            calls::write_calls(build, calls)?;
            if calls.is_empty() {
                let check = dialects::command(build, &build.driver()).arg("-fsyntax-only");
                return build.make(&check, CommandLine::default());
            }
            if let Some(messages) = dialects::missing_return(build)? {
                return Ok(Compiled::Refused(messages));
            }
            compiler::compile(build, &build.driver())
        })
    }

    fn older_dialect(&self, build: &Build, messages: &str) -> Result<Option<&'static str>, String> {
        dialects::for_all_headers(build, messages)
    }

    /// Only what `#if` keeps, if the preprocessor can tell.
    fn code(&self, build: &Build) -> String {
        Syntax::C.code(preprocessed::text(build).as_ref().unwrap_or(&build.source.text))
    }

    fn has_main(&self, code: &str) -> bool {
        Outline::new(code).main().is_some()
    }

    fn refused_by_leetcode(&self, code: &str) -> Vec<(usize, &'static str)> {
        Vec::from_iter(Outline::new(code).main().map(|at| (at, "main")))
    }

    fn warnings(&self, build: &Build) -> Vec<String> {
        portability::warnings(build)
    }

    fn errors(&self, build: &Build, messages: &str) -> String {
        messages::errors(messages, &build.copy(), &build.source.text)
    }

    fn hint(&self, build: &Build, _: &str) -> Option<String> {
        let hint = "this is likely C++, but a .c file is built as C: rename it to .cpp";
        (!is_cpp(build) && has_signs_of_cpp(build.code())).then(|| hint.into())
    }

    fn without_additions(&self, message: &str) -> String {
        message.replace(calls::NEVER_RETURNS, "").replace("their_main", "main")
    }

    fn finding(&self, build: &Build, program: &Executable, stderr: &str) -> Option<Finding> {
        let report = checks::with_lines(build, program, stderr);
        sanitizers::finding(report.as_deref().unwrap_or(stderr), &build.copy())
    }
}

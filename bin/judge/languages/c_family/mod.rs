//! C and C++.

mod calls;
pub mod checks;
pub mod compiler;
pub mod messages;
pub mod preprocessed;
pub mod sanitizers;

use super::build::{Build, Compiled};
use super::by_trial;
use super::driver::Driver;
use super::toolchain::{CommandLine, ToolSearch};
use super::Language;
use crate::cases::Cases;
use crate::explain::examine;
use crate::shared::lexer::Syntax;
use crate::solution::outcome::Outcome;
use crate::solution::Solution;
use crate::source::outline::Outline;
use crate::task::Function;
use compiler::Compiler;

#[derive(Clone, Copy, PartialEq)]
pub enum COrCpp {
    C,
    Cpp,
}

pub struct CFamily {
    kind: COrCpp,
    compiler: Compiler,
}

impl CFamily {
    pub fn c() -> CFamily {
        CFamily { kind: COrCpp::C, compiler: Compiler::new(COrCpp::C) }
    }

    pub fn cpp() -> CFamily {
        CFamily { kind: COrCpp::Cpp, compiler: Compiler::new(COrCpp::Cpp) }
    }
}

impl Language for CFamily {
    fn name(&self) -> &'static str {
        match self.kind {
            COrCpp::C => "C",
            COrCpp::Cpp => "C++",
        }
    }

    fn extensions(&self) -> &'static [&'static str] {
        match self.kind {
            COrCpp::C => &["c"],
            COrCpp::Cpp => &["cpp", "cc", "cxx", "c++"],
        }
    }

    fn tool(&self) -> ToolSearch {
        let probe = &["--version"];
        match self.kind {
            COrCpp::C => ToolSearch { variable: Some("CC"), names: &["gcc", "clang", "cc"], probe },
            COrCpp::Cpp => {
                ToolSearch { variable: Some("CXX"), names: &["g++", "clang++", "c++"], probe }
            }
        }
    }

    fn smallest_program(&self) -> &'static str {
        match self.kind {
            COrCpp::C => "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }\n",
            COrCpp::Cpp => "#include <iostream>\nint main() { std::cout << 1; }\n",
        }
    }

    fn syntax(&self) -> Syntax {
        Syntax::C
    }

    /// Only what `#if` keeps, if the preprocessor can tell.
    fn code(&self, build: &Build) -> String {
        Syntax::C.code(self.compiler.preprocessed(build).as_ref().unwrap_or(&build.source.text))
    }

    fn has_main(&self, code: &str) -> bool {
        Outline::new(code).main().is_some()
    }

    fn compile_program(&self, build: &Build) -> Result<Compiled<CommandLine>, String> {
        build.write(&build.copy(), &build.source.text)?;
        self.compiler.compile(build, &build.copy())
    }

    fn errors(&self, build: &Build, messages: &str) -> String {
        messages::errors(messages, &build.copy(), &build.source.text)
    }

    fn hint(&self, build: &Build, messages: &str) -> Option<String> {
        let name = messages::missing_own_header(messages, &build.source.text)?;
        Some(format!(
            "a judge takes one file: take out the #include of {name}, and paste in what you use of it"
        ))
    }

    fn without_additions(&self, message: &str) -> String {
        message.replace(calls::NEVER_RETURNS, "").replace("their_main", "main")
    }

    fn examine(
        &self,
        build: &Build,
        solution: &Solution,
        cases: &Cases,
        outcome: &mut Outcome,
    ) -> Result<(), String> {
        examine::examine(&self.compiler, build, solution, cases, outcome)
    }

    fn compile_functions(
        &self,
        build: &Build,
        wanted: &[Function],
    ) -> Result<Compiled<Driver>, String> {
        calls::write_driver(build, self.kind)?;
        by_trial::find(build, wanted, |calls| {
            calls::write_calls(build, calls)?;
            if calls.is_empty() {
                let check = self.compiler.command(build).arg(build.driver()).arg("-fsyntax-only");
                return build.make(&check, CommandLine::default());
            }
            if let Some(messages) = self.compiler.missing_return(build)? {
                return Ok(Compiled::Refused(messages));
            }
            self.compiler.compile(build, &build.driver())
        })
    }

    fn signature(&self, function: Function) -> &'static str {
        match (self.kind, function) {
            (COrCpp::C, Function::Boards) => {
                "char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes)"
            }
            (COrCpp::C, Function::Count) => "int totalNQueens(int n)",
            (COrCpp::Cpp, Function::Boards) => {
                "class Solution { public: vector<vector<string>> solveNQueens(int n) }"
            }
            (COrCpp::Cpp, Function::Count) => "class Solution { public: int totalNQueens(int n) }",
        }
    }

    fn parameters(&self, function: Function) -> usize {
        match (self.kind, function) {
            (COrCpp::C, Function::Boards) => 3,
            _ => 1,
        }
    }

    fn outdated_form(&self, function: Function, parameters: usize) -> Option<&'static str> {
        ((self.kind, function, parameters) == (COrCpp::C, Function::Boards, 2))
            .then_some("has LeetCode's old two-parameter form: add int** returnColumnSizes")
    }

    fn solution_owner(&self) -> &'static str {
        match self.kind {
            COrCpp::C => "",
            COrCpp::Cpp => "Solution",
        }
    }

    fn refused_by_leetcode(&self, code: &str) -> Vec<(usize, &'static str)> {
        Vec::from_iter(Outline::new(code).main().map(|at| (at, "main")))
    }
}

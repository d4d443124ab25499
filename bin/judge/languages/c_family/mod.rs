//! C and C++.

mod calls;
mod freopen;
pub mod messages;
pub mod preprocessed;

use super::build::{self, Build, Compiled};
use super::toolchain::{Wanted, Words};
use super::Language;
use crate::cases::Cases;
use crate::explain::sanitizers;
use crate::judging::one_case::{Form, Solution};
use crate::judging::{Ending, Outcome};
use crate::leetcode::{by_trial, Driver, Function};
use crate::shared::problem::Problem;
use crate::source::code::Syntax;
use crate::source::outline::Outline;
use std::fs;
use std::sync::OnceLock;

const SYNTAX: Syntax = Syntax {
    line_comment: "//",
    spans: &[("/*", "*/"), ("R\"(", ")\"")],
    single_quoted_strings: false,
};

/// Optimising could remove the faulty line.
const THOROUGH: &str = "-g -O0 -fsanitize=address,undefined -fno-sanitize-recover=all";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    C,
    Cpp,
}

pub struct CFamily {
    kind: Kind,
    /// Built on first use. `None` if the compiler cannot.
    sanitized: OnceLock<Option<Words>>,
}

impl Language for CFamily {
    fn name(&self) -> &'static str {
        match self.kind {
            Kind::C => "C",
            Kind::Cpp => "C++",
        }
    }

    fn extensions(&self) -> &'static [&'static str] {
        match self.kind {
            Kind::C => &["c"],
            Kind::Cpp => &["cpp", "cc", "cxx", "c++"],
        }
    }

    fn tool(&self) -> Wanted {
        let probe = &["--version"];
        match self.kind {
            Kind::C => Wanted { variable: Some("CC"), names: &["gcc", "clang", "cc"], probe },
            Kind::Cpp => Wanted { variable: Some("CXX"), names: &["g++", "clang++", "c++"], probe },
        }
    }

    fn syntax(&self) -> Syntax {
        SYNTAX
    }

    /// Only what `#if` keeps, if the preprocessor can tell.
    fn code(&self, build: &Build) -> String {
        SYNTAX.code(self.preprocessed(build).as_ref().unwrap_or(&build.source.text))
    }

    fn has_main(&self, code: &str) -> bool {
        Outline::new(code).main().is_some()
    }

    fn compile_program(&self, build: &Build) -> Result<Compiled<Words>, String> {
        build.write(&build.copy(), &build.source.text)?;
        self.compile(build, &build.copy())
    }

    fn errors(&self, build: &Build, messages: &str) -> String {
        messages::errors(messages, &build.copy(), &build.source.text)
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
        let is_program = solution.form == Form::Program;
        if let Ending::Failed { failure, .. } = &mut outcome.ending {
            if let Some(note) = freopen::note(build, failure).filter(|_| is_program) {
                failure.notes.insert(0, note);
                sanitizers::remove_report(&mut failure.output.stderr);
                return Ok(());
            }
        }
        let root = if is_program { build.copy() } else { build.driver() };
        sanitizers::examine(build, solution, cases, outcome, || self.sanitized(build, &root))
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
                let check = self.compiler(build, &build.driver())?.arg("-fsyntax-only");
                return build.make(&check, Words::default());
            }
            if let Some(messages) = self.missing_return(build)? {
                return Ok(Compiled::Refused(messages));
            }
            self.compile(build, &build.driver())
        })
    }

    fn signature(&self, function: Function) -> &'static str {
        match (self.kind, function) {
            (Kind::C, Function::Boards) => {
                "char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes)"
            }
            (Kind::C, Function::Count) => "int totalNQueens(int n)",
            (Kind::Cpp, Function::Boards) => {
                "class Solution { public: vector<vector<string>> solveNQueens(int n) }"
            }
            (Kind::Cpp, Function::Count) => "class Solution { public: int totalNQueens(int n) }",
        }
    }

    fn parameters(&self, function: Function) -> usize {
        match (self.kind, function) {
            (Kind::C, Function::Boards) => 3,
            _ => 1,
        }
    }

    fn outdated_form(&self, function: Function, parameters: usize) -> Option<&'static str> {
        ((self.kind, function, parameters) == (Kind::C, Function::Boards, 2))
            .then_some("has LeetCode's old two-parameter form: add int** returnColumnSizes")
    }

    fn solution_owner(&self) -> &'static str {
        match self.kind {
            Kind::C => "",
            Kind::Cpp => "Solution",
        }
    }

    fn refused_by_leetcode(&self, code: &str) -> Vec<(usize, &'static str)> {
        Vec::from_iter(Outline::new(code).main().map(|at| (at, "main")))
    }
}

impl CFamily {
    pub fn c() -> CFamily {
        CFamily { kind: Kind::C, sanitized: OnceLock::new() }
    }

    pub fn cpp() -> CFamily {
        CFamily { kind: Kind::Cpp, sanitized: OnceLock::new() }
    }

    /// The judge's, and then those for an older compiler.
    fn dialects(&self, problem: Problem) -> &'static [&'static str] {
        match (self.kind, problem) {
            (Kind::C, Problem::NQueens) => &["-std=gnu11"],
            (Kind::C, _) => &["-std=c99"],
            (Kind::Cpp, Problem::Vassals) => &["-std=c++14"],
            (Kind::Cpp, Problem::EightQueens) => &["-std=c++17", "-std=c++14"],
            (Kind::Cpp, Problem::NQueens) => {
                &["-std=c++2b", "-std=c++2a", "-std=c++17", "-std=c++14"]
            }
        }
    }

    /// The command that compiles `root` as the judge would, less its output.
    fn compiler(&self, build: &Build, root: &str) -> Result<Words, String> {
        let dialect = build.first_known(self.dialects(build.problem), "-fsyntax-only")?;
        let judges = match (self.kind, build.problem) {
            (Kind::Cpp, Problem::NQueens) => "-O2 -Werror=return-type",
            (Kind::C, Problem::NQueens) => "-O2",
            _ => "-O2 -DONLINE_JUDGE",
        };
        // This folder is searched last, so the compiler's own header wins.
        let _ = fs::create_dir_all(build.path("supplied/bits"));
        build.write("supplied/bits/stdc++.h", include_str!("stdc++.h"))?;
        Ok(build
            .tool()
            .arg(root)
            .split(dialect)
            .split(judges)
            .split("-idirafter supplied")
            .args(&build.toolchain.flags))
    }

    /// gcc looks for a missing `return` only in the functions that it keeps. Keeping
    /// all takes seconds, so it is done only if one seems to be unused.
    fn missing_return(&self, build: &Build) -> Result<Option<String>, String> {
        let is_ours = |name: &str| {
            ["main", "Solution"].contains(&name)
                || Function::ALL.map(Function::name).contains(&name)
        };
        if self.kind == Kind::C || Outline::new(build.code()).unused_functions().all(is_ours) {
            return Ok(None);
        }
        let check = self
            .compiler(build, &build.driver())?
            .split("-O0 -fkeep-inline-functions -S -o kept.s");
        Ok(Some(build::messages(build.execute(&check)?))
            .filter(|text| text.contains("-Werror=return-type]")))
    }

    fn preprocessed(&self, build: &Build) -> Option<String> {
        let file = format!("to_preprocess.{}", self.extensions()[0]);
        build.write(&file, &build.source.text).ok()?;
        let run =
            build.execute(&self.compiler(build, &file).ok()?.split("-E -o preprocessed")).ok()?;
        let output = fs::read(build.path("preprocessed")).ok().filter(|_| run.succeeded())?;
        Some(preprocessed::own_lines(
            &String::from_utf8_lossy(&output),
            &file,
            build.source.text.lines().count(),
        ))
    }

    fn compile(&self, build: &Build, root: &str) -> Result<Compiled<Words>, String> {
        // Under a memory limit, the sanitizers' own memory must not count.
        if build.problem == Problem::NQueens && build.limits.memory.is_none() {
            let checks = if self.kind == Kind::C { "address,bounds" } else { "address,undefined" };
            let flags = format!("-g1 -fsanitize={checks} -fno-sanitize-recover=all");
            // This compiler may have no sanitizers.
            if let ready @ Compiled::Ready(_) = self.make(build, root, "solution", &flags)? {
                return Ok(ready);
            }
        }
        self.make(build, root, "solution", "")
    }

    fn make(
        &self,
        build: &Build,
        root: &str,
        exe: &str,
        extra: &str,
    ) -> Result<Compiled<Words>, String> {
        let exe = build.executable(exe);
        let compile = self.compiler(build, root)?.split(extra).arg("-o").arg(&exe).arg("-lm");
        build.make(&compile, Words::default().arg(&exe))
    }

    fn sanitized(&self, build: &Build, root: &str) -> Result<Option<Words>, String> {
        if let Some(command) = self.sanitized.get() {
            return Ok(command.clone());
        }
        let command = match self.make(build, root, "sanitized", THOROUGH)? {
            Compiled::Ready(command) => Some(command),
            Compiled::Refused(_) => {
                eprintln!("judge: warning: this compiler has no sanitizers, so undefined behaviour goes unnamed");
                None
            }
        };
        Ok(self.sanitized.get_or_init(|| command).clone())
    }
}

//! C and C++.

use super::build::{Build, Compiled};
use super::toolchain::{Wanted, Words};
use super::Language;
use crate::cases::Cases;
use crate::explain::{freopen, sanitizers};
use crate::judging::one_case::Solution;
use crate::judging::{Ending, Outcome};
use crate::leetcode::Function;
use crate::shared::problem::Problem;
use std::sync::OnceLock;

/// LeetCode's own build stops at a memory error.
const AS_ON_LEETCODE: &str = "-g -fsanitize=address,bounds -fno-sanitize-recover=all";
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

    fn compile(&self, build: &Build, calls: &[Function]) -> Result<Compiled, String> {
        build.write(&build.copy(), &build.source.text)?;
        if build.problem == Problem::NQueens {
            // This compiler may have no sanitizers.
            if let ready @ Compiled::Ready(_) =
                self.make(build, calls, "solution", AS_ON_LEETCODE)?
            {
                return Ok(ready);
            }
        }
        self.make(build, calls, "solution", "")
    }

    fn examine(
        &self,
        build: &Build,
        calls: &[Function],
        solution: &Solution,
        cases: &Cases,
        outcome: &mut Outcome,
    ) -> Result<(), String> {
        if let Ending::Failed { failure, .. } = &mut outcome.ending {
            if let Some(note) = freopen::note(build, failure).filter(|_| calls.is_empty()) {
                failure.notes.insert(0, note);
                sanitizers::remove_report(&mut failure.output.stderr);
                return Ok(());
            }
        }
        sanitizers::examine(build, solution, cases, outcome, || self.sanitized(build, calls))
    }

    fn parameters(&self, function: Function) -> usize {
        if self.kind == Kind::C && function == Function::Boards {
            3
        } else {
            1
        }
    }

    fn has_solution_class(&self) -> bool {
        self.kind == Kind::Cpp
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

    fn make(
        &self,
        build: &Build,
        calls: &[Function],
        exe: &str,
        extra: &str,
    ) -> Result<Compiled, String> {
        let mut root = build.copy();
        if !calls.is_empty() {
            root = format!("driver.{}", self.extensions()[0]);
            let driver = if self.kind == Kind::C {
                include_str!("driver.c")
            } else {
                include_str!("driver.cpp")
            };
            build.write(&root, driver)?;
        }
        let wanted = Vec::from_iter(calls.iter().map(|call| format!("-DCALL_{}", call.number())));
        let judges = if build.problem == Problem::NQueens { "-O2" } else { "-O2 -DONLINE_JUDGE" };
        let exe = build.executable(exe);
        let dialect = build.first_known(self.dialects(build.problem), "-fsyntax-only")?;
        let compiler = build.tool().arg(&root).split(dialect).split(judges).args(&wanted);
        let compile =
            compiler.args(&build.toolchain.flags).split(extra).arg("-o").arg(&exe).arg("-lm");
        build.make(&compile, Words::default().arg(&exe))
    }

    fn sanitized(&self, build: &Build, calls: &[Function]) -> Result<Option<Words>, String> {
        if let Some(command) = self.sanitized.get() {
            return Ok(command.clone());
        }
        let command = match self.make(build, calls, "sanitized", THOROUGH)? {
            Compiled::Ready(command) => Some(command),
            Compiled::Refused(_) => {
                eprintln!("judge: warning: this compiler has no sanitizers, so undefined behaviour goes unnamed");
                None
            }
        };
        Ok(self.sanitized.get_or_init(|| command).clone())
    }
}

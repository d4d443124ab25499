//! Rust.

use super::build::{Build, Compiled, DRIVER};
use super::toolchain::{CommandLine, ToolSearch};
use super::{stack, Language};
use crate::languages::by_trial::{self, Candidate};
use crate::languages::driver::Driver;
use crate::languages::messages::first_errors;
use crate::shared::lexer::Syntax;
use crate::shared::problem::Problem;
use crate::source::code::find;
use crate::source::outline::{BlockKind, Outline};
use crate::task::Function;

pub struct Rust;

impl Language for Rust {
    fn name(&self) -> &'static str {
        "Rust"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["rs"]
    }

    fn tool(&self) -> ToolSearch {
        ToolSearch { variable: Some("RUSTC"), names: &["rustc"], probe: &["--version"] }
    }

    fn smallest_program(&self) -> &'static str {
        "fn main() {}"
    }

    fn syntax(&self) -> Syntax {
        Syntax::Rust
    }

    fn has_main(&self, code: &str) -> bool {
        Outline::new(code).main().is_some()
    }

    fn compile_program(&self, build: &Build) -> Result<Compiled<CommandLine>, String> {
        build.write(&build.copy(), &build.source.text)?;
        compile(build, &[build.copy()])
    }

    fn errors(&self, _: &Build, messages: &str) -> String {
        first_errors(&without_driver(messages))
    }

    fn without_additions(&self, message: &str) -> String {
        Function::ALL
            .iter()
            .fold(message.into(), |text, &function| text.replace(&include(function), ""))
    }

    fn compile_functions(
        &self,
        build: &Build,
        wanted: &[Function],
    ) -> Result<Compiled<Driver>, String> {
        build.write(&build.driver(), include_str!("driver.rs"))?;
        by_trial::find(build, wanted, |calls| {
            write_with_calls(build, calls)?;
            let mut args = vec![build.driver()];
            args.extend(
                calls.iter().map(|call| format!("--cfg=call_{}", call.callable.function.number())),
            );
            compile(build, &args)
        })
    }

    fn signature(&self, function: Function) -> &'static str {
        match function {
            Function::Boards => {
                "impl Solution { pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> }"
            }
            Function::Count => "impl Solution { pub fn total_n_queens(n: i32) -> i32 }",
        }
    }

    fn solution_place(&self) -> &'static str {
        "a top-level impl Solution"
    }

    fn refused_by_leetcode(&self, code: &str) -> Vec<(usize, &'static str)> {
        let outline = Outline::new(code);
        let is_declared = |&at: &usize| code[..at].trim_end().ends_with("struct");
        let own_struct = find(code, "Solution").find(is_declared);
        let own_struct = own_struct.map(|at| (at, "struct Solution"));
        own_struct.into_iter().chain(outline.main().map(|at| (at, "main"))).collect()
    }

    fn function_name(&self, function: Function) -> &'static str {
        match function {
            Function::Boards => "solve_n_queens",
            Function::Count => "total_n_queens",
        }
    }
}

/// The judge's flags, and then those for an older compiler.
fn dialects(problem: Problem) -> &'static [&'static str] {
    match problem {
        Problem::Vassals | Problem::NQueens => {
            &["--edition=2024 -Copt-level=2", "--edition=2021 -Copt-level=2"]
        }
        Problem::EightQueens => &["--edition=2018 -Copt-level=3 --cfg=ONLINE_JUDGE"],
    }
}

fn compile(build: &Build, args: &[String]) -> Result<Compiled<CommandLine>, String> {
    let exe = build.executable("solution");
    let dialect = build.first_known(dialects(build.problem), "--crate-type=lib --emit=metadata")?;
    let rustc = build.tool().arg("-Awarnings").split(dialect).args(&build.toolchain.flags);
    let compiled =
        build.make(&rustc.args(args).arg("-o").arg(&exe), CommandLine::default().arg(&exe))?;
    stack::enlarge(&exe, stack::AS_ON_LINUX)?;
    Ok(compiled)
}

fn call_file(function: Function) -> String {
    format!("{DRIVER}_{}.rs", function.number())
}

fn include(function: Function) -> String {
    format!("include!(\"{}\");", call_file(function))
}

/// Each call goes at the end of its function's own module, where nothing is private to it.
fn write_with_calls(build: &Build, calls: &[&Candidate]) -> Result<(), String> {
    // `include!` takes nothing that speaks of the whole file.
    let mut text =
        build.source.text.replace("//!", "// ").replace("/*!", "/* ").replace("#![", "# [") + "\n";
    let mut inserts = Vec::new();
    for call in calls {
        let function = call.callable.function;
        let scopes = &call.declaration.scopes;
        let class = scopes.last().filter(|scope| scope.kind == BlockKind::Class);
        let path = class.map_or(String::new(), |class| format!("{}::", class.name));
        let value = format!("{path}{}(n as _)", Rust.function_name(function));
        let method = match function {
            Function::Boards => format!("boards(n: i32) -> String {{ crate::boards({value}) }}"),
            Function::Count => {
                format!("count(n: i32) -> String {{ ({value} as i128).to_string() }}")
            }
        };
        build.write(
            &call_file(function),
            format!("impl crate::JudgeCalls {{ pub fn {method} }}\n"),
        )?;
        let module = scopes.iter().rfind(|scope| scope.kind == BlockKind::Module);
        inserts.push((module.map_or(text.len(), |module| module.close), include(function)));
    }
    inserts.sort();
    for (at, include) in inserts.iter().rev() {
        text.insert_str(*at, include);
    }
    build.write(&build.copy(), text).map(drop)
}

/// Leaves out each part of a message that quotes our files, such as our `struct Solution`.
pub fn without_driver(messages: &str) -> String {
    let mut kept = String::new();
    let mut is_ours = false;
    for line in messages.split_inclusive('\n') {
        let start = line.trim_start();
        if start.starts_with("-->") || start.starts_with(":::") {
            is_ours = line.contains(DRIVER);
        } else if start.is_empty() || start.starts_with(|c: char| c.is_alphabetic() || c == '=') {
            is_ours = false;
        }
        if !is_ours {
            kept += line;
        }
    }
    kept
}

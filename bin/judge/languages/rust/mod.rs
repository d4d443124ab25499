//! Rust.

use super::build::{self, Build, Compiled, DRIVER};
use super::driver::{Callable, Driver, Signature, Template};
use super::program::{Class, Finding, Program};
use super::toolchain::{CommandLine, ToolSearch, Toolchain};
use super::{Builder, Language, PerJudge};
use crate::languages::by_trial::{self, Candidate};
use crate::languages::messages::first_errors;
use crate::shared::compiler::diagnostics::lack;
use crate::shared::compiler::rustc::{age, Age};
use crate::shared::judges::{Judge, LEETCODE, LUOGU, PTA};
use crate::shared::samples::program_stderr::{Panic, Stderr};
use crate::shared::system::stack;
use crate::shared::text::lexer::Syntax;
use crate::solution::Executable;
use crate::source::code::{find, words};
use crate::source::outline::{BlockKind, Outline};
use crate::task::Task;

/// Our driver puts the file in this module, so the file's `crate::` paths must go through it.
const OWN_MODULE: &str = "solution::";

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    syntax: Syntax::Rust,
    tool: ToolSearch { variable: Some("RUSTC"), names: &["rustc"], probe: &["--version"] },
    dialects: PerJudge {
        luogu: editions(&LUOGU),
        pta: editions(&PTA),
        leetcode: editions(&LEETCODE),
    },
    check_only: "--crate-type=lib --emit=metadata",
    on_judges: PerJudge {
        luogu: "Luogu has Rust {rust}",
        pta: "PTA has Rust {rust}",
        leetcode: "LeetCode has Rust {rust}, and crates such as itertools",
    },
    smallest_program: "fn main() {}",
    template: Template {
        boards: Signature {
            name: "solve_n_queens",
            parameters: 1,
            text: "impl Solution { pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> }",
        },
        count: Signature {
            name: "total_n_queens",
            parameters: 1,
            text: "impl Solution { pub fn total_n_queens(n: i32) -> i32 }",
        },
        owner: "Solution",
    },
    builder: &Rust,
};

/// The judge's own, and then one for a compiler that does not know it.
const fn editions(judge: &Judge) -> &'static [&'static str] {
    match judge.edition {
        2018 => &["--edition=2018"],
        2024 => &["--edition=2024", "--edition=2021"],
        _ => panic!("a judge's edition has no flag here"),
    }
}

struct Rust;

impl Builder for Rust {
    fn has_main(&self, code: &str) -> bool {
        Outline::new(code).main().is_some()
    }

    fn program(&self, build: &Build) -> Result<Compiled<Program>, String> {
        build.write(&build.copy(), &build.source.text)?;
        compile(build, &[build.copy()])
    }

    fn errors(&self, _: &Build, messages: &str) -> String {
        first_errors(&with_our_reasons(&without_driver(messages)))
    }

    fn without_additions(&self, message: &str) -> String {
        let message = message.replace(&format!("crate::{OWN_MODULE}"), "crate::");
        Task::FUNCTIONS.iter().fold(message, |text, &task| text.replace(&include(task), ""))
    }

    fn finding(&self, build: &Build, _: &Executable, stderr: &str) -> Option<Finding> {
        let panic = Stderr::read(stderr).panic().filter(Panic::is_overflow)?;
        let copy = format!("{}:", build.copy());
        let (_, line) = panic.places.iter().find_map(|place| place.split_once(&copy))?;
        let place = build.place(line.parse().ok()?);
        let text = format!("{place}: {}. Rust panics here if it is not optimised", panic.message);
        Some(Finding { text, class: Class::Other })
    }

    fn functions(&self, build: &Build, wanted: &[Task]) -> Result<Compiled<Driver>, String> {
        build.write(&build.driver(), include_str!("driver.rs"))?;
        let mut compiled = by_trial::find(build, wanted, |calls| {
            write_with_calls(build, calls)?;
            compile(build, &driver_args(build, calls.iter().map(|call| &call.callable)))
        })?;
        if let Compiled::Ready(Driver { callables, .. }) = &mut compiled {
            let check = rustc(build, &driver_args(build, callables.iter()));
            let errors =
                build::messages(build.execute(&check.split("--cfg=exact --emit=metadata"))?);
            for callable in callables {
                callable.has_other_types = errors.contains(&call_file(callable.task));
            }
        }
        Ok(compiled)
    }

    fn refused_by_leetcode(&self, code: &str) -> Vec<(usize, &'static str)> {
        let outline = Outline::new(code);
        let is_declared = |&at: &usize| code[..at].trim_end().ends_with("struct");
        let own_struct = find(code, "Solution").find(is_declared);
        let own_struct = own_struct.map(|at| (at, "struct Solution"));
        own_struct.into_iter().chain(outline.main().map(|at| (at, "main"))).collect()
    }
}

fn driver_args<'a>(build: &Build, calls: impl Iterator<Item = &'a Callable>) -> Vec<String> {
    calls.map(|call| format!("--cfg=call_{}", call.task.number())).chain([build.driver()]).collect()
}

fn rustc(build: &Build, args: &[String]) -> CommandLine {
    let as_the_judge = build.tool().arg(build.dialect).args(&Judge::of(build.problem).flags());
    as_the_judge.arg("-Awarnings").args(&build.toolchain.flags).args(args)
}

fn compile(build: &Build, args: &[String]) -> Result<Compiled<Program>, String> {
    let rustc = rustc(build, args);
    // The last -C wins. Debug lines lead from a panic in `std` back to the user's code.
    let checked =
        rustc.clone().split("-Coverflow-checks=on -Copt-level=1 -Cdebuginfo=1").output("checked");
    let (run, has_checked) = build.workshop.run_beside(&rustc.output("solution"), || {
        Ok(build.wants_checks && build.execute(&checked)?.succeeded())
    })?;
    if !run.succeeded() {
        return Ok(Compiled::Refused(build::messages(run)));
    }
    let mut unchecked = None;
    if build.wants_checks {
        let Toolchain { flags, version, .. } = &build.toolchain;
        let CommandLine(args) = CommandLine::default().args(flags).args(args);
        let judge @ Judge { rust, .. } = Judge::of(build.problem);
        match age(judge, version, &build.path(""), &args) {
            Age::Fits => {}
            Age::TooNew(mut objection) => {
                objection.message.insert_str(0, "error: ");
                return Ok(Compiled::Refused(objection.to_string()));
            }
            Age::Unchecked(what) => {
                let command = format!("`rustup toolchain install {rust}` adds that check");
                unchecked = Some(format!("Not checked for Rust {rust}: {what}. {command}."));
            }
        }
    }
    let checked = || build.executable("checked", stack::FOR_CHECKS, &[("RUST_BACKTRACE", "1")]);
    Ok(Compiled::Ready(Program {
        judged: build.executable("solution", stack::AS_ON_LINUX, &[])?,
        checked: has_checked.then(checked).transpose()?,
        unchecked,
        ..Program::default()
    }))
}

fn call_file(task: Task) -> String {
    format!("{DRIVER}_{}.rs", task.number())
}

fn include(task: Task) -> String {
    format!("include!(\"{}\");", call_file(task))
}

/// Each call goes at the end of its function's own module, where nothing is private to it.
fn write_with_calls(build: &Build, calls: &[&Candidate]) -> Result<(), String> {
    // `include!` takes nothing that speaks of the whole file.
    let mut text =
        build.source.text.replace("//!", "// ").replace("/*!", "/* ").replace("#![", "# [") + "\n";
    let mut inserts = Vec::from_iter(crate_paths(build.code()).map(|at| (at, OWN_MODULE.into())));
    for call in calls {
        let task = call.callable.task;
        let scopes = &call.declaration.scopes;
        let class = scopes.last().filter(|scope| scope.kind == BlockKind::Class);
        let path = class.map_or(String::new(), |class| format!("{}::", class.name));
        let function = path + RUST.template.signature(task).name;
        let (method, result, text_of_value) = match task {
            Task::Boards => ("boards", "Vec<Vec<String>>", "crate::boards(value)"),
            _ => ("count", "i32", "(value as i128).to_string()"),
        };
        // The casts let a function with other types be judged. With `exact`, it is found out.
        let call = format!(
            "#[cfg(exact)] const _: fn(i32) -> {result} = {function};
            impl crate::JudgeCalls {{
                pub fn {method}(n: i32) -> String {{ let value = {function}(n as _); {text_of_value} }}
            }}"
        );
        build.write(&call_file(task), call)?;
        let module = scopes.iter().rfind(|scope| scope.kind == BlockKind::Module);
        inserts.push((module.map_or(text.len(), |module| module.close), include(task)));
    }
    inserts.sort();
    for (at, addition) in inserts.iter().rev() {
        text.insert_str(*at, addition);
    }
    build.write(&build.copy(), text).map(drop)
}

/// The places just after `crate::`, less those that can mean our own `Solution`.
fn crate_paths(code: &str) -> impl Iterator<Item = usize> + '_ {
    let at_top_level = Vec::from_iter(Outline::new(code).outermost("crate"));
    code.match_indices("crate::").filter_map(move |(at, start)| {
        let rest = &code[at + start.len()..];
        let is_longer_word = code[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        let may_be_ours = rest.starts_with('*') || words(rest).next() == Some("Solution");
        let stays = is_longer_word || (may_be_ours && at_top_level.contains(&at));
        (!stays).then_some(at + start.len())
    })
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

/// Puts our reason, if an error has one, in place of its help.
fn with_our_reasons(messages: &str) -> String {
    let mended = |error: &str| {
        let Some(reason) = error.split_once(": ").and_then(|(_, message)| lack(message)) else {
            return error.into();
        };
        let lines = error.lines().take_while(|line| !line.contains("help: "));
        Vec::from_iter(lines.chain([reason])).join("\n")
    };
    Vec::from_iter(messages.split("\n\n").map(mended)).join("\n\n")
}

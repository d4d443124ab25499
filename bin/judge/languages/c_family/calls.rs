//! Writes a LeetCode file's driver, with the calls that it is to make.

use super::is_cpp;
use crate::languages::build::{Build, DRIVER};
use crate::languages::by_trial::Candidate;
use crate::shared::text::lexer::Syntax;
use crate::source::outline::{BlockKind, Outline};

/// Under its new name, a `main` with no `return` would not compile. It is never called.
pub const NEVER_RETURNS: &str = " std::abort(); /* judge */";

pub fn write_driver(build: &Build) -> Result<(), String> {
    let mut text = build.source.text.clone();
    let mut driver = include_str!("driver.c");
    if is_cpp(build) {
        driver = include_str!("driver.cpp");
        for body in main_bodies(&Syntax::C.code(&text)).into_iter().rev() {
            text.insert_str(body, NEVER_RETURNS);
        }
    }
    build.write(&build.copy(), text)?;
    build.write(&build.driver(), driver)?;
    build.write(&format!("{DRIVER}.h"), include_str!("driver.h")).map(drop)
}

/// The places just inside the opening brace of each `main`.
fn main_bodies(code: &str) -> Vec<usize> {
    let mains = Outline::new(code).declarations("main");
    let ends = mains
        .iter()
        .filter(|main| main.scopes.is_empty())
        .filter_map(|main| Some(main.at + code[main.at..].find(['{', ';'])?));
    ends.filter(|&end| code[end..].starts_with('{')).map(|end| end + 1).collect()
}

pub fn write_calls(build: &Build, calls: &[&Candidate]) -> Result<(), String> {
    let mut header = format!("#define JUDGE_SOLUTION \"{}\"\n", build.copy());
    for Candidate { callable, declaration } in calls {
        let owner = &callable.owner;
        let name = build.language.template.signature(callable.task).name;
        let callee = match declaration.scopes.last() {
            Some(scope) if scope.kind == BlockKind::Class => {
                format!("judge_new<{owner}>()->{name}")
            }
            _ if owner.is_empty() => name.into(),
            _ => format!("{owner}::{name}"),
        };
        header += &format!("#define JUDGE_{} {callee}\n", callable.task.number());
    }
    build.write(&format!("{DRIVER}_calls.h"), header).map(drop)
}

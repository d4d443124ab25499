//! Lets the compiler choose. The text says where a name is declared, and a
//! function is taken if a call to it compiles.

use super::driver::{Callable, Driver, Template};
use super::program::Program;
use crate::languages::build::{Build, Compiled, DRIVER};
use crate::languages::messages::blames;
use crate::source::code::{arguments, line_at};
use crate::source::outline::{Declaration, Outline};
use crate::task::Task;
use std::cmp::Reverse;

/// Each failed trial costs a compilation.
const MOST_CANDIDATES: usize = 3;

pub struct Candidate<'a> {
    pub callable: Callable,
    pub declaration: Declaration<'a>,
}

/// `compile` builds a driver that makes these calls. With none, it only checks the file.
pub fn find(
    build: &Build,
    wanted: &[Task],
    compile: impl Fn(&[&Candidate]) -> Result<Compiled<Program>, String>,
) -> Result<Compiled<Driver>, String> {
    let all = Vec::from_iter(
        wanted.iter().map(|&task| candidates(&build.language.template, build.code(), task)),
    );
    let mut refusal = String::new();
    for calls in combinations(&all) {
        match compile(&calls)? {
            Compiled::Ready(program) => {
                let callables = calls.iter().map(|call| call.callable.clone()).collect();
                return Ok(Compiled::Ready(Driver { program, callables, reads_input: false }));
            }
            Compiled::Refused(messages) => refusal = messages,
        }
        if !blames(&refusal, DRIVER) {
            break;
        }
    }
    Ok(Compiled::Refused(refusal))
}

/// One for each class or module that declares the function, with LeetCode's own place first.
pub fn candidates<'a>(template: &Template, code: &'a str, task: Task) -> Vec<Candidate<'a>> {
    let name = template.signature(task).name;
    let outline = Outline::new(code);
    let mut declarations = outline.declarations(name);
    let fits = |found: &Declaration| {
        arguments(&code[found.at + name.len()..]) == Some(template.signature(task).parameters)
    };
    declarations.sort_by_cached_key(|found| (found.owner() != template.owner, !fits(found)));

    let mut candidates: Vec<Candidate> = Vec::new();
    // C++'s Solution may inherit its methods, or be another name for their class.
    let is_derived = outline.outermost("Solution").any(|at| {
        let after = code[at + "Solution".len()..].trim_start();
        after.starts_with([':', '=']) && !after.starts_with("::")
    });
    let inherited =
        declarations.first().filter(|first| is_derived && first.owner() != "Solution").cloned();
    let inherited = inherited.map(|declaration| ("Solution".into(), declaration));
    let declared = declarations.into_iter().map(|declaration| (declaration.owner(), declaration));
    for (owner, declaration) in inherited.into_iter().chain(declared) {
        if candidates.iter().any(|earlier| earlier.callable.owner == owner) {
            continue;
        }
        let callable = Callable::new(task, &owner, Some(line_at(code, declaration.at)));
        candidates.push(Candidate { callable, declaration });
    }
    candidates.truncate(MOST_CANDIDATES);
    candidates
}

/// Each way to take at most one from every list, with the fullest first.
fn combinations<T>(lists: &[Vec<T>]) -> Vec<Vec<&T>> {
    let mut all = vec![Vec::new()];
    for list in lists {
        let mut longer = Vec::new();
        for item in list {
            longer.extend(all.iter().map(|start: &Vec<&T>| [&start[..], &[item]].concat()));
        }
        longer.append(&mut all);
        all = longer;
    }
    all.sort_by_key(|combination| Reverse(combination.len()));
    all
}

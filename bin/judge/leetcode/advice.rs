//! Tells a file's author what was judged, what was not, and what LeetCode would refuse.

use crate::languages::build::Build;
use crate::languages::driver::{Callable, Driver, Signature};
use crate::source::code::{arguments, find, line_at, words};
use crate::task::Task;

/// Why a file was not judged as LeetCode would judge it.
pub fn no_function(build: &Build, was_run: bool) -> String {
    let signatures = Task::FUNCTIONS.map(|task| build.language.template.signature(task));
    let names = signatures.map(|signature| signature.name).join(" or ");
    let mut lines = vec![format!("no {names} was found that LeetCode could call")];
    if was_run {
        lines[0] += ",\nso the file was taken as a program that reads stdin";
    }
    lines.extend(signatures.into_iter().filter_map(|signature| near_miss(build, signature.name)));
    if let Some(region) = &build.source.region {
        let mark = build.place(region.start);
        lines.push(format!("{mark}: only the region marked here is submitted"));
    }
    lines.push("LeetCode wants one of these:".into());
    lines.extend(signatures.map(|signature| format!("  {}", signature.text)));
    lines.join("\n")
}

pub fn lacks_count(build: &Build) -> String {
    let Signature { name, text, .. } = build.language.template.count;
    format!("--count needs {name}, which {} lacks. LeetCode wants: {text}", build.source.name)
}

fn near_miss(build: &Build, name: &str) -> Option<String> {
    let place = build.place(line_at(build.code(), first_declared(build.code(), name)?));
    Some(format!("{place}: {name} must be public, with LeetCode's parameters and return type"))
}

/// The first place where `name` is not plainly being called, or else the first of all.
fn first_declared(code: &str, name: &str) -> Option<usize> {
    find(code, name)
        .min_by_key(|&at| code[..at].trim_end().ends_with(['.', '=', '(', ';', '{', '}']))
}

/// A warning for a function that the file names but that cannot be called, unless it is
/// plainly a helper.
pub fn not_judged(build: &Build, callables: &[Callable]) -> Option<String> {
    let is_callable = |&task: &Task| callables.iter().any(|callable| callable.task == task);
    let task = Task::FUNCTIONS.into_iter().find(|task| !is_callable(task))?;
    let code = build.code();
    let Signature { name, parameters, text } = *build.language.template.signature(task);
    let place = build.place(line_at(code, first_declared(code, name)?));
    (!is_helper(code, name, task, parameters)).then(|| {
        format!("{place}: {name} was not judged, because LeetCode could not call it. It wants:\n  {text}")
    })
}

/// Says if it is used, and has more parameters than LeetCode's or returns no answer.
pub fn is_helper(code: &str, name: &str, task: Task, parameters: usize) -> bool {
    let places = Vec::from_iter(find(code, name));
    let fewest = places.iter().filter_map(|at| arguments(&code[at + name.len()..])).min();
    let returns_no_answer = |&at: &usize| match code[..at].split_whitespace().next_back() {
        Some("void" | "bool" | "boolean") => true,
        Some("int") => task == Task::Boards,
        _ => false,
    };
    places.len() > 1 && (fewest > Some(parameters) || places.iter().any(returns_no_answer))
}

/// Names the function that was judged, if there are several.
pub fn which_was_judged(build: &Build, callable: &Callable) -> Option<String> {
    let Signature { name, parameters, .. } = *build.language.template.signature(callable.task);
    let line = callable.line.map(|line| format!(" at line {line}")).unwrap_or_default();
    let owner = if callable.owner.is_empty() { "the top level" } else { &callable.owner };
    let note =
        format!("the file holds several solutions. The one judged is {name} of {owner}{line}");
    has_several(build.code(), name, parameters).then_some(note)
}

/// What stands before the name where LeetCode's functions are defined, in any language.
const DEFINERS: [&str; 9] = ["def", "fn", "function", "var", "let", "const", "int", ">>", "***"];

/// Says if `name` is defined twice with LeetCode's parameters, or again with a number.
pub fn has_several(code: &str, name: &str, parameters: usize) -> bool {
    let is_numbered = |word: &str| {
        word.strip_prefix(name)
            .is_some_and(|end| end.trim_start_matches(['_', 'v', 'V']).parse::<u8>().is_ok())
    };
    let is_solution = |&at: &usize| {
        let before = code[..at].trim_end();
        let after = code[at + name.len()..].trim_start();
        let given = arguments(after).map(|count| count - usize::from(after.starts_with("(self")));
        let is_prototype = after.split_once(')').is_some_and(|(_, rest)| rest.starts_with(';'));
        DEFINERS.iter().any(|word| before.ends_with(word))
            && !is_prototype
            && given.map_or(true, |given| given == parameters)
    };
    find(code, name).filter(is_solution).count() > 1 || words(code).any(is_numbered)
}

pub const STOPPED_LOADING: &str = "\
the file goes past the limit as it loads, before any call: take out the test code at its top level";

/// One warning with all that must change before the file is pasted into LeetCode.
pub fn cannot_paste(build: &Build, driver: &Driver) -> Option<String> {
    let template = &build.language.template;
    let mut changes = Vec::new();
    for (at, what) in build.language.builder.refused_by_leetcode(build.code()) {
        changes.push(format!("take out {what} (line {})", line_at(build.code(), at)));
    }
    if driver.reads_input {
        changes.push("take out the test code that reads standard input".into());
    }
    for callable in &driver.callables {
        let Signature { name, text, .. } = template.signature(callable.task);
        if callable.has_other_types {
            changes.push(format!("give {name} LeetCode's types: {text}"));
        }
        if callable.owner != template.owner {
            let from = if callable.owner.is_empty() { "the top level" } else { &callable.owner };
            let to =
                if template.owner.is_empty() { "the top level" } else { "a top-level Solution" };
            changes.push(format!("move {name} from {from} to {to}"));
        }
        if callable.is_private {
            changes.push(format!("make {name} public"));
        }
    }
    let list = changes.join("\n  ");
    (!changes.is_empty()).then(|| format!("before you paste this into LeetCode:\n  {list}"))
}

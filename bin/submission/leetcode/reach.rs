//! Asks the compiler which of the pasted methods `main` can reach.
//!
//! Each gets a section with a name of its own. Unoptimised, that name is in the code that `main`
//! leads to if anything calls the method, be that by a pointer, a macro or a thread.

use super::answer::Answer;
use super::prepare::put_unsafe_attribute;
use crate::paste::compile::{as_judge, Draft};
use crate::paste::fault::Stop;
use crate::paste::{bundle, Reach};
use crate::pruning::calls::Calls;
use crate::pruning::impls::owner;
use crate::pruning::ir;
use crate::reading::item::Item;
use crate::reading::source::Source;
use crate::shared::compiler::{crates, rustc};
use crate::shared::judges::LEETCODE;

/// With no passes, even an `#[inline(always)]` method stays a function.
const FLAGS: &str = "-Cno-prepopulate-passes -Cdebug-assertions=off";

pub fn of(
    program: &Source,
    kept: &[bool],
    answer: &Answer,
    is_pasted: impl Fn(usize) -> bool,
) -> Result<Reach, Stop> {
    let item = |at: usize| &program.items[at];
    let is_method = |it: &Item| it.keyword() == "fn" && it.mark("[ cfg ( test ) ]").is_none();
    let mut members = answer.members.clone();
    members.extend(answer.designs.iter().flat_map(|it| &it.members));
    members.retain(|&at| is_pasted(at));
    let methods = Vec::from_iter(members.iter().copied().filter(|&at| is_method(item(at))));
    let code = code_of_main(program, kept, &methods)?;

    let mut calls = Calls::new(program);
    (0..kept.len()).filter(|&at| kept[at]).for_each(|at| calls.add(item(at)));
    let may_be_called = |&at: &usize| {
        code.as_ref().map_or(true, |code| code.contains(&section(at)))
            // What a macro writes has no section.
            || item(at).is_macro_call()
            // A `const fn` may have run as the program compiled.
            || (item(at).mark("const").is_some() && calls.may_reach(item(at)))
    };
    let called = Vec::from_iter(members.into_iter().filter(may_be_called));
    let name = |&at: &usize| format!("{}::{}", owner(item(item(at).parent)), item(at).name());
    let mut uncalled = Vec::from_iter(methods.iter().map(name));
    // `cfg` may choose between two with one name.
    uncalled.retain(|it| !called.iter().any(|at| name(at) == *it));

    let calls_any = |members: &[usize]| members.iter().any(|at| called.contains(at));
    let calls_solution = calls_any(&answer.members);
    let mut structs = answer.structs(|it| !calls_solution && calls_any(&it.members));
    // The library's `Solution` may be there for other problems.
    let has_solution =
        methods.iter().any(|at| *at < program.library && answer.members.contains(at));
    let calls_only_structs = has_solution && !structs.is_empty();
    if has_solution {
        structs.clear();
    }
    let is_nothing = !calls_solution && structs.is_empty() && !uncalled.is_empty();
    if is_nothing && answer.members.is_empty() {
        structs = answer.structs(|_| true);
    }
    Ok(Reach { uncalled, structs, is_nothing, calls_only_structs, is_unknown: code.is_none() })
}

/// macOS wants a segment before the name.
fn section(method: usize) -> String {
    format!("\"__TEXT,method_{method}\"")
}

/// If it does not compile, the trial of the paste will show the error.
fn code_of_main(
    program: &Source,
    kept: &[bool],
    methods: &[usize],
) -> Result<Option<String>, Stop> {
    let mut marked = program.clone();
    for &at in methods {
        put_unsafe_attribute(&mut marked.items[at], &format!("link_section = {}", section(at)));
    }
    let lines = bundle::kept(&marked, kept).map_err(Stop::NotOneFile)?;
    let draft = Draft::new(&lines, "")?;
    let crates = crates::flags(|_| true)?;
    draft.rustc(|rustc| {
        as_judge(rustc, &LEETCODE, rustc::edition(&LEETCODE)).args(crates);
        rustc.args(ir::FLAGS.split(' ')).args(FLAGS.split(' '))
    })?;
    Ok(ir::of(&draft))
}

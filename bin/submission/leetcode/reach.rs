//! Asks the compiler which of the pasted methods `main` can reach.
//!
//! Each gets a section with a name of its own. Unoptimised, that name is in the code that `main`
//! leads to if anything calls the method, be that by a pointer, a macro or a thread.

use super::prepare::put_unsafe_attribute;
use crate::paste::compile::{as_judge, Draft};
use crate::paste::fault::Stop;
use crate::paste::{bundle, Uncalled};
use crate::pruning::calls::Calls;
use crate::pruning::impls::owner;
use crate::pruning::ir;
use crate::reading::item::Item;
use crate::reading::source::Source;
use crate::shared::compiler::{crates, rustc};
use crate::shared::judges::LEETCODE;

/// With no passes, even an `#[inline(always)]` method stays a function.
const FLAGS: &str = "-Cno-prepopulate-passes -Cdebug-assertions=off";

/// `members` are those of the structs that LeetCode may call.
pub fn uncalled(program: &Source, kept: &[bool], members: &[usize]) -> Result<Uncalled, Stop> {
    let item = |at: usize| &program.items[at];
    let is_test = |it: &Item| it.mark("[ cfg ( test ) ]").is_some();
    let mut methods = members.to_vec();
    methods.retain(|&at| item(at).keyword() == "fn" && !is_test(item(at)));
    let Some(code) = code_of_main(program, kept, &methods)? else { return Ok(Uncalled::default()) };

    // A `const fn` may have run as the program compiled.
    let mut calls = Calls::new(program);
    (0..kept.len()).filter(|&at| kept[at]).for_each(|at| calls.add(item(at)));
    let may_have_run = |it: &Item| it.mark("const").is_some() && calls.may_reach(it);
    let (reached, others): (Vec<usize>, _) =
        methods.iter().partition(|&&at| code.contains(&section(at)) || may_have_run(item(at)));

    let name = |&at: &usize| format!("{}::{}", owner(item(item(at).parent)), item(at).name());
    let mut names = Vec::from_iter(others.iter().map(name));
    // `cfg` may choose between two with one name.
    names.retain(|it| !reached.iter().any(|at| name(at) == *it));
    let has_unseen = members.iter().any(|&at| item(at).is_macro_call());
    let are_all = reached.is_empty() && !has_unseen && !names.is_empty();
    Ok(Uncalled { names, are_all })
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

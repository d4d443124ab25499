//! Finds the statics that carry a value from one case to the next.
//!
//! Each sample gets a new process here, but LeetCode runs many cases in one.

use super::lookup::Lookup;
use crate::paste::bundle;
use crate::paste::compile::Draft;
use crate::paste::fault::Stop;
use crate::reading::item::{removal, Item};
use crate::reading::source::Source;
use crate::reading::tokens::{past, placed, spell, text_at, Token};
use crate::shared::judges::LEETCODE;
use crate::shared::text::show;
use std::collections::BTreeSet;
use std::ops::Range;

/// With the atomics, they are the types of `std` that can be changed again and again.
const CELLS: [&str; 5] = ["Cell", "RefCell", "UnsafeCell", "Mutex", "RwLock"];

/// One line, if there are any. `entries` are the methods that LeetCode calls.
pub fn remark(
    source: &Source,
    kept: &[bool],
    entries: &[usize],
    declarations: &str,
) -> Result<Option<String>, Stop> {
    let lookup = Lookup::new(source);
    let mut names = Vec::new();
    for at in lookup.all(|at, _| kept[at]) {
        let tokens = &source.items[at].tokens;
        for start in (0..tokens.len()).filter(|&start| is_static(tokens, start)) {
            let is_mut = spell(tokens, start + 1, "mut");
            let name = text_at(tokens, start + 1 + usize::from(is_mut));
            if entries.iter().any(|&entry| resets(&source.items[entry], name)) {
                continue;
            }
            let its_type = tokens[start..].split(|token| token.text == "=").next();
            if holds_a_cell(&lookup, at, its_type.unwrap_or_default())
                || (is_mut && is_written_again(source, kept, [at, start + 1], declarations)?)
            {
                names.push(name);
            }
        }
    }
    let advice = format!("reset {} at the start of your method", show::list(&names));
    Ok((!names.is_empty())
        .then(|| format!("LeetCode runs many cases in one process, so {advice}.")))
}

fn is_static(tokens: &[Token], at: usize) -> bool {
    spell(tokens, at, "static") && text_at(tokens, at.wrapping_sub(1)) != "'"
}

/// Looks in a type, and in the user's types that it is made of.
fn holds_a_cell<'a>(lookup: &Lookup<'a>, at: usize, its_type: &'a [Token]) -> bool {
    const TYPES: [&str; 3] = ["type", "struct", "enum"];
    let parts = lookup.reached(at, its_type, &TYPES).into_iter().map(|it| lookup.item(it));
    let parts = parts.filter(|it| TYPES.contains(&it.keyword()) || it.find("as").is_some());
    let is_cell = |tokens: &[Token], at| {
        let (name, next) = (text_at(tokens, at), text_at(tokens, at + 1));
        name.starts_with("Atomic") || (CELLS.contains(&name) && ["<", "as"].contains(&next))
    };
    let mut all = parts.map(|it| &it.tokens[..]).chain([its_type]);
    all.any(|tokens| (0..tokens.len()).any(|at| is_cell(tokens, at)))
}

/// Asks the compiler if that `mut` is needed by any code but what runs only once.
fn is_written_again(
    source: &Source,
    kept: &[bool],
    [item, mutable]: [usize; 2],
    declarations: &str,
) -> Result<bool, Stop> {
    let mut source = source.clone();
    source.items[item].edit(removal(mutable..mutable + 1).collect());
    let mut named_once = BTreeSet::new();
    for item in &mut source.items {
        let behind_a_flag = behind_a_flag(item).unwrap_or_default();
        let tokens = &mut item.tokens;
        named_once.extend(tokens.drain(behind_a_flag).map(|token| token.text));
        for at in (0..tokens.len()).rev() {
            if spell(tokens, at, ". call_once (") {
                let code = tokens.splice(at + 3..past(tokens, at + 2) - 1, placed("|| ()", ""));
                named_once.extend(code.map(|token| token.text));
            }
        }
    }
    for at in 0..source.items.len() {
        let name = source.items[at].name();
        let mentions = source.items.iter().flat_map(Item::words).filter(|&word| word == name);
        if source.items[at].keyword() == "fn" && named_once.contains(name) && mentions.count() == 1
        {
            source.remove(at);
        }
    }
    let lines = bundle::kept(&source, kept).map_err(Stop::NotOneFile)?;
    Ok(Draft::new(&lines, declarations)?.check(&LEETCODE)?.is_some())
}

/// The code that a function's first `if !READY` guards, if that sets `READY` and uses no argument.
fn behind_a_flag(function: &Item) -> Option<Range<usize>> {
    let tokens = &function.tokens;
    let start = function.find("if")?;
    let (heading, lead) = tokens[..start].split_at(function.body().start.min(start));
    let is_first = function.keyword() == "fn"
        && lead.iter().all(|token| token.text == "unsafe" || token.text == "{");
    if !is_first || !spell(tokens, start + 1, "!") || !spell(tokens, start + 3, "{") {
        return None;
    }
    let code = start + 4..past(tokens, start + 3) - 1;
    let has = |texts: &str| code.clone().any(|at| spell(tokens, at, texts));
    let mut arguments = heading.windows(2).filter(|pair| pair[1].text == ":");
    let is_once = has(&format!("{} = true", tokens[start + 2].text))
        && !arguments.any(|pair| has(&pair[0].text));
    is_once.then_some(code)
}

/// Says if the first thing that a method does with it is to empty it, or to give it a new value.
fn resets(method: &Item, name: &str) -> bool {
    let tokens = &method.tokens;
    let is_declared = |at: usize| spell(tokens, at + 1, ":");
    let first = (0..tokens.len()).find(|&at| tokens[at].text == name && !is_declared(at));
    let Some(first) = first else { return false };
    let is_branch = |at: &usize| ["if", "else", "match", "while"].contains(&text_at(tokens, *at));
    let end_of = |at| (at..first).find(|&it| spell(tokens, it, "{")).map(|it| past(tokens, it));
    if (0..first).filter(is_branch).any(|at| end_of(at) > Some(first)) {
        return false;
    }
    let mut statements = tokens[first + 1..].split(|token| token.text == ";");
    let statement = statements.next().unwrap_or_default();
    let has = |tokens: &[Token], texts| (0..tokens.len()).any(|at| spell(tokens, at, texts));

    // The first may only take a lock.
    let next = statements.next().unwrap_or_default();
    let empties = [statement, next].iter().any(|it| has(it, ". clear (") || has(it, ". fill ("));
    let sets = spell(statement, 0, "=")
        || [") =", ". set (", ". store (", ". take ( )"].iter().any(|it| has(statement, it));
    let reads = [name, "= =", "get", "load", "let"].iter().any(|it| has(statement, it));
    !reads && (empties || sets)
}

//! A paste for LeetCode: an ordinary program, less what LeetCode supplies and what only that uses.
//!
//! What is left out follows the paste when it is tried, as LeetCode's driver would.

mod prepare;
pub mod supplied;

use crate::fault::Stop;
use crate::item::Item;
use crate::paste::Paste;
use crate::source::Source;
use crate::tokens::trimmed;
use crate::used::Uses;
use crate::{bundle, prune};
use supplied::{is_main, EMPTY_MAIN, TYPES};

/// LeetCode gives a method its arguments, so an `impl` with one of these is only for `main`.
const FOR_INPUT: [&str; 5] = ["stdin", "Stdin", "StdinLock", "BufRead", "BufReader"];

const MOST_NAMED: usize = 8;

/// Says if it has the top-level `impl Solution` of LeetCode's templates.
pub fn has_solution(source: &Source) -> bool {
    top_level(source).any(|item| item.is_inherent_impl() && item.name() == "Solution")
}

/// Says what to add, if it plainly lacks a part of an ordinary program.
pub fn missing(source: &Source) -> Option<String> {
    let may_give_any = |item: &Item| {
        item.is_macro_call() || (item.names().contains(&"*") && !item.is_import_from_std())
    };
    let lacks =
        |name| !top_level(source).any(|item| item.names().contains(&name) || may_give_any(item));
    let main = "a `main` that reads a sample, calls your method and prints the result";
    match (has_solution(source) && lacks("Solution"), lacks("main")) {
        (true, true) => Some(format!("Add `struct Solution;`, and {main}.")),
        (true, false) => Some("Add `struct Solution;`.".into()),
        (false, true) => Some(format!("Add {main}.")),
        (false, false) => None,
    }
}

pub fn paste(mut source: Source, editions: &[u16]) -> Result<Paste, Stop> {
    prepare::prepare(&mut source);
    let roots = roots(&source);
    if roots.is_empty() {
        let fault = "it has no top-level `impl`, so LeetCode would have nothing to call";
        return Err(Stop::NotOneFile(fault.into()));
    }
    let supplied = supplied::items(&source);

    // With no `main`, the witness compares the methods themselves.
    let mut methods = source.clone();
    methods.items.iter_mut().filter(|item| is_main(item)).for_each(|main| main.tokens.clear());
    roots.iter().for_each(|&at| prepare::export_methods(&mut methods.items[at], at));
    let needed = prune::proven(&Uses::new(&methods, roots), EMPTY_MAIN, editions)?;
    let is_pasted = |at: usize| needed[at] && !supplied[at];

    let mut both = source.program();
    both.extend((0..needed.len()).filter(|&at| needed[at]));
    let both = prune::proven(&Uses::new(&source, both), "", editions)?;
    // What the driver needs of a module that is in the paste can only go in that module.
    let is_driver = |&at: &usize| !is_pasted(source.parents(at).last().unwrap_or(at));
    let (driver, before): (Vec<_>, Vec<_>) =
        bundle::order(&source).filter(|&at| both[at]).partition(is_driver);

    let join = |items: Vec<usize>| bundle::join(&source, items).map_err(Stop::NotOneFile);
    let lines = join(bundle::order(&source).filter(|&at| is_pasted(at)).collect())?;
    Ok(Paste {
        lines: trimmed(lines),
        remarks: remarks(&source, &driver, &needed),
        with_driver: join([before, driver].concat())?,
        declarations: supplied::declarations(&source),
    })
}

fn top_level(source: &Source) -> impl Iterator<Item = &Item> {
    source.items[1..source.library].iter().filter(|item| item.parent == 0)
}

/// The `impl` blocks that LeetCode may call, and the user's others for its types.
fn roots(source: &Source) -> Vec<usize> {
    let is_for_supplied =
        |item: &Item| item.heading().any(|word| TYPES.iter().any(|it| it.name == word));
    // A design problem has a struct of its own, which only the statement could tell from a helper.
    let calls_solution = |item: &Item| {
        !["impl", "struct"].contains(&item.keyword()) && item.words().any(|word| word == "Solution")
    };
    let is_design = !top_level(source).any(calls_solution);
    let may_be_designed = |item: &Item| {
        item.parent == 0
            && item.is_inherent_impl()
            && !item.words().any(|word| FOR_INPUT.contains(&word))
    };
    let is_root = |item: &Item| {
        item.keyword() == "impl"
            && supplied::new_in(source, item).is_none()
            && (is_for_supplied(item) || (is_design && may_be_designed(item)))
    };
    (1..source.library).filter(|&at| is_root(&source.items[at])).collect()
}

fn remarks(source: &Source, driver: &[usize], needed: &[bool]) -> Vec<String> {
    let left_out = driver.iter().map(|&at| &source.items[at]);
    let left_out = left_out.filter(|item| item.parent == 0 && item.keyword() != "use");
    let mut names = Vec::from_iter(left_out.flat_map(Item::names));
    if names.len() > MOST_NAMED {
        names.splice(MOST_NAMED.., ["and more"]);
    }
    let mut remarks = vec![format!("Left out: {}.", names.join(", "))];
    for (item, _) in source.items.iter().zip(needed).filter(|&(_, &is_needed)| is_needed) {
        if TYPES.iter().any(|it| it.is_replaced_by(item)) {
            remarks.push(format!(
                "Your {} is not like LeetCode's, so it is in the paste.",
                item.name()
            ));
        }
    }
    remarks
}

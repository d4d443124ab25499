//! Finds the struct of a design problem, such as `LRUCache`.

use super::harness::Harness;
use super::lookup::Lookup;
use super::supplied::NODES;
use crate::pruning::impls::owner;

/// LeetCode gives a method its arguments, so a struct with one of these is only for `main`.
const FOR_INPUT: [&str; 5] = ["stdin", "Stdin", "StdinLock", "BufRead", "BufReader"];

/// Only the template could tell a design problem's struct from a helper, so all stay. If
/// `main` calls none of them, what it does call stays too, be that a reader or in a module.
pub fn blocks(harness: &Harness) -> Vec<usize> {
    let lookup = harness.lookup;
    let all = lookup.all(|_, item| {
        let is_supplied = |name| name == "Solution" || NODES.iter().any(|it| it.name == name);
        item.is_inherent_impl() && !is_supplied(owner(item))
    });
    let is_called = |at| lookup.owners(at).iter().any(|it| harness.reached.contains(it));
    let those =
        |is_it: &dyn Fn(usize) -> bool| Vec::from_iter(all.iter().copied().filter(|&at| is_it(at)));
    let mut blocks = those(&|at| lookup.item(at).parent == 0 && !is_reader(lookup, at));
    for may_read in [false, true] {
        if !blocks.iter().any(|&at| is_called(at)) {
            blocks.extend(those(&|at| is_called(at) && is_reader(lookup, at) == may_read));
        }
    }
    blocks
}

/// Each design problem's struct has a `new`. If that reads no input, the rest may.
fn is_reader(lookup: &Lookup, block: usize) -> bool {
    let mut members = lookup.members(block);
    if let Some(&new) = members.iter().find(|&&at| lookup.item(at).name() == "new") {
        members = vec![new];
    }
    let mut words = members.into_iter().chain([block]).flat_map(|at| lookup.item(at).words());
    words.any(|word| FOR_INPUT.contains(&word))
}

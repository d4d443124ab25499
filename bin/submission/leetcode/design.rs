//! Finds the struct of a design problem, such as `LRUCache`.
//!
//! In each template that was read, the struct has a method with `self`, and a `new` that takes no
//! reference. No method is generic, and no struct's name ends in a digit.

use super::harness::{is_main, Harness};
use super::lookup::Lookup;
use super::supplied::NODES;
use crate::pruning::impls::owner;
use crate::reading::item::Item;

/// LeetCode gives a method its arguments, so a struct with one of these is only for `main`.
const FOR_INPUT: [&str; 5] = ["stdin", "Stdin", "StdinLock", "BufRead", "BufReader"];

/// A type of the user's that has methods.
pub struct Struct<'a, 'b> {
    lookup: &'b Lookup<'a>,
    pub name: &'a str,
    definitions: Vec<usize>,
    /// Each `impl` for it, with a trait or with none.
    blocks: Vec<usize>,
    /// Those of the blocks with no trait.
    pub members: Vec<usize>,
}

/// Only the template could tell a design problem's struct from a helper, so all those of the top
/// level stay, but for readers. If `main` calls none that is like a template's, what it does call
/// stays too, be that in a module or a reader.
pub fn staying<'a, 'b>(harness: &Harness<'a, 'b>) -> Vec<Struct<'a, 'b>> {
    let is_called = |it: &Struct| it.definitions.iter().any(|at| harness.reached.contains(at));
    let (mut staying, mut others): (Vec<_>, Vec<_>) =
        Struct::all(harness.lookup).into_iter().partition(|it| it.is_at_top() && !it.is_reader());
    for may_read in [false, true] {
        if !staying.iter().any(|it| is_called(it) && it.is_like_a_template()) {
            let (called, rest): (Vec<_>, _) =
                others.into_iter().partition(|it| is_called(it) && it.is_reader() == may_read);
            staying.extend(called);
            others = rest;
        }
    }
    staying
}

/// The members of those that could be the template's. `solution` has those of `impl Solution`.
pub fn members(harness: &Harness, staying: &[Struct], solution: &[usize]) -> Vec<usize> {
    let lookup = harness.lookup;
    let mut likely = Vec::from_iter(staying.iter().filter(|it| it.is_like_a_template()));
    if likely.iter().any(|it| !it.is_reader() && it.items().any(Item::takes_self)) {
        likely.retain(|it| !it.is_reader());
    }
    // What an answer uses is a helper, even if that answer's struct has the wrong name.
    let alike = likely.clone();
    let misnamed = Vec::from_iter(staying.iter().filter(|it| it.is_called_as_a_solution(harness)));
    likely.retain(|it| !alike.iter().any(|answer| answer.uses(it)));
    likely.retain(|it| harness.has(it.name) || !misnamed.iter().any(|answer| answer.uses(it)));
    if !solution.is_empty() {
        let mains = lookup.all(|_, item| is_main(item));
        let has = |all: &[usize], name| all.iter().any(|&at| lookup.item(at).find(name).is_some());
        likely.retain(|it| has(&mains, it.name) && !has(solution, it.name));
    }
    likely.iter().flat_map(|it| it.members.clone()).collect()
}

impl<'a, 'b> Struct<'a, 'b> {
    fn all(lookup: &'b Lookup<'a>) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for block in lookup.all(|_, item| item.keyword() == "impl") {
            let (name, definitions) = (owner(lookup.item(block)), lookup.owners(block));
            let known =
                all.iter().position(|it| (it.name, &it.definitions) == (name, &definitions));
            let at = known.unwrap_or_else(|| {
                all.push(Struct { lookup, name, definitions, blocks: vec![], members: vec![] });
                all.len() - 1
            });
            all[at].blocks.push(block);
            if lookup.item(block).is_inherent_impl() {
                all[at].members.extend(lookup.members(block));
            }
        }
        let is_supplied = |name| name == "Solution" || NODES.iter().any(|it| it.name == name);
        all.retain(|it| !it.members.is_empty() && !is_supplied(it.name));
        all
    }

    fn items(&self) -> impl Iterator<Item = &'a Item> + '_ {
        let all = self.definitions.iter().chain(&self.blocks).chain(&self.members);
        all.map(|&at| self.lookup.item(at))
    }

    fn has(&self, texts: &str) -> bool {
        self.items().any(|item| item.find(texts).is_some())
    }

    fn uses(&self, other: &Struct) -> bool {
        self.has(other.name) && !other.has(self.name)
    }

    fn functions(&self) -> impl Iterator<Item = &'a Item> + '_ {
        self.items().filter(|item| item.keyword() == "fn")
    }

    fn is_at_top(&self) -> bool {
        self.items().any(|item| item.is_inherent_impl() && item.parent == 0)
    }

    /// If its `new` reads no input, the rest may.
    fn is_reader(&self) -> bool {
        let new = self.functions().find(|it| it.name() == "new");
        let is_asked = |item: &&Item| new.is_none() || item.keyword() == "impl";
        let mut words = self.items().filter(is_asked).chain(new).flat_map(Item::words);
        words.any(|word| FOR_INPUT.contains(&word))
    }

    fn is_like_a_template(&self) -> bool {
        let has_new = match self.functions().find(|it| it.name() == "new") {
            Some(new) => !new.heading().any(|word| word == "&"),
            None => self.has("fn new") || self.items().any(Item::is_macro_call),
        };
        let is_generic = self.functions().any(|it| it.word(2) == "<");
        has_new && self.may_have_its_name() && !(is_generic && self.is_reader())
    }

    /// A second try has a name such as `MinStack2`, or stands in a module beside the first.
    fn may_have_its_name(&self) -> bool {
        let name = self.name;
        let at_top = self.lookup.at_top(&[name]).targets;
        let is_hidden =
            !at_top.is_empty() && !at_top.iter().any(|at| self.definitions.contains(at));
        let is_misnamed = name.ends_with(char::is_numeric) || name.starts_with("Solution");
        let is_renaming = |_, item: &Item| {
            let texts = if item.keyword() == "type" { name.into() } else { format!("{name} as") };
            item.parent == 0
                && ["type", "use"].contains(&item.keyword())
                && item.find(&texts).is_some()
        };
        (!is_hidden && !is_misnamed) || !self.lookup.all(is_renaming).is_empty()
    }

    /// As in `Dp::climb_stairs(3)`.
    fn is_called_as_a_solution(&self, harness: &Harness) -> bool {
        self.functions().any(|it| {
            it.name() != "new"
                && !it.takes_self()
                && it.takes_arguments()
                && harness.has(&format!("{} :: {}", self.name, it.name()))
        })
    }
}

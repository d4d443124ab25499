//! Finds the structs that could be that of a design problem, such as `LRUCache`.
//!
//! Only the template could say which one is. So the verdict names them, and the user checks.

use super::harness::Harness;
use super::lookup::Lookup;
use super::supplied::NODES;
use crate::pruning::impls::owner;
use crate::reading::item::Item;
use std::collections::BTreeMap;

/// LeetCode gives a method its arguments, so a struct with one of these is only for `main`.
const FOR_INPUT: [&str; 5] = ["stdin", "Stdin", "StdinLock", "BufRead", "BufReader"];

/// A type of the user's that has methods.
#[derive(Default)]
pub struct Struct<'a> {
    name: &'a str,
    definitions: Vec<usize>,
    /// Those, each `impl` for it, and its members.
    items: Vec<&'a Item>,
    /// Those of each `impl` with no trait.
    pub members: Vec<usize>,
    /// Those by which LeetCode could call it. With no `new`, it has none.
    pub names: Vec<&'a str>,
}

/// Those of the top level stay, and each other that has a `new` and that `main` names. No reader
/// does.
pub fn staying<'a>(harness: &Harness<'a, '_>) -> Vec<Struct<'a>> {
    let mut all = Struct::all(harness.lookup);
    all.retain(|it| !it.is_reader());
    for it in all.iter_mut().filter(|it| it.has_new()) {
        it.names = it.names_in(harness);
    }
    all.retain(|it| it.is_at_top() || (it.is_named_by(harness) && !it.names.is_empty()));
    all
}

/// The names of those that could be the answer, if only they read no input.
pub fn readers<'a>(harness: &Harness<'a, '_>) -> Vec<&'a str> {
    let mut all = Struct::all(harness.lookup);
    all.retain(|it| it.has_new() && it.is_reader() && it.is_named_by(harness));
    all.iter().map(|it| it.name).collect()
}

impl<'a> Struct<'a> {
    fn all(lookup: &Lookup<'a>) -> Vec<Self> {
        let mut all: BTreeMap<_, Self> = BTreeMap::new();
        for block in lookup.all(|_, item| item.keyword() == "impl") {
            let (name, definitions) = (owner(lookup.item(block)), lookup.owners(block));
            let key = (definitions.clone(), name);
            let it = all.entry(key).or_insert(Struct { name, definitions, ..Struct::default() });
            let members = lookup.members(block);
            let all = it.definitions.iter().chain([&block]).chain(&members);
            it.items.extend(all.map(|&at| lookup.item(at)));
            it.members.extend(members.iter().filter(|_| lookup.item(block).is_inherent_impl()));
        }
        let is_supplied = |name| name == "Solution" || NODES.iter().any(|it| it.name == name);
        all.into_values().filter(|it| !it.members.is_empty() && !is_supplied(it.name)).collect()
    }

    /// A macro may write one.
    fn has_new(&self) -> bool {
        self.items.iter().any(|item| item.find("fn new").is_some() || item.is_macro_call())
    }

    fn is_at_top(&self) -> bool {
        self.items.iter().any(|item| item.is_inherent_impl() && item.parent == 0)
    }

    fn is_named_by(&self, harness: &Harness) -> bool {
        self.definitions.iter().any(|at| harness.reached.contains(at))
    }

    /// A design may have a method that reads its samples, beside those that LeetCode calls.
    fn is_reader(&self) -> bool {
        let new = self.items.iter().find(|it| it.keyword() == "fn" && it.name() == "new");
        let is_asked = |item: &&&Item| new.is_none() || item.keyword() == "impl";
        let mut words = self.items.iter().filter(is_asked).chain(new).flat_map(|it| it.words());
        words.any(|word| FOR_INPUT.contains(&word)) || self.has_only_reading_methods()
    }

    /// One may read through another.
    fn has_only_reading_methods(&self) -> bool {
        let mut methods = self.items.clone();
        methods.retain(|it| it.keyword() == "fn" && it.name() != "new");
        let has_methods = !methods.is_empty();
        let mut reading = Vec::from(FOR_INPUT);
        let has_any = |item: &Item, names: &[&str]| item.words().any(|word| names.contains(&word));
        while let Some(at) = methods.iter().position(|it| has_any(it, &reading)) {
            reading.push(methods.remove(at).name());
        }
        has_methods && methods.is_empty()
    }

    /// Its own, unless a twin takes that, and any other that `main` has for it.
    fn names_in(&self, harness: &Harness<'a, '_>) -> Vec<&'a str> {
        let name = self.name;
        let meant = harness.lookup.at_top(&harness.path_to(name)).targets;
        let has_own_name = match meant.is_empty() {
            true => harness.has(name),
            false => meant.iter().any(|at| self.definitions.contains(at)),
        };
        let renamings = [format!("= {name}"), format!("{name} ;"), format!("{name} as")];
        let is_renaming = |item: &&Item| {
            item.parent == 0
                && ["type", "use"].contains(&item.keyword())
                && renamings.iter().any(|texts| item.find(texts).is_some())
        };
        let reached = harness.reached.iter().map(|&at| harness.lookup.item(at));
        let others = reached.filter(is_renaming).flat_map(Item::names).filter(|&it| it != name);
        has_own_name.then_some(name).into_iter().chain(others).collect()
    }
}

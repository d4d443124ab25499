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

/// From the likeliest to be an answer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    AtTop,
    InModule,
    Reader,
}

/// All those of the top level stay, but for readers. If `main` names none of them that has a `new`,
/// those that it names in a module stay too. A reader is the last resort.
pub fn staying<'a>(harness: &Harness<'a, '_>, has_solution: bool) -> Vec<Struct<'a>> {
    let is_called =
        |it: &Struct| it.has_new() && it.definitions.iter().any(|at| harness.reached.contains(at));
    let mut all = Struct::all(harness.lookup);
    all.retain(|it| !has_solution || it.kind() != Kind::Reader);
    for it in all.iter_mut().filter(|it| it.has_new()) {
        it.names = it.names_in(harness);
    }
    let likeliest = all.iter().filter(|it| is_called(it)).map(Struct::kind).min();
    let is_likely =
        |it: &Struct| is_called(it) && Some(it.kind()) == likeliest && !it.names.is_empty();
    all.retain(|it| it.kind() == Kind::AtTop || is_likely(it));
    all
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

    fn kind(&self) -> Kind {
        if self.is_reader() {
            Kind::Reader
        } else if self.items.iter().any(|item| item.is_inherent_impl() && item.parent == 0) {
            Kind::AtTop
        } else {
            Kind::InModule
        }
    }

    /// If its `new` reads no input, the rest may.
    fn is_reader(&self) -> bool {
        let new = self.items.iter().find(|it| it.keyword() == "fn" && it.name() == "new");
        let is_asked = |item: &&&Item| new.is_none() || item.keyword() == "impl";
        let mut words = self.items.iter().filter(is_asked).chain(new).flat_map(|it| it.words());
        words.any(|word| FOR_INPUT.contains(&word))
    }

    /// Its own, unless a twin at the top level hides that, and any other that `main` has for it.
    fn names_in(&self, harness: &Harness<'a, '_>) -> Vec<&'a str> {
        let name = self.name;
        let at_top = harness.lookup.at_top(&[name]).targets;
        let has_own_name = match at_top.is_empty() {
            true => harness.has(name),
            false => at_top.iter().any(|at| self.definitions.contains(at)),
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

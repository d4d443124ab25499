//! Finds the structs that could be that of a design problem, such as `LRUCache`.
//!
//! Only the template could say which one is. So the verdict names them, and the user checks.

use super::harness::Harness;
use super::lookup::Lookup;
use super::supplied::NODES;
use crate::pruning::impls::owner;
use crate::reading::item::Item;

/// LeetCode gives a method its arguments, so a struct with one of these is only for `main`.
const FOR_INPUT: [&str; 5] = ["stdin", "Stdin", "StdinLock", "BufRead", "BufReader"];

/// A struct that is pasted with all its methods.
pub struct Design<'a> {
    /// Those by which LeetCode could call it. With no `new`, it has none.
    pub names: Vec<&'a str>,
    pub members: Vec<usize>,
}

/// From the likeliest to be an answer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    AtTop,
    InModule,
    Reader,
}

/// A type of the user's that has methods.
struct Struct<'a, 'b> {
    lookup: &'b Lookup<'a>,
    name: &'a str,
    definitions: Vec<usize>,
    /// Each `impl` for it, with a trait or with none.
    blocks: Vec<usize>,
    /// Those of the blocks with no trait.
    members: Vec<usize>,
}

/// All those of the top level stay, but for readers. If `main` names none of them that has a `new`,
/// those that it names in a module stay too. A reader is the last resort.
pub fn staying<'a>(harness: &Harness<'a, '_>, has_solution: bool) -> Vec<Design<'a>> {
    let is_called =
        |it: &Struct| it.has_new() && it.definitions.iter().any(|at| harness.reached.contains(at));
    let mut all = Struct::all(harness.lookup);
    all.retain(|it| !has_solution || it.kind() != Kind::Reader);
    let likeliest = all.iter().filter(|it| is_called(it)).map(Struct::kind).min();
    let design = |it: Struct<'a, '_>| {
        let names = if it.has_new() { it.names(harness) } else { Vec::new() };
        let is_likely = is_called(&it) && Some(it.kind()) == likeliest && !names.is_empty();
        (it.kind() == Kind::AtTop || is_likely).then_some(Design { names, members: it.members })
    };
    all.into_iter().filter_map(design).collect()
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

    /// A macro may write one.
    fn has_new(&self) -> bool {
        self.items().any(|item| item.find("fn new").is_some() || item.is_macro_call())
    }

    fn kind(&self) -> Kind {
        if self.is_reader() {
            Kind::Reader
        } else if self.items().any(|item| item.is_inherent_impl() && item.parent == 0) {
            Kind::AtTop
        } else {
            Kind::InModule
        }
    }

    /// If its `new` reads no input, the rest may.
    fn is_reader(&self) -> bool {
        let new = self.items().find(|it| it.keyword() == "fn" && it.name() == "new");
        let is_asked = |item: &&Item| new.is_none() || item.keyword() == "impl";
        let mut words = self.items().filter(is_asked).chain(new).flat_map(Item::words);
        words.any(|word| FOR_INPUT.contains(&word))
    }

    /// Its own, unless a twin at the top level hides that, and any other that `main` has for it.
    fn names(&self, harness: &Harness<'a, '_>) -> Vec<&'a str> {
        let name = self.name;
        let at_top = self.lookup.at_top(&[name]).targets;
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
        let reached = harness.reached.iter().map(|&at| self.lookup.item(at));
        let others = reached.filter(is_renaming).flat_map(Item::names).filter(|&it| it != name);
        has_own_name.then_some(name).into_iter().chain(others).collect()
    }
}

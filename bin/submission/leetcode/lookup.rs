//! Finds which items are meant by a name, by an `impl`, and by some code.

use crate::pruning::impls::self_type;
use crate::reading::item::Item;
use crate::reading::names::{Found, Kind, Names};
use crate::reading::paths::{self, imports};
use crate::reading::source::Source;
use crate::reading::tokens::Token;
use std::collections::BTreeSet;

pub struct Lookup<'a> {
    pub source: &'a Source,
    names: Names<'a>,
}

impl<'a> Lookup<'a> {
    pub fn new(source: &'a Source) -> Self {
        Lookup { source, names: Names::new(source) }
    }

    pub fn item(&self, at: usize) -> &'a Item {
        &self.source.items[at]
    }

    /// The items for which this holds.
    pub fn all(&self, is_it: impl Fn(usize, &'a Item) -> bool) -> Vec<usize> {
        (1..self.source.items.len()).filter(|&at| is_it(at, self.item(at))).collect()
    }

    /// What a path names at the top level.
    pub fn at_top(&self, path: &[&'a str]) -> Found {
        self.names.path(0, path, Kind::Other)
    }

    /// What a path names in the item at `at`.
    pub fn targets(&self, at: usize, path: &[&'a str]) -> Vec<usize> {
        self.names.path(self.source.module_of(at), path, Kind::Other).targets
    }

    /// The type that an `impl` is for.
    pub fn owners(&self, at: usize) -> Vec<usize> {
        self.targets(at, &self_type(self.item(at)))
    }

    /// The members of an `impl` that has been taken apart.
    pub fn members(&self, at: usize) -> Vec<usize> {
        (at + 1..self.source.end_of(at))
            .filter(|&it| self.item(it).parent == at && !self.item(it).is_part_of_parent())
            .collect()
    }

    /// Each type or function that has this name. An import counts if it leads to none of those.
    pub fn definitions(&self, name: &'a str) -> Vec<usize> {
        let has_name = |item: &Item| item.names() == [name];
        self.all(|at, item| match item.keyword() {
            _ if self.item(item.parent).keyword() != "mod" || !has_name(item) => false,
            "use" => {
                !self.targets(at, &[name]).iter().any(|&it| it != at && has_name(self.item(it)))
            }
            keyword => ["struct", "enum", "type", "trait", "fn"].contains(&keyword),
        })
    }

    /// The imports of just that item, under any name.
    pub fn imports_of(&self, definition: usize) -> Vec<usize> {
        self.all(|at, item| match &imports(&item.tokens)[..] {
            [import] if item.keyword() == "use" && at != definition && import.name() != "*" => {
                self.targets(at, &import.path).contains(&definition)
            }
            _ => false,
        })
    }

    /// All that these tokens of the item at `at` name, and in turn all that is named by each such
    /// item with one of the `keywords`.
    pub fn reached(&self, at: usize, tokens: &'a [Token], keywords: &[&str]) -> BTreeSet<usize> {
        let mut reached = BTreeSet::new();
        let mut pending = vec![(self.source.module_of(at), tokens)];
        while let Some((module, tokens)) = pending.pop() {
            for path in paths::all(tokens) {
                let found = match path.strip_suffix(&["!"]) {
                    Some(path) => self.names.called(module, path),
                    None => self.names.path(module, &path, Kind::Other).all().collect(),
                };
                for other in found {
                    if reached.insert(other) && keywords.contains(&self.item(other).keyword()) {
                        pending.push((self.source.module_of(other), &self.item(other).tokens));
                    }
                }
            }
        }
        reached
    }
}

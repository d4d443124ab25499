//! Finds the library's items that a program uses, by following names.
//!
//! The path `a::b` in module `m` *wants* `a` of `m`, and then `b` of `a`. An item is kept if
//! its name is wanted of its module, and then its own paths are followed. Modules are known
//! only by their names, and a variable looks like any other name, so a little too much may stay.

use crate::item::Item;
use crate::paths::{self, imports};
use crate::source::Source;
use std::collections::{BTreeMap, BTreeSet};

/// A macro that is called is wanted of this, since it can be called from another module.
const CALLED: &str = "!";

/// Says of each item if it is kept.
pub fn items(source: &Source) -> Vec<bool> {
    let mut search = Search::new(source);
    (0..source.library).for_each(|at| search.keep(at));
    loop {
        let needed = |&at: &usize| !search.kept[at] && search.is_needed(&source.items[at]);
        let needed = Vec::from_iter((source.library..source.items.len()).filter(needed));
        if needed.is_empty() {
            return search.kept;
        }
        needed.into_iter().for_each(|at| search.keep(at));
    }
}

#[derive(Default)]
struct Search<'a> {
    items: &'a [Item],
    library: usize,
    kept: Vec<bool>,
    /// A module's name, and a name in it.
    wanted: BTreeSet<(&'a str, &'a str)>,
    /// What is wanted of one name is wanted of these too, because of a `*` or an `as`.
    leads: BTreeMap<&'a str, Vec<&'a str>>,
    /// The traits that have a method of this name. Code can use one, and never name it.
    traits: BTreeMap<&'a str, Vec<&'a str>>,
    /// The library's modules, types and traits of this name.
    declared: BTreeMap<&'a str, Vec<usize>>,
}

impl<'a> Search<'a> {
    fn new(&Source { ref items, library, .. }: &'a Source) -> Self {
        let mut search =
            Search { items, library, kept: vec![false; items.len()], ..Self::default() };
        for (at, item) in items.iter().enumerate() {
            for import in imports(&item.tokens) {
                let (from, to) = match (search.steps(item, &import.path).pop(), import.alias) {
                    (Some((target, "*")), _) => (items[item.module].name(), target),
                    (Some((_, target)), Some(alias)) => (alias, target),
                    _ => continue,
                };
                search.leads.entry(from).or_default().push(to);
            }
            for pair in item.tokens.windows(2).filter(|_| item.keyword() == "trait") {
                if ["fn", "const"].contains(&pair[0].text.as_str()) {
                    search.traits.entry(&pair[1].text).or_default().push(item.name());
                }
            }
            if at >= library && ["mod", "struct", "enum", "trait"].contains(&item.keyword()) {
                search.declared.entry(item.name()).or_default().push(at);
            }
        }
        search
    }

    /// What a path in `item` wants, in order.
    fn steps(&self, item: &Item, path: &[&'a str]) -> Vec<(&'a str, &'a str)> {
        let mut module = item.module;
        let mut scope = self.items[module].name();
        let mut steps = Vec::new();
        for &name in path {
            match name {
                "self" => {}
                "super" => module = self.items[module].module,
                "crate" => module = if item.module < self.library { 0 } else { self.library },
                "nonattacking" => steps.push(("crate", name)),
                _ => steps.push((scope, name)),
            }
            scope = steps.last().map_or(self.items[module].name(), |step| step.1);
        }
        steps
    }

    fn want(&mut self, scope: &'a str, name: &'a str) {
        if self.wanted.insert((scope, name)) {
            for other in self.leads.get(scope).cloned().unwrap_or_default() {
                self.want(other, name);
            }
        }
    }

    fn keep(&mut self, at: usize) {
        if std::mem::replace(&mut self.kept[at], true) {
            return;
        }
        let item = &self.items[at];
        self.keep(item.module);
        for path in paths::all(&item.tokens) {
            self.steps(item, &path).into_iter().for_each(|(scope, name)| self.want(scope, name));
        }
        for pair in item.tokens.windows(2) {
            if pair[1].text == "!" {
                self.want(CALLED, &pair[0].text);
            }
            for name in self.traits.get(pair[0].text.as_str()).cloned().unwrap_or_default() {
                self.want(self.items[item.module].name(), name);
            }
        }
    }

    fn is_needed(&self, item: &Item) -> bool {
        let module = &self.items[item.module];
        let is_module_kept = self.kept[item.module];
        let is_wanted_of =
            |scope| item.names().iter().any(|&name| self.wanted.contains(&(scope, name)));
        match item.keyword() {
            "use" if item.names() == ["*"] => self.is_glob_needed(item),
            _ if is_wanted_of(module.name()) && !["", "#", "}"].contains(&item.keyword()) => true,
            "macro_rules" if item.is_exported_macro() => {
                is_wanted_of(CALLED) || is_wanted_of("nonattacking")
            }
            "macro_rules" => {
                is_wanted_of(CALLED) && (is_module_kept || module.mark("[ macro_use").is_some())
            }
            "impl" => self.is_impl_needed(item),
            // What comes from outside may be a trait, and we do not know its methods.
            "use" => is_module_kept && item.mark("pub").is_none() && self.is_from_outside(item),
            "mod" | "fn" | "struct" | "enum" | "trait" | "type" | "const" | "static" => false,
            _ => is_module_kept,
        }
    }

    fn is_from_outside(&self, import: &Item) -> bool {
        let start = import.word(1);
        !["crate", "self", "super"].contains(&start) && !self.declared.contains_key(start)
    }

    fn is_glob_needed(&self, item: &Item) -> bool {
        let target = self.steps(item, &imports(&item.tokens)[0].path).pop().unwrap_or_default().0;
        let is_module_kept = self.kept[item.module];
        let modules =
            Vec::from_iter(self.named(target).filter(|&at| self.items[at].keyword() == "mod"));
        match modules.iter().any(|&at| self.kept[at]) {
            true => is_module_kept || item.mark("pub").is_some(),
            false => is_module_kept && modules.is_empty(),
        }
    }

    /// It goes with what it is for, unless that is unused and in its own module.
    fn is_impl_needed(&self, item: &Item) -> bool {
        let mut is_for_kept = self.kept[item.module];
        for pair in item.tokens.windows(2).take_while(|pair| pair[0].text != "{") {
            for at in self.named(&pair[0].text).filter(|&at| self.items[at].keyword() != "mod") {
                let is_bound = self.items[at].keyword() == "trait" && pair[1].text != "for";
                if !self.kept[at] && !is_bound && self.items[at].module == item.module {
                    return false;
                }
                is_for_kept |= self.kept[at] && !is_bound;
            }
        }
        is_for_kept
    }

    fn named(&self, name: &str) -> impl Iterator<Item = usize> + '_ {
        self.declared.get(name).into_iter().flatten().copied()
    }
}

//! Looks up what a path names, through modules and imports.
//!
//! It knows nothing of local variables, of shadowing or of `cfg`, so it may find too much.

use super::item::Item;
use super::paths::imports;
use super::source::Source;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

/// A macro and a function may have the same name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Macro,
    Other,
}

/// Items, by their indices.
#[derive(Clone, Default)]
pub struct Found {
    /// What is named. An import stands for what it takes from outside, as from `std`.
    pub targets: Vec<usize>,
    /// The modules, types and imports on the way there.
    pub route: Vec<usize>,
}

/// A name in a module.
type Key<'a> = (usize, &'a str);

/// An item that gives a name, with its path if it is an import.
type Entry<'a> = (usize, Option<Vec<&'a str>>);

pub struct Names<'a> {
    source: &'a Source,
    /// A glob has the name `*`.
    entries: BTreeMap<Key<'a>, Vec<Entry<'a>>>,
    /// The macros that are not exported. No path leads to them, but for their bare names.
    macros: BTreeMap<&'a str, Vec<usize>>,
    known: RefCell<BTreeMap<(Key<'a>, Kind), Found>>,
}

impl<'a> Names<'a> {
    pub fn new(source: &'a Source) -> Self {
        let (entries, macros, known) = Default::default();
        let mut names = Names { source, entries, macros, known };
        for (at, item) in source.items.iter().enumerate().skip(1) {
            let mut add = |key, path| names.entries.entry(key).or_default().push((at, path));
            match item.keyword() {
                "use" => {
                    for import in imports(&item.tokens) {
                        // A trait's methods can be called whatever it is imported as.
                        if import.alias.is_some() && import.original().contains(char::is_uppercase)
                        {
                            add((item.parent, import.original()), Some(import.path.clone()));
                        }
                        add((item.parent, import.name()), Some(import.path));
                    }
                }
                "macro_rules" if item.is_exported_macro() => add((0, item.name()), None),
                "macro_rules" => names.macros.entry(item.name()).or_default().push(at),
                _ => item.names().into_iter().for_each(|name| add((item.parent, name), None)),
            }
        }
        names
    }

    /// Lets the call of a macro at `at` stand for a name that its module has no other item for.
    pub fn add_made_by_macro(&mut self, at: usize, name: &'a str) {
        let items = &self.source.items;
        let entries = self.entries.entry((items[at].parent, name)).or_default();
        if entries.iter().all(|(other, _)| items[*other].is_macro_call()) {
            entries.push((at, None));
        }
        self.known.get_mut().clear();
    }

    /// What a path names in the code of `module`.
    pub fn path(&self, module: usize, path: &[&'a str], kind: Kind) -> Found {
        let mut found = Found { targets: vec![module], route: Vec::new() };
        for (index, &name) in path.iter().enumerate().filter(|&(_, &name)| name != "*") {
            let kind = if index + 1 == path.len() { kind } else { Kind::Other };
            for scope in std::mem::take(&mut found.targets) {
                found.route.push(scope);
                match name {
                    _ if self.item(scope).keyword() != "mod" => {}
                    "crate" => found.targets.push(0),
                    "self" => found.targets.push(scope),
                    "super" => found.targets.push(self.item(scope).parent),
                    _ => found.add(self.name((scope, name), kind)),
                }
            }
        }
        found
    }

    /// All that a macro's call or import by this path may lead to.
    pub fn called(&self, module: usize, path: &[&'a str]) -> Vec<usize> {
        let mut bare = Vec::new();
        if let [name] = path {
            bare.extend(self.macros.get(name).into_iter().flatten());
        }
        // Modules often have macros of their own with the same name.
        if bare.iter().any(|&at| self.item(at).parent == module) {
            bare.retain(|&at| self.item(at).parent == module);
        }
        let found = self.path(module, path, Kind::Macro);
        if !found.targets.is_empty() {
            bare.extend(found.all());
        }
        bare
    }

    /// The imports from outside the library that code in a module sees, and the globs that lead
    /// to them. A glob of an enum's variants is among them.
    pub fn outside_imports(&self, module: usize) -> Vec<usize> {
        self.outside_imports_for(module, module, &mut BTreeSet::new())
    }

    fn outside_imports_for(
        &self,
        module: usize,
        asking: usize,
        seen: &mut BTreeSet<usize>,
    ) -> Vec<usize> {
        let mut found = Vec::new();
        if !seen.insert(module) {
            return found;
        }
        let entries = self.entries.range((module, "")..(module + 1, "")).flat_map(|(_, all)| all);
        for (at, path) in entries.filter(|(at, _)| self.is_visible(*at, asking)) {
            let Some(path) = path else { continue };
            let is_glob = path.last() == Some(&"*");
            for target in self.import(*at, path, Kind::Other).targets {
                match self.item(target).keyword() {
                    "mod" if is_glob => {
                        let there = self.outside_imports_for(target, module, seen);
                        found.extend(there.first().map(|_| *at).into_iter().chain(there));
                    }
                    keyword => found.extend((is_glob || keyword == "use").then_some(*at)),
                }
            }
        }
        found
    }

    /// Says if code in `module` may see this item.
    fn is_visible(&self, at: usize, module: usize) -> bool {
        let item = self.item(at);
        item.mark("pub").is_some()
            || item.keyword() == "macro_rules"
            || item.is_macro_call()
            || [0, module].contains(&item.parent)
            || self.source.parents(module).any(|outer| outer == item.parent)
    }

    /// Remembers each result. A search that comes back to itself finds nothing.
    fn name(&self, key: Key<'a>, kind: Kind) -> Found {
        if let Some(found) = self.known.borrow().get(&(key, kind)) {
            return found.clone();
        }
        self.known.borrow_mut().insert((key, kind), Found::default());
        let found = self.search(key, kind, key.0, &mut BTreeSet::new());
        self.known.borrow_mut().insert((key, kind), found.clone());
        found
    }

    /// Searches a module and those that its globs open, for code in the module `asking`.
    fn search(&self, key: Key<'a>, kind: Kind, asking: usize, seen: &mut BTreeSet<usize>) -> Found {
        let (module, name) = key;
        let mut found = Found::default();
        if !seen.insert(module) {
            return found;
        }
        for (at, path) in self.entries(key).iter().filter(|(at, _)| self.is_visible(*at, asking)) {
            match path {
                Some(path) => found.add(self.import(*at, path, kind)),
                None if (self.item(*at).keyword() == "macro_rules") == (kind == Kind::Macro) => {
                    found.targets.push(*at)
                }
                None => {}
            }
        }
        // A module and a function in it may share a name, but any other item hides the globs'.
        if found.targets.iter().any(|&at| self.item(at).keyword() != "mod") {
            return found;
        }
        let globs = self.entries((module, "*"));
        for (glob, path) in globs.iter().filter(|(at, _)| self.is_visible(*at, asking)) {
            let opened = self.path(module, path.as_deref().unwrap_or_default(), Kind::Other);
            for &other in &opened.targets {
                let there = self.search((other, name), kind, module, seen);
                if !there.targets.is_empty() {
                    found.route.extend(opened.route.iter().chain([glob]));
                    found.add(there);
                }
            }
        }
        found
    }

    fn import(&self, at: usize, path: &[&'a str], kind: Kind) -> Found {
        let follow = |kind| self.path(self.item(at).parent, path, kind);
        let mut found = follow(kind);
        if !found.targets.is_empty() {
            found.route.push(at);
        } else if follow(Kind::Macro).targets.is_empty() && follow(Kind::Other).targets.is_empty() {
            found.targets.push(at);
        } else {
            found.route.clear();
        }
        found
    }

    fn entries(&self, key: Key<'a>) -> &[Entry<'a>] {
        self.entries.get(&key).map_or(&[], Vec::as_slice)
    }

    fn item(&self, at: usize) -> &'a Item {
        &self.source.items[at]
    }
}

impl Found {
    fn add(&mut self, other: Found) {
        self.targets.extend(other.targets);
        self.route.extend(other.route);
    }

    pub fn all(self) -> impl Iterator<Item = usize> {
        self.route.into_iter().chain(self.targets)
    }
}

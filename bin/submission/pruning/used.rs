//! Guesses which items some code uses, by following names. `witness` checks it.
//!
//! An item is kept if a path in kept code leads to it. What no path leads to has a rule:
//!
//! | Item | Kept if |
//! |---|---|
//! | An `impl`, or a macro's call that makes one | Its trait and its types are kept, or from `std` |
//! | A trait's method | Kept code has its name, or `std` or a `dyn` may need it |
//! | Any other method | Kept code seems to call it, as `calls` tells |
//! | A module's import from `std`, which may be a trait | Kept code can see it |
//!
//! No rule keeps the import of another crate, or an `impl` that needs one, since a judge may lack it.

use super::calls::Calls;
use super::impls::{Heading, Maker};
use crate::reading::item::Item;
use crate::reading::names::{Kind, Names};
use crate::reading::paths::{self, imports, Import};
use crate::reading::source::Source;
use crate::reading::tokens::text_at;
use crate::shared::compiler::crates;
use std::collections::{BTreeMap, BTreeSet};

/// What is known of a source before any item is kept.
pub struct Uses<'a> {
    pub source: &'a Source,
    /// The items that are kept in any case.
    roots: Vec<usize>,
    /// No rule keeps these, so the witness must ask for them.
    doubted: Vec<usize>,
    names: Names<'a>,
    /// The traits that have an item of this name. Code can use one, and never name it.
    traits: BTreeMap<&'a str, Vec<&'a str>>,
    /// For each item, the heading of each `impl` that it makes.
    headings: Vec<Vec<Heading>>,
}

impl<'a> Uses<'a> {
    pub fn new(source: &'a Source, roots: Vec<usize>) -> Self {
        let mut names = Names::new(source);
        let mut traits: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        let mut made = Vec::new();
        for (at, item) in source.items.iter().enumerate().filter(|(at, _)| !roots.contains(at)) {
            let parent = &source.items[item.parent];
            if parent.keyword() == "trait" {
                traits.entry(item.name()).or_default().push(parent.name());
            } else if item.keyword() == "trait" && at < source.library {
                // The program's traits are not taken apart.
                for (start, member) in item.members() {
                    let name = text_at(&item.tokens, start + member.keyword_at + 1);
                    traits.entry(name).or_default().push(item.name());
                }
            } else if parent.keyword() == "mod" && item.is_macro_call() {
                made.push((at, Maker { source, names: &names, at }.names()));
            }
        }
        for (at, made) in made {
            made.into_iter().for_each(|name| names.add_made_by_macro(at, name));
        }
        let headings = |at| Maker { source, names: &names, at }.headings();
        let headings = (0..source.items.len()).map(headings).collect();
        let mut uses = Uses { source, roots, doubted: Vec::new(), names, traits, headings };
        // If cargo cannot tell, the witness will report that.
        if let crates @ [_, ..] = crates::added().unwrap_or_default() {
            let names_one =
                |item: &Item| item.words().any(|word| crates.iter().any(|it| it.name == word));
            let with_crates = Vec::from_iter(source.items.iter().map(names_one));
            uses.doubt_imports(&with_crates);
            uses.doubt_impls(&with_crates);
        }
        uses
    }

    /// Those that lead to a crate. `with_crates` says of each item if it names one.
    fn doubt_imports(&mut self, with_crates: &[bool]) {
        let Uses { source, ref names, .. } = *self;
        let names_one =
            |at: usize| with_crates[at] && ["use", "extern"].contains(&source.items[at].keyword());
        let leads_to_one = |at: usize| {
            let Item { tokens, parent, .. } = &source.items[at];
            let targets =
                |import: Import<'a>| names.path(*parent, &import.path, Kind::Other).targets;
            source.items[at].keyword() == "use"
                && imports(tokens).into_iter().flat_map(targets).any(names_one)
        };
        self.doubted =
            (0..source.items.len()).filter(|&at| names_one(at) || leads_to_one(at)).collect();
    }

    /// Those of traits, if more code that names a crate is kept with them than without.
    fn doubt_impls(&mut self, with_crates: &[bool]) {
        let count =
            |kept: &[bool]| (0..kept.len()).filter(|&at| kept[at] && with_crates[at]).count();
        let kept = self.items(&[]);
        if count(&kept) == 0 {
            return;
        }
        let is_for_a_trait = |item: &Item| item.keyword() == "impl" && !item.is_inherent_impl();
        let impls =
            (0..kept.len()).filter(|&at| kept[at] && is_for_a_trait(&self.source.items[at]));
        let mut impls = Vec::from_iter(impls);
        let imports = self.doubted.clone();
        self.doubted.extend(&impls);
        let least = count(&self.items(&[]));
        impls.retain(|&at| least < count(&kept) && least < count(&self.items(&[at])));
        self.doubted = [imports, impls].concat();
    }

    pub fn doubting(mut self, more: Vec<usize>) -> Self {
        self.doubted.extend(more);
        self
    }

    /// Says of each item if it is kept, when these are kept beside the roots.
    pub fn items(&self, more: &[usize]) -> Vec<bool> {
        let count = self.source.items.len();
        let (kept, calls) = (vec![false; count], Calls::new(self.source));
        let mut search = Search { uses: self, kept, calls, seen: Seen::default() };
        let mut needed = [&self.roots, more].concat();
        while !needed.is_empty() {
            search.keep(needed);
            needed = (0..count).filter(|&at| !search.kept[at] && search.is_needed(at)).collect();
        }
        search.kept
    }
}

struct Search<'a, 'b> {
    uses: &'b Uses<'a>,
    kept: Vec<bool>,
    calls: Calls<'a>,
    seen: Seen<'a>,
}

#[derive(Default)]
struct Seen<'a> {
    /// Each item whose paths have been followed, with the module that they start from.
    followed: BTreeSet<(usize, usize)>,
    /// The words of kept code, less the name of each function where it is defined.
    words: BTreeSet<&'a str>,
    /// The modules that have kept code of their own.
    modules: BTreeSet<usize>,
    /// The traits behind a `dyn`, whose tables hold every method.
    objects: BTreeSet<usize>,
}

impl<'a> Search<'a, '_> {
    fn keep(&mut self, needed: Vec<usize>) {
        let source = self.uses.source;
        let mut pending = Vec::from_iter(needed.into_iter().map(|at| (at, source.module_of(at))));
        while let Some((at, module)) = pending.pop() {
            let item = &source.items[at];
            if !self.seen.followed.insert((at, module)) {
                continue;
            }
            self.kept[at] = true;
            let mut named = vec![item.parent];
            if item.keyword() != "mod" && !item.is_part_of_parent() {
                named.extend(self.named_by_paths(at, module));
                named.extend(self.named_by_words(item, module));
                self.calls.add(item);
                if item.keyword() != "use" && self.seen.modules.insert(module) {
                    // Those at the top of the file could clash with LeetCode's, so none is assumed.
                    let imports = self.uses.names.outside_imports(module).into_iter();
                    let imports = imports.filter(|at| !self.uses.doubted.contains(at));
                    named.extend(imports.filter(|&at| source.items[at].parent != 0));
                }
            }
            for other in named {
                // A macro's paths start from where it is called.
                let is_macro = source.items[other].keyword() == "macro_rules";
                pending.push((other, if is_macro { module } else { source.module_of(other) }));
            }
        }
    }

    fn named_by_paths(&self, at: usize, module: usize) -> Vec<usize> {
        let Uses { source, names, .. } = self.uses;
        let item = &source.items[at];
        let mut named = Vec::new();
        let imports = imports(&item.tokens);
        for import in &imports {
            named.extend(names.called(module, &import.path));
        }
        for path in paths::all(&item.tokens) {
            if let Some(path) = path.strip_suffix(&["!"]) {
                named.extend(names.called(module, path));
                continue;
            }
            let found = names.path(module, &path, Kind::Other);
            let is_module = |&at: &usize| source.items[at].keyword() == "mod";
            // A variable often has the name of a module.
            if path.len() > 1 || !imports.is_empty() || !found.targets.iter().all(is_module) {
                named.extend(found.all());
            }
        }
        named
    }

    /// The traits whose methods it may call. It also notes its words.
    fn named_by_words(&mut self, item: &'a Item, module: usize) -> Vec<usize> {
        let Uses { names, traits, .. } = self.uses;
        let mut named = Vec::new();
        for (at, word) in item.words().enumerate() {
            if item.keyword() != "fn" || at != item.keyword_at + 1 {
                self.seen.words.insert(word);
            }
            match text_at(&item.tokens, at.wrapping_sub(1)) {
                "dyn" => {
                    let path = paths::all(&item.tokens[at..]).into_iter().next();
                    let found = names.path(module, &path.unwrap_or_default(), Kind::Other);
                    self.seen.objects.extend(found.targets);
                }
                "." | "::" => {
                    for name in traits.get(word).into_iter().flatten() {
                        named.extend(names.path(module, &[name], Kind::Other).all());
                    }
                }
                _ => {}
            }
        }
        named
    }

    /// For an item that no path has led to.
    fn is_needed(&self, at: usize) -> bool {
        let Uses { source, headings, doubted, .. } = self.uses;
        let item = &source.items[at];
        let is_object = |at: &usize| self.seen.objects.contains(at);
        let is_named = || item.keyword() != "fn" || self.seen.words.contains(item.name());
        match (source.items[item.parent].keyword(), item.keyword()) {
            _ if item.is_part_of_parent() => self.kept[item.parent],
            _ if doubted.contains(&at) => false,
            ("trait", _) => self.kept[item.parent] && (is_named() || is_object(&item.parent)),
            ("impl", _) => {
                let heading = &headings[item.parent][0];
                let needs_all =
                    heading.is_of_outside_trait || heading.needs.iter().flatten().any(is_object);
                let is_inherent = source.items[item.parent].is_inherent_impl();
                self.applies(item.parent, heading)
                    && match item.keyword() {
                        "fn" if is_inherent => self.calls.may_reach(item),
                        _ => needs_all || is_named(),
                    }
            }
            // One that is taken apart comes with its first method.
            (_, "impl") if item.is_inherent_impl() && item.words().last() == Some("{") => false,
            // Such as a block of C functions.
            (_, "{" | "extern") => self.seen.modules.contains(&item.parent),
            _ => headings[at].iter().any(|heading| self.applies(at, heading)),
        }
    }

    /// Says if the `impl` that the item at `at` makes is for something that is kept.
    fn applies(&self, at: usize, Heading { needs, .. }: &Heading) -> bool {
        let is_kept = |types: &Vec<usize>| types.iter().any(|&at| self.kept[at]);
        match needs[..] {
            _ if self.kept[at] => true,
            _ if self.uses.doubted.contains(&at) => false,
            [] => self.seen.modules.contains(&self.uses.source.items[at].parent),
            _ => needs.iter().all(is_kept),
        }
    }
}

//! The user's `main`, and the functions and macros that it leads to.

use super::lookup::Lookup;
use crate::pruning::calls::Calls;
use crate::pruning::impls::owner;
use crate::reading::item::Item;
use crate::reading::paths;
use std::collections::BTreeSet;

pub fn is_main(item: &Item) -> bool {
    item.parent == 0 && item.keyword() == "fn" && item.name() == "main"
}

pub struct Harness<'a, 'b> {
    pub lookup: &'b Lookup<'a>,
    pub code: Vec<&'a Item>,
    /// All that this code names.
    pub reached: BTreeSet<usize>,
    pub calls: Calls<'a>,
}

impl<'a, 'b> Harness<'a, 'b> {
    pub fn of(lookup: &'b Lookup<'a>) -> Self {
        const CODE: [&str; 3] = ["fn", "macro_rules", "type"];
        let mut reached = BTreeSet::new();
        for main in lookup.all(|_, item| is_main(item)) {
            reached.extend(lookup.reached(main, &lookup.item(main).tokens, &CODE));
        }
        let items = reached.iter().map(|&at| lookup.item(at));
        let code = Vec::from_iter(items.filter(|item| CODE.contains(&item.keyword())));
        let mut calls = Calls::new(lookup.source);
        code.iter().for_each(|item| calls.add(item));
        Harness { lookup, code, reached, calls }
    }

    pub fn has(&self, texts: &str) -> bool {
        self.code.iter().any(|item| item.find(texts).is_some())
    }

    /// The bare name, if the top level has that. Or else the first path in this code that has it.
    pub fn path_to(&self, name: &'a str) -> Vec<&'a str> {
        if !self.lookup.at_top(&[name]).targets.is_empty() {
            return vec![name];
        }
        let mut paths = self.code.iter().flat_map(|item| paths::all(&item.tokens));
        let up_to_name =
            |path: Vec<&'a str>| Some(path[..=path.iter().position(|&it| it == name)?].into());
        paths.find_map(up_to_name).unwrap_or(vec![name])
    }

    /// Which of these are the template's methods, and not their helpers.
    pub fn entries(&self, roots: &[usize]) -> Vec<usize> {
        let item = |at: usize| self.lookup.item(at);
        let owner = |at: usize| owner(item(item(at).parent));
        let methods =
            Vec::from_iter(roots.iter().copied().filter(|&at| item(at).keyword() == "fn"));
        let is_called = |at: usize| self.has(owner(at)) && self.has(item(at).name());
        let calls_none = !methods.iter().any(|&at| is_called(at));
        let is_helper = |at: usize| {
            methods.iter().any(|&other| other != at && item(other).find(item(at).name()).is_some())
        };
        let is_entry = |&at: &usize| {
            self.has(&format!("{} :: {}", owner(at), item(at).name()))
                || ((calls_none || is_called(at)) && !is_helper(at))
        };
        methods.iter().copied().filter(is_entry).collect()
    }
}

//! Finds what LeetCode will call. We cannot see the template, so the user's `main` is the guide.

use super::lookup::Lookup;
use super::supplied::{Form, Supplied, NODES, SECRETS};
use crate::pruning::calls::Calls;
use crate::pruning::impls::owner;
use crate::reading::item::Item;
use crate::reading::paths;
use std::collections::BTreeSet;

/// LeetCode gives a method its arguments, so a struct with one of these is only for `main`.
const FOR_INPUT: [&str; 5] = ["stdin", "Stdin", "StdinLock", "BufRead", "BufReader"];

#[derive(Default)]
pub struct Answer<'a> {
    /// Each method that LeetCode may call, and the imports that lead to its struct.
    pub roots: Vec<usize>,
    /// What the problem has beside the nodes.
    pub secret: Option<&'static Supplied>,
    /// The definitions of `Solution` that are the user's copies of LeetCode's.
    pub solutions: Vec<usize>,
    /// The program's `Solution` is that of a design problem.
    pub has_own_solution: bool,
    /// If there is no `impl Solution`, the structs that stay in its place.
    pub designed: Vec<&'a str>,
    /// The paths of those that the top level has no name for.
    pub paths: Vec<String>,
    /// The types that the template's methods take or return, each with such a method.
    pub passed: Vec<(usize, &'a str)>,
}

pub fn is_main(item: &Item) -> bool {
    item.parent == 0 && item.keyword() == "fn" && item.name() == "main"
}

impl<'a> Answer<'a> {
    pub fn of(lookup: &Lookup<'a>) -> Answer<'a> {
        let driver = Driver::of(lookup);
        let mut answer = Answer::default();
        answer.add_solution(&driver);
        if answer.roots.is_empty() || !driver.has("Solution") {
            answer.add_design(&driver);
        }
        for at in driver.entries(&answer.roots) {
            let method = lookup.item(at);
            let signature = &method.tokens[..method.body().start.min(method.tokens.len())];
            let types = lookup.reached(at, signature, &["type"]);
            answer.passed.extend(types.into_iter().map(|it| (it, method.name())));
        }
        answer
    }

    fn add_solution(&mut self, driver: &Driver<'a, '_>) {
        let lookup = driver.lookup;
        let is_meant: Vec<usize> = match lookup.at_top(&["Solution"]) {
            found if found.targets.is_empty() => {
                lookup.all(|at, _| at < lookup.source.library || driver.reached.contains(&at))
            }
            found => found.all().collect(),
        };
        let mut solutions = lookup.definitions("Solution");
        solutions.retain(|at| is_meant.contains(at));
        let blocks = lookup.all(|at, item| {
            item.is_inherent_impl()
                && owner(item) == "Solution"
                && lookup.owners(at).iter().all(|it| solutions.contains(it))
        });
        self.roots = blocks.iter().flat_map(|&at| lookup.members(at)).collect();
        // A library may hold the answers to many problems.
        self.roots
            .retain(|&at| at < lookup.source.library || driver.calls.may_reach(lookup.item(at)));

        let method = |name| self.roots.iter().copied().find(|&at| lookup.item(at).name() == name);
        self.secret = SECRETS.iter().find(
            |it| matches!(it.form, Form::Secret { problem, .. } if method(problem).is_some()),
        );
        let is_built = method("new").is_some_and(|at| lookup.item(at).word(3) != ")");
        self.has_own_solution = !self.secret.is_some_and(|it| it.name == "Solution")
            && (is_built || !solutions.iter().all(|&at| is_empty_type(lookup.item(at))));
        if self.has_own_solution {
            self.bring_to_top(driver, "Solution");
        } else {
            self.solutions = solutions;
        }
    }

    /// Only the template could tell a design problem's struct from a helper, so all stay. If
    /// `main` calls none of them, what it does call stays too, be that a reader or in a module.
    fn add_design(&mut self, driver: &Driver<'a, '_>) {
        let lookup = driver.lookup;
        let all = lookup.all(|_, item| {
            let is_supplied = |name| name == "Solution" || NODES.iter().any(|it| it.name == name);
            item.is_inherent_impl() && !is_supplied(owner(item))
        });
        let is_called = |at| lookup.owners(at).iter().any(|it| driver.reached.contains(it));
        let those = |is_it: &dyn Fn(usize) -> bool| {
            Vec::from_iter(all.iter().copied().filter(|&at| is_it(at)))
        };
        let mut blocks = those(&|at| lookup.item(at).parent == 0 && !is_reader(lookup, at));
        for may_read in [false, true] {
            if !blocks.iter().any(|&at| is_called(at)) {
                blocks.extend(those(&|at| is_called(at) && is_reader(lookup, at) == may_read));
            }
        }
        let names = BTreeSet::from_iter(blocks.iter().map(|&at| owner(lookup.item(at))));
        if self.roots.is_empty() {
            self.designed.extend(&names);
        }
        self.roots.extend(blocks.iter().flat_map(|&at| lookup.members(at)));
        self.roots.extend(driver.reached.iter().filter(|&&at| {
            let item = lookup.item(at);
            item.parent == 0
                && item.keyword() == "type"
                && item.words().any(|it| names.contains(it))
        }));
        names.into_iter().for_each(|name| self.bring_to_top(driver, name));
    }

    /// LeetCode's driver calls a struct by its bare name.
    fn bring_to_top(&mut self, driver: &Driver<'a, '_>, name: &'a str) {
        let mut path = vec![name];
        if driver.lookup.at_top(&path).targets.is_empty() {
            let mut paths = driver.code.iter().flat_map(|item| paths::all(&item.tokens));
            let up_to_name =
                |path: Vec<&'a str>| Some(path[..=path.iter().position(|&it| it == name)?].into());
            path = paths.find_map(up_to_name).unwrap_or(path);
        }
        let found = driver.lookup.at_top(&path);
        if path.len() > 1 && !found.targets.is_empty() {
            self.paths.push(path.join("::"));
        }
        self.roots.extend(found.all());
    }
}

/// `main`, and the functions and macros that it leads to.
struct Driver<'a, 'b> {
    lookup: &'b Lookup<'a>,
    code: Vec<&'a Item>,
    /// All that this code names.
    reached: BTreeSet<usize>,
    calls: Calls<'a>,
}

impl<'a, 'b> Driver<'a, 'b> {
    fn of(lookup: &'b Lookup<'a>) -> Self {
        const CODE: [&str; 3] = ["fn", "macro_rules", "type"];
        let mut reached = BTreeSet::new();
        for main in lookup.all(|_, item| is_main(item)) {
            reached.extend(lookup.reached(main, &lookup.item(main).tokens, &CODE));
        }
        let items = reached.iter().map(|&at| lookup.item(at));
        let code = Vec::from_iter(items.filter(|item| CODE.contains(&item.keyword())));
        let mut calls = Calls::new(lookup.source);
        code.iter().for_each(|item| calls.add(item));
        Driver { lookup, code, reached, calls }
    }

    fn has(&self, texts: &str) -> bool {
        self.code.iter().any(|item| item.find(texts).is_some())
    }

    /// Which of these are the template's methods, and not their helpers.
    fn entries(&self, roots: &[usize]) -> Vec<usize> {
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

fn is_empty_type(item: &Item) -> bool {
    let mut body = item.words().skip(item.keyword_at + 2);
    item.keyword() == "use" || body.all(|word| ";{}()".contains(word))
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

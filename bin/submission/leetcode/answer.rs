//! Finds what LeetCode will call. We cannot see the template, so the user's `main` is the guide.

use super::design::{self, Struct};
use super::harness::Harness;
use super::lookup::Lookup;
use super::supplied::{Form, Supplied, SECRETS};
use crate::pruning::impls::owner;
use crate::reading::item::Item;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Answer<'a> {
    /// What is pasted in any case: the methods that stay, and the imports that lead to their struct.
    pub roots: Vec<usize>,
    /// Those of the roots that LeetCode could call in `impl Solution`.
    pub members: Vec<usize>,
    /// If `main` does not name such a `Solution`, the structs that stay in its place.
    pub designs: Vec<Struct<'a>>,
    /// Those of the roots that seem to be the template's methods, and not their helpers.
    pub entries: Vec<usize>,
    /// What the problem has beside the nodes.
    pub secret: Option<&'static Supplied>,
    /// The definitions of `Solution` that are the user's copies of LeetCode's.
    pub solutions: Vec<usize>,
    /// The program's `Solution` is that of a design problem.
    pub has_own_solution: bool,
    /// The paths of the structs that the top level has no name for.
    pub paths: Vec<String>,
    /// The types that the template's methods take or return, each with such a method.
    pub passed: Vec<(usize, &'a str)>,
    /// All that the harness names.
    pub of_harness: BTreeSet<usize>,
}

impl<'a> Answer<'a> {
    pub fn of(lookup: &Lookup<'a>) -> Answer<'a> {
        let harness = Harness::of(lookup);
        let mut answer = Answer::default();
        answer.add_solution(&harness);
        if answer.roots.is_empty() || !harness.has("Solution") {
            answer.add_design(&harness);
        }
        answer.entries = harness.entries(&answer.roots);
        for &at in &answer.entries {
            let method = lookup.item(at);
            let signature = &method.tokens[..method.body().start.min(method.tokens.len())];
            let types = lookup.reached(at, signature, &["type"]);
            answer.passed.extend(types.into_iter().map(|it| (it, method.name())));
        }
        Answer { of_harness: harness.reached, ..answer }
    }

    /// The names of the designs that LeetCode could call, of those for which this holds.
    pub fn structs(&self, is_wanted: impl Fn(&Struct) -> bool) -> Vec<String> {
        let designs = self.designs.iter().filter(|it| is_wanted(it));
        designs.flat_map(|it| &it.names).map(|&name| name.into()).collect()
    }

    fn add_solution(&mut self, harness: &Harness<'a, '_>) {
        let lookup = harness.lookup;
        let is_meant: Vec<usize> = match lookup.at_top(&["Solution"]) {
            found if found.targets.is_empty() => {
                lookup.all(|at, _| at < lookup.source.library || harness.reached.contains(&at))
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
            .retain(|&at| at < lookup.source.library || harness.calls.may_reach(lookup.item(at)));

        let method = |name| self.roots.iter().copied().find(|&at| lookup.item(at).name() == name);
        self.secret = SECRETS
            .iter()
            .find(|it| matches!(it.form, Form::Secret { problem } if method(problem).is_some()));
        // Only a design problem's template declares its struct, and each has a `new`.
        let has_fields = !solutions.iter().all(|&at| is_empty_type(lookup.item(at)));
        self.has_own_solution = !self.secret.is_some_and(|it| it.name == "Solution")
            && method("new").is_some_and(|at| has_fields || lookup.item(at).takes_arguments());
        self.members = self.roots.clone();
        self.members.retain(|&at| self.has_own_solution || lookup.item(at).name() != "new");
        if self.has_own_solution {
            self.bring_to_top(harness, "Solution");
        } else {
            self.solutions = solutions;
        }
    }

    fn add_design(&mut self, harness: &Harness<'a, '_>) {
        let designs = design::staying(harness);
        for design in &designs {
            self.roots.extend(&design.members);
            design.names.iter().for_each(|name| self.bring_to_top(harness, name));
        }
        self.designs = designs;
    }

    /// LeetCode's driver calls a struct by its bare name.
    fn bring_to_top(&mut self, harness: &Harness<'a, '_>, name: &'a str) {
        let path = harness.path_to(name);
        let found = harness.lookup.at_top(&path);
        if path.len() > 1 && !found.targets.is_empty() {
            self.paths.push(path.join("::"));
        }
        self.roots.extend(found.all());
    }
}

fn is_empty_type(item: &Item) -> bool {
    let mut body = item.words().skip(item.keyword_at + 2);
    item.keyword() == "use" || body.all(|word| ";{}()".contains(word))
}

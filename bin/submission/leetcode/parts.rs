//! Parts the items that the answer needs from those that only stand in for LeetCode's.

use super::answer::Answer;
use super::harness::is_main;
use super::lookup::Lookup;
use super::prepare::exported;
use super::stand_in::{remove_inner, StandIn};
use super::supplied::{self, Form, EMPTY_MAIN, NODES, SOLUTION};
use crate::paste::bundle;
use crate::paste::compile::Draft;
use crate::paste::fault::{Fault, Gravity, Stop};
use crate::pruning;
use crate::pruning::used::Uses;
use crate::reading::paths;
use crate::reading::source::Source;
use crate::reading::tokens::{self, trimmed, Line};
use crate::shared::judges::LEETCODE;

pub struct Parts<'a, 'b> {
    lookup: &'b Lookup<'a>,
    answer: &'b Answer<'a>,
    editions: &'b [u16],
    roots: Vec<usize>,
    /// Says of each item if the answer needs it in the user's program.
    pub needed: Vec<bool>,
    /// They give way to LeetCode's.
    pub stand_ins: Vec<StandIn>,
    /// The names of the user's own types that are named as nodes are.
    pub own_nodes: Vec<&'static str>,
}

impl<'a, 'b> Parts<'a, 'b> {
    pub fn of(
        lookup: &'b Lookup<'a>,
        answer: &'b Answer<'a>,
        editions: &'b [u16],
    ) -> Result<Self, Stop> {
        let (needed, stand_ins, own_nodes) = Default::default();
        let roots = answer.roots.clone();
        let mut parts = Parts { lookup, answer, editions, roots, needed, stand_ins, own_nodes };
        parts.add_stubs();
        let methods = parts.find_needed()?;
        parts.add_nodes(&methods)?;
        Ok(parts)
    }

    fn add_stubs(&mut self) {
        let Parts { lookup, answer, .. } = *self;
        let mut solution = &SOLUTION;
        match answer.secret {
            Some(secret) if secret.name == SOLUTION.name => solution = secret,
            Some(secret) => {
                let stubs = lookup.definitions(secret.name).into_iter();
                self.stand_ins.extend(stubs.map(|at| StandIn::new(lookup, secret, at)));
            }
            None => {}
        }
        self.stand_ins
            .extend(answer.solutions.iter().map(|&at| StandIn::new(lookup, solution, at)));
    }

    /// Gives the source with no `main`, in which the witness compares the methods themselves.
    fn find_needed(&mut self) -> Result<Source, Stop> {
        let mut methods = self.lookup.source.clone();
        self.lookup.all(|_, item| is_main(item)).into_iter().for_each(|at| methods.remove(at));
        let (mut calls, mut doubted) = (Vec::new(), Vec::new());
        for stub in &self.stand_ins {
            let Form::Secret { problem } = stub.of.form else { continue };
            stub.hollow(&mut methods);
            calls.extend(&stub.supplied);
            // Most are like its `new`, which needs fields that LeetCode's type lacks.
            doubted.extend(stub.added.iter().filter(|&&at| methods.items[at].name() != problem));
        }
        self.roots.retain(|at| !doubted.contains(at) && !calls.contains(at));
        let proven = |source: &Source| {
            let uses = Uses::new(source, [&self.roots[..], &calls].concat());
            pruning::proven(&uses.doubting(doubted.clone()), EMPTY_MAIN, self.editions)
        };
        self.needed = match proven(&exported(&methods, &self.roots)) {
            Ok(needed) => needed,
            // If only our attributes were refused, nothing can be proven, and so all stays.
            Err(_) => vec![true; proven(&methods)?.len()],
        };
        Ok(methods)
    }

    /// A node that the method takes or returns must be LeetCode's. Any other is a helper, which
    /// gives way only if the paste can do without it.
    fn add_nodes(&mut self, methods: &Source) -> Result<(), Stop> {
        let mut helpers = Vec::new();
        for node in &NODES {
            let copies = self.lookup.definitions(node.name).into_iter();
            for at in copies.filter(|&at| self.needed[at]) {
                let copy = StandIn::new(self.lookup, node, at);
                let passed = self.answer.passed.iter().find(|(it, _)| *it == at);
                match (copy.difference(methods, &self.needed)?, passed) {
                    (None, Some(_)) => self.stand_ins.push(copy),
                    (None, None) => helpers.push(copy),
                    (Some(_), None) => self.own_nodes.push(node.name),
                    (Some(difference), Some((_, method))) => {
                        let (place, name) = (self.lookup.item(at).place(), node.name);
                        let details = format!(
                            "{place}: `{method}` takes or returns this {name}, \
                            which is not like LeetCode's\n{difference}"
                        );
                        return Err(Stop::WouldFail(Fault::new(Gravity::NoBuild, "", details)));
                    }
                }
            }
        }
        if helpers.is_empty() {
            return Ok(());
        }
        let first_helper = self.stand_ins.len();
        self.stand_ins.append(&mut helpers);
        let lines = self.lines(&self.without_stand_ins(), &self.needed)?;
        if Draft::new(&lines, &self.declarations())?.check(&LEETCODE)?.is_some() {
            self.own_nodes.extend(self.stand_ins.drain(first_helper..).map(|it| it.of.name));
        }
        Ok(())
    }

    pub fn declarations(&self) -> String {
        supplied::declarations(!self.answer.has_own_solution, self.answer.secret)
    }

    /// The needed items, with LeetCode's in place of each stand-in.
    fn without_stand_ins(&self) -> Source {
        let mut source = self.lookup.source.clone();
        for at in 1..source.items.len() {
            if !self.needed[at] || is_main(&source.items[at]) {
                source.remove(at);
            } else if let Some(secret) = self.answer.secret {
                remove_inner(&mut source.items[at], secret.name);
            }
        }
        self.stand_ins.iter().for_each(|it| it.give_way(&mut source));
        // A method that only a stand-in called may need what LeetCode's type lacks.
        let mut added = Vec::from_iter(self.stand_ins.iter().flat_map(|it| it.added.clone()));
        added.retain(|at| !self.roots.contains(at));
        while let Some(&at) = added.iter().find(|&&at| is_uncalled_method(&source, at)) {
            source.remove(at);
        }
        source
    }

    /// That source, and which of its items are kept. Some were needed only by a stand-in.
    pub fn pasted(&self) -> Result<(Source, Vec<bool>), Stop> {
        let source = self.without_stand_ins();
        let is_plain = |it: &StandIn| {
            matches!(it.of.form, Form::Empty) && self.lookup.item(it.definition).parent == 0
        };
        if self.answer.secret.is_none() && self.stand_ins.iter().all(is_plain) {
            return Ok((source, self.needed.clone()));
        }
        let methods = exported(&source, &self.roots);
        // With its type gone, no path leads to an added trait or method.
        let added = self.stand_ins.iter().flat_map(|it| &it.added);
        let added = added.filter(|&&at| !source.items[at].tokens.is_empty());
        let uses = Uses::new(&methods, self.roots.iter().chain(added).copied().collect());
        let kept = match pruning::proven(&uses, &self.declarations(), self.editions) {
            // The trial of the paste will show the error.
            Err(Stop::NoBuild(_) | Stop::NotOneFile(_)) => self.needed.clone(),
            kept => kept?,
        };
        Ok((source, kept))
    }

    /// The paste, with the imports that only LeetCode's driver makes necessary.
    pub fn lines(&self, source: &Source, kept: &[bool]) -> Result<Vec<Line>, Stop> {
        let mut lines = trimmed(bundle::kept(source, kept).map_err(Stop::NotOneFile)?);
        let own_nodes =
            self.own_nodes.iter().filter_map(|name| self.path_by_glob(name, source, kept));
        for path in self.answer.paths.iter().cloned().chain(own_nodes) {
            lines.extend(tokens::lines(&tokens::placed(&format!("use {path};"), "")));
        }
        Ok(lines)
    }

    /// A name that a glob brings to the top level would be ambiguous beside LeetCode's.
    fn path_by_glob(&self, name: &'static str, source: &Source, kept: &[bool]) -> Option<String> {
        let route = self.lookup.at_top(&[name]).route.into_iter().filter(|&at| kept[at]);
        let at_top = route.map(|at| &source.items[at]).filter(|item| item.parent == 0);
        let mut imports = at_top.flat_map(|item| paths::imports(&item.tokens));
        imports
            .find(|import| import.name() == "*")
            .map(|glob| glob.path.join("::").replace('*', name))
    }
}

fn is_uncalled_method(source: &Source, at: usize) -> bool {
    let item = &source.items[at];
    let mut others = source.items[..at].iter().chain(&source.items[at + 1..]);
    item.keyword() == "fn"
        && source.items[item.parent].is_inherent_impl()
        && !others.any(|other| other.words().any(|word| word == item.name()))
}

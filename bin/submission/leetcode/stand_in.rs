//! The user's own version of something that LeetCode supplies: a copy of a node, or a stub.

use super::lookup::Lookup;
use super::supplied::{Form, Supplied, EMPTY_MAIN};
use crate::paste::bundle;
use crate::paste::compile::Draft;
use crate::paste::fault::Stop;
use crate::reading::item::Item;
use crate::reading::source::Source;
use crate::reading::tokens::{self, Token};
use crate::shared::judges::LEETCODE;

pub struct StandIn {
    pub of: &'static Supplied,
    pub definition: usize,
    imports: Vec<usize>,
    /// Its methods, and the blocks for its traits, that LeetCode has too.
    pub supplied: Vec<usize>,
    /// Its other methods and traits.
    pub added: Vec<usize>,
}

impl StandIn {
    pub fn new(lookup: &Lookup, of: &'static Supplied, definition: usize) -> StandIn {
        let imports = lookup.imports_of(definition);
        let (mut supplied, mut added) = (Vec::new(), Vec::new());
        let is_its =
            |at, item: &Item| item.keyword() == "impl" && lookup.owners(at).contains(&definition);
        let is_supplied = |item: &Item| {
            let has = |texts: String| item.find(&texts).is_some();
            match item.keyword() {
                "impl" => {
                    of.derives().iter().any(|name| has(format!("{name} for")))
                        || (of.derives().is_empty()
                            && of.methods.iter().any(|name| has(format!("fn {name}"))))
                }
                _ => of.methods.contains(&item.name()),
            }
        };
        for block in lookup.all(is_its) {
            let mut parts = lookup.members(block);
            if lookup.item(block).is_inherent_impl() {
                for at in parts {
                    if is_supplied(lookup.item(at)) { &mut supplied } else { &mut added }.push(at);
                }
            } else {
                parts.push(block);
                if is_supplied(lookup.item(block)) { &mut supplied } else { &mut added }
                    .extend(parts);
            }
        }
        StandIn { of, definition, imports, supplied, added }
    }

    /// Asks the compiler how a node differs from LeetCode's. The source has no `main`.
    pub fn difference(&self, source: &Source, kept: &[bool]) -> Result<Option<String>, Stop> {
        let Form::Node { likeness, .. } = self.of.form else { return Ok(None) };
        let mut source = source.clone();
        for (number, (difference, code)) in likeness.iter().enumerate() {
            // Beside the node, even its private fields can be seen. An error's place is the answer.
            let name = self.of.name;
            let probe =
                format!("\nfn like_{number}(node: {name}) {{ type Node = {name}; {code} }}\n");
            source.items[self.definition].tokens.extend(tokens::placed(&probe, difference));
        }
        let lines = bundle::kept(&source, kept).map_err(Stop::NotOneFile)?;
        let error = Draft::new(&lines, EMPTY_MAIN)?.check(&LEETCODE)?;
        Ok(error.map(|error| error.place).filter(|place| likeness.iter().any(|it| it.0 == place)))
    }

    /// Empties a stub's functions, so that nothing is needed for their sake.
    pub fn hollow(&self, source: &mut Source) {
        for &at in self.supplied.iter().chain([&self.definition]) {
            let item = &mut source.items[at];
            if item.keyword() == "fn" {
                item.tokens.splice(item.body(), tokens::placed("loop {}", item.place()));
            }
        }
    }

    /// Makes each of its names lead to LeetCode's, which is at the top level.
    pub fn give_way(&self, source: &mut Source) {
        self.supplied.iter().for_each(|&at| source.remove(at));
        let name = self.of.name;
        for &at in self.imports.iter().chain([&self.definition]) {
            let item = &source.items[at];
            let Some(&given) = item.names().first() else { continue };
            let alias = if given == name { String::new() } else { format!(" as {given}") };
            let import = format!("pub(crate) use crate::{name}{alias};\n");
            let import = Item::written(&import, item.place(), item.parent);
            source.remove(at);
            if import.parent != 0 || !alias.is_empty() {
                source.items[at] = import;
            }
        }
    }

    /// LeetCode's `==` compares whole nodes, so the samples must not run with another.
    pub fn derive_equality(&self, source: &mut Source) {
        let is_equality = |&&at: &&usize| source.items[at].find("PartialEq for").is_some();
        if let Some(&block) = self.supplied.iter().find(is_equality) {
            source.remove(block);
            source.items[self.definition].put_first("#[derive(PartialEq)] ");
        }
    }
}

/// Takes out a stub that is written inside a function.
pub fn remove_inner(item: &mut Item, name: &str) {
    let inner = item.find(&format!("fn {name}")).filter(|&at| at > item.keyword_at);
    if let Some(at) = inner.filter(|_| item.keyword() == "fn") {
        let ends_statement = |token: &Token| ["{", ";", "}"].contains(&token.text.as_str());
        let start = item.tokens[..at].iter().rposition(ends_statement).map_or(at, |end| end + 1);
        let length = Item::first(&item.tokens[start..], 0).tokens.len();
        item.tokens.drain(start..start + length);
    }
}

//! Reads what an `impl` is for, and what the call of a macro may make.

use crate::reading::item::Item;
use crate::reading::names::{Kind, Names};
use crate::reading::paths;
use crate::reading::source::Source;
use crate::reading::tokens::{past, spell, text_at, Token};
use std::collections::BTreeSet;

const DEFINERS: [&str; 8] = ["struct", "enum", "trait", "type", "const", "static", "mod", "fn"];

/// What stands between `impl` and its body.
pub struct Heading {
    /// The library's trait and types, each as the items that its path may name.
    pub needs: Vec<Vec<usize>>,
    /// Then code that we do not see may call its methods.
    pub is_of_outside_trait: bool,
}

/// One item of a source, with the means to look up its paths.
pub struct Maker<'a, 'b> {
    pub source: &'a Source,
    pub names: &'b Names<'a>,
    pub at: usize,
}

impl<'a> Maker<'a, '_> {
    /// The names that the call of a macro may define.
    pub fn names(&self) -> BTreeSet<&'a str> {
        let mut names = BTreeSet::new();
        for Item { tokens, .. } in self.expansion() {
            let mut at = 0;
            while at < tokens.len() {
                match (text_at(tokens, at), text_at(tokens, at + 1)) {
                    ("impl", _) => at = end_of_block(tokens, at) - 1,
                    (keyword, _) if !DEFINERS.contains(&keyword) => {}
                    (_, "$") => names.extend(self.source.items[self.at].words()),
                    (_, "mut") => names.extend([text_at(tokens, at + 2)]),
                    (_, name) => names.extend([name]),
                }
                at += 1;
            }
        }
        names
    }

    /// An `impl` has one. A macro's call, or a `const _`, has one for each `impl` in it.
    pub fn headings(&self) -> Vec<Heading> {
        let item = &self.source.items[self.at];
        if item.keyword() == "impl" {
            return vec![self.heading(heading(&item.tokens[item.keyword_at..]))];
        }
        let mut headings = Vec::new();
        if !item.is_macro_call() && item.name() != "_" {
            return headings;
        }
        let arguments = self.types_in(&item.tokens).concat();
        let is_variable = |pair: &[Token]| pair[0].text == "$" && pair[1].text != "crate";
        for Item { tokens, .. } in self.expansion() {
            for start in (0..tokens.len()).filter(|&at| tokens[at].text == "impl") {
                let tokens = heading(&tokens[start..]);
                let mut heading = self.heading(tokens);
                if tokens.windows(2).any(is_variable) && !arguments.is_empty() {
                    heading.needs.push(arguments.clone());
                }
                headings.push(heading);
            }
        }
        headings
    }

    /// The item, and then each macro that it may expand to.
    fn expansion(&self) -> Vec<&'a Item> {
        let items = &self.source.items;
        let mut all = vec![self.at];
        let mut next = 0;
        while let Some(&caller) = all.get(next) {
            for path in paths::all(&items[caller].tokens) {
                let Some(path) = path.strip_suffix(&["!"]) else { continue };
                for called in self.names.called(self.source.module_of(self.at), path) {
                    if items[called].keyword() == "macro_rules" && !all.contains(&called) {
                        all.push(called);
                    }
                }
            }
            next += 1;
        }
        all.into_iter().map(|at| &items[at]).collect()
    }

    fn heading(&self, tokens: &'a [Token]) -> Heading {
        let first = tokens.split(|token| token.text == "<" || token.text == "for").next();
        let has_trait = tokens.iter().any(|token| token.text == "for");
        let is_of_outside_trait = has_trait && self.types_in(first.unwrap_or_default()).is_empty();
        Heading { needs: self.types_in(tokens), is_of_outside_trait }
    }

    /// For each path to a type or a trait of the library, the items that it may name.
    fn types_in(&self, tokens: &'a [Token]) -> Vec<Vec<usize>> {
        let is_type = |&at: &usize| {
            let item = &self.source.items[at];
            ["struct", "enum", "union", "trait"].contains(&item.keyword()) || item.is_macro_call()
        };
        let types = |path: Vec<&'a str>| {
            let found = self.names.path(self.source.module_of(self.at), &path, Kind::Other);
            Vec::from_iter(found.targets.into_iter().filter(is_type))
        };
        let mut paths = paths::all(tokens);
        paths.retain(|path| path.iter().any(|name| name.starts_with(char::is_uppercase)));
        paths.into_iter().map(types).filter(|types| !types.is_empty()).collect()
    }
}

/// The path of the type that an `impl` is for.
pub fn self_type(block: &Item) -> Vec<&str> {
    let heading = heading(&block.tokens[block.keyword_at..]);
    let after_trait = heading.rsplit(|token| token.text == "for").next().unwrap_or_default();
    paths::all(after_trait).into_iter().next().unwrap_or_default()
}

/// The name of that type.
pub fn owner(block: &Item) -> &str {
    self_type(block).pop().unwrap_or_default()
}

/// Of `impl<T: Bound> Trait for Type<T> where … {`, the part `Trait for Type<T>`.
fn heading(tokens: &[Token]) -> &[Token] {
    let mut start = 1;
    let mut depth = 0;
    while depth > 0 || (start == 1 && spell(tokens, 1, "<")) {
        match text_at(tokens, start) {
            "<" => depth += 1,
            ">" if !spell(tokens, start - 1, "-") => depth -= 1,
            "" => return &[],
            _ => {}
        }
        start += 1;
    }
    let is_end = |token: &Token| token.text == "where" || token.text == "{";
    tokens[start..].split(is_end).next().unwrap_or_default()
}

/// The index past the first braces from `start` on.
fn end_of_block(tokens: &[Token], start: usize) -> usize {
    let brace = (start..tokens.len()).find(|&at| tokens[at].text == "{");
    past(tokens, brace.unwrap_or(start))
}

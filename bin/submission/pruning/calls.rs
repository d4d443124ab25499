//! Guesses which methods some code calls, from what stands before each name.
//!
//! `it.flatten()` and `Option::flatten` are no calls of `Solution::flatten(root)`, and nor is a
//! variable with that name.

use super::impls::owner;
use crate::reading::item::Item;
use crate::reading::source::Source;
use crate::reading::tokens::text_at;
use std::collections::BTreeSet;

/// It stands for a type, or a name, that the words do not show. A macro's variable is one.
const UNKNOWN: &str = "$";

pub struct Calls<'a> {
    source: &'a Source,
    /// The names that `type` and `as` give.
    aliases: BTreeSet<&'a str>,
    /// Each word, with the dot or the type that stands before it, or with nothing.
    named: BTreeSet<(&'a str, &'a str)>,
}

impl<'a> Calls<'a> {
    pub fn new(source: &'a Source) -> Self {
        let pairs = source.items.iter().flat_map(|item| item.tokens.windows(2));
        let aliases = pairs.filter(|pair| pair[0].text == "type" || pair[0].text == "as");
        let aliases = aliases.map(|pair| pair[1].text.as_str()).collect();
        Calls { source, aliases, named: BTreeSet::new() }
    }

    pub fn add(&mut self, item: &'a Item) {
        let blocks = [item, &self.source.items[item.parent]];
        let own_type = blocks.into_iter().find(|it| it.keyword() == "impl").map_or(UNKNOWN, owner);
        for (at, name) in item.words().enumerate() {
            let back = |count: usize| text_at(&item.tokens, at.wrapping_sub(count));
            let before = match (back(1), back(2)) {
                (".", earlier) if earlier != "." => ".",
                ("::", "Self") => own_type,
                ("::", word) if word == ">" || back(3) == "$" => UNKNOWN,
                ("::", word) => word,
                _ => "",
            };
            self.named.insert((name, if self.aliases.contains(before) { UNKNOWN } else { before }));
        }
    }

    /// For a function of an `impl` with no trait.
    pub fn may_reach(&self, method: &'a Item) -> bool {
        let owner = owner(&self.source.items[method.parent]);
        let fits = |before: &str| match before {
            "" => false,
            "." => method.takes_self(),
            _ => [owner, UNKNOWN].contains(&before) || self.aliases.contains(owner),
        };
        let is_called = |name| {
            let all = self.named.range((name, "")..).take_while(|(other, _)| *other == name);
            all.map(|(_, before)| *before).any(fits)
        };
        // A macro may be given the bare name.
        is_called(method.name())
            || (is_called(UNKNOWN) && self.named.contains(&(method.name(), "")))
    }
}

//! Rewrites a program so that each of its top-level items is for the paste or for the driver.

use super::supplied;
use crate::item::Item;
use crate::shared::rustc::{knows_edition_2024, own_version};
use crate::source::Source;
use crate::tokens::{self, spell, Token};
use std::mem::take;

pub fn prepare(source: &mut Source) {
    move_lint_levels(source);
    let mut added = Vec::new();
    for at in 1..source.library {
        let item = &source.items[at];
        let mut parts = match supplied::new_in(source, item) {
            Some((start, new)) if item.members().len() > 1 => apart(item, start, new),
            None if item.parent == 0 && item.keyword() == "use" => item.each_import(),
            _ => continue,
        };
        // Only the first has the comments above it.
        parts[1..].iter_mut().for_each(|part| part.tokens[0].before.clear());
        added.extend(parts.drain(1..).map(|part| (at + 1, part)));
        source.items[at] = parts.remove(0);
    }
    source.insert(added);
}

/// An `impl` without the `member` that starts at this token, and one with only that.
fn apart(item: &Item, start: usize, member: Item) -> Vec<Item> {
    let (tokens, body) = (&item.tokens, item.body());
    let rest = [&tokens[..start], &tokens[start + member.tokens.len()..]].concat();
    let alone = [&tokens[..body.start], &member.tokens, &tokens[body.end..]].concat();
    vec![Item::new(rest, 0), Item::new(alone, 0)]
}

/// LeetCode may put text first, and then `#![…]` is an error. So each item gets the `allow`.
fn move_lint_levels(source: &mut Source) {
    let mut allowed = Vec::new();
    for item in source.items.iter_mut().filter(|item| item.parent == 0) {
        if spell(&item.tokens, 0, "# ! [")
            && ["allow", "warn", "deny", "forbid"].contains(&item.word(3))
        {
            let is_allow = item.word(3) == "allow";
            let mut attribute = take(item).tokens;
            attribute.remove(1);
            attribute[0].before.clear();
            allowed.extend(attribute.into_iter().filter(|_| is_allow));
        } else if !item.is_part_of_parent() && item.keyword() != "use" && !allowed.is_empty() {
            put_first(item, 0, allowed.clone());
        }
    }
}

/// Has the compiler make code of each method of an `impl`, whether or not anything calls it.
/// It cannot for a generic one, and nor does LeetCode call such a one.
pub fn export_methods(item: &mut Item, number: usize) {
    let is_generic = |item: &Item, after| item.word(after) == "<" && item.word(after + 1) != "'";
    if is_generic(item, 1) {
        return;
    }
    for (start, member) in item.members().into_iter().rev() {
        let has_impl = member.heading().any(|word| word == "impl");
        if member.keyword() == "fn" && !is_generic(&member, 2) && !has_impl {
            let mut name = format!("export_name = \"method_{number}_{start}\"");
            if knows_edition_2024(own_version()) {
                name = format!("unsafe({name})");
            }
            put_first(item, start, tokens::placed(&format!("#[{name}] "), member.place()));
        }
    }
}

/// Puts an attribute before the token at `at`, but below the comments above that.
fn put_first(item: &mut Item, at: usize, mut attribute: Vec<Token>) {
    attribute[0].before = take(&mut item.tokens[at].before);
    item.tokens.splice(at..at, attribute);
    *item = Item::new(take(&mut item.tokens), item.parent);
}

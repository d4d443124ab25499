//! Rewrites a program so that each of its items is for the paste or for the harness.

use crate::reading::item::Item;
use crate::reading::source::Source;
use crate::reading::tokens::{self, spell};
use crate::shared::compiler::rustc::{knows_edition_2024, own_version};
use std::mem::take;

/// Each import gets one name, and each method is an item, as in the library.
pub fn prepare(source: &mut Source) {
    move_lint_levels(source);
    let mut added = Vec::new();
    for (at, item) in source.items.iter_mut().enumerate().take(source.library) {
        let parts = if item.is_inherent_impl() {
            let members = item.members().into_iter().map(|(_, member)| member.tokens);
            let closing = item.tokens[item.body().end..].to_vec();
            item.tokens.truncate(item.body().start);
            members.chain([closing]).map(|tokens| Item::new(tokens, at)).collect()
        } else if item.keyword() == "use" {
            let mut imports = item.each_import();
            *item = imports.remove(0);
            // Only the first has the comments above it.
            imports.iter_mut().for_each(|import| import.tokens[0].before.clear());
            imports
        } else {
            continue;
        };
        added.extend(parts.into_iter().map(|part| (at + 1, part)));
    }
    source.insert(added);
}

/// LeetCode may put text first, and then `#![…]` is an error. So each item gets the `allow`.
fn move_lint_levels(source: &mut Source) {
    let mut allowed = String::new();
    for item in source.items.iter_mut().filter(|item| item.parent == 0) {
        if spell(&item.tokens, 0, "# ! [")
            && ["allow", "warn", "deny", "forbid"].contains(&item.word(3))
        {
            let is_allow = item.word(3) == "allow";
            let mut attribute = take(item).tokens;
            attribute.remove(1);
            attribute[0].before.clear();
            allowed.extend(
                tokens::lines(&attribute)
                    .iter()
                    .filter(|_| is_allow)
                    .map(|line| format!("{}\n", line.text)),
            );
        } else if !item.is_part_of_parent() && item.keyword() != "use" && !allowed.is_empty() {
            item.put_first(&allowed);
        }
    }
}

/// Has the compiler make code of each of these methods, whether or not anything calls it.
/// It cannot for a generic one, and nor does LeetCode call such a one.
pub fn exported(source: &Source, items: &[usize]) -> Source {
    let mut source = source.clone();
    for &at in items {
        let method = &source.items[at];
        let is_generic = has_parameters(&source.items[method.parent], 1)
            || has_parameters(method, 2)
            || method.heading().any(|word| word == "impl");
        if method.keyword() == "fn" && !is_generic {
            put_unsafe_attribute(&mut source.items[at], &format!("export_name = \"method_{at}\""));
        }
    }
    source
}

/// Says if a `<` stands so many words after its keyword, and opens more than lifetimes.
fn has_parameters(item: &Item, after: usize) -> bool {
    let mut list = (after..).take_while(|&at| ![">", ""].contains(&item.word(at)));
    item.word(after) == "<"
        && list.any(|at| ["<", ","].contains(&item.word(at)) && !"'>".contains(item.word(at + 1)))
}

/// Edition 2024 wants the word `unsafe`, and an older Rust does not know it there.
pub fn put_unsafe_attribute(item: &mut Item, attribute: &str) {
    match knows_edition_2024(own_version()) {
        true => item.put_first(&format!("#[unsafe({attribute})] ")),
        false => item.put_first(&format!("#[{attribute}] ")),
    }
}

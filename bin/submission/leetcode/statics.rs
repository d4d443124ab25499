//! Finds the statics that carry a value from one case to the next.
//!
//! Each sample gets a new process here, but LeetCode runs many cases in one.

use super::lookup::Lookup;
use crate::reading::source::Source;
use crate::reading::tokens::{spell, text_at, Token};
use crate::shared::text::show;

/// With the atomics, they are the types of `std` that a case can leave a value in.
const CELLS: [&str; 7] =
    ["Cell", "RefCell", "UnsafeCell", "OnceCell", "OnceLock", "Mutex", "RwLock"];

/// One line, if there are any. Only the user knows if such a value should be kept.
pub fn remark(source: &Source, kept: &[bool]) -> Option<String> {
    let lookup = Lookup::new(source);
    let mut names = Vec::new();
    for at in lookup.all(|at, _| kept[at]) {
        let tokens = &source.items[at].tokens;
        for start in (0..tokens.len()).filter(|&start| is_static(tokens, start)) {
            let is_mut = spell(tokens, start + 1, "mut");
            let its_type = tokens[start..].split(|token| token.text == "=").next();
            if is_mut || holds_a_cell(&lookup, at, its_type.unwrap_or_default()) {
                names.push(text_at(tokens, start + 1 + usize::from(is_mut)));
            }
        }
    }
    (!names.is_empty()).then(|| {
        format!(
            "LeetCode keeps the value of {} from one case to the next. If that is not wanted, \
            the place to reset it is your method, or a design's `new`.",
            show::list(&names)
        )
    })
}

fn is_static(tokens: &[Token], at: usize) -> bool {
    spell(tokens, at, "static") && text_at(tokens, at.wrapping_sub(1)) != "'"
}

/// Looks in a type, and in the user's types that it is made of.
fn holds_a_cell<'a>(lookup: &Lookup<'a>, at: usize, its_type: &'a [Token]) -> bool {
    const TYPES: [&str; 3] = ["type", "struct", "enum"];
    let parts = lookup.reached(at, its_type, &TYPES).into_iter().map(|it| lookup.item(it));
    let parts = parts.filter(|it| TYPES.contains(&it.keyword()) || it.find("as").is_some());
    let is_cell = |tokens: &[Token], at| {
        let (name, next) = (text_at(tokens, at), text_at(tokens, at + 1));
        name.starts_with("Atomic") || (CELLS.contains(&name) && ["<", "as"].contains(&next))
    };
    let mut all = parts.map(|it| &it.tokens[..]).chain([its_type]);
    all.any(|tokens| (0..tokens.len()).any(|at| is_cell(tokens, at)))
}

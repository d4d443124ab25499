//! A program as one text: its own items, and the library's in `mod nonattacking`.
//!
//! Nothing is indented, so no string changes.

use crate::reading::item::Item;
use crate::reading::source::Source;
use crate::reading::tokens::{self, spell, text_at, Line, Token};

/// Joins the items that are `kept`.
pub fn kept(source: &Source, kept: &[bool]) -> Result<Vec<Line>, String> {
    let mut tokens = Vec::new();
    for at in order(source).filter(|&at| kept[at]) {
        let item = &source.items[at];
        let inner = item.words().skip(item.keyword_at).position(|word| word == "macro_export");
        if let Some(inner) = inner.filter(|_| at > source.library) {
            let place = &item.tokens[item.keyword_at + inner].place;
            return Err(format!(
                "{place}: this macro is exported from inside another item. Define it in a module"
            ));
        }
        tokens.extend_from_slice(&item.tokens);
    }
    Ok(lines(tokens))
}

/// The program comes first, unless it may define a macro: the library would see that too.
pub fn order(source: &Source) -> impl Iterator<Item = usize> {
    let Source { ref items, library } = *source;
    let has_macros = items[..library].iter().any(Item::starts_with_macro);
    let split = if has_macros { source.start_of(0) } else { library };
    (1..split).chain(library..items.len()).chain(split..library)
}

/// Only cargo knows the crate's version, which our own programs print. So it is written out.
pub fn lines(mut tokens: Vec<Token>) -> Vec<Line> {
    for at in 0..tokens.len() {
        let is_in_path = text_at(&tokens, at.wrapping_sub(1)) == "::";
        if spell(&tokens, at, "env ! ( \"CARGO_PKG_VERSION\" )") && !is_in_path {
            tokens[at..at + 5].iter_mut().for_each(|token| token.text.clear());
            tokens[at].text = format!("{:?}", env!("CARGO_PKG_VERSION"));
        }
    }
    tokens::lines(&tokens)
}

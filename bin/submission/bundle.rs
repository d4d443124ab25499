//! A program as one text: its own items, and the library's in `mod nonattacking`.
//!
//! Nothing is indented, so no string changes.

use crate::item::Item;
use crate::source::Source;
use crate::tokens::{self, is_called, past, spell, Line, Token};

pub const INCLUDES: [&str; 3] = ["include", "include_str", "include_bytes"];

/// These tell where code stands, and in a paste it stands elsewhere.
const OWN_PLACE: [&str; 7] = [
    "line ! (",
    "column ! (",
    "file ! (",
    "module_path ! (",
    "type_name :: <",
    "type_name_of_val (",
    "Location :: caller",
];

/// No judge reads what these are given.
const FOR_STDERR: &str = "eprint eprintln dbg panic unreachable unimplemented todo expect \
    assert assert_eq assert_ne debug_assert debug_assert_eq debug_assert_ne";

/// Joins the items that are `kept`.
pub fn join(source: &Source, kept: &[bool]) -> Result<Vec<Line>, String> {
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
    lines(tokens)
}

/// The program comes first, unless it may define a macro: the library would see that too.
pub fn order(source: &Source) -> impl Iterator<Item = usize> {
    let Source { ref items, library } = *source;
    let has_macros = items[..library].iter().any(Item::starts_with_macro);
    let split = if has_macros { source.start_of(0) } else { library };
    (1..split).chain(library..items.len()).chain(split..library)
}

/// Refuses code that needs the checkout or cargo as it compiles, but for the crate's version.
pub fn lines(mut tokens: Vec<Token>) -> Result<Vec<Line>, String> {
    let mut in_message_until = 0;
    for at in 0..tokens.len() {
        let Token { text, place, .. } = &tokens[at];
        in_message_until = in_message_until.max(end_of_message(&tokens, at));
        if at >= in_message_until && OWN_PLACE.iter().any(|texts| spell(&tokens, at, texts)) {
            return Err(format!(
                "{place}: `{text}` gives another value in one file. \
                Write its value here, or use it only inside `eprintln!` or `panic!`"
            ));
        }
        let is_cargos = tokens.get(at + 3).is_some_and(|name| name.text.starts_with("\"CARGO"));
        let needs = match text.as_str() {
            _ if !is_called(&tokens, at) => continue,
            "env" if spell(&tokens, at + 2, "( \"CARGO_PKG_VERSION\" )") => {
                tokens[at..at + 5].iter_mut().for_each(|token| token.text.clear());
                tokens[at].text = format!("{:?}", env!("CARGO_PKG_VERSION"));
                continue;
            }
            "env" => "a variable of this machine, which a judge lacks. Write its value here",
            "option_env" if is_cargos => "a variable that only cargo sets. Write its value here",
            name if INCLUDES.contains(&name) => {
                "another file, but a judge gets only one. Write its contents here"
            }
            _ => continue,
        };
        return Err(format!("{place}: `{text}!` reads {needs}"));
    }
    Ok(tokens::lines(&tokens))
}

/// The index past a call at `at` that writes to stderr, or 0 if there is none.
fn end_of_message(tokens: &[Token], at: usize) -> usize {
    let opening = at + 1 + usize::from(is_called(tokens, at));
    let names_stderr = || {
        let writer = tokens[opening..past(tokens, opening)].split(|token| token.text == ",").next();
        writer.unwrap_or_default().iter().any(|token| token.text.contains("stderr"))
    };
    let is_message = match tokens[at].text.as_str() {
        _ if opening >= tokens.len() => false,
        "write" | "writeln" => names_stderr(),
        name => FOR_STDERR.split_whitespace().any(|known| known == name),
    };
    if is_message {
        past(tokens, opening)
    } else {
        0
    }
}

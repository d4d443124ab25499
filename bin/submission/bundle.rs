//! A program as one text: its own items, and then the library's in `mod nonattacking`.
//!
//! Nothing is indented, so no string changes.

use crate::item::Item;
use crate::source::Source;
use crate::tokens::{self, spell, text_at, Line, Token};
use std::collections::BTreeSet;

/// In one file, the library and LeetCode's `Solution` are there already.
const NEEDLESS: [&str; 3] =
    ["extern crate nonattacking ;", "use nonattacking ;", "use super :: Solution ;"];

/// These attributes of a library's module could refuse it once it is cut down.
const FOR_WHOLE_LIBRARIES: [&str; 3] = ["doc", "deny", "forbid"];

/// Joins the items that are `kept`.
pub fn join(source: &Source, kept: &[bool]) -> Result<Vec<Line>, String> {
    let kept_items =
        |from: usize, to: usize| (from..to).filter(|&at| kept[at]).map(|at| &source.items[at]);
    let (needless, program): (Vec<&Item>, _) = kept_items(1, source.library).partition(|item| {
        item.module == 0 && NEEDLESS.iter().any(|text| spell(&item.tokens, item.keyword_at, text))
    });
    let mut library = Vec::from_iter(kept_items(source.library, kept.len()));
    library.retain(|item| item.keyword() != "#" || !FOR_WHOLE_LIBRARIES.contains(&item.word(3)));

    let exported = library.iter().filter(|item| item.is_exported_macro());
    let macros = BTreeSet::from_iter(exported.map(|item| item.name()));
    let tokens_of =
        |items: &[&Item]| Vec::from_iter(items.iter().flat_map(|item| item.tokens.clone()));
    let mut program = tokens_of(&program);
    let mut library = tokens_of(&library);

    reach_library_from_program(&mut program);
    reach_library_from_itself(&mut library);
    if needless.iter().any(|item| item.mark("[ macro_use").is_some()) {
        call_by_path(&mut program, &macros);
    }
    call_by_path(&mut library, &macros);
    rename_macros(&mut library, &macros);
    program.append(&mut library);
    lines(program)
}

fn reach_library_from_program(tokens: &mut [Token]) {
    for at in 1..tokens.len() {
        if tokens[at].text != "nonattacking" || !["::", "as"].contains(&text_at(tokens, at + 1)) {
            continue;
        }
        if tokens[at - 1].text != "::" {
            tokens[at].text.insert_str(0, "crate::");
        } else if !["crate", "self", "super"].contains(&text_at(tokens, at.wrapping_sub(2))) {
            tokens[at - 1].text.insert_str(0, "crate");
        }
    }
}

/// That mends `$crate::` too.
fn reach_library_from_itself(tokens: &mut [Token]) {
    for at in 0..tokens.len() {
        if spell(tokens, at, "crate ::") || spell(tokens, at, "crate as") {
            tokens[at].text += "::nonattacking";
        }
    }
}

/// Code that reached an exported macro by its bare name would miss it once it is renamed.
fn call_by_path(tokens: &mut [Token], macros: &BTreeSet<&str>) {
    for at in 1..tokens.len() {
        let is_call = spell(tokens, at + 1, "!") && !spell(tokens, at + 1, "! =");
        let is_import = spell(tokens, at - 1, "use") && !spell(tokens, at + 1, "::");
        if macros.contains(text_at(tokens, at))
            && (is_call || is_import)
            && tokens[at - 1].text != "::"
        {
            tokens[at].text.insert_str(0, "crate::nonattacking::");
        }
    }
}

/// An exported macro lands at the root of the file, where the program may import it by the
/// same name. So it gets another, and the library gives it back its own.
fn rename_macros(library: &mut [Token], macros: &BTreeSet<&str>) {
    let renamed = |name: &str| format!("nonattacking_{}", name.trim_start_matches("r#"));
    for at in 2..library.len() {
        if spell(library, at - 2, "macro_rules !") && macros.contains(text_at(library, at)) {
            library[at].text = renamed(&library[at].text);
        }
    }
    if let Some(closing) = library.last_mut() {
        let import = |name: &&str| format!("pub use crate::{} as {name};\n", renamed(name));
        closing.before.extend(macros.iter().map(import));
    }
}

/// Refuses code that needs the checkout or cargo as it compiles, but for the crate's version.
pub fn lines(mut tokens: Vec<Token>) -> Result<Vec<Line>, String> {
    for at in 0..tokens.len() {
        let Token { text, place, .. } = &tokens[at];
        let needs = match text.as_str() {
            _ if !spell(&tokens, at + 1, "!") || spell(&tokens, at + 1, "! =") => continue,
            "env" if spell(&tokens, at + 2, "( \"CARGO_PKG_VERSION\" )") => {
                tokens[at..at + 5].iter_mut().for_each(|token| token.text.clear());
                tokens[at].text = format!("{:?}", env!("CARGO_PKG_VERSION"));
                continue;
            }
            "env" => "a variable of this machine, which a judge lacks. Write its value here",
            "include" | "include_str" | "include_bytes" => {
                "another file, but a judge gets only one. Write its contents here"
            }
            _ => continue,
        };
        return Err(format!("{place}: `{text}!` reads {needs}"));
    }
    Ok(tokens::lines(&tokens))
}

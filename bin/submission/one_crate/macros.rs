//! Keeps each call of an exported macro going where it went.
//!
//! An exported macro lands at the root of the file, among the program's own names. So it gets
//! another name, and each module that could call it imports it under the old one. Calls are
//! left alone, and the compiler chooses as before.

use super::scopes::{exported, Scopes};
use crate::reading::item::{removal, Edits, Item};
use crate::reading::names::{Kind, Names};
use crate::reading::source::Source;
use crate::reading::tokens::{is_called, spell, text_at};
use std::collections::BTreeSet;

fn renamed(name: &str) -> String {
    format!("nonattacking_{}", name.trim_start_matches("r#"))
}

pub fn rename(source: &mut Source, with_macro_use: &BTreeSet<String>) {
    let Scopes { calls, early_calls, inner_calls, bare_imports, mut contested } =
        Scopes::of(source, with_macro_use);
    for (at, brace, name) in inner_calls.into_iter().rev() {
        let opening = format!("{{ use crate::{} as {name};", renamed(&name));
        source.items[at].edit([(brace, opening)].into());
    }
    let originals = Vec::from_iter(exported(source).map(|at| (at, source.items[at].clone())));
    let names = BTreeSet::from_iter(originals.iter().map(|(_, item)| item.name()));
    for (at, _) in &originals {
        let item = &mut source.items[*at];
        let mut edits = local_inner_macros(item, &names);
        edits.insert(item.keyword_at + 2, renamed(item.name()));
        item.edit(edits);
    }
    for at in bare_imports {
        let item = &mut source.items[at];
        let alias = if item.word(2) == ";" { format!(" as {}", item.name()) } else { "".into() };
        item.edit(
            [(item.keyword_at + 1, format!("crate::{}{alias}", renamed(item.name())))].into(),
        );
    }

    // The library's root has each name, for paths. That goes last, so no other index moves.
    let closing = source.items.len() - 1;
    let public = originals
        .iter()
        .map(|(at, item)| (closing, import(source, *at, item.name(), "pub use", source.library)));
    source.insert(public.collect());

    let lookup = Names::new(source);
    let mut new = Vec::new();
    for call @ (module, name) in &calls {
        let definitions = Vec::from_iter(originals.iter().filter(|(_, item)| item.name() == name));
        let found = lookup.path(*module, &[name], Kind::Macro).targets;
        if definitions.iter().any(|(at, _)| found.contains(at)) {
            continue;
        }
        if *module >= source.library && (!found.is_empty() || early_calls.contains(call)) {
            contested.insert(name.clone());
        }
        for (at, _) in definitions.into_iter().filter(|_| found.is_empty()) {
            new.push((source.start_of(*module), import(source, *at, name, "use", *module)));
        }
    }
    // An import would be in force too early, or lose to the other macro. A plain copy is neither.
    new.retain(|(_, item)| item.parent < source.library || !contested.contains(item.names()[0]));
    for (at, mut copy) in originals.into_iter().filter(|(_, item)| contested.contains(item.name()))
    {
        copy.edit(copy.attributes("macro_export").into_iter().flat_map(removal).collect());
        new.push((at, copy));
    }
    source.insert(new);
}

/// With that attribute, each bare call in a macro goes to its own crate.
fn local_inner_macros(item: &Item, names: &BTreeSet<&str>) -> Edits {
    let Some(start) = item.mark("( local_inner_macros )") else { return Edits::new() };
    let mut edits = Edits::from_iter(removal(start..start + 3));
    for (at, word) in item.words().enumerate().filter(|(_, word)| names.contains(word)) {
        if is_called(&item.tokens, at) && !["::", "$"].contains(&text_at(&item.tokens, at - 1)) {
            edits.insert(at, format!("$crate::{}", renamed(word)));
        }
    }
    edits
}

/// An import of the macro at `at`, under each `cfg` that the macro is under.
fn import(source: &Source, at: usize, name: &str, opening: &str, module: usize) -> Item {
    let mut tokens = Vec::new();
    for outer in source.parents(at).chain([at]) {
        let item = &source.items[outer];
        for cfg in item.attributes("cfg") {
            tokens.extend_from_slice(&item.tokens[cfg]);
        }
        for inner in &source.items[outer + 1..source.start_of(outer)] {
            if spell(&inner.tokens, 0, "# ! [ cfg") {
                tokens.extend_from_slice(&inner.tokens[..1]);
                tokens.extend_from_slice(&inner.tokens[2..]);
            }
        }
    }
    let text = format!("{opening} crate::{} as {name};\n", renamed(name));
    tokens.extend(Item::written(&text, source.items[at].place(), module).tokens);
    Item { is_optional: true, ..Item::new(tokens, module) }
}

//! Keeps each call of an exported macro going where it went.
//!
//! An exported macro lands at the root of the file, among the program's own names. So it gets
//! another name, and each module that could call it imports it under the old one. Calls are
//! left alone, and the compiler chooses as before.

use crate::item::{removal, Edits, Item};
use crate::names::{Kind, Names};
use crate::paths::imports;
use crate::source::Source;
use crate::tokens::{is_called, past, spell, text_at};
use std::collections::{BTreeMap, BTreeSet};

/// Finds the macros that some code may call, directly or through other macros.
pub struct Mentions<'a> {
    /// The words in each macro, and the macro behind each alias.
    leads: BTreeMap<&'a str, BTreeSet<&'a str>>,
}

impl<'a> Mentions<'a> {
    pub fn new(source: &'a Source) -> Self {
        let mut leads: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for item in &source.items {
            if item.keyword() == "macro_rules" {
                leads.entry(item.name()).or_default().extend(item.words());
            }
            for import in imports(&item.tokens).iter().filter(|import| import.alias.is_some()) {
                leads.entry(import.name()).or_default().insert(import.original());
            }
        }
        Mentions { leads }
    }

    /// Any word counts, since a macro's name can be passed to another macro.
    pub fn by(&self, items: impl IntoIterator<Item = &'a Item>) -> BTreeSet<&'a str> {
        let mut words = Vec::from_iter(items.into_iter().flat_map(Item::words));
        let mut macros = BTreeSet::new();
        while let Some(word) = words.pop() {
            if let Some(more) = self.leads.get(word).filter(|_| !macros.contains(word)) {
                macros.insert(word);
                words.extend(more);
            }
        }
        macros
    }
}

/// The names that `#[macro_use] extern crate nonattacking` gives to the whole program.
pub fn with_macro_use(source: &Source) -> BTreeSet<String> {
    let mut names = BTreeSet::from_iter(exported(source).map(|at| source.items[at].name().into()));
    let imports_library = |item: &&Item| item.find("extern crate nonattacking").is_some();
    let lists = source.items.iter().filter(imports_library).filter_map(|item| {
        let at = item.find("[ macro_use")?;
        Some(&item.tokens[at + 2..past(&item.tokens, at).max(at + 2)])
    });
    let lists = Vec::from_iter(lists);
    names.retain(|name: &String| {
        lists.iter().any(|list| !spell(list, 0, "(") || list.iter().any(|word| word.text == *name))
    });
    names
}

/// The library's exported macros.
fn exported(source: &Source) -> impl Iterator<Item = usize> + '_ {
    (source.library..source.items.len()).filter(|&at| source.items[at].is_exported_macro())
}

fn renamed(name: &str) -> String {
    format!("nonattacking_{}", name.trim_start_matches("r#"))
}

pub fn rename(source: &mut Source, with_macro_use: &BTreeSet<String>) {
    let Scopes { calls, early_calls, bare_imports, mut contested } =
        Scopes::of(source, with_macro_use);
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

/// Where exported macros are called by their bare names, with no import.
#[derive(Default)]
struct Scopes {
    /// A module, and the name of such a macro that it may call.
    calls: BTreeSet<(usize, String)>,
    /// The same, but called above the macro, where the name must mean another.
    early_calls: BTreeSet<(usize, String)>,
    /// Each `use NAME` of such a macro.
    bare_imports: Vec<usize>,
    /// The names that, in one module of the library, mean now this macro and now another.
    contested: BTreeSet<String>,
}

impl Scopes {
    /// A macro is in scope from its definition to the end of its module, and past that end if
    /// the module has `#[macro_use]`.
    fn of(source: &Source, with_macro_use: &BTreeSet<String>) -> Scopes {
        let Source { items, library } = source;
        let mentions = Mentions::new(source);
        let is_exported = |at: usize| at > *library && items[at].is_exported_macro();
        let mut scopes = Scopes::default();
        let mut in_scope = Vec::from_iter(exported(source));
        in_scope.retain(|&at| with_macro_use.contains(items[at].name()));
        for (at, item) in items.iter().enumerate() {
            let meaning =
                |name: &str| in_scope.iter().copied().rfind(|&at| items[at].name() == name);
            match item.keyword() {
                _ if at == *library => in_scope.clear(),
                "}" if !has_macro_use(source, item.parent) => {
                    in_scope.retain(|defined| !(item.parent..at).contains(defined))
                }
                "macro_rules" => {
                    if is_exported(at) && meaning(item.name()).is_some_and(|at| !is_exported(at)) {
                        scopes.contested.insert(item.name().into());
                    }
                    in_scope.push(at);
                }
                "use" if [";", "as"].contains(&item.word(2)) => scopes
                    .bare_imports
                    .extend(meaning(item.name()).filter(|&at| is_exported(at)).map(|_| at)),
                _ => {
                    for name in mentions.by([item]) {
                        let call = (source.module_of(at), name.into());
                        match meaning(name).map(is_exported) {
                            Some(true) => drop(scopes.calls.insert(call)),
                            None if calls_bare(item, name) => drop(scopes.early_calls.insert(call)),
                            _ => {}
                        }
                    }
                }
            }
        }
        scopes
    }
}

fn has_macro_use(source: &Source, module: usize) -> bool {
    let heading = &source.items[module..source.start_of(module)];
    heading.iter().any(|item| item.find("[ macro_use ]").is_some())
}

fn calls_bare(item: &Item, name: &str) -> bool {
    let is_bare = |at: usize| text_at(&item.tokens, at.wrapping_sub(1)) != "::";
    item.words()
        .enumerate()
        .any(|(at, word)| word == name && is_called(&item.tokens, at) && is_bare(at))
}

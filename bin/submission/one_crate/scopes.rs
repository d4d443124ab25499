//! Finds where the library's exported macros are in scope, and who may call them.

use crate::reading::item::Item;
use crate::reading::paths::imports;
use crate::reading::source::Source;
use crate::reading::tokens::{is_called, past, spell, text_at, Token};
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
pub fn exported(source: &Source) -> impl Iterator<Item = usize> + '_ {
    (source.library..source.items.len()).filter(|&at| source.items[at].is_exported_macro())
}

/// Where exported macros are called by their bare names, with no import.
#[derive(Default)]
pub struct Scopes {
    /// A module, and the name of such a macro that it may call.
    pub calls: BTreeSet<(usize, String)>,
    /// The same, but called above the macro, where the name must mean another.
    pub early_calls: BTreeSet<(usize, String)>,
    /// An item, the brace that opens a module inside it, and such a macro that is called there.
    pub inner_calls: BTreeSet<(usize, usize, String)>,
    /// Each `use NAME` of such a macro.
    pub bare_imports: Vec<usize>,
    /// The names that, in one module of the library, mean now this macro and now another.
    pub contested: BTreeSet<String>,
}

impl Scopes {
    /// A macro is in scope from its definition to the end of its module, and past that end if
    /// the module has `#[macro_use]`.
    pub fn of(source: &Source, with_macro_use: &BTreeSet<String>) -> Scopes {
        let Source { items, library } = source;
        let mentions = Mentions::new(source);
        let is_exported = |at: usize| at > *library && items[at].is_exported_macro();
        let mut scopes = Scopes::default();
        let mut in_scope = Vec::from_iter(exported(source));
        in_scope.retain(|&at| with_macro_use.contains(items[at].name()));
        for (at, item) in items.iter().enumerate() {
            let meaning =
                |name: &str| in_scope.iter().copied().rfind(|&at| items[at].name() == name);
            let mentioned = mentions.by([item]);
            // A macro may put its arguments in a module.
            for maker in mentioned.iter().filter_map(|name| meaning(name)).chain([at]) {
                let arguments = if maker == at { &[] } else { &item.tokens[..] };
                for (brace, name) in calls_in_inner_modules(&items[maker], arguments) {
                    if meaning(name).is_some_and(is_exported) {
                        scopes.inner_calls.insert((maker, brace, name.into()));
                    }
                }
            }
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
                    for name in mentioned {
                        let call = (source.module_of(at), name.into());
                        let is_called = || bare_calls(&item.tokens).any(|called| called == name);
                        match meaning(name).map(is_exported) {
                            Some(true) => scopes.calls.extend([call]),
                            None if is_called() => scopes.early_calls.extend([call]),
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

fn bare_calls(tokens: &[Token]) -> impl Iterator<Item = &str> {
    let is_bare =
        |&at: &usize| is_called(tokens, at) && text_at(tokens, at.wrapping_sub(1)) != "::";
    (0..tokens.len()).filter(is_bare).map(|at| tokens[at].text.as_str())
}

/// A module inside a function or a macro is no item of ours. This gives its opening brace, with
/// each macro that it does not import, and that it or these `arguments` call.
fn calls_in_inner_modules<'a>(item: &'a Item, arguments: &'a [Token]) -> Vec<(usize, &'a str)> {
    let tokens = &item.tokens;
    let mut calls = Vec::new();
    for at in (item.keyword_at + 1..tokens.len()).filter(|&at| tokens[at].text == "mod") {
        let brace = at + 2 + usize::from(spell(tokens, at + 1, "$"));
        if spell(tokens, brace, "{") {
            let parts = [&tokens[brace..past(tokens, brace)], arguments];
            let imported = Vec::from_iter(parts.into_iter().flat_map(imports).map(|it| it.name()));
            let called = parts.into_iter().flat_map(bare_calls);
            calls.extend(called.filter(|name| !imported.contains(name)).map(|name| (brace, name)));
        }
    }
    calls
}

//! Makes one crate of a program and the library, in which every name keeps its meaning.
//!
//! | Where | Text | Becomes |
//! |---|---|---|
//! | The program | `nonattacking::` | `crate::nonattacking::` |
//! | The program | `extern crate nonattacking` | a `use` |
//! | The library | `crate::`, `$crate::` | the same, and then `nonattacking::` |
//! | The library | `pub(crate)` | `pub(in crate::nonattacking)` |
//!
//! An exported macro is code of the crate that calls it. `macros` does the rest for those.
//!
//! The witness cannot see a wrong rewriting, since both of its files have it. So the tests in
//! `meaning.rs` and `generated.rs` compare pastes with the same code built as two crates.

mod macros;
mod scopes;

use crate::reading::item::{removal, Edits, Item};
use crate::reading::paths::imports;
use crate::reading::source::Source;
use crate::reading::tokens::{is_letter, past, spell, text_at, Token};
use scopes::Mentions;
use std::collections::BTreeSet;
use std::ops::Range;

const NAME: &str = "nonattacking";
const PATH: &str = "crate::nonattacking";

/// In one file, the library is there already.
const NEEDLESS: [&str; 2] = ["extern crate nonattacking ;", "use nonattacking ;"];

/// As attributes of a whole module, these could refuse the library once it is cut down, or
/// once it is inside the program, or refuse an `allow` of ours. None changes a program.
const FOR_WHOLE_CRATES: [&str; 4] = ["doc", "deny", "forbid", FOR_THE_TOOLS];
const FOR_THE_TOOLS: &str = r#"cfg_attr ( all ( feature = "tools""#;

pub fn as_one_crate(source: &mut Source) -> Result<(), String> {
    let (library, end) = (source.library, source.items.len());
    let with_macro_use = scopes::with_macro_use(source);
    for item in source.items.iter_mut().filter(|item| item.parent == 0) {
        if NEEDLESS.iter().any(|text| spell(&item.tokens, item.keyword_at, text)) {
            *item = Item::new(Vec::new(), 0);
        }
    }
    if library == end {
        return Ok(());
    }
    let for_the_program = program_macros(source)?;
    let mut aliases = alias_imports(source, 0..library, NAME);
    aliases.extend(alias_imports(source, library..end, "self"));

    for (at, item) in source.items.iter_mut().enumerate().filter(|(at, _)| *at != library) {
        let is_lint = item.keyword() == "#"
            && FOR_WHOLE_CRATES.iter().any(|texts| spell(&item.tokens, 3, texts));
        if is_lint {
            *item = Item::new(Vec::new(), item.parent);
        }
        if at > library {
            item.edit(from_the_library(&item.tokens, for_the_program.contains(&at)));
        }
        if at < library || for_the_program.contains(&at) {
            let may_be_at_root = item.parent == 0 || item.keyword() == "macro_rules";
            item.edit(from_the_program(&item.tokens, may_be_at_root));
        }
    }
    source.insert(aliases);
    macros::rename(source, &with_macro_use);
    Ok(())
}

/// The exported macros that the program may call. In those, `crate` is the program.
fn program_macros(source: &Source) -> Result<BTreeSet<usize>, String> {
    let mentions = Mentions::new(source);
    let (program, library) = source.items.split_at(source.library);
    let by_program = mentions.by(program);
    let is_code = |item: &&Item| !["macro_rules", "use"].contains(&item.keyword());
    let by_library = mentions.by(library.iter().filter(is_code));

    let mut macros = BTreeSet::new();
    for (at, item) in source.items.iter().enumerate().skip(source.library) {
        if !item.is_exported_macro() || !by_program.contains(item.name()) {
            continue;
        }
        let is_callers_crate = |pair: &&[Token]| {
            pair[1].text == "crate" && !["$", "extern"].contains(&pair[0].text.as_str())
        };
        if let Some(pair) = item.tokens.windows(2).find(is_callers_crate) {
            if by_library.contains(item.name()) {
                return Err(format!(
                    "{}: the program and the library both call `{}!`, and `crate` means another \
                    crate for each. Write `$crate::` for `crate::`, and `pub` for `pub(crate)`",
                    pair[1].place,
                    item.name()
                ));
            }
        }
        macros.insert(at);
    }
    Ok(macros)
}

fn from_the_library(tokens: &[Token], is_for_the_program: bool) -> Edits {
    let mut edits = Edits::new();
    for at in (1..tokens.len()).filter(|&at| tokens[at].text == "crate") {
        match tokens[at - 1].text.as_str() {
            "$" => drop(edits.insert(at, PATH.into())),
            _ if is_for_the_program => {}
            "extern" if spell(tokens, at + 1, "self") => edits.extend(as_import(tokens, at + 1)),
            "extern" => {}
            "(" if spell(tokens, at.saturating_sub(2), "pub ( crate )") => {
                edits.insert(at, format!("in {PATH}"));
            }
            _ => drop(edits.insert(at, PATH.into())),
        }
    }
    if spell(tokens, 0, "crate") {
        edits.insert(0, PATH.into());
    }
    edits
}

/// At the root, an import of the bare name would clash with the module. So it gets `as _`.
fn from_the_program(tokens: &[Token], may_be_at_root: bool) -> Edits {
    let mut edits = Edits::new();
    let mut in_import = false;
    for at in 0..tokens.len() {
        let [earlier, previous] = [2, 1].map(|back| text_at(tokens, at.wrapping_sub(back)));
        in_import = previous == "use" || (in_import && previous != ";");
        let is_extern = (earlier, previous) == ("extern", "crate");
        let is_field = previous == "$" || (previous == "." && earlier != ".");
        let is_path = !is_field && (in_import || spell(tokens, at + 1, "::"));
        if tokens[at].text != NAME || !(is_extern || is_path) {
            continue;
        }
        if is_extern {
            edits.extend(as_import(tokens, at));
        } else if previous != "::" {
            edits.insert(at, PATH.into());
        } else if !earlier.starts_with(is_letter) || !tokens[at - 1].before.is_empty() {
            edits.insert(at - 1, "crate::".into());
        } else {
            continue;
        }
        if let Some(name) = imported_name(tokens, at).filter(|_| may_be_at_root) {
            edits.entry(name).or_insert(tokens[name].text.clone()).push_str(" as _");
        }
    }
    edits
}

/// Where the library, named at `at`, is itself imported: there, or as `self` in braces after it.
fn imported_name(tokens: &[Token], at: usize) -> Option<usize> {
    let is_last = |&at: &usize| [";", ",", "}"].contains(&text_at(tokens, at + 1));
    if !spell(tokens, at + 1, ":: {") {
        return Some(at).filter(is_last);
    }
    let in_braces = std::iter::successors(Some(at + 3), |&at| Some(past(tokens, at)));
    let mut in_braces = in_braces.take_while(|&at| !["}", ""].contains(&text_at(tokens, at)));
    in_braces.find(|&at| tokens[at].text == "self").filter(is_last)
}

/// Makes a `use` of the `extern crate` whose name is at `at`.
fn as_import(tokens: &[Token], at: usize) -> Edits {
    let mut edits = Edits::from([(at - 2, "use".into()), (at - 1, PATH.into()), (at, "".into())]);
    let has_macro_use =
        |&start: &usize| spell(tokens, start, "# [ macro_use") && past(tokens, start + 1) == at - 2;
    edits.extend((0..at).find(has_macro_use).into_iter().flat_map(|start| removal(start..at - 2)));
    edits
}

/// `extern crate NAME as lib;` gives that name to every module of its crate that has no other
/// `lib`. A `use` gives it to just one.
fn alias_imports(source: &Source, side: Range<usize>, name: &str) -> Vec<(usize, Item)> {
    let root = side.start;
    let items = || side.clone().map(|at| (source.module_of(at), &source.items[at]));
    let mut new = Vec::new();
    for (_, renaming) in items().filter(|(module, item)| {
        *module == root && spell(&item.tokens, item.keyword_at, &format!("extern crate {name} as"))
    }) {
        let alias = renaming.word(4);
        let modules_with = |is_it: &dyn Fn(&Item) -> bool| {
            BTreeSet::from_iter(items().filter(|(_, item)| is_it(item)).map(|(module, _)| module))
        };
        let mut skipped = modules_with(&|item| item.names().contains(&alias));
        if !skipped.is_empty() {
            skipped.extend(modules_with(&|item| {
                imports(&item.tokens).iter().any(|import| import.name() == "*")
            }));
        }
        let users = modules_with(&|item| item.words().any(|word| word == alias));
        for &module in users.difference(&skipped).filter(|&&module| module != root) {
            let import = format!("#[allow(unused)]\nuse {PATH} as {alias};\n");
            new.push((source.start_of(module), Item::written(&import, renaming.place(), module)));
        }
    }
    new
}

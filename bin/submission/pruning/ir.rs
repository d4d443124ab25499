//! Reduces the compiler's LLVM IR to what a program can reach, with our own numbers for names.
//!
//! Two programs with the same reduced text do the same. The format is no stable interface, so
//! every line that is not understood is kept as it stands.

use crate::paste::compile::Draft;
use std::collections::BTreeMap;
use std::fs;

pub const FLAGS: &str = "-Copt-level=0 -Ccodegen-units=1 --emit=llvm-ir --cap-lints=allow";

/// That of the last build, which had [`FLAGS`].
pub fn of(draft: &Draft) -> Option<String> {
    reachable(&fs::read_to_string(draft.program().with_extension("ll")).ok()?)
}

/// It is `None` if the text has no `main`.
pub fn reachable(ir: &str) -> Option<String> {
    let mut definitions = BTreeMap::new();
    let mut queue = Vec::new();
    for entry in entries(ir) {
        match name_of(&entry) {
            Some(name) => drop(definitions.insert(name, entry)),
            None => queue.push(entry),
        }
    }
    definitions.get("@main")?;
    // The linker knows some things by name. An allocator is one, though no code here calls it.
    queue.extend(
        definitions.iter().filter(|(_, entry)| is_exported(entry)).map(|(name, _)| vec![*name]),
    );

    let mut numbers = BTreeMap::new();
    let mut text = String::new();
    let mut next = 0;
    while let Some(entry) = queue.get(next).cloned() {
        for word in entry {
            let Some(definition) = definitions.get(word) else {
                text.extend([word, " "]);
                continue;
            };
            let number = *numbers.entry(word).or_insert_with(|| {
                queue.push(definition.clone());
                queue.len()
            });
            match word.starts_with('@') && !is_local(definition) {
                true => text.extend([word, " "]),
                false => text += &format!("<{number}> "),
            }
        }
        text.push('\n');
        next += 1;
    }
    Some(text)
}

/// The words of each line, or of each function with its body.
fn entries(ir: &str) -> Vec<Vec<&str>> {
    let mut entries: Vec<Vec<&str>> = Vec::new();
    let mut in_function = false;
    for line in ir.lines().filter(|line| !line.starts_with("source_filename")) {
        match entries.last_mut() {
            Some(function) if in_function => function.extend(words(line)),
            _ => entries.push(words(line)),
        }
        in_function = line.starts_with("define ") || (in_function && line != "}");
    }
    entries.retain(|words| !words.is_empty());
    entries
}

/// A word may have a quoted part. A comment has none.
fn words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut start = 0;
    let mut is_quoted = false;
    for (at, byte) in line.bytes().chain([b';']).enumerate() {
        is_quoted ^= byte == b'"';
        let is_mark = matches!(
            byte,
            b' ' | b',' | b';' | b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>'
        );
        if !is_mark || (is_quoted && at < line.len()) {
            continue;
        }
        words.push(&line[start..at]);
        if byte == b';' {
            break;
        }
        if byte != b' ' {
            words.push(&line[at..=at]);
        }
        start = at + 1;
    }
    words.retain(|word| !word.is_empty());
    // It only places messages about assembly code, and depends on what the compiler read first.
    if let Some(at) = words.iter().position(|&word| word == "!srcloc") {
        words.drain(at..words.len().min(at + 2));
    }
    words
}

/// The function, variable, type, set of attributes or piece of metadata that it defines.
fn name_of<'a>(entry: &[&'a str]) -> Option<&'a str> {
    match entry {
        ["define" | "declare", rest @ ..] => {
            rest.iter().copied().find(|word| word.starts_with('@'))
        }
        ["attributes", name, ..] | [name, "=", ..] => Some(name),
        _ => None,
    }
}

/// Nothing outside the file can use it.
fn is_local(entry: &[&str]) -> bool {
    entry.iter().take(3).any(|word| ["private", "internal"].contains(word))
}

fn is_exported(entry: &[&str]) -> bool {
    let is_defined_here = match entry {
        ["define", ..] => true,
        [name, "=", linkage, ..] => name.starts_with('@') && *linkage != "external",
        _ => false,
    };
    is_defined_here && !is_local(entry)
}

//! Reads the messages of gcc and clang, and keeps what is about the user's file.

use crate::languages::build::{COPY, DRIVER};
use crate::languages::messages::first_errors;

const MOST_SHOWN: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Level {
    Error,
    Warning,
    Note,
    /// How the compiler came to the next message: through a template, or an `#include`.
    Route,
}

struct Message<'a> {
    level: Level,
    file: &'a str,
    line: usize,
    text: &'a str,
    /// As it was printed, with the source that it quotes.
    printed: Vec<&'a str>,
}

fn parse(messages: &str) -> Vec<Message<'_>> {
    let mut all: Vec<Message> = Vec::new();
    for line in messages.lines() {
        if let Some(message) = heading(line) {
            all.push(message);
        } else if let Some(last) = all.last_mut().filter(|_| !is_context(line)) {
            last.printed.push(line);
        }
    }
    all
}

fn is_context(line: &str) -> bool {
    [": In ", ": At ", "    inlined from"].iter().any(|words| line.contains(words))
        || line.starts_with("In ")
        || line.ends_with(" generated.")
        || line.ends_with("being treated as errors")
}

/// Reads a line such as `a.c:3:9: error: text`.
fn heading(printed: &str) -> Option<Message<'_>> {
    let included = printed
        .strip_prefix("In file included ")
        .unwrap_or(printed.trim_start())
        .strip_prefix("from ");
    let (place, rest) = match included {
        Some(place) => (place.trim_end_matches([':', ',']), ""),
        None if printed.starts_with(' ') => return None,
        None => printed.split_once(": ")?,
    };
    let file = place.trim_end_matches(|c: char| c == ':' || c.is_ascii_digit());
    let line = place[file.len()..].split(':').nth(1)?.parse().ok()?;
    let (level, text) = match rest.split_once(": ") {
        Some(("error" | "fatal error", text)) => (Level::Error, text),
        Some(("warning", text)) => (Level::Warning, text),
        Some(("note", text)) => (Level::Note, text),
        _ => (Level::Route, rest),
    };
    Some(Message { level, file: file.trim_start_matches("./"), line, text, printed: vec![printed] })
}

/// The first errors. One in a library's header is put at the line of `file` that led to it.
pub fn errors(messages: &str, file: &str, source: &str) -> String {
    let all = parse(messages);
    let mut shown: Vec<String> = Vec::new();
    let mut lines_blamed = Vec::new();
    for (index, error) in
        all.iter().enumerate().filter(|(_, message)| message.level == Level::Error)
    {
        let notes = all[index + 1..]
            .iter()
            .take_while(|next| !matches!(next.level, Level::Error | Level::Warning));
        let mut own_notes = notes.filter(|note| note.level == Level::Note && note.file == file);
        if error.file == file {
            let printed =
                [error].into_iter().chain(own_notes.next()).flat_map(|message| &message.printed);
            shown.push(Vec::from_iter(printed.copied()).join("\n"));
        } else if error.file.starts_with(DRIVER) {
            if shown.is_empty() {
                // A brace that is never closed is missed only at the end of our driver.
                let last_line = format!(":{}", source.lines().count());
                let line = if error.text.contains("end of input") { &last_line } else { "" };
                shown.push(format!("{file}{line}: error: {}", error.text));
            }
        } else {
            // gcc gives the way there before an error, and clang after it.
            let route =
                all[..index].iter().rev().take_while(|earlier| earlier.level == Level::Route);
            let route =
                route.filter(|step| step.file == file).min_by_key(|step| step.text.is_empty());
            let used_at = route.filter(|step| !step.text.is_empty()).or(own_notes.next());
            // An `#include` is to blame only if nothing better is.
            let used_at = used_at.or(route.filter(|_| shown.is_empty()));
            match used_at.map(|step| step.line) {
                Some(line) if lines_blamed.contains(&line) => {}
                Some(line) => {
                    lines_blamed.push(line);
                    let quoted = source.lines().nth(line.saturating_sub(1)).unwrap_or_default();
                    shown.push(format!("{file}:{line}: error: {}\n{line:5} | {quoted}\n      | (the error is in library code that this line uses)", error.text));
                }
                None if shown.is_empty() => shown.push(error.printed.join("\n")),
                None => {}
            }
        }
    }
    if shown.is_empty() {
        // The linker knows the user's code only as a part of our driver.
        return first_errors(&messages.replace(DRIVER, COPY));
    }
    first_errors(&shown[..shown.len().min(MOST_SHOWN)].join("\n"))
}

/// The warnings that nearly always mean a bug, by the flags that gcc and clang name them with.
const LIKELY_BUGS: &str = "aggressive-loop-optimizations array-bounds bool-compare div-by-zero \
    division-by-zero format format-extra-args format-insufficient-args format-overflow \
    implicit-function-declaration incompatible-pointer-types infinite-recursion int-conversion \
    integer-overflow main main-return-type maybe-uninitialized memset-elt-size \
    memset-transposed-args overflow return-local-addr return-stack-address return-type \
    sequence-point shift-count-overflow sizeof-array-argument sizeof-pointer-memaccess \
    sometimes-uninitialized stringop-overflow tautological-compare uninitialized unsequenced \
    unused-comparison";

/// Likely bugs that share their flags with matters of style.
const LIKELY_BUG_TEXTS: [&str; 3] =
    ["assignment used as truth value", "assignment as a condition", "has no effect"];

/// The first warnings about `file` that are no matter of style.
pub fn likely_bugs(messages: &str, file: &str) -> Vec<String> {
    let is_likely_bug = |text: &str| {
        let flag =
            text.rsplit_once("[-W").map_or("", |(_, flag)| flag.trim_end_matches([']', '=']));
        LIKELY_BUGS.split_whitespace().any(|known| known == flag)
            || LIKELY_BUG_TEXTS.iter().any(|words| text.contains(words))
    };
    let mut all = parse(messages);
    all.retain(|message| {
        message.level == Level::Warning && message.file == file && is_likely_bug(message.text)
    });
    all.dedup_by_key(|warning| (warning.line, warning.text));
    all.iter()
        .take(MOST_SHOWN)
        .map(|warning| format!("{file}:{}: warning: {}", warning.line, warning.text))
        .collect()
}

//! Writes commands that can be pasted into a shell.

use crate::shared::text::show;
use std::ffi::{OsStr, OsString};

#[derive(Clone, Copy)]
pub enum Shell {
    Posix,
    /// Both PowerShell and cmd.
    Windows,
}

impl Shell {
    pub fn line(self, words: &[OsString]) -> String {
        Vec::from_iter(words.iter().map(|word| self.quote(word))).join(" ")
    }

    fn quote(self, word: &OsStr) -> String {
        let word = word.to_string_lossy();
        let (marks, splits) = match self {
            Shell::Posix => ("_-+./:,=", false),
            // PowerShell splits `-a.b` and `-a:b` in two.
            Shell::Windows => ("_-+./:\\", word.starts_with('-') && word.contains(['.', ':'])),
        };
        let plain = |c: char| {
            c.is_alphanumeric() || marks.contains(c) && (c != '=' || word.starts_with('-'))
        };
        match self {
            _ if !word.is_empty() && word.chars().all(plain) && !splits => word.into(),
            Shell::Posix if word.contains(char::is_control) => printed(&word),
            Shell::Posix => single_quoted(&word),
            Shell::Windows => format!("\"{}\"", show::path(word.replace('"', "\"\"").as_ref())),
        }
    }
}

fn single_quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// A word with control characters, which must not reach the terminal as they are.
fn printed(word: &str) -> String {
    // The shell would drop these from the end of what a command prints.
    let start = word.trim_end_matches('\n');
    let mut escaped = String::new();
    for c in start.chars() {
        match c {
            '\\' => escaped += r"\\",
            _ if c.is_control() => {
                c.to_string().bytes().for_each(|byte| escaped += &format!(r"\0{byte:03o}"))
            }
            _ => escaped.push(c),
        }
    }
    let newlines = &word[start.len()..];
    format!(
        "\"$(printf %b {})\"{}",
        single_quoted(&escaped),
        if newlines.is_empty() { String::new() } else { single_quoted(newlines) }
    )
}

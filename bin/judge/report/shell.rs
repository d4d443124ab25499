//! Writes commands that can be pasted into a shell.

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

    /// `command` with the file `input` as its stdin, if that can be written.
    pub fn redirect(self, command: &[OsString], input: &OsStr) -> Option<String> {
        let line = format!("{} < {}", self.line(command), self.quote(input));
        match self {
            Shell::Posix => Some(line),
            // PowerShell has no `<`, and the two nest quotes differently.
            Shell::Windows if line.contains('"') => None,
            Shell::Windows => {
                // To cmd, a `/` in the program's path would start a flag.
                let (program, rest) = line.split_once(' ')?;
                Some(format!("cmd /c \"{} {rest}\"", program.replace('/', "\\")))
            }
        }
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
            Shell::Posix => format!("'{}'", word.replace('\'', r"'\''")),
            Shell::Windows => format!("\"{}\"", word.replace('"', "\"\"")),
        }
    }
}

//! A user's source file, and just enough reading of it to find words in its code.

pub mod encoding;

use crate::languages::Language;
use crate::source::encoding::{decode, read, without_gbk};
use std::path::Path;

pub struct Source {
    /// The file's name, for messages.
    pub name: String,
    pub text: String,
    /// It was not Unicode, so `text` has `?` for each character that is not ASCII.
    pub lost_characters: bool,
    /// The class that holds Java's `main`.
    pub class: String,
    line_comment: &'static str,
}

impl Source {
    pub fn read(path: &Path, language: &Language) -> Result<Source, String> {
        let bytes = read(path)?;
        let unicode = decode(&bytes);
        let lost_characters = unicode.is_none();
        // An editor may have added GBK text to a file that has UTF-8's mark.
        let unmarked = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&bytes);
        let text = unicode.or_else(|| decode(&without_gbk(unmarked).0));
        Ok(Source {
            name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            text: text.ok_or(format!("{path:?} is not text: save it as UTF-8"))?,
            lost_characters,
            class: String::new(),
            line_comment: language.line_comment,
        })
    }

    /// The text with its comments and strings blanked, byte for byte.
    pub fn code(&self) -> String {
        let (mut code, mut rest) = (String::new(), self.text.as_str());
        while let Some(first) = rest.chars().next() {
            let hidden = self.hidden_length(rest);
            let (piece, after) = rest.split_at(hidden.unwrap_or(first.len_utf8()));
            match hidden {
                Some(_) => code += &blank(piece),
                None => code += piece,
            }
            rest = after;
        }
        code
    }

    /// The length of the comment or string that starts `text`, if one does.
    fn hidden_length(&self, text: &str) -> Option<usize> {
        let line = || text.find('\n').unwrap_or(text.len());
        for (open, close) in [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("`", "`")] {
            if let Some(body) = text.strip_prefix(open) {
                return body.find(close).map(|at| open.len() + at + close.len());
            }
        }
        if text.starts_with(self.line_comment) {
            return Some(line());
        }
        let quote = text.bytes().next().filter(|byte| b"\"'".contains(byte))?;
        let (bytes, mut at) = (&text.as_bytes()[..line()], 1);
        while *bytes.get(at)? != quote {
            at += if bytes[at] == b'\\' { 2 } else { 1 };
        }
        Some(at + 1)
    }
}

/// A space for each byte of `text` but its line ends, so that nothing after it moves.
pub fn blank(text: &str) -> String {
    text.bytes().map(|b| if b == b'\n' { '\n' } else { ' ' }).collect()
}

/// Where `word` stands in `code` as a whole word.
pub fn find<'a>(code: &'a str, word: &'a str) -> impl Iterator<Item = usize> + 'a {
    let whole = move |&at: &usize| {
        !code[..at].ends_with(is_letter) && !code[at + word.len()..].starts_with(is_letter)
    };
    code.match_indices(word).map(|(at, _)| at).filter(whole)
}

pub fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

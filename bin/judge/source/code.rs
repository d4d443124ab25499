//! Just enough reading of a source text to find words in its code.

/// What tells a language's comments and strings from its code.
pub struct Syntax {
    pub line_comment: &'static str,
    /// How the comments and strings that can span lines open and close.
    pub spans: &'static [(&'static str, &'static str)],
    /// Otherwise single quotes hold one character, or are no quotes at all.
    pub single_quoted_strings: bool,
}

impl Syntax {
    /// The text with its comments and strings blanked, byte for byte.
    pub fn code(&self, mut rest: &str) -> String {
        let mut may_open = [false; 256];
        for opening in self.spans.iter().map(|span| span.0).chain([self.line_comment, "\"", "'"]) {
            may_open[usize::from(opening.as_bytes()[0])] = true;
        }
        let mut code = String::new();
        while let Some(at) = rest.bytes().position(|byte| may_open[byte as usize]) {
            let hidden = self.hidden_length(&rest[at..]);
            match hidden {
                Some(length) => {
                    code += &rest[..at];
                    code += &blank(&rest[at..at + length]);
                }
                None => code += &rest[..=at],
            }
            rest = &rest[at + hidden.unwrap_or(1)..];
        }
        code + rest
    }

    /// The length of the comment or string that starts `text`, if one does. Even one
    /// that is never closed has a length, so that no text is searched twice.
    fn hidden_length(&self, text: &str) -> Option<usize> {
        for (open, close) in self.spans {
            if let Some(body) = text.strip_prefix(open) {
                return Some(
                    body.find(close).map_or(text.len(), |at| open.len() + at + close.len()),
                );
            }
        }
        if text.starts_with(self.line_comment) {
            return Some(text.find('\n').unwrap_or(text.len()));
        }
        match text.as_bytes() {
            [b'"', ..] | [b'\'', b'\\', ..] | [b'\'', _, b'\'', ..] => Some(string_length(text)),
            [b'\'', ..] if self.single_quoted_strings => Some(string_length(text)),
            _ => None,
        }
    }
}

/// It ends with its line at the latest.
fn string_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut at = 1;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'\n' => return at,
            b'\\' => at += 2,
            _ if byte == bytes[0] => return at + 1,
            _ => at += 1,
        }
    }
    text.len()
}

/// A space for each byte of `text` but its line ends, so that nothing after it moves.
pub fn blank(text: &str) -> String {
    text.bytes().map(|b| if b == b'\n' { '\n' } else { ' ' }).collect()
}

/// Each place found may cost a pass over the text, so only this many are.
pub const MOST_PLACES: usize = 100;

/// The first places where `word` stands in `code` as a whole word.
pub fn find<'a>(code: &'a str, word: &'a str) -> impl Iterator<Item = usize> + 'a {
    find_all(code, word).take(MOST_PLACES)
}

pub fn find_all<'a>(code: &'a str, word: &'a str) -> impl Iterator<Item = usize> + 'a {
    let whole = move |&at: &usize| {
        !code[..at].ends_with(is_letter) && !code[at + word.len()..].starts_with(is_letter)
    };
    code.match_indices(word).map(|(at, _)| at).filter(whole)
}

pub fn mentions(code: &str, word: &str) -> bool {
    find(code, word).next().is_some()
}

pub fn words(code: &str) -> impl DoubleEndedIterator<Item = &str> {
    code.split(|c| !is_letter(c)).filter(|word| !word.is_empty())
}

/// The line of byte `at`, from 1.
pub fn line_at(code: &str, at: usize) -> usize {
    code[..at].matches('\n').count() + 1
}

/// How many arguments or parameters are in the brackets that start `text`.
pub fn arguments(text: &str) -> Option<usize> {
    let list = text.trim_start().strip_prefix('(')?;
    let mut count = usize::from(!list.trim_start().starts_with(')'));
    let mut depth = 0_usize;
    for c in list.chars() {
        match c {
            ')' if depth == 0 => break,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            ',' if depth == 0 => count += 1,
            _ => {}
        }
    }
    Some(count)
}

pub fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

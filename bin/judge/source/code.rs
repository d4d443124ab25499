//! Just enough reading of a source text to find words in its code.

/// The text with its comments and strings blanked, byte for byte.
pub fn code(mut rest: &str, line_comment: &str) -> String {
    let mut code = String::new();
    while let Some(first) = rest.chars().next() {
        let hidden = hidden_length(rest, line_comment);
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
fn hidden_length(text: &str, line_comment: &str) -> Option<usize> {
    let line = || text.find('\n').unwrap_or(text.len());
    for (open, close) in [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("`", "`")] {
        if let Some(body) = text.strip_prefix(open) {
            return body.find(close).map(|at| open.len() + at + close.len());
        }
    }
    if text.starts_with(line_comment) {
        return Some(line());
    }
    let quote = text.bytes().next().filter(|byte| b"\"'".contains(byte))?;
    let bytes = &text.as_bytes()[..line()];
    let mut at = 1;
    while *bytes.get(at)? != quote {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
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

//! Splits Rust source into lines, and tells code from strings and comments.

pub struct Line {
    /// The line as written, but with `//!` made `//`: judges may put text first.
    pub text: String,
    /// The same line with the bytes of strings and comments replaced by spaces.
    pub code: String,
    /// Whether it starts in a literal or a block comment.
    continued: bool,
}

impl Line {
    /// Says if the line is one `//` comment and nothing else.
    pub fn is_comment(&self) -> bool {
        !self.continued && self.text.trim_start().starts_with("//")
    }
}

pub fn split(source: &str) -> Result<Vec<Line>, String> {
    let mut text = String::new();
    let mut code = String::new();
    let mut rest = source;
    let mut continued = vec![false];
    while let Some(first) = rest.chars().next() {
        let opaque = opaque_length(rest).ok_or("a string or comment is never closed")?;
        let (mut piece, after) = rest.split_at(opaque.max(first.len_utf8()));
        rest = after;
        let demoted;
        if piece.starts_with("//!") || piece.starts_with("/*!") {
            demoted = piece.replacen('!', "", 1);
            piece = &demoted;
        }
        text += piece;
        continued.extend(piece.matches('\n').map(|_| opaque > 0));
        if opaque == 0 {
            code += piece;
        } else {
            code.extend(piece.bytes().map(|b| if b == b'\n' { '\n' } else { ' ' }));
        }
    }
    let line = |((text, code), continued): ((&str, &str), bool)| Line {
        text: text.into(),
        code: code.into(),
        continued,
    };
    Ok(text.lines().zip(code.lines()).zip(continued).map(line).collect())
}

/// The length of the literal or comment that starts `source`: 0 if there is
/// none, and `None` if it has no end.
fn opaque_length(source: &str) -> Option<usize> {
    let bytes = source.as_bytes();
    match bytes {
        [b'/', b'/', ..] => Some(source.find('\n').unwrap_or(source.len())),
        [b'/', b'*', ..] => {
            let mut at = 2;
            let mut depth = 1;
            while depth > 0 {
                (at, depth) = match bytes.get(at..at + 2)? {
                    b"/*" => (at + 2, depth + 1),
                    b"*/" => (at + 2, depth - 1),
                    _ => (at + 1, depth),
                };
            }
            Some(at)
        }
        [quote @ b'"', ..] | [quote @ b'\'', b'\\', ..] => {
            let mut at = 1;
            while bytes.get(at)? != quote {
                at += if bytes[at] == b'\\' { 2 } else { 1 };
            }
            Some(at + 1)
        }
        // A character, or else a lifetime.
        [b'\'', ..] => match source.char_indices().nth(2) {
            Some((at, '\'')) => Some(at + 1),
            _ => Some(0),
        },
        [b'r', ..] => match source[1..].trim_start_matches('#').strip_prefix('"') {
            Some(body) => {
                let opening = source.len() - body.len();
                let closing = format!("\"{}", "#".repeat(opening - 2));
                Some(opening + body.find(&closing)? + closing.len())
            }
            None => Some(0),
        },
        _ => Some(0),
    }
}

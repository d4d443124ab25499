//! Tells a source text's comments and literals from its code.

use std::ops::Range;

#[derive(Clone, Copy)]
pub enum Syntax {
    /// C++ too.
    C,
    Java,
    JavaScript,
    Python,
    Rust,
}

/// A comment, or a string, character or regular expression. Even one that is never closed has
/// an end, so that no text is searched twice.
type Span = Range<usize>;

#[derive(Clone, Copy, PartialEq)]
enum Body {
    /// With backslash escapes. An unescaped line end stops it.
    OneLine,
    /// With backslash escapes.
    ManyLines,
    Raw,
}

impl Syntax {
    /// The text with its comments and literals blanked, byte for byte.
    pub fn code(self, text: &str) -> String {
        blanked(text, self.spans(text))
    }

    pub fn spans(self, text: &str) -> Vec<Span> {
        let may_open = |byte: &u8| matches!(byte, b'/' | b'#' | b'"' | b'\'' | b'`');
        let mut spans = Vec::new();
        let mut at = 0;
        while let Some(ahead) = text.as_bytes()[at..].iter().position(may_open) {
            let span = self.span(text, at + ahead);
            at = span.as_ref().map_or(at + ahead + 1, |span| span.end);
            spans.extend(span);
        }
        spans
    }

    /// The span that the mark at byte `at` opens, if it opens one.
    fn span(self, text: &str, at: usize) -> Option<Span> {
        use Syntax::{Java, JavaScript, Python, Rust, C};
        let (before, rest) = text.split_at(at);
        let quoted = |width, body| until(text, at..at + width, &rest[..width], body);
        Some(match (self, rest.as_bytes()) {
            (Python, [b'#', ..]) => line_comment(text, at),
            (Python, [b'/', ..]) => return None,
            // In C a backslash continues a comment too.
            (C, [b'/', b'/', ..]) => until(text, at..at + 2, "\n", Body::OneLine),
            (_, [b'/', b'/', ..]) => line_comment(text, at),
            (Rust, [b'/', b'*', ..]) => nested_comment(text, at),
            (_, [b'/', b'*', ..]) => until(text, at..at + 2, "*/", Body::Raw),
            (Python | Java, [b'"', b'"', b'"', ..]) | (Python, [b'\'', b'\'', b'\'', ..]) => {
                quoted(3, Body::ManyLines)
            }
            (JavaScript, [b'`', ..]) => quoted(1, Body::ManyLines),
            // Where no value has come, a slash cannot divide.
            (JavaScript, [b'/', ..]) if before.trim_end().ends_with(['(', ',', '=', ':']) => {
                quoted(1, Body::OneLine)
            }
            (Rust, [b'"', ..]) => rust_raw(text, at).unwrap_or_else(|| quoted(1, Body::ManyLines)),
            (C, [b'"', ..]) => cpp_raw(text, at).unwrap_or_else(|| quoted(1, Body::OneLine)),
            (_, [b'"', ..] | [b'\'', b'\\', ..]) | (Python | JavaScript, [b'\'', ..]) => {
                quoted(1, Body::OneLine)
            }
            // Otherwise it marks a lifetime, or groups digits as in `1'000`.
            (_, [b'\'', ..]) if rest.chars().nth(2) == Some('\'') => quoted(1, Body::OneLine),
            _ => return None,
        })
    }
}

fn until(text: &str, opening: Range<usize>, closing: &str, body: Body) -> Span {
    let bytes = text.as_bytes();
    let mut at = opening.end;
    while let Some(&byte) = bytes.get(at) {
        if byte == closing.as_bytes()[0] && text[at..].starts_with(closing) {
            return opening.start..at + closing.len();
        }
        match byte {
            b'\n' if body == Body::OneLine => return opening.start..at,
            b'\\' if body != Body::Raw => at += 2,
            _ => at += 1,
        }
    }
    opening.start..text.len()
}

fn line_comment(text: &str, start: usize) -> Span {
    let end = text[start..].find('\n').map_or(text.len(), |length| start + length);
    start..end
}

fn nested_comment(text: &str, start: usize) -> Span {
    let mut at = start + 2;
    let mut depth = 1;
    while depth > 0 {
        (at, depth) = match text.as_bytes().get(at..at + 2) {
            Some(b"/*") => (at + 2, depth + 1),
            Some(b"*/") => (at + 2, depth - 1),
            Some(_) => (at + 1, depth),
            None => return start..text.len(),
        };
    }
    start..at
}

/// `r#"…"#`, with any number of `#`.
fn rust_raw(text: &str, quote: usize) -> Option<Span> {
    let before = text[..quote].trim_end_matches('#');
    let start = quote_prefix(before, &["r", "br", "cr"])?;
    let closing = format!("\"{}", &text[before.len()..quote]);
    Some(until(text, start..quote + 1, &closing, Body::Raw))
}

/// `R"tag(…)tag"`, where the tag has up to 16 characters.
fn cpp_raw(text: &str, quote: usize) -> Option<Span> {
    let start = quote_prefix(&text[..quote], &["R", "LR", "uR", "UR", "u8R"])?;
    let bracket = quote + text[quote..].bytes().take(18).position(|byte| byte == b'(')?;
    let closing = format!("){}\"", &text[quote + 1..bracket]);
    Some(until(text, start..bracket + 1, &closing, Body::Raw))
}

/// Where the last word of `before` starts, if it is one of `prefixes`.
fn quote_prefix(before: &str, prefixes: &[&str]) -> Option<usize> {
    let start = before.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len();
    prefixes.contains(&&before[start..]).then_some(start)
}

/// The text with these of its spans blanked.
pub fn blanked(text: &str, spans: impl IntoIterator<Item = Span>) -> String {
    let mut code = String::new();
    for range in spans {
        code += &text[code.len()..range.start];
        code += &blank(&text[range]);
    }
    code += &text[code.len()..];
    code
}

/// A space for each byte of `text` but its line ends, so that nothing after it moves.
pub fn blank(text: &str) -> String {
    text.bytes().map(|b| if b == b'\n' { '\n' } else { ' ' }).collect()
}

//! Splits Rust source into lines, each with its code apart from strings and comments.

use crate::shared::lexer::Syntax;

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
    let mut text = source.to_string();
    for span in Syntax::Rust.spans(source).iter().rev() {
        if !span.is_closed {
            return Err("a string or comment is never closed".into());
        }
        if ["//!", "/*!"].iter().any(|mark| source[span.range.clone()].starts_with(mark)) {
            text.remove(span.range.start + 2);
        }
    }
    let spans = Syntax::Rust.spans(&text);
    let code = Syntax::Rust.code(&text);
    let starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1));
    let line = |((text, code), start): ((&str, &str), usize)| Line {
        text: text.into(),
        code: code.into(),
        continued: spans.iter().any(|span| span.range.start < start && start < span.range.end),
    };
    Ok(text.lines().zip(code.lines()).zip(starts).map(line).collect())
}

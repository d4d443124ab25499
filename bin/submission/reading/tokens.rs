//! Splits Rust source into tokens that keep their layout, and joins them into lines again.

use crate::shared::text::lexer::Syntax;
use std::mem::take;
use std::ops::Range;

/// A word, a literal, `::`, or one other mark. A doc comment is one too if a macro could read it,
/// or if it describes nothing: that is an error, which needs its place.
#[derive(Clone, Default)]
pub struct Token {
    pub text: String,
    /// The blanks and comments that lead up to it.
    pub before: String,
    /// The rest of its line, if that holds no code.
    pub after: String,
    /// Such as `src/rooks.rs:12`.
    pub place: String,
}

#[derive(Clone, Default)]
pub struct Line {
    pub text: String,
    /// That of its first token, if it has one.
    pub place: String,
    pub starts_in_literal: bool,
}

pub fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// A raw name, such as `r#move`, is one word.
fn word_length(text: &str) -> usize {
    let name = text.strip_prefix("r#").unwrap_or(text);
    text.len() - name.trim_start_matches(is_letter).len()
}

/// Unless `commented`, lines that hold only a `//` comment are left out.
pub fn split(source: &str, file: &str, commented: bool) -> Vec<Token> {
    let spans = Syntax::Rust.spans(source);
    let mut spans = spans.iter().peekable();
    let mut tokens: Vec<Token> = Vec::new();
    let mut gap = String::new();
    let mut at = 0;
    let mut line = 1;
    // The brackets that are open, from those of a macro's call or definition on.
    let mut depth_in_macro = 0;
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let length = match spans.next_if(|span| span.start == at) {
            Some(span) => span.len(),
            None if rest.starts_with("::") => 2,
            None if is_letter(first) => word_length(rest),
            None => first.len_utf8(),
        };
        let piece = &rest[..length];
        match piece {
            "(" | "[" | "{" if depth_in_macro > 0 || opens_macro(&tokens) => depth_in_macro += 1,
            ")" | "]" | "}" if depth_in_macro > 0 => depth_in_macro -= 1,
            _ => {}
        }
        let is_token = is_doc(piece)
            && (depth_in_macro > 0
                || (!piece[2..].starts_with('!')
                    && ends_block(source, at + length, spans.clone())));
        let is_comment = is_comment(piece) && !is_token;
        match tokens.last_mut() {
            Some(last) if piece == "\n" && last.after.is_empty() => {
                last.after = take(&mut gap) + piece
            }
            _ if piece == "\n" && !commented && gap.trim_start().starts_with("//") => {
                gap.truncate(gap.rfind('\n').map_or(0, |end| end + 1))
            }
            // Judges may put text first, and then `//!` is an error.
            _ if is_comment && piece[2..].starts_with('!') => gap += &piece.replacen('!', "", 1),
            _ if first.is_whitespace() || is_comment => gap += piece,
            _ => tokens.push(Token {
                text: piece.into(),
                before: take(&mut gap),
                after: String::new(),
                place: format!("{file}:{line}"),
            }),
        }
        line += piece.matches('\n').count();
        at += length;
    }
    if let Some(last) = tokens.last_mut() {
        last.after += &gap;
    }
    tokens
}

/// Says if a bracket after these holds a macro's arguments or its rules.
fn opens_macro(tokens: &[Token]) -> bool {
    let back = |count: usize| text_at(tokens, tokens.len().wrapping_sub(count));
    (back(1) == "!" && back(2).starts_with(is_letter)) || back(3) == "macro_rules"
}

fn is_comment(text: &str) -> bool {
    text.starts_with("//") || text.starts_with("/*")
}

/// Says if only plain comments stand between `at` and the end of a block or of the file.
fn ends_block<'a>(
    source: &str,
    mut at: usize,
    spans: impl Iterator<Item = &'a Range<usize>>,
) -> bool {
    for span in spans {
        let text = &source[span.clone()];
        if !source[at..span.start].trim_start().is_empty() || !is_comment(text) || is_doc(text) {
            break;
        }
        at = span.end;
    }
    matches!(source[at..].trim_start().chars().next(), None | Some('}'))
}

pub fn is_doc(comment: &str) -> bool {
    let starts = |marks: &[&str]| marks.iter().any(|mark| comment.starts_with(mark));
    starts(&["///", "//!", "/**", "/*!"]) && !starts(&["////", "/***", "/**/"])
}

/// The tokens of a text of our own, all at one place.
pub fn placed(text: &str, place: &str) -> Vec<Token> {
    split(text, "", true).into_iter().map(|token| Token { place: place.into(), ..token }).collect()
}

pub fn lines<'a>(tokens: impl IntoIterator<Item = &'a Token>) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut line = Line::default();
    for token in tokens {
        for (part, is_code) in [(&token.before, false), (&token.text, true), (&token.after, false)]
        {
            for (index, text) in part.split('\n').enumerate() {
                if index > 0 {
                    lines.push(take(&mut line));
                    line.starts_in_literal = is_code;
                }
                if is_code && line.place.is_empty() {
                    line.place.clone_from(&token.place);
                }
                line.text += text;
            }
        }
    }
    lines.extend(Some(line).filter(|line| !line.text.is_empty()));
    lines
}

/// With no empty line first.
pub fn trimmed(lines: Vec<Line>) -> Vec<Line> {
    lines.into_iter().skip_while(|line| line.text.is_empty()).collect()
}

/// The text of a token, or nothing if there is none at that index.
pub fn text_at(tokens: &[Token], at: usize) -> &str {
    tokens.get(at).map_or("", |token| &token.text)
}

/// Says if the tokens from `at` on are these, which have spaces between them.
pub fn spell(tokens: &[Token], at: usize, texts: &str) -> bool {
    (at..).zip(texts.split(' ')).all(|(at, text)| text_at(tokens, at) == text)
}

/// Says if the token at `at` is the name in a call of a macro.
pub fn is_called(tokens: &[Token], at: usize) -> bool {
    spell(tokens, at + 1, "!") && ["(", "[", "{", "$"].contains(&text_at(tokens, at + 2))
}

/// The index just past the token at `at`, or past all that it opens if it is a bracket.
pub fn past(tokens: &[Token], at: usize) -> usize {
    let mut depth = 0;
    let closes = |token: &Token| {
        match token.text.as_str() {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        depth <= 0
    };
    tokens.iter().skip(at).position(closes).map_or(tokens.len(), |length| at + length + 1)
}

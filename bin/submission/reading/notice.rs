//! Finds a file's opening copyright or licence notice, which must stay with any of its code.

use super::tokens::is_doc;
use crate::shared::text::lexer::Syntax;
use crate::shared::text::tidy;
use std::mem::take;

const SIGNS: [&str; 9] = [
    "copyright",
    "©",
    "licence",
    "license",
    "spdx",
    "rights reserved",
    "public domain",
    "版权",
    "许可",
];

/// Gives the notice as plain comments, and the text with empty lines in its place.
///
/// It runs from the top to the end of the last block of opening comments with such a sign.
/// A block is a run of comments of one kind, such as `//` or `//!`.
pub fn split_off(text: &str) -> (String, String) {
    let mut notice = String::new();
    let mut opening = String::new();
    let mut notice_end = 0;
    let (mut end, mut last_mark, mut is_notice) = (0, "", false);
    for range in Syntax::Rust.spans(text) {
        let (gap, comment) = (&text[end..range.start], &text[range.clone()]);
        if !gap.trim().is_empty() || !comment.starts_with('/') {
            break;
        }
        let mark = &comment[..if is_doc(comment) { 3 } else { 2 }];
        let lower = comment.to_lowercase();
        is_notice =
            (is_notice && mark == last_mark) || SIGNS.iter().any(|sign| lower.contains(sign));
        let words = &comment[mark.len()..];
        let blank = if is_doc(comment) && !words.starts_with(' ') { " " } else { "" };
        opening.extend([gap, &mark[..2], blank, words]);
        (end, last_mark) = (range.end, mark);
        if is_notice {
            notice += &take(&mut opening);
            notice_end = end;
        }
    }
    let rest = "\n".repeat(text[..notice_end].matches('\n').count()) + &text[notice_end..];
    (tidy(&notice), rest)
}

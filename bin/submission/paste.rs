//! A file for a judge, with what that judge would add to it.

use crate::tokens::Line;

#[derive(Default)]
pub struct Paste {
    pub lines: Vec<Line>,
    /// The same, and then the user's own stand-in for the judge's driver, if it has one.
    pub with_driver: Vec<Line>,
    /// What the judge itself declares after it, with an empty `main`.
    pub declarations: String,
    /// Whole sentences.
    pub remarks: Vec<String>,
}

impl Paste {
    /// For a judge that adds nothing.
    pub fn whole(lines: Vec<Line>) -> Paste {
        Paste { with_driver: lines.clone(), lines, ..Paste::default() }
    }
}

//! A file for a judge, with what that judge would add to it.

use crate::tokens::Line;

#[derive(Default)]
pub struct Paste {
    pub lines: Vec<Line>,
    /// The same, with the user's own stand-ins for all that the judge adds.
    pub with_driver: Vec<Line>,
    /// What the judge itself declares after it, with an empty `main`.
    pub declarations: String,
    /// Those of the judge's that it uses.
    pub crates: Vec<String>,
    /// Whole sentences.
    pub remarks: Vec<String>,
}

impl Paste {
    /// For a judge that adds nothing.
    pub fn whole(lines: Vec<Line>) -> Paste {
        Paste { with_driver: lines.clone(), lines, ..Paste::default() }
    }
}

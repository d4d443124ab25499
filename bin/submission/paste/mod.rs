//! A file for a judge: joining items into its text, compiling it, and saying why it fails.

pub mod bundle;
pub mod compile;
pub mod fault;

use crate::reading::tokens::Line;
use crate::shared::compiler::crates::Crate;

/// With what its judge would add to it.
#[derive(Default)]
pub struct Paste {
    pub lines: Vec<Line>,
    /// The same, with the user's own `main` and stand-ins in place of all that the judge adds.
    pub with_harness: Vec<Line>,
    /// What the judge itself declares after it, with an empty `main`.
    pub declarations: String,
    /// Those of the judge's that it uses.
    pub crates: Vec<&'static Crate>,
    pub reach: Reach,
    /// Whole sentences.
    pub remarks: Vec<String>,
}

/// What the user's `main` calls of a paste.
#[derive(Default)]
pub struct Reach {
    /// The pasted methods that it never calls.
    pub uncalled: Vec<String>,
    /// If the program has no `impl Solution`, one of these must be the template's.
    pub structs: Vec<String>,
    /// It calls nothing that the judge could, so no run says anything of the paste.
    pub is_nothing: bool,
    /// It calls a struct that could be a design, and not the program's `impl Solution`.
    pub calls_only_structs: bool,
    /// The compiler gave no answer that we can read.
    pub is_unknown: bool,
}

impl Paste {
    /// For a judge that adds nothing.
    pub fn whole(lines: Vec<Line>) -> Paste {
        Paste { with_harness: lines.clone(), lines, ..Paste::default() }
    }
}

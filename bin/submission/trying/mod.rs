//! Tries a paste as each judge would, decides if it is handed out, and words the verdict.

pub mod check;
pub mod decision;
mod editions;
mod reads;
mod runs;
mod verdict;

use crate::shared::judges::{Judge, LUOGU, PTA};

/// A program that names no judge is tried as these.
pub const USUAL: [&Judge; 2] = [&LUOGU, &PTA];

/// The one that is named, or else those.
pub fn judges(named: Option<&Judge>) -> Vec<&Judge> {
    named.map_or(USUAL.into(), |judge| vec![judge])
}

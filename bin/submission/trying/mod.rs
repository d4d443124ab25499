//! Tries a paste as each judge would, decides if it is handed out, and writes the notes.

pub mod check;
pub mod decision;
mod editions;
mod reads;
mod runs;

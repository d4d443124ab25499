//! Solvers for three judge problems about pieces that must not attack each other.
//!
//! - [`rooks`] counts rook placements on a diamond (Luogu P1240).
//! - [`queens`] lists and counts N-Queens boards in order (PTA 7-1, LeetCode 51 and 52).
//!
//! ```
//! use nonattacking::{queens, rooks};
//!
//! assert_eq!(rooks::on_diamond(2, 2), 4);
//!
//! let mut boards = Vec::new();
//! queens::for_each(4, |columns| boards.push(columns.to_vec()));
//! assert_eq!(boards, [[1, 3, 0, 2], [2, 0, 3, 1]]);
//! ```
//!
//! Those modules are the library's whole interface. The hidden ones serve the
//! crate's own programs and tools, and may change in any release.

// Each tool is built with the library, whose warnings would bury the tool's result.
#![cfg_attr(all(feature = "tools", not(clippy)), allow(warnings))]

pub mod queens;
pub mod rooks;

// The plain search behind `queens`, which is what the judges get.
#[doc(hidden)]
pub mod backtracking;
// The fast search, packed boards and their text.
#[doc(hidden)]
pub mod big_boards;
// Arguments, input, output and exit codes.
#[doc(hidden)]
pub mod cli;

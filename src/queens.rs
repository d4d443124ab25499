//! Lists and counts the ways to put n queens on an n by n board, with no two in one
//! row, column or diagonal.
//!
//! Checked against filtered permutations and OEIS A000170.

use super::big_boards::Search;

#[doc(inline)]
pub use super::backtracking::for_each;

/// Counts the solutions that [`for_each`] visits, on the calling thread.
///
/// From n = 10 to 20 it meets in the middle, which is many times as fast as
/// visiting them. Its tables take a few megabytes at 16, and under 100 at 20.
///
/// # Panics
/// If `n` is over 31.
pub fn count(n: usize) -> u64 {
    Search { threads: 1, portable: false }.count(n, Box::new(|_, _| {}))
}

//! A *key* is a `u64` that describes some queens of one half. It has a bit for each
//! diagonal that they use and that crosses the cut. Only there can the two halves clash,
//! so a top fits a bottom if their keys share no such bit.
//!
//! ```text
//!                63     62    61                     30 29           0
//!     n <= 16  | TIED | REAL | columns, 4 bits a row    |  diagonals   |
//!     n <= 20  | TIED | REAL | unused          |       diagonals       |
//!                                               37
//! ```
//!
//! Of each direction, n - 1 diagonals cross the cut. They take turns in the low
//! bits, so that the busiest, through the centre, are neighbours. Boards small
//! enough to list have room for the half's rows of the packed board as well.

use super::packed;

/// The largest board that keys can describe.
pub const MAX_COUNTED: usize = 20;

/// The half's rows rank exactly as high as its job: see `jobs`.
pub const TIED: u64 = 1 << 63;
/// Set in each half, so that even a quadrant with no queen clashes with `FILLER`.
pub const REAL: u64 = 1 << 62;
/// Pads a list to a whole number of vectors, and clashes with everything.
pub const FILLER: u64 = !0;

pub const COLUMNS_AT: usize = diagonals(packed::MAX_PACKED);
const _: () = assert!(COLUMNS_AT + 4 * packed::MAX_PACKED.div_ceil(2) <= REAL.ilog2() as usize);
const _: () = assert!(diagonals(MAX_COUNTED) <= REAL.ilog2() as usize);

/// How many diagonals cross the cut.
pub const fn diagonals(n: usize) -> usize {
    2 * (n - 1)
}

/// The key of one queen.
pub fn queen(n: usize, row: usize, column: usize) -> u64 {
    let cut = n / 2;
    let bit =
        |sum: usize| if (cut..cut + n - 1).contains(&sum) { 1 << (2 * (sum - cut)) } else { 0 };
    let rows_below = if row < cut { cut } else { n } - 1 - row;
    let digit = if n <= packed::MAX_PACKED { column << (4 * rows_below) } else { 0 };
    bit(row + column) | bit(row + n - 1 - column) << 1 | (digit as u64) << COLUMNS_AT
}

/// The packed board that two halves make.
pub fn board(n: usize, top: u64, bottom: u64) -> u64 {
    let rows = |key: u64| (key % REAL) >> COLUMNS_AT;
    rows(top) << (4 * n.div_ceil(2)) | rows(bottom)
}

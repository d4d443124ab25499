//! Counts the placements of rooks on a diamond, one column at a time.
//!
//! The idea: sort the diamond's columns by height, into a staircase.
//!
//! ```text
//!     . . # . .        . . . . #
//!     . # # # .        . . # # #
//!     # # # # #   ->   # # # # #      heights 1, 1, 3, 3, 5
//!     . # # # .        . . # # #
//!     . . # . .        . . . . #
//! ```
//!
//! Reordering columns changes no attack. Once they are sorted, each column
//! spans every row of those before it. So j - 1 earlier rooks, wherever they
//! stand, leave exactly h - (j - 1) free cells in a column of height h.

/// Answers are given modulo this.
pub const MODULUS: u32 = 504;

/// Counts the ways to put `k` rooks on the diamond of side `n` with no two in
/// one row or column, modulo [`MODULUS`]. Takes O(nk) time and O(k) memory, or
/// none if `k` exceeds the 2n - 1 columns.
pub fn on_diamond(n: u16, k: u64) -> u32 {
    let columns = (2 * n as usize).saturating_sub(1);
    if k > columns as u64 {
        return 0;
    }
    let k = k as usize;
    // ways[j] counts the placements of j rooks in the columns seen so far.
    let mut ways = vec![0; k + 1];
    ways[0] = 1;
    for column in 0..columns {
        let height = column | 1; // 1, 1, 3, 3, 5, ...

        // Downwards, so that ways[j - 1] does not include this column yet.
        for j in (1..=k.min(height)).rev() {
            ways[j] += ways[j - 1] * (height - (j - 1));
            ways[j] %= MODULUS as usize;
        }
    }
    ways[k] as u32
}

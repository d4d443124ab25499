//! Lists the N-Queens solutions in increasing order, by backtracking.
//!
//! The idea: fill the rows in turn. Three bit masks hold the squares of the
//! current row that earlier queens attack. One row down, a column stays put
//! and a diagonal moves by one square:
//!
//! ```text
//!     . Q . .
//!     / | \ .      free = !(left | columns | right)
//!     . | . \
//! ```
//!
//! Trying the leftmost free square first yields the boards in increasing order.

/// Calls `visit` with each solution of the `n` by `n` board, as the 0-based
/// column of each row's queen, in increasing order. The empty board has one
/// solution. Takes O(n!) time and O(n) memory, and panics if `n` is over 31.
pub fn for_each(n: usize, mut visit: impl FnMut(&[u8])) {
    assert!(n < 32, "a row must fit a 32-bit mask");
    place(&mut [0; 32][..n], 0, [0; 3], &mut visit);
}

/// Fills `board` from `row` down, in every way.
pub fn place(board: &mut [u8], row: usize, attacked: [u32; 3], visit: &mut impl FnMut(&[u8])) {
    if row == board.len() {
        return visit(board);
    }
    let [left, columns, right] = attacked;
    let mut free = !(left | columns | right) & ((1 << board.len()) - 1);
    while free != 0 {
        let column = free.trailing_zeros();
        let queen = 1 << column;
        free ^= queen;
        board[row] = column as u8;
        let below = [(left | queen) >> 1, columns | queen, (right | queen) << 1];
        place(board, row + 1, below, visit);
    }
}

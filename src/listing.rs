//! Writes lists of boards as LeetCode prints them.
//!
//! A board is packed in a `u64`, one hexadecimal digit for each row's column
//! and the first row highest, so boards compare as numbers do:
//! `[".Q..","...Q","Q...","..Q."]` is `0x1302`.

use super::queens;
use std::io::{self, Write};

/// The largest board that can be packed.
pub const MAX_N: usize = 16;

/// The packed boards that the plain search finds, in increasing order.
pub fn plain_boards(n: usize) -> Vec<u64> {
    let append = |board, &column: &u8| board << 4 | u64::from(column);
    let mut boards = Vec::new();
    queens::for_each(n, |columns| boards.push(columns.iter().fold(0, append)));
    boards
}

fn columns(n: usize, board: u64) -> impl Iterator<Item = usize> {
    (0..n)
        .rev()
        .map(move |row| (board >> (4 * row)) as usize & 15)
}

fn quoted_row(n: usize, column: usize) -> String {
    format!("\"{}Q{}\"", ".".repeat(column), ".".repeat(n - 1 - column))
}

/// Writes all the boards on one line, with no spaces.
pub fn compact(
    n: usize,
    boards: impl Iterator<Item = u64>,
    out: &mut impl Write,
) -> io::Result<()> {
    // Copying a fixed size is one instruction, so every row is padded to SLOT
    // bytes and the next row overwrites the padding.
    const SLOT: usize = 32;
    let mut rows = [[b','; SLOT]; MAX_N];
    for (column, row) in rows.iter_mut().enumerate().take(n) {
        row[..n + 2].copy_from_slice(quoted_row(n, column).as_bytes());
    }
    let mut text = [b'['; SLOT * MAX_N];
    text[0] = b',';
    let close = (1 + n * (n + 3)).max(2);

    out.write_all(b"[")?;
    for (index, board) in boards.enumerate() {
        for (row, column) in columns(n, board).enumerate() {
            text[2 + row * (n + 3)..][..SLOT].copy_from_slice(&rows[column]);
        }
        text[close] = b']';
        out.write_all(&text[usize::from(index == 0)..=close])?;
    }
    out.write_all(b"]\n")
}

/// Writes one row a line, and numbers the boards.
pub fn pretty(n: usize, boards: impl Iterator<Item = u64>, out: &mut impl Write) -> io::Result<()> {
    let rows: Vec<String> = (0..n).map(|column| quoted_row(n, column)).collect();
    let mut close: &[u8] = b"]\n";
    out.write_all(b"[")?;
    for (index, board) in boards.enumerate() {
        out.write_all(if index == 0 { b"\n [" } else { b",\n\n [" })?;
        for (row, column) in columns(n, board).enumerate() {
            match row {
                0 => {}
                1 => write!(out, ",  // Solution {}\n  ", index + 1)?,
                _ => out.write_all(b",\n  ")?,
            }
            out.write_all(rows[column].as_bytes())?;
        }
        // Below two rows there is one board, and it fits on its first line.
        out.write_all(if n < 2 { b"]  // Solution 1" } else { b"]" })?;
        close = b"\n]\n";
    }
    out.write_all(close)
}

//! Writes lists of packed boards as LeetCode prints them.

use super::packed::{columns, MAX_N};
use std::io::{self, Write};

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

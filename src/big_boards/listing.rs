//! Writes lists of packed boards as LeetCode prints them.

use super::packed::columns;
use std::io::{self, Write};

/// Text is written in pieces of this size: too big to be copied into the writer's
/// buffer, and small enough that a pipe takes the next while one is being read.
const CHUNK: usize = 24_000;

/// Writes all the boards on one line, with no spaces.
pub fn compact(
    n: usize,
    mut boards: impl ExactSizeIterator<Item = u64>,
    out: &mut impl Write,
) -> io::Result<()> {
    // Copying a chunk of empty boards and dotting in the queens beats drawing rows.
    let empty = format!(",[{}]", vec![format!("\"{}\"", ".".repeat(n)); n].join(","));
    let all_empty = empty.repeat(CHUNK.div_ceil(empty.len()));
    let mut text = Vec::new();
    while boards.len() > 0 {
        let opening = if text.is_empty() { b'[' } else { b',' };
        text.clear();
        text.extend(&all_empty.as_bytes()[..all_empty.len().min(boards.len() * empty.len())]);
        for (text, mut board) in text.chunks_exact_mut(empty.len()).zip(&mut boards) {
            for row in (0..n).rev() {
                text[3 + row * (n + 3) + board as usize % 16] = b'Q';
                board /= 16;
            }
        }
        text[0] = opening;
        out.write_all(&text)?;
    }
    out.write_all(if text.is_empty() { b"[]\n" } else { b"]\n" })
}

/// Writes one row a line, and numbers the boards.
pub fn pretty(n: usize, boards: impl Iterator<Item = u64>, out: &mut impl Write) -> io::Result<()> {
    let quoted = |column| format!("\"{}Q{}\"", ".".repeat(column), ".".repeat(n - 1 - column));
    let rows: Vec<String> = (0..n).map(quoted).collect();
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

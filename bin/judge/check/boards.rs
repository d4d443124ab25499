//! LeetCode's rule: a list of boards for each case, in any order.

use super::json::{parse, Board};
use super::verdict::{Fault, Verdict};
use crate::shared::text::show;
use std::collections::HashSet;

const MOST_ROWS_SHOWN: usize = 20;

pub fn compare(expected: &[u8], actual: &[u8]) -> Result<(), Fault> {
    let expected = parse(expected)?;
    let found = parse(actual)?;
    for (expected, found) in expected.iter().zip(&found) {
        let n = expected.first().map(Vec::len);
        if let Some(text) = flaw(n, expected, found) {
            return Verdict::Wa.fail(text);
        }
    }
    if expected.len() != found.len() {
        return Verdict::Wa.fail(format!(
            "found {} lists of boards, expected {}",
            found.len(),
            expected.len()
        ));
    }
    Ok(())
}

/// The first illegal, repeated or missing board, if `actual` is a list of boards at all.
pub fn first_flaw(n: usize, expected: &[u8], actual: &[u8]) -> Option<String> {
    flaw(Some(n), parse(expected).ok()?.first()?, parse(actual).ok()?.first()?)
}

fn flaw(n: Option<usize>, expected: &[Board], found: &[Board]) -> Option<String> {
    let right: HashSet<_> = expected.iter().collect();
    let mut seen = HashSet::new();
    for board in found {
        if !right.contains(board) {
            return Some(format!("illegal board {}\n{}", text(board), why_illegal(n, board)));
        }
        if !seen.insert(board) {
            return Some(format!("repeated board {}", text(board)));
        }
    }
    let missing = expected.iter().find(|board| !seen.contains(board))?;
    Some(format!("missing board {}\nfound {} of {}", text(missing), seen.len(), right.len()))
}

fn text(board: &Board) -> String {
    let quote = |row: &&[u8]| format!("\"{}\"", show::start(row, 40));
    let rows = Vec::from_iter(board.iter().take(MOST_ROWS_SHOWN).map(quote)).join(",");
    format!("[{rows}{}]", if board.len() > MOST_ROWS_SHOWN { ",…" } else { "" })
}

fn why_illegal(n: Option<usize>, board: &Board) -> String {
    let rows = board.len();
    if let Some(n) = n.filter(|&n| n != rows) {
        return format!("its number of rows is {rows}, not {n}");
    }
    let mut columns: Vec<usize> = Vec::new();
    for (row, squares) in (1..).zip(board) {
        let dots = squares.iter().filter(|&&square| square == b'.').count();
        let queen = squares.iter().position(|&square| square == b'Q');
        let Some(column) = queen.filter(|_| squares.len() == rows && dots == rows - 1) else {
            return format!("row {row} should hold one Q among {rows} squares, the rest dots");
        };
        for (above, other) in (1..).zip(&columns) {
            let line = match column.abs_diff(*other) {
                0 => "column",
                apart if apart == row - above => "diagonal",
                _ => continue,
            };
            return format!("the queens of rows {above} and {row} share a {line}");
        }
        columns.push(column);
    }
    format!("the expected answer has no such {rows} by {rows} board")
}

//! LeetCode's rule: a list of boards for each case, in any order.

use super::json::{parse, Board};
use super::verdict::{Fault, Verdict};
use crate::show;
use std::collections::HashSet;

const MOST_ROWS_SHOWN: usize = 20;

struct Flaw {
    /// Where the board at fault starts in the output, unless it is missing.
    at: Option<usize>,
    text: String,
}

/// For a program, whose author wrote the text and can be sent to a place in it.
pub fn compare(expected: &[u8], actual: &[u8]) -> Result<(), Fault> {
    let expected = parse(expected)?;
    let found = parse(actual)?;
    for (expected, found) in expected.iter().zip(&found) {
        let n = expected.first().map(|board| board.rows.len());
        if let Some(Flaw { at, text }) = flaw(n, expected, found) {
            let place = at.map(|at| show::place(actual, at) + ": ");
            return Verdict::Wa.fail(place.unwrap_or_default() + &text);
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
    Some(flaw(Some(n), parse(expected).ok()?.first()?, parse(actual).ok()?.first()?)?.text)
}

fn flaw(n: Option<usize>, expected: &[Board], found: &[Board]) -> Option<Flaw> {
    let right: HashSet<_> = expected.iter().map(|board| &board.rows).collect();
    let mut seen = HashSet::new();
    for board in found {
        let text = if !right.contains(&board.rows) {
            format!("illegal board {}\n{}{}", text(board), why_illegal(n, board), drawing(board))
        } else if !seen.insert(&board.rows) {
            format!("repeated board {}", text(board))
        } else {
            continue;
        };
        return Some(Flaw { at: Some(board.at), text });
    }
    let missing = expected.iter().find(|board| !seen.contains(&board.rows))?;
    let text = format!("missing board {}\nfound {} of {}", text(missing), seen.len(), right.len());
    Some(Flaw { at: None, text })
}

fn text(board: &Board) -> String {
    let quote = |row: &&[u8]| format!("\"{}\"", show::start(row, 40));
    let rows = Vec::from_iter(board.rows.iter().take(MOST_ROWS_SHOWN).map(quote)).join(",");
    format!("[{rows}{}]", if board.rows.len() > MOST_ROWS_SHOWN { ",…" } else { "" })
}

/// With spaces between the squares, so that the diagonals look diagonal.
fn drawing(board: &Board) -> String {
    let line = |row: &&[u8]| {
        let squares = show::excerpt(row, 0);
        let is_plain = squares.as_bytes() == *row;
        let spaced = Vec::from_iter(squares.chars().map(String::from)).join(" ");
        format!("\n  {}", if is_plain { spaced } else { squares })
    };
    board.rows.iter().take(MOST_ROWS_SHOWN).map(line).collect()
}

fn why_illegal(n: Option<usize>, board: &Board) -> String {
    let rows = board.rows.len();
    if rows == 0 {
        return "it has no rows".into();
    }
    if let Some(n) = n.filter(|&n| n != rows) {
        return format!("its number of rows is {rows}, not {n}");
    }
    let mut columns: Vec<usize> = Vec::new();
    for (row, squares) in (1..).zip(&board.rows) {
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

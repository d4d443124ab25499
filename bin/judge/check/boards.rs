//! LeetCode's rule: a JSON list of boards for each case, in any order.

use crate::check::verdict::{Fault, Verdict};
use crate::report::show;
use std::collections::HashSet;

pub struct Board<'a> {
    /// Where it starts in the output.
    at: usize,
    rows: Vec<&'a [u8]>,
}

pub fn compare(expected: &[u8], actual: &[u8]) -> Result<(), Fault> {
    let expected = parse(expected)?;
    let found = parse(actual)?;
    for (expected, found) in expected.iter().zip(&found) {
        let right: HashSet<_> = expected.iter().map(|board| &board.rows).collect();
        let mut seen = HashSet::new();
        for board in found {
            let fault = if !right.contains(&board.rows) {
                format!("illegal board {}\n{}", board.text(), board.flaw())
            } else if !seen.insert(&board.rows) {
                format!("repeated board {}", board.text())
            } else {
                continue;
            };
            return Verdict::Wa.fail(format!("{}: {fault}", show::place(actual, board.at)));
        }
        if let Some(board) = expected.iter().find(|board| !seen.contains(&board.rows)) {
            let tally = format!("found {} of {}", seen.len(), right.len());
            return Verdict::Wa.fail(format!("missing board {}\n{tally}", board.text()));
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

impl Board<'_> {
    fn text(&self) -> String {
        let quote = |row: &&[u8]| format!("\"{}\"", show::excerpt(row, 0));
        let rows = Vec::from_iter(self.rows.iter().take(20).map(quote)).join(",");
        format!("[{rows}{}]", if self.rows.len() > 20 { ",…" } else { "" })
    }

    fn flaw(&self) -> String {
        let n = self.rows.len();
        let mut columns: Vec<usize> = Vec::new();
        for (row, squares) in (1..).zip(&self.rows) {
            let dots = squares.iter().filter(|&&square| square == b'.').count();
            let queen = squares.iter().position(|&square| square == b'Q');
            let Some(column) = queen.filter(|_| squares.len() == n && dots == n - 1) else {
                return format!("row {row} should hold one Q among {n} squares, the rest dots");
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
        format!("the expected answer has no such {n} by {n} board")
    }
}

/// One or more lists of boards.
pub fn parse(text: &[u8]) -> Result<Vec<Vec<Board<'_>>>, Fault> {
    let mut parser = Parser { text, at: 0 };
    let mut lists = vec![parser.list(Parser::board)?];
    while let Some(next) = parser.peek() {
        if next != b'[' {
            return parser.fail(show::END);
        }
        lists.push(parser.list(Parser::board)?);
    }
    Ok(lists)
}

struct Parser<'a> {
    text: &'a [u8],
    at: usize,
}

impl<'a> Parser<'a> {
    fn list<T>(&mut self, item: fn(&mut Self) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
        self.expect(b'[', "[")?;
        let mut items = Vec::new();
        while self.peek() != Some(b']') {
            if !items.is_empty() {
                self.expect(b',', ", or ]")?;
            }
            items.push(item(self)?);
        }
        self.at += 1;
        Ok(items)
    }

    fn board(&mut self) -> Result<Board<'a>, Fault> {
        self.peek();
        let at = self.at;
        let rows = self.list(Self::row)?;
        Ok(Board { at, rows })
    }

    fn row(&mut self) -> Result<&'a [u8], Fault> {
        self.expect(b'"', "a row in double quotes")?;
        let rest = &self.text[self.at..];
        let length = rest.iter().take_while(|b| !b"\"\n".contains(b)).count();
        self.at += length;
        if rest.get(length) != Some(&b'"') {
            return self.fail("a closing double quote");
        }
        self.at += 1;
        Ok(&rest[..length])
    }

    /// Skips spacing, and returns the byte after it.
    fn peek(&mut self) -> Option<u8> {
        while let Some(b' ' | b'\t' | b'\r' | b'\n') = self.text.get(self.at) {
            self.at += 1;
        }
        self.text.get(self.at).copied()
    }

    fn expect(&mut self, byte: u8, what: &str) -> Result<(), Fault> {
        if self.peek() != Some(byte) {
            return self.fail(what);
        }
        self.at += 1;
        Ok(())
    }

    fn fail<T>(&self, expected: &str) -> Result<T, Fault> {
        let actual = match &self.text[self.at..] {
            [] => show::END.into(),
            rest => show::excerpt(rest, 0),
        };
        let place = show::place(self.text, self.at);
        Verdict::Wa.fail(format!("{place}\nexpected: {expected}\nactual:   {actual}"))
    }
}

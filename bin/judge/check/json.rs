//! Reads lists of boards from JSON with no escapes.

use super::verdict::{Fault, Verdict};
use crate::shared::text::show;

/// Its rows.
pub type Board<'a> = Vec<&'a [u8]>;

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
        self.list(Self::row)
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

/// A list of boards, with no spacing.
pub fn write(boards: &[Board]) -> String {
    let board = |board: &Board| {
        let rows = board.iter().map(|row| format!("\"{}\"", String::from_utf8_lossy(row)));
        format!("[{}]", Vec::from_iter(rows).join(","))
    };
    format!("[{}]", Vec::from_iter(boards.iter().map(board)).join(","))
}

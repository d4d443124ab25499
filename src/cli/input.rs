//! Reads numbers as they arrive, in constant memory, with errors that say where.

use super::decode::{Decoder, INVALID};
use std::io::{self, ErrorKind, Read};
use std::ops::RangeInclusive;

/// A longer token is refused without waiting for its end.
const LONGEST: usize = 32;

/// Every error has the kind `InvalidData` and a message for the user.
pub struct Reader<R> {
    source: R,
    decoder: Decoder,
    /// What has arrived. The part from `next` on is unread.
    text: Vec<char>,
    next: usize,
    line: u64,
    ended: bool,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R) -> Self {
        Reader {
            source,
            decoder: Decoder::default(),
            text: Vec::new(),
            next: 0,
            line: 1,
            ended: false,
        }
    }

    /// Reads a whole number within `range`. Errors call it `name`.
    #[inline(always)]
    pub fn number(&mut self, name: &str, range: RangeInclusive<u64>) -> io::Result<u64> {
        // A shortcut for the usual case: one separator, then a few digits.
        let (skip, lines) = match self.text[self.next..] {
            ['\n', ..] => (1, 1),
            ['\r', '\n', ..] => (2, 1),
            [' ', ..] => (1, 0),
            _ => (0, 0),
        };
        let mut value = 0;
        for (length, &c) in self.text[self.next + skip..].iter().take(9).enumerate() {
            match c {
                '0'..='9' => value = value * 10 + (c as u64 - '0' as u64),
                '\n' | '\r' | ' ' if length > 0 && range.contains(&value) => {
                    self.next += skip + length;
                    self.line += lines;
                    return Ok(value);
                }
                _ => break,
            }
        }
        self.any_number(name, range, "")
    }

    /// The same, in any spelling. `if_over` ends the error for too large a number.
    #[cold]
    pub fn any_number(
        &mut self,
        name: &str,
        range: RangeInclusive<u64>,
        if_over: &str,
    ) -> io::Result<u64> {
        let token = self.token()?;
        match value_of(&token) {
            Some(value) if range.contains(&value) => Ok(value),
            _ => {
                let fault = fault(&token, range, if_over);
                Err(invalid(format!("line {}: {name} must be {fault}", self.line)))
            }
        }
    }

    /// The text up to the next space, or the start of one that is too long.
    fn token(&mut self) -> io::Result<String> {
        self.at_end()?;
        let mut length = 0;
        while length <= LONGEST && self.peek(length)?.map(is_space) == Some(false) {
            length += 1;
        }
        let token = self.text[self.next..][..length].iter().collect();
        self.next += length;
        Ok(token)
    }

    /// Skips what LeetCode's statements put before n, in any letter case and spacing.
    pub fn skip_labels(&mut self) -> io::Result<()> {
        ["input:", "输入:", "n="].iter().try_for_each(|label| self.skip(label))
    }

    fn skip(&mut self, label: &str) -> io::Result<()> {
        self.at_end()?;
        let mut rest = label;
        for ahead in 0..LONGEST {
            match self.peek(ahead)?.map(|c| c.to_ascii_lowercase()) {
                Some(c) if rest.starts_with(c) => rest = &rest[c.len_utf8()..],
                Some(c) if is_blank(c) && !is_line_end(c) => {}
                _ => break,
            }
            if rest.is_empty() {
                self.next += ahead + 1;
                break;
            }
        }
        Ok(())
    }

    /// Skips blanks, waiting for input if need be, and says if nothing follows.
    pub fn at_end(&mut self) -> io::Result<bool> {
        let mut previous = ' ';
        while let Some(c) = self.peek(0)? {
            if !is_blank(c) {
                return Ok(false);
            }
            self.line += u64::from(is_line_end(c) && (previous, c) != ('\r', '\n'));
            previous = c;
            self.next += 1;
        }
        Ok(true)
    }

    /// Says if unread text has already arrived. Never waits.
    pub fn has_surplus(&self) -> bool {
        !self.text[self.next..].iter().all(|&c| is_blank(c))
    }

    fn peek(&mut self, ahead: usize) -> io::Result<Option<char>> {
        while self.next + ahead >= self.text.len() && !self.ended {
            self.refill()?;
        }
        Ok(self.text.get(self.next + ahead).copied())
    }

    fn refill(&mut self) -> io::Result<()> {
        self.text.drain(..self.next);
        self.next = 0;
        let mut bytes = [0; 8192];
        match self.source.read(&mut bytes) {
            Ok(length) => {
                self.ended = length == 0;
                self.decoder.push(&bytes[..length], &mut self.text);
                Ok(())
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => Ok(()),
            Err(error) => Err(invalid(format!("cannot read the input: {error}"))),
        }
    }
}

fn is_too_long(token: &str) -> bool {
    token.chars().count() > LONGEST
}

/// All of it but the blanks at its end, if that has only digits.
fn digits_of(token: &str) -> Option<&str> {
    let digits = token.trim_end_matches(is_blank);
    digits.bytes().all(|byte| byte.is_ascii_digit()).then_some(digits)
}

fn value_of(token: &str) -> Option<u64> {
    digits_of(token).filter(|_| !is_too_long(token))?.parse().ok()
}

/// Says what was wanted in place of this token, and what was found.
fn fault(token: &str, range: RangeInclusive<u64>, if_over: &str) -> String {
    let digits = digits_of(token);
    let found = match digits {
        _ if token.is_empty() => "the end of the input".into(),
        Some(digits) if value_of(token) > Some(*range.end()) => format!("{digits}{if_over}"),
        Some(digits) => digits.into(),
        None => format!("{token:?}"),
    };
    let wanted = match range.into_inner() {
        (0, u64::MAX) if digits.is_some() && !token.is_empty() => "below 2^64".into(),
        (0, u64::MAX) => "a whole number, 0 or more".into(),
        (low, high) if digits.is_some() => format!("from {low} to {high}"),
        (low, high) => format!("a whole number from {low} to {high}"),
    };
    let cut = if is_too_long(token) { "..." } else { "" };
    let garbled = token.contains(['\0', INVALID]);
    let advice = if garbled { " (UTF-16 or GBK? Save it as UTF-8)" } else { "" };
    format!("{wanted}, found {found}{cut}{advice}")
}

/// Any Unicode space or line end, or the DOS end-of-file mark.
fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\x1a'
}

/// A space, or a zero-width mark. The marks do not separate numbers: one
/// between two digits could mean one number or two, so it is refused.
fn is_blank(c: char) -> bool {
    is_space(c)
        || matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{feff}')
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}')
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn invalid(message: String) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, message)
}

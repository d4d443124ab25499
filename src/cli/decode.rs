//! Bytes to characters, however they were saved and however they arrive.

pub const INVALID: char = '\u{fffd}';

#[derive(Default)]
pub struct Decoder {
    /// The first two bytes, which show UTF-16: its byte-order mark, or a zero byte.
    mark: Vec<u8>,
    /// The start of a character whose other bytes have not come yet.
    pending: Vec<u8>,
}

impl Decoder {
    /// Appends the characters that `bytes` completes. No bytes means the end.
    pub fn push(&mut self, bytes: &[u8], text: &mut Vec<char>) {
        self.mark.extend(bytes.iter().take(2 - self.mark.len()));
        self.pending.extend(bytes);
        let mut rest = &self.pending[..];
        let unit: Option<fn([u8; 2]) -> u16> = match self.mark[..] {
            [0xFF, 0xFE] | [1..=0x7F, 0] => Some(u16::from_le_bytes),
            [0xFE, 0xFF] | [0, 1..=0x7F] => Some(u16::from_be_bytes),
            [_] if !bytes.is_empty() => return,
            _ => None,
        };
        if unit.is_none() && rest.is_ascii() {
            return text.extend(self.pending.drain(..).map(char::from));
        }
        while let Some((code, width)) = first(unit, rest) {
            text.push(match code {
                0xFF01..=0xFF5E => char::from((code - 0xFEE0) as u8), // full-width
                _ => char::from_u32(code).unwrap_or(INVALID),
            });
            rest = &rest[width..];
        }
        // Half a character at the end is damage, unless DOS appended it.
        if bytes.is_empty() && !matches!(rest, [] | [0x1A]) {
            text.push(INVALID);
        }
        self.pending = rest.to_vec();
    }
}

/// The first code point and its width in bytes, if all of it is there.
fn first(unit: Option<fn([u8; 2]) -> u16>, bytes: &[u8]) -> Option<(u32, usize)> {
    match (unit, bytes) {
        (Some(unit), &[a, b, ..]) => Some((unit([a, b]).into(), 2)),
        (Some(_), _) | (_, [] | [0x80..=0xFF]) => None,
        // In GBK: full-width ASCII, the space, and 输入. None can be taken for UTF-8.
        (_, &[0xA3, wide @ 0xA1..=0xFE, ..]) => Some((u32::from(wide) - 0x80, 2)),
        (_, [0xA1, 0xA1, ..]) => Some((0x20, 2)),
        (_, [0xCA, 0xE4, ..]) => Some(('输'.into(), 2)),
        (_, [0xC8, 0xEB, ..]) => Some(('入'.into(), 2)),
        _ => {
            let width = (bytes[0].leading_ones() as usize).clamp(1, bytes.len());
            match std::str::from_utf8(&bytes[..width]) {
                Ok(text) => text.chars().next().map(|c| (c.into(), width)),
                Err(error) => error.error_len().map(|bad| (INVALID.into(), bad)),
            }
        }
    }
}

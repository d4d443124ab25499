//! Bytes to characters, however they were saved and however they arrive.

use std::str;

const INVALID: char = '\u{fffd}';

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// The start of a character whose other bytes have not come yet.
    pending: Vec<u8>,
}

impl Decoder {
    /// Appends the characters that `bytes` completes. No bytes means the end.
    pub fn push(&mut self, bytes: &[u8], text: &mut Vec<char>) {
        self.pending.extend_from_slice(bytes);
        let mut rest = &self.pending[..];
        self.encoding = self.encoding.or(match rest {
            [0xFF] | [0xFE] => None,
            [0xFF, 0xFE, ..] => Some(Encoding::Utf16(u16::from_le_bytes)),
            [0xFE, 0xFF, ..] => Some(Encoding::Utf16(u16::from_be_bytes)),
            _ => Some(Encoding::Utf8),
        });
        if matches!(self.encoding, Some(Encoding::Utf8)) && rest.is_ascii() {
            text.extend(rest.iter().map(|&byte| char::from(byte)));
            rest = &[];
        }
        while let Some((code, width)) = self.encoding.and_then(|e| first(e, rest)) {
            text.push(match code {
                0xFF01..=0xFF5E => char::from((code - 0xFEE0) as u8), // full-width ASCII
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
fn first(encoding: Encoding, bytes: &[u8]) -> Option<(u32, usize)> {
    match (encoding, bytes) {
        (Encoding::Utf8, &[byte @ 0..=0x7F, ..]) => Some((byte.into(), 1)),
        (_, []) | (_, [_]) => None,
        (Encoding::Utf16(unit), _) => Some((unit([bytes[0], bytes[1]]).into(), 2)),
        // Full-width digits and spaces in GBK, which cannot be taken for UTF-8.
        (_, &[0xA3, digit @ 0xB0..=0xB9, ..]) => Some((u32::from(digit) - 0x80, 2)),
        (_, [0xA1, 0xA1, ..]) => Some((0x20, 2)),
        _ => {
            let width = (bytes[0].leading_ones() as usize).min(bytes.len());
            match str::from_utf8(&bytes[..width]) {
                Ok(text) => text.chars().next().map(|c| (c.into(), width)),
                Err(error) => error.error_len().map(|bad| (INVALID.into(), bad)),
            }
        }
    }
}

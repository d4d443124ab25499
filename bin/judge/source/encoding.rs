//! Text files as people save them.

use std::fs;
use std::path::Path;

pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    fs::read(path).map_err(|error| format!("cannot read {path:?}: {error}"))
}

/// UTF-8, or UTF-16 with a byte-order mark, with every line end made LF.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks(2).map(|pair| pair.try_into().ok().map(unit));
        String::from_utf16(&units.collect::<Option<Vec<u16>>>()?).ok()
    };
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8(rest.into()).ok(),
    };
    let text = text.filter(|text| !text.contains('\0'))?;
    Some(text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n"))
}

/// No language gives this character a meaning, as C does to `??/`.
pub const LOST: char = '\u{fffd}';

/// The text with [`LOST`] for each character that is not ASCII, and whether all of
/// those were GBK. Its second byte can be ASCII, even a backslash.
pub fn without_gbk(mut bytes: &[u8]) -> (String, bool) {
    let mut plain = String::new();
    let mut all_gbk = true;
    while let [first, rest @ ..] = bytes {
        plain.push(if first.is_ascii() { char::from(*first) } else { LOST });
        bytes = match (first, rest) {
            (0x81..=0xFE, [0x40..=0x7E | 0x80..=0xFE, rest @ ..]) => rest,
            _ => {
                all_gbk &= first.is_ascii();
                rest
            }
        };
    }
    (plain, all_gbk)
}

pub fn looks_like_gbk(bytes: &[u8]) -> bool {
    std::str::from_utf8(bytes).is_err() && without_gbk(bytes).1
}

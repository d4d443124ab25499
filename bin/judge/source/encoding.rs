//! GBK, the usual encoding of Chinese Windows.

/// No language gives this character a meaning, as C does to `??/`.
pub const LOST: char = '\u{fffd}';

/// The text with [`LOST`] for each character that is not ASCII. Its second byte can be
/// ASCII, even a backslash.
pub fn without_gbk(mut bytes: &[u8]) -> String {
    let mut plain = String::new();
    while let [first, rest @ ..] = bytes {
        plain.push(if first.is_ascii() { char::from(*first) } else { LOST });
        bytes = match (first, rest) {
            (0x81..=0xFE, [0x40..=0x7E | 0x80..=0xFE, rest @ ..]) => rest,
            _ => rest,
        };
    }
    plain
}

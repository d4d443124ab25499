//! Text: files as people save them, and how to scan, split and show their bytes.

pub mod lexer;
pub mod printed;
pub mod scan;
pub mod show;

use nonattacking::cli::input::Reader;
use scan::with_lf;
use std::borrow::Cow;
use std::path::Path;
use std::{fs, str};

pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    fs::read(path).map_err(|error| format!("cannot read {path:?}: {error}"))
}

/// UTF-8, or UTF-16 with a byte-order mark, with every line end made LF.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks(2).map(|pair| pair.try_into().ok().map(unit));
        String::from_utf16(&units.collect::<Option<Vec<u16>>>()?).ok().map(Cow::from)
    };
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => str::from_utf8(rest).ok().map(Cow::from),
    };
    let text = text.filter(|text| !text.contains('\0'))?;
    String::from_utf8(with_lf(text.trim_end_matches('\x1a').into())).ok()
}

pub fn read_text(path: &Path) -> Result<String, String> {
    decode(&read(path)?)
        .ok_or(format!("{path:?} is neither UTF-8 nor UTF-16 with a byte-order mark"))
}

/// With no blank at the end of a line, no empty line at the end, and every line ended.
pub fn tidy(text: &str) -> String {
    text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// The numbers of an input, however it was saved, if it holds nothing else.
pub fn numbers(input: &[u8]) -> Option<Vec<u16>> {
    let mut reader = Reader::new(input);
    let mut numbers = Vec::new();
    while !reader.at_end().ok()? {
        reader.skip_labels().ok()?;
        numbers.push(reader.number("", 0..=u16::MAX.into()).ok()? as u16);
    }
    Some(numbers)
}

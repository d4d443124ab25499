//! Cases from a folder: each `NAME.in` with its `NAME.out` or `NAME.ans`.

use crate::boards;
use crate::cases::Case;
use crate::problem::Problem;
use std::fs;
use std::path::{Path, PathBuf};

pub fn cases(problem: Problem, dir: &Path) -> Result<Vec<Case>, String> {
    let paths = fs::read_dir(dir).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|e| format!("cannot read {dir:?}: {e}"))?;
    paths.retain(|path| !path.is_dir() && !is_apple_double(path));
    paths.sort_by_cached_key(|path| (natural_key(path), path.clone()));

    // The files of one NAME are now neighbours.
    let mut cases = Vec::new();
    for files in paths.chunk_by(|a, b| a.file_stem() == b.file_stem()) {
        for path in files.iter().filter(|path| ends_in(path, "in")) {
            cases.push(Case::File {
                path: path.clone(),
                input: read(path)?,
                expected: expected(problem, path, files)?,
            });
        }
    }
    if cases.is_empty() {
        return Err(format!("no cases: {dir:?} holds no .in file"));
    }
    Ok(cases)
}

/// macOS puts a `._NAME` of metadata beside each file in an archive.
fn is_apple_double(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b"._")
}

fn ends_in(path: &Path, extension: &str) -> bool {
    let found = path.extension().unwrap_or_default();
    found.eq_ignore_ascii_case(extension)
}

/// Sorts `2` before `10`, by padding each run of digits with zeros.
fn natural_key(path: &Path) -> (Vec<u8>, Vec<u8>) {
    let stem = path.file_stem().unwrap_or_default().as_encoded_bytes();
    let mut key = Vec::new();
    for run in stem.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.resize(key.len() + 32_usize.saturating_sub(run.len()), b'0');
        }
        key.extend(run);
    }
    (key, stem.into())
}

fn expected(problem: Problem, input: &Path, files: &[PathBuf]) -> Result<String, String> {
    let mut answers = files.iter().filter(|f| ends_in(f, "out") || ends_in(f, "ans"));
    let missing = || format!("{input:?} has no .out or .ans file");
    let path = answers.next().ok_or_else(missing)?;
    let text = read_text(path)?;
    // Some tools save a solution's own output as `.out`, so neither can be preferred.
    for other in answers {
        if !read_text(other)?.trim_end().lines().eq(text.trim_end().lines()) {
            return Err(format!("{path:?} and {other:?} differ: remove one"));
        }
    }
    if problem == Problem::NQueens && boards::parse(text.as_bytes()).is_err() {
        return Err(format!("{path:?} is not a JSON list of boards"));
    }
    Ok(text)
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    fs::read(path).map_err(|error| format!("cannot read {path:?}: {error}"))
}

fn read_text(path: &Path) -> Result<String, String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks(2).map(|pair| pair.try_into().ok().map(unit));
        String::from_utf16(&units.collect::<Option<Vec<u16>>>()?).ok()
    };
    let text = match &read(path)?[..] {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8(rest.into()).ok(),
    };
    let text = text.filter(|text| !text.contains('\0'));
    let text =
        text.ok_or(format!("{path:?} is neither UTF-8 nor UTF-16 with a byte-order mark"))?;
    let text = text.trim_end_matches('\x1a').replace("\r\n", "\n");
    Ok(text.replace('\r', "\n"))
}

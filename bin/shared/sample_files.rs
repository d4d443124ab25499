//! Reads a folder of samples: each `NAME.in` with its `NAME.out` or `NAME.ans`.

use super::text::{self, tidy};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Sample {
    pub input_path: PathBuf,
    /// As it was saved.
    pub input: Vec<u8>,
    pub expected_path: PathBuf,
    /// With LF line ends. The blanks at the end of a line stay, since PTA compares them.
    pub expected: String,
}

#[derive(Default)]
pub struct Folder {
    /// In natural order. An error is why that sample cannot be used.
    pub samples: Vec<Result<Sample, String>>,
    /// A line for each other file that looks like half of a sample.
    pub unused: Vec<String>,
}

pub fn read(dir: &Path) -> Result<Folder, String> {
    let paths = fs::read_dir(dir).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|e| format!("cannot read {dir:?}: {e}"))?;
    paths.retain(|path| !path.is_dir() && looks_like_half(path));
    paths.sort_by_cached_key(|path| (natural_key(path), path.clone()));

    // The files of one NAME are now neighbours.
    let mut folder = Folder::default();
    for files in paths.chunk_by(|a, b| a.file_stem() == b.file_stem()) {
        let answers =
            Vec::from_iter(files.iter().filter(|f| ends_in(f, "out") || ends_in(f, "ans")));
        for path in files {
            if ends_in(path, "in") {
                folder.samples.push(sample(path, &answers));
            } else if !answers.contains(&path) {
                folder.unused.push(format!("{path:?}, because it does not end in .in or .out"));
            } else if !files.iter().any(|file| ends_in(file, "in")) {
                let input = path.with_extension("in");
                folder.unused.push(format!("{path:?}, because there is no {input:?}"));
            }
        }
    }
    Ok(folder)
}

/// Notepad saves `a.in` as `a.in.txt`. macOS and Emacs keep files of their own beside it.
pub fn looks_like_half(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let ending = name.trim_end_matches(".txt").rsplit('.').next().unwrap_or_default();
    ["in", "out", "ans", "input", "output"].contains(&ending.trim())
        && !name.starts_with("._")
        && !name.starts_with(".#")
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

fn sample(input_path: &Path, answers: &[&PathBuf]) -> Result<Sample, String> {
    let missing = || format!("{input_path:?} has no .out or .ans file");
    let (&path, others) = answers.split_first().ok_or_else(missing)?;
    let expected = read_expected(path)?;
    // Some tools save a solution's own output as `.out`, so neither can be preferred.
    for other in others {
        if tidy(&read_expected(other)?) != tidy(&expected) {
            return Err(format!("{path:?} and {other:?} differ: remove one"));
        }
    }
    let input = text::read(input_path)?;
    Ok(Sample { input_path: input_path.into(), input, expected_path: path.into(), expected })
}

/// A blank that is not ASCII, at the end of a line, has come from a web page or a keyboard.
fn read_expected(path: &Path) -> Result<String, String> {
    let is_stray = |c: char| c.is_whitespace() && !c.is_ascii();
    let text = text::read_text(path)?;
    let lines = text.lines().map(|line| match line[line.trim_end().len()..].contains(is_stray) {
        true => line.trim_end(),
        false => line,
    });
    Ok(lines.flat_map(|line| [line, "\n"]).collect())
}

//! Reads a folder of samples: each `NAME.in` with its `NAME.out` or `NAME.ans`.

use super::strays::{self, ending};
use crate::shared::text::{self, tidy};
use std::fs;
use std::path::{Path, PathBuf};

/// The files of one sample. They may be large, so each is read only when its turn comes.
pub struct Files {
    pub input: PathBuf,
    answer: PathBuf,
    /// Some tools save a solution's own output as `.out`, so neither can be preferred.
    other_answers: Vec<PathBuf>,
}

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
    pub samples: Vec<Result<Files, String>>,
    /// A line for each other file that is plainly half of a sample.
    pub unused: Vec<String>,
}

pub fn list(dir: &Path) -> Result<Folder, String> {
    fs::read_dir(dir).map_err(|error| format!("cannot read {dir:?}: {error}"))?;
    let (mut paths, deeper): (Vec<_>, Vec<_>) =
        strays::below(dir).into_iter().partition(|path| path.parent() == Some(dir));
    paths.sort_by_cached_key(|path| (natural_key(path), path.clone()));

    // The files of one NAME are now neighbours.
    let mut folder = Folder::default();
    for files in paths.chunk_by(|a, b| a.file_stem() == b.file_stem()) {
        let mut answers = files.to_vec();
        answers.retain(|path| ["out", "ans"].contains(&&*ending(path)));
        for path in files {
            if ending(path) == "in" {
                folder.samples.push(Files::new(path, &answers));
            } else if !answers.contains(path) {
                folder.unused.push(format!("{path:?}, because it does not end in .in or .out"));
            } else if !files.iter().any(|file| ending(file) == "in") {
                let input = path.with_extension("in");
                folder.unused.push(format!("{path:?}, because there is no {input:?}"));
            }
        }
    }
    for files in deeper.chunk_by(|a, b| a.parent() == b.parent()) {
        let others = if files.len() > 1 { " or the samples beside it" } else { "" };
        folder.unused.push(format!("{:?}{others}, because subfolders are not read", files[0]));
    }
    Ok(folder)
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

impl Files {
    fn new(input: &Path, answers: &[PathBuf]) -> Result<Files, String> {
        let missing = || format!("{input:?} has no .out or .ans file");
        let (answer, others) = answers.split_first().ok_or_else(missing)?;
        Ok(Files { input: input.into(), answer: answer.clone(), other_answers: others.into() })
    }

    pub fn read(&self) -> Result<Sample, String> {
        let expected = read_expected(&self.answer)?;
        for path in &self.other_answers {
            let other = read_expected(path)?;
            if other != expected && tidy(&other) != tidy(&expected) {
                return Err(format!("{:?} and {path:?} differ: remove one", self.answer));
            }
        }
        let input = text::read(&self.input)?;
        let (input_path, expected_path) = (self.input.clone(), self.answer.clone());
        Ok(Sample { input_path, input, expected_path, expected })
    }
}

/// A blank that is not ASCII, at the end of a line, has come from a web page or a keyboard.
fn read_expected(path: &Path) -> Result<String, String> {
    let mut text = text::read_text(path)?;
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    // Unlike `is_ascii`, this runs code of `std` that is already optimised.
    if text.chars().count() == text.len() {
        return Ok(text);
    }
    let is_stray = |c: char| c.is_whitespace() && !c.is_ascii();
    let lines = text.lines().map(|line| match line[line.trim_end().len()..].contains(is_stray) {
        true => line.trim_end(),
        false => line,
    });
    Ok(lines.flat_map(|line| [line, "\n"]).collect())
}

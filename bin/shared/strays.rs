//! Finds the files that are plainly meant as samples, whatever they are named and wherever
//! they lie. To pass over one in silence would pass a program that fails it.

use super::checkout::files_in;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const DEEPEST: usize = 3;
const INPUTS: [&str; 4] = ["input", "inputs", "in", "输入"];
const ANSWERS: [&str; 9] =
    ["output", "outputs", "out", "ans", "answer", "answers", "expected", "输出", "答案"];

/// Those in a folder and in its subfolders, but for hidden ones.
pub fn below(dir: &Path) -> Vec<PathBuf> {
    let mut files = files_below(dir, DEEPEST);
    let half = |path: &Path| Half::of(path.strip_prefix(dir).unwrap_or(path));
    let halves = BTreeSet::from_iter(files.iter().filter_map(|path| half(path)));
    let is_plain = |half: Half| {
        half.is_only_numbered || halves.contains(&Half { is_input: !half.is_input, ..half })
    };
    files.retain(|path| has_samples_ending(path) || half(path).is_some_and(is_plain));
    files
}

fn files_below(dir: &Path, depth: usize) -> Vec<PathBuf> {
    let files = |path: PathBuf| match depth {
        _ if !path.is_dir() => vec![path],
        0 => Vec::new(),
        _ => files_below(&path, depth - 1),
    };
    files_in(dir).into_iter().flat_map(files).collect()
}

/// Notepad saves `a.in` as `a.in.txt`.
fn has_samples_ending(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let ending = name.trim_end_matches(".txt").rsplit('.').next().unwrap_or_default();
    ["in", "out", "ans", "input", "output"].contains(&ending.trim())
}

/// A path with a word for an input or an answer, such as `input2.txt` or `out/2.txt`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Half {
    is_input: bool,
    /// Its other words and numbers, which the other half has too.
    rest: Vec<String>,
    /// It has a number, and at most one other word. Notes are not named so.
    is_only_numbered: bool,
}

impl Half {
    fn of(path: &Path) -> Option<Half> {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        let name = match ending.as_str() {
            "txt" | "dat" => path.with_extension(""),
            _ if is_number(&ending) => path.into(),
            _ => return None,
        };
        let mut rest = words(&name.to_string_lossy().to_lowercase());
        let role = rest.iter().rev().find(|word| is_role(word))?;
        let is_input = INPUTS.contains(&role.as_str());
        rest.retain(|word| !is_role(word));
        let numbers = rest.iter().filter(|word| is_number(word)).count();
        Some(Half { is_input, is_only_numbered: numbers == 1 && rest.len() <= 2, rest })
    }
}

fn is_role(word: &str) -> bool {
    INPUTS.contains(&word) || ANSWERS.contains(&word)
}

/// Its runs of letters and of digits. Chinese has no blanks between its words.
fn words(name: &str) -> Vec<String> {
    let name = name.replace('输', " 输").replace('答', " 答");
    let chars = Vec::from_iter(name.chars());
    let runs = chars.chunk_by(|a, b| {
        (a.is_alphabetic() && b.is_alphabetic()) || (a.is_ascii_digit() && b.is_ascii_digit())
    });
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

//! Finds the files that are plainly meant as samples, whatever they are named and wherever
//! they lie. To pass over those in silence would pass a program that fails them.

use crate::shared::compiler::checkout::files_in;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// It ends a sentence about such files.
pub const PUT_ASIDE: &str = "put it aside in a subfolder named .old";

pub const DEEPEST: usize = 3;
const INPUTS: [&str; 4] = ["input", "inputs", "in", "输入"];
const ANSWERS: [&str; 9] =
    ["output", "outputs", "out", "ans", "answer", "answers", "expected", "输出", "答案"];

/// A folder's own `.in`, `.out` and `.ans` files, and any other input and answer that pair, there
/// or in a subfolder. Hidden files are not among them.
pub fn below(dir: &Path) -> Vec<PathBuf> {
    let half = |path: &Path| Half::of(path.strip_prefix(dir).unwrap_or(path));
    let is_own = |path: &PathBuf| path.parent() == Some(dir) && has_samples_ending(path);
    let (own, mut others): (Vec<_>, _) = files_below(dir, DEEPEST).into_iter().partition(is_own);
    others.retain(|path| half(path).is_some() && !is_compiled(path));

    // A whole sample needs no other half. So a saved output, such as `output1.txt`, pairs with none.
    let own_halves = BTreeSet::from_iter(own.iter().filter_map(|path| half(path)));
    let lone = own_halves.iter().filter(|it| !it.has_pair(&own_halves)).cloned();
    let halves = BTreeSet::from_iter(others.iter().filter_map(|path| half(path)).chain(lone));
    others.retain(|path| half(path).is_some_and(|it| it.has_pair(&halves)));
    [own, others].concat()
}

pub fn files_below(dir: &Path, depth: usize) -> Vec<PathBuf> {
    let files = |path: PathBuf| match depth {
        _ if !path.is_dir() => vec![path],
        0 => Vec::new(),
        _ => files_below(&path, depth - 1),
    };
    files_in(dir).into_iter().flat_map(files).collect()
}

pub fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn has_samples_ending(path: &Path) -> bool {
    ["in", "out", "ans"].contains(&ending(path).as_str())
}

/// On Linux and macOS, a compiler names its program `a.out`.
pub fn is_compiled(path: &Path) -> bool {
    let mut start = [0; 4];
    let is_read =
        path.is_file() && File::open(path).and_then(|mut it| it.read_exact(&mut start)).is_ok();
    is_read && [b"\x7fELF", b"\xcf\xfa\xed\xfe"].contains(&&start)
}

/// A path that could be an input or an answer, such as `input2.txt`, `out/2.txt` or `02.a`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Half {
    is_input: bool,
    /// Its other words and numbers, which the other half has too.
    rest: Vec<String>,
}

impl Half {
    fn of(path: &Path) -> Option<Half> {
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        let ending = ending(path);
        let is_text = ["txt", "dat"].contains(&ending.as_str());
        let name = match ending.trim() {
            _ if is_text => path.with_extension(""),
            // Polygon, the problem setters' tool, saves the answer of `02` as `02.a`.
            "a" => path.with_extension("ans"),
            ending if is_number(ending) || is_role(ending) => path.into(),
            _ => return None,
        };
        let mut rest = words(&name.to_string_lossy());
        let is_input = match rest.iter().rfind(|word| is_role(word)) {
            Some(role) => INPUTS.contains(&role.as_str()),
            // Often only the answer is marked.
            None if is_text && rest.iter().any(|word| is_number(word)) => true,
            None if is_number(&name.file_name()?.to_string_lossy()) => true,
            None => return None,
        };
        rest.retain(|word| !is_role(word));
        Some(Half { is_input, rest })
    }

    fn has_pair(&self, halves: &BTreeSet<Half>) -> bool {
        halves.contains(&Half { is_input: !self.is_input, rest: self.rest.clone() })
    }
}

pub fn is_role(word: &str) -> bool {
    INPUTS.contains(&word) || ANSWERS.contains(&word)
}

/// Its runs of letters and of digits, in lower case. A capital can start a word, as in `testIn`.
pub fn words(name: &str) -> Vec<String> {
    let chars = Vec::from_iter(name.chars());
    let runs = chars.chunk_by(|a, b| {
        let is_new_word = a.is_lowercase() && b.is_uppercase();
        (a.is_alphabetic() && b.is_alphabetic() && !is_new_word)
            || (a.is_ascii_digit() && b.is_ascii_digit())
    });
    let runs = Vec::from_iter(runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter));
    let mut words = runs.join(" ").to_lowercase();
    // These are often joined to the word before them, and Chinese has no blanks at all.
    for start in ["input", "output"] {
        words = words.replace(start, &format!(" {start}"));
    }
    for role in INPUTS.iter().chain(&ANSWERS).filter(|role| !role.is_ascii()) {
        words = words.replace(role, &format!(" {role} "));
    }
    words.split_whitespace().map(String::from).collect()
}

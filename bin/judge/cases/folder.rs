//! Cases from a folder: each `NAME.in` with its `NAME.out` or `NAME.ans`.

use crate::check::{boards, different_word, json};
use crate::shared::problem::Problem;
use crate::shared::text::{decode, numbers, read};
use crate::task::{Case, Task};
use std::fs;
use std::path::{Path, PathBuf};

pub fn cases(task: Task, dir: &Path) -> Result<Vec<Case>, String> {
    let paths = fs::read_dir(dir).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|e| format!("cannot read {dir:?}: {e}"))?;
    paths.retain(|path| !path.is_dir() && !is_apple_double(path));
    paths.sort_by_cached_key(|path| (natural_key(path), path.clone()));

    // The files of one NAME are now neighbours.
    let mut cases = Vec::new();
    for files in paths.chunk_by(|a, b| a.file_stem() == b.file_stem()) {
        let answers =
            Vec::from_iter(files.iter().filter(|f| ends_in(f, "out") || ends_in(f, "ans")));
        let before = cases.len();
        for path in files.iter().filter(|path| ends_in(path, "in")) {
            cases.push(case(task, path, &answers)?);
        }
        if let Some(answer) = answers.first().filter(|_| cases.len() == before) {
            let input = answer.with_extension("in");
            eprintln!("judge: warning: skipping {answer:?}, because there is no {input:?}");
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

fn case(task: Task, input_path: &Path, answers: &[&PathBuf]) -> Result<Case, String> {
    let missing = || format!("{input_path:?} has no .out or .ans file");
    let (path, others) = answers.split_first().ok_or_else(missing)?;
    let mut expected = read_text(path)?;
    // Some tools save a solution's own output as `.out`, so neither can be preferred.
    for other in others {
        if !read_text(other)?.trim_end().lines().eq(expected.trim_end().lines()) {
            return Err(format!("{path:?} and {other:?} differ: remove one"));
        }
    }
    if task.problem() == Problem::NQueens {
        match json::parse(expected.as_bytes())
            .map(|lists| Vec::from_iter(lists.iter().map(Vec::len)))
        {
            Ok(counts) if task == Task::Count => {
                expected = counts.iter().map(|c| c.to_string() + "\n").collect()
            }
            Err(_) if task == Task::Boards => {
                return Err(format!("{path:?} is not a JSON list of boards (numbers need --count)"))
            }
            _ => {}
        }
    }
    let input = read(input_path)?;
    if let Some(numbers) = numbers(&input).filter(|numbers| task.knows(numbers)) {
        let correct = task.case(&numbers).expected;
        if let Some(difference) = difference(task, &correct, &expected) {
            return Err(format!("{path:?} is wrong: {difference}"));
        }
        expected = correct;
    }
    Ok(Case { path: Some(input_path.into()), input, expected })
}

/// How a file's answer differs from the correct one, spacing apart.
fn difference(task: Task, correct: &str, file: &str) -> Option<String> {
    if task == Task::Boards {
        let fault = boards::compare(correct.as_bytes(), file.as_bytes()).err()?;
        return Some(Vec::from_iter(fault.detail.lines().take(2)).join("; "));
    }
    let (_, correct, file) = different_word(correct.as_bytes(), file.as_bytes())?;
    Some(format!("it has {file} where the answer is {correct}"))
}

fn read_text(path: &Path) -> Result<String, String> {
    decode(&read(path)?)
        .ok_or(format!("{path:?} is neither UTF-8 nor UTF-16 with a byte-order mark"))
}

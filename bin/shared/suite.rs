//! A program's samples, as they are given to it, and how its output is judged.

use super::answers::answer;
use super::checkout::{name, root};
use super::compare::Rule;
use super::diff::diff;
use super::judges::{Judge, LUOGU};
use super::problem::Problem;
use super::sample_files::{self, Sample};
use super::scan::with_lf;
use super::settings::{self, Settings};
use super::text::{decode, numbers, tidy};
use std::mem::take;
use std::path::Path;

#[derive(Default)]
pub struct Suite {
    pub samples: Vec<Sample>,
    pub settings: Settings,
    /// Our own problems allow no difference at all.
    pub is_exact: bool,
}

impl Suite {
    /// That of `samples/PROGRAM/`. An error has a line for each fault.
    pub fn of(program: &str) -> Result<Suite, String> {
        Suite::read(Problem::of_program(program), &root().join("samples").join(program))
    }

    /// The same, and then those of `tests/extensions/PROGRAM/`.
    pub fn with_extensions(program: &str) -> Result<Suite, String> {
        let mut suite = Suite::of(program)?;
        let dir = root().join("tests/extensions").join(program);
        if dir.exists() {
            suite.samples.extend(as_saved(&dir, suite.is_exact)?);
        }
        Ok(suite)
    }

    /// Each input is given byte for byte.
    pub fn exact(dir: &Path) -> Result<Suite, String> {
        Ok(Suite { samples: as_saved(dir, true)?, is_exact: true, ..Suite::default() })
    }

    /// A program that a user added has no `problem`.
    pub fn read(problem: Option<Problem>, dir: &Path) -> Result<Suite, String> {
        let is_exact = problem.is_some();
        let mut samples = if dir.exists() { as_saved(dir, is_exact)? } else { Vec::new() };
        if samples.is_empty() {
            return Err(format!("{} holds no samples: add a NAME.in and its NAME.out", name(dir)));
        }
        let settings = Settings::read(dir)?;
        if is_exact && (settings.tolerance.is_some() || settings.has_many_answers) {
            let file = name(&dir.join(settings::FILE));
            return Err(format!("{file} cannot loosen this problem, which has one exact answer"));
        }
        for sample in &mut samples {
            if let [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = sample.input[..] {
                sample.input = decode(&sample.input).map_or(sample.input.clone(), String::into);
            }
            match problem {
                Some(problem) => check_answer(problem, sample)?,
                None => sample.input = with_ended_lines(take(&mut sample.input)),
            }
        }
        Ok(Suite { samples, settings, is_exact })
    }

    /// With no judge, it is Luogu's rule.
    pub fn rule(&self, judge: Option<&Judge>) -> Rule {
        match self.settings.tolerance {
            _ if self.is_exact => Rule::Exact,
            Some(error) => Rule::Within(error),
            None => judge.unwrap_or(&LUOGU).rule,
        }
    }
}

/// For an exact comparison, blanks at the end of an expected line can only be a slip.
fn as_saved(dir: &Path, is_exact: bool) -> Result<Vec<Sample>, String> {
    let folder = sample_files::read(dir)?;
    let unused = folder.unused.iter().map(|file| format!("cannot use {file}"));
    let broken = folder.samples.iter().filter_map(|sample| sample.as_ref().err().cloned());
    let faults = Vec::from_iter(unused.chain(broken));
    if !faults.is_empty() {
        return Err(faults.join("\n"));
    }
    let mut samples = Vec::from_iter(folder.samples.into_iter().flatten());
    for sample in samples.iter_mut().filter(|_| is_exact) {
        sample.expected = tidy(&sample.expected);
    }
    Ok(samples)
}

/// Every line ends in LF. An input need not be UTF-8, so this is done on its bytes.
fn with_ended_lines(mut input: Vec<u8>) -> Vec<u8> {
    if input.ends_with(b"\x1a") {
        input.pop();
    }
    if input.last().is_some_and(|&last| last != b'\n') {
        input.push(b'\n');
    }
    with_lf(input)
}

/// Checks it by an independent method, and lays out an input that no judge would give.
fn check_answer(problem: Problem, sample: &mut Sample) -> Result<(), String> {
    let Sample { input, expected, expected_path, .. } = sample;
    let Some(numbers) = numbers(input).filter(|all| problem.is_legal(all)) else { return Ok(()) };
    if !input.iter().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace()) {
        *input = problem.text(&numbers).into();
    }
    let correct = answer(problem, &numbers);
    if *expected == correct {
        return Ok(());
    }
    let diff = diff(Rule::Exact, expected.as_bytes(), correct.as_bytes(), 1);
    Err(format!("{} is wrong: - that file, + correct{diff}", name(expected_path)))
}

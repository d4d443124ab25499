//! The default cases: the built-in inputs and the samples, smallest first.

use crate::folder;
use crate::problem::Problem;
use crate::release::ROOT;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub enum Case {
    /// Its text and its answer are made when it runs.
    BuiltIn(Vec<u16>),
    File {
        path: PathBuf,
        input: Vec<u8>,
        expected: String,
    },
}

impl Case {
    pub fn input(&self, problem: Problem) -> Cow<'_, [u8]> {
        match self {
            Case::BuiltIn(numbers) => problem.text(numbers).into_bytes().into(),
            Case::File { input, .. } => input.into(),
        }
    }

    pub fn expected(&self, problem: Problem) -> Cow<'_, str> {
        match self {
            Case::BuiltIn(numbers) => problem.answer(numbers).into(),
            Case::File { expected, .. } => expected.into(),
        }
    }
}

/// Samples that the real judge could not give come last, and only for `ours`.
pub fn standard(problem: Problem, all: bool, ours: bool) -> Result<Vec<Case>, String> {
    let built_in = |numbers: Vec<u16>| (numbers.clone(), Case::BuiltIn(numbers));
    let mut by_size = BTreeMap::from_iter(problem.inputs(all).into_iter().map(built_in));
    let mut extensions = Vec::new();
    let samples = Path::new(ROOT).join("samples").join(problem.name());
    for sample in folder::cases(problem, &samples)? {
        if let Some(numbers) = legal_numbers(problem, &sample.input(problem)) {
            by_size.insert(numbers, sample);
        } else if ours {
            extensions.push(sample);
        }
    }
    Ok(by_size.into_values().chain(extensions).collect())
}

fn legal_numbers(problem: Problem, input: &[u8]) -> Option<Vec<u16>> {
    let text = std::str::from_utf8(input).ok()?;
    let numbers = text.split_whitespace().map(|word| word.parse().ok());
    let numbers: Vec<u16> = numbers.collect::<Option<_>>()?;
    (problem.is_legal(&numbers) && problem.text(&numbers) == text).then_some(numbers)
}

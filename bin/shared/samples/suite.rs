//! A program's samples, as they are given to it, and how its output is judged.

use super::sample_files::{self, Files, Sample};
use super::settings::{Settings, FILE};
use super::strays::PUT_ASIDE;
use super::{misplaced, passed_over};
use crate::shared::compiler::checkout::{files_in, name, root};
use crate::shared::compiler::programs::has_solution;
use crate::shared::judges::compare::Rule;
use crate::shared::judges::diff::diff;
use crate::shared::judges::{Judge, LEETCODE, LUOGU};
use crate::shared::problems::answers::answer;
use crate::shared::problems::Problem;
use crate::shared::text::scan::with_lf;
use crate::shared::text::show;
use crate::shared::text::{decode, numbers, tidy};
use std::path::{Path, PathBuf};

/// All that is known of a program that has no samples, and that has not failed.
pub const ENDED_CLEANLY: &str = "no samples. `main` ran once on an empty input. Any assertions in it held, and it ended cleanly.";

#[derive(Default)]
pub struct Suite {
    /// Each input is given as a judge would give it.
    pub samples: Vec<Files>,
    /// These come last, and each input is given byte for byte.
    pub extensions: Vec<Files>,
    pub settings: Settings,
    /// Our own problems allow no difference at all. A program that a user added has none.
    pub problem: Option<Problem>,
    /// A line or two on the files that could be samples too, and are not used.
    pub passed_over: Option<String>,
}

pub fn folder(program: &str) -> PathBuf {
    root().join("samples").join(program)
}

/// For a program that looks like LeetCode's, and that names no judge itself.
pub fn pointer_to_leetcode(program: &str) -> Option<String> {
    let own = format!("samples/{program}/{FILE}");
    let settings = Settings::read(None, &folder(program)).ok()?;
    let advice = match settings.judge {
        None => format!("For LeetCode, put `judge = leetcode` in samples/{FILE}, or in {own}."),
        Some(judge @ Judge { name, .. }) if settings.has_checkouts_judge && judge != &LEETCODE => {
            format!("samples/{FILE} chose {name}. For LeetCode, put `judge = leetcode` in {own}.")
        }
        Some(_) => return None,
    };
    (Problem::of_program(program).is_none() && has_solution(program)).then_some(advice)
}

impl Suite {
    /// That of `samples/PROGRAM/`. An error has a line for each fault.
    pub fn of(program: &str) -> Result<Suite, String> {
        Suite::read(Problem::of_program(program), &folder(program)).map_err(|fault| {
            pointer_to_leetcode(program).into_iter().fold(fault, |all, line| all + "\n" + &line)
        })
    }

    /// The same, with those of `tests/extensions/PROGRAM/`.
    pub fn with_extensions(program: &str) -> Result<Suite, String> {
        let suite = Suite::of(program)?;
        Ok(Suite { extensions: files(&root().join("tests/extensions").join(program))?, ..suite })
    }

    pub fn read(problem: Option<Problem>, dir: &Path) -> Result<Suite, String> {
        let samples = files(dir)?;
        let settings = Settings::read(problem, dir)?;
        // LeetCode's problems have no input format, so a `main` may check the method itself.
        if samples.is_empty() && (problem.is_some() || settings.judge != Some(&LEETCODE)) {
            return Err(no_samples(dir));
        }
        let beside = misplaced::beside(dir).map(|found| format!("Not used: {found}."));
        let passed_over =
            passed_over::note(dir).into_iter().chain(beside).reduce(|a, b| a + "\n" + &b);
        Ok(Suite { samples, extensions: Vec::new(), settings, problem, passed_over })
    }

    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.samples.iter().chain(&self.extensions).map(|files| files.input.as_path())
    }

    pub fn is_empty(&self) -> bool {
        self.inputs().next().is_none()
    }

    /// Says if an output must match a saved answer.
    pub fn is_compared(&self) -> bool {
        !self.settings.has_many_answers && !self.is_empty()
    }

    /// Reads the samples one at a time. If there are none, it gives one empty input, named `main`.
    pub fn each(&self) -> impl Iterator<Item = Result<Sample, String>> + '_ {
        let samples = self.samples.iter().map(|files| self.as_on_a_judge(self.as_saved(files)?));
        let extensions = self.extensions.iter().map(|files| self.as_saved(files));
        let empty = Sample { input_path: "`main`".into(), ..Sample::default() };
        samples.chain(extensions).chain(self.is_empty().then_some(Ok(empty)))
    }

    /// With no judge, it is Luogu's rule.
    pub fn rule(&self, judge: Option<&Judge>) -> Rule {
        let rule = judge.unwrap_or(&LUOGU).rule;
        match self.settings.tolerance {
            _ if self.problem.is_some() => Rule::Exact,
            Some(error) => rule.within(error),
            None => rule,
        }
    }

    /// For an exact comparison, blanks at the end of an expected line can only be a slip.
    fn as_saved(&self, files: &Files) -> Result<Sample, String> {
        let mut sample = files.read()?;
        if self.problem.is_some() {
            sample.expected = tidy(&sample.expected);
        }
        Ok(sample)
    }

    fn as_on_a_judge(&self, mut sample: Sample) -> Result<Sample, String> {
        if let [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = sample.input[..] {
            sample.input = decode(&sample.input).map_or(sample.input, String::into);
        }
        match self.problem {
            Some(problem) => check_answer(problem, &mut sample)?,
            None => sample.input = with_ended_lines(sample.input),
        }
        Ok(sample)
    }
}

/// A folder's samples, if each file that is meant as one can be used. A missing folder has none.
pub fn files(dir: &Path) -> Result<Vec<Files>, String> {
    if !dir.exists() {
        return Ok(Vec::new());
    }
    let folder = sample_files::list(dir)?;
    let unused = folder.unused.iter().map(|file| format!("cannot use {file}"));
    let broken = folder.samples.iter().filter_map(|files| files.as_ref().err().cloned());
    let faults = Vec::from_iter(unused.chain(broken));
    if !faults.is_empty() {
        return Err(format!(
            "{}\nIf a file is not meant as a sample, {PUT_ASIDE}.",
            faults.join("\n")
        ));
    }
    Ok(folder.samples.into_iter().flatten().collect())
}

fn no_samples(dir: &Path) -> String {
    let files = files_in(dir);
    let names = files.iter().filter_map(|path| Some(show::path(path.file_name()?.as_ref())));
    let names = show::list(&Vec::from_iter(names));
    let holds = if files.is_empty() { names } else { format!(", only {names}") };
    let advice = match misplaced::beside(dir) {
        Some(found) => format!("Found {found}"),
        None => "Save an input as 1.in, and its answer as 1.out".into(),
    };
    format!("{} holds no samples{holds}. {advice}", name(dir))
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

//! Reads `samples/NAME/judging.txt`, in which a program may say how it is judged, and
//! `samples/judging.txt`, which may name the judge of every program that the user has added.

use super::strays::PUT_ASIDE;
use crate::shared::compiler::checkout::{files_in, name};
use crate::shared::judges::{self, Judge};
use crate::shared::problems::Problem;
use crate::shared::text;
use std::path::{Path, PathBuf};

pub const FILE: &str = "judging.txt";
pub const NOT_FOR_ALL: &str = "would loosen every problem: put it in samples/PROGRAM/judging.txt";
const NOT_FOR_OURS: &str = "cannot loosen this problem, which has one exact answer";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub judge: Option<&'static Judge>,
    /// The program names none itself.
    pub has_checkouts_judge: bool,
    pub tolerance: Option<f64>,
    pub has_many_answers: bool,
}

impl Settings {
    /// Those of the program whose samples are in `dir`. Our own problems know their judges.
    pub fn read(problem: Option<Problem>, dir: &Path) -> Result<Settings, String> {
        let own = Settings::of_folder(dir, problem.map(|_| NOT_FOR_OURS))?;
        let Some(parent) = dir.parent().filter(|_| problem.is_none()) else { return Ok(own) };
        let judge = own.judge.or(Settings::of_folder(parent, Some(NOT_FOR_ALL))?.judge);
        Ok(Settings { judge, has_checkouts_judge: judge != own.judge, ..own })
    }

    /// What the file in this folder says, if there is one. `only_judge` says why it takes no more.
    pub fn of_folder(dir: &Path, only_judge: Option<&str>) -> Result<Settings, String> {
        let files = files_in(dir);
        let is_it =
            |path: &&PathBuf| path.file_name().is_some_and(|it| it.eq_ignore_ascii_case(FILE));
        if let Some(path) = files.iter().rfind(is_it) {
            let text = text::read_text(path)?;
            let settings = Settings::parse(&text, only_judge);
            return settings.map_err(|fault| format!("{}:{fault}", name(path)));
        }
        let misnamed = files.iter().find(|path| holds_settings(path));
        misnamed.map_or(Ok(Settings::default()), |path| {
            Err(format!("{} is not used: name it {FILE}, or {PUT_ASIDE}", name(path)))
        })
    }

    /// An error starts with the number of its line.
    fn parse(text: &str, only_judge: Option<&str>) -> Result<Settings, String> {
        let mut settings = Settings::default();
        let mut keys = Vec::new();
        for (number, line) in lines(text) {
            let fault = |what: String| format!("{number}: {what}");
            let not_a_setting = || fault(format!("expected key = value, found {line:?}"));
            let (key, value) = key_and_value(line).ok_or_else(not_a_setting)?;
            if keys.contains(&key) {
                return Err(fault(format!("{key} is set twice")));
            }
            settings.set(&key, value).map_err(fault)?;
            if let Some(why) = only_judge.filter(|_| key != "judge") {
                return Err(fault(format!("{key} {why}")));
            }
            keys.push(key);
        }
        Ok(settings)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let unknown = |known: &str| format!("{key} must be {known}, found {value:?}");
        match key {
            "judge" => {
                let judge = judges::ALL.into_iter().find(|it| it.name.eq_ignore_ascii_case(value));
                self.judge = Some(judge.ok_or(unknown("luogu, pta, leetcode or hydro"))?);
            }
            "tolerance" => {
                let error = value.parse().ok().filter(|error| (0.0..1.0).contains(error));
                self.tolerance = Some(error.ok_or(unknown("a number less than 1, such as 1e-6"))?);
            }
            "answers" if value.eq_ignore_ascii_case("many") => self.has_many_answers = true,
            "answers" => return Err(unknown("many")),
            _ => return Err(format!("expected judge, tolerance or answers, found {key:?}")),
        }
        Ok(())
    }
}

/// Each line that says something, with its number and with no comment.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().filter_map(|line| line.split(['#', '＃']).next()?.split("//").next());
    (1..).zip(lines.map(str::trim)).filter(|(_, line)| !line.is_empty())
}

fn key_and_value(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once(['=', '＝'])?;
    Some((unquoted(key).to_lowercase(), unquoted(value)))
}

fn unquoted(word: &str) -> &str {
    word.trim().trim_matches(['"', '\'', '“', '”', '‘', '’'])
}

/// Each of its lines starts with a key, and one is a right setting. An editor's backup is left alone.
pub fn holds_settings(path: &Path) -> bool {
    const LARGEST: u64 = 4096;
    let found = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_other =
        [".in", ".out", ".ans", ".bak", ".orig", "~"].iter().any(|end| found.ends_with(end));
    if is_other || !path.metadata().is_ok_and(|file| file.is_file() && file.len() <= LARGEST) {
        return false;
    }
    let text = text::read_text(path).unwrap_or_default();
    let has_key = |line: &str| {
        key_and_value(line)
            .is_some_and(|(key, _)| ["judge", "tolerance", "answers"].contains(&&*key))
    };
    lines(&text).all(|(_, line)| has_key(line))
        && lines(&text).any(|(_, line)| Settings::parse(line, None).is_ok())
}

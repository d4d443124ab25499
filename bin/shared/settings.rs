//! Reads `samples/NAME/judging.txt`, in which a program may say how it is judged.

use super::checkout::{files_in, name};
use super::judges::{Judge, HYDRO, LUOGU, PTA};
use super::text;
use std::path::Path;

pub const FILE: &str = "judging.txt";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub judge: Option<&'static Judge>,
    pub tolerance: Option<f64>,
    pub has_many_answers: bool,
}

impl Settings {
    /// What the file in this folder says, if there is one.
    pub fn read(dir: &Path) -> Result<Settings, String> {
        let mut settings = Settings::default();
        for path in files_in(dir) {
            let found = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            if found == FILE {
                let text = text::read_text(&path)?;
                settings =
                    Settings::parse(&text).map_err(|fault| format!("{}:{fault}", name(&path)))?;
            } else if found.trim_end_matches(".txt") == "judging" {
                // Notepad adds an ending, and Explorer hides it.
                return Err(format!("{} is not used: name it {FILE}", name(&path)));
            }
        }
        Ok(settings)
    }

    /// An error starts with the number of its line.
    fn parse(text: &str) -> Result<Settings, String> {
        let mut settings = Settings::default();
        let mut keys = Vec::new();
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            let fault = |what: String| format!("{number}: {what}");
            let not_a_setting = || fault(format!("expected key = value, found {line:?}"));
            let (key, value) = line.split_once(['=', '＝']).ok_or_else(not_a_setting)?;
            let key = key.trim().to_lowercase();
            if keys.contains(&key) {
                return Err(fault(format!("{key} is set twice")));
            }
            settings.set(&key, value.trim()).map_err(fault)?;
            keys.push(key);
        }
        Ok(settings)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let unknown = |known: &str| format!("{key} must be {known}, found {value:?}");
        match key {
            "judge" => {
                let mut judges = [&LUOGU, &PTA, &HYDRO].into_iter();
                let judge = judges.find(|judge| judge.name.eq_ignore_ascii_case(value));
                self.judge = Some(judge.ok_or(unknown("luogu, pta or hydro"))?);
            }
            "tolerance" => {
                let error = value.parse().ok().filter(|error| (0.0..f64::INFINITY).contains(error));
                self.tolerance = Some(error.ok_or(unknown("a number such as 1e-6"))?);
            }
            "answers" if value.eq_ignore_ascii_case("many") => self.has_many_answers = true,
            "answers" => return Err(unknown("many")),
            _ => return Err(format!("expected judge, tolerance or answers, found {key:?}")),
        }
        Ok(())
    }
}

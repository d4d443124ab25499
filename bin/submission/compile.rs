//! Joining files only handles text, so the compiler has the last word.

use crate::shared::checkout::{name, rustc};
use crate::shared::judges::Judge;
use crate::shared::rustc::{self, Age, Objection};
use crate::shared::scratch::Scratch;
use crate::tokens::Line;
use std::env;
use std::path::PathBuf;
use std::process::Command;

const FILE: &str = "submission.rs";

/// A file to paste, saved where it can be compiled.
pub struct Draft<'a> {
    lines: &'a [Line],
    scratch: Scratch,
}

pub fn text(lines: &[Line]) -> String {
    lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
}

/// For a fault that is not the file's own. It follows the file's name in a sentence.
pub fn cannot_check(fault: String) -> String {
    format!("cannot be checked: {fault}")
}

impl<'a> Draft<'a> {
    /// The `driver` follows it, and is not part of the paste.
    pub fn new(lines: &'a [Line], driver: &str) -> Result<Self, String> {
        let draft = Draft { lines, scratch: Scratch::new()? };
        draft.scratch.write(FILE, text(lines) + driver).map(|_| draft)
    }

    /// Where [`Draft::compile`] puts it.
    pub fn program(&self) -> PathBuf {
        self.scratch.path().join(FILE).with_extension(env::consts::EXE_EXTENSION)
    }

    /// Gives the first error, if there is one. `prepare` adds the flags.
    pub fn compile(
        &self,
        prepare: impl FnOnce(&mut Command) -> &mut Command,
    ) -> Result<Option<Objection>, String> {
        let mut rustc = rustc();
        rustc.args([FILE, "--error-format=short", "-Awarnings"]).current_dir(self.scratch.path());
        let run = prepare(&mut rustc).output();
        let run = run.map_err(|error| format!("cannot run {:?}: {error}", rustc.get_program()))?;
        if run.status.success() {
            return Ok(None);
        }
        let failure = || {
            let stderr = String::from_utf8_lossy(&run.stderr);
            format!("rustc failed: {}", stderr.lines().next().unwrap_or(&run.status.to_string()))
        };
        let Objection { place, mut message } = Objection::first(&run).ok_or_else(failure)?;
        if let Some(name) = unknown_crate(&message) {
            message = format!(
                "`{name}` is neither in this crate nor in std. A judge gets one file, \
                so copy what you use of another crate into src/"
            );
        }
        Ok(Some(self.objection(Objection { place, message })))
    }

    pub fn age(&self, judge: &Judge) -> Age {
        match rustc::age(judge, rustc::own_version(), self.scratch.path(), &[FILE]) {
            Age::TooNew(objection) => Age::TooNew(self.objection(objection)),
            other => other,
        }
    }

    fn objection(&self, Objection { place, message }: Objection) -> Objection {
        Objection { place: self.in_users_terms(&place), message: self.in_users_terms(&message) }
    }

    /// Puts the user's file and line for each place in this file, such as `submission.rs:3:5`.
    pub fn in_users_terms(&self, text: &str) -> String {
        let text = text.replace(&name(&self.scratch.path().join(FILE)), FILE);
        let mut parts = text.split("submission.rs:");
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
            let place = part[..part.len() - rest.len()].parse().ok().and_then(|at| self.place(at));
            let column = rest.strip_prefix(':').filter(|rest| rest.starts_with(char::is_numeric));
            let rest = column.map_or(rest, |column| column.trim_start_matches(char::is_numeric));
            text += &place.map_or(format!("{FILE}:{part}"), |place| format!("{place}{rest}"));
        }
        text
    }

    fn place(&self, line: usize) -> Option<&str> {
        let Some(lines) = self.lines.get(..line) else { return Some("the judge's call") };
        Some(&lines.iter().rfind(|line| !line.place.is_empty())?.place)
    }
}

/// These errors quote a bare name in lower case only if a path starts with it.
fn unknown_crate(message: &str) -> Option<&str> {
    let name = message.split('`').nth(1)?;
    let is_unresolved = ["[E0432]", "[E0433]", "[E0463]"].iter().any(|code| message.contains(code));
    let is_first = !name.contains("::") && !message.contains("` in `");
    (is_unresolved && is_first && name.starts_with(char::is_lowercase)).then_some(name)
}

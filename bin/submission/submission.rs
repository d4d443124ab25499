//! One file for a judge: what it is made from, and what it must pass.

use crate::check::Check;
use crate::compile::{self, cannot_check, Draft};
use crate::shared::checkout::{edition, library, program_file, program_named, programs, root};
use crate::shared::judges::Judge;
use crate::shared::problem::Problem;
use crate::shared::rustc::{self, Unchecked};
use crate::shared::settings;
use crate::shared::suite::Suite;
use crate::source::Source;
use crate::tokens::Line;
use crate::used::Uses;
use crate::{bundle, prune, rewrite, short, verdict};
use std::fs;
use std::path::Path;

pub enum Submission {
    Short(Problem),
    /// A program of `src/bin/`, by its name.
    Whole(String),
}

use Submission::{Short, Whole};

/// A file that has passed its samples.
pub struct Made {
    pub text: String,
    /// One line on where it came from, and what it passed.
    pub note: String,
    pub unchecked: Vec<Unchecked>,
    /// Where to find the problem's other file.
    pub other_form: Option<String>,
}

impl Submission {
    pub fn all() -> Vec<Submission> {
        Problem::ALL.map(Short).into_iter().chain(programs().into_iter().map(Whole)).collect()
    }

    pub fn named(name: &str) -> Result<Submission, String> {
        if let Some(program) = program_named(name) {
            return Ok(Whole(program));
        }
        let mut added = programs();
        added.retain(|program| Problem::of_program(program).is_none());
        Problem::named(name, &added).map(Short)
    }

    pub fn name(&self) -> &str {
        match self {
            Short(problem) => problem.paste_name(),
            Whole(program) => program,
        }
    }

    pub fn purpose(&self) -> &'static str {
        match self {
            Short(Problem::Vassals) => "Luogu P1240",
            Short(Problem::EightQueens) => "PTA 7-1",
            Short(Problem::NQueens) => "LeetCode 51 and 52",
            Whole(_) => "the whole program, with its flags",
        }
    }

    fn program(&self) -> &str {
        match self {
            Short(problem) => problem.name(),
            Whole(program) => program,
        }
    }

    /// A program that a user has added has none.
    fn problem(&self) -> Option<Problem> {
        Problem::of_program(self.program())
    }

    /// What the judge adds to the file.
    fn driver(&self) -> &'static str {
        match self {
            Short(Problem::NQueens) => include_str!("leetcode_driver.rs"),
            _ => "",
        }
    }

    pub fn make(&self) -> Result<Made, String> {
        self.proven_and_checked().map_err(|fault| format!("{} {fault}", self.name()))
    }

    /// It is the short file if that compiles, and otherwise what the program uses.
    fn proven_and_checked(&self) -> Result<Made, String> {
        let cannot = |fault: String| format!("cannot be one file: {fault}");
        let suite = Suite::of(self.program()).map_err(cannot_check)?;
        let mut source = self.source().map_err(cannot)?;
        if let Some(lines) = self.short_form(&source) {
            return self.checked(&lines, &suite);
        }
        rewrite::as_one_crate(&mut source).map_err(cannot)?;
        let guess = Uses::new(&source).items(&[]);
        let kept = prune::proven(&source, self.driver(), &guess, edition()?)?;
        self.checked(&bundle::join(&source, &kept).map_err(cannot)?, &suite)
    }

    fn source(&self) -> Result<Source, String> {
        let path = match self {
            Short(problem) => format!("bin/submission/entries/{}.rs", problem.paste_name()).into(),
            Whole(program) => program_file(program),
        };
        let commented = matches!(self, Short(_));
        let files = |path: &Path| fs::read(root().join(path)).ok();
        Source::read(&files, &path, &library()?, commented)
    }

    fn short_form(&self, source: &Source) -> Option<Vec<Line>> {
        let Short(problem) = self else { return None };
        let lines = short::join(source)?;
        let judge = Judge::of(*problem);
        let mut flags = judge.flags();
        flags.push(format!("--edition={}", rustc::edition(judge)));
        let draft = Draft::new(&lines, self.driver()).ok()?;
        let objection = draft.compile(|rustc| rustc.args(flags).arg("--emit=metadata")).ok()?;
        drop(draft);
        objection.is_none().then_some(lines)
    }

    fn checked(&self, lines: &[Line], suite: &Suite) -> Result<Made, String> {
        let text = compile::text(lines);
        let problem = self.problem();
        let folder = format!("samples/{}", self.program());
        let check = Check { lines, driver: self.driver(), suite, problem };
        let advice = format!(
            "\nIf it is for one judge only, name that in {folder}/{}: \
            `judge = luogu` or `judge = pta`.",
            settings::FILE
        );
        let passed = match (self, suite.settings.judge) {
            (Short(problem), _) => verdict::for_judge(&check, Judge::of(*problem))?,
            (Whole(_), Some(judge)) => verdict::for_judge(&check, judge)?,
            (Whole(_), None) => verdict::for_any_judge(&check, &advice)?,
        };

        let count = suite.samples.len();
        let samples = format!("{count} sample{} of {folder}", if count == 1 { "" } else { "s" });
        let result = match suite.settings.has_many_answers {
            true => format!("ran {samples}, but its output was not compared"),
            false => format!("passed {samples}"),
        };
        let origin = format!("made from {}; {result}.", sources(lines).join(", "));
        let note = format!("{}: {origin} {}", self.name(), passed.remarks.join(" "));
        Ok(Made { text, note, unchecked: passed.unchecked, other_form: self.other_form() })
    }

    /// Each of the three problems has two files, and a user may have edited the other.
    fn other_form(&self) -> Option<String> {
        let program = self.program();
        Some(match (self, self.problem()) {
            (Short(_), _) => format!(
                "src/bin/{program}.rs is not in it: for that program, use: cargo submission {program}"
            ),
            (Whole(_), Some(problem)) => format!(
                "This is the whole program. For {}, use: cargo submission {}",
                Short(problem).purpose(),
                problem.paste_name()
            ),
            (Whole(_), None) => format!(
                "This is your own program. For our {}, use: cargo submission --all",
                Short(Problem::named(program, &[]).ok()?).purpose()
            ),
        })
    }
}

/// The files that have code in it. A folder of modules is named once.
fn sources(lines: &[Line]) -> Vec<&str> {
    let mut sources = Vec::new();
    for (file, _) in lines.iter().filter_map(|line| line.place.rsplit_once(':')) {
        if !file.is_empty() && !sources.iter().any(|known| file.starts_with(known)) {
            sources.push(if file.ends_with("/mod.rs") {
                file.trim_end_matches("mod.rs")
            } else {
                file
            });
        }
    }
    sources
}

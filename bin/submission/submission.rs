//! One file for a judge: what it is made from, and what it must pass.

use crate::shared::checkout::{programs, root};
use crate::shared::golden::Match;
use crate::shared::problem::Problem;
use crate::{bundle, check, short};
use std::cell::RefCell;
use std::fs;
use std::path::Path;

/// PTA takes 16 KB of source.
const SIZE_LIMIT: usize = 16_000;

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
}

impl Submission {
    pub fn all() -> Vec<Submission> {
        Problem::ALL.map(Short).into_iter().chain(programs().into_iter().map(Whole)).collect()
    }

    pub fn named(name: &str) -> Result<Submission, String> {
        match programs().into_iter().find(|program| program.eq_ignore_ascii_case(name)) {
            Some(program) => Ok(Whole(program)),
            None => Problem::named(name).map(Short),
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Short(problem) => problem.judge(),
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

    pub fn make(&self) -> Result<Made, String> {
        let name = self.name();
        let (text, sources) = self.join()?;
        let fits_pta = matches!(self.problem(), Some(Problem::Vassals | Problem::EightQueens));
        if fits_pta && text.len() >= SIZE_LIMIT {
            let size = text.len();
            return Err(format!("{name} has {size} bytes, and must stay under {SIZE_LIMIT}"));
        }
        let driver = match self {
            Short(Problem::NQueens) => include_str!("leetcode_driver.rs"),
            _ => "",
        };
        let samples = format!("samples/{}", self.program());
        let (count, found) =
            check::passes(&format!("{text}{driver}"), self.problem(), &root().join(&samples))
                .map_err(|fault| format!("{name} {}", fault.trim_end()))?;
        let plural = if count == 1 { "" } else { "s" };
        let blanks = match found {
            Match::Loose => " It prints extra blanks or empty lines: PTA would object.",
            _ => "",
        };
        let note = format!(
            "{name}: made from {}; passed {count} sample{plural} of {samples}.{blanks}{}",
            sources.join(", "),
            self.other_form()
        );
        Ok(Made { text, note })
    }

    /// The text, and the files that were read for it. A folder of modules is named once.
    fn join(&self) -> Result<(String, Vec<String>), String> {
        let sources = RefCell::new(Vec::new());
        let files = |path: &Path| {
            let bytes = fs::read(root().join(path)).ok()?;
            let mut sources = sources.borrow_mut();
            let source = path.to_string_lossy().replace('\\', "/");
            let source =
                source.strip_suffix("/mod.rs").map_or(source.clone(), |dir| format!("{dir}/"));
            if !sources.iter().any(|known: &String| source.starts_with(known)) {
                sources.push(source);
            }
            Some(bytes)
        };
        let name = self.name();
        let text = match self {
            Short(_) => short::join(&files, format!("bin/submission/entries/{name}.rs").as_ref())?,
            Whole(_) => {
                // That one is too large for PTA anyway.
                let commented = self.problem() == Some(Problem::NQueens);
                bundle::bundle(&files, format!("src/bin/{name}.rs").as_ref(), commented)?
            }
        };
        Ok((text, sources.into_inner()))
    }

    /// Each of the three problems has two files, and a user may have edited the other.
    fn other_form(&self) -> String {
        let program = self.program();
        match (self, self.problem()) {
            (Short(_), _) => format!(
                " src/bin/{program}.rs is not in it: for that program, use: cargo submission {program}"
            ),
            (Whole(_), Some(problem)) => format!(
                " This is the whole program. For {}, use: cargo submission {}",
                Short(problem).purpose(),
                problem.judge()
            ),
            (Whole(_), None) => String::new(),
        }
    }
}

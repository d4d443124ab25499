//! One file for a judge: what it is made from, and what it must pass.

use crate::compile::Draft;
use crate::shared::checkout::{library, metadata, programs, root};
use crate::shared::golden::{self, Match};
use crate::shared::judges::{self, Rustc};
use crate::shared::problem::Problem;
use crate::source::Source;
use crate::used::Uses;
use crate::{bundle, check, prune, rewrite, short};
use std::path::{Path, PathBuf};
use std::{fs, thread};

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
        let mut added = programs();
        if let Some(program) = added.iter().find(|program| program.eq_ignore_ascii_case(name)) {
            return Ok(Whole(program.clone()));
        }
        added.retain(|program| Problem::of_program(program).is_none());
        let added = String::from_iter(added.iter().map(|program| format!(" {program},")));
        Problem::named(name).map(Short).map_err(|e| e.replacen(" found", &(added + " found"), 1))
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

    /// Only a short file has a judge of its own.
    fn judge(&self) -> Option<Rustc> {
        match self {
            Short(Problem::Vassals) => Some(judges::LUOGU),
            Short(Problem::EightQueens) => Some(judges::PTA),
            Short(Problem::NQueens) => Some(judges::LEETCODE),
            Whole(_) => None,
        }
    }

    pub fn make(&self) -> Result<Made, String> {
        self.checked().map_err(|fault| format!("{} {}", self.name(), fault.trim_end()))
    }

    fn checked(&self) -> Result<Made, String> {
        let flags = match self.judge() {
            Some(judge) => check::flags(judge).into(),
            None => format!("--edition={} -Copt-level=2", metadata("edition")?),
        };
        let draft = self.draft(&flags)?;
        let text = draft.text();
        let size = text.len();
        let fits_pta = matches!(self.problem(), Some(Problem::Vassals | Problem::EightQueens));
        if fits_pta && size >= SIZE_LIMIT {
            return Err(format!("has {size} bytes, and must stay under {SIZE_LIMIT}"));
        }
        let folder = format!("samples/{}", self.program());
        let samples = golden::read_for(self.problem(), &root().join(&folder))
            .map_err(|fault| format!("cannot be checked: {fault}"))?;
        let (closeness, editions, version) = thread::scope(|scope| {
            let answers = scope.spawn(|| check::answers(&draft, self.problem(), &samples));
            let editions = check::other_editions(&draft, &flags);
            let version = check::version(&draft, self.judge(), &flags);
            (answers.join().expect("the check has no panic of its own"), editions, version)
        });

        let count = samples.len();
        let plural = if count == 1 { "" } else { "s" };
        let sources = sources(&draft).join(", ");
        let mut note =
            vec![format!("made from {sources}; passed {count} sample{plural} of {folder}.")];
        if closeness? == Match::Loose {
            note.push("It prints extra blanks or empty lines: PTA would object.".into());
        }
        if size >= SIZE_LIMIT {
            note.push(format!("It has {size} bytes, which is past PTA's 16 KB."));
        }
        note.extend(editions?.into_iter().chain(version?).chain(self.other_form()));
        Ok(Made { text, note: format!("{}: {}", self.name(), note.join(" ")) })
    }

    /// The smallest form that compiles: the short file, what the program uses, or everything.
    fn draft(&self, flags: &str) -> Result<Draft, String> {
        let cannot = |fault: String| format!("cannot be one file: {fault}");
        let path = match self {
            Short(problem) => format!("bin/submission/entries/{}.rs", problem.judge()).into(),
            Whole(program) => program_file(program),
        };
        // The whole `n_queens` is too large for PTA anyway.
        let commented = self.judge().is_some() || self.problem() == Some(Problem::NQueens);
        let files = |path: &Path| fs::read(root().join(path)).ok();
        let mut source = Source::read(&files, &path, &library()?, commented).map_err(cannot)?;
        let driver = match self {
            Short(Problem::NQueens) => include_str!("leetcode_driver.rs"),
            _ => "",
        };
        let if_it_compiles = |lines| {
            let draft = Draft::new(lines, driver).ok()?;
            draft.compile(flags.split(' ')).ok()?.is_none().then_some(draft)
        };
        if let Some(draft) = self.judge().and_then(|_| if_it_compiles(short::join(&source)?)) {
            return Ok(draft);
        }
        rewrite::as_one_crate(&mut source).map_err(cannot)?;
        let guess = Uses::new(&source).items(&[]);
        bundle::join(&source, &guess).map_err(cannot)?;
        let kept = prune::proven(&source, driver, &guess, &metadata("edition")?)?;
        let draft = Draft::new(bundle::join(&source, &kept).map_err(cannot)?, driver)?;
        match draft.compile(flags.split(' ')) {
            Ok(None) => Ok(draft),
            Ok(Some(error)) => {
                Err(format!("does not compile in {}: {error}", check::edition(flags)))
            }
            Err(fault) => Err(format!("cannot be checked: {fault}")),
        }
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
                problem.judge()
            ),
            (Whole(_), None) => format!(
                "This is your own program. For our {}, use: cargo submission --all",
                Short(Problem::named(program).ok()?).purpose()
            ),
        })
    }
}

/// The files that have code in it. A folder of modules is named once.
fn sources(draft: &Draft) -> Vec<&str> {
    let mut sources = Vec::new();
    for (file, _) in draft.lines.iter().filter_map(|line| line.place.rsplit_once(':')) {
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

/// A program's path in the checkout.
fn program_file(name: &str) -> PathBuf {
    let file = format!("src/bin/{name}.rs");
    if root().join(&file).exists() { file } else { format!("src/bin/{name}/main.rs") }.into()
}

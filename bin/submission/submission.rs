//! One file for a judge: what it is made from, and what it must pass.

use crate::check::Check;
use crate::compile::{self, as_judge, Draft};
use crate::fault::{Fault, Stop};
use crate::shared::checkout::{edition, library, program_file, program_named, programs, root};
use crate::shared::judges::Judge;
use crate::shared::problem::Problem;
use crate::shared::suite::Suite;
use crate::shared::{rustc, settings};
use crate::source::Source;
use crate::tokens::Line;
use crate::used::Uses;
use crate::verdict::{Verdict, USUAL};
use crate::{bundle, prune, rewrite, short};
use std::fs;
use std::path::Path;

pub enum Submission {
    Short(Problem),
    /// A program of `src/bin/`, by its name.
    Whole(String),
}

use Submission::{Short, Whole};

pub struct Made {
    /// It is empty if it is refused.
    pub text: String,
    pub verdict: Verdict,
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

    /// What the judge adds to the file.
    fn driver(&self) -> &'static str {
        match self {
            Short(Problem::NQueens) => include_str!("leetcode_driver.rs"),
            _ => "",
        }
    }

    /// An error says why no judge's verdict can be given.
    pub fn make(&self) -> Result<Made, String> {
        let cannot_check = |fault| format!("{} cannot be checked: {fault}", self.name());
        let suite = Suite::of(self.program()).map_err(cannot_check)?;
        let judge = match self {
            Short(problem) => Some(Judge::of(*problem)),
            Whole(_) => suite.settings.judge,
        };
        match self.lines(judge).and_then(|lines| Ok(self.checked(&lines, &suite, judge)?)) {
            Ok(made) => Ok(made),
            Err(Stop::NoBuild(error)) => {
                let verdict = Verdict::refusal(judge, &Fault::no_build(&error, String::new()));
                Ok(Made { text: String::new(), verdict })
            }
            Err(Stop::NotOneFile(fault)) => {
                Err(format!("{} cannot be one file: {fault}", self.name()))
            }
            Err(Stop::NotChecked(fault)) => Err(cannot_check(fault)),
        }
    }

    /// It is the short file if that compiles, and otherwise what the program uses.
    fn lines(&self, judge: Option<&Judge>) -> Result<Vec<Line>, Stop> {
        let mut source = self.source().map_err(Stop::NotOneFile)?;
        if let Some(lines) = self.short_form(&source) {
            return Ok(lines);
        }
        rewrite::as_one_crate(&mut source).map_err(Stop::NotOneFile)?;
        let kept = prune::proven(&Uses::new(&source), self.driver(), &editions(judge)?)?;
        bundle::join(&source, &kept).map_err(Stop::NotOneFile)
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
        let draft = Draft::new(&lines, self.driver()).ok()?;
        let objection = draft
            .compile(|rustc| as_judge(rustc, judge, rustc::edition(judge)).arg("--emit=metadata"));
        drop(draft);
        objection.ok()?.is_none().then_some(lines)
    }

    fn checked(
        &self,
        lines: &[Line],
        suite: &Suite,
        judge: Option<&Judge>,
    ) -> Result<Made, String> {
        let mut verdict = Verdict::of(
            &Check { lines, driver: self.driver(), suite, edition: edition()? },
            judge,
        )?;
        if verdict.is_disputed {
            let file = format!("samples/{}/{}", self.program(), settings::FILE);
            verdict
                .notes
                .push(format!("Name your judge in {file}: `judge = luogu` or `judge = pta`."));
        }
        if verdict.is_refused {
            return Ok(Made { text: String::new(), verdict });
        }
        if let sources @ [_, _, ..] = &sources(lines)[..] {
            verdict.notes.push(format!("Made from {}.", sources.join(", ")));
        }
        verdict.notes.extend(self.other_form());
        Ok(Made { text: compile::text(lines), verdict })
    }

    /// Each of the three problems has two files, and a user may have edited the other.
    fn other_form(&self) -> Option<String> {
        let program = self.program();
        if let Short(_) = self {
            return Some(format!(
                "src/bin/{program}.rs is not in it. For that: cargo submission {program}"
            ));
        }
        let short = Short(Problem::named(program, &[]).ok()?);
        let name = if Problem::of_program(program).is_some() { short.name() } else { "--all" };
        Some(format!("For our short file for {}: cargo submission {name}", short.purpose()))
    }
}

/// Cargo's, and then those of the judges, for a program that only they can build.
fn editions(judge: Option<&Judge>) -> Result<Vec<u16>, String> {
    let mut editions = vec![edition()?];
    for judge in judge.map_or(USUAL.into(), |judge| vec![judge]) {
        editions.extend(Some(rustc::edition(judge)).filter(|year| !editions.contains(year)));
    }
    Ok(editions)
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

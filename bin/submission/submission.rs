//! One file for a judge: what it is made from, and what it must pass.

use crate::paste::bundle;
use crate::paste::compile::{self, Draft};
use crate::paste::fault::{Fault, Stop};
use crate::paste::Paste;
use crate::pruning::used::Uses;
use crate::reading::source::Source;
use crate::reading::tokens::Line;
use crate::shared::compiler::checkout::{edition, library, root};
use crate::shared::compiler::programs::{self, has_solution, note_on_tests, programs};
use crate::shared::compiler::rustc;
use crate::shared::judges::{Judge, LEETCODE};
use crate::shared::problems::Problem;
use crate::shared::samples::settings::{Settings, FILE};
use crate::shared::samples::suite::{self, Suite};
use crate::trying::check::Check;
use crate::trying::decision::Decision;
use crate::trying::{judges, USUAL};
use crate::{leetcode, one_crate, pruning, short};
use std::collections::BTreeSet;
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
    pub decision: Decision,
    /// They follow the decision's notes.
    pub remarks: Vec<String>,
}

impl Made {
    fn refused(decision: Decision) -> Made {
        Made { text: String::new(), decision, remarks: Vec::new() }
    }
}

impl Submission {
    pub fn all() -> Vec<Submission> {
        Problem::ALL.map(Short).into_iter().chain(programs().into_iter().map(Whole)).collect()
    }

    pub fn named(name: &str) -> Result<Submission, String> {
        if let Some(program) = programs::program_named(name) {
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

    pub fn purpose(&self) -> String {
        match self {
            Short(Problem::Vassals) => "Luogu P1240".into(),
            Short(Problem::EightQueens) => "PTA 7-1".into(),
            Short(Problem::NQueens) => "LeetCode 51 and 52".into(),
            Whole(program) if Problem::of_program(program).is_some() => {
                "the whole program, with its flags".into()
            }
            Whole(_) => match self.settings().map(|it| it.judge) {
                Ok(Some(judge)) => judge.name.into(),
                _ => format!("tried as {} and as {}", USUAL[0].name, USUAL[1].name),
            },
        }
    }

    fn settings(&self) -> Result<Settings, String> {
        match self {
            Short(problem) => {
                Ok(Settings { judge: Some(Judge::of(*problem)), ..Settings::default() })
            }
            Whole(name) => Settings::read(Problem::of_program(name), &suite::folder(name)),
        }
    }

    fn program(&self) -> &str {
        match self {
            Short(problem) => problem.name(),
            Whole(program) => program,
        }
    }

    /// An error says why no judge's verdict can be given.
    pub fn make(&self) -> Result<Made, String> {
        self.made().map_err(|stop| format!("{} {stop}", self.name()))
    }

    fn made(&self) -> Result<Made, Stop> {
        let source = self.source()?;
        let Settings { judge, has_checkouts_judge, .. } = self.settings()?;
        let program = self.program();
        let pointer = suite::pointer_to_leetcode(program);
        let is_for_leetcode = judge == Some(&LEETCODE) || pointer.is_some();
        let tried = match leetcode::missing(&source).filter(|_| is_for_leetcode) {
            Some(advice) => Err(Stop::NoAnswer(format!("No paste yet. {advice}"))),
            None => self.tried(source, &Suite::of(program)?, judge),
        };

        let (for_all, own) = (format!("samples/{FILE}"), format!("samples/{program}/{FILE}"));
        let chosen = || {
            (has_checkouts_judge && !has_solution(program))
                .then(|| format!("{for_all} chose LeetCode. For another judge, name it in {own}."))
        };
        let refused = |mut decision: Decision| {
            decision.notes.extend(pointer.clone().or_else(chosen));
            Ok(Made::refused(decision))
        };
        let mut made = match tried {
            Err(Stop::NoAnswer(note)) => return refused(Decision::refusal(note)),
            Err(Stop::WouldFail(fault)) => return refused(Decision::failing(judge, &fault)),
            tried => tried?,
        };
        let notes = &mut made.decision.notes;
        if made.decision.has_condition {
            notes.extend(chosen());
        }
        if made.decision.is_disputed {
            let file = if Problem::of_program(program).is_some() { own } else { for_all };
            notes.push(format!("Name your judge in {file}: `judge = luogu` or `judge = pta`."));
        }
        notes.extend(pointer.filter(|_| judge.is_none()));
        Ok(made)
    }

    fn source(&self) -> Result<Source, Stop> {
        let path = match self {
            Short(problem) => format!("bin/submission/entries/{}.rs", problem.paste_name()).into(),
            Whole(program) => programs::program_file(program),
        };
        let files = |path: &Path| fs::read(root().join(path)).ok();
        Source::read(&files, &path, &library()?, matches!(self, Short(_))).map_err(Stop::NotOneFile)
    }

    fn tried(&self, source: Source, suite: &Suite, judge: Option<&Judge>) -> Result<Made, Stop> {
        let paste = match self.paste(source, judge) {
            Err(Stop::NoBuild(error)) => {
                let fault = Fault::program_does_not_build(judge, &error);
                return Ok(Made::refused(Decision::failing(judge, &fault)));
            }
            paste => paste?,
        };
        let decision = Decision::of(&Check { paste: &paste, suite, edition: edition()? }, judge)?;
        if decision.is_refused {
            return Ok(Made::refused(decision));
        }
        let mut remarks = Vec::from_iter(suite.passed_over.clone());
        remarks.extend(paste.remarks);
        remarks.extend(note_on_tests(self.program()).filter(|_| suite.is_empty()));
        remarks.extend(self.other_form(&paste.lines));
        Ok(Made { text: compile::text(&paste.lines), decision, remarks })
    }

    /// It is the short file if that compiles, and otherwise what the program uses.
    fn paste(&self, mut source: Source, judge: Option<&Judge>) -> Result<Paste, Stop> {
        let on_leetcode = judge == Some(&LEETCODE);
        if let (Short(_), Some(judge)) = (self, judge) {
            if let Some(paste) = short::paste(&source, on_leetcode) {
                if Draft::new(&paste.with_harness, "")?.check(judge)?.is_none() {
                    return Ok(paste);
                }
            }
        }
        one_crate::as_one_crate(&mut source).map_err(Stop::NotOneFile)?;
        if on_leetcode {
            return leetcode::paste(source, &editions(judge)?);
        }
        let kept = pruning::proven(&Uses::new(&source, source.program()), "", &editions(judge)?)?;
        bundle::kept(&source, &kept).map(Paste::whole).map_err(Stop::NotOneFile)
    }

    /// Each of the three problems has two files, and a user may have edited the other.
    fn other_form(&self, lines: &[Line]) -> Option<String> {
        let program = self.program();
        if let Short(_) = self {
            let files = lines.iter().filter_map(|line| Some(line.place.rsplit_once(':')?.0));
            let files = Vec::from_iter(BTreeSet::from_iter(files)).join(", ");
            return Some(format!(
                "Made from {files}.\n\
                src/bin/{program}.rs is not in it. For that: cargo submission {program}"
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
    for judge in judges(judge) {
        editions.extend(Some(rustc::edition(judge)).filter(|year| !editions.contains(year)));
    }
    Ok(editions)
}

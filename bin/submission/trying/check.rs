//! Builds, runs and compares a file as one judge would.

use super::editions;
use super::reads::{self, Reads};
use super::runs::Runs;
use crate::leetcode::supplied;
use crate::paste::compile::{self, as_judge, Draft};
use crate::paste::fault::{Fault, Gravity};
use crate::paste::Paste;
use crate::shared::compiler::crates;
use crate::shared::compiler::rustc::{self, Age};
use crate::shared::judges::Judge;
use crate::shared::problems::answers::answer;
use crate::shared::problems::inputs::{inputs, sequence, Scope};
use crate::shared::problems::Problem;
use crate::shared::samples::sample_files::Sample;
use crate::shared::samples::suite::Suite;
use crate::shared::samples::trials::{Tester, Trial};
use crate::shared::system::threads::both;
use crate::shared::text::show::one_line;
use std::time::Duration;

/// A program that does not panic with these checks does the same without them.
const CHECKS: &str = "-Coverflow-checks=on";
/// They take time, and only lead from a panic to the user's lines. A macro's code gets the line
/// of its call, as that of the library's macros does in cargo's build.
const LINE_TABLES: &str = "-Cdebuginfo=line-tables-only -Ccollapse-macro-debuginfo=yes";

pub struct Check<'a> {
    pub paste: &'a Paste,
    pub suite: &'a Suite,
    /// The one in which cargo builds the program.
    pub edition: u16,
}

/// What came of a file on one judge.
#[derive(Default)]
pub struct Tried {
    /// The worst first.
    pub faults: Vec<Fault>,
    /// The time of the slowest sample.
    pub slowest: Duration,
    /// Where an integer overflows on a sample, though the answer is right.
    pub overflow: Option<String>,
    /// They follow the result. Most name a line that may mean something else on the judge.
    pub remarks: Vec<String>,
    /// The judge's Rust, if it might refuse what ours takes.
    pub unchecked: Option<&'static str>,
}

impl Check<'_> {
    pub fn as_judge(&self, judge: &Judge) -> Result<Tried, String> {
        let (tried, unrun) = both(|| self.build_and_run(judge), || self.compile_only(judge));
        let (mut tried, unrun) = (tried?, unrun?);
        // If the edition is the cause, the paste alone shows whether the judge would refuse it.
        if !unrun.faults.is_empty() {
            tried.faults.retain(|fault| !fault.is_only_here || fault.when.is_empty());
        }
        // What the build and the samples have shown comes first, unless it is only about blanks.
        if tried.faults.iter().all(|fault| fault.gravity < Gravity::NoBuild) {
            tried.faults.splice(0..0, unrun.faults);
            tried.unchecked = unrun.unchecked;
        }
        if tried.faults.iter().all(|fault| fault.gravity != Gravity::NoBuild) {
            tried.remarks.extend(unrun.remarks);
        }
        tried.faults.extend(self.too_long(judge));
        Ok(tried)
    }

    pub fn too_long(&self, judge: &Judge) -> Option<Fault> {
        Fault::of_size(judge, compile::text(&self.paste.lines).len())
    }

    /// What the compilers can say with no run. The user's harness has no part in it.
    fn compile_only(&self, judge: &Judge) -> Result<Tried, String> {
        let Paste { lines, declarations, crates, .. } = self.paste;
        let draft = Draft::new(lines, declarations)?;
        let mut tried = Tried::default();
        let alone = if declarations.is_empty() { None } else { draft.check(judge)? };
        match (alone, draft.age(judge, crates)?) {
            (Some(mut error), _) => {
                supplied::explain(&mut error);
                let when = match draft.check_in(self.edition, judge)? {
                    None => in_edition(judge),
                    Some(_) => " with only what the judge supplies".into(),
                };
                tried.faults.push(Fault::no_build(Some(judge), &error, when))
            }
            (_, Age::TooNew(error)) => {
                let when = format!(" in Rust {}", judge.rust);
                tried.faults.push(Fault::no_build(Some(judge), &error, when))
            }
            (_, Age::Unchecked(_)) if crates.is_empty() => tried.unchecked = Some(judge.rust),
            // The judge's Rust could not read the crates, so to install it would not help.
            (_, Age::Unchecked(_)) => tried.remarks.push(format!(
                "It was tried only with your own Rust. {} has {}.",
                judge.name, judge.rust
            )),
            (_, Age::Fits) => {}
        }
        tried.remarks.extend(editions::changes(&draft, judge, self.edition)?);
        Ok(tried)
    }

    fn build_and_run(&self, judge: &Judge) -> Result<Tried, String> {
        let draft = &Draft::new(&self.paste.with_harness, "")?;
        let mut runs = Runs::default();
        let for_harness = self.flags_for_harness()?;
        for flags in [&[CHECKS][..], &[CHECKS, LINE_TABLES], &[LINE_TABLES]] {
            let is_needed = match flags {
                [CHECKS] => true,
                // It only finds the user's line.
                [CHECKS, LINE_TABLES] => runs.has_panic(),
                _ => runs.overflow().is_some(),
            };
            if !is_needed {
                break;
            }
            let build_in = |edition| build(draft, judge, edition, flags, &for_harness);
            if let Some(mut fault) = build_in(rustc::edition(judge))? {
                if fault.gravity == Gravity::NoBuild && build_in(self.edition)?.is_none() {
                    fault.when = in_edition(judge);
                }
                return Ok(Tried { faults: vec![fault], ..Tried::default() });
            }
            runs.add(self.run(draft, judge)?, flags.contains(&CHECKS));
        }
        let times = runs.passes.iter().take(self.suite.samples.len()).map(|trial| trial.time);
        let slowest = times.max().unwrap_or_default();
        let faults = Vec::from_iter(runs.fault());
        let has_right_answers = faults.iter().all(|fault| fault.gravity < Gravity::Wrong);
        let overflow = runs.overflow().filter(|_| has_right_answers).map(String::from);
        let printed = runs.passes.pop().filter(|_| self.suite.is_empty() && faults.is_empty());
        let remarks = Vec::from_iter(printed.map(|trial| trial.report).filter(|it| !it.is_empty()));
        Ok(Tried { faults, slowest, overflow, remarks, unchecked: None })
    }

    /// The judge never sees a user's harness, so that may use crates and a `static mut` freely.
    /// [`Check::compile_only`] holds the paste itself to the judge's rules.
    fn flags_for_harness(&self) -> Result<Vec<String>, String> {
        if self.paste.declarations.is_empty() {
            return Ok(Vec::new());
        }
        Ok([crates::flags(|_| true)?, vec!["-Astatic_mut_refs".into()]].concat())
    }

    /// One of our own problems also gets the local judge's `--quick` inputs.
    fn run(&self, draft: &Draft, judge: &Judge) -> Result<Vec<Trial>, String> {
        if self.paste.reach.is_nothing {
            return Ok(Vec::new());
        }
        let program = draft.program();
        let tester = Tester {
            judge: Some(judge),
            shown: 1,
            offers_many: true,
            in_users_terms: &|text| draft.in_users_terms(text),
            ..Tester::new(&program, self.suite)
        };
        let mut trials = tester.run(self.suite.each(), |_| Ok(()))?;
        if let Some(problem) = self.suite.problem.filter(|_| !trials.iter().any(Trial::has_failed))
        {
            trials.extend(tester.run(quick_inputs(problem), |_| Ok(()))?);
        }
        Ok(trials)
    }
}

/// If the code reads variables of this machine as it compiles, it is built again without them.
fn build(
    draft: &Draft,
    judge: &Judge,
    edition: u16,
    flags: &[&str],
    more: &[String],
) -> Result<Option<Fault>, String> {
    let mut unset = Vec::new();
    loop {
        let objection = draft.compile(|rustc| {
            for name in &unset {
                rustc.env_remove(name);
            }
            as_judge(rustc, judge, edition)
                .arg(reads::FLAG)
                .args(flags.iter().flat_map(|it| it.split(' ')))
                .args(more)
        })?;
        if let Some(objection) = objection {
            return Ok(Some(Fault::program_does_not_build(Some(judge), &objection)));
        }
        let reads = Reads::of(draft)?;
        let fault = reads.fault(draft);
        let mut set = reads.set_variables();
        // Rustup sets a few of its own again.
        set.retain(|name| !unset.contains(name));
        if fault.is_some() || set.is_empty() {
            return Ok(fault);
        }
        unset.extend(set);
    }
}

/// For an error that cargo's edition does not have.
fn in_edition(judge: &Judge) -> String {
    format!(" in edition {}", rustc::edition(judge))
}

fn quick_inputs(problem: Problem) -> impl Iterator<Item = Result<Sample, String>> {
    let all = inputs(problem, Scope::Quick).chain((problem == Problem::NQueens).then(sequence));
    all.map(move |numbers| {
        let input = problem.text(&numbers);
        Ok(Sample {
            input_path: format!("the input {}", one_line(input.as_bytes())).into(),
            input: input.into(),
            expected_path: "the answer".into(),
            expected: answer(problem, &numbers),
        })
    })
}

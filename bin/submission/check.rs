//! Builds, runs and compares a file as one judge would.

use crate::compile::Draft;
use crate::shared::answers::answer;
use crate::shared::inputs::{inputs, sequence, Scope};
use crate::shared::judges::Judge;
use crate::shared::problem::Problem;
use crate::shared::rustc::{self, Age, Objection, Unchecked};
use crate::shared::sample_files::Sample;
use crate::shared::show::one_line;
use crate::shared::suite::Suite;
use crate::shared::threads::both;
use crate::shared::trials::{forget_cargo, Tester, Trial, Verdict};
use crate::tokens::Line;

/// What is added to the judge's flags. A program that does not panic with overflow checks does
/// the same without them, so the first is usually enough. Line tables take time, and only lead
/// from a panic inside `std` to the user's line.
const BUILDS: [&str; 3] = [
    "-Coverflow-checks=on",
    "-Coverflow-checks=on -Cdebuginfo=line-tables-only",
    "-Cdebuginfo=line-tables-only",
];

pub struct Check<'a> {
    pub lines: &'a [Line],
    pub driver: &'a str,
    pub suite: &'a Suite,
    /// One of ours also runs the local judge's `--quick` inputs.
    pub problem: Option<Problem>,
}

/// Each text follows the file's name in a sentence.
pub enum Fault {
    /// It would keep the file off this judge, and says nothing of the program.
    OfThisJudge { short: String, long: String },
    /// A wrong answer or a crash.
    OfTheProgram(String),
}

#[derive(Default)]
pub struct Tried {
    pub fault: Option<Fault>,
    /// Where an integer overflows on a sample, though the answer is right.
    pub overflow: Option<String>,
    pub unchecked: Option<Unchecked>,
}

impl Check<'_> {
    pub fn as_judge(&self, judge: &Judge) -> Result<Tried, String> {
        let draft = Draft::new(self.lines, self.driver)?;
        let (tried, age) = both(|| self.build_and_run(&draft, judge), || draft.age(judge));
        let mut tried = tried?;
        match age {
            _ if matches!(tried.fault, Some(Fault::OfTheProgram(_))) => {}
            Age::Fits => {}
            Age::TooNew(objection) => tried.fault = Some(does_not_compile(judge, &objection)),
            Age::Unchecked(what) => tried.unchecked = tried.fault.is_none().then_some(what),
        }
        Ok(tried)
    }

    fn build_and_run(&self, draft: &Draft, judge: &Judge) -> Result<Tried, String> {
        let mut tried = Tried::default();
        for flags in BUILDS {
            if let Some(objection) = build(draft, judge, flags)? {
                return Ok(Tried { fault: Some(does_not_compile(judge, &objection)), ..tried });
            }
            let trials;
            (trials, tried.fault) = self.run(draft, judge)?;
            let mut panics = trials.iter().filter_map(|trial| trial.panic.as_ref());
            if let Some(overflow) = panics.find(|panic| panic.is_overflow()) {
                tried.overflow = Some(overflow.to_string());
            }
            let may_have_panicked =
                |trial: &Trial| trial.panic.is_some() || trial.verdict == Verdict::Crashed;
            if !trials.iter().any(may_have_panicked) {
                break;
            }
        }
        Ok(tried)
    }

    /// Gives the last trials that were run.
    fn run(&self, draft: &Draft, judge: &Judge) -> Result<(Vec<Trial>, Option<Fault>), String> {
        let program = draft.program();
        let in_users_terms = &|text: &str| draft.in_users_terms(text);
        let tester = Tester {
            judge: Some(judge),
            shown: 1,
            in_users_terms,
            ..Tester::new(&program, self.suite)
        };
        let run = |samples: &mut dyn Iterator<Item = Result<Sample, String>>| {
            let mut trials = tester.run(samples, |_| Ok(()))?;
            // The report is of the worst.
            trials.sort_by_key(|trial| std::cmp::Reverse(trial.verdict));
            let worst = trials.first().filter(|trial| trial.has_failed());
            let report = worst.map(|trial| format!("{}: {}", trial.sample, trial.report));
            Ok::<_, String>((trials, report))
        };
        let name = judge.name;
        let (trials, report) = run(&mut self.suite.each())?;
        if let Some(report) = report {
            let long = format!("fails its samples as {name}: {report}");
            let fault = match trials.iter().find(|trial| trial.has_failed()) {
                Some(Trial { verdict: Verdict::Spacing, sample, .. }) => Fault::OfThisJudge {
                    short: format!(
                        "would get a presentation error on {name}: \
                        its whitespace differs from the answer to {sample}"
                    ),
                    long: format!("{long} On {name} that is a presentation error."),
                },
                _ => Fault::OfTheProgram(long),
            };
            return Ok((trials, Some(fault)));
        }
        let Some(problem) = self.problem else { return Ok((trials, None)) };
        let (trials, report) = run(&mut quick_inputs(problem).into_iter().map(Ok))?;
        Ok((trials, report.map(|report| Fault::OfTheProgram(format!("fails on {report}")))))
    }
}

fn build(draft: &Draft, judge: &Judge, flags: &str) -> Result<Option<Objection>, String> {
    draft.compile(|rustc| {
        forget_cargo(rustc);
        judge.set_environment(rustc);
        rustc.arg(format!("--edition={}", rustc::edition(judge)));
        rustc.args(judge.flags()).args(flags.split(' '))
    })
}

fn does_not_compile(judge: &Judge, objection: &Objection) -> Fault {
    let edition = rustc::edition(judge);
    let text = format!("does not compile as {}, in edition {edition}: {objection}", judge.name);
    Fault::OfThisJudge { short: text.clone(), long: text }
}

fn quick_inputs(problem: Problem) -> Vec<Sample> {
    let mut all = Vec::from_iter(inputs(problem, Scope::Quick));
    all.extend((problem == Problem::NQueens).then(sequence));
    let case = |numbers: &Vec<u16>| Sample {
        input_path: format!("the input {}", one_line(problem.text(numbers).as_bytes())).into(),
        input: problem.text(numbers).into(),
        expected_path: "the answer".into(),
        expected: answer(problem, numbers),
    };
    all.iter().map(case).collect()
}

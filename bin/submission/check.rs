//! What a file must pass before it is handed out, and what its note should warn of.

use crate::compile::{Draft, Objection};
use crate::shared::answers::answer;
use crate::shared::checkout;
use crate::shared::golden::{self, Match};
use crate::shared::inputs::{inputs, sequence, Scope};
use crate::shared::judges::{Rustc, HYDRO, LEETCODE, LUOGU, PTA};
use crate::shared::problem::Problem;
use crate::shared::samples::Sample;
use std::sync::OnceLock;

/// The judge's flags, or the nearest that this machine's `rustc` knows.
pub fn flags(judge: Rustc) -> &'static str {
    static KNOWS_2024: OnceLock<bool> = OnceLock::new();
    let ask = || checkout::rustc().args(["--edition=2024", "--print=sysroot"]).output();
    let knows_2024 = *KNOWS_2024.get_or_init(|| ask().is_ok_and(|run| run.status.success()));
    judge.flags[if knows_2024 { 0 } else { judge.flags.len() - 1 }]
}

/// Such as `edition 2018`.
pub fn edition(flags: &str) -> String {
    flags.split(' ').next().unwrap_or_default().replace("--edition=", "edition ")
}

/// Runs the samples, and then the local judge's `--quick` inputs.
pub fn answers(
    draft: &Draft,
    problem: Option<Problem>,
    samples: &[Sample],
) -> Result<Match, String> {
    let run =
        |cases: &[Sample]| golden::check(&draft.program(), cases, Match::wanted_of(problem), 1);
    let closeness = run(samples).map_err(|fault| format!("fails its samples: {fault}"))?;
    if let Some(problem) = problem {
        let mut all = Vec::from_iter(inputs(problem, Scope::Quick));
        all.extend((problem == Problem::NQueens).then(sequence));
        let case = |numbers: &Vec<u16>| Sample {
            input_path: label(numbers).into(),
            input: problem.text(numbers).into(),
            expected: answer(problem, numbers),
            ..Sample::default()
        };
        run(&Vec::from_iter(all.iter().map(case))).map_err(|fault| format!("fails on {fault}"))?;
    }
    Ok(closeness)
}

fn label(numbers: &[u16]) -> String {
    let start = Vec::from_iter(numbers.iter().take(8).map(u16::to_string)).join(" ");
    format!("the input {start}{}", if numbers.len() > 8 { " …" } else { "" })
}

/// A remark for each judge's edition in which it does not compile.
pub fn other_editions(draft: &Draft, built_with: &str) -> Result<Vec<String>, String> {
    let mut remarks = Vec::new();
    for judges in [HYDRO, PTA, LUOGU, LEETCODE].chunk_by(|a, b| a.flags == b.flags) {
        let own = judges[0].flags[0];
        let names = Vec::from_iter(judges.iter().map(|judge| judge.judge)).join(", ");
        let which = format!("{} ({names})", edition(own));
        if flags(judges[0]) != own {
            remarks.push(format!("Your Rust is too old to check {which}."));
        } else if own != built_with {
            let error = draft.compile(own.split(' ').chain(["--emit=metadata"]))?;
            let remark = |Objection { place, .. }| format!("In {which}, {place} does not compile.");
            remarks.extend(error.map(remark));
        }
    }
    Ok(remarks)
}

/// What is newer than its `own` judge's Rust is an error. With no judge, what is newer than
/// PTA's is a remark.
pub fn version(
    draft: &Draft,
    own: Option<Rustc>,
    built_with: &str,
) -> Result<Option<String>, String> {
    let Rustc { judge, version, .. } = own.unwrap_or(PTA);
    match draft.newer_than(version, built_with) {
        Ok(None) => Ok(None),
        Ok(Some(Objection { place, .. })) => {
            let text = format!("{place} uses a part of std that {judge}'s Rust {version} lacks");
            own.map_or(Ok(Some(format!("{text}."))), |_| Err(format!("is too new: {text}")))
        }
        Err(_) => Ok(Some(format!(
            "Calls newer than {judge}'s Rust {version} were not checked: that needs clippy."
        ))),
    }
}

//! Decides from each judge's trial if a file is handed out, and with which remarks.

use crate::check::{Check, Fault, Tried};
use crate::compile::{self, cannot_check};
use crate::shared::judges::{Judge, LUOGU, PTA};
use crate::shared::rustc::Unchecked;
use crate::shared::threads::both;

pub struct Passed {
    /// Whole sentences.
    pub remarks: Vec<String>,
    pub unchecked: Vec<Unchecked>,
}

/// Whatever would fail there is a refusal.
pub fn for_judge(check: &Check, judge: &Judge) -> Result<Passed, String> {
    if let Some(too_long) = judge.too_long(compile::text(check.lines).len()) {
        return Err(too_long);
    }
    let tried = check.as_judge(judge).map_err(cannot_check)?;
    if let Some(Fault::OfTheProgram(long) | Fault::OfThisJudge { long, .. }) = tried.fault {
        return Err(long);
    }
    Ok(passed(&[judge], [tried].into()))
}

/// With no judge named, what only keeps it off Luogu or off PTA is a remark. The `advice` ends
/// a refusal that naming the judge could lift.
pub fn for_any_judge(check: &Check, advice: &str) -> Result<Passed, String> {
    let (luogu, pta) = both(|| check.as_judge(&LUOGU), || check.as_judge(&PTA));
    let all = [luogu.map_err(cannot_check)?, pta.map_err(cannot_check)?];
    match all.each_ref().map(|tried| &tried.fault) {
        [Some(Fault::OfTheProgram(fault)), _] | [_, Some(Fault::OfTheProgram(fault))] => {
            return Err(format!("{fault}{advice}"))
        }
        [Some(Fault::OfThisJudge { long: one, .. }), Some(Fault::OfThisJudge { long: other, .. })] => {
            return Err(format!("{one}\nIt also {other}"))
        }
        _ => {}
    }
    let judges = [&LUOGU, &PTA];
    let size = compile::text(check.lines).len();
    let mut passed = passed(&judges, all.into());
    let too_long = judges.iter().filter_map(|judge| judge.too_long(size));
    passed.remarks.extend(too_long.map(|fault| format!("It {fault}.")));
    Ok(passed)
}

fn passed(judges: &[&Judge], all: Vec<Tried>) -> Passed {
    let names = Vec::from_iter(judges.iter().map(|judge| judge.name));
    let mut remarks = vec![format!("Tried as {}.", names.join(" and as "))];
    if let Some(panic) = all.iter().find_map(|tried| tried.overflow.as_ref()) {
        remarks.push(format!(
            "It passes only because an overflow wraps, so the golden tests fail at {panic}."
        ));
    }
    for tried in &all {
        if let Some(Fault::OfThisJudge { short, .. }) = &tried.fault {
            remarks.push(format!("It {}.", short.trim_end_matches('.')));
        }
    }
    Passed { remarks, unchecked: all.iter().filter_map(|tried| tried.unchecked).collect() }
}

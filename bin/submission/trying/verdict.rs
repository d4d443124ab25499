//! Words what came of a paste on a judge, the verdict first.

use super::check::{Check, Tried};
use crate::paste::fault::Fault;
use crate::paste::{compile, Paste, Reach};
use crate::shared::compiler::crates::Crate;
use crate::shared::judges::Judge;
use crate::shared::samples::program_stderr::is_in_program;
use crate::shared::samples::suite::{Suite, ENDED_CLEANLY};
use crate::shared::text::lexer::Syntax;
use crate::shared::text::show;

const NO_SOLUTION: &str = "A design problem needs no `impl Solution`, so for one, delete that.";

/// For a paste that has samples, none of which would come to it.
pub fn untried(Reach { uncalled, calls_only_structs, .. }: &Reach) -> String {
    format!(
        "No paste. It would hold {}, which `main` never calls, so no sample would try it.\n  \
        Call that from `main`, or move your answer into it.{}",
        show::list(uncalled),
        indented(if *calls_only_structs { NO_SOLUTION } else { "" })
    )
}

/// If nothing was compared, the answer that it gives may well be wrong.
pub fn on_overflow(panic: &str, suite: &Suite) -> String {
    match suite.is_compared() {
        true => format!("It passes only because an overflow wraps, at {panic}"),
        false => format!("An integer overflows, and wraps, at {panic}"),
    }
}

/// For a fault that all these judges share. If their verdicts differ, the sure one comes first.
pub fn shared(judges: &[&Judge], fault: &Fault) -> String {
    let (sure, unsure): (Vec<&Judge>, Vec<&Judge>) =
        judges.iter().partition(|judge| would_fail(judge, fault));
    let groups = [sure, unsure].into_iter().filter(|group| !group.is_empty());
    let lines = Vec::from_iter(groups.map(|group| failure(&group, fault, "")));
    lines.join("\n") + &indented(&fault.details)
}

fn would_fail(judge: &Judge, fault: &Fault) -> bool {
    !fault.is_out_of_stack || judge.has_known_stack
}

/// One line, for judges that have the same verdict.
fn failure(judges: &[&Judge], fault: &Fault, when: &str) -> String {
    let names = Vec::from_iter(judges.iter().map(|judge| judge.name)).join(" and ");
    let verdict = if would_fail(judges[0], fault) { "would FAIL" } else { "no paste" };
    match &fault.what[..] {
        what if fault.is_only_here => format!("No paste. {what}{when}."),
        "" => format!("{names}: {verdict}."),
        what => format!("{names}: {verdict}. {what}{when}."),
    }
}

pub fn result(judge: &Judge, tried: &Tried, check: &Check) -> String {
    let mut lines = match tried.faults.first() {
        Some(worst) => failure(&[judge], worst, &worst.when) + &indented(&worst.details),
        None => format!("{}: {}", judge.name, pass(judge, tried, check)),
    };
    lines.extend(tried.faults.iter().skip(1).map(|fault| indented(&format!("{}.", fault.what))));
    lines + &indented(&tried.remarks.join("\n"))
}

/// It claims no more than was tried.
fn pass(judge: &Judge, tried: &Tried, &Check { paste, suite, .. }: &Check) -> String {
    let Reach { uncalled, structs, is_nothing, calls_only_structs, is_unknown } = &paste.reach;
    let never_calls = format!("`main` never calls {}.", show::list(uncalled));
    let condition = (!structs.is_empty())
        .then(|| format!("if the template's struct is {}", structs.join(" or ")));
    let aside = String::from_iter(condition.iter().map(|it| format!(" It is an answer {it}.")));
    let other_versions = other_versions(judge, &paste.crates, &aside);
    let is_only_compiled = *is_nothing && other_versions.is_none();
    let mut lines = vec![match other_versions {
        Some(verdict) => verdict,
        None if *is_nothing => {
            format!("only compiled. There are no samples, and {never_calls}{aside}")
        }
        None if suite.is_empty() => format!("{ENDED_CLEANLY}{aside}"),
        None => runs(tried, suite, condition),
    }];
    if suite.is_empty() && !is_nothing && has_debug_assertion(paste) {
        lines.push("A `debug_assert!` is not run here. For that, use `cargo samples`.".into());
    }
    if !structs.is_empty() {
        lines.push("If the template has `impl Solution`, put your function in that.".into());
    }
    if *calls_only_structs {
        lines.push(NO_SOLUTION.into());
    }
    if !uncalled.is_empty() && !is_only_compiled {
        lines.push(format!("Only compiled: {never_calls}"));
    }
    if *is_unknown {
        lines.push("It is not known if `main` calls the pasted methods.".into());
    }
    lines.join("\n  ")
}

fn has_debug_assertion(paste: &Paste) -> bool {
    let code = Syntax::Rust.code(&compile::text(&paste.with_harness));
    let mut lines = code.lines().zip(&paste.with_harness);
    lines.any(|(code, line)| code.contains("debug_assert") && is_in_program(&line.place))
}

/// Code for one version of a crate may not compile with another.
fn other_versions(judge: &Judge, crates: &[&Crate], aside: &str) -> Option<String> {
    let (mut own, mut judges) = (Vec::new(), Vec::new());
    for it in crates {
        let version = judge.version_of(&it.name)?;
        if it.package != it.name || !it.fits(version) {
            own.push(format!("{} {}", it.package, it.version));
            judges.push(format!("{}@{version}", it.name));
        }
    }
    (!own.is_empty()).then(|| {
        format!(
            "may not compile there.{aside} It was tried with {}, and {} has {}. For that: cargo add {}",
            own.join(" and "),
            judge.name,
            judges.join(" and ").replace('@', " "),
            judges.join(" ")
        )
    })
}

fn runs(tried: &Tried, suite: &Suite, condition: Option<String>) -> String {
    let time = format!("in {:.0} ms", tried.slowest.as_secs_f64() * 1e3);
    let samples = match suite.samples.len() {
        1 => format!("1 sample, {}", condition.unwrap_or(time)),
        count => format!("{count} samples, {}", condition.unwrap_or(format!("the slowest {time}"))),
    };
    match suite.settings.has_many_answers {
        true => format!("ran {samples}. The output was not compared."),
        false => format!("passed {samples}."),
    }
}

/// Each line, after a newline.
fn indented(text: &str) -> String {
    text.lines().flat_map(|line| ["\n  ", line]).collect()
}

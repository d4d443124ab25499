//! Judges a source file: compiles it, runs it, and looks for the cause of a failure.

use crate::cases::task::Task;
use crate::check::verdict::Verdict;
use crate::explain::sanitizers::{report_start, Sanitizers, AS_ON_LEETCODE};
use crate::judging::one_case::{Failure, Form};
use crate::judging::{self, Session};
use crate::languages::build::Build;
use crate::options::Options;
use crate::report;
use crate::report::show;
use crate::run::Runner;
use crate::shared::problem::Problem;
use crate::shared::stdout::print;
use crate::source::find;
use std::path::Path;
use std::slice;

const EXE: &str = "solution";

/// Says if it was accepted.
pub fn judge(runner: &Runner, options: &Options, path: &Path) -> Result<bool, String> {
    let problem = options.problems[0];
    let build = Build::new(runner, problem, path, &options.compiler_flags)?;
    let counts = match (build.defined, options.count) {
        ([true, false], true) => {
            return Err(format!("--count needs totalNQueens, which {path:?} lacks"))
        }
        ([true, true], false) => vec![false, true],
        ([_, defines_52], count) => vec![defines_52 || count],
    };
    let sanitized = problem == Problem::NQueens && build.language.has_sanitizers;
    let mut compiled = build.compile(EXE, if sanitized { AS_ON_LEETCODE } else { "" })?;
    if sanitized && compiled.is_err() {
        // This compiler may have no sanitizers.
        compiled = build.compile(EXE, "")?;
    }
    let command = match compiled {
        Ok(command) => command,
        Err(messages) => return print(&report::compile_error(problem, &messages)).map(|_| false),
    };

    let form = if build.is_driven() { Form::Function } else { Form::Program };
    let (sanitizers, mut accepted) = (Sanitizers::new(&build), true);
    for count in counts {
        let mut session =
            judging::run(runner, options, Task { problem, count }, command.clone(), form)?;
        diagnose(&build, &sanitizers, &mut session)?;
        accepted &= session.report(options)?;
    }
    Ok(accepted)
}

fn diagnose(build: &Build, sanitizers: &Sanitizers, session: &mut Session) -> Result<(), String> {
    let Session { solution, cases, outcome } = session;
    match &mut outcome.result {
        Err((_, failure)) => {
            if let Some(line) = freopen_line(build, failure) {
                failure.notes.insert(0, format!(
                    "{}:{line}: freopen is the cause: judges use standard input and output, not files.\n\
                     Remove it, or put it between #ifndef ONLINE_JUDGE and #endif",
                    build.source.name
                ));
            } else if let Some(finding) = sanitizers.finding(&failure.stderr) {
                failure.notes.insert(0, finding.text);
            } else if let Some((finding, _)) =
                sanitizers.examine(solution, slice::from_ref(&failure.case))?
            {
                failure.notes.insert(0, finding.text);
            }
        }
        Ok(_) if !build.language.has_sanitizers => {}
        Ok(_) => match sanitizers.examine(solution, &cases.spread())? {
            Some((finding, mut failure))
                if finding.is_memory_error && solution.task.problem == Problem::NQueens =>
            {
                let index = cases.iter().position(|case| case.input == failure.case.input);
                (failure.fault.verdict, failure.notes) = (Verdict::Re, vec![finding.text]);
                outcome.result = Err((index.unwrap_or(0), failure));
            }
            Some((finding, failure)) => {
                let input = show::one_line(&failure.case.input);
                outcome.warnings.push(format!(
                    "{}\non the input {input}. It passed here, but may not on the judge",
                    finding.text
                ));
            }
            None => {}
        },
    }
    if let Err((_, failure)) = &mut outcome.result {
        tidy(build, failure);
    }
    Ok(())
}

/// A `freopen` that was compiled in, if the run shows its effect.
fn freopen_line(build: &Build, failure: &Failure) -> Option<usize> {
    let code = build.source.code();
    // One that no `#if` guards is sure to have been compiled.
    let guarded =
        |&at: &usize| code[..at].matches("#if").count() > code[..at].matches("#endif").count();
    let at = find(&code, "freopen").min_by_key(guarded)?;
    let guilty = failure.ignored_stdio && !build.is_driven() && build.imports(EXE, "freopen");
    guilty.then(|| code[..at].matches('\n').count() + 1)
}

fn tidy(build: &Build, failure: &mut Failure) {
    // The note has what matters of a sanitizer's long report.
    if let Some(start) = report_start(&failure.stderr).filter(|_| build.language.has_sanitizers) {
        let own = failure.stderr[..start].split_inclusive(|&byte| byte == b'\n');
        let own = own
            .filter(|line| !line.starts_with(b"=====") && !line.starts_with(b"AddressSanitizer:"));
        failure.stderr = own.flatten().copied().collect();
    }
    failure.stderr = build.in_users_terms(&failure.stderr);
    if build.source.lost_characters && failure.fault.detail.contains('?') {
        failure.notes.push(
            "each ? is a character of the source file, which looks like GBK, not UTF-8".into(),
        );
    }
}

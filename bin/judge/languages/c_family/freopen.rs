//! A forgotten `freopen` sends a program's input or output to a file.

use crate::check::verdict::Verdict;
use crate::judging::one_case::Failure;
use crate::languages::build::Build;
use crate::source::code::find;
use std::fs;

/// Names a `freopen` that was compiled in, if the run shows its effect.
pub fn note(build: &Build, failure: &Failure) -> Option<String> {
    let code = build.code();
    // One that no `#if` guards is sure to have been compiled.
    let guarded =
        |&at: &usize| code[..at].matches("#if").count() > code[..at].matches("#endif").count();
    let at = find(code, "freopen").min_by_key(guarded)?;
    let output = &failure.output;
    let silent = output.answer.is_empty()
        && (failure.fault.verdict != Verdict::Re || !output.files.is_empty());
    let program = fs::read(build.executable("solution")).ok()?;
    let guilty =
        (silent || !output.read_input) && String::from_utf8_lossy(&program).contains("freopen");
    let line = code[..at].matches('\n').count() + 1;
    guilty.then(|| {
        format!(
            "{}:{line}: freopen is the cause: judges use standard input and output, not files.\n\
         Remove it, or put it between #ifndef ONLINE_JUDGE and #endif",
            build.source.name
        )
    })
}

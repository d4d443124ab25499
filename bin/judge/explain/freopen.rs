//! A forgotten `freopen` sends a program's input or output to a file.

use crate::languages::build::Build;
use crate::languages::program::Program;
use crate::solution::work_folder::WorkFolder;
use crate::solution::{Failure, Form, Output, Solution};
use crate::source::code::{find, line_at};

/// Names a `freopen` if the program uses standard input and output only once it is gone.
pub fn note(
    program: &Program,
    build: &Build,
    solution: &Solution,
    failure: &Failure,
) -> Result<Option<String>, String> {
    let Output { read_input, answer, .. } = &failure.output;
    let is_suspect = solution.form == Form::Program && (!read_input || answer.is_empty());
    if !is_suspect || !build.source.text.contains("freopen") {
        return Ok(None);
    }
    let (Some(line), Some(make)) = (line(build), &program.without_freopen) else { return Ok(None) };
    let Some(executable) = make(build)? else { return Ok(None) };
    let without = Solution { executable, ..solution.clone() };
    let is_cause =
        without.try_case(&mut WorkFolder::new()?, &failure.case)?.failure().map_or(true, |other| {
            (other.output.read_input && !read_input)
                || (answer.is_empty() && !other.output.answer.is_empty())
        });
    Ok(is_cause.then(|| {
        format!(
            "{}: freopen is the cause: judges use standard input and output, not files.\n\
         Remove it, or put it between #ifndef ONLINE_JUDGE and #endif",
            build.place(line)
        )
    }))
}

/// The first `freopen` that is compiled, less those of stderr, which no judge reads.
fn line(build: &Build) -> Option<usize> {
    let code = build.code();
    let is_of_stderr = |&line: &usize| {
        let text = build.source.text.lines().nth(line - 1).unwrap_or_default();
        text.contains("stderr") && !text.contains("stdin") && !text.contains("stdout")
    };
    find(code, "freopen").map(|at| line_at(code, at)).find(|line| !is_of_stderr(line))
}

//! A forgotten `freopen` sends a program's input or output to a file.

use crate::languages::build::Build;
use crate::languages::program::Program;
use crate::solution::work_folder::WorkFolder;
use crate::solution::{Failure, Form, Output, Solution};

/// The build without them prints this in place of each call, and then the call's line.
const MARK: &str = "judge-freopen: ";

/// Names a `freopen` if the program uses standard input and output only once it is gone.
pub fn cause(
    program: &Program,
    build: &Build,
    solution: &Solution,
    failure: &Failure,
) -> Result<Option<String>, String> {
    let Output { read_input, answer, .. } = &failure.output;
    let is_suspect = solution.form == Form::Program
        && (!read_input || answer.is_empty())
        && build.source.text.contains("freopen");
    let Some(make) = program.without_freopen.as_ref().filter(|_| is_suspect) else {
        return Ok(None);
    };
    let Some(executable) = make(build)? else { return Ok(None) };
    let without = Solution { executable, ..solution.clone() };
    let other =
        without.run(&mut WorkFolder::new()?, &[], &failure.case.input, without.limits)?.output;

    let is_cause =
        (other.read_input && !read_input) || (answer.is_empty() && !other.answer.is_empty());
    let line = other.stderr.lines().find_map(|line| line.strip_prefix(MARK)?.parse().ok());
    let advice = "freopen is the cause: judges use standard input and output. Remove it";
    Ok(line.filter(|_| is_cause).map(|line| format!("{}: {advice}", build.place(line))))
}

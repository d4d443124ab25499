//! Builds a C or C++ file twice at once: as its judge would, and with our checks.

use super::checks::{Checks, UnsetMemory};
use super::{dialects, is_cpp, messages, sanitizers};
use crate::languages::build::{self, Build, Compiled, DRIVER};
use crate::languages::program::Program;
use crate::languages::toolchain::CommandLine;
use crate::shared::problems::Problem;
use crate::shared::system::stack;
use crate::solution::Executable;

/// Reading every header is most of the time of a build with the C++ driver, so the
/// checked build makes do with the usual ones unless that fails.
const USUAL_HEADERS: &str = "-DJUDGE_USUAL_HEADERS";

/// Makes each `freopen` only report its line. No judge reads stderr, so that may go anywhere.
const NO_FREOPEN: &str = r#"
#include <stdio.h>
static FILE *judge_freopen(FILE *stream, int line) {
    if (stream != stderr) fprintf(stderr, "\njudge-freopen: %d\n", line);
    return stream;
}
#ifdef __cplusplus
#include <cstdio>
namespace std { using ::judge_freopen; }
#endif
#define freopen(path, mode, stream) judge_freopen(stream, __LINE__)
"#;

/// `root` is the copy of the user's file, or a driver that includes it.
pub fn compile(build: &Build, root: &str) -> Result<Compiled<Program>, String> {
    // LeetCode's own build has sanitizers. Under a memory limit, their memory must not count.
    let wants_sanitizers =
        build.wants_checks && build.problem == Problem::NQueens && build.limits.memory.is_none();
    let known = wants_sanitizers.then(|| Checks::find(build));
    let has_sanitizers = known.as_ref().is_some_and(Checks::has_sanitizers);
    let mut judged = linker(build, root, "solution");
    // Warnings are shown after a failure. Under -Werror they would change the verdict.
    if !build.toolchain.flags.iter().any(|flag| flag == "-Werror") {
        judged = judged.arg("-Wall");
    }
    if has_sanitizers {
        judged = judged.split("-g1 -fsanitize=address,undefined -fno-sanitize-recover=all");
    }
    let (run, checked) = build.workshop.run_beside(&judged, || {
        let checks = build.wants_checks.then(|| known.unwrap_or_else(|| Checks::find(build)));
        checks.map(|checks| with_checks(build, root, checks)).transpose()
    })?;
    let is_built = run.succeeded();
    let messages = build::messages(run);
    if !is_built {
        return Ok(Compiled::Refused(messages));
    }
    if let Some(messages) = dialects::return_mismatch(build, &messages) {
        return Ok(Compiled::Refused(messages));
    }
    let likely_bugs = messages::likely_bugs(&messages, &build.copy());
    let mut program = Program {
        judged: build.executable("solution", stack::AS_ON_LINUX, &sanitizers::OPTIONS)?,
        has_sanitizers,
        likely_bugs: likely_bugs.iter().map(|bug| build.in_users_terms(bug)).collect(),
        without_freopen: Some(Box::new(without_freopen)),
        ..Program::default()
    };
    if let Some((checks, command, checked)) = checked {
        checks.warn_of_what_is_missing(checked.is_some());
        program.checked = checked;
        program.zeroed =
            Some(Box::new(move |build| checks.compile(build, &command, UnsetMemory::Zeros)));
    }
    Ok(Compiled::Ready(program))
}

/// The checked build, after the checks and the command that it was made with.
fn with_checks(
    build: &Build,
    root: &str,
    checks: Checks,
) -> Result<(Checks, CommandLine, Option<Executable>), String> {
    let has_driver = is_cpp(build) && root == build.driver();
    let mut command =
        dialects::command(build, root).split(if has_driver { USUAL_HEADERS } else { "" });
    let mut checked = checks.compile(build, &command, UnsetMemory::Pattern)?;
    if checked.is_none() && has_driver {
        command = dialects::command(build, root);
        checked = checks.compile(build, &command, UnsetMemory::Pattern)?;
    }
    Ok((checks, command, checked))
}

/// The command that makes the program `name` from `root`.
fn linker(build: &Build, root: &str, name: &str) -> CommandLine {
    dialects::command(build, root).output(name).arg("-lm")
}

fn without_freopen(build: &Build) -> Result<Option<Executable>, String> {
    let header = format!("{DRIVER}_freopen.h");
    build.write(&header, NO_FREOPEN)?;
    let compile = linker(build, &build.copy(), "without_freopen").split("-w -include").arg(header);
    let is_built = build.execute(&compile)?.succeeded();
    is_built.then(|| build.executable("without_freopen", stack::AS_ON_LINUX, &[])).transpose()
}

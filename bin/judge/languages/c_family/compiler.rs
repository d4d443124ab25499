//! Builds a C or C++ file twice at once: as its judge would, and with our checks.

use super::checks::{Checks, UnsetMemory};
use super::{dialects, is_cpp, messages, sanitizers};
use crate::languages::build::{self, Build, Compiled, DRIVER};
use crate::languages::program::Program;
use crate::languages::stack;
use crate::languages::toolchain::CommandLine;
use crate::shared::problem::Problem;
use crate::solution::Executable;
use std::sync::OnceLock;
use std::{fs, thread};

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

pub struct Compiler<'a> {
    build: &'a Build<'a>,
    checks: OnceLock<Checks>,
}

impl<'a> Compiler<'a> {
    pub fn new(build: &'a Build<'a>) -> Result<Self, String> {
        let _ = fs::create_dir_all(build.path("supplied/bits"));
        build.write("supplied/bits/stdc++.h", include_str!("stdc++.h"))?;
        Ok(Compiler { build, checks: OnceLock::new() })
    }

    fn checks(&self) -> &Checks {
        self.checks.get_or_init(|| Checks::find(self.build))
    }

    /// `root` is the copy of the user's file, or a driver that includes it.
    pub fn compile(&self, root: &str) -> Result<Compiled<Program>, String> {
        let build = self.build;
        // LeetCode's own build has sanitizers. Under a memory limit, theirs must not count.
        let has_sanitizers = build.problem == Problem::NQueens
            && build.limits.memory.is_none()
            && self.checks().has_sanitizers();
        let mut judged = linker(build, root, "solution");
        // Warnings are shown after a failure. Under -Werror they would change the verdict.
        if !build.toolchain.flags.iter().any(|flag| flag == "-Werror") {
            judged = judged.arg("-Wall");
        }
        if has_sanitizers {
            judged = judged.split("-g1 -fsanitize=address,undefined -fno-sanitize-recover=all");
        }
        let with_checks = |headers| {
            let command = dialects::command(build, root).split(headers);
            let checked = self.checks().compile(build, &command, UnsetMemory::Pattern)?;
            Ok::<_, String>(checked.map(|checked| (checked, command)))
        };
        let (run, checked) = thread::scope(|scope| {
            let checked = scope.spawn(|| with_checks(USUAL_HEADERS));
            (build.execute(&judged), checked.join().unwrap())
        });
        let run = run?;
        if !run.succeeded() {
            return Ok(Compiled::Refused(build::messages(run)));
        }
        let mut checked = checked?;
        if checked.is_none() && is_cpp(build) && root == build.driver() {
            checked = with_checks("")?;
        }
        self.checks().warn_of_what_is_missing(checked.is_some());

        let exe = build.executable("solution");
        stack::enlarge(&exe, stack::AS_ON_LINUX)?;
        let likely_bugs = messages::likely_bugs(&build::messages(run), &build.copy());
        let mut program = Program {
            judged: CommandLine::default().arg(exe).with_environment(&sanitizers::OPTIONS),
            has_sanitizers,
            likely_bugs: likely_bugs.iter().map(|bug| build.text_in_users_terms(bug)).collect(),
            without_freopen: Some(Box::new(without_freopen)),
            ..Program::default()
        };
        if let Some((checked, command)) = checked {
            let checks = self.checks().clone();
            program.checked = Some(checked);
            program.zeroed =
                Some(Box::new(move |build| checks.compile(build, &command, UnsetMemory::Zeros)));
        }
        Ok(Compiled::Ready(program))
    }
}

/// The command that makes the program `name` from `root`.
fn linker(build: &Build, root: &str, name: &str) -> CommandLine {
    dialects::command(build, root).arg("-o").arg(build.executable(name)).arg("-lm")
}

fn without_freopen(build: &Build) -> Result<Option<Executable>, String> {
    let header = format!("{DRIVER}_freopen.h");
    build.write(&header, NO_FREOPEN)?;
    let compile = linker(build, &build.copy(), "without_freopen").split("-w -include").arg(header);
    let start = CommandLine::default().arg(build.executable("without_freopen"));
    Ok(build.execute(&compile)?.succeeded().then(|| start.with_environment(&[])))
}

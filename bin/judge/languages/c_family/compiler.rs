//! Builds a C or C++ file twice at once: as its judge would, and with our checks.

use super::checks::{Checks, UnsetMemory};
use super::{preprocessed, COrCpp};
use crate::languages::build::{self, Build, Compiled};
use crate::languages::stack;
use crate::languages::toolchain::CommandLine;
use crate::shared::problem::Problem;
use crate::source::outline::Outline;
use crate::task::Function;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::{fs, thread};

/// Luogu's gcc 15 refuses what older compilers only warn of. Only clang knows the first
/// choice, which keeps a dropped `const` a warning, as gcc has it.
const LUOGU_C: [&str; 3] = [
    "-std=c99 -Werror=implicit-function-declaration -Werror=implicit-int -Werror=int-conversion \
     -Werror=incompatible-pointer-types -Wno-error=incompatible-pointer-types-discards-qualifiers",
    "-std=c99 -Werror=implicit-function-declaration -Werror=implicit-int -Werror=int-conversion \
     -Werror=incompatible-pointer-types",
    "-std=c99 -Werror=implicit-function-declaration -Werror=implicit-int",
];

/// PTA's gcc 11 only warns of what newer compilers refuse.
const PTA_C: [&str; 2] = [
    "-std=c99 -Wno-error=implicit-function-declaration -Wno-error=implicit-int \
     -Wno-error=int-conversion -Wno-error=incompatible-pointer-types",
    "-std=c99",
];

pub struct Compiler {
    pub kind: COrCpp,
    dialect: OnceLock<&'static str>,
    checks: OnceLock<Checks>,
    /// Reading every header is most of the time of a build with the C++ driver, so the
    /// checked build makes do with the usual ones until that fails.
    needs_all_headers: AtomicBool,
    last: Mutex<LastBuild>,
}

/// What came of the last compilation, besides the program to judge.
#[derive(Clone, Default)]
pub struct LastBuild {
    /// The file that was compiled: the copy, or a driver that includes it.
    pub root: String,
    pub warnings: String,
    pub checked: Option<CommandLine>,
}

impl Compiler {
    pub fn new(kind: COrCpp) -> Compiler {
        Compiler {
            kind,
            dialect: OnceLock::new(),
            checks: OnceLock::new(),
            needs_all_headers: AtomicBool::new(false),
            last: Mutex::default(),
        }
    }

    /// The judge's, and then those for another compiler.
    fn dialects(&self, problem: Problem) -> &'static [&'static str] {
        match (self.kind, problem) {
            (COrCpp::C, Problem::Vassals) => &LUOGU_C,
            (COrCpp::C, Problem::EightQueens) => &PTA_C,
            (COrCpp::C, Problem::NQueens) => &["-std=gnu11"],
            (COrCpp::Cpp, Problem::Vassals) => &["-std=c++14"],
            (COrCpp::Cpp, Problem::EightQueens) => &["-std=c++17", "-std=c++14"],
            (COrCpp::Cpp, Problem::NQueens) => {
                &["-std=c++2b", "-std=c++2a", "-std=c++17", "-std=c++14"]
            }
        }
    }

    /// The compiler with the judge's flags and the user's.
    pub fn command(&self, build: &Build) -> CommandLine {
        let dialect = self.dialect.get_or_init(|| {
            // Without this header, or with a compiler that cannot run, compiling says so.
            let _ = fs::create_dir_all(build.path("supplied/bits"));
            let _ = build.write("supplied/bits/stdc++.h", include_str!("stdc++.h"));
            build.first_known(self.dialects(build.problem), "-fsyntax-only").unwrap_or_default()
        });
        let judges = match (self.kind, build.problem) {
            (COrCpp::Cpp, Problem::NQueens) => "-O2 -Werror=return-type",
            (COrCpp::C, Problem::NQueens) => "-O2",
            _ => "-O2 -DONLINE_JUDGE",
        };
        // The folder is searched last, so the compiler's own header wins.
        build
            .tool()
            .split(dialect)
            .split(judges)
            .split("-idirafter supplied")
            .args(&build.toolchain.flags)
    }

    pub fn checks(&self, build: &Build) -> &Checks {
        self.checks.get_or_init(|| Checks::find(self.kind, build, &self.command(build)))
    }

    pub fn last(&self) -> LastBuild {
        self.last.lock().unwrap().clone()
    }

    /// LeetCode's own build has sanitizers. Under a memory limit, theirs must not count.
    pub fn judges_with_sanitizers(&self, build: &Build) -> bool {
        build.problem == Problem::NQueens
            && build.limits.memory.is_none()
            && self.checks(build).has_sanitizers()
    }

    pub fn compile(&self, build: &Build, root: &str) -> Result<Compiled<CommandLine>, String> {
        // Warnings are shown after a failure. Under -Werror they would change the verdict.
        let is_strict = build.toolchain.flags.iter().any(|flag| flag == "-Werror");
        let mut flags = if is_strict { "" } else { "-Wall" }.to_string();
        if self.judges_with_sanitizers(build) {
            let checks =
                if self.kind == COrCpp::C { "address,bounds" } else { "address,undefined" };
            flags += &format!(" -g1 -fsanitize={checks} -fno-sanitize-recover=all");
        }
        let exe = build.executable("solution");
        let (judged, checked) = thread::scope(|scope| {
            let checked = scope.spawn(|| self.checked(build, root, UnsetMemory::Pattern));
            (
                build.execute(&self.linker(build, root, "solution").split(&flags)),
                checked.join().unwrap(),
            )
        });
        let run = judged?;
        if !run.succeeded() {
            return Ok(Compiled::Refused(build::messages(run)));
        }
        stack::enlarge(&exe, stack::AS_ON_LINUX)?;
        let mut checked = checked?;
        if checked.is_none() && self.kind == COrCpp::Cpp && root == build.driver() {
            self.needs_all_headers.store(true, Relaxed);
            checked = self.checked(build, root, UnsetMemory::Pattern)?;
        }
        *self.last.lock().unwrap() =
            LastBuild { root: root.into(), warnings: build::messages(run), checked };
        Ok(Compiled::Ready(CommandLine::default().arg(exe)))
    }

    /// The command that makes the program `exe` from `root`. A user's `-l` must follow the file.
    pub fn linker(&self, build: &Build, root: &str, exe: &str) -> CommandLine {
        let CommandLine(mut words) = self.command(build);
        words.insert(build.tool().0.len(), root.into());
        CommandLine(words).arg("-o").arg(build.executable(exe)).arg("-lm")
    }

    pub fn checked(
        &self,
        build: &Build,
        root: &str,
        fill: UnsetMemory,
    ) -> Result<Option<CommandLine>, String> {
        let headers =
            if self.needs_all_headers.load(Relaxed) { "" } else { "-DJUDGE_USUAL_HEADERS" };
        self.checks(build).compile(build, &self.command(build).split(headers), root, fill)
    }

    /// gcc looks for a missing `return` only in the functions that it keeps. Keeping
    /// all takes seconds, so it is done only if one seems to be unused.
    pub fn missing_return(&self, build: &Build) -> Result<Option<String>, String> {
        let is_called = |name: &str| {
            ["main", "Solution"].contains(&name)
                || Function::ALL.map(Function::name).contains(&name)
        };
        if self.kind == COrCpp::C || Outline::new(build.code()).unused_functions().all(is_called) {
            return Ok(None);
        }
        let check = self
            .command(build)
            .arg(build.driver())
            .split("-O0 -fkeep-inline-functions -S -o kept.s");
        Ok(Some(build::messages(build.execute(&check)?))
            .filter(|text| text.contains("-Werror=return-type]")))
    }

    pub fn preprocessed(&self, build: &Build) -> Option<String> {
        let file = format!("to_preprocess.{}", build.language.extensions()[0]);
        build.write(&file, &build.source.text).ok()?;
        let run =
            build.execute(&self.command(build).arg(&file).split("-E -o preprocessed")).ok()?;
        let output = fs::read(build.path("preprocessed")).ok().filter(|_| run.succeeded())?;
        Some(preprocessed::own_lines(
            &String::from_utf8_lossy(&output),
            &file,
            build.source.text.lines().count(),
        ))
    }
}

//! The checked build, which stops at undefined behaviour and fills unset memory.

use super::{dialects, is_cpp, sanitizers};
use crate::languages::build::{Build, DRIVER};
use crate::languages::toolchain::CommandLine;
use crate::run::Limits;
use crate::shared::system::stack;
use crate::solution::{Environment, Executable};
use std::path::Path;
use std::sync::Once;
use std::time::Duration;

/// Before version 16, clang wants the second.
const ZERO_LOCALS: [&str; 2] = [
    "-ftrivial-auto-var-init=zero",
    "-ftrivial-auto-var-init=zero -enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang",
];

/// What our own handlers report. gcc 4.9 does not know the first.
const HANDLED: [&str; 5] = [
    "-fsanitize=bounds",
    "-fsanitize=signed-integer-overflow",
    "-fsanitize=integer-divide-by-zero",
    "-fsanitize=shift",
    "-fsanitize=return",
];

/// On some systems, a program with the sanitizers hangs as it starts.
const TRIAL: Limits = Limits { time: Duration::from_secs(3), memory: None, output: None };

/// What reports undefined behaviour.
#[derive(PartialEq)]
enum Runtime {
    Sanitizers,
    /// Our own, in `checks.c`, for a compiler that lacks the sanitizers' libraries.
    /// It has these flags of [`HANDLED`].
    Handlers(String),
    None,
}

/// What memory holds before it is set.
#[derive(Clone, Copy, PartialEq)]
pub enum UnsetMemory {
    Pattern,
    Zeros,
}

/// What this compiler, on this machine, can check.
pub struct Checks {
    runtime: Runtime,
    /// It can fill each local variable. Otherwise only the stack is filled, at the start.
    fills_locals: bool,
    /// The sanitizers can be linked, but then not even a tiny program runs.
    sanitizers_crash: bool,
}

impl Checks {
    /// Tries each runtime on a tiny program, so that no fault of the user's file can mislead.
    pub fn find(build: &Build) -> Checks {
        let tiny = build.file("tiny");
        let _ = build.write(&tiny, "int main(void) { return 0; }\n");
        let command = dialects::command(build, &tiny);
        let mut checks = Checks {
            runtime: Runtime::Sanitizers,
            fills_locals: build.compiles("", "-ftrivial-auto-var-init=pattern"),
            sanitizers_crash: false,
        };
        // It gives `None` if the tiny program cannot be built.
        let trial = |checks: &Checks| {
            let program = checks.compile(build, &command, UnsetMemory::Pattern).ok()??;
            Some(build.start(&program, TRIAL).is_ok_and(|attempt| attempt.run.succeeded()))
        };
        match trial(&checks) {
            Some(true) => return checks,
            built => checks.sanitizers_crash = built.is_some(),
        }
        let mut known = HANDLED.to_vec();
        if !build.compiles("", &HANDLED.join(" ")) {
            known.retain(|flag| build.compiles("", flag));
        }
        checks.runtime = Runtime::Handlers(known.join(" "));
        if known.is_empty() || trial(&checks) != Some(true) {
            checks.runtime = Runtime::None;
        }
        checks
    }

    pub fn has_sanitizers(&self) -> bool {
        self.runtime == Runtime::Sanitizers
    }

    /// Says once what is not checked. Our handlers are usual, and get no warning.
    pub fn warn_of_what_is_missing(&self, is_built: bool) {
        static ONCE: Once = Once::new();
        let warning = match self.runtime {
            _ if self.sanitizers_crash => {
                "the sanitizers cannot run on this machine, so some undefined behaviour will not be found"
            }
            Runtime::None => "this compiler has no sanitizers, so undefined behaviour will not be found",
            _ if is_built => return,
            _ => "the file does not build with our checks, so undefined behaviour will not be found",
        };
        ONCE.call_once(|| eprintln!("judge: warning: {warning}"));
    }

    /// Adds the checks to `command`, which compiles a file. Gives `None` if that fails.
    pub fn compile(
        &self,
        build: &Build,
        command: &CommandLine,
        fill: UnsetMemory,
    ) -> Result<Option<Executable>, String> {
        let (name, environment): (_, Environment) = match fill {
            UnsetMemory::Pattern => ("checked", &sanitizers::PATTERN_IN_MEMORY),
            UnsetMemory::Zeros => ("zeroed", &sanitizers::ZEROS_IN_MEMORY),
        };
        let runtime = build.file(&format!("{DRIVER}_checks"));
        build.write(&runtime, include_str!("checks.c"))?;
        let compile =
            command.clone().split(&self.compile_flags(build, fill)).split("-c -o checked.o");
        // The user's flags may name libraries, but their dialect and warnings are not for our code.
        let link = build.tool().arg("checked.o").arg(&runtime).args(&build.toolchain.flags);
        let link = link.split(self.link_flags()).split("-w -O0 -lm").output(name);
        // Optimising could remove the faulty line. But without it, an `inline` function in C
        // or a `static const` member in C++ can lack the definition that linking needs.
        let unoptimised = if is_cpp(build) { "-O0" } else { "-O0 -fgnu89-inline" };
        for level in [unoptimised, "-O2"] {
            if !build.execute(&compile.clone().split(level))?.succeeded() {
                break;
            }
            if build.execute(&link)?.succeeded() {
                return build.executable(name, stack::FOR_CHECKS, environment).map(Some);
            }
        }
        Ok(None)
    }

    fn compile_flags(&self, build: &Build, fill: UnsetMemory) -> String {
        let runtime = match &self.runtime {
            Runtime::Sanitizers => "-fsanitize=address,undefined -fno-sanitize-recover=all",
            Runtime::Handlers(flags) => flags,
            Runtime::None => "",
        };
        let locals = match fill {
            _ if !self.fills_locals => "",
            UnsetMemory::Pattern => "-ftrivial-auto-var-init=pattern",
            UnsetMemory::Zeros => build.first_known(&ZERO_LOCALS),
        };
        format!("-g1 -w -D_GLIBCXX_DEBUG {runtime} {locals}")
    }

    fn link_flags(&self) -> &'static str {
        match self.runtime {
            Runtime::Sanitizers => "-fsanitize=address,undefined",
            Runtime::Handlers(_) => "-DJUDGE_HANDLERS -Wl,--wrap=malloc",
            Runtime::None => "",
        }
    }
}

/// Our handlers give a crash's stack as addresses. This adds their files and lines, if it can.
pub fn with_lines(build: &Build, program: &Executable, report: &str) -> Option<String> {
    let addresses = sanitizers::crash_addresses(report)?;
    let tool = build.execute(&build.tool().arg("-print-prog-name=addr2line")).ok()?.stdout;
    let tool = CommandLine::default().arg(String::from_utf8_lossy(&tool).trim());
    let section = if cfg!(windows) { "-j .text" } else { "" };
    let lookup = tool
        .split(section)
        .arg("-e")
        .arg(Path::new(&program.command[0]).file_name()?)
        .split(addresses);
    let lines = build.execute(&lookup).ok()?.stdout;
    Some(format!("{}\n{}", report.trim_end(), String::from_utf8_lossy(&lines)))
}

//! The checked build, which stops at undefined behaviour and fills unset memory.

use super::{dialects, is_cpp, sanitizers};
use crate::languages::build::{Build, DRIVER};
use crate::languages::stack;
use crate::languages::toolchain::CommandLine;
use crate::solution::{Environment, Executable};
use std::sync::Once;

/// Before version 16, clang wants the second.
const ZERO_LOCALS: [&str; 2] = [
    "-ftrivial-auto-var-init=zero",
    "-ftrivial-auto-var-init=zero -enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang",
];

/// What reports undefined behaviour.
#[derive(Clone, Copy, PartialEq)]
enum Runtime {
    Sanitizers,
    /// Our own, in `checks.c`, for a compiler that lacks the sanitizers' libraries.
    Handlers,
    None,
}

/// What memory holds before it is set.
#[derive(Clone, Copy, PartialEq)]
pub enum UnsetMemory {
    Pattern,
    Zeros,
}

/// What this compiler, on this machine, can check.
#[derive(Clone)]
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
        let fill = command.clone().split("-ftrivial-auto-var-init=pattern -fsyntax-only");
        let fills_locals = build.execute(&fill).is_ok_and(|run| run.succeeded());
        let mut checks = Checks { runtime: Runtime::None, fills_locals, sanitizers_crash: false };
        for runtime in [Runtime::Sanitizers, Runtime::Handlers] {
            checks.runtime = runtime;
            if let Ok(Some(program)) = checks.compile(build, &command, UnsetMemory::Pattern) {
                if matches!(build.crash(&program), Ok(None)) {
                    return checks;
                }
                checks.sanitizers_crash |= runtime == Runtime::Sanitizers;
            }
        }
        Checks { runtime: Runtime::None, ..checks }
    }

    pub fn has_sanitizers(&self) -> bool {
        self.runtime == Runtime::Sanitizers
    }

    /// Says once what is not checked. Our handlers are usual, and get no warning.
    pub fn warn_of_what_is_missing(&self, is_built: bool) {
        static ONCE: Once = Once::new();
        let warning = match self.runtime {
            _ if self.sanitizers_crash => {
                "the sanitizers cannot run here, as under ulimit -v, so less undefined behaviour is named"
            }
            Runtime::None => "this compiler has no sanitizers, so undefined behaviour goes unnamed",
            _ if is_built => return,
            _ => "the file does not build with our checks, so undefined behaviour goes unnamed",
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
        let exe = build.executable(name);
        let runtime = build.file(&format!("{DRIVER}_checks"));
        build.write(&runtime, include_str!("checks.c"))?;
        let compile =
            command.clone().split(&self.compile_flags(build, fill)?).split("-c -o checked.o");
        // The user's flags may name libraries, but their dialect and warnings are not for our code.
        let link = build.tool().arg("checked.o").arg(&runtime).args(&build.toolchain.flags);
        let link = link.split(self.link_flags()).split("-w -O0 -lm -o").arg(&exe);
        // Optimising could remove the faulty line. But without it, an `inline` function in C
        // or a `static const` member in C++ can lack the definition that linking needs.
        let unoptimised = if is_cpp(build) { "-O0" } else { "-O0 -fgnu89-inline" };
        for level in [unoptimised, "-O2"] {
            if !build.execute(&compile.clone().split(level))?.succeeded() {
                break;
            }
            if build.execute(&link)?.succeeded() {
                stack::enlarge(&exe, stack::FOR_CHECKS)?;
                return Ok(Some(CommandLine::default().arg(exe).with_environment(environment)));
            }
        }
        Ok(None)
    }

    fn compile_flags(&self, build: &Build, fill: UnsetMemory) -> Result<String, String> {
        let runtime = match self.runtime {
            Runtime::Sanitizers => "-fsanitize=address,undefined -fno-sanitize-recover=all",
            Runtime::Handlers => {
                "-fsanitize=bounds,signed-integer-overflow,integer-divide-by-zero,shift,return"
            }
            Runtime::None => "",
        };
        let locals = match fill {
            _ if !self.fills_locals => "",
            UnsetMemory::Pattern => "-ftrivial-auto-var-init=pattern",
            UnsetMemory::Zeros => build.first_known(&ZERO_LOCALS)?,
        };
        Ok(format!("-g1 -w -D_GLIBCXX_DEBUG {runtime} {locals}"))
    }

    fn link_flags(&self) -> &'static str {
        match self.runtime {
            Runtime::Sanitizers => "-fsanitize=address,undefined",
            Runtime::Handlers => "-DJUDGE_HANDLERS -Wl,--wrap=malloc",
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
    let lookup = tool.split(section).arg("-e").args(&program.command).split(addresses);
    let lines = build.execute(&lookup).ok()?.stdout;
    Some(format!("{}\n{}", report.trim_end(), String::from_utf8_lossy(&lines)))
}

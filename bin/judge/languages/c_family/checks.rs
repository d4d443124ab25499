//! The checked build, which stops at undefined behaviour and fills unset memory.

use super::sanitizers;
use super::COrCpp;
use crate::explain::machine;
use crate::languages::build::{Build, DRIVER};
use crate::languages::stack;
use crate::languages::toolchain::CommandLine;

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
pub struct Checks {
    kind: COrCpp,
    runtime: Runtime,
    /// It can fill each local variable. Otherwise only the stack is filled, at the start.
    fills_locals: bool,
    /// The sanitizers can be linked, but then not even a tiny program runs.
    sanitizers_crash: bool,
}

impl UnsetMemory {
    pub fn environment(self) -> &'static [(&'static str, &'static str)] {
        match self {
            UnsetMemory::Pattern => &sanitizers::PATTERN_IN_MEMORY,
            UnsetMemory::Zeros => &sanitizers::ZEROS_IN_MEMORY,
        }
    }
}

impl Checks {
    /// Tries each runtime on a tiny program, so that no fault of the user's file can mislead.
    pub fn find(kind: COrCpp, build: &Build, compiler: &CommandLine) -> Checks {
        let tiny = format!("tiny.{}", build.language.extensions()[0]);
        let _ = build.write(&tiny, "int main(void) { return 0; }\n");
        let fill =
            compiler.clone().arg(&tiny).split("-ftrivial-auto-var-init=pattern -fsyntax-only");
        let fills_locals = build.execute(&fill).is_ok_and(|run| run.succeeded());
        let mut checks =
            Checks { kind, runtime: Runtime::None, fills_locals, sanitizers_crash: false };
        for runtime in [Runtime::Sanitizers, Runtime::Handlers] {
            checks.runtime = runtime;
            if let Ok(Some(program)) = checks.compile(build, compiler, &tiny, UnsetMemory::Pattern)
            {
                if matches!(machine::crash(build, &program), Ok(None)) {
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

    /// What the user should know is not checked. Our handlers are usual, and get no warning.
    pub fn warning(&self) -> Option<&'static str> {
        if self.sanitizers_crash {
            return Some("the sanitizers cannot run here, as under ulimit -v, so less undefined behaviour is named");
        }
        (self.runtime == Runtime::None)
            .then_some("this compiler has no sanitizers, so undefined behaviour goes unnamed")
    }

    /// Gives `None` if `root` cannot be built this way.
    pub fn compile(
        &self,
        build: &Build,
        compiler: &CommandLine,
        root: &str,
        fill: UnsetMemory,
    ) -> Result<Option<CommandLine>, String> {
        let name = if fill == UnsetMemory::Pattern { "checked" } else { "zeroed" };
        let object = format!("{name}.o");
        let exe = build.executable(name);
        let runtime = format!("{DRIVER}_checks.{}", build.language.extensions()[0]);
        build.write(&runtime, include_str!("checks.c"))?;
        let compile = compiler
            .clone()
            .split(&self.compile_flags(build, fill)?)
            .arg(root)
            .arg("-c")
            .arg("-o")
            .arg(&object);
        // The user's flags may name libraries, but their dialect and warnings are not for our code.
        let link = build
            .tool()
            .arg(&object)
            .arg(&runtime)
            .args(&build.toolchain.flags)
            .split(self.link_flags());
        let link = link.split("-w -O0 -lm -o").arg(&exe);
        // Optimising could remove the faulty line. But without it, an `inline` function in C
        // or a `static const` member in C++ can lack the definition that linking needs.
        let unoptimised = if self.kind == COrCpp::C { "-O0 -fgnu89-inline" } else { "-O0" };
        for level in [unoptimised, "-O2"] {
            if !build.execute(&compile.clone().split(level))?.succeeded() {
                break;
            }
            if build.execute(&link)?.succeeded() {
                stack::enlarge(&exe, stack::FOR_CHECKS)?;
                return Ok(Some(CommandLine::default().arg(exe)));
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
            UnsetMemory::Zeros => build.first_known(&ZERO_LOCALS, "-fsyntax-only")?,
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

    /// Our handlers give a crash's stack as addresses. This adds their files and lines.
    pub fn with_lines(
        &self,
        build: &Build,
        program: &CommandLine,
        stderr: &[u8],
    ) -> Result<String, String> {
        let mut report = String::from_utf8_lossy(stderr).into_owned();
        let Some(addresses) = sanitizers::crash_addresses(&report) else { return Ok(report) };
        let tool = build.execute(&build.tool().arg("-print-prog-name=addr2line"))?.stdout;
        let tool = CommandLine::default().arg(String::from_utf8_lossy(&tool).trim());
        let section = if cfg!(windows) { "-j .text" } else { "" };
        // Without that tool, the report names no line.
        if let Ok(run) =
            build.execute(&tool.split(section).arg("-e").args(&program.0).split(addresses))
        {
            report = format!("{}\n{}", report.trim_end(), String::from_utf8_lossy(&run.stdout));
        }
        Ok(report)
    }
}

//! A failure may be due to this machine, and not to the solution.

use crate::languages::build::{Build, Compiled};
use crate::shared::judges::Judge;
use crate::shared::text::show;
use crate::solution::Attempt;

/// A disk can have room for a tiny program, and none for a real one.
const NO_ROOM: [&str; 3] =
    ["No space left on device", "Disk quota exceeded", "not enough space on the disk"];

/// What we used, and what the judge has.
pub fn difference(build: &Build) -> String {
    let mut used = build.toolchain.version.clone();
    let flags = build.toolchain.flags.iter().filter_map(|flag| flag.to_str());
    for flag in build.dialect.split_whitespace().take(1).chain(flags) {
        used += &format!(" {flag}");
    }
    let theirs = build.language.on_judges.of(build.problem);
    let theirs = theirs.replace("{rust}", Judge::of(build.problem).rust);
    format!("Built with {}; {theirs}", in_one_line(&used))
}

/// Before a solution is blamed for these `messages`, a tiny correct program is built and
/// run in the same way. If that fails too, there is no verdict.
pub fn check(build: &Build, messages: &str) -> Result<(), String> {
    if let Some(line) =
        messages.lines().find(|line| NO_ROOM.iter().any(|words| line.contains(words)))
    {
        return Err(format!("the disk is full: {}", in_one_line(line)));
    }
    if messages.starts_with("Cannot create temporary file") {
        return Err("the compiler cannot create a temporary file: set TMP to an ASCII path".into());
    }
    let tiny = build.tiny()?;
    let (step, message) = match build.language.builder.program(&tiny)? {
        Compiled::Refused(messages) => ("compile", tiny.errors(&messages)),
        Compiled::Ready(program) => {
            let Attempt { run, output, .. } = tiny.start(&program.judged, tiny.limits)?;
            // To be stopped by the user's own limits is no fault of the machine.
            let Some(status) = run.status.filter(|status| !status.success()) else { return Ok(()) };
            (
                "run",
                format!("{}{}\n{status}", output.stderr, String::from_utf8_lossy(&output.answer)),
            )
        }
    };
    let with_flags = if tiny.toolchain.flags.is_empty() { "" } else { " with your flags" };
    Err(format!(
        "even a tiny correct {} program does not {step} here{with_flags}: {}",
        build.language.name,
        in_one_line(&message)
    ))
}

fn in_one_line(message: &str) -> String {
    let lines = message.lines().map(str::trim).filter(|line| !line.is_empty()).take(3);
    Vec::from_iter(lines.map(|line| show::log(line.as_bytes()))).join("; ")
}

//! `cargo submission NAME` prints one source file that a judge can compile.

mod bundle;
mod lines;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

struct Submission {
    name: &'static str,
    source: &'static str,
    judge: &'static str,
    /// The file must be smaller than this, in bytes.
    limit: usize,
    /// What the judge adds to the file.
    driver: &'static str,
}

const PTA_LIMIT: usize = 16_000;

const SUBMISSIONS: [Submission; 4] = [
    Submission {
        name: "vassals",
        source: "src/bin/vassals.rs",
        judge: "Luogu P1240",
        limit: PTA_LIMIT,
        driver: "",
    },
    Submission {
        name: "eight_queens",
        source: "src/bin/eight_queens.rs",
        judge: "PTA 7-1",
        limit: PTA_LIMIT,
        driver: "",
    },
    Submission {
        name: "n_queens",
        source: "src/bin/n_queens.rs",
        judge: "a judge that gives N-Queens on standard input (not LeetCode)",
        limit: usize::MAX,
        driver: "",
    },
    Submission {
        name: "leetcode",
        source: "src/leetcode.rs",
        judge: "LeetCode 51 and 52",
        limit: PTA_LIMIT,
        driver: "struct Solution; fn main() {}",
    },
];

const HELP: &str = "\
Usage: cargo submission NAME     print one file to paste into a judge
       cargo submission --all    write them all to target/submissions/
";

fn main() -> ExitCode {
    let args = Vec::from_iter(env::args_os().skip(1));
    let request = args.join(" ".as_ref());
    let names = SUBMISSIONS.map(|submission| submission.name).join(", ");
    let result = match SUBMISSIONS.iter().find(|s| request == s.name) {
        Some(submission) => build(submission),
        None if request == "--all" => write_all(),
        None if request == "--help" || request == "-h" => Ok(format!("{HELP}Names: {names}\n")),
        None => {
            eprintln!("submission: expected one of {names}, found {request:?}");
            return ExitCode::from(2);
        }
    };
    let printed = result.and_then(|text| match io::stdout().write_all(text.as_bytes()) {
        Err(e) if e.kind() != ErrorKind::BrokenPipe => Err(format!("cannot write the output: {e}")),
        _ => Ok(()),
    });
    if let Err(message) = printed {
        eprintln!("submission: {message}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// Writes every file, and returns a note of where each belongs.
fn write_all() -> Result<String, String> {
    let mut note = String::new();
    for submission in &SUBMISSIONS {
        let text = build(submission)?;
        let file = format!("target/submissions/{}.rs", submission.name);
        fs::create_dir_all(Path::new(ROOT).join("target/submissions"))
            .and_then(|()| fs::write(Path::new(ROOT).join(&file), text))
            .map_err(|error| format!("cannot write {file}: {error}"))?;
        note += &format!("{file:35} -> {}\n", submission.judge);
    }
    Ok(note)
}

fn build(submission: &Submission) -> Result<String, String> {
    let files = |path: &Path| fs::read_to_string(Path::new(ROOT).join(path)).ok();
    let text = bundle::bundle(&files, Path::new(submission.source))?;
    verify(submission, &text).map_err(|fault| format!("{} {fault}", submission.name))?;
    Ok(text)
}

/// Bundling only handles text, so the compiler has the last word.
fn verify(submission: &Submission, text: &str) -> Result<(), String> {
    let (size, limit) = (text.len(), submission.limit);
    if size >= limit {
        return Err(format!("has {size} bytes, and must stay under {limit}"));
    }
    for edition in ["2015", "2021"] {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["-", "--emit=metadata=-", "--error-format=short", "-Awarnings"]);
        rustc.args(["--edition", edition]).stdin(Stdio::piped());
        rustc.stdout(Stdio::piped()).stderr(Stdio::piped());
        let run = rustc.spawn().and_then(|mut child| {
            if let Some(mut stdin) = child.stdin.take() {
                write!(stdin, "{text}{}", submission.driver)?;
            }
            child.wait_with_output()
        });
        let run = run.map_err(|error| format!("cannot be checked with rustc: {error}"))?;
        if !run.status.success() {
            let errors = String::from_utf8_lossy(&run.stderr);
            let first = errors.lines().next().unwrap_or_default();
            return Err(format!("does not compile in edition {edition}: {first}"));
        }
    }
    Ok(())
}

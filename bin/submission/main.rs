//! `cargo submission NAME` prints one source file that a judge can compile.

mod bundle;
mod check;
mod lines;
#[path = "../shared/mod.rs"]
mod shared;
mod short;
mod source;

use shared::checkout::root;
use shared::problem::Problem;
use shared::stdout::print;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

const HELP: &str = "\
Usage: cargo submission NAME     print one file to paste into a judge
       cargo submission --all    write them all to target/submissions/

  luogu (or P1240), pta, leetcode     the short file that this judge wants
  vassals, eight_queens, n_queens     the whole program, with its flags
";

/// PTA takes 16 KB of source.
const SIZE_LIMIT: usize = 16_000;

/// Stands in for what LeetCode adds.
const DRIVER: &str =
    "struct Solution; fn main() { Solution::solve_n_queens(1); Solution::total_n_queens(1); }";

#[derive(Clone, Copy)]
enum Submission {
    Short(Problem),
    Whole(Problem),
}

use Submission::{Short, Whole};

fn main() -> ExitCode {
    let args = Vec::from_iter(env::args_os().skip(1)).join(" ".as_ref());
    let request = args.to_string_lossy();
    let mut whole = None;
    let text = match (&*request, Problem::named(&request)) {
        ("--all", _) => write_all(),
        ("--help" | "-h", _) => Ok(HELP.into()),
        (name, Ok(problem)) if name.eq_ignore_ascii_case(problem.name()) => {
            whole = Some(problem);
            Whole(problem).text()
        }
        (_, Ok(problem)) => Short(problem).text(),
        (_, Err(message)) => {
            eprintln!("submission: {message}");
            return ExitCode::from(2);
        }
    };
    if let Err(message) = text.and_then(|text| print(&text)) {
        eprintln!("submission: {message}");
        return ExitCode::FAILURE;
    }
    // Last, or it would scroll away.
    if let Some(problem) = whole {
        eprintln!(
            "This is the whole program. For {}, use: cargo submission {}",
            title(problem),
            problem.judge()
        );
    }
    ExitCode::SUCCESS
}

fn title(problem: Problem) -> &'static str {
    match problem {
        Problem::Vassals => "Luogu P1240",
        Problem::EightQueens => "PTA 7-1",
        Problem::NQueens => "LeetCode 51 and 52",
    }
}

/// Writes every file, and returns a note of where each belongs.
fn write_all() -> Result<String, String> {
    let mut note = String::new();
    for submission in Problem::ALL.map(Short).into_iter().chain(Problem::ALL.map(Whole)) {
        let text = submission.text()?;
        let file = format!("target/submissions/{}.rs", submission.name());
        fs::create_dir_all(root().join("target/submissions"))
            .and_then(|()| fs::write(root().join(&file), text))
            .map_err(|error| format!("cannot write {file}: {error}"))?;
        let purpose = match submission {
            Short(problem) => title(problem),
            Whole(_) => "the whole program, with its flags",
        };
        note += &format!("{file:35} -> {purpose}\n");
    }
    Ok(note)
}

impl Submission {
    fn name(self) -> &'static str {
        match self {
            Short(problem) => problem.judge(),
            Whole(problem) => problem.name(),
        }
    }

    fn text(self) -> Result<String, String> {
        let name = self.name();
        let files = |path: &Path| fs::read(root().join(path)).ok();
        let limited = !matches!(self, Whole(Problem::NQueens));
        let text = match self {
            Short(_) => short::join(&files, format!("bin/submission/entries/{name}.rs").as_ref())?,
            Whole(_) => bundle::bundle(&files, format!("src/bin/{name}.rs").as_ref(), !limited)?,
        };
        if limited && text.len() >= SIZE_LIMIT {
            return Err(format!(
                "{name} has {} bytes, and must stay under {SIZE_LIMIT}",
                text.len()
            ));
        }
        let driver = if matches!(self, Short(Problem::NQueens)) { DRIVER } else { "" };
        check::builds(&format!("{text}{driver}")).map_err(|fault| format!("{name} {fault}"))?;
        Ok(text)
    }
}

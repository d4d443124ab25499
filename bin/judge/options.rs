//! The command line.

use crate::run::{Limits, MB};
use crate::shared::compiler::checkout;
use crate::shared::problems::inputs::Scope;
use crate::shared::problems::Problem;
use crate::task::Task;
use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

const HELP: &str = "\
Finds the smallest input on which a solution fails.

Usage: cargo judge PROBLEM FILE [-FLAG...] [OPTIONS]
       cargo judge PROBLEM [OPTIONS] -- COMMAND...
       cargo judge [PROBLEM] [OPTIONS]                 (our own programs)

  PROBLEM   luogu (vassals, P1240), pta (eight_queens) or leetcode (n_queens)
  FILE      a solution in C, C++, Java, Python, Rust or JavaScript
  -FLAG     for its compiler, such as -std=c++98
  COMMAND   a solution to run as it is, once for each case

  --quick               at most 300 cases, which still catch the usual mistakes
  --all                 every legal input; for eight_queens, every pair of ranks
  --dir DIR             only DIR's NAME.in files, with NAME.out or NAME.ans
  --count               LeetCode 52: the answer is the number of boards
  --time-limit SECONDS  of CPU time for each case (default: 2)
  --memory-limit MB     for each case (default: 2 GB)
  --jobs N              cases to run at once (default: one for each core)

Example: cargo judge luogu p1240.cpp --quick
Exits 0 if all is accepted, 1 on another verdict, 2 if judging was impossible.
";

/// What the user types to start the judge.
pub fn own_name() -> &'static str {
    if checkout::is_installed() {
        "judge"
    } else {
        "cargo judge"
    }
}

pub fn help() -> String {
    let applies = |line: &&str| !checkout::is_installed() || !line.contains("our own programs");
    String::from_iter(HELP.split_inclusive('\n').filter(applies)).replace("cargo judge", own_name())
}

/// The solution to judge.
#[derive(Debug, PartialEq)]
pub enum Subject {
    /// The crate's own programs.
    Ours,
    File {
        path: PathBuf,
        flags: Vec<OsString>,
    },
    Command(Vec<OsString>),
}

pub struct Options {
    /// Only our own programs can have more than one.
    pub tasks: Vec<Task>,
    pub subject: Subject,
    pub scope: Scope,
    pub dir: Option<PathBuf>,
    pub limits: Limits,
    pub jobs: usize,
    /// The limits as they were given, for a command that repeats this run.
    pub limit_words: Vec<OsString>,
}

/// The arguments whose meaning depends on one another.
#[derive(Default)]
struct Given {
    problem: Option<Problem>,
    count: bool,
    file: Option<PathBuf>,
    compiler_flags: Vec<OsString>,
    command: Vec<OsString>,
}

impl Options {
    /// `None` asks for the help.
    pub fn parse(mut args: impl Iterator<Item = OsString>) -> Result<Option<Options>, String> {
        let mut options = Options {
            tasks: Vec::new(),
            subject: Subject::Ours,
            scope: Scope::Default,
            dir: None,
            limits: Limits { time: Duration::from_secs(2), memory: None, output: None },
            jobs: thread::available_parallelism().map_or(1, usize::from),
            limit_words: Vec::new(),
        };
        let mut given = Given::default();
        let mut case_flags = BTreeSet::new();
        while let Some(word) = args.next() {
            let arg = word.to_string_lossy();
            let (flag, mut attached) = match word.to_str().and_then(|arg| arg.split_once('=')) {
                Some((flag, value)) if flag.starts_with("--") => {
                    (flag, Some(OsString::from(value)))
                }
                _ => (&*arg, None),
            };
            let mut value =
                || attached.take().or_else(|| args.next()).ok_or(format!("{flag} needs a value"));
            match flag {
                "-h" | "--help" => return Ok(None),
                "--all" => options.scope = Scope::All,
                "--quick" => options.scope = Scope::Quick,
                "--dir" if options.dir.is_some() => return Err("--dir is given twice".into()),
                "--dir" => options.dir = Some(value()?.into()),
                "--count" => given.count = true,
                "--time-limit" => {
                    let text = value()?;
                    options.limits.time = seconds(&text)?;
                    options.limit_words.extend([flag.into(), text]);
                }
                "--memory-limit" => {
                    let text = value()?;
                    options.limits.memory = Some(megabytes_in_bytes(&text)?);
                    options.limit_words.extend([flag.into(), text]);
                }
                "--jobs" => options.jobs = jobs(&value()?)?,
                "--" => {
                    given.command.push(value()?);
                    given.command.extend(&mut args);
                }
                _ if flag.starts_with("--") => return Err(format!("unknown flag {flag:?}")),
                _ if flag.starts_with('-') => given.compiler_flags.push(word.clone()),
                _ if given.problem.is_none() => given.problem = Some(Problem::named(flag, &[])?),
                _ if given.file.is_none() => given.file = Some(word.clone().into()),
                _ => {
                    return Err(format!(
                        "expected one FILE, or -- before a command, found {flag:?} too"
                    ))
                }
            }
            if attached.is_some() {
                return Err(format!("{flag} takes no value"));
            }
            if ["--all", "--quick", "--dir"].contains(&flag) {
                case_flags.insert(flag.to_string());
            }
        }
        if case_flags.len() > 1 {
            return Err(format!("{} cannot be combined", Vec::from_iter(case_flags).join(" and ")));
        }
        options.subject = given.subject()?;
        options.tasks = given.tasks(options.dir.is_some())?;
        Ok(Some(options))
    }
}

impl Given {
    fn subject(&self) -> Result<Subject, String> {
        match (&self.file, &self.compiler_flags[..], &self.command[..]) {
            (Some(path), flags, []) => {
                Ok(Subject::File { path: path.clone(), flags: flags.into() })
            }
            (Some(_), _, _) => Err("a FILE and a -- COMMAND cannot be combined".into()),
            (None, [flag, ..], _) => Err(format!("unknown flag {flag:?}")),
            (None, [], []) => Ok(Subject::Ours),
            (None, [], command) => Ok(Subject::Command(command.into())),
        }
    }

    fn tasks(&self, has_dir: bool) -> Result<Vec<Task>, String> {
        match self.problem {
            Some(Problem::NQueens) if self.count => Ok(vec![Task::Count]),
            _ if self.count => Err("--count needs the problem n_queens (leetcode)".into()),
            Some(problem) => Ok(vec![Task::of(problem)]),
            None if has_dir || !self.command.is_empty() => {
                Err("a command or a --dir needs a PROBLEM".into())
            }
            None => Ok(Problem::ALL.map(Task::of).into()),
        }
    }
}

fn number(text: &OsStr) -> Option<f64> {
    text.to_str()?.parse().ok()
}

fn seconds(text: &OsStr) -> Result<Duration, String> {
    number(text)
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .filter(|time| !time.is_zero())
        .ok_or(format!("--time-limit must be a positive number of seconds, found {text:?}"))
}

fn megabytes_in_bytes(text: &OsStr) -> Result<u64, String> {
    number(text)
        .filter(|&megabytes| megabytes > 0.0 && megabytes < u64::MAX as f64)
        .map(|megabytes| (megabytes * MB as f64) as u64)
        .ok_or(format!("--memory-limit must be a positive number of MB, found {text:?}"))
}

fn jobs(text: &OsStr) -> Result<usize, String> {
    match text.to_string_lossy().parse() {
        Ok(jobs @ 1..=256) => Ok(jobs),
        _ => Err(format!("--jobs must be from 1 to 256, found {text:?}")),
    }
}

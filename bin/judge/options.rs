//! The command line.

use crate::shared::inputs::Scope;
use crate::shared::problem::Problem;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, thread};

pub const HELP: &str = "\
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
  --memory-limit MB     for each case (default: none)
  --jobs N              cases to run at once (default: one for each core)

Example: cargo judge luogu p1240.cpp --quick
Exits 0 if all is accepted, 1 on another verdict, 2 if judging was impossible.
";

/// As on the judges.
pub const MB: f64 = 1024.0 * 1024.0;

pub struct Options {
    pub problems: Vec<Problem>,
    pub file: Option<PathBuf>,
    pub compiler_flags: Vec<OsString>,
    pub command: Vec<OsString>,
    pub scope: Scope,
    pub dir: Option<PathBuf>,
    pub count: bool,
    pub time_limit: Duration,
    /// In bytes.
    pub memory_limit: Option<u64>,
    pub jobs: usize,
    /// The limits as they were given, for a command that repeats this run.
    pub limit_words: Vec<OsString>,
}

impl Options {
    /// `None` asks for the help.
    pub fn parse() -> Result<Option<Options>, String> {
        let mut options = Options {
            problems: Vec::new(),
            file: None,
            compiler_flags: Vec::new(),
            command: Vec::new(),
            scope: Scope::Default,
            dir: None,
            count: false,
            time_limit: Duration::from_secs(2),
            memory_limit: None,
            jobs: thread::available_parallelism().map_or(1, usize::from),
            limit_words: Vec::new(),
        };
        let mut case_flags = BTreeSet::new();
        let mut args = env::args_os().skip(1);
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
                "--count" => options.count = true,
                "--time-limit" | "--memory-limit" => options.limit(flag, value()?)?,
                "--jobs" => options.jobs = jobs(value()?)?,
                "--" => {
                    options.command.push(value()?);
                    options.command.extend(&mut args);
                }
                _ if flag.starts_with("--") => return Err(format!("unknown flag {flag:?}")),
                _ if flag.starts_with('-') => options.compiler_flags.push(word.clone()),
                _ if options.problems.is_empty() => options.problems.push(Problem::named(flag)?),
                _ if options.file.is_none() => options.file = Some(word.clone().into()),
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
        options.checked().map(Some)
    }

    /// Says if the solutions to judge are the crate's own programs.
    pub fn are_ours(&self) -> bool {
        self.file.is_none() && self.command.is_empty()
    }

    fn checked(mut self) -> Result<Options, String> {
        if self.file.is_some() && !self.command.is_empty() {
            return Err("a FILE and a -- COMMAND cannot be combined".into());
        }
        if let Some(flag) = self.compiler_flags.first().filter(|_| self.file.is_none()) {
            return Err(format!("unknown flag {flag:?}"));
        }
        if self.count && self.problems != [Problem::NQueens] {
            return Err("--count needs the problem n_queens (leetcode)".into());
        }
        if self.problems.is_empty() {
            if self.dir.is_some() || !self.command.is_empty() {
                return Err("a command or a --dir needs a PROBLEM".into());
            }
            self.problems = Problem::ALL.into();
        }
        Ok(self)
    }

    fn limit(&mut self, flag: &str, text: OsString) -> Result<(), String> {
        let number = text.to_str().and_then(|text| text.parse::<f64>().ok());
        let time = number.and_then(|number| Duration::try_from_secs_f64(number).ok());
        match (flag, time.filter(|time| !time.is_zero())) {
            ("--time-limit", Some(time)) => self.time_limit = time,
            (_, Some(_)) => self.memory_limit = number.map(|number| (number * MB) as u64),
            (_, None) => {
                let unit = if flag == "--time-limit" { "seconds" } else { "MB" };
                return Err(format!("{flag} must be a positive number of {unit}, found {text:?}"));
            }
        }
        self.limit_words.extend([flag.into(), text]);
        Ok(())
    }
}

fn jobs(text: OsString) -> Result<usize, String> {
    match text.to_string_lossy().parse() {
        Ok(jobs @ 1..=256) => Ok(jobs),
        _ => Err(format!("--jobs must be from 1 to 256, found {text:?}")),
    }
}

//! The command line.

use crate::problem::Problem;
use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

pub const HELP: &str = "\
Finds the smallest input on which a solution fails.

Usage: cargo judge [PROBLEM] [--dir DIR] [--all] [--time-limit SECONDS] [-- COMMAND...]

  PROBLEM               vassals, eight_queens or n_queens (default: all three)
  COMMAND               the solution, run once for each case (default: ours)
  --dir DIR             use only DIR's NAME.in files, with NAME.out or NAME.ans
  --all                 use every legal input
  --time-limit SECONDS  for each case (default: 2)

Example: cargo judge vassals -- python3 solution.py
Exits 0 if all is accepted, 1 on another verdict, 2 if judging was impossible.
";

pub struct Options {
    pub problems: Vec<Problem>,
    pub dir: Option<PathBuf>,
    pub all: bool,
    pub time_limit: Duration,
    /// Empty for our own programs.
    pub command: Vec<OsString>,
}

impl Options {
    /// `None` asks for the help.
    pub fn parse() -> Result<Option<Options>, String> {
        let mut options = Options {
            problems: Vec::new(),
            dir: None,
            all: false,
            time_limit: Duration::from_secs(2),
            command: Vec::new(),
        };
        let mut args = env::args_os().skip(1);
        while let Some(arg) = args.next() {
            let arg = arg.to_string_lossy();
            let mut value = || args.next().ok_or(format!("{arg} needs a value"));
            match &*arg {
                "-h" | "--help" => return Ok(None),
                "--all" => options.all = true,
                "--dir" if options.dir.is_some() => return Err("--dir is given twice".into()),
                "--dir" => options.dir = Some(value()?.into()),
                "--time-limit" => options.time_limit = seconds(value()?)?,
                "--" => {
                    options.command.push(value()?);
                    options.command.extend(&mut args);
                }
                _ if arg.starts_with('-') => return Err(format!("unknown flag {arg:?}")),
                _ if options.problems.is_empty() => options.problems.push(Problem::named(&arg)?),
                _ => return Err(format!("expected -- before the command {arg:?}")),
            }
        }
        if options.all && options.dir.is_some() {
            return Err("--all and --dir cannot be combined".into());
        }
        if options.problems.is_empty() {
            if options.dir.is_some() || !options.command.is_empty() {
                return Err("a command or a --dir needs a PROBLEM".into());
            }
            options.problems = Problem::ALL.into();
        }
        Ok(Some(options))
    }
}

fn seconds(text: OsString) -> Result<Duration, String> {
    let number = text.to_str().and_then(|text| text.parse().ok());
    let time = number.and_then(|number| Duration::try_from_secs_f64(number).ok());
    time.filter(|time| !time.is_zero())
        .ok_or(format!("--time-limit must be a positive number of seconds, found {text:?}"))
}

//! Times whole processes and reads their peak memory, checking what they print.

use crate::answers::Answer;
use crate::shared::compiler::checkout;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

/// A command, its input and its right output.
pub struct Work {
    program: PathBuf,
    args: &'static str,
    input: PathBuf,
    answer: Answer,
}

/// Reads an output, and says if it is right.
type Check<'a> = &'a dyn Fn(&mut dyn BufRead) -> io::Result<bool>;

pub fn scratch(name: &str) -> Result<PathBuf, String> {
    let dir = checkout::target()?.join("bench");
    fs::create_dir_all(&dir).map_err(|error| format!("cannot create {dir:?}: {error}"))?;
    Ok(dir.join(name))
}

impl Work {
    pub fn new(
        program: &Path,
        args: &'static str,
        text: &str,
        answer: Answer,
    ) -> Result<Work, String> {
        let start = Vec::from_iter(text.split_whitespace().take(2)).join("-");
        let input = scratch(&format!("{start}.in"))?;
        fs::write(&input, text).map_err(|error| format!("cannot write {input:?}: {error}"))?;
        let program = program.into();
        Ok(Work { program, args, input, answer })
    }

    /// Seconds, with the output checked.
    pub fn time(&self) -> Result<f64, String> {
        self.run(Command::new(&self.program), Some(&|output| self.answer.matches(output)))
    }

    /// Seconds, with the output thrown away. Check it with `time` or `memory`.
    pub fn time_to_null(&self) -> Result<f64, String> {
        self.run(Command::new(&self.program), None)
    }

    /// Seconds, with the output read as `cat` would, and only its size checked.
    pub fn time_through_pipe(&self, size: u64) -> Result<f64, String> {
        let drain = |output: &mut dyn BufRead| {
            let mut total = 0;
            while let length @ 1.. = output.fill_buf()?.len() {
                output.consume(length);
                total += length as u64;
            }
            Ok(total == size)
        };
        self.run(Command::new(&self.program), Some(&drain))
    }

    /// Peak resident megabytes, with the output checked. NaN without GNU time.
    pub fn memory(&self) -> Result<f64, String> {
        let report = scratch("memory.txt")?;
        let gnu_time = || {
            let mut time = Command::new("time");
            time.args(["-f", "%M", "-o"]).arg(&report);
            time
        };
        if !gnu_time().arg("true").output().is_ok_and(|run| run.status.success()) {
            return self.time().map(|_| f64::NAN);
        }
        let mut time = gnu_time();
        time.arg(&self.program);
        self.run(time, Some(&|output| self.answer.matches(output)))?;
        let kibibytes = fs::read_to_string(&report).unwrap_or_default().trim().parse();
        Ok(kibibytes.unwrap_or(f64::NAN) * 1024.0 / 1e6)
    }

    fn run(&self, mut command: Command, check: Option<Check>) -> Result<f64, String> {
        let stdout = if check.is_some() { Stdio::piped() } else { Stdio::null() };
        let run = || -> io::Result<Option<f64>> {
            command.args(self.args.split_whitespace());
            command.stdin(File::open(&self.input)?).stdout(stdout).stderr(Stdio::null());
            let start = Instant::now();
            let mut child = command.spawn()?;
            let output = child.stdout.take().map(|pipe| BufReader::with_capacity(1 << 16, pipe));
            let right =
                output.zip(check).map_or(Ok(true), |(mut output, check)| check(&mut output))?;
            let success = child.wait()?.success();
            Ok((right && success).then(|| start.elapsed().as_secs_f64()))
        };
        let fault = |what| format!("{:?} {} < {:?}: {what}", self.program, self.args, self.input);
        run().map_err(|error| fault(error.to_string()))?.ok_or_else(|| fault("wrong answer".into()))
    }
}

pub type Timer<'a> = &'a dyn Fn() -> Result<f64, String>;

/// The median of each timer, run in turns so that a busy moment hits them all.
pub fn medians<const N: usize>(rounds: usize, timers: [Timer; N]) -> Result<[f64; N], String> {
    let mut times = [(); N].map(|()| Vec::new());
    for _ in 0..rounds {
        for (times, timer) in times.iter_mut().zip(timers) {
            times.push(timer()?);
        }
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    }))
}

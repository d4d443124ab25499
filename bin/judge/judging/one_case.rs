//! A solution that is ready to run, and the verdict on one case.

use crate::cases::task::{numbers, Case, Task};
use crate::check::compare;
use crate::check::verdict::{Fault, Verdict};
use crate::judging::work_folder::Desk;
use crate::languages::{Language, ANSWERS};
use crate::options::MB;
use crate::run::{crash, Limits, Run, Runner, Usage, MEASURES};
use crate::source::encoding::looks_like_gbk;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek};
use std::path::{Path, MAIN_SEPARATOR};
use std::process::Command;

/// Leaks are no error. An abort gets a stack trace too.
const SANITIZER_OPTIONS: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")];

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// It reads stdin, and runs in the user's folder.
    Command,
    /// It reads stdin, and runs in an empty folder.
    Program,
    /// Our driver calls it, in an empty folder.
    Function,
}

#[derive(Clone)]
pub struct Solution<'a> {
    pub runner: &'a Runner,
    pub task: Task,
    pub command: Vec<OsString>,
    pub form: Form,
    pub limits: Limits,
}

pub struct Failure {
    pub case: Case,
    pub fault: Fault,
    /// What else is known about why.
    pub notes: Vec<String>,
    /// What a function printed.
    pub prints: Vec<u8>,
    pub stderr: Vec<u8>,
    /// It left its standard input unread, or ended well having printed nothing.
    pub ignored_stdio: bool,
}

impl Solution<'_> {
    /// The outer error means that the case could not be run.
    pub fn try_case(
        &self,
        desk: &mut Desk,
        case: &Case,
    ) -> Result<Result<Usage, Box<Failure>>, String> {
        let unwritable = |error| format!("cannot write the input file: {error}");
        let mut stdin = desk.stdin(&case.input).map_err(unwritable)?;
        let most = (1 << 20) + 4 * case.expected.len();
        let mut limits = Limits { output: Some(most), ..self.limits };

        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(stdin.try_clone().map_err(unwritable)?);
        command.env("ONLINE_JUDGE", self.task.problem.judge());
        if self.form != Form::Command {
            command.current_dir(&desk.folder).envs(SANITIZER_OPTIONS);
        }
        if self.form == Form::Function {
            let sizes = numbers(&case.input).filter(|sizes| !sizes.is_empty());
            let path = case.path.clone().unwrap_or_default();
            let sizes = sizes.ok_or(format!("{path:?} must hold only board sizes"))?;
            command
                .arg(if self.task.count { "52" } else { "51" })
                .args(sizes.iter().map(u16::to_string));
            (limits.time, limits.output) = (limits.time.saturating_mul(sizes.len() as u32), None);
        }
        let mut run = self.runner.run(command, limits).map_err(|error| self.cannot_run(error))?;
        if run.status.and_then(|status| status.code()) == Some(crash::NOT_INSTALLED) {
            let name = &self.command[0];
            return Err(format!(
                "{name:?} is not installed (exit code 9009); for Python, try py or python"
            ));
        }

        let mut prints = Vec::new();
        if self.form == Form::Function {
            prints = std::mem::take(&mut run.stdout);
            // If the file is missing, so is the answer.
            let answers = File::open(desk.folder.join(ANSWERS));
            let _ =
                answers.and_then(|file| file.take(most as u64 + 1).read_to_end(&mut run.stdout));
        }
        let written = if self.form == Form::Command { Vec::new() } else { desk.clear() };
        let Err(fault) = self.verdict(case, &run, limits, most) else {
            return Ok(Ok(run.usage));
        };

        let mut notes = Vec::new();
        if looks_like_gbk(&run.stdout) {
            notes.push(
                "the output is not UTF-8: it looks like Chinese text in GBK, such as a prompt"
                    .into(),
            );
        }
        if let Some(name) = written.first().filter(|_| run.stdout.is_empty()) {
            notes.push(format!("it wrote the file {name:?}, but judges read only standard output"));
        }
        let silent = run.stdout.is_empty() && (fault.verdict != Verdict::Re || !written.is_empty());
        let ignored_stdio = silent || stdin.stream_position().is_ok_and(|read| read == 0);
        let (case, stderr) = (case.clone(), run.stderr);
        Ok(Err(Box::new(Failure { case, fault, notes, prints, stderr, ignored_stdio })))
    }

    fn verdict(&self, case: &Case, run: &Run, limits: Limits, most: usize) -> Result<(), Fault> {
        let (seconds, advice) = (limits.time.as_secs_f64(), "--time-limit");
        match run.status {
            _ if run.stdout.len() > most => {
                Verdict::Ole.fail(format!("over {most} bytes of output"))
            }
            _ if limits.memory_passed(run.usage) => {
                let [used, limit] =
                    [run.usage.memory, limits.memory.unwrap_or(0)].map(|b| b as f64 / MB);
                Verdict::Mle
                    .fail(format!("reached {used:.1} MB, over the {limit:.1} MB of --memory-limit"))
            }
            _ if run.usage.time > limits.time => {
                let kind = if MEASURES { "CPU" } else { "wall" };
                Verdict::Tle.fail(format!("over {seconds} s of {kind} time (see {advice})"))
            }
            None => Verdict::Tle.fail(format!(
                "still waiting after {} s of wall time, three times the CPU limit (see {advice})",
                limits.wall_time().as_secs_f64()
            )),
            Some(status) if !status.success() => {
                let meaning = status.code().and_then(crash::meaning);
                Verdict::Re.fail(
                    meaning.map_or(status.to_string(), |meaning| format!("{meaning} ({status})")),
                )
            }
            Some(_) => compare(self.task, case.expected.as_bytes(), &run.stdout),
        }
    }

    fn cannot_run(&self, error: io::Error) -> String {
        let name = Path::new(&self.command[0]);
        let here = name.is_file() || (cfg!(windows) && name.with_extension("exe").is_file());
        let advice = if Language::of(name).is_ok() {
            "; to judge a source file, leave out the --".into()
        } else if here && error.kind() == ErrorKind::NotFound && name.components().count() == 1 {
            format!("; for the one in this folder, write .{MAIN_SEPARATOR}{}", name.display())
        } else {
            String::new()
        };
        format!("cannot run {name:?}: {error}{advice}")
    }
}

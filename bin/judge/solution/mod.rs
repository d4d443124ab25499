//! A solution that is ready to run, and the verdict on one case.

pub mod call;
pub mod outcome;
pub mod work_folder;

use self::work_folder::WorkFolder;
use crate::check::verdict::{Fault, Verdict};
use crate::check::{self, almost, ending};
use crate::run::{crash, no_shell, Limits, Run, Runner, Usage};
use crate::shared::judges::Judge;
use crate::task::{Case, Task};
use std::ffi::OsString;
use std::io::Seek;
use std::mem;
use std::process::Command;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// It reads stdin, and runs in the user's folder.
    Command,
    /// It reads stdin, and runs in an empty folder.
    Program,
    /// Our driver calls it, in an empty folder, by this name.
    Function(&'static str),
}

pub type Environment = &'static [(&'static str, &'static str)];

#[derive(Clone, Default)]
pub struct Executable {
    pub command: Vec<OsString>,
    pub environment: Environment,
}

#[derive(Clone)]
pub struct Solution<'a> {
    pub runner: &'a Runner,
    pub task: Task,
    pub executable: Executable,
    pub form: Form,
    pub limits: Limits,
}

pub enum CaseResult {
    Passed(Usage),
    Failed(Box<Failure>),
}

pub struct Failure {
    pub case: Case,
    pub fault: Fault,
    pub clues: Clues,
    pub output: Output,
}

#[derive(Default)]
pub struct Clues {
    /// What a run has shown to produce the failure.
    pub why: Vec<String>,
    /// What is true but was not shown to be the cause, and guesses, which say "likely".
    pub also: Vec<String>,
}

/// What a run left behind.
#[derive(Default)]
pub struct Output {
    /// What is judged: a program's stdout, or the values that a function returned.
    pub answer: Vec<u8>,
    /// What a function printed, or a program whose output was not compared.
    pub prints: Vec<u8>,
    pub stderr: String,
    pub read_input: bool,
}

/// A run that has ended, and is yet to be judged.
pub struct Attempt {
    pub run: Run,
    pub limits: Limits,
    pub output: Output,
    /// What our driver noticed.
    pub clues: Clues,
}

impl Clues {
    pub fn add(&mut self, is_cause: bool, clue: String) {
        if is_cause { &mut self.why } else { &mut self.also }.push(clue);
    }
}

impl CaseResult {
    pub fn failure(self) -> Option<Box<Failure>> {
        match self {
            CaseResult::Passed(_) => None,
            CaseResult::Failed(failure) => Some(failure),
        }
    }
}

impl Solution<'_> {
    /// An error means that the case could not be run.
    pub fn try_case(&self, folder: &mut WorkFolder, case: &Case) -> Result<CaseResult, String> {
        let most_output = case.most_output();
        let Attempt { run, limits, mut output, mut clues } = match self.form {
            Form::Function(_) => call::run(self, folder, case)?,
            Form::Command | Form::Program => {
                let limits = Limits { output: Some(most_output), ..self.limits };
                self.run(folder, &[], &case.input, limits)?
            }
        };
        let is_silent = self.form == Form::Program && output.answer.is_empty();
        let written = is_silent.then(|| folder.written_file(most_output)).flatten();
        if self.form != Form::Command {
            folder.clear();
        }
        let ending = if output.answer.len() > most_output {
            Verdict::Ole.fail(format!("over {most_output} bytes of output"))
        } else {
            ending::check(&run, limits)
        };
        if ending.is_err() && !matches!(self.form, Form::Function(_)) {
            output.prints.clone_from(&output.answer);
        }
        let expected = case.expected.as_bytes();
        let verdict = match self.form {
            Form::Function(name) => call::check(self.task, name, case, ending, &output.answer),
            Form::Command | Form::Program => {
                ending.and_then(|()| check::compare(self.task, expected, &output.answer))
            }
        };
        let Err(fault) = verdict else { return Ok(CaseResult::Passed(run.usage)) };

        let (task, expected, answer) = (self.task, &case.expected, &output.answer);
        match fault.verdict {
            _ if matches!(self.form, Form::Function(_)) => {}
            Verdict::Re if almost::fails_only_by_exit_code(task, expected, answer, &run) => {
                clues.why.push(almost::EXIT_CODE.into())
            }
            Verdict::Wa if almost::is_among_text(expected, answer) => {
                clues.also.push(almost::OTHER_TEXT.into())
            }
            _ => {}
        }
        if let Some((name, bytes)) = written.filter(|_| fault.verdict == Verdict::Wa) {
            let holds_answer = check::compare(task, expected.as_bytes(), &bytes).is_ok();
            let clue = format!(
                "it wrote the file {name}, and printed nothing: judges read only standard output"
            );
            clues.add(holds_answer, clue);
        }
        Ok(CaseResult::Failed(Box::new(Failure { case: case.clone(), fault, clues, output })))
    }

    /// Runs the command once, with `args` after it. Its stdout is taken as the answer.
    pub fn run(
        &self,
        folder: &mut WorkFolder,
        args: &[String],
        input: &[u8],
        limits: Limits,
    ) -> Result<Attempt, String> {
        let unwritable = |error| format!("cannot write the input file: {error}");
        let mut stdin = folder.stdin(input).map_err(unwritable)?;
        let name = &self.executable.command[0];
        let mut command = Command::new(name);
        command
            .args(&self.executable.command[1..])
            .args(args)
            .stdin(stdin.try_clone().map_err(unwritable)?);
        Judge::of(self.task.problem()).set_environment(&mut command);
        command.envs(self.executable.environment.iter().copied());
        // With this set, Node.js prints numbers in colour even into a file.
        command.env_remove("FORCE_COLOR");
        if self.form != Form::Command {
            command.current_dir(&folder.path);
            no_shell::impose_on(&mut command);
        }
        let mut run = self
            .runner
            .run(command, limits, &|_| false)
            .map_err(|error| format!("{}{error}", cannot_run(name)))?;
        if run.status.and_then(|status| status.code()) == Some(crash::NOT_INSTALLED) {
            return Err(format!(
                "{name:?} is not installed (exit code 9009); for Python, try py or python"
            ));
        }
        let output = Output {
            answer: mem::take(&mut run.stdout),
            stderr: String::from_utf8_lossy(&run.stderr).into(),
            read_input: stdin.stream_position().map_or(true, |read| read > 0),
            ..Output::default()
        };
        Ok(Attempt { run, limits, output, clues: Clues::default() })
    }
}

/// The error for a program that does not start begins with this.
pub fn cannot_run(name: &OsString) -> String {
    format!("cannot run {name:?}: ")
}

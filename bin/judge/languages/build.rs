//! A copy of the user's file in a scratch folder, with the user's own tools to build it.

use super::program::Program;
use super::toolchain::{CommandLine, Toolchain};
use super::workshop::Workshop;
use super::Language;
use crate::run::{Limits, Run, Runner};
use crate::shared::judges::Judge;
use crate::shared::problems::Problem;
use crate::shared::system::stack;
use crate::solution::work_folder::WorkFolder;
use crate::solution::{Attempt, Environment, Executable, Form, Solution};
use crate::source::Source;
use crate::task::Task;
use std::env;
use std::ffi::OsString;
use std::path::{PathBuf, MAIN_SEPARATOR};
use std::sync::OnceLock;
use std::time::Duration;

/// The name of each file that holds our own code starts with this.
pub const DRIVER: &str = "judge_driver";

/// The name of our copy of the user's file starts with this.
pub const COPY: &str = "judged_solution";

/// After this long, we give up on a compiler.
const PATIENCE: Duration = Duration::from_secs(60);

pub enum Compiled<T> {
    Ready(T),
    /// With all of the compiler's messages, as it printed them.
    Refused(String),
}

impl<T> Compiled<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Compiled<U> {
        match self {
            Compiled::Ready(ready) => Compiled::Ready(change(ready)),
            Compiled::Refused(messages) => Compiled::Refused(messages),
        }
    }
}

pub struct Build<'a> {
    pub language: &'static Language,
    pub problem: Problem,
    pub source: Source,
    pub workshop: Workshop<'a>,
    pub toolchain: Toolchain,
    /// The first of its language's choices that the compiler knows.
    pub dialect: &'static str,
    /// For the solution, not for its compiler.
    pub limits: Limits,
    /// A checked build is made too, in a language that has one.
    pub wants_checks: bool,
    code: OnceLock<String>,
}

impl<'a> Build<'a> {
    pub fn new(
        runner: &'a Runner,
        language: &'static Language,
        problem: Problem,
        source: Source,
        flags: &[OsString],
        limits: Limits,
    ) -> Result<Self, String> {
        let workshop = Workshop::new(runner, Judge::of(problem), PATIENCE)?;
        let mut toolchain = language.tool.find(language.name, &workshop)?;
        toolchain.flags.extend_from_slice(flags);
        let mut build = Build {
            language,
            problem,
            source,
            workshop,
            toolchain,
            dialect: "",
            limits,
            wants_checks: true,
            code: OnceLock::new(),
        };
        build.dialect = build.first_known(language.dialects.of(problem));
        Ok(build)
    }

    /// The same build, of a tiny correct program.
    pub fn tiny(&self) -> Result<Self, String> {
        let text = self.language.smallest_program.into();
        Ok(Build {
            source: Source { name: self.file("tiny"), text, ..Source::default() },
            toolchain: self.toolchain.clone(),
            code: OnceLock::new(),
            workshop: Workshop::new(self.workshop.runner, Judge::of(self.problem), PATIENCE / 3)?,
            wants_checks: false,
            ..*self
        })
    }

    /// The file's code, with each line in its place and no comments or strings.
    pub fn code(&self) -> &str {
        self.code.get_or_init(|| self.language.builder.code(self))
    }

    /// A line of the user's file, as messages name it.
    pub fn place(&self, line: usize) -> String {
        format!("{}:{line}", self.source.name)
    }

    /// `stem` with the language's extension.
    pub fn file(&self, stem: &str) -> String {
        format!("{stem}.{}", self.language.extensions[0])
    }

    /// The name of our copy of the file.
    pub fn copy(&self) -> String {
        self.file(COPY)
    }

    /// The name of our driver's file.
    pub fn driver(&self) -> String {
        self.file(DRIVER)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.workshop.scratch.path().join(name)
    }

    /// A program that [`CommandLine::output`] has made, with at least this much stack.
    pub fn executable(
        &self,
        name: &str,
        stack: u32,
        environment: Environment,
    ) -> Result<Executable, String> {
        let path = self.path(name).with_extension(env::consts::EXE_EXTENSION);
        stack::enlarge(&path, stack)?;
        Ok(Executable { command: vec![path.into()], environment })
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf, String> {
        self.workshop.scratch.write(name, contents)
    }

    /// The start of a command for the compiler or interpreter.
    pub fn tool(&self) -> CommandLine {
        self.toolchain.command.clone()
    }

    pub fn execute(&self, command: &CommandLine) -> Result<Run, String> {
        self.workshop.run(command)
    }

    /// The first of `choices` with which the compiler takes an empty file, or else the last.
    pub fn first_known(&self, choices: &[&'static str]) -> &'static str {
        let (last, newer) = choices.split_last().unwrap_or((&"", &[]));
        newer.iter().find(|flags| self.compiles("", flags)).unwrap_or(last)
    }

    /// Says if the compiler takes a file of this text, with these flags.
    pub fn compiles(&self, text: &str, flags: &str) -> bool {
        let file = self.file("probe");
        let check = self.tool().split(flags).split(self.language.check_only).arg(&file);
        self.write(&file, text).and_then(|_| self.execute(&check)).is_ok_and(|run| run.succeeded())
    }

    /// Runs `compile`, after which `start` runs the program.
    pub fn make(
        &self,
        compile: &CommandLine,
        start: CommandLine,
    ) -> Result<Compiled<Program>, String> {
        let run = self.workshop.compile(compile)?;
        Ok(match run.succeeded() {
            true => Compiled::Ready(Program::run_by(start)),
            false => Compiled::Refused(messages(run)),
        })
    }

    pub fn solution(&self, task: Task, executable: &Executable, form: Form) -> Solution<'a> {
        Solution {
            runner: self.workshop.runner,
            task,
            executable: executable.clone(),
            form,
            limits: self.limits,
        }
    }

    /// Runs a program that needs no input.
    pub fn start(&self, program: &Executable, limits: Limits) -> Result<Attempt, String> {
        let solution = self.solution(Task::of(self.problem), program, Form::Program);
        solution.run(&mut WorkFolder::new()?, &[], b"", limits)
    }

    /// What the user needs of a compiler's messages.
    pub fn errors(&self, messages: &str) -> String {
        self.in_users_terms(&self.language.builder.errors(self, messages))
    }

    /// Puts the user's file in place of our copy, and takes out all that is ours.
    pub fn in_users_terms(&self, message: &str) -> String {
        let dir = format!("{}{MAIN_SEPARATOR}", self.workshop.scratch.path().display());
        let copy = self.copy();
        let text = self.language.builder.without_additions(message).replace(&dir, "");
        let text = text.replace(&format!("./{copy}"), &copy).replace(&copy, &self.source.name);
        text.split_inclusive('\n').filter(|line| !line.contains(DRIVER)).collect()
    }
}

/// All that a tool printed.
pub fn messages(run: Run) -> String {
    match run.status {
        Some(_) => String::from_utf8_lossy(&[run.stderr, run.stdout].concat()).into(),
        None => "the compiler did not finish, and was stopped".into(),
    }
}

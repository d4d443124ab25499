//! Finds the user's compiler or interpreter.

use super::workshop::Workshop;
use crate::run::Run;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path};

/// How to look for a language's tool.
pub struct ToolSearch {
    /// The environment variable that can name it.
    pub variable: Option<&'static str>,
    /// Otherwise it is the first of these that succeeds with the arguments `probe`.
    /// That prints its version. If a line with a file's path follows, it is a launcher for that file.
    pub names: &'static [&'static str],
    pub probe: &'static [&'static str],
}

#[derive(Clone)]
pub struct Toolchain {
    pub command: CommandLine,
    /// The user's own, which must follow the judge's.
    pub flags: Vec<OsString>,
    pub version: String,
}

/// A command line.
#[derive(Clone, Default)]
pub struct CommandLine(pub Vec<OsString>);

impl CommandLine {
    pub fn arg(mut self, word: impl Into<OsString>) -> CommandLine {
        self.0.push(word.into());
        self
    }

    pub fn args(mut self, words: &[impl AsRef<OsStr>]) -> CommandLine {
        self.0.extend(words.iter().map(|word| word.as_ref().into()));
        self
    }

    /// Adds each word of `text`.
    pub fn split(mut self, text: &str) -> CommandLine {
        self.0.extend(text.split_whitespace().map(OsString::from));
        self
    }

    /// The path is relative, because some of MinGW's linkers cannot write to one with Chinese in it.
    pub fn output(self, name: &str) -> CommandLine {
        self.arg("-o").arg(format!("{name}{}", env::consts::EXE_SUFFIX))
    }
}

impl ToolSearch {
    pub fn find(&self, language: &str, workshop: &Workshop) -> Result<Toolchain, String> {
        let probe = |command: &CommandLine| workshop.run(&command.clone().args(self.probe));
        if let Some(variable) = self.variable {
            if let Some(value) = env::var_os(variable).filter(|value| !value.is_empty()) {
                let (command, flags) = command_and_flags(value);
                let run =
                    probe(&command).map_err(|error| format!("{error}; {variable} names it"))?;
                return Ok(Toolchain { command, flags, version: line(&run, 0) });
            }
        }
        for &name in self.names {
            if let Some(run) = probe(&CommandLine::default().arg(name)).ok().filter(Run::succeeded)
            {
                let launched = line(&run, 1);
                let tool = if Path::new(&launched).is_file() { &launched } else { name };
                let command = CommandLine::default().arg(tool);
                return Ok(Toolchain { command, flags: Vec::new(), version: line(&run, 0) });
            }
        }
        let names = self.names.join(" or ");
        Err(format!("{language} needs {names} on the PATH: install it, or put -- before a COMMAND that runs the solution"))
    }
}

/// A line of what a tool printed. javac 8 gives its version on stderr.
fn line(run: &Run, index: usize) -> String {
    let printed = if run.stdout.is_empty() { &run.stderr } else { &run.stdout };
    String::from_utf8_lossy(printed).lines().nth(index).unwrap_or_default().into()
}

/// A variable's value may be a path with spaces, or a command with flags.
fn command_and_flags(value: OsString) -> (CommandLine, Vec<OsString>) {
    let CommandLine(mut command) = match value.to_str() {
        Some(text) if !Path::new(text).is_file() => CommandLine::default().split(text),
        _ => CommandLine(vec![value]),
    };
    let is_flag = |word: &OsString| word.as_encoded_bytes().starts_with(b"-");
    let flags = command.split_off(command.iter().position(is_flag).unwrap_or(command.len()));
    // It will be run from another folder.
    if let Some(tool) = command.first_mut().filter(|tool| Path::new(tool).components().count() > 1)
    {
        *tool = path::absolute(&*tool).map_or(tool.clone(), OsString::from);
    }
    (CommandLine(command), flags)
}

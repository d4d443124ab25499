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
    /// If that prints the path of a file, it was a launcher for that file.
    pub names: &'static [&'static str],
    pub probe: &'static [&'static str],
}

#[derive(Clone)]
pub struct Toolchain {
    pub command: CommandLine,
    /// The user's own, which must follow the judge's.
    pub flags: Vec<OsString>,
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
                let toolchain = Toolchain::named_by(value);
                probe(&toolchain.command)
                    .map_err(|error| format!("{error}; {variable} names it"))?;
                return Ok(toolchain);
            }
        }
        for &name in self.names {
            if let Some(run) = probe(&CommandLine::default().arg(name)).ok().filter(Run::succeeded)
            {
                let printed = String::from_utf8_lossy(&run.stdout);
                let tool = if Path::new(&*printed).is_file() { &*printed } else { name };
                return Ok(Toolchain {
                    command: CommandLine::default().arg(tool),
                    flags: Vec::new(),
                });
            }
        }
        let names = self.names.join(" or ");
        Err(format!("{language} needs {names} on the PATH: install it, or put -- before a COMMAND that runs the solution"))
    }
}

impl Toolchain {
    /// A variable's value may be a path with spaces, or a command with flags.
    fn named_by(value: OsString) -> Toolchain {
        let CommandLine(mut command) = match value.to_str() {
            Some(text) if !Path::new(text).is_file() => CommandLine::default().split(text),
            _ => CommandLine(vec![value]),
        };
        let is_flag = |word: &OsString| word.as_encoded_bytes().starts_with(b"-");
        let flags = command.split_off(command.iter().position(is_flag).unwrap_or(command.len()));
        // It will be run from another folder.
        if let Some(tool) =
            command.first_mut().filter(|tool| Path::new(tool).components().count() > 1)
        {
            *tool = path::absolute(&*tool).map_or(tool.clone(), OsString::from);
        }
        Toolchain { command: CommandLine(command), flags }
    }
}

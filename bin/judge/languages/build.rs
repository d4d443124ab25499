//! Compiles a copy of the user's file in a scratch folder, with the user's own tools.

use super::{java, Language, COPY, OLDER};
use crate::leetcode;
use crate::run::{Limits, Run, Runner};
use crate::shared::problem::Problem;
use crate::shared::scratch::Scratch;
use crate::source::Source;
use std::env;
use std::ffi::OsString;
use std::path::{Path, MAIN_SEPARATOR};
use std::process::{Command, Stdio};
use std::time::Duration;

/// A command that runs the solution, or the compiler's messages.
pub type Compiled = Result<Vec<OsString>, String>;

pub struct Build<'a> {
    pub language: &'static Language,
    pub source: Source,
    /// Which of LeetCode's problems 51 and 52 it defines. With neither, it reads stdin.
    pub defined: [bool; 2],
    runner: &'a Runner,
    scratch: Scratch,
    tool: Vec<OsString>,
    judges_flags: &'static str,
    users_flags: Vec<OsString>,
}

impl<'a> Build<'a> {
    pub fn new(
        runner: &'a Runner,
        problem: Problem,
        path: &Path,
        flags: &[OsString],
    ) -> Result<Self, String> {
        let language = Language::of(path)?;
        let (mut source, mut defined) = (Source::read(path, language)?, [false; 2]);
        if problem == Problem::NQueens {
            leetcode::keep_marked_region(&mut source);
            defined = leetcode::defined(&source, language);
        }
        (language.adapt)(&mut source, defined.contains(&true));
        let (scratch, extension) = (Scratch::new()?, language.extensions[0]);
        scratch.write(&format!("{COPY}.{extension}"), &source.text)?;
        scratch.write(&format!("driver.{extension}"), leetcode::driver(language, defined))?;

        let judges_flags = language.flags[problem as usize];
        let (tool, users_flags) = (Vec::new(), flags.to_vec());
        let mut build =
            Build { language, source, defined, runner, scratch, tool, judges_flags, users_flags };
        build.find_tool()?;
        Ok(build)
    }

    pub fn is_driven(&self) -> bool {
        self.defined.contains(&true)
    }

    fn find_tool(&mut self) -> Result<(), String> {
        let Language { name, tools, probe, .. } = self.language;
        let setting = self.language.variable.and_then(|name| Some((name, env::var_os(name)?)));
        if let Some((variable, value)) = setting.filter(|(_, value)| !value.is_empty()) {
            // It may be a path with spaces, or hold flags, which must follow the judge's.
            self.tool = match value.to_str().filter(|_| !Path::new(&value).is_file()) {
                Some(words) => words.split_whitespace().map(OsString::from).collect(),
                None => vec![value.clone()],
            };
            let words =
                self.tool.iter().take_while(|word| !word.as_encoded_bytes().starts_with(b"-"));
            self.users_flags.splice(0..0, self.tool.split_off(words.count()));
            if let Some(path) =
                self.tool.first_mut().filter(|tool| Path::new(tool).components().count() > 1)
            {
                *path = std::path::absolute(&*path).map_or(path.clone(), OsString::from);
            }
            let words = [self.tool.clone(), probe.iter().map(OsString::from).collect()].concat();
            return self
                .execute(&words)
                .map(drop)
                .map_err(|error| format!("{error}; {variable} names it"));
        }
        for tool in *tools {
            let words = Vec::from_iter([tool].into_iter().chain(*probe).map(OsString::from));
            if let Some(run) = self.execute(&words).ok().filter(succeeded) {
                let printed = String::from_utf8_lossy(&run.stdout);
                self.tool =
                    vec![if Path::new(&*printed).is_file() { &*printed } else { tool }.into()];
                return Ok(());
            }
        }
        let tools = tools.join(" or ");
        Err(format!("{name} needs {tools} on the PATH: install it, or put -- before a COMMAND that runs the solution"))
    }

    /// Makes the program `exe`, with `extra` flags after all the others.
    pub fn compile(&self, exe: &str, extra: &str) -> Result<Compiled, String> {
        let mut flags = self.judges_flags.to_string();
        loop {
            let run = self.execute(&self.expand(self.language.compile, exe, [&flags, extra]))?;
            if succeeded(&run) {
                return Ok(Ok(self.expand(self.language.run, exe, [&flags, extra])));
            }
            let messages = self.in_users_terms(&[run.stderr, run.stdout].concat());
            let messages = String::from_utf8_lossy(&messages);
            match OLDER
                .iter()
                .find(|[flag, complaint, _]| flags.contains(flag) && messages.contains(complaint))
            {
                Some([flag, _, older]) => flags = flags.replace(flag, older),
                None if run.status.is_none() => {
                    return Ok(Err("the compiler did not finish".into()))
                }
                None => return Ok(Err(first_errors(&messages))),
            }
        }
    }

    /// Says if the program `exe` calls this function of the C library.
    pub fn imports(&self, exe: &str, function: &str) -> bool {
        let path = self.scratch.path().join(exe).with_extension(env::consts::EXE_EXTENSION);
        let bytes = std::fs::read(path).unwrap_or_default();
        String::from_utf8_lossy(&bytes).contains(function)
    }

    /// Puts the user's file in place of our copy, and takes out what we added to it.
    pub fn in_users_terms(&self, message: &[u8]) -> Vec<u8> {
        let copy = format!("{COPY}.{}", self.language.extensions[0]);
        let mut changed = Vec::new();
        for chunk in message.utf8_chunks() {
            let text = chunk.valid().replace(&self.dir(), "").replace(java::IMPORTS, "");
            changed.extend(
                text.replace(&format!("./{copy}"), &copy).replace(&copy, &self.source.name).bytes(),
            );
            changed.extend(chunk.invalid());
        }
        changed
    }

    fn dir(&self) -> String {
        format!("{}{MAIN_SEPARATOR}", self.scratch.path().display())
    }

    fn expand(&self, template: &str, exe: &str, [flags, extra]: [&str; 2]) -> Vec<OsString> {
        let split = |flags: &str| Vec::from_iter(flags.split_whitespace().map(OsString::from));
        let stem = if self.is_driven() { "driver" } else { COPY };
        let expand = |word: &str| match word {
            "{tool}" => self.tool.clone(),
            "{flags}" => [split(flags), self.users_flags.clone(), split(extra)].concat(),
            _ => {
                let word =
                    word.replace("{source}", &format!("{stem}.{}", self.language.extensions[0]));
                let word = word.replace("{exe}", &format!("{exe}{}", env::consts::EXE_SUFFIX));
                vec![word
                    .replace("{class}", &self.source.class)
                    .replace("{dir}", &self.dir())
                    .into()]
            }
        };
        template.split(' ').flat_map(expand).collect()
    }

    fn execute(&self, words: &[OsString]) -> Result<Run, String> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(self.scratch.path()).stdin(Stdio::null());
        let limits = Limits { time: Duration::from_secs(120), memory: None, output: None };
        self.runner
            .run(command, limits)
            .map_err(|error| format!("cannot run {:?}: {error}", words[0]))
    }
}

fn succeeded(run: &Run) -> bool {
    run.status.is_some_and(|status| status.success())
}

/// The start of the messages, less any warnings before the first error.
fn first_errors(messages: &str) -> String {
    let lines = Vec::from_iter(messages.lines());
    let is_error =
        |line: &&str| ["error:", "undefined reference"].iter().any(|mark| line.contains(mark));
    let first = lines.iter().position(is_error).unwrap_or(0);
    let warned = lines[..first].iter().any(|line| line.contains("warning:"));
    Vec::from_iter(lines.into_iter().skip(if warned { first } else { 0 }).take(16)).join("\n")
}

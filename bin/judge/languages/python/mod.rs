//! Python.

pub mod python2;

use super::build::{Build, Compiled};
use super::by_reflection;
use super::driver::{Driver, Signature, Template};
use super::messages::missing_library;
use super::program::Program;
use super::toolchain::ToolSearch;
use super::{Builder, Language, PerJudge};
use crate::shared::problems::Problem;
use crate::shared::text::lexer::Syntax;
use crate::source::Source;
use crate::task::Task;

const PROBE: &str = r"import sys; sys.stdout.buffer.write(('Python %s\n%s' % (sys.version.split()[0], sys.executable)).encode())";

pub const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    syntax: Syntax::Python,
    tool: ToolSearch { variable: None, names: &["python3", "py", "python"], probe: &["-c", PROBE] },
    dialects: PerJudge::all(&[]),
    check_only: "",
    on_judges: PerJudge {
        luogu: "Luogu has Python 3.13",
        pta: "PTA has Python 3.10",
        leetcode: "LeetCode has Python 3.11 with sortedcontainers, and Python 2.7",
    },
    smallest_program: "print(1)",
    template: Template {
        boards: Signature::boards(
            "class Solution: def solveNQueens(self, n: int) -> List[List[str]]",
        ),
        count: Signature::count("class Solution: def totalNQueens(self, n: int) -> int"),
        owner: "Solution",
    },
    builder: &Python,
};

struct Python;

impl Builder for Python {
    fn program(&self, build: &Build) -> Result<Compiled<Program>, String> {
        check(build, &build.copy())
    }

    fn hint(&self, build: &Build, messages: &str) -> Option<String> {
        let library = missing_library(messages, "sortedcontainers", &["named 'sortedcontainers'"]);
        let hint = library.or(python2::hint(messages).map(String::from));
        hint.filter(|_| build.problem == Problem::NQueens)
    }

    fn functions(&self, build: &Build, wanted: &[Task]) -> Result<Compiled<Driver>, String> {
        build.write(&build.driver(), include_str!("driver.py"))?;
        by_reflection::find(build, wanted, check(build, &build.driver())?)
    }
}

/// Checks the file's syntax, and gives the command that runs `script`.
fn check(build: &Build, script: &str) -> Result<Compiled<Program>, String> {
    build.write(&build.copy(), copy(&build.source))?;
    let check = build.tool().split("-m py_compile").arg(build.copy());
    build.make(&check, build.tool().args(&build.toolchain.flags).arg(build.path(script)))
}

/// A file that declares its encoding keeps its bytes, for Python to decode.
fn copy(source: &Source) -> Vec<u8> {
    let is_declaration = |at: usize, line: &[u8]| {
        let line = String::from_utf8_lossy(line);
        at < 2
            && line.trim_start().starts_with('#')
            && (line.contains("coding:") || line.contains("coding="))
    };
    let bytes = source.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&source.bytes);
    let declares = lines(bytes).take(2).any(|(at, line)| is_declaration(at, line));
    // A file that claims UTF-8 and is not has only been saved by the wrong editor.
    let claims_utf8 = source.text.lines().take(2).any(|line| line.to_lowercase().contains("utf"));
    let mut copy = Vec::new();
    if declares && !claims_utf8 {
        for (at, line) in lines(bytes) {
            let is_kept = source.region.as_ref().map_or(true, |region| region.contains(&at));
            copy.extend(if is_kept || is_declaration(at, line) { line } else { b"\n" });
        }
    } else {
        // This text is UTF-8, whatever it says.
        for (at, line) in lines(source.text.as_bytes()) {
            copy.extend(if is_declaration(at, line) { b"\n" } else { line });
        }
    }
    copy
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    bytes.split_inclusive(|&byte| byte == b'\n').enumerate()
}

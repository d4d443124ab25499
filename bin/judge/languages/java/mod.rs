//! Java. A file may have any name, and a package.

use super::build::{Build, Compiled};
use super::by_reflection;
use super::driver::{Driver, Signature, Template};
use super::program::Program;
use super::toolchain::{CommandLine, ToolSearch};
use super::{Builder, Language, PerJudge};
use crate::shared::problems::Problem;
use crate::shared::text::lexer::{blank, Syntax};
use crate::source::code::words;
use crate::source::outline::Outline;
use crate::task::Task;

/// What LeetCode supplies. It shares the first line, so that no line moves.
const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.stream.*; ";

const ONLY_MAIN: &str =
    "the judges run a class named Main, with no package line and no other public class";

pub const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    syntax: Syntax::Java,
    tool: ToolSearch { variable: None, names: &["javac"], probe: &["-version"] },
    dialects: PerJudge { pta: &["--release=11", ""], ..PerJudge::all(&["--release=21", ""]) },
    check_only: "",
    on_judges: PerJudge {
        luogu: "Luogu has Java 8 and Java 21",
        pta: "PTA has Java 11",
        leetcode: "LeetCode has Java 21, and a Pair class",
    },
    smallest_program: "class Main { public static void main(String[] args) {} }",
    template: Template {
        boards: Signature::boards(
            "class Solution { public List<List<String>> solveNQueens(int n) }",
        ),
        count: Signature::count("class Solution { public int totalNQueens(int n) }"),
        owner: "Solution",
    },
    builder: &Java,
};

struct Java;

impl Builder for Java {
    fn has_main(&self, code: &str) -> bool {
        !main_classes(code).is_empty()
    }

    fn program(&self, build: &Build) -> Result<Compiled<Program>, String> {
        build.write(&build.copy(), without_package_and_public(build))?;
        compile(build, &[build.copy()], &class_to_run(build.code()))
    }

    fn warnings(&self, build: &Build) -> Vec<String> {
        let code = build.code();
        let outline = Outline::new(code);
        let is_not_main = |at: usize| {
            let mut heading = words(&code[at..]);
            heading.find(|word| ["class", "interface", "enum", "record"].contains(word));
            heading.next() != Some("Main")
        };
        let would_fail = class_to_run(code) != "Main"
            || outline.outermost("package").next().is_some()
            || outline.outermost("public").any(is_not_main);
        Vec::from_iter((would_fail && build.problem != Problem::NQueens).then(|| ONLY_MAIN.into()))
    }

    fn without_additions(&self, message: &str) -> String {
        message.replace(IMPORTS, "")
    }

    fn functions(&self, build: &Build, wanted: &[Task]) -> Result<Compiled<Driver>, String> {
        build.write(&build.copy(), format!("{IMPORTS}{}", without_package_and_public(build)))?;
        build.write(&build.driver(), include_str!("driver.java"))?;
        by_reflection::find(
            build,
            wanted,
            compile(build, &[build.copy(), build.driver()], "LeetCodeDriver")?,
        )
    }
}

fn compile(build: &Build, files: &[String], class: &str) -> Result<Compiled<Program>, String> {
    let javac =
        build.tool().split("-J-Duser.language=en -encoding UTF8 -cp .").split(build.dialect);
    let property = if build.problem == Problem::Vassals { "-DONLINE_JUDGE" } else { "" };
    let java = CommandLine::default().split("java -XX:+UseSerialGC").split(property).arg("-cp");
    build.make(&javac.args(&build.toolchain.flags).args(files), java.arg(build.path("")).arg(class))
}

/// Only a public class must be in a file of its own name.
fn without_package_and_public(build: &Build) -> String {
    let code = build.code();
    let outline = Outline::new(code);
    let package = outline.outermost("package").next();
    let package_line = package.and_then(|at| Some(at..at + code[at..].find(';')? + 1));
    let mut text = build.source.text.clone();
    for range in outline.outermost("public").map(|at| at..at + "public".len()).chain(package_line) {
        text.replace_range(range.clone(), &blank(&code[range]));
    }
    text
}

/// `Main`, unless only another class has a `main`.
fn class_to_run(code: &str) -> String {
    let classes = main_classes(code).into_iter();
    classes.min_by_key(|class| class != "Main").unwrap_or("Main".into())
}

/// The classes that have a `main`, as `java` names them.
fn main_classes(code: &str) -> Vec<String> {
    let mut mains = Outline::new(code).declarations("main");
    mains.retain(|main| code[..main.at].trim_end().ends_with("void"));
    mains.iter().map(|main| main.owner().replace("::", "$")).collect()
}

//! Java. A file may have any name, and a package.

use super::build::{Build, Compiled};
use super::toolchain::{Wanted, Words};
use super::Language;
use crate::leetcode::Function;
use crate::source::code::{blank, find, is_letter};

/// What LeetCode supplies. It shares the first line, so that no line moves.
const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.stream.*; ";

pub struct Java;

impl Language for Java {
    fn name(&self) -> &'static str {
        "Java"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn tool(&self) -> Wanted {
        Wanted { variable: None, names: &["javac"], probe: &["-version"] }
    }

    fn compile(&self, build: &Build, calls: &[Function]) -> Result<Compiled, String> {
        let code = build.code();
        let mut text = without_package_and_public(&build.source.text, &code);
        let mut files = vec![build.copy()];
        let mut class = "LeetCodeDriver";
        if calls.is_empty() {
            class = main_class(&code);
        } else {
            text = format!("{IMPORTS}{text}{}", solution_class(&code).unwrap_or_default());
            let calls = String::from_iter(calls.iter().map(|&function| call(function)));
            build
                .write("driver.java", include_str!("Driver.java").replace("/* CALLS */", &calls))?;
            files.push("driver.java".into());
        }
        build.write(&build.copy(), text)?;
        let javac = build.tool().split("-J-Duser.language=en -encoding UTF8 -cp .");
        let javac = javac.args(&build.toolchain.flags).args(&files);
        let java = Words::default().split("java -XX:+UseSerialGC -DONLINE_JUDGE -cp");
        build.make(&javac, java.arg(build.path("")).arg(class))
    }

    fn without_additions(&self, message: &str) -> String {
        message.replace(IMPORTS, "")
    }
}

fn call(function: Function) -> &'static str {
    match function {
        Function::Boards => {
            r#"if (args[0].equals("51")) answers.println(json(new Solution().solveNQueens(n)));"#
        }
        Function::Count => {
            r#"if (args[0].equals("52")) answers.println(new Solution().totalNQueens(n));"#
        }
    }
}

fn outermost<'a>(code: &'a str, word: &'a str) -> impl Iterator<Item = usize> + 'a {
    find(code, word)
        .filter(|&at| code[..at].matches('{').count() == code[..at].matches('}').count())
}

/// Only a public class must be in a file of its own name.
fn without_package_and_public(text: &str, code: &str) -> String {
    let package = outermost(code, "package").next();
    let package_line = package.and_then(|at| Some(at..at + code[at..].find(';')? + 1));
    let mut text = text.to_string();
    for range in outermost(code, "public").map(|at| at..at + "public".len()).chain(package_line) {
        text.replace_range(range.clone(), &blank(&code[range]));
    }
    text
}

fn class_around(code: &str, place: usize) -> Option<&str> {
    let at = outermost(&code[..place], "class").last()?;
    code[at + "class".len()..].trim_start().split(|c| !is_letter(c)).next()
}

/// In a folder of many solutions, each class has a name of its own.
fn solution_class(code: &str) -> Option<String> {
    let function = Function::ALL.iter().find_map(|function| find(code, function.name()).next())?;
    let class = class_around(code, function).filter(|_| find(code, "Solution").next().is_none())?;
    Some(format!("\nclass Solution extends {class} {{}}\n"))
}

fn main_class(code: &str) -> &str {
    let mains = find(code, "main").filter(|&at| code[..at].trim_end().ends_with("void"));
    let classes = Vec::from_iter(mains.filter_map(|at| class_around(code, at)));
    let renamed = classes.first().filter(|_| !classes.contains(&"Main"));
    if renamed.is_some() || outermost(code, "package").next().is_some() {
        eprintln!("judge: warning: the judges run a class named Main, with no package line");
    }
    renamed.unwrap_or(&"Main")
}

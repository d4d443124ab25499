//! The commands in the docs work as typed, in a fresh copy, and print what is shown.

mod common;

use common::shared;
use common::{copy_of_checkout, root};
use std::collections::HashMap;
use std::path::Path;
use std::process::{Command, Output};
use std::{env, fs, iter};

const READMES: [&str; 2] = ["README.md", "README.zh-CN.md"];

/// The lines of a page's code blocks of one kind, such as `bash`.
fn block_lines(page: &Path, kind: &str) -> Vec<String> {
    let text = fs::read_to_string(root().join(page)).unwrap();
    let opening = format!("```{kind}\n");
    let blocks = text.split(&opening).skip(1);
    blocks
        .flat_map(|block| block.lines().take_while(|&line| line != "```"))
        .map(String::from)
        .collect()
}

/// Each command of a page's `console` blocks, and the lines shown below it.
fn examples(page: &Path) -> Vec<(String, Vec<String>)> {
    let mut examples: Vec<(String, Vec<String>)> = Vec::new();
    for line in block_lines(page, "console") {
        match line.strip_prefix("$ ") {
            Some(command) => examples.push((command.into(), Vec::new())),
            None => examples.last_mut().unwrap().1.push(line),
        }
    }
    examples
}

/// `…` stands for any text, or alone on a line for any lines.
fn shows(shown: &[String], printed: &[&str]) -> bool {
    fn fits(shown: &str, line: &str) -> bool {
        let Some((start, rest)) = shown.split_once('…') else { return shown == line };
        let line = line.strip_prefix(start);
        line.is_some_and(|line| {
            (0..=line.len()).any(|at| line.get(at..).is_some_and(|end| fits(rest, end)))
        })
    }
    match (shown, printed) {
        ([any, rest @ ..], _) if any == "…" => {
            (0..=printed.len()).any(|at| shows(rest, &printed[at..]))
        }
        ([first, rest @ ..], [line, lines @ ..]) => fits(first, line) && shows(rest, lines),
        _ => shown.is_empty() && printed.is_empty(),
    }
}

fn replay(shell: &[&str], pages: &[&Path]) {
    let dir = copy_of_checkout(&format!("readme {}", shell[0]));
    let installed = dir.join("target/installed");
    let path = env::var_os("PATH").unwrap();
    let path =
        env::join_paths(iter::once(installed.join("bin")).chain(env::split_paths(&path))).unwrap();
    let run = |line: &str| {
        let mut command = Command::new(shell[0]);
        command.args(&shell[1..]).arg(line).current_dir(&dir).envs(common::OWN_FOLDERS);
        command.env_remove("CARGO_PKG_NAME");
        // One optimised install is enough to show that it works.
        if shell[0] != "bash" || line.contains("--features tools") {
            command.envs(common::UNOPTIMISED);
        }
        command.env("CARGO_INSTALL_ROOT", &installed).env("PATH", &path).output().unwrap()
    };
    let mut runs: HashMap<String, Output> = HashMap::new();
    let mut all = Vec::from_iter(pages.iter().flat_map(|page| examples(page)));
    if shell[0] == "bash" {
        all.extend(
            pages.iter().flat_map(|page| block_lines(page, "bash")).map(|line| (line, Vec::new())),
        );
    }
    for (line, shown) in all {
        // `.ci/run` runs the tests itself, once for each compiler.
        if line.starts_with("cargo test") {
            continue;
        }
        let output = runs.entry(line.clone()).or_insert_with(|| run(&line));
        let text =
            String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned();
        let right = match shown.is_empty() {
            true => output.status.success(),
            false => shows(&shown, &Vec::from_iter(text.lines())),
        };
        assert!(right, "{line}\n{text}");
    }
    fs::remove_dir_all(dir).unwrap();
}

#[test]
fn both_readmes_give_the_same_commands() {
    let commands =
        |page: &str| Vec::from_iter(examples(page.as_ref()).into_iter().map(|(line, _)| line));
    let [english, chinese] = READMES.map(commands);
    assert!(english.contains(&"cargo test".into()));
    assert_eq!(english, chinese);
    let [english, chinese] = READMES.map(|page| block_lines(page.as_ref(), "bash"));
    assert_eq!(english, chinese);
}

#[test]
#[ignore = "needs bash and g++"]
fn every_page_works_in_bash() {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = Vec::from_iter(docs.filter(|path| path.is_file()));
    let pages = READMES.iter().map(Path::new).chain(docs.iter().map(|path| path.as_path()));
    replay(&["bash", "-c"], &Vec::from_iter(pages));
}

#[test]
#[ignore = "needs pwsh"]
fn the_readmes_work_in_powershell() {
    replay(&["pwsh", "-NoProfile", "-Command"], &READMES.map(Path::new));
}

//! A source file as a user keeps it, and right solutions to fill it with.

use crate::common::{edited, root, scratch};
use crate::{judge, verdict};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::is_match;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// A user's folder, with one file in it.
pub struct Folder {
    file: PathBuf,
}

impl Folder {
    pub fn new(test: &str, extension: &str) -> Folder {
        Folder {
            file: scratch(&format!("作业 {test} {extension}")).join(format!("我的 解.{extension}")),
        }
    }

    pub fn command(&self, problem: &str, source: impl AsRef<[u8]>, flags: &[&str]) -> Command {
        fs::write(&self.file, source).unwrap();
        let mut command = judge(&[problem, "--time-limit", "20"]);
        command.arg(&self.file).args(flags);
        command
    }

    /// Also checks that the folder is left alone, and that nothing of ours shows.
    pub fn gets(
        &self,
        expected: &str,
        problem: &str,
        source: impl AsRef<[u8]>,
        flags: &[&str],
    ) -> Assert {
        let run = verdict(&mut self.command(problem, &source, flags), expected);
        assert_eq!(fs::read(&self.file).unwrap(), source.as_ref());
        assert_eq!(fs::read_dir(self.file.parent().unwrap()).unwrap().count(), 1);
        run.stdout(is_match("judged_solution|judge_|[dD]river|their_main").unwrap().not())
    }
}

pub const SAMPLES: [&str; 2] = ["--dir", "samples/vassals"];

pub fn right(file: &str) -> String {
    match file {
        "p1240.rs" => {
            let example = fs::read_to_string(root().join("docs/examples/p1240.rs")).unwrap();
            edited(&example, "k < 2 * n - 1", "k < 2 * n")
        }
        _ => fs::read_to_string(root().join("tests/judge/solutions").join(file)).unwrap(),
    }
}

/// Matches the user's file with the line that holds `part`, in any language's style.
pub fn line_of(source: &str, part: &str) -> impl Predicate<str> {
    let line = 1 + source.lines().position(|line| line.contains(part)).unwrap();
    is_match(format!(r#"我的 解\.\w+(:|", line ){line}\b"#)).unwrap()
}

//! What each judge does with a Rust file. `docs/submitting.md` gives the sources.

use super::compare::Rule;
use super::problem::Problem;
use std::process::Command;

#[derive(Debug, PartialEq)]
pub struct Judge {
    pub name: &'static str,
    /// The version of its `rustc`.
    pub rust: &'static str,
    /// Its own, and then those for a compiler that does not know its edition.
    pub flags: &'static [&'static str],
    /// The value of the environment variable `ONLINE_JUDGE`, if it sets one.
    pub online_judge: Option<&'static str>,
    /// In KB, if we know of one. No judge says if that is 1,000 bytes, so we take it to be.
    pub source_limit: Option<usize>,
    pub rule: Rule,
}

pub const LUOGU: Judge = Judge {
    name: "Luogu",
    rust: "1.88",
    flags: &["--edition=2024 -Copt-level=2", "--edition=2021 -Copt-level=2"],
    online_judge: Some("luogu"),
    source_limit: Some(50),
    rule: Rule::Luogu,
};

pub const PTA: Judge = Judge {
    name: "PTA",
    rust: "1.79",
    flags: &["--edition=2018 -Copt-level=3 --cfg=ONLINE_JUDGE"],
    online_judge: None,
    source_limit: Some(16),
    rule: Rule::Pta,
};

pub const LEETCODE: Judge =
    Judge { name: "LeetCode", online_judge: None, source_limit: None, rule: Rule::Words, ..LUOGU };

pub const HYDRO: Judge = Judge {
    name: "Hydro",
    rust: "1.63",
    flags: &["--edition=2015 -Copt-level=3"],
    online_judge: None,
    source_limit: None,
    rule: Rule::Hydro,
};

impl Judge {
    pub fn of(problem: Problem) -> &'static Judge {
        match problem {
            Problem::Vassals => &LUOGU,
            Problem::EightQueens => &PTA,
            Problem::NQueens => &LEETCODE,
        }
    }

    pub fn cfg(&self) -> Option<&'static str> {
        self.flags[0].split(' ').find(|flag| flag.starts_with("--cfg"))
    }

    pub fn set_environment(&self, command: &mut Command) {
        match self.online_judge {
            Some(value) => command.env("ONLINE_JUDGE", value),
            None => command.env_remove("ONLINE_JUDGE"),
        };
    }

    /// Says why, if it would not take a source of this many bytes.
    pub fn too_long(&self, bytes: usize) -> Option<String> {
        let limit = self.source_limit.filter(|limit| bytes > limit * 1000)?;
        Some(format!("has {bytes} bytes, which is past {}'s {limit} KB", self.name))
    }
}

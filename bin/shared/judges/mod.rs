//! The real judges: what each does with a Rust file, and how it compares output.
//! `docs/submitting.md` gives the sources.

pub mod compare;
pub mod diff;
pub mod lists;

use crate::shared::problems::Problem;
use compare::Rule;
use std::process::Command;

#[derive(Debug, PartialEq)]
pub struct Judge {
    pub name: &'static str,
    /// The version of its `rustc`.
    pub rust: &'static str,
    pub edition: u16,
    /// The name that it sets with `--cfg`, if any.
    pub cfg: Option<&'static str>,
    /// The value of the environment variable `ONLINE_JUDGE`, if it sets one.
    pub online_judge: Option<&'static str>,
    pub source_limit: Option<SourceLimit>,
    /// It is known to give no more stack than our runs have.
    pub has_known_stack: bool,
    pub rule: Rule,
    /// Those that it supplies beside `std`, each with its version.
    pub crates: &'static [(&'static str, &'static str)],
}

#[derive(Debug, PartialEq)]
pub struct SourceLimit {
    bytes: usize,
    /// As the judge gives it. None says if a KB is 1,000 bytes, so we take it to be.
    text: &'static str,
}

pub const LUOGU: Judge = Judge {
    name: "Luogu",
    rust: "1.88",
    edition: 2024,
    cfg: None,
    online_judge: Some("luogu"),
    source_limit: Some(SourceLimit { bytes: 50_000, text: "50 KB" }),
    has_known_stack: false,
    rule: Rule::Luogu,
    crates: &[],
};

pub const PTA: Judge = Judge {
    name: "PTA",
    rust: "1.79",
    edition: 2018,
    cfg: Some("ONLINE_JUDGE"),
    online_judge: Some("1"),
    source_limit: Some(SourceLimit { bytes: 16_000, text: "16 KB" }),
    has_known_stack: true,
    rule: Rule::Pta,
    crates: &[],
};

pub const LEETCODE: Judge = Judge {
    name: "LeetCode",
    online_judge: None,
    source_limit: None,
    rule: Rule::LeetCode(None),
    crates: &[("itertools", "0.14"), ("rand", "0.8"), ("regex", "1")],
    ..LUOGU
};

pub const HYDRO: Judge = Judge {
    name: "Hydro",
    rust: "1.63",
    edition: 2015,
    cfg: None,
    online_judge: None,
    source_limit: Some(SourceLimit { bytes: 128 * 1024, text: "128 KiB" }),
    has_known_stack: false,
    rule: Rule::Hydro,
    crates: &[],
};

pub const ALL: [&Judge; 4] = [&LUOGU, &PTA, &LEETCODE, &HYDRO];

impl Judge {
    pub fn of(problem: Problem) -> &'static Judge {
        match problem {
            Problem::Vassals => &LUOGU,
            Problem::EightQueens => &PTA,
            Problem::NQueens => &LEETCODE,
        }
    }

    /// Those of its `rustc`, but for the edition. On PTA's and Hydro's versions, `-O` is level 2.
    pub fn flags(&self) -> Vec<String> {
        // The user's compiler may be a nightly one, and no judge's is.
        let flags = ["-Copt-level=2", "-Funstable-features"];
        flags.map(String::from).into_iter().chain(self.cfg_flag()).collect()
    }

    /// The version of a crate, if it supplies that.
    pub fn version_of(&self, name: &str) -> Option<&'static str> {
        self.crates.iter().find(|(own, _)| *own == name).map(|(_, version)| *version)
    }

    pub fn cfg_flag(&self) -> Option<String> {
        self.cfg.map(|name| format!("--cfg={name}"))
    }

    pub fn set_environment(&self, command: &mut Command) {
        match self.online_judge {
            Some(value) => command.env("ONLINE_JUDGE", value),
            None => command.env_remove("ONLINE_JUDGE"),
        };
    }

    /// Says why, if it would not take a source of this many bytes.
    pub fn too_long(&self, bytes: usize) -> Option<String> {
        let limit = self.source_limit.as_ref().filter(|limit| bytes > limit.bytes)?;
        Some(format!("has {bytes} bytes, which is past {}'s {}", self.name, limit.text))
    }
}

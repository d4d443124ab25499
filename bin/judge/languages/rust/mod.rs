//! Rust.

use super::build::{Build, Compiled};
use super::toolchain::{Wanted, Words};
use super::Language;
use crate::leetcode::Function;
use crate::shared::problem::Problem;

pub struct Rust;

impl Language for Rust {
    fn name(&self) -> &'static str {
        "Rust"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["rs"]
    }

    fn tool(&self) -> Wanted {
        Wanted { variable: Some("RUSTC"), names: &["rustc"], probe: &["--version"] }
    }

    fn compile(&self, build: &Build, calls: &[Function]) -> Result<Compiled, String> {
        let text = &build.source.text;
        let mut root = build.copy();
        if calls.is_empty() {
            build.write(&root, text)?;
        } else {
            // `include!` takes nothing that speaks of the whole file.
            build.write(
                &root,
                text.replace("//!", "// ").replace("/*!", "/* ").replace("#![", "# ["),
            )?;
            root = "driver.rs".into();
            build.write(&root, include_str!("driver.rs"))?;
        }
        let wanted =
            Vec::from_iter(calls.iter().map(|call| format!("--cfg=call_{}", call.number())));
        let exe = build.executable("solution");
        let dialect =
            build.first_known(dialects(build.problem), "--crate-type=lib --emit=metadata")?;
        let rustc = build.tool().arg("-Awarnings").split(dialect).args(&build.toolchain.flags);
        let compile = rustc.args(&wanted).arg(&root).arg("-o").arg(&exe);
        build.make(&compile, Words::default().arg(&exe))
    }

    fn function_name(&self, function: Function) -> &'static str {
        match function {
            Function::Boards => "solve_n_queens",
            Function::Count => "total_n_queens",
        }
    }
}

/// The judge's flags, and then those for an older compiler.
fn dialects(problem: Problem) -> &'static [&'static str] {
    match problem {
        Problem::Vassals | Problem::NQueens => {
            &["--edition=2024 -Copt-level=2", "--edition=2021 -Copt-level=2"]
        }
        Problem::EightQueens => &["--edition=2018 -Copt-level=3 --cfg=ONLINE_JUDGE"],
    }
}

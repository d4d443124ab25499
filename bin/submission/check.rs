//! Joining files only handles text, so the compiler and the samples have the last word.

use crate::shared::checkout::rustc;
use crate::shared::golden::{self, Match};
use crate::shared::problem::Problem;
use crate::shared::scratch::Scratch;
use std::path::Path;
use std::process::{Child, Stdio};
use std::{env, io};

/// Returns the number of samples that `text` has passed, and how closely.
pub fn passes(text: &str, problem: Option<Problem>, dir: &Path) -> Result<(usize, Match), String> {
    let samples =
        golden::read_for(problem, dir).map_err(|fault| format!("cannot be checked: {fault}"))?;
    let scratch = Scratch::new()?;
    build(text, &scratch)?;
    let program = scratch.path().join("2021/submission").with_extension(env::consts::EXE_EXTENSION);
    let found = golden::check(&program, &samples, Match::wanted_of(problem), 1);
    Ok((samples.len(), found.map_err(|fault| format!("fails its samples: {fault}"))?))
}

/// Builds `text` in full, as the judges do, in every edition that `rustc` knows.
fn build(text: &str, scratch: &Scratch) -> Result<(), String> {
    let cannot = |error: io::Error| format!("cannot be checked with rustc: {error}");
    let version = rustc().arg("--version").output().map_err(cannot)?.stdout;
    let minor = String::from_utf8_lossy(&version).split('.').nth(1).and_then(|m| m.parse().ok());
    let editions = ["2015", "2018", "2021", "2024"];
    let editions = &editions[..if minor < Some(85) { 3 } else { 4 }];

    scratch.write("submission.rs", text)?;
    let start = |edition: &str| -> io::Result<Child> {
        let mut rustc = rustc();
        rustc.args(["submission.rs", "--error-format=short", "-Awarnings", "--cfg=ONLINE_JUDGE"]);
        rustc.args(["--edition", edition, "--out-dir", edition]).current_dir(scratch.path());
        rustc.stdout(Stdio::null()).stderr(Stdio::piped()).spawn()
    };
    let builds = Vec::from_iter(editions.iter().map(|edition| start(edition)));
    let runs = Vec::from_iter(builds.into_iter().map(|build| build?.wait_with_output()));
    for (edition, run) in editions.iter().zip(runs) {
        let run = run.map_err(cannot)?;
        if !run.status.success() {
            let errors = String::from_utf8_lossy(&run.stderr);
            let first = errors.lines().next().unwrap_or_default();
            return Err(format!("does not compile in edition {edition}: {first}"));
        }
    }
    Ok(())
}

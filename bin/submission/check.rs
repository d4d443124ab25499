//! Joining files only handles text, so the compiler has the last word.

use crate::shared::checkout::rustc;
use crate::shared::scratch::Scratch;
use std::io;
use std::process::{Child, Stdio};

/// Builds `text` in full, as the judges do, in every edition that `rustc` knows.
pub fn builds(text: &str) -> Result<(), String> {
    let cannot = |error: io::Error| format!("cannot be checked with rustc: {error}");
    let version = rustc().arg("--version").output().map_err(cannot)?.stdout;
    let minor = String::from_utf8_lossy(&version).split('.').nth(1).and_then(|m| m.parse().ok());
    let editions = ["2015", "2018", "2021", "2024"];
    let editions = &editions[..if minor < Some(85) { 3 } else { 4 }];

    let scratch = Scratch::new()?;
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

//! Every way of installing gives exactly three working programs.
//!
//! These tests are slow and need a git checkout, so only `.ci/run` runs them.

mod common;

use assert_cmd::assert::OutputAssertExt;
use common::{cargo, check_samples, root, samples, scratch, PROGRAMS};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;

fn installs_three_programs(dir: &Path, source: &[&str]) {
    let mut install = cargo(&["install", "--root"]);
    install.arg(dir).args(source).arg("--target-dir");
    install.arg(dir.join("build")).assert().success();
    assert_eq!(fs::read_dir(dir.join("bin")).unwrap().count(), 3);
    for name in PROGRAMS {
        let executable = dir.join("bin").join(format!("{name}{EXE_SUFFIX}"));
        assert_eq!(check_samples(&executable, &samples(name)).err(), None);
    }
}

#[test]
#[ignore = "slow"]
fn from_a_path() {
    installs_three_programs(&scratch("install-path"), &["--path", "."]);
}

#[test]
#[ignore = "slow"]
fn from_a_git_url() {
    let url = format!("file://{}", root().display());
    installs_three_programs(&scratch("install-git"), &["--git", &url]);
}

#[test]
#[ignore = "slow"]
fn from_the_package() {
    let dir = scratch("install-package");
    let mut package = cargo(&["package", "--allow-dirty", "--target-dir"]);
    package.arg(&dir).assert().success();
    let unpacked = dir.join(concat!("package/nonattacking-", env!("CARGO_PKG_VERSION")));
    installs_three_programs(&dir, &["--path", unpacked.to_str().unwrap()]);
}

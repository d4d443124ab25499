//! Every way of installing gives exactly three working programs, or on request the judge.
//!
//! These tests are slow and need a git checkout, so only `.ci/run` runs them.

mod common;

use assert_cmd::assert::OutputAssertExt;
use common::{cargo, check_samples, copy_of_checkout, root, samples, scratch, stdout_of, PROGRAMS};
use predicates::prelude::*;
use predicates::str::contains;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Installs into `dir/name`, and returns the folder of what was installed.
fn install(dir: &Path, name: &str, args: &[&str]) -> PathBuf {
    let mut install = cargo(&["install", "--root"]);
    install.arg(dir.join(name)).args(args).arg("--target-dir").arg(dir.join("build"));
    install.envs(common::UNOPTIMISED).assert().success();
    dir.join(name).join("bin")
}

/// `remove` deletes the source, if it is a copy.
fn installs(dir: &Path, source: &[&str], remove: impl FnOnce()) {
    let programs = install(dir, "programs", source);
    let tools =
        install(dir, "tools", &[source, &["--features", "tools", "--bin", "judge"]].concat());
    remove();
    fs::remove_dir_all(dir.join("build")).unwrap();

    assert_eq!(fs::read_dir(&programs).unwrap().count(), 3);
    for name in PROGRAMS {
        let executable = programs.join(format!("{name}{EXE_SUFFIX}"));
        assert_eq!(check_samples(&executable, &samples(name)).err(), None);
    }
    assert_eq!(fs::read_dir(&tools).unwrap().count(), 1);
    judges_in_a_students_folder(dir, &tools);
}

fn judges_in_a_students_folder(dir: &Path, tools: &Path) {
    let student = dir.join("作业");
    let temporary = dir.join("temporary");
    fs::create_dir(&student).unwrap();
    fs::create_dir(&temporary).unwrap();
    fs::copy(root().join("docs/examples/p1240.rs"), student.join("a.rs")).unwrap();
    let judge = |line: &str| {
        let mut judge = Command::new(tools.join("judge"));
        judge.args(line.split(' ')).current_dir(&student).env_remove("CARGO_PKG_NAME");
        judge.env("TMPDIR", "../temporary").env("TMP", &temporary);
        judge
    };
    // Cargo's own output folders have one of this name.
    fs::create_dir(dir.join("tools/deps")).unwrap();
    let installed_before = fs::read_dir(dir.join("tools")).unwrap().count();

    judge("--help")
        .assert()
        .success()
        .stdout(contains("Usage: judge ").and(contains("cargo").not()));
    judge("luogu").assert().code(2).stderr(contains("needs the checkout"));
    let run = judge("luogu a.rs").assert().code(1).stdout(contains("Input:\n  1 1\n"));
    let report = String::from_utf8_lossy(&run.get_output().stdout);
    let saved = report.lines().find_map(|line| line.strip_prefix("  judge vassals a.rs --dir "));
    let saved = saved.expect(&report).trim_matches(['\'', '"']);
    common::edit(&student.join("a.rs"), "k < 2 * n - 1", "k < 2 * n");
    assert!(
        stdout_of(judge("vassals a.rs --dir").arg(saved)).contains("\n  judge vassals a.rs\nAC")
    );

    assert_eq!(fs::read_dir(&student).unwrap().count(), 1);
    assert_eq!(fs::read_dir(dir.join("tools")).unwrap().count(), installed_before);
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let home = fs::read_dir(&temporary).unwrap().next().unwrap().unwrap().path();
        assert_eq!(fs::metadata(&home).unwrap().permissions().mode() & 0o777, 0o700);
        fs::set_permissions(&home, fs::Permissions::from_mode(0o777)).unwrap();
        judge("luogu a.rs").assert().code(2).stderr(contains("is not yours alone"));
    }
}

#[test]
#[ignore = "slow"]
fn from_a_path() {
    let copy = copy_of_checkout("install-source");
    installs(&scratch("install-path"), &["--path", copy.to_str().unwrap()], || {
        fs::remove_dir_all(&copy).unwrap()
    });
}

#[test]
#[ignore = "slow"]
fn from_a_git_url() {
    let url = format!("file://{}", root().display());
    installs(&scratch("install-git"), &["--git", &url], || {});
}

#[test]
#[ignore = "slow"]
fn from_the_package() {
    let dir = scratch("install-package");
    let mut package = cargo(&["package", "--allow-dirty", "--target-dir"]);
    package.arg(&dir).assert().success();
    let unpacked = dir.join(concat!("package/nonattacking-", env!("CARGO_PKG_VERSION")));
    installs(&dir, &["--path", unpacked.to_str().unwrap()], || {
        fs::remove_dir_all(&unpacked).unwrap()
    });
}

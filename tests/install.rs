//! Every way of installing gives exactly three working programs, or on request the judge.
//!
//! This is slow and needs a git checkout, so only `.ci/run` runs it.

mod common;

use assert_cmd::assert::OutputAssertExt;
use common::shared;
use common::{cargo, check_samples, copy_of_checkout, root, samples, scratch, stdout_of, PROGRAMS};
use predicates::prelude::*;
use predicates::str::contains;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::process::Command;

/// Installs the programs and the judge below `dir`, from `source`.
fn install(dir: &Path, source: &[&str], build: &Path) {
    for (name, args) in [("programs", ""), ("tools", "--features tools --bin judge")] {
        let mut install = cargo(&["install", "--root"]);
        install.arg(dir.join(name)).args(source).args(args.split_whitespace());
        install.arg("--target-dir").arg(build).envs(common::UNOPTIMISED).assert().success();
    }
}

#[test]
#[ignore = "slow"]
fn from_a_path_a_git_url_and_the_package() {
    let build = scratch("install-build");
    cargo(&["package", "--allow-dirty", "--no-verify", "--target-dir"])
        .arg(&build)
        .assert()
        .success();
    let package = concat!("nonattacking-", env!("CARGO_PKG_VERSION"));
    let mut unpack = Command::new("tar");
    unpack
        .args(["xzf", &format!("package/{package}.crate")])
        .current_dir(&build)
        .assert()
        .success();
    let copy = copy_of_checkout("install-source");
    let url = format!("file://{}", root().display());

    let dirs = ["path", "git", "package"].map(|name| scratch(&format!("install-{name}")));
    install(&dirs[0], &["--path", copy.to_str().unwrap()], &build);
    install(&dirs[1], &["--git", &url], &build);
    install(&dirs[2], &["--path", build.join(package).to_str().unwrap()], &build);
    fs::remove_dir_all(copy).unwrap();
    fs::remove_dir_all(build).unwrap();

    for dir in &dirs {
        let programs = dir.join("programs/bin");
        assert_eq!(fs::read_dir(&programs).unwrap().count(), 3);
        for name in PROGRAMS {
            let executable = programs.join(format!("{name}{EXE_SUFFIX}"));
            assert_eq!(check_samples(&executable, &samples(name)).err(), None);
        }
        assert_eq!(fs::read_dir(dir.join("tools/bin")).unwrap().count(), 1);
    }
    judges_in_a_students_folder(&dirs[0], &dirs[0].join("tools/bin"));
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

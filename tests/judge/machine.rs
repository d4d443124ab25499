//! A solution is not blamed for the machine that it is judged on.

use crate::common::{edited, scratch, stdout_of};
use crate::common::{path_with, stand_in};
use crate::user_file::{right, Folder, SAMPLES};
use crate::{impossible, verdict, without_cargo};
use predicates::str::starts_with;
use std::fs;
use std::process::Command;

#[test]
fn a_compiler_that_builds_nothing_gives_no_verdict() {
    let broken = stand_in(
        "judge-broken",
        "gcc",
        r#"[ "$1" = --version ] || { echo "no cc1" >&2; exit 1; }"#,
    );
    let mut command = Folder::new("broken", "c").command("luogu", right("p1240.c"), &[]);
    impossible(
        command.env("CC", broken),
        "even a tiny correct C program does not compile here: no cc1\n",
    );
}

#[test]
#[ignore = "needs gcc"]
fn a_disk_with_room_only_for_a_tiny_program_gives_no_verdict() {
    let script = r#"grep -qs ways judged_solution.c && echo "a.s: No space left on device" >&2 && exit 1
        exec gcc "$@""#;
    let mut command = Folder::new("disk", "c").command("luogu", right("p1240.c"), &[]);
    let compiler =
        stand_in("judge-disk", "cc", &format!("[ \"$1\" = --version ] && exit\n{script}"));
    impossible(command.env("CC", compiler), "the disk is full");
}

#[test]
#[ignore = "needs javac"]
fn a_java_that_runs_nothing_gives_no_verdict() {
    let java = stand_in("judge-old-java", "java", "echo UnsupportedClassVersionError >&2; exit 1");
    for (problem, file) in [("luogu", "p1240.java"), ("leetcode", "queens.java")] {
        let mut command = Folder::new("old", "java").command(problem, right(file), &[]);
        impossible(
            command.env("PATH", path_with(&java)),
            "does not run here: UnsupportedClassVersionError",
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs gcc"]
fn sanitizers_that_cannot_run_are_left_out() {
    use predicates::str::contains;
    let judge =
        without_cargo(&Folder::new("ulimit", "c").command("leetcode", right("queens.c"), &[]));
    let mut shell = Command::new("sh");
    shell
        .args(["-c", r#"ulimit -v 4000000; exec "$@""#, "sh"])
        .arg(judge.get_program())
        .args(judge.get_args());
    verdict(&mut shell, "AC").stderr(contains("sanitizers cannot run").count(1));
}

#[cfg(all(target_os = "linux", not(portable_runner)))]
#[test]
#[ignore = "slow"]
fn a_starved_program_is_told_from_a_waiting_one() {
    use crate::script::{one_case, shell};
    use predicates::prelude::*;
    use predicates::str::contains;
    let dir = one_case("judge-starved");
    let allowed = fs::read_to_string("/proc/self/status").unwrap();
    let cpu = allowed
        .split("Cpus_allowed_list:\t")
        .nth(1)
        .unwrap()
        .split(['-', ',', '\n'])
        .next()
        .unwrap();
    let spin = ["-c", cpu, "sh", "-c", "while :; do :; done"];
    let mut rival = Command::new("timeout").args(["60", "taskset"]).args(spin).spawn().unwrap();
    let script = format!("exec taskset -c {cpu} nice -n 19 sh -c 'while :; do :; done'");
    let starved = shell(&dir, "0.3", &script).output().unwrap();
    crate::survival::kill("TERM", &rival.id().to_string());
    rival.wait().unwrap();
    assert!(
        String::from_utf8_lossy(&starved.stdout).contains("machine is likely busy"),
        "{starved:?}"
    );
    verdict(&mut shell(&dir, "0.3", "sleep 600"), "TLE").stdout(contains("busy").not());
}

#[test]
#[ignore = "needs node"]
fn nodes_settings_fail_no_right_solution() {
    let prints_a_number = edited(&right("p1240.js"), "ways[k].toString()", "ways[k]");
    let temporary = scratch("judge-node-settings");
    fs::write(temporary.join("package.json"), r#"{"type": "module"}"#).unwrap();
    let mut command =
        without_cargo(&Folder::new("settings", "js").command("luogu", prints_a_number, &SAMPLES));
    // As an installed tool, it keeps its files below that package.json.
    command.env_remove("CARGO_PKG_NAME").env("TMPDIR", &temporary).env("FORCE_COLOR", "1");
    verdict(&mut command, "AC").stdout(starts_with("AC"));
}

#[test]
#[ignore = "needs python3"]
fn a_python3_that_is_only_a_stub_is_passed_over() {
    use std::os::unix::fs::{symlink, PermissionsExt};
    let bin = scratch("judge-stubs");
    for name in ["python3", "py", "python"] {
        fs::write(bin.join(name), "#!/bin/sh\nexit 49\n").unwrap();
        fs::set_permissions(bin.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut command = Folder::new("stub", "py").command(
        "luogu",
        right("p1240.py"),
        &["--dir", "samples/vassals"],
    );
    command.env("PATH", path_with(&bin.join("python3")));
    impossible(&mut command, "Python needs python3 or py or python on the PATH: install it");

    let real = stdout_of(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]));
    fs::remove_file(bin.join("python")).unwrap();
    symlink(real.trim(), bin.join("python")).unwrap();
    verdict(&mut command, "AC");
}

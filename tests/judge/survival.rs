//! The judge outlives whatever it runs, and nothing that it ran outlives it.

use crate::common::scratch;
use crate::{judge, verdict};
use predicates::str::contains;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

/// A folder with one case, whose input overflows a pipe and whose answer is 4.
fn one_case(name: &str) -> PathBuf {
    let dir = scratch(name);
    fs::write(dir.join("a.in"), "2 2\n".repeat(100_000)).unwrap();
    fs::write(dir.join("a.out"), "4\n").unwrap();
    dir
}

/// Judges a shell script, which finds a scratch file's name in `$0`.
fn shell(dir: &Path, seconds: &str, script: &str) -> Command {
    let mut command = judge(&["vassals", "--time-limit", seconds, "--dir"]);
    command.arg(dir).args(["--", "sh", "-c", script]);
    command.arg(dir.join("pid"));
    command
}

fn kill(signal: &str, pid: &str) -> bool {
    let run = Command::new("sh").args(["-c", &format!("kill -{signal} {pid}")]).output();
    run.unwrap().status.success()
}

fn wait_for(what: &str, mut done: impl FnMut() -> bool) {
    for _ in 0..30_000 {
        if done() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("gave up waiting for {what}");
}

fn noted_pid(dir: &Path) -> Option<String> {
    let text = fs::read_to_string(dir.join("pid")).ok()?;
    text.strip_suffix('\n').map(String::from)
}

fn assert_gone(dir: &Path) {
    let pid = noted_pid(dir).unwrap();
    wait_for("the process to die", || !kill("0", &pid));
    fs::remove_file(dir.join("pid")).unwrap();
}

/// Scripts that start a sleeper, and note its process id.
fn sleepers() -> Vec<&'static str> {
    let mut scripts = vec!["sleep 600 & echo $! > \"$0\""];
    if cfg!(target_os = "linux") {
        scripts.push(
            r#"setsid sh -c 'sleep 600 & echo $! > "$0"; wait' "$0" &
            until [ -s "$0" ]; do :; done"#,
        );
    }
    scripts
}

#[test]
fn endless_programs_get_tle() {
    let dir = one_case("judge-endless");
    for script in ["while :; do :; done", "echo 4; exec sleep 600 >&- 2>&-", "yes >&2"] {
        let run = verdict(&mut shell(&dir, "0.2", script), "TLE");
        assert!(run.get_output().stdout.len() < 2000);
    }
}

#[test]
fn nothing_survives_a_case() {
    let dir = one_case("judge-survivors");
    for sleeper in sleepers() {
        verdict(&mut shell(&dir, "1", &format!("{sleeper}; wait")), "TLE");
        assert_gone(&dir);
        verdict(&mut shell(&dir, "60", &format!("{sleeper}; echo 4")), "AC");
        assert_gone(&dir);
    }
}

#[test]
fn nothing_survives_an_interrupt() {
    let dir = one_case("judge-interrupt");
    for sleeper in sleepers() {
        for signal in [2, 15] {
            let mut command = shell(&dir, "900", &format!("{sleeper}; wait"));
            let mut judge = command.spawn().unwrap();
            wait_for("the case to start", || noted_pid(&dir).is_some());
            assert!(kill(&signal.to_string(), &judge.id().to_string()));
            assert_eq!(judge.wait().unwrap().signal(), Some(signal));
            assert_gone(&dir);
        }
    }
}

#[test]
fn endless_output_gets_ole() {
    verdict(&mut judge(&["vassals", "--", "yes"]), "OLE");
}

#[test]
fn input_may_be_read_to_its_end_or_not_at_all() {
    let dir = one_case("judge-input");
    for script in [
        "echo 4",
        "exec <&-; echo 4",
        "test $(wc -l) = 100000 && echo 4",
        "yes | head -c 3000000 >&2; cat >&2; echo 4",
    ] {
        verdict(&mut shell(&dir, "60", script), "AC");
    }
}

#[test]
fn a_signal_or_an_exit_code_is_a_runtime_error() {
    let dir = one_case("judge-signal");
    verdict(&mut shell(&dir, "60", "echo 4; kill -SEGV $$"), "RE").stdout(contains("SIGSEGV"));
    verdict(&mut shell(&dir, "60", "echo 4; echo 错 >&2; exit 3"), "RE")
        .stdout(contains("exit status: 3\nStderr:\n  错\n"));
}

#[test]
fn the_first_failure_wins_even_if_it_is_the_slowest() {
    let script = "read n k; [ $n$k = 10 ] && sleep 0.3; echo wrong";
    verdict(&mut judge(&["vassals", "--", "sh", "-c", script]), "WA").stdout(contains("case 1 of"));
}

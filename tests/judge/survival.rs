//! Nothing that a program started outlives its case.

use crate::script::{one_case, shell};
use crate::verdict;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

pub fn kill(signal: &str, pid: &str) -> bool {
    let run = Command::new("sh").args(["-c", &format!("kill -{signal} {pid}")]).output();
    run.unwrap().status.success()
}

/// Seconds to wait for a signal to act.
pub const SIGNAL: u32 = 20;

pub fn wait_for(what: &str, seconds: u32, mut done: impl FnMut() -> bool) {
    for _ in 0..100 * seconds {
        if done() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("gave up waiting for {what}");
}

pub fn noted_pid(dir: &Path) -> Option<String> {
    let text = fs::read_to_string(dir.join("pid")).ok()?;
    text.strip_suffix('\n').map(String::from)
}

pub fn assert_gone(dir: &Path) {
    let pid = noted_pid(dir).unwrap();
    wait_for("the process to die", SIGNAL, || !kill("0", &pid));
    fs::remove_file(dir.join("pid")).unwrap();
}

/// Scripts that start a sleeper, and note its process id.
pub fn sleepers() -> Vec<&'static str> {
    let mut scripts = vec!["sleep 600 & echo $! > \"$0\""];
    if cfg!(all(target_os = "linux", not(portable_runner))) {
        scripts.push(
            r#"setsid sh -c 'sleep 600 & echo $! > "$0"; wait' "$0" &
            until [ -s "$0" ]; do :; done"#,
        );
    }
    scripts
}

#[test]
#[ignore = "slow"]
fn nothing_survives_a_case() {
    let dir = one_case("judge-survivors");
    for sleeper in sleepers() {
        verdict(&mut shell(&dir, "1", &format!("{sleeper}; wait")), "TLE");
        assert_gone(&dir);
        verdict(&mut shell(&dir, "60", &format!("{sleeper}; echo 4")), "AC");
        assert_gone(&dir);
    }
}

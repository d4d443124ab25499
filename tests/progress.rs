//! A long run shows its progress on a terminal, and nowhere else.
//!
//! These tests need `script` and `timeout`, so only `.ci/run` runs them.
#![cfg(target_os = "linux")]

mod common;

use assert_cmd::Command;
use predicates::str::is_match;

/// Runs a shell command on a terminal of its own.
fn on_a_terminal(line: &str) -> assert_cmd::assert::Assert {
    let mut script = Command::new("script");
    script.args(["-qec", line, "/dev/null"]).current_dir(common::root());
    script.env("N_QUEENS", common::executable("n_queens"));
    script.env("SHELL", "/bin/sh").assert()
}

#[test]
#[ignore = "needs script"]
fn a_long_search_shows_the_time_left_only_on_a_terminal() {
    let count = r#"echo 20 | timeout 5 "$N_QUEENS" --count --threads 1"#;
    let status = is_match(r"^\rsearching n = 20: \d+%, \d+:\d\d left").unwrap();
    on_a_terminal(count).stdout(status);
    on_a_terminal(&format!("{count} 2>&1 | cat")).stdout("");
    on_a_terminal(r#"echo 12 | "$N_QUEENS" --count"#).stdout("14200\r\n");
}

#[test]
#[ignore = "needs script"]
fn a_long_listing_into_a_pipe_shows_its_progress_a_few_times_a_second() {
    let run = on_a_terminal(r#"echo 14 | "$N_QUEENS" | { sleep 2; cat >/dev/null; }"#);
    // The listing reports 89 times.
    run.stdout(is_match(r"^[^w]*(\rwriting n = 14: [^\r]*){1,40}\r +\r$").unwrap());
}

#[test]
#[ignore = "needs script"]
fn the_judge_erases_its_status_line_before_the_report() {
    let slow = r#""$CARGO" judge n_queens --time-limit 60 -- sh -c 'sleep 1.1; "$N_QUEENS"'"#;
    let screen = is_match(r"\rn_queens: \d+%, \d+:\d\d left[^\n]*\r +\rAC n_queens").unwrap();
    on_a_terminal(slow).success().stdout(screen);
}

//! A long run shows its progress on a terminal, and nowhere else.
//!
//! These tests need `script`, so only `.ci/run` runs them.
#![cfg(target_os = "linux")]

mod common;

use assert_cmd::Command;
use common::shared;
use common::shared::compiler::scratch::Scratch;
use predicates::str::is_match;
use std::fs;

/// Runs a shell command on a terminal of its own. `$SCREEN` is a file of all that it has shown.
fn on_a_terminal(line: &str) -> assert_cmd::assert::Assert {
    let scratch = Scratch::new().unwrap();
    let screen = scratch.path().join("screen");
    let mut script = Command::new("script");
    script.args(["-qefc", line]).arg(&screen).current_dir(common::root());
    script.env("N_QUEENS", common::executable("n_queens")).env("SCREEN", screen);
    script.env("SHELL", "/bin/sh").assert()
}

#[test]
#[ignore = "needs script"]
fn a_long_search_shows_the_time_left_only_on_a_terminal() {
    // A second search, into a pipe, runs for at least as long as the first needs to show a line.
    let searches = r#"
        mkfifo "$SCREEN.pipe"; cat "$SCREEN.pipe" >"$SCREEN.piped" &
        echo 20 | "$N_QUEENS" --count --threads 1 2>"$SCREEN.pipe" & piped=$!
        echo 20 | "$N_QUEENS" --count --threads 1 &
        while kill -0 $! && [ $(grep -o '[0-9] left' "$SCREEN" | wc -l) -lt 3 ]; do sleep 0.1; done
        kill $! $piped; [ ! -s "$SCREEN.piped" ]"#;
    let status = is_match(r"^\rsearching n = 20: \d+%, \d+:\d\d left").unwrap();
    on_a_terminal(searches).success().stdout(status);
    on_a_terminal(r#"echo 12 | "$N_QUEENS" --count"#).stdout("14200\r\n");
}

#[test]
#[ignore = "needs script"]
fn a_long_listing_into_a_pipe_shows_its_progress_a_few_times_a_second() {
    let run = on_a_terminal(r#"echo 14 | "$N_QUEENS" | { head -c 1; sleep 2; cat; } >/dev/null"#);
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

#[test]
#[ignore = "needs script"]
fn a_long_search_for_missed_code_says_what_it_is_doing() {
    let dir = common::copy_of_checkout("progress-pruning");
    // Only a macro names `hidden`, so the first guess lacks it.
    let library = "pub mod rooks; mod hidden { pub fn four() -> u8 { 4 } }
        macro_rules! call { ($m:ident) => { crate::$m::four() } }
        pub fn four() -> u8 { call!(hidden) }";
    common::edit(&dir.join("src/lib.rs"), "pub mod rooks;", library);
    fs::create_dir(dir.join("samples/p")).unwrap();
    let main = "fn main() { print!(\"{}\", nonattacking::four()) }";
    for (file, text) in [("src/bin/p.rs", main), ("samples/p/1.in", ""), ("samples/p/1.out", "4")] {
        fs::write(dir.join(file), text).unwrap();
    }
    let rustc = common::shared::compiler::checkout::rustc();
    let slow =
        format!("case $* in *llvm-ir*) sleep 1.1; esac; exec {:?} \"$@\"", rustc.get_program());
    let slow = common::stand_in("progress-rustc", "rustc", &slow);
    let line =
        format!("CARGO_MANIFEST_DIR={dir:?} RUSTC={slow:?} {:?} p", common::tool("submission"));
    let screen = is_match(r"^(\r// compiling to find code [^\r]*left *)+\r +\rfn main").unwrap();
    on_a_terminal(&line).success().stdout(screen);
}

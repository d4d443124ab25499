//! What a program is given, and the limits that it runs under.

use crate::known_mistakes::solution;
use crate::script::{one_case, shell};
use crate::{judge, verdict};
use predicates::str::{contains, is_match};

#[test]
#[ignore = "slow"]
fn endless_waiting_and_endless_logs_get_tle() {
    let dir = one_case("judge-endless");
    // `ulimit` keeps the flood off the disk, should it ever outlive its case.
    let flood = "ulimit -f 4000000; yes >&2";
    for script in ["echo 4; exec sleep 600 >&- 2>&-", flood] {
        let run = verdict(&mut shell(&dir, "0.2", script), "TLE");
        assert!(run.get_output().stdout.len() < 2000);
    }
}

#[test]
fn an_endless_loop_gets_tle() {
    let run = verdict(&mut shell(&one_case("judge-loop"), "0.1", "while :; do :; done"), "TLE");
    assert!(run.get_output().stdout.len() < 2000);
}

#[cfg(not(portable_runner))]
#[test]
fn too_much_memory_gets_mle() {
    verdict(&mut solution("n_queens", "hoards", &["--memory-limit", "64"]), "MLE")
        .stdout(contains("over the limit of 64.0 MB"));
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
    verdict(&mut shell(&dir, "60", "echo 错 >&2; exit 3"), "RE")
        .stdout(contains("exit status: 3\nStderr:\n  错\n"));
}

#[test]
fn a_crash_or_a_limit_shows_the_end_of_what_was_printed() {
    let dir = one_case("judge-printed");
    for (seconds, script, expected, printed) in [
        (
            "60",
            "seq 9; printf '\\033A'; exit 3",
            "RE",
            "  …\n  6\n  7\n  8\n  9\n  \\u{1b}A\nRerun:",
        ),
        ("1", "echo checkpoint A; while :; do :; done", "TLE", "  checkpoint A\nRerun:"),
        ("60", "exec cat /dev/zero", "OLE", "  …\\u{0}\\u{0}"),
    ] {
        let run = verdict(&mut shell(&dir, seconds, script), expected);
        let run = run.stdout(contains(format!("\nPrinted:\n{printed}")));
        assert!(run.get_output().stdout.len() < 2000);
    }
    for (script, expected) in [("exit 3", "RE"), ("echo 5", "WA")] {
        verdict(&mut shell(&dir, "60", script), expected).stdout(contains("Printed").count(0));
    }
}

#[test]
fn stdin_is_a_file_and_online_judge_is_set() {
    let script = r#"[ -f /dev/stdin ] && [ "$ONLINE_JUDGE" = luogu ] && echo 4"#;
    verdict(&mut shell(&one_case("judge-setting"), "60", script), "AC");
}

#[cfg(target_os = "linux")]
#[test]
fn the_users_library_path_is_kept() {
    let mut command = shell(
        &one_case("judge-libraries"),
        "60",
        r#"case $LD_LIBRARY_PATH in */my/toolchains/lib) echo 4; esac"#,
    );
    verdict(command.env("LD_LIBRARY_PATH", "/my/toolchains/lib"), "AC");
}

#[test]
fn a_child_that_holds_stdout_delays_nothing() {
    let dir = one_case("judge-holder");
    verdict(&mut shell(&dir, "60", r#"{ sleep 20; : > "$0"; } & echo 4"#), "AC");
    assert!(!dir.join("pid").exists(), "the judge waited for the child to end");
}

#[test]
#[ignore = "slow"]
fn the_default_limit_is_two_seconds() {
    let dir = one_case("judge-default-limit");
    let run = verdict(&mut solution("vassals", "spins", &["--dir", dir.to_str().unwrap()]), "TLE");
    run.stdout(is_match("over (2 s of|6 s of wall).*--time-limit").unwrap());
}

#[cfg(not(portable_runner))]
#[test]
#[ignore = "slow"]
fn time_is_cpu_time_with_a_wall_time_backstop() {
    let dir = one_case("judge-cpu");
    verdict(&mut shell(&dir, "2", "sleep 2.2; echo 4"), "AC");
    verdict(&mut shell(&dir, "0.25", "sleep 600"), "TLE").stdout(contains("0.75 s of wall time"));
}

#[cfg(all(target_os = "linux", not(portable_runner)))]
#[test]
#[ignore = "slow"]
fn cpu_time_of_descendants_counts() {
    let dir = one_case("judge-descendants");
    // It burns one second by its own account, which is in hundredths. `ulimit -t` would not do:
    // that goes by samples, and may come early on a busy machine.
    let burn = "while read -r _ _ _ _ _ _ _ _ _ _ _ _ _ user system _ </proc/self/stat &&
        [ $((user + system)) -lt 100 ]; do :; done";
    // It is an orphan, and the program itself only waits for its pipe.
    let script = format!("( ({burn}) & ) | cat; echo 4");
    verdict(&mut shell(&dir, "60", &script), "AC").stdout(is_match(r"slowest 1\d\d\d\.").unwrap());
    verdict(&mut shell(&dir, "0.9", &script), "TLE");
}

#[cfg(not(portable_runner))]
#[test]
#[ignore = "slow"]
fn memory_is_shown_and_is_the_programs_own() {
    let run = verdict(&mut solution("n_queens", "hoards", &["--time-limit", "60"]), "AC");
    run.stdout(is_match(r", peak 30\d\.\d MB\n").unwrap());
    // The judge's own memory must not count, however many cases there are.
    let run = verdict(&mut solution("vassals", "early-zero", &["--all", "--memory-limit=3"]), "WA");
    run.stdout(contains("case 2 of"));
}

#[cfg(portable_runner)]
#[test]
fn a_memory_limit_is_refused_where_memory_is_not_measured() {
    crate::impossible(&mut judge(&["--memory-limit", "64"]), "not measured");
}

#[cfg(all(target_os = "linux", not(portable_runner)))]
#[test]
#[ignore = "slow"]
fn a_runaway_is_stopped_with_no_limit_given() {
    let run =
        verdict(&mut solution("n_queens", "runs-away", &["--time-limit=60", "--jobs=1"]), "MLE");
    run.stdout(contains("over the limit of 2048.0 MB"));
}

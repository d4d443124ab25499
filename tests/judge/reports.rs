//! Which failure is reported, and what the report lets a user do next.

use crate::common::{executable, root, scratch, stdout_of};
use crate::script::{one_case, shell};
use crate::user_file::Folder;
use crate::{impossible, judge, verdict};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;
use std::process::Command;

/// The report's Rerun line, ready to run.
pub fn rerun(command: &mut Command) -> Command {
    let run = verdict(command, "WA");
    let report = std::str::from_utf8(&run.get_output().stdout).unwrap();
    let line = report.split_once("Rerun:\n").unwrap().1.split_once("\nWA ").unwrap().0;
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).current_dir(root());
    shell
}

#[test]
fn the_first_failure_wins_even_if_it_is_the_slowest() {
    let script = "read n k; [ $n$k = 10 ] && sleep 0.3; echo wrong";
    verdict(&mut judge(&["vassals", "--", "sh", "-c", script]), "WA").stdout(contains("case 1 of"));
}

#[test]
fn the_printed_command_reruns_the_failure_even_after_another() {
    let script = "read n k\necho \"it's $n and $k, $0$1\"";
    let mut first = rerun(&mut judge(&["vassals", "--", "sh", "-c", script, "a  *", ""]));
    let mut second = rerun(&mut judge(&["vassals", "--", "sh", "-c", "read n k; echo $((n + k))"]));
    verdict(&mut first, "WA").stdout(contains("actual:   it's·1·and·0,·a··*\n"));
    verdict(&mut second, "WA").stdout(contains("actual:   2\n").and(contains("case 1 of 1")));
}

#[test]
#[ignore = "slow"]
fn the_printed_command_reruns_a_source_file() {
    let mut again = rerun(&mut judge(&["leetcode", "docs/examples/solution.rs"]));
    verdict(&mut again, "WA").stdout(contains("repeated board").and(contains("case 1 of 1")));
}

#[test]
#[ignore = "slow"]
fn only_slowness_is_forgiven_when_it_does_not_repeat() {
    let dir = one_case("judge-once");
    let once = |fault: &str| {
        let _ = fs::remove_file(dir.join("pid"));
        shell(&dir, "1", &format!(r#"[ -e "$0" ] || {{ : > "$0"; {fault}; }}; echo 4"#))
    };
    let said = || contains("passed when it was run again alone").and(contains("--jobs 1"));
    verdict(&mut once("echo 5"), "WA").stdout(said());
    verdict(&mut once("exit 1"), "RE").stdout(said());
    verdict(&mut once("exec sleep 600"), "AC").stdout(starts_with("Warning:").and(said()));
}

#[test]
#[ignore = "slow"]
fn jobs_sets_how_many_run_at_once() {
    let with_jobs = |jobs: &str| {
        let script = r#"mkdir "$0" || exit; sleep 0.3; rmdir "$0"; exec "$1""#;
        let mut command =
            judge(&["n_queens", "--jobs", jobs, "--time-limit", "60", "--", "sh", "-c", script]);
        command.arg(scratch("judge-jobs").join("lock")).arg(executable("n_queens"));
        command
    };
    verdict(&mut with_jobs("9"), "RE").stdout(contains("share a file"));
    verdict(&mut with_jobs("1"), "AC");
}

#[test]
fn a_program_in_this_folder_gets_advice() {
    impossible(&mut judge(&["vassals", "--", "LICENSE"]), "write ./LICENSE");
}

#[test]
fn online_judge_has_the_judges_value() {
    for (problem, shown) in [("luogu", "actual:   (luogu)\n"), ("pta", "actual:   (1)\n")] {
        let mut again =
            rerun(&mut judge(&[problem, "--", "sh", "-c", r#"echo "($ONLINE_JUDGE)""#]));
        verdict(again.env("ONLINE_JUDGE", "yes"), "WA").stdout(contains(shown));
    }
}

#[test]
fn a_saved_case_that_passes_is_not_taken_for_the_rest() {
    let folder = Folder::new("mended", "rs");
    let mut again = rerun(&mut folder.command("luogu", "fn main() {}", &[]));
    folder.command("luogu", "fn main() { println!(\"1\") }", &[]);
    let report = stdout_of(&mut again);
    let rest = report
        .strip_prefix("Note:\n  this was only the saved case. For the rest:\n")
        .expect(&report);
    let mut shell = Command::new("sh");
    shell.args(["-c", rest.lines().next().unwrap()]).current_dir(root());
    verdict(&mut shell, "WA").stdout(contains(":\n  2 1\n"));
}

#[test]
fn a_folder_as_the_file_is_refused() {
    impossible(&mut judge(&["luogu", "docs/examples"]), "is a folder: name one FILE");
}

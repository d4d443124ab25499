//! The tool follows the checkout that it is run in, and refuses what a judge would.

use crate::common::{cargo_in, copy_of_checkout, edit, scratch};
use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;
use std::path::Path;

/// The steps share one copy, because building it is most of the time.
#[test]
#[ignore = "slow"]
fn a_built_checkout_can_be_moved_and_edited() {
    let built = copy_of_checkout("editing-built");
    golden(&built).success();
    // Cargo's JSON escapes a quote, as it does each backslash on Windows.
    let dir = scratch("editing").join(if cfg!(windows) { "搬 moved" } else { "搬 \"moved\"" });
    fs::rename(built, &dir).unwrap();

    its_own_programs_are_tested(&dir);
    wrong_answers_are_not_handed_out(&dir);
    a_new_program_needs_only_its_file_and_its_samples(&dir);
    what_a_judge_would_not_compile_is_refused(&dir);
}

fn refuses(dir: &Path, name: &str, message: &str) -> Assert {
    cargo_in(dir, &["submission", name]).assert().code(1).stdout("").stderr(contains(message))
}

fn golden(dir: &Path) -> Assert {
    let mut test = cargo_in(dir, &["test", "--test", "golden", "every_sample_matches"]);
    test.env("CARGO_PROFILE_TEST_OPT_LEVEL", "0").assert()
}

fn its_own_programs_are_tested(dir: &Path) {
    let program = dir.join("src/bin/vassals.rs");
    edit(&program, "as u16, k))", "as u16, k) + 1000)");
    golden(dir).failure().stdout(contains("\n+1001\\n"));
    edit(&program, " + 1000)", ")");
}

fn wrong_answers_are_not_handed_out(dir: &Path) {
    let entry = |name: &str| dir.join(format!("bin/submission/entries/{name}.rs"));
    for (name, old, new, message) in [
        ("pta", "b - 1", "92 - b", "every-rank.in: - expected, + actual\n@@ line 1\n-15863724"),
        ("pta", "\"{}\", sol", "\"{} \", sol", "\n+15863724 \\n"),
        ("leetcode", "+ \"Q\" +", "+ \"q\" +", "samples/n_queens/largest-board.in"),
        ("leetcode", "total += 1", "total += 2", "total_n_queens returned 704, not 352"),
        ("luogu", "    println!", "    loop { println!(\"{:999}\", 0) } println!", "output limit"),
    ] {
        edit(&entry(name), old, new);
        refuses(dir, name, message).stderr(contains("@@ line 3").not());
        edit(&entry(name), new, old);
    }

    let written = |name: &str| dir.join(format!("target/submissions/{name}.rs"));
    fs::create_dir(dir.join("target/submissions")).unwrap();
    for name in ["luogu", "since_removed"] {
        fs::write(written(name), "").unwrap();
    }
    edit(&entry("pta"), "//! PTA", "\u{feff}//! My PTA");
    edit(&entry("luogu"), "(n, k));", "(n, k) + 1);");
    cargo_in(dir, &["submission", "--all"]).assert().code(1).stderr(contains("luogu fails"));
    assert!(!written("luogu").exists() && !written("since_removed").exists());
    assert!(fs::read_to_string(written("pta")).unwrap().starts_with("// My PTA"));
    golden(dir).failure().stdout(contains("luogu fails its samples"));
    edit(&entry("luogu"), " + 1);", ");");
}

fn a_new_program_needs_only_its_file_and_its_samples(dir: &Path) {
    let program = "fn main() {\n    println!(\"yes \");\n}\n";
    fs::write(dir.join("src/bin/checker.rs"), program).unwrap();
    fs::create_dir(dir.join("samples/lonely")).unwrap();
    fs::write(dir.join("samples/stray.in"), "").unwrap();
    let run = golden(dir).failure().stdout(contains("samples/checker holds no samples"));
    run.stdout(contains("samples/lonely has no program").and(contains("stray.in is not used")));
    fs::remove_file(dir.join("samples/stray.in")).unwrap();

    let samples = dir.join("samples/checker");
    fs::rename(dir.join("samples/lonely"), &samples).unwrap();
    fs::write(samples.join("a.in"), "").unwrap();
    fs::write(samples.join("a.out"), "no\n").unwrap();
    golden(dir).failure().stdout(contains("-no\\n\n+yes \\n"));
    refuses(dir, "checker", "-no\\n\n+yes \\n");

    fs::write(samples.join("a.out"), "yes").unwrap();
    golden(dir).success();
    let run = cargo_in(dir, &["submission", "checker"]).assert().success().stdout(program);
    run.stderr(starts_with("checker: made from src/bin/checker.rs; passed 1 sample of"))
        .stderr(contains("PTA would object"));
}

fn what_a_judge_would_not_compile_is_refused(dir: &Path) {
    let entry = dir.join("bin/submission/entries/luogu.rs");
    let original = fs::read(&entry).unwrap();
    for (code, message) in [
        ("let x: i32 = 1 << 40;", "will overflow"),
        ("u8::try_from(1).ok();", "does not compile in edition 2015"),
        ("let gen = 1;", "does not compile in edition 2024"),
    ] {
        edit(&entry, "fn main() {", &format!("fn main() {{ {code}"));
        refuses(dir, "luogu", message);
        fs::write(&entry, &original).unwrap();
    }
    fs::write(&entry, b"// \xd6\xee\xba\xee").unwrap();
    refuses(dir, "luogu", "luogu.rs: this file is not UTF-8");
    edit(&dir.join("src/bin/vassals.rs"), "fn main", &format!("{}fn main", "\n".repeat(9000)));
    refuses(dir, "vassals", "must stay under 16000");
}

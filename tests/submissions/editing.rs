//! The tool follows the checkout that it is run in, and refuses what a judge would.

use crate::common::{cargo_in, copy_of_checkout, edit, executable, knows_edition_2024, scratch};
use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};
use std::path::Path;
use std::{env, fs};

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
    #[cfg(target_os = "linux")]
    a_full_disk_leaves_no_half_of_a_file(&dir);
    a_new_program_needs_only_its_file_and_its_samples(&dir);
    what_a_judge_would_not_compile_is_refused(&dir);
    if knows_edition_2024() {
        an_added_program_gets_a_note_on_each_judge_that_would_object(&dir);
    }
    a_solver_may_use_the_rest_of_the_library(&dir);
    the_library_may_move_and_have_parts_that_no_judge_takes(&dir);
}

fn refuses(dir: &Path, name: &str, message: &str) -> Assert {
    cargo_in(dir, &["submission", name]).assert().code(1).stdout("").stderr(contains(message))
}

fn add_sample(dir: &Path, program: &str, expected: &str) {
    let samples = dir.join("samples").join(program);
    fs::create_dir(&samples).unwrap();
    fs::write(samples.join("a.in"), "").unwrap();
    fs::write(samples.join("a.out"), expected).unwrap();
}

fn golden_test(dir: &Path, name: &str) -> Assert {
    let mut test = cargo_in(dir, &["test", "--test", "golden", "--", "--exact", name]);
    test.env("CARGO_PROFILE_TEST_OPT_LEVEL", "0").assert()
}

fn golden(dir: &Path) -> Assert {
    golden_test(dir, "every_sample_matches")
}

fn its_own_programs_are_tested(dir: &Path) {
    let program = dir.join("src/bin/vassals.rs");
    edit(&program, "as u16, k);", "as u16, k) + 1000;");
    golden(dir).failure().stdout(contains("\n+1046\\n"));
    edit(&program, " + 1000;", ";");
}

const STATIC_TOTAL: &str = "static SUM: std::sync::Mutex<i32> = std::sync::Mutex::new(0);
    *SUM.lock().unwrap() += total; *SUM.lock().unwrap()\n";

fn wrong_answers_are_not_handed_out(dir: &Path) {
    let entry = |name: &str| dir.join(format!("bin/submission/entries/{name}.rs"));
    for (name, old, new, message) in [
        ("pta", "b - 1", "92 - b", "every-rank.in: - expected, + actual\n@@ line 1\n-15863724"),
        ("pta", "\"{}\", sol", "\"{} \", sol", "\n+15863724 \\n"),
        ("leetcode", "+ \"Q\" +", "+ \"q\" +", "samples/n_queens/largest-board.in"),
        ("leetcode", "total += 1", "total += 2", "total_n_queens returned 704, not 352"),
        ("luogu", "(n, k));", "(n, k) + u32::from((n, k) == (17, 1)));", "on the input 17 1:"),
        ("luogu", "fn main() {", "fn main() { #[cfg(not(ONLINE_JUDGE))] println!(\"?\");", "+?"),
        ("pta", "<()> {", "<()> { #[cfg(ONLINE_JUDGE)] println!(\"?\");", "+?"),
        ("leetcode", "        total\n", STATIC_TOTAL, "on the input 1 1 2 2 "),
        ("luogu", "    println!", "    loop { println!(\"{:999}\", 0) } println!", "output limit"),
    ] {
        edit(&entry(name), old, new);
        refuses(dir, name, message).stderr(contains("@@ line").count(2).not());
        edit(&entry(name), new, old);
    }

    let written = |name: &str| dir.join(format!("target/submissions/{name}.rs"));
    fs::create_dir(dir.join("target/submissions")).unwrap();
    for name in ["luogu", "since_removed"] {
        fs::write(written(name), "").unwrap();
    }
    fs::write(dir.join("src/bin/PTA.rs"), "fn main() {}").unwrap();
    add_sample(dir, "PTA", "");
    edit(&entry("pta"), "//! PTA", "\u{feff}//! My PTA");
    edit(&entry("luogu"), "(n, k));", "(n, k) + 1);");
    cargo_in(dir, &["submission", "--all"]).assert().code(1).stderr(contains("luogu fails"));
    assert!(!written("luogu").exists() && !written("since_removed").exists());
    assert!(fs::read_to_string(written("pta")).unwrap().starts_with("// My PTA"));
    assert_eq!(fs::read_to_string(written("PTA_program")).unwrap(), "fn main() {}\n");
    let run = golden_test(dir, "every_sample_matches_in_the_short_files").failure();
    run.stdout(contains("luogu fails its samples"));
    fs::remove_file(dir.join("src/bin/PTA.rs")).unwrap();
    fs::remove_dir_all(dir.join("samples/PTA")).unwrap();
    edit(&entry("luogu"), " + 1);", ");");
}

#[cfg(target_os = "linux")]
fn a_full_disk_leaves_no_half_of_a_file(dir: &Path) {
    let folder = dir.join("target/submissions");
    std::os::unix::fs::symlink("/dev/full", folder.join("luogu.unfinished")).unwrap();
    refuses(dir, "--all", "cannot write target/submissions/luogu.rs: No space left");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

fn a_new_program_needs_only_its_file_and_its_samples(dir: &Path) {
    fs::create_dir(dir.join("src/bin/checker")).unwrap();
    fs::write(dir.join("src/bin/checker/main.rs"), "mod say;\nfn main() { say::yes() }").unwrap();
    fs::write(dir.join("src/bin/checker/say.rs"), "pub fn yes() { println!(\"yes \") }").unwrap();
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
    let run = cargo_in(dir, &["submission", "checker"]).assert().success();
    let files = "src/bin/checker/main.rs, src/bin/checker/say.rs";
    let run = run.stderr(starts_with(format!("checker: made from {files}; passed 1 sample of")));
    run.stderr(contains("PTA would object")).stdout(starts_with("mod say {\npub fn yes"));
    let run = cargo_in(dir, &["submission", "chequer"]).assert().code(2);
    run.stderr(contains("leetcode, checker, found"));
}

fn what_a_judge_would_not_compile_is_refused(dir: &Path) {
    let entry = |name: &str| dir.join(format!("bin/submission/entries/{name}.rs"));
    let mut edits = vec![
        ("luogu", "let x: i32 = 1 << 40;", "will overflow"),
        ("pta", "u8::try_from(1).ok();", "does not compile in edition 2018"),
    ];
    if knows_edition_2024() {
        edits.extend([
            ("luogu", "let gen = 1;", "in edition 2024: bin/submission/entries/luogu.rs:"),
            ("pta", "#[allow(clippy::all)] let _ = 4_u8.isqrt();", "PTA's Rust 1.79 lacks"),
        ]);
    }
    for (name, code, message) in edits {
        let old = "line.split(";
        let new = format!("({{ {code} line }}).split(");
        edit(&entry(name), old, &new);
        refuses(dir, name, message);
        edit(&entry(name), &new, old);
    }
    let original = fs::read(entry("luogu")).unwrap();
    fs::write(entry("luogu"), b"// \xd6\xee\xba\xee").unwrap();
    refuses(dir, "luogu", "luogu.rs: this file is not UTF-8");
    fs::write(entry("luogu"), original).unwrap();
    edit(&dir.join("src/bin/vassals.rs"), "fn main", &format!("{}fn main", "\n".repeat(9000)));
    refuses(dir, "vassals", "must stay under 16000");
}

fn an_added_program_gets_a_note_on_each_judge_that_would_object(dir: &Path) {
    let program = "static mut ALL: Vec<u8> = Vec::new();
        fn main() {
            let mut count = 0;
            nonattacking::queens::for_each(8, |_| count += u8::try_from(1).unwrap());
            unsafe { ALL.push(count) };
            println!(\"{} {} {}\", count, count.isqrt(), cfg!(debug_assertions));
        }";
    let file = dir.join("src/bin/mine.rs");
    fs::write(&file, program).unwrap();
    add_sample(dir, "mine", "92 9 false");
    let run = cargo_in(dir, &["submission", "mine"]).assert().success();
    let run = run.stdout(contains("fn place").and(contains("big_boards").not()));
    run.stderr(ends_with(
        "of samples/mine. In edition 2015 (Hydro), src/bin/mine.rs:4 does not compile. \
        In edition 2018 (PTA), src/bin/mine.rs:4 does not compile. \
        In edition 2024 (Luogu, LeetCode), src/bin/mine.rs:5 does not compile. \
        src/bin/mine.rs:6 uses a part of std that PTA's Rust 1.79 lacks.\n",
    ));

    fs::write(&file, format!("{}fn main() {{ print!(\"92 9 false\") }}", "\n".repeat(16_000)))
        .unwrap();
    // A copy of `vassals` refuses clippy's flags, as rustup does when clippy is not installed.
    let tools = scratch("editing-no-clippy");
    let clippy = tools.join("clippy-driver").with_extension(env::consts::EXE_EXTENSION);
    fs::copy(executable("vassals"), clippy).unwrap();
    let path = env::var_os("PATH").unwrap();
    let path = env::join_paths([tools].into_iter().chain(env::split_paths(&path))).unwrap();
    let run = cargo_in(dir, &["submission", "mine"]).env("PATH", path).assert().success();
    run.stderr(contains("past PTA's 16 KB").and(contains("were not checked: that needs clippy")));
    fs::remove_file(file).unwrap();
}

fn a_solver_may_use_the_rest_of_the_library(dir: &Path) {
    // Only a macro names `hidden`, so the witness must find it.
    let helpers = "pub mod rooks;\npub mod helpers { pub fn one() -> usize { 1 } }
        mod hidden { pub fn zero() -> u8 { 0 } }";
    edit(&dir.join("src/lib.rs"), "pub mod rooks;", helpers);
    let solver = dir.join("src/rooks.rs");
    edit(&solver, "ways[0] = 1;", "ways[0] = crate::helpers::one();");
    let test = "    ways[k] as u32\n}\n\n#[test]\nfn by_hand() {}\n";
    edit(&solver, "    ways[k] as u32\n}\n", test);
    let by_macro = "macro_rules! call { ($m:ident) => { crate::$m::zero() } }\n let n = n + call!(hidden) as usize;";
    edit(
        &dir.join("src/backtracking.rs"),
        "    assert!(n < 32",
        &format!("{by_macro} assert!(n < 32"),
    );

    let run = cargo_in(dir, &["submission", "luogu"]).assert().success();
    run.stdout(contains("fn one").and(contains("by_hand").not()).and(contains("fn zero").not()));
    let run = cargo_in(dir, &["submission", "leetcode"]).assert().success();
    run.stdout(
        contains("fn zero").and(contains("big_boards").not()).and(contains("mod cli").not()),
    );
}

fn the_library_may_move_and_have_parts_that_no_judge_takes(dir: &Path) {
    fs::create_dir(dir.join("other")).unwrap();
    fs::write(
        dir.join("other/Cargo.toml"),
        "[package]\nname = 'other'\nversion = '0.1.0'\n[lib]\npath = 'lib.rs'",
    )
    .unwrap();
    fs::write(dir.join("other/lib.rs"), "pub fn f() {}").unwrap();
    let more =
        "[lib]\npath = 'src/root.rs'\n[dependencies]\nother.path = 'other'\n[dev-dependencies]";
    edit(&dir.join("Cargo.toml"), "[dev-dependencies]", more);
    fs::rename(dir.join("src/lib.rs"), dir.join("src/root.rs")).unwrap();
    let spare =
        "pub mod rooks;\npub fn spare() -> &'static str { other::f(); include_str!(\"rooks.rs\") }";
    edit(&dir.join("src/root.rs"), "pub mod rooks;", spare);

    let file = dir.join("src/bin/moved.rs");
    add_sample(dir, "moved", "4");
    fs::write(&file, "fn main() { print!(\"{}\", nonattacking::rooks::on_diamond(2, 2)) }")
        .unwrap();
    cargo_in(dir, &["submission", "moved"]).assert().success().stdout(contains("spare").not());
    fs::write(&file, "fn main() { nonattacking::spare(); }").unwrap();
    refuses(dir, "moved", "src/root.rs:21: `include_str!` reads another file");
}

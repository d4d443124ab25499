//! The tool follows the checkout that it is run in, and refuses what a judge would.

use crate::common::{cargo_in, copy_of_checkout, edit, knows_edition_2024, scratch};
use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};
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
    #[cfg(target_os = "linux")]
    a_full_disk_leaves_no_half_of_a_file(&dir);
    a_new_program_needs_only_its_file_and_its_samples(&dir);
    what_a_judge_would_not_compile_is_refused(&dir);
    an_added_program_may_say_how_it_is_judged(&dir);
    a_leetcode_problem_is_led_to_its_setting(&dir);
    a_leetcode_problem_needs_no_samples(&dir);
    the_checkout_may_name_the_judge(&dir);
    a_solver_may_use_the_rest_of_the_library(&dir);
    the_library_may_move_and_have_parts_that_no_judge_takes(&dir);
}

pub fn refuses(dir: &Path, name: &str, message: &str) -> Assert {
    cargo_in(dir, &["submission", name]).assert().code(1).stdout("").stderr(contains(message))
}

pub fn add_sample(dir: &Path, program: &str, expected: &str) {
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
        (
            "pta",
            "b - 1",
            "92 - b",
            "every-rank.in: - expected, + actual\n//   @@ line 1\n//   -15863724",
        ),
        ("pta", "\"{}\", sol", "\"{} \", sol", "+15863724 \\n"),
        ("leetcode", "+ \"Q\" +", "+ \"q\" +", "samples/n_queens/largest-board.in"),
        ("leetcode", "total += 1", "total += 2", "total_n_queens returned 704, not 352"),
        ("luogu", "(n, k));", "(n, k) + u32::from((n, k) == (17, 1)));", "the input 17 1:"),
        ("luogu", "fn main() {", "fn main() { #[cfg(not(ONLINE_JUDGE))] println!(\"?\");", "+?"),
        ("pta", "<()> {", "<()> { #[cfg(ONLINE_JUDGE)] println!(\"?\");", "+?"),
        ("leetcode", "        total\n", STATIC_TOTAL, "the input 1 1 2 2 "),
        ("luogu", "    println!", "    loop { println!(\"{:999}\", 0) } println!", "output limit"),
    ] {
        edit(&entry(name), old, new);
        let diffs = usize::from(message != "output limit");
        refuses(dir, name, message).stderr(contains("@@ line").count(diffs));
        edit(&entry(name), new, old);
    }

    let written = |name: &str| dir.join(format!("target/submissions/{name}.rs"));
    fs::write(dir.join("src/bin/since_removed.rs"), "fn main() {}").unwrap();
    add_sample(dir, "since_removed", "");
    fs::write(dir.join("src/bin/named.rs"), "fn main() {}").unwrap();
    add_sample(dir, "named", "");
    fs::write(dir.join("samples/named/judging.txt"), "judge = hydro").unwrap();
    let run = cargo_in(dir, &["submission", "--all"]).assert().success();
    let purposes = "named.rs +-> Hydro\n.*since_removed.rs +-> tried as Luogu and as PTA\n$";
    let run = run.stdout(is_match(purposes).unwrap().and(contains("with its flags").count(3)));
    let is_said_once = predicate::function(|text: &str| text.matches("Not checked").count() <= 1);
    run.stderr(is_said_once.and(contains("other text").not()));
    for name in ["named", "since_removed"] {
        fs::remove_file(dir.join(format!("src/bin/{name}.rs"))).unwrap();
        fs::remove_dir_all(dir.join("samples").join(name)).unwrap();
    }
    for name in ["notes", "leetcode"] {
        fs::write(written(name), "the user's").unwrap();
    }
    fs::write(dir.join("src/bin/PTA.rs"), "fn main() {}").unwrap();
    add_sample(dir, "PTA", "");
    edit(&entry("pta"), "//! PTA", "\u{feff}//! My PTA");
    edit(&entry("luogu"), "(n, k));", "(n, k) + 1);");
    let run = cargo_in(dir, &["submission", "--all"]).assert().code(1);
    run.stderr(contains("// luogu.rs:\n//   Luogu: would FAIL.").and(contains("leetcode.old1.rs")));
    for name in ["notes", "leetcode.old1"] {
        assert_eq!(fs::read_to_string(written(name)).unwrap(), "the user's");
        fs::remove_file(written(name)).unwrap();
    }
    assert!(!written("luogu").exists() && !written("since_removed").exists());
    assert!(fs::read_to_string(written("pta")).unwrap().starts_with("// My PTA"));
    assert_eq!(fs::read_to_string(written("PTA_program")).unwrap(), "fn main() {}\n");
    let run = golden_test(dir, "every_sample_matches_in_the_short_files").failure();
    run.stdout(contains("Luogu: would FAIL."));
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
    refuses(dir, "checker", "-no\\n\n//   +yes \\n").stderr(contains("Name your judge").not());

    fs::write(samples.join("a.out"), "yes").unwrap();
    golden(dir).success();
    let run = cargo_in(dir, &["submission", "src/bin/checker/"]).assert().success();
    let run = run.stderr(starts_with("// PTA: would FAIL. It gets a presentation error.\n"));
    let advice = "// Name your judge in samples/judging.txt";
    let run = run.stderr(contains("Made from").not().and(contains(advice)));
    run.stdout(starts_with("mod say {\npub fn yes"));
    let run = cargo_in(dir, &["submission", "chequer"]).assert().code(2);
    run.stderr(contains("leetcode, checker, found"));
}

fn what_a_judge_would_not_compile_is_refused(dir: &Path) {
    let entry = |name: &str| dir.join(format!("bin/submission/entries/{name}.rs"));
    let mut edits = vec![
        ("luogu", "let x: i32 = 1 << 40;", "will overflow"),
        ("pta", "u8::try_from(1).ok();", "PTA: would FAIL. It does not compile in edition 2018"),
    ];
    if knows_edition_2024() {
        edits.extend([
            ("luogu", "let gen = 1;", "in edition 2024.\n//   bin/submission/entries/luogu.rs:"),
            ("pta", "#[allow(clippy::all)] let _ = 4_u8.isqrt();", "PTA's Rust 1.79"),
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
}

fn an_added_program_may_say_how_it_is_judged(dir: &Path) {
    let program = "fn main() {
        let mut count = 0;
        nonattacking::queens::for_each(8, |_| count += 1);
        #[cfg(not(ONLINE_JUDGE))] println!(\"debug\");
        println!(\"{}\", count);
    }";
    fs::write(dir.join("src/bin/mine.rs"), program).unwrap();
    add_sample(dir, "mine", "92");
    refuses(dir, "mine", "Luogu: would FAIL.").stderr(contains("samples/judging.txt"));

    let judging = dir.join("samples/mine/judging.txt");
    fs::write(&judging, "judge = pta").unwrap();
    golden(dir).success();
    let run = cargo_in(dir, &["submission", "mine"]).assert().success();
    let run = run.stdout(contains("fn place").and(contains("big_boards").not()));
    run.stderr(starts_with("// PTA: passed 1 sample, in ").and(contains("Luogu").not()));

    fs::write(&judging, "answers = many").unwrap();
    let run = cargo_in(dir, &["submission", "mine"]).assert().success();
    run.stderr(contains("was not compared").and(contains("passed").not()));
    fs::remove_file(dir.join("src/bin/mine.rs")).unwrap();
    fs::remove_dir_all(dir.join("samples/mine")).unwrap();
}

fn a_leetcode_problem_is_led_to_its_setting(dir: &Path) {
    let file = dir.join("src/bin/lc.rs");
    let solution = "impl Solution { pub fn four() -> i32 { 4 } }\n";
    let pointer = "// For LeetCode, put `judge = leetcode` in samples/judging.txt, or in samples/lc/judging.txt.\n";
    fs::write(&file, solution).unwrap();
    refuses(dir, "lc", pointer)
        .stderr(contains("Add `struct Solution;`").and(contains("Luogu").not()));

    let harness = "struct Solution;\nfn main() { println!(\"{}\", Solution::four()) }\n";
    fs::write(&file, format!("{solution}{harness}")).unwrap();
    add_sample(dir, "lc", "4");
    cargo_in(dir, &["submission", "lc"]).assert().success().stderr(contains(pointer));

    fs::write(dir.join("samples/lc/judging.txt"), "judge = leetcode").unwrap();
    cargo_in(dir, &["samples", "lc"]).assert().success();
    let run = cargo_in(dir, &["submission", "lc"]).assert().success().stdout(solution);
    run.stderr(starts_with("// LeetCode: passed 1 sample").and(contains(pointer).not()));
    fs::remove_file(file).unwrap();
    fs::remove_dir_all(dir.join("samples/lc")).unwrap();
}

fn a_leetcode_problem_needs_no_samples(dir: &Path) {
    let file = dir.join("src/bin/bare.rs");
    let solution = "impl Solution { pub fn four() -> i32 { 4 } }\n";
    let harness = "struct Solution;\nfn main() { assert_eq!(Solution::four(), 4) }\n// #[test]\n";
    fs::write(&file, format!("{solution}{harness}")).unwrap();
    let pointer = || contains("or in samples/bare/judging.txt").count(1);
    refuses(dir, "bare", "holds no samples").stderr(pointer());
    cargo_in(dir, &["samples", "bare"]).assert().code(1).stdout(pointer());

    fs::create_dir(dir.join("samples/bare")).unwrap();
    fs::write(dir.join("samples/bare/judging.txt"), "judge = leetcode").unwrap();
    let clean = "no samples. `main` ran once on an empty input. \
        Any assertions in it held, and it ended cleanly.\n";
    for has_test in [false, true] {
        if has_test {
            edit(&file, "// #[test]", "#[test] fn mine() {}");
        }
        let command = || contains("For that: cargo test --bin bare\n").count(has_test.into());
        let notes = || contains(clean).and(contains("passed").not()).and(command());
        cargo_in(dir, &["samples", "bare"]).assert().success().stdout(notes());
        cargo_in(dir, &["submission", "bare"]).assert().success().stdout(solution).stderr(notes());
    }
    golden(dir).success();
    #[cfg(unix)]
    it_says_if_the_compiler_cannot_tell_what_main_calls(dir, "bare");

    edit(&file, "main() {", "main() { print!(\"six\");");
    let printed = || is_match("Nothing was compared. It printed:\n[/ ]+six\n").unwrap();
    cargo_in(dir, &["samples", "bare"]).assert().success().stdout(printed());
    cargo_in(dir, &["submission", "bare"]).assert().success().stdout(solution).stderr(printed());

    edit(&file, "(), 4)", "(), 5)");
    let panic = "an assertion failed at src/bin/bare.rs:3";
    let run = cargo_in(dir, &["samples", "bare"]).assert().code(1);
    run.stdout(contains(panic).and(contains("ms  `main`\n")).and(contains("cleanly").not()));
    refuses(dir, "bare", panic);
    golden(dir).failure().stdout(contains(panic));
    fs::remove_file(file).unwrap();
    fs::remove_dir_all(dir.join("samples/bare")).unwrap();
}

#[cfg(unix)]
fn it_says_if_the_compiler_cannot_tell_what_main_calls(dir: &Path, program: &str) {
    let rustc = crate::common::shared::compiler::checkout::rustc();
    let script =
        format!("grep -qs link_section submission.rs || exec {:?} \"$@\"", rustc.get_program());
    let mut tool = std::process::Command::new(crate::common::tool("submission"));
    tool.arg(program).env("CARGO_MANIFEST_DIR", dir);
    tool.env("RUSTC", crate::common::stand_in("editing-rustc", "rustc", &script));
    tool.assert().success().stderr(contains("It is not known if `main` calls the pasted"));
}

fn the_checkout_may_name_the_judge(dir: &Path) {
    let choose = |text: &str| fs::write(dir.join("samples/judging.txt"), text).unwrap();
    let solution = "impl Solution { pub fn four() -> i32 { 4 } }\n";
    let file = dir.join("src/bin/one.rs");
    fs::write(&file, format!("{solution}struct Solution; fn main() {{ Solution::four(); }}"))
        .unwrap();
    choose("judge = leetcode");
    let run = cargo_in(dir, &["submission", "one"]).assert().success().stdout(solution);
    run.stderr(starts_with("// LeetCode: no samples").and(contains("chose").not()));
    cargo_in(dir, &["samples", "one"]).assert().success();
    let advice = "chose LeetCode. For another judge, name it in samples/checker/judging.txt.";
    refuses(dir, "checker", "nothing to call").stderr(contains(advice));
    a_program_for_another_judge_may_look_like_a_design(dir);
    let run = cargo_in(dir, &["submission", "vassals"]).assert().success();
    run.stderr(contains("Luogu: passed").and(contains("PTA: passed")));
    golden(dir).success();

    choose("judge = luogu");
    let pointer = "samples/judging.txt chose Luogu. For LeetCode, put `judge = leetcode` in";
    refuses(dir, "one", pointer);
    add_sample(dir, "one", "");
    let run = cargo_in(dir, &["submission", "one"]).assert().success();
    run.stderr(starts_with("// Luogu: passed").and(contains("PTA").or(contains("chose")).not()));
    fs::write(&file, solution).unwrap();
    refuses(dir, "one", pointer);
    fs::remove_file(file).unwrap();
    fs::remove_dir_all(dir.join("samples/one")).unwrap();

    choose("judge = pta");
    golden(dir).failure().stdout(contains("only in whitespace"));
    fs::remove_file(dir.join("samples/judging.txt")).unwrap();
}

fn a_program_for_another_judge_may_look_like_a_design(dir: &Path) {
    let file = dir.join("src/bin/sets.rs");
    fs::write(&file, "struct Dsu; impl Dsu { fn new() {} } fn main() { Dsu::new() }").unwrap();
    let paste = |is_said: bool| {
        let line = contains("// samples/judging.txt chose LeetCode.").count(is_said.into());
        let run = cargo_in(dir, &["submission", "sets"]).assert().success();
        run.stderr(contains("if the template's struct is Dsu").and(line));
    };
    paste(false);
    add_sample(dir, "sets", "");
    paste(true);
    fs::write(dir.join("samples/sets/judging.txt"), "judge = leetcode").unwrap();
    paste(false);
    fs::remove_file(file).unwrap();
    fs::remove_dir_all(dir.join("samples/sets")).unwrap();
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
    fs::write(
        dir.join("other/lib.rs"),
        "pub fn f() {} pub trait T { fn t(&self) {} } impl T for u8 {}",
    )
    .unwrap();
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
    refuses(dir, "moved", "src/root.rs:24: couldn't read").stderr(contains("rooks.rs"));
    fs::write(&file, "fn main() { other::f(); }").unwrap();
    refuses(dir, "moved", "the judge has no crate");

    // The import of a crate stays only if the code beside it needs that.
    let mixed = "pub mod mixed {
        extern crate other as more;
        pub use other::T;
        pub fn a() {}
        pub mod inner {
            use super::T;
            use other::*;
            pub fn four() -> u8 { 4 }
            pub fn calls() { 4_u8.t(); f() }
        }
    }";
    edit(&dir.join("src/root.rs"), "pub mod rooks;", &format!("pub mod rooks; {mixed}"));
    let main = "use nonattacking::mixed::*; fn main() { a(); print!(\"{}\", inner::four()) }";
    fs::write(&file, main).unwrap();
    cargo_in(dir, &["submission", "moved"]).assert().success().stdout(contains("other").not());
    edit(&file, "a();", "inner::calls();");
    refuses(dir, "moved", "the judge has no crate");
}

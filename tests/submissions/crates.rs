//! The crates that a user adds change only the pastes that use them.

use crate::common::shared::compiler::rustc::own_version;
use crate::common::shared::judges::LEETCODE;
use crate::common::{cargo_in, copy_of_checkout, edit};
use crate::editing::{add_sample, refuses};
use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;
use std::path::Path;

/// Each made-up crate has generic code of `std` that a program needs too.
const CODE: &str =
    "pub fn series() -> Vec<u32> { let mut all = Vec::new(); all.push(SERIES); all }";

/// The steps share one copy, because building it is most of the time.
#[test]
#[ignore = "slow"]
fn a_checkout_with_added_crates() {
    let dir = copy_of_checkout("crates");
    add_sample(&dir, "p", "8");
    // `json` has the newer `rand` under it, and so do we, by another name.
    make(&dir, "rand", "rand", "0.8.5", "");
    make(&dir, "newer", "rand", "0.9.2", "");
    make(&dir, "json", "my-json", "1.0.0", "rand.path = '../newer'");
    let added = "[dependencies]
        rand = { path = 'rand', version = '0.8' }
        rand-next = { path = 'newer', package = 'rand', version = '0.9' }
        my-json.path = 'json'
        [dev-dependencies]";
    edit(&dir.join("Cargo.toml"), "[dev-dependencies]", added);

    a_crate_that_is_not_added_gets_advice_for_its_judge(&dir);
    what_a_paste_does_not_use_changes_nothing(&dir);
    leetcode_has_some_and_a_harness_may_use_any(&dir);
    its_rust_is_checked_beside_its_crates(&dir);
    problem_470_may_use_rand(&dir);
    only_leetcodes_version_passes(&dir);
}

fn make(dir: &Path, folder: &str, name: &str, version: &str, dependencies: &str) {
    let dir = dir.join(folder);
    fs::create_dir_all(dir.join("src")).unwrap();
    let package = format!("[package]\nname = '{name}'\nversion = '{version}'\nedition = '2021'");
    fs::write(dir.join("Cargo.toml"), format!("{package}\n[dependencies]\n{dependencies}"))
        .unwrap();
    let series = version.split('.').nth(1).unwrap();
    fs::write(dir.join("src/lib.rs"), CODE.replace("SERIES", series)).unwrap();
}

/// Writes a LeetCode problem, whose `main` prints what its method returns.
fn write(dir: &Path, method: &str, body: &str, in_main: &str) {
    let program = format!(
        "struct Solution; impl Solution {{ fn {method}() -> u32 {{ {body} }} }}
        fn main() {{ {in_main}; print!(\"{{}}\", Solution::{method}()) }}"
    );
    fs::write(dir.join("src/bin/p.rs"), program).unwrap();
}

fn paste(dir: &Path) -> Assert {
    cargo_in(dir, &["submission", "p"]).assert().success()
}

fn a_crate_that_is_not_added_gets_advice_for_its_judge(dir: &Path) {
    let lacks = |name: &str| {
        format!(
            "if `{name}` is a module, you may have forgotten its `use`, its `mod` or its path. \
            Otherwise, the judge has no crate named `{name}`, so a paste cannot use one"
        )
    };
    for (judge, name, help) in [
        ("leetcode", "itertools", "for the judge's version: cargo add itertools@0.14\n".into()),
        ("leetcode", "absent", lacks("absent")),
        ("luogu", "itertools", lacks("itertools")),
    ] {
        fs::write(dir.join("samples/p/judging.txt"), format!("judge = {judge}")).unwrap();
        write(dir, "f", &format!("use {name}::series; 8"), "");
        let only = || contains(format!("help: {help}")).and(contains("help: ").count(1));
        let verdict = match judge {
            "leetcode" => "// No paste. It does not compile here.\n",
            _ => "// Luogu: would FAIL. It does not compile.\n",
        };
        refuses(dir, "p", verdict).stderr(only());
        cargo_in(dir, &["samples", "p"]).assert().code(1).stdout(only());
    }
}

fn what_a_paste_does_not_use_changes_nothing(dir: &Path) {
    let helpers = "pub mod rooks;
        pub fn spare() -> u32 { my_json::series()[0] + rand_next::series()[0] }
        pub struct Grid(pub Vec<u32>);
        impl Grid { fn spare() -> Self { Grid(vec![spare()]) } }
        impl Default for Grid { fn default() -> Self { Self::spare() } }
        impl Drop for Grid { fn drop(&mut self) {} }";
    edit(&dir.join("src/lib.rs"), "pub mod rooks;", helpers);
    let body = "let mut grid = nonattacking::Grid(Vec::new()); grid.0.push(8); grid.0[0]";
    write(dir, "f", body, "");
    for judge in ["luogu", "leetcode"] {
        fs::write(dir.join("samples/p/judging.txt"), format!("judge = {judge}")).unwrap();
        paste(dir).stdout(contains("Drop").and(contains("spare").not()));
    }
    write(dir, "f", "nonattacking::Grid::default().0[0] - 1", "");
    let verdict = "It does not compile with only what the judge supplies.\n";
    refuses(dir, "p", verdict).stderr(contains("the judge has no crate"));
}

fn leetcode_has_some_and_a_harness_may_use_any(dir: &Path) {
    write(dir, "f", "rand::series()[0]", "assert_eq!(rand_next::series(), [9]); my_json::series()");
    paste(dir).stderr(starts_with("// LeetCode: passed").and(contains("rand").not()));
    let judging = dir.join("samples/p/judging.txt");
    fs::write(&judging, "judge = luogu").unwrap();
    refuses(dir, "p", "the judge has no crate");
    fs::write(&judging, "judge = leetcode").unwrap();

    write(dir, "f", "rand_next::series()[0] - 1", "");
    refuses(dir, "p", "the judge has no crate");
    write(dir, "f", "rand::serie()[0]", "");
    refuses(dir, "p", "similar name").stderr(contains("has no crate").not());
}

fn its_rust_is_checked_beside_its_crates(dir: &Path) {
    if own_version().split('.').nth(1).unwrap().parse::<u32>().unwrap() >= 91 {
        write(dir, "f", "rand::series()[0].strict_add(\n0)", "");
        refuses(dir, "p", "LeetCode's Rust 1.88 lacks `strict_add`");
        write(dir, "f", "let all: [u32; _] = [rand::series()[0]]; all[0]", "");
        let only = contains("It was tried only with your own Rust. LeetCode has 1.88.");
        paste(dir).stderr(only.and(contains("rustup").not()));
    }
}

fn problem_470_may_use_rand(dir: &Path) {
    write(dir, "rand10", "rand::series()[0]", "");
    paste(dir).stderr(starts_with("// LeetCode: passed"));
    write(dir, "rand10", "let rand = 8; rand", "rand::series()");
    refuses(dir, "p", "It never calls LeetCode's `rand7`");
}

fn only_leetcodes_version_passes(dir: &Path) {
    let manifest = dir.join("Cargo.toml");
    edit(&manifest, "rand = { path = 'rand', version = '0.8' }", "ADDED");
    let original = fs::read_to_string(&manifest).unwrap();
    // The name in code, the package, its version, and then LeetCode's if that is another.
    let rows = [
        ("itertools", "itertools", "0.14.1", None),
        ("rand", "rand", "0.7.3", Some("0.8")),
        ("rand", "fastrand", "0.8.0", Some("0.8")),
        ("regex", "regex", "1.11.0", None),
        ("regex", "regex", "0.1.0", Some("1")),
    ];
    assert!(LEETCODE.crates.iter().all(|(name, _)| rows.iter().any(|row| row.0 == *name)));
    for (name, package, version, leetcodes) in rows {
        make(dir, "rand", package, version, "");
        let added = format!("{name} = {{ path = 'rand', package = '{package}' }}");
        fs::write(&manifest, original.replace("ADDED", &added)).unwrap();
        write(dir, "f", &format!("{name}::series(); 8"), "");
        let verdict = leetcodes.map_or("passed".into(), |other| {
            format!(
                "may not compile there. It was tried with {package} {version}, \
                and LeetCode has {name} {other}. For that: cargo add {name}@{other}\n"
            )
        });
        paste(dir).stderr(starts_with(format!("// LeetCode: {verdict}")));
    }
    write(dir, "f", "let regex = 8; regex", "regex::series()");
    paste(dir).stderr(starts_with("// LeetCode: passed"));
}

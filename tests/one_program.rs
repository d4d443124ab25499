//! `cargo samples` runs one program on its samples, whatever state the others are in.

mod common;

use assert_cmd::assert::{Assert, OutputAssertExt};
use common::shared;
use common::shared::compiler::checkout::{files_in, target};
use common::shared::compiler::programs::program_named;
use common::{cargo, cargo_in, copy_of_checkout, edit};
use predicates::prelude::*;
use predicates::str::{contains, ends_with, is_match};
use std::fs;
use std::path::{Path, PathBuf};

#[test]
fn each_sample_gets_a_line_with_its_time() {
    let inputs = |dir: PathBuf| {
        files_in(&dir).into_iter().filter(|path| path.extension() == Some("in".as_ref())).count()
    };
    let (own, more) = (inputs(common::samples("vassals")), inputs(common::extensions("vassals")));
    let lines = format!(
        r"^(ok +\d+ ms  samples.vassals.+\n){{{own},}}(ok .*extensions.*\n){{{more},}}(Not used.*\n)?vassals: \d+ of \d+ passed\n$"
    );
    cargo(&["samples", "vassals"]).assert().success().stdout(is_match(lines).unwrap()).stderr("");
}

#[test]
fn a_program_may_be_named_by_its_file() {
    let absolute = common::root().join("src/bin/vassals.rs");
    for name in [
        "vassals.rs",
        "vASSALs",
        "src/bin/vassals.rs",
        "./src/bin/../bin/vassals.rs",
        absolute.to_str().unwrap(),
    ] {
        assert_eq!(program_named(name).as_deref(), Some("vassals"), "{name}");
    }
    for other in ["tests/vassals.rs", "src/bin", "elsewhere/vassals.rs", ".rs"] {
        assert_eq!(program_named(other), None, "{other}");
    }
    let mut in_src = cargo(&["samples", "bin/vassals.rs"]);
    in_src.current_dir(common::root().join("src")).env("CARGO_TARGET_DIR", target().unwrap());
    in_src.assert().success().stdout(contains("vassals: "));
}

#[test]
fn an_unknown_name_gets_the_known_ones() {
    let run = cargo(&["samples", "no such"]).assert().code(2).stdout("");
    run.stderr(
        is_match("^samples: expected one of vassals, eight_queens, n_queens.*\"no such\"\n$")
            .unwrap(),
    );
}

/// The steps share one copy, because building it is most of the time.
#[test]
#[ignore = "slow"]
fn a_contest_with_programs_in_every_state() {
    let dir = copy_of_checkout("one program");
    for ours in common::PROGRAMS {
        fs::remove_file(dir.join(format!("src/bin/{ours}.rs"))).unwrap();
        fs::remove_dir_all(dir.join("samples").join(ours)).unwrap();
    }
    fs::remove_dir_all(dir.join("tests/extensions")).unwrap();
    cargo_in(&dir, &["samples"]).assert().code(1).stderr(contains("holds no program"));
    let golden = ["test", "--test", "golden", "--", "--exact", "every_sample_matches"];
    cargo_in(&dir, &golden).assert().failure().stdout(contains("holds no program"));

    edit(&dir.join("src/lib.rs"), "pub mod rooks;", "pub mod rooks;\nfn never_used() {}");
    one_that_is_unfinished_stops_no_other(&dir);
    a_failure_is_shown_at_the_users_line(&dir);
    each_sample_has_its_own_result(&dir);
    it_follows_the_judging_file(&dir);
    both_tools_name_a_file_that_they_pass_over(&dir);
    #[cfg(target_os = "linux")]
    a_folder_in_another_letter_case_is_named(&dir, &golden);
    a_tools_name_gets_one_line(&dir, &golden);
    the_users_own_rustflags_may_have_any_form(&dir);
    #[cfg(unix)]
    a_signal_leaves_nothing_behind(&dir, &golden);
}

/// Writes the program `p`, whose `main` starts at line 2, with one sample.
fn write(dir: &Path, main: &str, input: &str, expected: &str) {
    fs::write(dir.join("src/bin/p.rs"), format!("fn main() {{\n{main}\n}}")).unwrap();
    fs::create_dir_all(dir.join("samples/p")).unwrap();
    fs::write(dir.join("samples/p/1.in"), input).unwrap();
    fs::write(dir.join("samples/p/1.out"), expected).unwrap();
}

fn samples(dir: &Path, code: i32) -> Assert {
    cargo_in(dir, &["samples", "p"])
        .assert()
        .code(code)
        .stderr("")
        .stdout(contains("warning").not())
}

fn one_that_is_unfinished_stops_no_other(dir: &Path) {
    fs::write(dir.join("src/bin/broken.rs"), "use std::mem;\nfn main() { oops }").unwrap();
    fs::write(dir.join("src/bin/new.rs"), "fn main() {} // impl Solution {}").unwrap();
    let lines = r#"let unused = 1; let text = std::io::read_to_string(std::io::stdin()).unwrap();
        println!("{:?}", Vec::from_iter(text.split('\n')));"#;
    write(dir, lines, "a\r\nb", r#"["a", "b", ""]"#);
    samples(dir, 0).stdout(ends_with("p: 1 of 1 passed\n"));

    let run = cargo_in(dir, &["samples"]).assert().code(1).stdout(contains("warning").not());
    let run = run.stdout(contains("broken.rs:2").and(contains("broken: does not build")));
    run.stdout(
        contains("new holds no samples")
            .and(contains("LeetCode").not())
            .and(ends_with("1 passed\nThese failed: broken, new\n")),
    );
    for name in ["broken", "new"] {
        fs::remove_file(dir.join(format!("src/bin/{name}.rs"))).unwrap();
    }
}

fn a_failure_is_shown_at_the_users_line(dir: &Path) {
    let debug =
        r#"for at in 0..99 { eprintln!("debug {at}"); } let n = std::env::args().count() as u8;"#;
    let deep = "fn deep(n: u64) -> u64 { std::hint::black_box(&n); deep(n + 1) ^ n } deep(0);";
    for (code, shown, is_refused) in [
        (
            "nonattacking::queens::count(usize::from(n) + 99); print!(\"4\");",
            ", called from src/bin/p.rs:3",
            true,
        ),
        ("print!(\"{n}\");", "-4\\n", true),
        ("vec![0][n as usize];", "p.rs:3 (exit", true),
        ("Vec::<u64>::with_capacity(usize::MAX / n as usize);", "p.rs:3 (exit", true),
        ("print!(\"{}\", vec![n, 255, 4].into_iter().sum::<u8>());", "p.rs:3", false),
        (deep, "a thread with a larger stack", true),
        (deep, "If there is a recursion, does it always end?", true),
    ] {
        write(dir, &format!("{debug}\n{code}"), "2 2", "4");
        let all = || contains(shown).and(contains("debug 98")).and(contains("  2 2\n"));
        samples(dir, 1).stdout(all().and(ends_with("p: 0 of 1 passed\n")));
        let paste = cargo_in(dir, &["submission", "p"]).assert().code(i32::from(is_refused));
        let paste = paste.stderr(contains("warning").or(contains("submission.rs")).not());
        paste.stderr(
            contains(shown).and(predicate::function(|text| !is_refused || all().eval(text))),
        );
    }
}

fn each_sample_has_its_own_result(dir: &Path) {
    let main = r#"match std::io::read_to_string(std::io::stdin()).unwrap().as_str() {
        "endless\n" => loop { print!("{:9999}", 0) },
        text => print!("{text}"),
    }"#;
    write(dir, main, "4", "4");
    let folder = dir.join("samples/p");
    fs::write(folder.join("judging.txt"), "judge = pta").unwrap();
    let mut lines = "ok .*1.in".to_owned();
    for (number, (input, result)) in
        (2..).zip([("4 ", "WHITESPACE"), ("5", "WRONG"), ("endless", "STOPPED"), ("4", "not run")])
    {
        fs::write(folder.join(format!("{number}.in")), input).unwrap();
        fs::write(folder.join(format!("{number}.out")), "4").unwrap();
        lines += &format!("\n(    .*\n)*{result} .*{number}.in");
        let all = format!("^{lines}\n(    .*\n)*p: 1 of {number} passed\n$");
        samples(dir, 1).stdout(is_match(all).unwrap());
    }
    fs::remove_dir_all(folder).unwrap();
}

fn it_follows_the_judging_file(dir: &Path) {
    write(dir, "print!(\"{}\", cfg!(ONLINE_JUDGE));", "", "true");
    samples(dir, 1);
    let judging = dir.join("samples/p/judging.txt");
    fs::write(&judging, "judge = pta").unwrap();
    samples(dir, 0);
    fs::write(&judging, "answers = many").unwrap();
    let printed = contains("It printed:\n      false\n");
    samples(dir, 0).stdout(contains("not compared").count(2).and(printed));
    fs::remove_file(judging).unwrap();
}

fn both_tools_name_a_file_that_they_pass_over(dir: &Path) {
    write(dir, "", "", "");
    let file = dir.join("samples/p/result2.txt");
    fs::write(&file, "4").unwrap();
    let line = || is_match("(?m)^(// )?Not used: samples.p.result2.txt. Name a sample").unwrap();
    samples(dir, 0).stdout(line().and(ends_with("p: 1 of 1 passed\n")));
    cargo_in(dir, &["submission", "p"]).assert().success().stderr(line());
    fs::remove_file(file).unwrap();
}

#[cfg(target_os = "linux")]
fn a_folder_in_another_letter_case_is_named(dir: &Path, golden: &[&str]) {
    fs::rename(dir.join("samples/p"), dir.join("samples/P")).unwrap();
    let found = || contains("Found samples/P. Rename it to samples/p:");
    samples(dir, 1).stdout(found());
    let run = cargo_in(dir, golden).assert().failure();
    run.stdout(found().and(contains("add src/bin/P.rs").not()));
    fs::write(dir.join("src/bin/P.rs"), "fn main() {}").unwrap();
    samples(dir, 1).stdout(found().not());
    fs::remove_file(dir.join("src/bin/P.rs")).unwrap();
    fs::rename(dir.join("samples/P"), dir.join("samples/p")).unwrap();
}

fn a_tools_name_gets_one_line(dir: &Path, golden: &[&str]) {
    let (mut file, mut folder) = (dir.join("src/bin/p.rs"), dir.join("samples/p"));
    let mut rename = |name: &str| {
        for (old, new) in [(&mut file, format!("{name}.rs")), (&mut folder, name.into())] {
            fs::rename(&old, old.with_file_name(&new)).unwrap();
            old.set_file_name(new);
        }
    };
    let line =
        |name| format!("`{name}` is the name of one of our tools, so rename src/bin/{name}.rs\n");
    for name in ["samples", "submission", "bench", "judge"] {
        rename(name);
        let run = cargo_in(dir, &["samples", name]).assert().code(1);
        run.stdout(format!("{name}: {}", line(name))).stderr("");
    }
    cargo_in(dir, golden).assert().failure().stdout(contains(line("judge")));
    // A test's target has this name, which does no harm.
    rename("golden");
    cargo_in(dir, &["samples", "golden"]).assert().success();
    rename("p");
}

fn the_users_own_rustflags_may_have_any_form(dir: &Path) {
    write(dir, "print!(\"{}\", cfg!(mine));", "", "true");
    let config = dir.join(".cargo/config.toml");
    let original = fs::read_to_string(&config).unwrap();
    for table in ["build", "target.'cfg(all())'"] {
        for flags in ["'--cfg mine'", "['--cfg', 'mine']"] {
            fs::write(&config, format!("{original}[{table}]\nrustflags = {flags}\n")).unwrap();
            samples(dir, 0);
        }
    }
    for tool in ["submission", "judge"] {
        fs::write(&config, format!("{original}[build]\nrustflags = '--cfg mine'\n")).unwrap();
        cargo_in(dir, &[tool, "--help"]).assert().success().stderr("");
    }
    fs::write(&config, original).unwrap();
}

#[cfg(unix)]
fn a_signal_leaves_nothing_behind(dir: &Path, golden: &[&str]) {
    use common::open_input::without_hanging;
    use std::io::Read;
    use std::process::{Command, Stdio};

    // The program holds a pipe open for as long as it lives. Only its own end writes to that.
    let pipe = dir.join("target/pipe");
    Command::new("mkfifo").arg(&pipe).assert().success();
    let main = format!(
        "let pipe = std::fs::File::create({pipe:?}).unwrap();
        std::thread::sleep(std::time::Duration::from_secs(9));
        std::io::Write::write_all(&mut &pipe, b\"lived on\").unwrap();"
    );
    write(dir, &main, "", "");
    let mut last = String::new();
    for (signal, args) in
        [("-TERM", golden), ("-TERM", &["submission", "p"]), ("-INT", &["samples", "p"])]
    {
        let mut tool =
            cargo_in(dir, args).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let path = pipe.clone();
        let mut reader = without_hanging(|| fs::File::open(path).unwrap());
        Command::new("kill").args([signal, &tool.id().to_string()]).assert().success();
        let mut written = String::new();
        reader.read_to_string(&mut written).unwrap();
        assert_eq!((tool.wait().unwrap().code(), &written[..]), (None, ""), "{args:?}");
        last = format!("{}-0", tool.id());
    }

    let left = dir.join("target/scratch").join(last);
    let in_use = left.with_file_name(format!("{}-0", std::process::id()));
    assert!(left.exists());
    fs::create_dir(&in_use).unwrap();
    write(dir, "", "", "");
    samples(dir, 0);
    assert!(in_use.exists() && !left.exists());
}

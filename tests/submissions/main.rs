//! Each submission compiles on its own and gives the right answers.
//!
//! `SUBMISSION_COMPILERS` names further `rustc` executables, separated as in `PATH`.

#[path = "../common/mod.rs"]
mod common;

mod as_judged;
mod bundling;
mod crates;
mod editing;
mod for_leetcode;
mod generated;
mod judging_file;
mod leetcode_driver;
mod leetcode_nodes;
mod leetcode_reach;
mod leetcode_statics;
mod leetcode_stubs;
mod leetcode_supplied;
mod made_up;
mod many_runs;
mod meaning;
mod printed;
mod rules;
mod samples;

// The tool's own modules, for made-up crates. They name each other from the crate's root.
#[allow(dead_code)]
#[path = "../../bin/submission"]
mod tool {
    pub mod leetcode;
    pub mod one_crate;
    pub mod paste;
    pub mod pruning;
    pub mod reading;
    pub mod short;
    pub mod trying;
}
use common::shared;
use tool::*;

// The entry points, named here for the compiler and the lints.
#[allow(dead_code)]
#[path = "../../bin/submission/entries"]
mod entries {
    mod leetcode;
    mod luogu;
    mod pta;
}

use assert_cmd::assert::OutputAssertExt;
use common::shared::compiler::checkout::edition;
use common::shared::problems::answers::answer;
use common::shared::problems::answers::queens::{drawn_boards, QUEENS};
use common::shared::problems::inputs::{inputs, Scope};
use common::shared::problems::Problem;
use common::{cargo, check_samples, extensions, root, samples, scratch, stdout_of, PROGRAMS};
use predicates::str::{contains, is_match, starts_with};
use predicates::Predicate;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, OnceLock};
use std::{env, fs};

/// A stand-in for what LeetCode adds. Its imports and names would clash with any of ours.
const DRIVER: &str = r#"
#[allow(unused_imports)]
use std::{collections::*, fmt, io, io::Read, io::Write, iter, mem, str};
struct Solution;
#[allow(dead_code)] fn for_each() {}
#[allow(dead_code)] fn place() {}
mod queens {}
mod backtracking {}
fn main() {
    for n in (1..10).chain((1..10).rev()) {
        let boards: Vec<Vec<String>> = Solution::solve_n_queens(n);
        let total: i32 = Solution::total_n_queens(n);
        println!("{} {:?}", total, boards);
    }
}
"#;

/// The tool, in a checkout with nothing of the user's but the library. A program of theirs may
/// have any name, even that of a short file.
fn tool(args: &[&str]) -> Command {
    static DIR: OnceLock<PathBuf> = OnceLock::new();
    let mut tool = Command::new(common::tool("submission"));
    tool.args(args).env("CARGO_MANIFEST_DIR", DIR.get_or_init(plain_checkout));
    tool
}

fn plain_checkout() -> PathBuf {
    let dir = scratch("submission-checkout");
    for folder in ["src", "bin/submission/entries"] {
        common::copy(&root().join(folder), &dir.join(folder));
    }
    fs::remove_dir_all(dir.join("src/bin")).unwrap();
    let write = |file: &str, text: &str| {
        fs::create_dir_all(dir.join(file).parent().unwrap()).unwrap();
        fs::write(dir.join(file), text).unwrap();
    };
    let package = format!("name = 'nonattacking'\nedition = '{}'", edition().unwrap());
    write("Cargo.toml", &format!("[package]\n{package}\n[workspace]"));
    for problem in Problem::ALL {
        let name = problem.name();
        let program = format!("src/bin/{name}.rs");
        write(&program, &fs::read_to_string(root().join(&program)).unwrap());
        for (at, numbers) in inputs(problem, Scope::Quick).take(2).enumerate() {
            write(&format!("samples/{name}/{at}.in"), &problem.text(&numbers));
            write(&format!("samples/{name}/{at}.out"), &answer(problem, &numbers));
        }
    }
    dir
}

/// The file, and its note. Each is made only once, since the tool checks it at length.
fn made(name: &'static str) -> (String, String) {
    type Made = Arc<OnceLock<(String, String)>>;
    static ALL: Mutex<BTreeMap<&str, Made>> = Mutex::new(BTreeMap::new());
    let made = Arc::clone(ALL.lock().unwrap().entry(name).or_default());
    let make = || {
        let run = tool(&[name]).assert().success();
        let text = |bytes: &[u8]| String::from_utf8(bytes.into()).unwrap();
        (text(&run.get_output().stdout), text(&run.get_output().stderr))
    };
    made.get_or_init(make).clone()
}

fn submission(name: &'static str) -> String {
    made(name).0
}

/// A compiler with no cargo environment.
fn bare(rustc: &Path) -> Command {
    let mut command = Command::new(rustc);
    for (name, _) in env::vars_os() {
        if name.to_string_lossy().starts_with("CARGO") {
            command.env_remove(name);
        }
    }
    command
}

/// Each compiler from Rust 1.`oldest` on, after its minor version, oldest first.
fn compilers(oldest: u32) -> Vec<(u32, PathBuf)> {
    let others = env::var_os("SUBMISSION_COMPILERS").unwrap_or_default();
    let others = env::split_paths(&others).filter(|path| path != Path::new(""));
    let mut compilers = Vec::new();
    for rustc in others.chain([env::var_os("RUSTC").unwrap_or("rustc".into()).into()]) {
        let version = stdout_of(bare(&rustc).arg("--version"));
        compilers.push((version.split('.').nth(1).unwrap().parse().unwrap(), rustc));
    }
    compilers.retain(|&(minor, _)| minor >= oldest);
    compilers.sort();
    compilers
}

/// Every edition on the oldest and the newest compiler, and each judge's flags on its own.
fn builds(oldest: u32) -> BTreeSet<(PathBuf, &'static str)> {
    let compilers = compilers(oldest);
    let newest = compilers.last().unwrap();
    let mut builds = BTreeSet::new();
    for (minor, rustc) in [&compilers[0], newest] {
        let editions = ["", "--edition=2018", "--edition=2021", "--edition=2024"];
        let known = if *minor >= 85 { &editions } else { &editions[..3] };
        builds.extend(known.iter().map(|&flags| (rustc.clone(), flags)));
    }
    for (version, flags) in [
        (63, "-O"),                                   // Hydro
        (79, "--edition=2018 -O --cfg ONLINE_JUDGE"), // PTA
        (88, "--edition=2024"),                       // Luogu without O2
        (88, "--edition=2024 -C opt-level=2"),        // Luogu and LeetCode
    ] {
        let nearest = compilers.iter().find(|&&(minor, _)| minor >= version);
        builds.extend(nearest.map(|(_, rustc)| (rustc.clone(), flags)));
    }
    builds
}

/// Compiles `source` in every way, and lets `check` run each result.
fn for_each_build(name: &str, source: &str, oldest: u32, check: impl Fn(&Path)) {
    let dir = scratch(&format!("submission-{name}"));
    fs::write(dir.join("main.rs"), source).unwrap();
    for (rustc, flags) in builds(oldest) {
        println!("{} {flags}", rustc.display());
        let mut compile = bare(&rustc);
        compile.args(["main.rs", "-D", "warnings"]).current_dir(&dir);
        compile.args(flags.split_whitespace()).assert().success();
        check(&dir.join("main").with_extension(env::consts::EXE_EXTENSION));
    }
}

fn passes_the_samples(name: &'static str, oldest: u32) {
    for_each_build(name, &submission(name), oldest, |executable| {
        assert_eq!(check_samples(executable, &samples(name)).err(), None);
        assert_eq!(check_samples(executable, &extensions(name)).err(), None);
    });
}

#[test]
#[ignore = "slow"]
fn vassals_compiles_and_passes() {
    passes_the_samples("vassals", 63);
}

#[test]
#[ignore = "slow"]
fn eight_queens_compiles_and_passes() {
    passes_the_samples("eight_queens", 63);
}

#[test]
#[ignore = "slow"]
fn n_queens_compiles_and_passes() {
    passes_the_samples("n_queens", 79);
}

/// Every build runs the quick cases, and a sample as judges' data may hold it.
fn passes_the_judges_cases(problem: Problem, more: (&str, &str)) {
    let name = problem.paste_name();
    for_each_build(name, &submission(name), 63, |executable| {
        let gives = |input: String, expected: &str| {
            let mut command = assert_cmd::Command::new(executable);
            command.write_stdin(input).assert().success().stdout(expected.to_string());
        };
        for numbers in inputs(problem, Scope::Quick) {
            gives(problem.text(&numbers), &answer(problem, &numbers));
        }
        let (input, expected) = more;
        for end in ["", "\x1a", " \t\r\n\r\n\x1a"] {
            gives(format!("\u{feff}{}{end}", input.replace('\n', " \r\n")), expected);
        }
    });
}

#[test]
#[ignore = "slow"]
fn luogu_compiles_and_passes() {
    passes_the_judges_cases(Problem::Vassals, ("3 3", "46\n"));
}

#[test]
#[ignore = "slow"]
fn pta_compiles_and_passes() {
    let batches = ("2\n1\n92\n0\n1\n6", "15863724\n84136275\n25713864\n");
    passes_the_judges_cases(Problem::EightQueens, batches);
}

#[test]
#[ignore = "slow"]
fn leetcode_works_before_and_after_a_driver() {
    let line = |n: usize| format!("{} {:?}\n", QUEENS[n], drawn_boards(n));
    let expected: String = (1..10).chain((1..10).rev()).map(line).collect();
    let file = submission("leetcode");
    for source in [format!("{DRIVER}{file}"), format!("{file}{DRIVER}")] {
        for_each_build("leetcode", &source, 63, |executable| {
            let run = Command::new(executable).assert();
            run.success().stdout(expected.clone());
        });
    }
}

#[test]
fn the_notes_are_comments_and_the_verdict_is_first() {
    // The last says what this machine's tools could not check.
    let lines = r"^// Luogu: passed \d+ samples, the slowest in \d+ ms\.
// Made from bin/submission/entries/luogu.rs, src/rooks.rs\.
// src/bin/vassals.rs is not in it\. For that: cargo submission vassals
(// Not checked .* install 1\.88\n)?$";
    let (_, notes) = made("luogu");
    assert!(is_match(lines).unwrap().eval(&notes), "{notes}");
}

#[test]
#[ignore = "slow"]
fn a_short_file_answers_while_stdin_is_open() {
    for (name, input, answer) in [("luogu", "2\n2\n", "4\n"), ("pta", "1\n92\n", "84136275\n")] {
        let dir = scratch("submission-typed");
        fs::write(dir.join("main.rs"), submission(name)).unwrap();
        common::shared::compiler::checkout::rustc()
            .arg("main.rs")
            .current_dir(&dir)
            .assert()
            .success();
        let executable = dir.join("main").with_extension(env::consts::EXE_EXTENSION);
        assert_eq!(common::open_input::first_line(&executable, input), answer);
    }
}

#[test]
fn a_short_file_reads_like_an_editorial() {
    for (name, opening, entry, solver) in [
        ("luogu", "// Luogu P1240", "\nfn main", "rooks"),
        ("pta", "// PTA 7-1", "\nfn main", "backtracking"),
        ("leetcode", "// LeetCode 51", "\nimpl Solution", "backtracking"),
    ] {
        let text = submission(name);
        assert!(text.lines().count() <= 75, "{name}");
        let library = fs::read_to_string(root().join(format!("src/{solver}.rs"))).unwrap();
        let is_test = |line: &&str| line.starts_with("#[cfg(test)]") || line.starts_with("#[test]");
        let code = library.lines().take_while(|line| !is_test(line)).map(str::trim);
        let code = code.filter(|line| !line.starts_with("//"));
        let mut rest = text.strip_prefix(opening).unwrap();
        for part in ["// The idea", " . .", entry].into_iter().chain(code) {
            rest = rest.split_once(part).unwrap_or_else(|| panic!("{name}: {part}")).1;
        }
        for word in ["```", "///", "//!", "[`", "--help", "unsafe", "static"] {
            assert!(!text.contains(word), "{name}: {word}");
        }
        assert_eq!(text.contains("\nmod "), name == "leetcode");
    }
}

#[test]
#[ignore = "slow"]
fn a_whole_program_fits_pta_and_names_the_short_file() {
    for problem in Problem::ALL {
        let (text, note) = made(problem.name());
        assert!(note.contains(&format!("cargo submission {}\n", problem.paste_name())), "{note}");
        if problem != Problem::NQueens {
            // The limit holds even if pasting turns every line end into CRLF.
            assert!(text.len() + text.lines().count() < 15_000, "{problem:?}");
            assert!(!text.contains("unsafe") && !text.contains("thread"), "{problem:?}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn all_writes_the_six_files_with_the_short_ones_first() {
    let note = stdout_of(&mut cargo(&["submission", "--all"]));
    assert_eq!(note.lines().count(), 6);
    for (name, line) in ["luogu", "pta", "leetcode"].into_iter().chain(PROGRAMS).zip(note.lines()) {
        let file = format!("target/submissions/{name}.rs");
        assert_eq!(fs::read_to_string(root().join(&file)).unwrap(), submission(name));
        assert!(line.starts_with(&file), "{line}");
    }
}

#[test]
fn names_are_the_judges_in_any_case_and_others_are_refused() {
    assert_eq!(submission("p1240"), submission("luogu"));
    assert_eq!(submission("PTA"), submission("pta"));
    let run = tool(&["rooks"]).assert().code(2).stdout("");
    run.stderr(contains("vassals, eight_queens, n_queens, luogu, P1240, pta, leetcode"));
    cargo(&["submission"]).assert().code(2).stdout("").stderr(starts_with("Usage: "));
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn the_notes_on_a_whole_program_come_last() {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#""$CARGO" submission vassals 2>&1"#]).current_dir(root());
    let (text, notes) = made("vassals");
    let last = |text: &str| text.lines().last().map(String::from);
    let terminal = stdout_of(&mut shell);
    assert!(terminal.starts_with(&(text + "// Luogu: passed ")), "{terminal}");
    assert_eq!(last(&terminal), last(&notes));
}

#[cfg(unix)]
#[test]
fn a_rustc_that_fails_with_no_error_of_ours_gives_no_paste() {
    // The second makes nothing, and says that all went well.
    for (script, message) in [
        ("echo broken >&2; exit 1", "rustc failed: broken"),
        ("", "cannot read what rustc has read"),
    ] {
        let mut tool = tool(&["luogu"]);
        tool.env(
            "RUSTC",
            common::stand_in(
                "submission-rustc",
                "rustc",
                &format!(
                    "case $* in *submission.rs*) {script};; *) exec {:?} \"$@\"; esac",
                    shared::compiler::checkout::rustc().get_program()
                ),
            ),
        );
        tool.assert().code(1).stdout("").stderr(contains(message));
    }
}

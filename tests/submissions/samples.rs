//! The reading and running of samples, which the golden tests and the paste share.

use crate::common::shared::compiler::checkout::name;
use crate::common::shared::problems::answers::answer;
use crate::common::shared::problems::Problem;
use crate::common::shared::samples::program_stderr::{worth_keeping, Stderr};
use crate::common::shared::samples::sample_files::Sample;
use crate::common::shared::samples::suite::Suite;
#[cfg(unix)]
use crate::common::{check, shared::samples::trials::Tester};
use crate::common::{check_samples, exact, executable, samples, scratch};
use std::fs;
use std::path::PathBuf;

pub fn folder(test: &str, files: &[(&str, &[u8])]) -> PathBuf {
    let dir = scratch(&format!("samples-{test}"));
    for (name, bytes) in files {
        fs::create_dir_all(dir.join(name).parent().unwrap()).unwrap();
        fs::write(dir.join(name), bytes).unwrap();
    }
    dir
}

fn all(suite: Result<Suite, String>) -> Result<Vec<Sample>, String> {
    suite?.each().collect()
}

/// What comes of a user's folder of samples, with this command as the program.
#[cfg(unix)]
fn report(program: &str, dir: &std::path::Path) -> Result<usize, String> {
    check(&Tester::new(program.as_ref(), &Suite::read(None, dir)?))
}

pub fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

#[test]
fn how_an_expected_file_was_saved_does_not_matter() {
    let [little, big] = [u16::to_le_bytes, u16::to_be_bytes].map(|unit| utf16("1\r\n\r\n2", unit));
    for (input, name, bytes) in [
        ("a.in", "a.out", &b"1\n\n2"[..]),
        ("a.in", "a.out", b"1\r\n\r\n2\r\n"),
        ("a.in", "a.ans", b"1 \t\n \n2 \n\n \n"),
        ("A.IN", "A.OUT", "\u{feff}1\n\n2\n".as_bytes()),
        ("a.In", "a.Ans", &little),
        ("a.in", "a.out", &big),
    ] {
        let found = all(exact(&folder("saved", &[(input, b""), (name, bytes)]))).unwrap();
        assert_eq!((found.len(), &found[0].expected[..]), (1, "1\n\n2\n"), "{bytes:?}");
    }
}

#[test]
fn two_answers_must_agree_but_for_blanks_at_the_end() {
    for (other, agrees) in [("1 2\n", true), ("1 2 \t\n\n", true), ("1  2\n", false)] {
        let files = [("a.in", &b""[..]), ("a.out", b"1 2\n"), ("a.ans", other.as_bytes())];
        let fault = all(Suite::read(None, &folder("two-answers", &files))).err();
        assert_eq!(fault.map(|it| it.ends_with("differ: remove one")), (!agrees).then_some(true));
    }
}

#[test]
fn an_input_is_given_as_a_judge_would_give_it() {
    let vassals = Some(Problem::Vassals);
    for (problem, saved, given) in [
        (None, "\u{feff}后 2".as_bytes(), "后 2\n"),
        (None, &utf16("后 2", u16::to_le_bytes), "后 2\n"),
        (None, b"2 \r\n\r\n2\r\n\x1a", "2 \n\n2\n"),
        (None, b"2\r2\r", "2\n2\n"),
        (None, b"", ""),
        (vassals, b"2 2\r\n", "2 2\r\n"),
        (vassals, "２　２".as_bytes(), "2 2\n"),
    ] {
        let dir = folder("input", &[("a.in", saved), ("a.out", b"4")]);
        assert_eq!(all(Suite::read(problem, &dir)).unwrap()[0].input, given.as_bytes());
        assert_eq!(all(exact(&dir)).unwrap()[0].input, saved);
    }
}

/// That of a folder with a good sample, `1.in`, and these files.
fn beside_a_sample(test: &str, names: &[&str]) -> Result<Suite, String> {
    let text = |name: &str| match name {
        "brute/a.out" | "p1001" => &b"\x7fELF"[..],
        _ if name.starts_with("judging") => b"judge = pta",
        _ => b"4",
    };
    let files = ["1.in", "1.out"].iter().chain(names).map(|&name| (name, text(name)));
    Suite::read(None, &folder(test, &Vec::from_iter(files)))
}

#[test]
fn a_file_that_is_plainly_no_sample_gets_no_line() {
    let names = [
        "notes.txt",
        "notes out.txt",
        "input format.txt",
        "README.md",
        "in.md",
        "图 1.PNG",
        "main.rs",
        "input3.py",
        "output3.py",
        "1.in.bak",
        "1.in~",
        "1.in.save",
        "#1.out#",
        "input3.py.orig",
        "1.out.BAK",
        "1.out.swp",
        if cfg!(windows) { "1.in\u{f03a}Zone.Identifier" } else { "1.in:Zone.Identifier" },
        "._1.in",
        ".#1.in",
        "judging.txt",
        "judging (2).txt",
        "judging.txt.1",
        "p1001",
        "p1001.exe",
        "brute/a.out",
        ".old/7.in",
        ".old/7.out",
    ];
    assert_eq!(beside_a_sample("ignored", &names).unwrap().passed_over, None);
}

#[test]
fn a_file_that_could_be_half_of_a_sample_is_named_in_one_line_and_stops_nothing() {
    for names in [
        &["data/2.in", "std/2.out"][..],
        &["input2.txt", "result2.txt"],
        &["2.inp", "2.res"],
        &["case2/question", "case2/reply"],
        &["input4.txt", "output5.txt", "output1.txt", "out/1.out"],
        &["wrong answer on 2026-12-30.txt", "bug in 2.txt"],
        &["a.in.txt", "样例输入.txt", "big/b.in"],
        &["11.in.save", "big-1.in.save", "1.inp", "old/1.in.save"],
        &["1.in (1)", "1.out (1)", "1.in_2", "1.in.1", "1.in.big"],
        &["1.out.txt"],
        &["a.out.new", "a.in - 副本", "a.ans_old"],
        &["brute/gen2", "brute/gen2.out"],
    ] {
        let suite = beside_a_sample("passed-over", names).unwrap();
        assert_eq!(suite.samples.len(), 1);
        let note = suite.passed_over.unwrap().replace('\\', "/");
        assert_eq!(
            (note.lines().count(), note.matches("samples-passed").count()),
            (1, names.len())
        );
        assert!(names.iter().all(|name| note.contains(name)), "{note}");
    }
    let many = ["2", "3", "4", "5", "6", "7", "8", "9", "99"];
    let note = beside_a_sample("passed-over", &many).unwrap().passed_over.unwrap();
    assert!(note.contains("9 and 1 more. Name a sample"), "{note}");
}

#[test]
fn a_folders_own_half_and_any_other_pair_are_named() {
    for names in [
        &["lone.ans"][..],
        &["lone.in"],
        &["x.in.txt", "x.OUT.TXT"],
        &["2.in", "2.out.txt"],
        &["in.txt", "out.txt"],
        &["b.input", "b.output"],
        &["input1.txt", "Output1.txt"],
        &["3_in.dat", "3_ans.dat"],
        &["input4", "expected_output4"],
        &["input.5", "output.5"],
        &["样例输入6.txt", "样例输出6.txt"],
        &["输入样例1.txt", "输出样例1.txt"],
        &["输入样例 #2.txt", "输出样例 #2.txt"],
        &["输入数据 1.txt", "输出数据 1.txt"],
        &["输入文件.txt", "答案文件.txt"],
        &["sample-input.txt", "sample-output.txt"],
        &["sampleInput2.txt", "sampleOutput2.txt"],
        &["sampleinput2.txt", "sampleoutput2.txt"],
        &["testIn2.txt", "testOut2.txt"],
        &["02", "02.a"],
        &["test2.txt", "test2_ans.txt"],
        &["input/7.txt", "output/7.txt"],
        &["in/8.in", "out/8.out"],
    ] {
        let report = beside_a_sample("named", names).err().unwrap_or_else(|| panic!("{names:?}"));
        assert_eq!(report.lines().count(), names.len() + 1, "{report}");
        assert!(report.ends_with("put it aside in a subfolder named .old."), "{report}");
        for name in names {
            let file = name.rsplit('/').next().unwrap();
            assert!(report.contains(&format!("{file}\"")), "{name}: {report}");
        }
    }
    let report = beside_a_sample("named", &["a/b/2.in", "a/b/2.out"]).err().unwrap();
    assert!(report.contains("2.in\" or the samples beside it, because subfolders"), "{report}");
}

#[test]
fn an_empty_folder_fails_and_a_wrong_answer_is_blamed_on_its_file() {
    let fault = |dir: PathBuf| all(Suite::read(Some(Problem::Vassals), &dir)).err().unwrap();
    assert!(fault(folder("wrong", &[])).contains("holds no samples"));
    let misnamed = fault(folder("wrong", &[("1.txt", b""), ("data.zip", b"")]));
    assert!(
        misnamed.contains("no samples, only 1.txt, data.zip. Save an input as 1.in"),
        "{misnamed}"
    );
    assert!(fault(samples("no such")).contains("holds no samples"));
    let report = fault(folder("wrong", &[("Y.IN", b"2 2"), ("Y.OUT", b"5")]));
    assert!(report.ends_with("Y.OUT is wrong: - that file, + correct\n@@ line 1\n-5\\n\n+4\\n"));
}

/// With its blank, the name is none that a user's program can have.
#[test]
fn samples_beside_their_folder_are_named() {
    let notes = |files: &[&str], judge: &str| {
        let mut files = Vec::from_iter(files.iter().map(|&name| (name, &b"4"[..])));
        files.push(("judging.txt", judge.as_bytes()));
        let parent = folder("beside", &files);
        let suite = Suite::read(None, &parent.join("p 3372"));
        let notes = suite.map_or_else(Some, |suite| suite.passed_over).unwrap_or_default();
        notes.replace(&name(&parent), "samples").replace('\\', "/")
    };
    let loose = "samples/P 3372_1.out, samples/p 3372.in. Move each into samples/p 3372/";
    let mut rows = vec![(&["p 3372.in", "P 3372_1.out"][..], loose)];
    let twin = ["P 3372/1.in", "P 3372/1.out"];
    if folder("beside", &[("A", b"")]).join("a").exists() {
        assert_eq!(notes(&twin, ""), "");
    } else {
        rows.push((&twin, "samples/P 3372. Rename it to samples/p 3372: letter case counts here"));
        let both = notes(&["P 3372/1.in", "p 3372/1.in", "p 3372/1.out"], "");
        assert!(
            both.starts_with("Not used: samples/P 3372. Move its files to samples/p 3372"),
            "{both}"
        );
    }
    for (files, found) in rows {
        assert_eq!(notes(files, ""), format!("samples/p 3372 holds no samples. Found {found}"));
        assert_eq!(notes(files, "judge = leetcode"), format!("Not used: {found}."));
    }
    let others =
        ["p 337.in", "p 33721.in", "p 3372_b.in", "p 3372.md", "P 3373/1.in", "p 3372_2/1.in"];
    assert!(
        notes(&others, "").ends_with("no samples. Save an input as 1.in, and its answer as 1.out")
    );
    assert_eq!(notes(&others, "judge = leetcode"), "");
}

#[cfg(unix)]
#[test]
fn only_an_added_program_may_print_extra_blanks() {
    for (printed, is_exact, passes) in [
        ("1 2\n3\n", true, true),
        ("1 2\n3", false, true),
        ("1 2 \n3\n", false, true),
        ("1 2\n3\n\n\n", false, true),
        ("1 2\t\n3\n", false, false),
        ("1  2\n3\n", false, false),
        (" 1 2\n3\n", false, false),
        ("1 2\n\n3\n", false, false),
    ] {
        let files = [("a.in", printed.as_bytes()), ("a.out", "1 2\u{a0}\n3".as_bytes())];
        let ours = exact(&folder("blanks", &files)).unwrap();
        assert_eq!(check(&Tester::new("cat".as_ref(), &ours)).is_ok(), is_exact, "{printed:?}");
        assert_eq!(report("cat", &folder("blanks", &files)).is_ok(), passes, "{printed:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_diff_passes_over_lines_that_the_judge_would_take() {
    let dir = folder(
        "diff",
        &[("a.in", "1 \n2 \n3 \n4 \n错： \n".as_bytes()), ("a.out", b"1\n2\n3\n4\n5")],
    );
    let report = report("cat", &dir).unwrap_err();
    assert!(report.contains("actual\n@@ line 5\n-5\\n\n+错[full-width :] \\n"), "{report}");
}

/// `sh` reads its script from the input. A second sample shows that the first stop is the last.
#[cfg(unix)]
fn is_stopped(test: &str, script: &str, limit: &str) {
    let script = script.as_bytes();
    let dir = folder(test, &[("a.in", script), ("a.out", b""), ("b.in", script), ("b.out", b"")]);
    let suite = exact(&dir).unwrap();
    let mut tester = Tester::new("sh".as_ref(), &suite);
    // However slow the machine is, the limit under test must come first.
    if test != "time" {
        tester.longest_run *= 100;
    }
    let report = check(&tester).unwrap_err();
    assert!(report.contains(&format!("a.in: stopped at the {limit}")), "{report}");
    assert!(!report.contains("b.in"), "{report}");
}

#[cfg(unix)]
#[test]
fn endless_output_is_stopped() {
    is_stopped("stdout", "exec yes", "output limit of 64 MB");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes 2 GB, and waits ten seconds"]
fn endless_memory_and_time_are_stopped() {
    is_stopped("memory", "exec dd if=/dev/zero of=/dev/null bs=2200M", "memory limit of 2 GB");
    is_stopped("time", "exec yes >&2", "time limit of 10 s");
    is_stopped("time", "exec sleep 600", "time limit of 10 s");
}

#[test]
fn only_the_first_differences_of_the_first_files_are_shown() {
    let dir = scratch("golden-many");
    for name in ["a", "b", "c", "d", "e"] {
        fs::write(dir.join(name).with_extension("in"), "7 1 1 1 1 1 1 1\n").unwrap();
        fs::write(dir.join(name).with_extension("out"), "0\n".repeat(7)).unwrap();
    }
    let report = check_samples(&executable("eight_queens"), &dir).unwrap_err();
    assert_eq!(report.matches("\n-0\\n\n+15863724\\n\n").count(), 3 * 3, "{report}");
    assert_eq!(report.matches("more lines that differ: 4\n").count(), 3, "{report}");
    assert!(report.ends_with("\nmore samples that fail: 2"), "{report}");
}

#[test]
fn a_long_line_is_shown_where_it_differs() {
    let dir = scratch("golden-long");
    fs::write(dir.join("a.in"), "9\n").unwrap();
    fs::write(dir.join("a.out"), answer(Problem::NQueens, &[9]).replace("]]", "]!")).unwrap();
    let report = check_samples(&executable("n_queens"), &dir).unwrap_err();
    assert!(
        report.contains("\n-…") && report.contains("]!\\n\n+…") && report.len() < 999,
        "{report}"
    );
}

#[test]
fn a_program_that_cannot_start_is_named_and_its_samples_are_not() {
    let report = check_samples("no-such-program".as_ref(), &samples("vassals")).unwrap_err();
    assert!(report.starts_with("cannot run no-such-program: "), "{report}");
    assert_eq!(report.lines().count(), 1, "{report}");
}

#[cfg(unix)]
#[test]
fn a_failure_shows_a_short_input() {
    let report = |input: &str| {
        report("true", &folder("short", &[("a.in", input.as_bytes()), ("a.out", b"x")]))
            .unwrap_err()
    };
    assert!(report("1 2\n3\n").ends_with("\ninput:\n  1 2\n  3"));
    assert!(!report(&"1\n".repeat(13)).contains("input"));
}

#[cfg(unix)]
#[test]
fn a_hint_on_blanks_names_the_file_that_matters() {
    let all = "a.in, line 2 ends in a blank, and line 3 has a no-break space, and line 4, the last, is blank.";
    for (program, input, answer, hint) in [
        ("cat", "1\n2 \n3\u{a0}4\n\n", "1\n2\n3 4\n", Some(all)),
        ("sh", "echo 4\n\n", "4\n\n", Some("a.out, line 2, the last, is blank.")),
        ("sh", "echo 3; echo 4 5", "3\n4\u{a0}5", Some("a.out, line 2 has a no-break space.")),
        ("sh", "echo '4  5'", "4\u{3000}5", Some("a.out, line 1 has a full-width space.")),
        ("sh", "echo 45", "4\u{200b}5", Some("a.out, line 1 has a zero-width space.")),
        ("cat", "4\u{2003}5", "4 5", Some("a.in, line 1 has an unusual space.")),
        ("sh", "echo 4 6", "4\u{3000}5", None),
        ("sh", "echo 5\n\n", "4\n\n", None),
        ("sh", "echo ' 4'\n\n", "4\n\n", None),
    ] {
        let files = [("a.in", input), ("a.out", answer), ("judging.txt", "judge = pta")];
        let dir = folder("stray", &files.map(|(name, text)| (name, text.as_bytes())));
        let report = report(program, &dir).unwrap_err();
        assert_eq!(report.matches("take it out").count(), hint.iter().count(), "{report}");
        assert!(report.contains(hint.unwrap_or_default()), "{report}");
    }
}

#[cfg(unix)]
#[test]
fn every_run_has_the_stack_that_a_linux_judge_gives() {
    // The start of a Windows program, whose header is at 0, and which asks for no stack.
    let dir = folder(
        "stack",
        &[("a.in", b""), ("a.out", b""), ("p.exe", &[&b"MZ"[..], &[0; 98]].concat())],
    );
    report(dir.join("p.exe").to_str().unwrap(), &dir).unwrap_err();
    assert_eq!(fs::read(dir.join("p.exe")).unwrap()[96..], (8_u32 << 20).to_le_bytes());
}

#[test]
fn a_panic_is_shown_whatever_comes_before_or_after_it() {
    let noise = |name, count| String::from_iter((1..=count).map(|at| format!("{name} {at}\n")));
    // Older versions of Rust start no new line for a panic, and name no number.
    let long_start = format!("{}thread 'main'", "x".repeat(999));
    for (thread, count) in
        [("\nthread 'main' (7)", 20), (&long_start, 20), ("thread 'main'", 99_999)]
    {
        let text = format!(
            "{}{thread} panicked at /rustc/1/library/core/src/a.rs:1:2:\nboom\nstack backtrace:\n   \
            0: core::f\n      at /rustc/1/library/core/src/a.rs:1:2\n   1: l::f\n      \
            at src/lib.rs:2:5\n   2: p::solve\n      at src/bin/p.rs:7:5\n   3: p::main\n      \
            at src/bin/p.rs:9:5\nnote: Some details are omitted\n{}",
            noise("before", count),
            noise("after", count)
        );
        let kept = worth_keeping(text.as_bytes());
        assert!(kept.len() < 500_000);
        let stderr = Stderr::read(&String::from_utf8_lossy(&kept));
        let panic = stderr.panic().unwrap().to_string();
        assert_eq!(panic, "src/lib.rs:2, called from src/bin/p.rs:7: boom");
        let end = stderr.end();
        assert!(end.starts_with("…\nthread 'main'") && end.contains("\nboom\nafter 1\n"), "{end}");
        assert!(end.ends_with(&format!("after {count}")) && end.lines().count() < 16, "{end}");
    }
}

//! A paste may be run several times, and gets no more chances than on its judge.

use crate::as_judged::{decision, program, reads};
use crate::common::shared::compiler::scratch::Scratch;
use crate::common::shared::judges::LUOGU;
use crate::common::shared::samples::suite::Suite;
use crate::samples::folder;
use crate::trying::check::Check;
use crate::trying::decision::Decision;

/// It wraps to 0.
const OVERFLOW: &str = "std::hint::black_box(std::hint::black_box(255_u8) + 1)";

/// The notes, as an error if it is refused, and the number of runs of the last sample. Each
/// sample's answer is 0. In `main`, `input` is the sample's, and `run` counts its runs from 1.
fn tried(inputs: &[&str], main: &str) -> (Result<String, String>, usize) {
    let scratch = Scratch::new().unwrap();
    let start = format!(
        "let input = std::io::read_to_string(std::io::stdin()).unwrap(); let input = input.trim(); \
        let file = std::path::Path::new({:?}).join(input); \
        let run = std::fs::read(&file).unwrap_or_default().len() + 1; \
        std::fs::write(file, vec![0; run]).unwrap();",
        scratch.path()
    );
    let samples = Vec::from_iter(inputs.iter().map(|&input| [input, "0"]));
    let decision = decision(Some(&LUOGU), &program(&format!("{start} {main}")), &samples);
    let notes = decision.notes.join("\n");
    let runs = std::fs::read(scratch.path().join(inputs[inputs.len() - 1])).unwrap().len();
    (if decision.is_refused { Err(notes) } else { Ok(notes) }, runs)
}

#[test]
fn a_failure_of_the_first_run_stands() {
    for (fault, verdict) in [
        ("panic!(\"once\")", "It crashes.…once…"),
        ("std::process::exit(3)", "It crashes.…: 3\n…"),
        ("eprintln!(\"debug\"); print!(\"1\")", "It gives a wrong answer.…+10…"),
    ] {
        let (notes, _) = tried(&["a"], &format!("if run == 1 {{ {fault} }} print!(\"0\");"));
        reads(&notes.unwrap_err(), &format!("Luogu: would FAIL. {verdict}"));
    }
    let (notes, runs) = tried(&["a"], "eprintln!(\"debug\"); print!(\"0\");");
    assert_eq!((notes.unwrap().lines().count(), runs), (1, 1));
}

#[test]
#[ignore = "depends on the compiler's words"]
fn an_overflow_excuses_no_other_failure_in_any_run() {
    for run in 1..=3 {
        for (fault, verdict) in [
            ("print!(\"1\")", "It gives a wrong answer.\n…2.in: …+10…"),
            ("panic!(\"once\")", "It crashes.\n…2.in: panicked at src/bin/p.rs:3 …once…"),
        ] {
            let main = format!(
                "if input == \"a\" {{ {OVERFLOW}; }} else if run == {run} {{ {fault} }} print!(\"0\");"
            );
            let notes = tried(&["a", "b"], &main).0.unwrap_err();
            reads(&notes, &format!("Luogu: would FAIL. {verdict}"));
            assert!(!notes.contains("more samples"), "{notes}");
        }
    }
}

#[test]
#[ignore = "depends on the compiler's words"]
fn a_later_run_only_adds_the_line() {
    let in_std = "Vec::<u64>::with_capacity(usize::MAX / run);";
    for (main, report) in [
        (in_std, "panicked at src/bin/p.rs:3 …capacity overflow…"),
        ("nonattacking::at(&[], run);", "panicked at src/lib.rs:2, called from src/bin/p.rs:3 …"),
        ("if run == 1 { panic!(\"one\") }\npanic!(\"two\")", "panicked at src/bin/p.rs:3 …one…"),
    ] {
        let (notes, runs) = tried(&["a"], main);
        reads(&notes.unwrap_err(), &format!("Luogu: would FAIL. It crashes.\n…1.in: {report}"));
        assert_eq!(runs, 2);
    }
}

#[test]
#[ignore = "depends on the compiler's words"]
fn an_overflow_that_wraps_passes_in_main_or_in_a_thread() {
    let print = format!("print!(\"{{}}\", {OVERFLOW})");
    let thread = format!("std::thread::spawn(|| {print}).join()");
    for main in [print, format!("drop({thread})"), format!("{thread}.unwrap()")] {
        let note = "Luogu: passed 1 sample…\nIt passes only because an overflow wraps, at src/bin/p.rs:3: …";
        reads(&tried(&["a"], &main).0.unwrap(), note);
    }
}

#[test]
#[ignore = "slow"]
fn an_overflow_in_other_words_is_refused_and_shown() {
    let hook = "std::panic::set_hook(Box::new(|_| eprintln!(\"other words\")));";
    let print = format!("print!(\"{{}}\", {OVERFLOW})");
    let in_thread = format!("drop(std::thread::spawn(|| {print}).join())");
    for (main, verdict) in [(print, "It crashes"), (in_thread, "It gives a wrong answer")] {
        let (notes, _) = tried(&["a"], &format!("{hook} {main}"));
        reads(&notes.unwrap_err(), &format!("Luogu: would FAIL. {verdict}.…other words"));
    }
}

#[test]
#[ignore = "depends on the compiler's words"]
fn with_nothing_compared_an_overflow_is_placed_and_no_pass_is_claimed() {
    let paste = program(&format!("print!(\"{{}}\", {OVERFLOW})"));
    let many = [("a.in", &b""[..]), ("a.out", b"256"), ("judging.txt", b"answers = many")];
    for files in [&many[..], &[("judging.txt", b"judge = leetcode")]] {
        let suite = Suite::read(None, &folder("not-compared", files)).unwrap();
        let check = Check { paste: &paste, suite: &suite, edition: 2021 };
        let decision = Decision::of(&check, Some(&LUOGU)).unwrap_or_else(|stop| panic!("{stop}"));
        let notes = decision.notes.join("\n");
        reads(&notes, "…\nAn integer overflows, and wraps, at src/bin/p.rs:3: attempt to add…");
        assert!(!decision.is_refused && !notes.contains("pass"), "{notes}");
    }
}

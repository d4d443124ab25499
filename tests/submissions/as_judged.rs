//! A file is tried as its judge would try it.

use crate::common::knows_edition_2024;
use crate::common::shared::compiler::scratch::Scratch;
use crate::common::shared::judges::{Judge, HYDRO, LUOGU, PTA};
use crate::common::shared::samples::suite::Suite;
use crate::made_up::guess;
use crate::paste::fault::Stop;
use crate::paste::Paste;
use crate::trying::check::Check;
use crate::trying::decision::Decision;
use predicates::str::is_match;
use predicates::Predicate;

/// Each sample is an input and its answer.
pub fn decision(judge: Option<&Judge>, paste: &Paste, samples: &[[&str; 2]]) -> Decision {
    decision_in(2021, judge, paste, samples)
}

/// The same for a crate in this edition.
fn decision_in(
    edition: u16,
    judge: Option<&Judge>,
    paste: &Paste,
    samples: &[[&str; 2]],
) -> Decision {
    let scratch = Scratch::new().unwrap();
    for (number, [input, expected]) in (1..).zip(samples) {
        scratch.write(&format!("{number}.in"), input).unwrap();
        scratch.write(&format!("{number}.out"), expected).unwrap();
    }
    if samples.is_empty() {
        scratch.write("judging.txt", "judge = leetcode").unwrap();
    }
    let suite = Suite::read(None, scratch.path()).unwrap();
    match Decision::of(&Check { paste, suite: &suite, edition }, judge) {
        Err(Stop::NoAnswer(note)) => Decision::refusal(note),
        decision => decision.unwrap_or_else(|stop| panic!("{stop}")),
    }
}

/// Its `main` starts at line 3.
pub fn program(main: &str) -> Paste {
    let program = format!("#[test] fn left_out() {{}}\nfn main() {{\n{main}\n}}");
    let library = "pub fn at(all: &[u8], index: usize) -> u8 {\nall[index] }
        #[macro_export] macro_rules! input { ($it:ident) => { let $it = $crate::at(&[], std::env::args().count()); } }";
    Paste::whole(guess(&[("src/bin/p.rs", &program), ("src/lib.rs", library)]).unwrap())
}

/// The notes on a program, as an error if it is refused. They end in `DISPUTED` if it is.
fn tried(judge: Option<&Judge>, main: &str, expected: &str) -> Result<String, String> {
    let decision = decision(judge, &program(main), &[["", expected]]);
    let notes = decision.notes.join("\n") + if decision.is_disputed { "\nDISPUTED" } else { "" };
    (!decision.is_refused).then(|| notes.clone()).ok_or(notes)
}

/// In the pattern, `…` stands for any text.
#[track_caller]
pub fn reads(text: &str, pattern: &str) {
    let escaped = pattern.chars().map(|c| match c {
        '…' => ".*".into(),
        _ => format!("\\x{{{:x}}}", u32::from(c)),
    });
    let regex = format!("(?s)^{}$", String::from_iter(escaped));
    assert!(is_match(regex).unwrap().eval(text), "{text}");
}

/// These judges' lines say that it passed, and there is no other.
#[track_caller]
fn only_passes(notes: Result<String, String>, judges: &[&str]) {
    let lines = judges.iter().map(|judge| format!(r"{judge}: passed 1 sample, in \d+ ms\."));
    let notes = notes.unwrap();
    let regex = format!("^{}$", Vec::from_iter(lines).join("\n"));
    assert!(is_match(regex).unwrap().eval(&notes), "{notes}");
}

const BOTH: [&str; 2] = ["Luogu", "PTA"];

#[test]
fn each_judge_has_its_own_cfg_and_a_failure_comes_first() {
    let wrong_online = r#"println!("{}", if cfg!(ONLINE_JUDGE) { 5 } else { 4 });"#;
    reads(
        &tried(None, wrong_online, "4\n").unwrap_err(),
        "PTA: would FAIL. It gives a wrong answer.\n  …1.in: …\n  +5\\n…\nLuogu: passed…DISPUTED",
    );

    let debugs = r#"#[cfg(not(ONLINE_JUDGE))] println!("debug"); println!("4");"#;
    reads(&tried(None, debugs, "4\n").unwrap_err(), "Luogu: would FAIL.…+debug…\nPTA: passed…");
    only_passes(tried(Some(&PTA), debugs, "4\n"), &["PTA"]);
}

#[test]
fn the_worst_failure_is_the_one_that_is_shown() {
    let echo = program("print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap());");
    let samples = [["1", "1"], ["2 ", "2"], ["3", "4"], ["5 ", "5"]];
    let notes = decision(Some(&PTA), &echo, &samples).notes.concat();
    reads(&notes, "PTA: would FAIL. It gives a wrong answer.\n…3.in: …-4…samples that fail: 2");
    // A presentation error alone would not be a refusal.
    let online = program("if cfg!(ONLINE_JUDGE) { print!(\"1 \") } else { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()) }");
    assert!(decision(None, &online, &[["1", "1"], ["2", "2"]]).is_refused);
}

#[test]
fn a_refusal_shows_what_was_printed_before_a_crash() {
    let refusal = tried(Some(&LUOGU), "print!(\"checkpoint A\"); panic!();", "4").unwrap_err();
    reads(&refusal, "Luogu: would FAIL. It crashes.\n…\n  stdout:\n    checkpoint A\n  stderr:…");
}

#[test]
fn a_presentation_error_is_a_refusal_if_the_other_judge_fails_it_too() {
    let main = "#[cfg(not(ONLINE_JUDGE))] compile_error!(\"no\"); print!(\"4 \");";
    let notes = "Luogu: would FAIL. It does not compile…\nPTA: would FAIL. It gets a presentation…";
    reads(&tried(None, main, "4").unwrap_err(), notes);
}

#[test]
fn a_fault_that_both_judges_share_is_shown_once() {
    for (main, notes) in [
        (
            "print!(\"5\");",
            "It gives a wrong answer.\n  …\n  -4\\n\n  +5\n  If several answers…txt.",
        ),
        ("cmp::max(1, 2);", "It does not compile.\n  src/bin/p.rs:3: …"),
    ] {
        let refusal = tried(None, main, "4").unwrap_err();
        reads(&refusal, &format!("Luogu and PTA: would FAIL. {notes}"));
        assert!(refusal.matches("FAIL").count() == 1 && !refusal.contains("DISPUTED"), "{refusal}");
    }
}

#[test]
#[ignore = "slow"]
fn each_judge_has_its_own_environment_and_no_checkout() {
    let shows =
        r#"print!("{:?} {:?}", std::env::var("ONLINE_JUDGE").ok(), option_env!("ONLINE_JUDGE"));"#;
    tried(Some(&LUOGU), shows, r#"Some("luogu") Some("luogu")"#).unwrap();
    tried(Some(&PTA), shows, r#"Some("1") Some("1")"#).unwrap();
    tried(Some(&HYDRO), shows, "None None").unwrap();
    for look in [r#"std::fs::read("Cargo.toml")"#, r#"std::env::var("CARGO_MANIFEST_DIR")"#] {
        let refusal = tried(None, &format!("{look}.unwrap();"), "").unwrap_err();
        reads(&refusal, "Luogu and PTA: …It crashes.\n…1.in: panicked at src/bin/p.rs:3 (exit…");
        assert!(!refusal.contains("submission.rs"), "{refusal}");
    }
    tried(Some(&LUOGU), r#"print!("{}", std::fs::read_dir(".").unwrap().count());"#, "0").unwrap();
}

#[test]
#[ignore = "slow"]
fn a_panic_in_the_library_names_the_programs_call() {
    for main in [
        "print!(\"{}\", nonattacking::at(&[4], std::env::args().count()));",
        "nonattacking::input!(n);\nprint!(\"{n}\");",
    ] {
        let refusal = tried(Some(&LUOGU), main, "4").unwrap_err();
        reads(&refusal, "…panicked at src/lib.rs:2, called from src/bin/p.rs:3 (exit…");
    }
}

#[test]
#[ignore = "slow"]
fn blanks_at_a_lines_end_count_as_each_judge_counts_them() {
    let prints = |judge, text: &str| tried(judge, &format!("println!({text:?});"), "1 2 \n");
    only_passes(prints(None, "1 2 "), &BOTH);
    let error = "PTA: would FAIL. It gets a presentation error.\n…-1 2 \\n\n  +1 2\\n…";
    reads(&prints(None, "1 2").unwrap(), &format!("{error}\nLuogu: passed…DISPUTED"));
    reads(&prints(Some(&PTA), "1 2").unwrap_err(), error);
    reads(&prints(None, "1 2\t").unwrap_err(), "Luogu: would FAIL.…+1 2\\t…only in whitespace…");
    only_passes(prints(Some(&HYDRO), "1 2\t"), &["Hydro"]);
}

#[test]
#[ignore = "slow"]
fn each_limit_of_size_is_named() {
    let long = |judge, bytes| tried(judge, &" ".repeat(bytes), "");
    let past_pta = "PTA: would FAIL. It has … bytes, which is past PTA's 16 KB.";
    reads(&long(None, 20_000).unwrap(), &format!("{past_pta}\nLuogu: passed…DISPUTED"));
    reads(&long(None, 60_000).unwrap(), &format!("Luogu: would FAIL.…Luogu's 50 KB.\n{past_pta}"));
    reads(&long(Some(&PTA), 20_000).unwrap_err(), past_pta);
    reads(&long(Some(&LUOGU), 60_000).unwrap_err(), "…past Luogu's 50 KB.");
    long(Some(&LUOGU), 20_000).unwrap();
    // Its judge would not compile it, and so nor do we.
    reads(&tried(Some(&PTA), &"oops ".repeat(4000), "").unwrap_err(), past_pta);
    long(Some(&HYDRO), 131_000).unwrap();
    reads(&long(Some(&HYDRO), 131_072).unwrap_err(), "…past Hydro's 128 KiB.");
}

#[test]
#[ignore = "slow"]
fn an_error_on_one_judge_is_a_note_with_its_cause() {
    let needs_2021 = "u8::try_from(1).unwrap();";
    let error =
        "PTA: would FAIL. It does not compile in edition 2018.\n  src/bin/p.rs:3: no …`try_from`…";
    reads(&tried(None, needs_2021, "").unwrap(), &format!("{error}\nLuogu: passed…DISPUTED"));
    reads(&tried(Some(&PTA), needs_2021, "").unwrap_err(), error);

    for error in ["let _: u8 = \"\";", "let = 1;", "let _ = 255_u8 + 1;"] {
        let refusal = tried(Some(&LUOGU), error, "").unwrap_err();
        reads(&refusal, "Luogu: would FAIL. It does not compile.\n  src/bin/p.rs:3…");
    }

    let needs_2018 = "let _ = async {};";
    only_passes(tried(None, needs_2018, ""), &BOTH);
    reads(&tried(Some(&HYDRO), needs_2018, "").unwrap_err(), "Hydro: …in edition 2015.…");
    if knows_edition_2024() {
        let refusal = tried(None, &format!("{needs_2021} let gen = 1;"), "").unwrap_err();
        reads(&refusal, &format!("Luogu: …in edition 2024.\n  src/bin/p.rs:3…\n{error}"));
        let shared = "static mut A: [u8; 1] = [0]; unsafe { A.iter().count() };";
        let once = "src/bin/p.rs:3: creating a shared reference to mutable static";
        reads(&tried(None, shared, "").unwrap(), &format!("Luogu: …2024.\n  {once}\nPTA: passed…"));
        let too_new = "let _ = 4_u8.isqrt();";
        let error = "PTA: would FAIL. It does not compile in Rust 1.79.\n  src/bin/p.rs:3…isqrt…";
        reads(&tried(None, too_new, "").unwrap(), error);
        reads(&tried(Some(&PTA), too_new, "").unwrap_err(), error);
    }
}

#[test]
#[ignore = "slow"]
fn a_range_pattern_is_too_new_for_some_and_a_range_is_not() {
    if !knows_edition_2024() {
        return;
    }
    let ranges = "let n = 2; for i in 0..n { let _ = (&[1, 2, 3][i..n], \"0..1 => é\", 'a'..'z'); }
        let [_, ..] = [1, 2]; match n { 0..=1 | 9.. if n > 0 => {} _ => {} }";
    only_passes(tried(Some(&PTA), ranges, ""), &["PTA"]);
    only_passes(tried(Some(&HYDRO), "for n in 0..2 { if let 0...1 = n {} }", ""), &["Hydro"]);
    for (pattern, advice) in [
        ("match n { 0..60 => {} _ => {} }", "`0..=59`"),
        ("if let -9 .. -1 = n as i8 {}", "`-9..=-2`"),
        ("let _ = matches!('c', 'a'..'z');", "`..=` and the last value in it"),
        ("if let 0.0..18.5 = n as f64 {}", "`x if 0.0 <= x && x < 18.5`"),
        ("match n as f64 { /* thin */ ..18.5 => {} _ => {} }", "`x if x < 18.5`"),
        ("const PASS: usize = 60; match n { 99 => {} ..PASS => {} _ => {} }", "`x if x < PASS`"),
        ("let _ = matches!((n, 'c'), (1, ..'z'));", "`x if x < 'z'`"),
    ] {
        let main = format!("{ranges}\n{pattern}");
        only_passes(tried(Some(&LUOGU), &main, ""), &["Luogu"]);
        for judge in [&PTA, &HYDRO] {
            let notes = tried(Some(judge), &main, "").unwrap_err();
            reads(
                &notes,
                &format!("…It does not compile in Rust {}.\n  src/bin/p.rs:5: …", judge.rust),
            );
            // If rustup has the judge's own Rust, the words are that compiler's.
            assert!(
                notes.ends_with(&format!("Write {advice}")) || notes.contains("(from "),
                "{notes}"
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_range_pattern_with_no_start_is_too_new_for_some() {
    if !knows_edition_2024() {
        return;
    }
    let alike = "#[derive(Default)] struct P { a: u8, b: u8 } let n = 2_i32; let all = [1, 2, 3]; \
        let p = P { a: 1, ..Default::default() }; let P { a, .. } = P { b: 1, ..p }; \
        let outlet = 1; let _ = (&all[..2], &all[..=1], &all[outlet..2], &all[..outlet], ..a, (n)..9);";
    only_passes(tried(Some(&HYDRO), alike, ""), &["Hydro"]);
    only_passes(tried(Some(&PTA), &format!("{alike} if let ..=59 = n {{}}"), ""), &["PTA"]);
    for (judge, pattern, advice) in [
        (&PTA, "match n { ..60 => {} _ => {} }", "`..=59`"),
        (&PTA, "if let ..-1 = n {}", "`..=-2`"),
        (&PTA, "match n { 99 => (), low @ ..60 => (), _ => () }", "`..=59`"),
        (&PTA, "if let Some(99 | ..60) = Some(n) {}", "`..=59`"),
        (&PTA, "if let P { a: ..60, .. } = p {}", "`..=59`"),
        (&PTA, "if let [..60, _] = [n, n] {}", "`..=59`"),
        (&HYDRO, "match n { ..60 => {} _ => {} }", "`x if x < 60`"),
        (&HYDRO, "match n { ..=59 => {} _ => {} }", "`x if x <= 59`"),
    ] {
        let notes = tried(Some(judge), &format!("{alike} // a note\n{pattern}"), "").unwrap_err();
        reads(&notes, &format!("…does not compile in Rust {}.\n  src/bin/p.rs:4: …", judge.rust));
        assert!(notes.ends_with(&format!("Write {advice}")) || notes.contains("(from "), "{notes}");
    }
}

#[test]
#[ignore = "slow"]
fn an_overflow_that_wraps_is_placed_even_inside_std() {
    for sum in ["200 + n", "vec![200, n].into_iter().sum::<u8>()"] {
        let main =
            format!("let n = 55 + std::env::args().count() as u8;\nprint!(\"{{}}\", {sum});");
        let place = "src/bin/p.rs:4: attempt to add with overflow";
        reads(&tried(None, &main, "0").unwrap(), &format!("…an overflow wraps, at {place}"));
        let refusal = tried(Some(&LUOGU), &main, "256").unwrap_err();
        reads(&refusal, &format!("…-256\\n\n  +0\n  …overflows at {place}"));
    }
}

#[test]
#[ignore = "depends on the compiler's words"]
fn only_on_pta_is_a_stack_overflow_known_to_fail() {
    let main = "std::hint::black_box(&mut [0_u8; 32 << 20]);";
    let cause = "Its stack overflowed here.";
    for (judge, verdict) in [
        (Some(&PTA), format!("PTA: would FAIL. {cause}")),
        (Some(&HYDRO), format!("Hydro: no paste. {cause}")),
        (None, format!("PTA: would FAIL. {cause}\nLuogu: no paste. {cause}")),
    ] {
        let notes = tried(judge, main, "").unwrap_err();
        reads(&notes, &format!("{verdict}\n  …large local array…recursion…"));
    }
}

#[test]
#[ignore = "slow"]
fn what_is_read_while_compiling_is_found_however_it_is_spelled() {
    let file = crate::common::root().join("LICENSE");
    for (main, notes) in [
        (
            &*format!("use std::include_str as text; text![{file:?}];"),
            "a file…p.rs:3: …LICENSE is read…",
        ),
        ("option_env![concat!(\"CARGO\", \"_PKG_NAME\")];", "a variable…CARGO_PKG_NAME is read…"),
        ("std::env!{\"PATH\"};", "a variable…p.rs:3: PATH is read…"),
    ] {
        reads(&tried(None, main, "").unwrap_err(), &format!("Luogu and PTA: would FAIL.…{notes}"));
    }
    // This machine sets it, and a judge may not.
    let name = if cfg!(windows) { "OS" } else { "HOME" };
    assert!(std::env::var_os(name).is_some());
    only_passes(tried(None, &format!("print!(\"{{:?}}\", option_env!({name:?}));"), "None"), &BOTH);
    reads(&tried(None, &format!("env!({name:?});"), "").unwrap_err(), "…p.rs:3: …not defined…");
}

#[test]
#[ignore = "depends on the compiler's words"]
fn no_help_is_given_that_is_true_only_of_our_build() {
    for (main, end) in [
        ("env!(\"CARGO_MANIFEST_DIR\");", "no such variable, so write its value in your code."),
        (
            "include_str!(\"../../Cargo.toml\");",
            "no such file, so write its contents in your code.",
        ),
        ("} mod gone; fn f() {", "no such file, so write its contents in your code."),
        ("async fn f() {}", "switch to Rust 2018 or later"),
    ] {
        let refusal = tried(Some(&HYDRO), main, "").unwrap_err();
        assert!(refusal.ends_with(end) && refusal.lines().count() == 3, "{refusal}");
    }
}

#[test]
#[ignore = "depends on the compiler's words"]
fn a_forgotten_use_is_allowed_for_before_a_crate() {
    for (main, name) in [("io::stdin();", "io"), ("rooks::on_diamond(2, 2);", "rooks")] {
        let help = format!("…help: if `{name}` is a module, …forgotten its `use`…no crate named…");
        reads(&tried(Some(&LUOGU), main, "").unwrap_err(), &help);
    }
}

#[test]
#[ignore = "slow"]
fn a_line_that_means_something_else_on_a_judge_is_named_in_its_result() {
    let warned =
        |judge: &str| format!("…{judge}: passed … ms.\n  src/bin/p.rs:4 may behave differently…");
    let array = "\nfor n in [4].into_iter() { print!(\"{}\", n) }";
    reads(&tried(None, array, "4").unwrap(), &format!("Luogu: passed … ms.\n{}", warned("PTA")));
    only_passes(tried(Some(&LUOGU), array, "4"), &["Luogu"]);
    if !knows_edition_2024() {
        return;
    }
    let writers =
        "use std::io::*; let mut first = BufWriter::new(stdout()); write!(first, \"4\").unwrap();
        write!(BufWriter::new(stdout()), \"4\").unwrap()";
    let boxed = "\nlet _ = vec![1].into_boxed_slice().into_iter().count(); print!(\"44\");";
    let rescoped = "struct Loud; impl Drop for Loud { fn drop(&mut self) { print!(\"4\") } }
        if let Some(_) = &None::<Loud>.or(Some(Loud)).as_ref().filter(|_| false) {} else { print!(\"4\") };";
    for main in [writers, boxed, rescoped] {
        reads(&tried(Some(&LUOGU), main, "44").unwrap(), &warned("Luogu"));
        only_passes(tried(Some(&PTA), main, "44"), &["PTA"]);
    }
    let guards = "use std::io::*; let cell = std::cell::RefCell::new(Some(1));
        if let Some(_) = *cell.borrow() {} else {};
        if let Some(_) = stdin().lock().lines().next() {} else {};
        if let Some(_) = std::collections::BinaryHeap::<u8>::new().peek_mut() {} else {};
        let _out = BufWriter::new(stdout().lock());
        stdin().lock().read_line(&mut String::new()).map(drop).unwrap()";
    only_passes(tried(None, guards, ""), &BOTH);
}

#[test]
#[ignore = "depends on the compiler's words"]
fn a_borrow_that_an_older_judge_holds_for_longer_is_named() {
    if !knows_edition_2024() {
        return;
    }
    let notes = |edition, judge, code: &str| {
        let main = format!("}} fn f(cell: &std::cell::RefCell<u8>) {{ use std::io::*;\n{code}");
        decision_in(edition, Some(judge), &program(&main), &[["", ""]]).notes.concat()
    };
    let tail = "cell.replace({ let one = cell.borrow(); *cell.borrow() + *one });";
    let if_let = "if let 1 = *cell.borrow() {} else { cell.replace(1); };";
    let locks = "let [a, b] = [1, 2].map(std::sync::Mutex::new); \
        drop({ let one = a.lock().unwrap(); *b.lock().unwrap() + *one });";
    for code in [tail, if_let, locks] {
        reads(&notes(2024, &PTA, code), "PTA: passed … ms.\n  src/bin/p.rs:4 may behave…");
        only_passes(Ok(notes(2021, &LUOGU, code)), &["Luogu"]);
    }
    let streams = "let _out = BufWriter::new(stdout().lock());
        stdin().lock().read_line(&mut String::new()).map(drop).unwrap()";
    only_passes(Ok(notes(2024, &PTA, streams)), &["PTA"]);
}

#[test]
#[ignore = "depends on the compiler's words"]
fn the_lines_past_the_third_are_counted() {
    for (count, end) in [(3, "from 2021 on."), (5, "\n  more lines that may behave differently: 2")]
    {
        let notes = tried(Some(&PTA), &"[4].into_iter();\n".repeat(count), "").unwrap();
        assert!(notes.ends_with(end) && notes.matches("p.rs").count() == 3, "{notes}");
    }
}

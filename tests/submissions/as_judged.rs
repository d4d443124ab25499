//! A file is tried as its judge would try it.

use crate::check::Check;
use crate::common::knows_edition_2024;
use crate::common::shared::judges::{Judge, HYDRO, LUOGU, PTA};
use crate::common::shared::scratch::Scratch;
use crate::common::shared::suite::Suite;
use crate::made_up::guess;
use crate::verdict::{for_any_judge, for_judge};

/// The remarks on a program whose `main` starts at line 3, or why it is refused.
fn tried(judge: Option<&'static Judge>, main: &str, expected: &str) -> Result<String, String> {
    let program = format!("#[test] fn left_out() {{}}\nfn main() {{\n{main}\n}}");
    let lines = guess(&[("src/bin/p.rs", &program)])?;
    let scratch = Scratch::new()?;
    scratch.write("a.in", "")?;
    scratch.write("a.out", expected)?;
    let suite = Suite::read(None, scratch.path())?;
    let check = Check { lines: &lines, driver: "", suite: &suite, problem: None };
    let passed = match judge {
        Some(judge) => for_judge(&check, judge),
        None => for_any_judge(&check, " ADVICE"),
    };
    passed.map(|passed| passed.remarks.join(" "))
}

const BOTH: &str = "Tried as Luogu and as PTA.";

fn has(text: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| text.contains(part)), "{text}");
}

#[test]
fn each_judge_has_its_own_cfg() {
    let wrong_online = r#"println!("{}", if cfg!(ONLINE_JUDGE) { 5 } else { 4 });"#;
    let refusal = tried(None, wrong_online, "4\n").unwrap_err();
    has(&refusal, &["fails its samples as PTA: ", "a.in", "\n+5\\n", "ADVICE"]);

    let debugs = r#"#[cfg(not(ONLINE_JUDGE))] println!("debug"); println!("4");"#;
    has(&tried(None, debugs, "4\n").unwrap_err(), &["as Luogu", "+debug"]);
    assert_eq!(tried(Some(&PTA), debugs, "4\n").unwrap(), "Tried as PTA.");
}

#[test]
#[ignore = "slow"]
fn each_judge_has_its_own_environment_and_no_checkout() {
    let shows =
        r#"print!("{:?} {:?}", std::env::var("ONLINE_JUDGE").ok(), option_env!("ONLINE_JUDGE"));"#;
    tried(Some(&LUOGU), shows, r#"Some("luogu") Some("luogu")"#).unwrap();
    tried(Some(&PTA), shows, r#"Some("1") Some("1")"#).unwrap();
    for look in [r#"std::fs::read("Cargo.toml")"#, r#"std::env::var("CARGO_MANIFEST_DIR")"#] {
        let refusal = tried(None, &format!("{look}.unwrap();"), "").unwrap_err();
        has(&refusal, &["as Luogu: ", "a.in: panicked at src/bin/p.rs:3 (exit"]);
        assert!(!refusal.contains("submission.rs"), "{refusal}");
    }
    tried(Some(&LUOGU), r#"print!("{}", std::fs::read_dir(".").unwrap().count());"#, "0").unwrap();
}

#[test]
#[ignore = "slow"]
fn blanks_at_a_lines_end_count_as_each_judge_counts_them() {
    let prints = |judge, text: &str| tried(judge, &format!("println!({text:?});"), "1 2 \n");
    assert_eq!(prints(None, "1 2 ").unwrap(), BOTH);
    has(&prints(None, "1 2").unwrap(), &["presentation error on PTA", "a.in"]);
    has(&prints(Some(&PTA), "1 2").unwrap_err(), &["-1 2 \\n\n+1 2\\n", "presentation error"]);
    has(&prints(None, "1 2\t").unwrap_err(), &["as Luogu", "+1 2\\t", "only in whitespace"]);
    assert_eq!(prints(Some(&HYDRO), "1 2\t").unwrap(), "Tried as Hydro.");
}

#[test]
#[ignore = "slow"]
fn each_limit_of_size_is_named() {
    let long = |judge, bytes| tried(judge, &" ".repeat(bytes), "");
    let remarks = long(None, 20_000).unwrap();
    assert!(remarks.ends_with("past PTA's 16 KB.") && !remarks.contains("50 KB"), "{remarks}");
    has(&long(None, 60_000).unwrap(), &["past Luogu's 50 KB", "past PTA's 16 KB"]);
    has(&long(Some(&PTA), 20_000).unwrap_err(), &["past PTA's 16 KB"]);
    has(&long(Some(&LUOGU), 60_000).unwrap_err(), &["past Luogu's 50 KB"]);
    long(Some(&LUOGU), 20_000).unwrap();
    long(Some(&HYDRO), 131_000).unwrap();
    has(&long(Some(&HYDRO), 131_072).unwrap_err(), &["past Hydro's 128 KiB"]);
}

#[test]
#[ignore = "slow"]
fn an_error_on_one_judge_is_a_remark_with_its_cause() {
    let needs_2021 = "u8::try_from(1).unwrap();";
    let error = "does not compile as PTA, in edition 2018: src/bin/p.rs:3: error[E0599]: no ";
    has(&tried(None, needs_2021, "").unwrap(), &[BOTH, error, "`try_from`"]);
    has(&tried(Some(&PTA), needs_2021, "").unwrap_err(), &[error]);

    let needs_2018 = "let _ = async {};";
    assert_eq!(tried(None, needs_2018, "").unwrap(), BOTH);
    has(&tried(Some(&HYDRO), needs_2018, "").unwrap_err(), &["as Hydro, in edition 2015"]);
    if knows_edition_2024() {
        let refusal = tried(None, &format!("{needs_2021} let gen = 1;"), "").unwrap_err();
        has(&refusal, &["as Luogu, in edition 2024: src/bin/p.rs:3", error]);
        let too_new = "let _ = 4_u8.isqrt();";
        has(&tried(None, too_new, "").unwrap(), &["as PTA", "src/bin/p.rs:3", "Rust 1.79"]);
        has(&tried(Some(&PTA), too_new, "").unwrap_err(), &["src/bin/p.rs:3", "Rust 1.79"]);
    }
}

#[test]
#[ignore = "slow"]
fn an_overflow_that_wraps_is_placed_even_inside_std() {
    for sum in ["200 + n", "vec![200, n].into_iter().sum::<u8>()"] {
        let main =
            format!("let n = 55 + std::env::args().count() as u8;\nprint!(\"{{}}\", {sum});");
        let remarks = tried(None, &main, "0").unwrap();
        has(&remarks, &["golden tests fail at src/bin/p.rs:4: attempt to add with overflow"]);
        has(&tried(Some(&LUOGU), &main, "256").unwrap_err(), &["-256\n+0"]);
    }
}

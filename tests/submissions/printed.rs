//! A run that is not compared shows a few lines of what it printed.

use crate::common::shared::text::printed::{end, start};
#[cfg(unix)]
use crate::{
    common::shared::samples::{suite::Suite, trials::Tester},
    samples::folder,
};

#[test]
fn the_end_is_a_few_lines_of_plain_text() {
    let wide = "后".repeat(1 << 20);
    for (output, shown) in [
        ("", ""),
        (" \n\n", ""),
        ("a", "a"),
        ("1\n2\n3\n4\n5\n", "1\n2\n3\n4\n5"),
        ("0\n1\n2\r\n\n4\t4\n5\n\n\n\n\n\n", "…\n1\n2\n\n4 4\n5"),
        ("\x1b[2J\x07\0", "\\u{1b}[2J\\u{7}\\u{0}"),
        (&format!("{wide}!"), &format!("…{}!", "后".repeat(66))),
    ] {
        assert_eq!(end(output.as_bytes()), shown);
    }
    assert_eq!(end(b"\xd6\xee"), "\\xd6\\xee");
    assert_eq!(start(wide.as_bytes()), "后".repeat(66) + "…");
}

/// The report on each of these scripts, which `sh` reads as its input.
#[cfg(unix)]
fn reports(test: &str, judging: &str, scripts: &[&str]) -> Vec<String> {
    let dir = folder(test, &[("judging.txt", judging.as_bytes())]);
    for (number, script) in scripts.iter().enumerate() {
        std::fs::write(dir.join(format!("{number}.in")), script).unwrap();
        std::fs::write(dir.join(format!("{number}.out")), "4").unwrap();
    }
    let suite = Suite::read(None, &dir).unwrap();
    let mut tester = Tester::new("sh".as_ref(), &suite);
    tester.longest_run *= 100;
    tester.run(suite.each(), |_| Ok(())).unwrap().into_iter().map(|trial| trial.report).collect()
}

#[cfg(unix)]
#[test]
fn a_crash_or_a_stop_shows_the_end_and_a_wrong_answer_only_its_diff() {
    let panic = "echo \"thread 'a' panicked at p.rs:3:1:\" >&2";
    for (script, shown) in [
        ("echo checkpoint A; exit 3", "  checkpoint A"),
        (&format!("echo checkpoint A; {panic}"), "  checkpoint A\nstderr:"),
        ("seq 99999; kill -9 $$", "  …\n  99995\n  99996\n  99997\n  99998\n  99999"),
        ("exec yes", "  …\n  y\n  y\n"),
        ("exec cat /dev/zero", "  …\\u{0}\\u{0}"),
        ("exit 3", ""),
        ("echo 5", ""),
    ] {
        let report = reports("printed-end", "", &[script]).concat();
        let section = report.split_once("\nstdout:\n").map(|(_, lines)| lines);
        assert_eq!(
            section.map(|it| it.starts_with(shown)),
            (!shown.is_empty()).then_some(true),
            "{report}"
        );
        assert!(report.len() < 1200, "{report}");
    }
}

#[cfg(unix)]
#[test]
fn a_run_that_fails_keeps_little_of_its_output() {
    use crate::common::shared::samples::limited::{run, Limits, LONGEST_RUN};
    let limits = Limits { time: 100 * LONGEST_RUN, output: 4 << 20 };
    for script in ["exec yes", "head -c 3000000 /dev/zero; exit 1"] {
        let dir = folder("printed-little", &[]);
        let run = run(std::process::Command::new("sh"), script.as_bytes(), limits, &dir).unwrap();
        assert!((1000..100_000).contains(&run.stdout.len()), "{script}");
    }
}

#[cfg(unix)]
#[test]
fn with_many_answers_the_first_three_outputs_are_shown() {
    let scripts = ["echo a", "seq 9", "echo c", "echo d"];
    let shown = ["a", "1\n  2\n  3\n  4\n  5\n  …", "c"]
        .map(|lines| format!("Nothing was compared. It printed:\n  {lines}"));
    let expected = [&shown[..], &[String::new()]].concat();
    assert_eq!(reports("printed-many", "answers = many", &scripts), expected);
    assert_eq!(reports("printed-many", "", &["echo 4"]), [""]);
}

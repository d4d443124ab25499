//! Every sample gives exactly the bytes of its `.out` file.

mod common;

use common::shared::answers::answer;
use common::shared::checkout::{files_in, programs};
use common::shared::problem::Problem;
use common::{cargo, check_samples, executable, extensions, root, samples, scratch};
use std::fs;

#[test]
fn every_sample_matches() {
    let mut faults = String::new();
    let programs = programs();
    for name in &programs {
        match check_samples(&executable(name), &samples(name)) {
            Ok(count) => println!("{name}: {count} samples match"),
            Err(fault) => faults += &fault,
        }
        if extensions(name).exists() {
            faults.extend(check_samples(&executable(name), &extensions(name)).err());
        }
    }
    for parent in ["samples", "tests/extensions"] {
        for dir in files_in(&root().join(parent)).iter().filter(|path| path.is_dir()) {
            let name = dir.file_name().unwrap().to_string_lossy().into_owned();
            if !programs.contains(&name) {
                faults += &format!("{parent}/{name} has no program: add src/bin/{name}.rs\n");
            }
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

/// The tool runs the samples on each file before it prints it.
#[test]
fn every_sample_matches_in_the_short_files() {
    let mut faults = String::new();
    for name in Problem::ALL.map(Problem::judge) {
        let run = cargo(&["submission", name]).output().unwrap();
        match run.status.success() {
            true => println!("{name}: the samples match"),
            false => faults += &String::from_utf8_lossy(&run.stderr),
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn samples_hold_only_what_the_judges_could_give_and_their_right_answers() {
    for problem in Problem::ALL {
        let files =
            fs::read_dir(samples(problem.name())).unwrap().map(|entry| entry.unwrap().path());
        for path in files.filter(|path| path.extension().is_some_and(|end| end == "in")) {
            let text = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
            let numbers: Result<Vec<u16>, _> =
                text.split_ascii_whitespace().map(str::parse).collect();
            let numbers = numbers.ok().filter(|numbers| problem.is_legal(numbers));
            let numbers = numbers.unwrap_or_else(|| panic!("{path:?} belongs in tests/extensions"));
            let expected = fs::read_to_string(path.with_extension("out")).unwrap();
            assert_eq!(expected, answer(problem, &numbers), "{path:?}");
        }
    }
}

#[test]
fn an_empty_folder_a_missing_answer_and_a_mismatch_all_fail() {
    let dir = scratch("golden");
    let check = || check_samples(&executable("vassals"), &dir);
    assert!(check().unwrap_err().contains("no samples"));
    fs::write(dir.join("a.in"), "2 2\n").unwrap();
    assert!(check().unwrap_err().contains("cannot read its .out"));
    fs::write(dir.join("a.out"), "4\r\n").unwrap();
    assert!(check().unwrap_err().contains("@@ line 1\n-4\\r\\n\n+4\\n"));
    fs::write(dir.join("a.out"), "4\n").unwrap();
    assert_eq!(check(), Ok(1));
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
    assert!(report.ends_with("more lines that differ: 4\nmore samples that fail: 2\n"), "{report}");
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
    assert!(report.starts_with("cannot start the program no-such-program: "), "{report}");
    assert_eq!(report.lines().count(), 1, "{report}");
}

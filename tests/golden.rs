//! Every sample gives exactly the bytes of its `.out` file.

mod common;

use common::shared::answers::answer;
use common::shared::problem::Problem;
use common::{check_samples, executable, extensions, samples, scratch, PROGRAMS};
use std::fs;

#[test]
fn every_sample_matches() {
    let mut faults = String::new();
    for name in PROGRAMS {
        match check_samples(&executable(name), &samples(name)) {
            Ok(count) => println!("{name}: {count} samples match"),
            Err(fault) => faults += &fault,
        }
        faults.extend(check_samples(&executable(name), &extensions(name)).err());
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

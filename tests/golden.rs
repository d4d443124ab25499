//! Every sample gives exactly the bytes of its `.out` file.

mod common;

use common::{check_samples, executable, samples, scratch, PROGRAMS};
use std::fs;
use std::path::Path;

#[test]
fn every_sample_matches() {
    let mut faults = String::new();
    for name in PROGRAMS {
        match check_samples(Path::new(executable(name)), &samples(name)) {
            Ok(count) => println!("{name}: {count} samples match"),
            Err(fault) => faults += &fault,
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn an_empty_folder_a_missing_answer_and_a_mismatch_all_fail() {
    let dir = scratch("golden");
    let check = || check_samples(Path::new(executable("vassals")), &dir);
    assert!(check().unwrap_err().contains("no samples"));
    fs::write(dir.join("a.in"), "2 2\n").unwrap();
    assert!(check().unwrap_err().contains("cannot read its .out"));
    fs::write(dir.join("a.out"), "4\r\n").unwrap();
    assert!(check().unwrap_err().contains("@@ line 1\n-4\\r\\n\n+4\\n"));
    fs::write(dir.join("a.out"), "4\n").unwrap();
    assert_eq!(check(), Ok(1));
}

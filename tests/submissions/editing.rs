//! The tool follows the checkout that it is run in, and refuses what a judge would.

use crate::common::{cargo_in, copy_of_checkout, edit, scratch, stdout_of};
use assert_cmd::assert::OutputAssertExt;
use predicates::str::contains;
use std::fs;

#[test]
#[ignore = "slow"]
fn a_built_checkout_can_be_moved_and_edited() {
    let built = copy_of_checkout("editing-built");
    stdout_of(&mut cargo_in(&built, &["submission", "--help"]));
    let dir = scratch("editing").join("moved");
    fs::rename(built, &dir).unwrap();

    let entry = dir.join("bin/submission/entries/luogu.rs");
    edit(&entry, "//! Luogu", "\u{feff}//! My Luogu");
    stdout_of(&mut cargo_in(&dir, &["submission", "--all"]));
    assert!(fs::read_to_string(dir.join("target/submissions/luogu.rs"))
        .unwrap()
        .starts_with("// My Luogu"));

    let refuses = |name: &str, message: &str| {
        cargo_in(&dir, &["submission", name]).assert().code(1).stdout("").stderr(contains(message));
    };
    let original = fs::read(&entry).unwrap();
    for (code, message) in [
        ("let x: i32 = 1 << 40;", "will overflow"),
        ("u8::try_from(1).ok();", "does not compile in edition 2015"),
        ("let gen = 1;", "does not compile in edition 2024"),
    ] {
        edit(&entry, "fn main() {", &format!("fn main() {{ {code}"));
        refuses("luogu", message);
        fs::write(&entry, &original).unwrap();
    }
    fs::write(&entry, b"// \xd6\xee\xba\xee").unwrap();
    refuses("luogu", "luogu.rs: this file is not UTF-8");
    edit(&dir.join("src/bin/vassals.rs"), "fn main", &format!("{}fn main", "\n".repeat(9000)));
    refuses("vassals", "must stay under 16000");
}

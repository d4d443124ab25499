//! A source file, however it was saved and whatever lies beside it.

use crate::common::{edited, scratch};
use crate::user_file::{right, Folder, SAMPLES};
use crate::{impossible, judge, verdict};
use predicates::str::contains;
use std::fs;

/// 皇后, in GBK.
const QUEEN: &[u8] = b"\xbb\xca\xba\xf3";

fn with_gbk(text: &str) -> Vec<u8> {
    text.split("QUEEN").map(str::as_bytes).collect::<Vec<_>>().join(QUEEN)
}

#[test]
#[ignore = "needs gcc"]
fn a_gbk_comment_makes_no_trigraph() {
    let source = edited(&right("p1240.c"), "    ways[0] = 1;", "//QUEEN/\nways[0] = 1;");
    Folder::new("trigraph", "c").gets("AC", "luogu", with_gbk(&source), &SAMPLES);
    let prompt = edited(&source, "//QUEEN/", "printf(\"QUEEN\");");
    Folder::new("trigraph", "c")
        .gets("WA", "luogu", with_gbk(&prompt), &[])
        .stdout(contains("actual:   \u{fffd}\u{fffd}1"));
}

#[test]
#[ignore = "needs python3"]
fn python_decodes_a_file_that_declares_its_encoding() {
    let folder = Folder::new("coding", "py");
    let check = "QUEEN = 'QUEEN'\nassert QUEEN == '\\u7687\\u540e'\n";
    folder.gets(
        "AC",
        "luogu",
        with_gbk(&format!("# coding: gbk\n{check}{}", right("p1240.py"))),
        &SAMPLES,
    );
    let marked = format!(
        "# -*- coding: gbk -*-\nno code\n# @lc code=start\n{check}{}# @lc code=end\n",
        right("queens.py")
    );
    folder.gets("AC", "leetcode", with_gbk(&marked), &["--count"]);
    folder.gets(
        "AC",
        "luogu",
        with_gbk(&format!("# coding: utf-8\n# QUEEN\n{}", right("p1240.py"))),
        &SAMPLES,
    );
}

#[test]
fn a_file_beside_the_solution_is_not_taken() {
    let dir = scratch("judge-neighbours");
    fs::write(dir.join("main.rs"), "mod util; fn main() {}").unwrap();
    fs::write(dir.join("util.rs"), "").unwrap();
    verdict(judge(&["luogu"]).arg(dir.join("main.rs")), "CE").stdout(contains("mod util;"));
}

#[test]
fn a_huge_file_is_refused() {
    let mut command = Folder::new("huge", "rs").command("luogu", vec![b' '; (16 << 20) + 1], &[]);
    impossible(&mut command, "is over 16 MB");
}

#[cfg(unix)]
#[test]
fn control_characters_in_a_name_are_shown_as_text() {
    use predicates::prelude::*;
    let file = scratch("judge-control").join("a\x1b[2J\n.rs");
    fs::write(&file, "fn main() { panic!() }").unwrap();
    let run = verdict(judge(&["luogu"]).arg(&file), "RE").stdout(contains(r"a\u{1b}[2J\n.rs:1"));
    run.stdout(contains("\x1b").not());
}

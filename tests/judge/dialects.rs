//! Each file is built and run with its judge's settings, as `docs/source_files.md` lists them.

use crate::common::{edited, knows_edition_2024};
use crate::user_file::{right, Folder, SAMPLES};
use predicates::prelude::*;
use predicates::str::contains;

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_get_their_judges_flags() {
    let online = "defined ONLINE_JUDGE";
    for (extension, problem, settings) in [
        ("c", "luogu", format!("__STDC_VERSION__ == 199901 && __STRICT_ANSI__ && {online}")),
        ("c", "pta", format!("__STDC_VERSION__ == 199901 && __STRICT_ANSI__ && {online}")),
        ("c", "leetcode", format!("__STDC_VERSION__ == 201112 && !__STRICT_ANSI__ && !{online}")),
        ("cc", "luogu", format!("__cplusplus == 201402 && {online}")),
        ("cxx", "pta", format!("__cplusplus == 201703 && {online}")),
        ("c++", "leetcode", format!("__cplusplus > 202002 && !{online}")),
    ] {
        let source = format!(
            "#if __OPTIMIZE__ && {settings}\n#error as promised\n#endif\nint main() {{}}\n"
        );
        let run = Folder::new("settings", extension).gets("CE", problem, source, &[]);
        run.stdout(contains("as promised"));
    }
}

#[test]
fn rust_gets_its_judges_flags() {
    let source = r#"
        #[cfg(ONLINE_JUDGE)] compile_error!("online");
        #[cfg(not(debug_assertions))] compile_error!("optimised");
        fn main() {}"#;
    let folder = Folder::new("settings", "rs");
    for problem in ["luogu", "leetcode"] {
        let run = folder.gets("CE", problem, source, &[]);
        run.stdout(contains("error: optimised").and(contains("error: online").not()));
    }
    let run = folder.gets("CE", "pta", source, &[]);
    run.stdout(contains("error: optimised").and(contains("error: online")))
        .stdout(contains("; PTA has Rust 1.79\n"));
}

#[test]
fn the_compiler_gets_its_judges_variable() {
    let source = r#"compile_error!(concat!("it is ", env!("ONLINE_JUDGE"))); fn main() {}"#;
    for (problem, error) in [("luogu", "error: it is luogu"), ("pta", "error: it is 1")] {
        Folder::new("variable", "rs").gets("CE", problem, source, &[]).stdout(contains(error));
    }
}

#[cfg(unix)]
#[test]
fn a_nightly_compiler_takes_no_feature() {
    let source = "#![allow(warnings)]\n#![feature(never_type)]\nfn main() {}";
    let command = Folder::new("nightly", "rs").command("pta", source, &[]);
    let run = crate::verdict(crate::without_cargo(&command).env("RUSTC_BOOTSTRAP", "1"), "CE");
    run.stdout(contains("never_type"));
}

#[test]
#[ignore = "slow"]
fn rust_gets_its_judges_edition_or_the_newest_known() {
    let folder = Folder::new("edition", "rs");
    // `async` needs 2018, and from 2021 on an array's `into_iter` gives values.
    let only_2018 = "fn main() { let _ = async {}; let _: Option<&u8> = [1].into_iter().next(); }";
    folder.gets("WA", "pta", only_2018, &[]);
    folder.gets("CE", "luogu", only_2018, &[]);

    let knows_2024 = knows_edition_2024();
    folder.gets(if knows_2024 { "CE" } else { "WA" }, "luogu", "fn main() { let gen = 1; }", &[]);
}

#[cfg(unix)]
#[test]
fn a_dialect_is_found_by_trying_it() {
    let rustc = crate::common::shared::compiler::checkout::rustc();
    let script =
        format!(r#"case "$*" in *=2024*) exit 1; esac; exec {:?} "$@""#, rustc.get_program());
    let old = crate::common::stand_in("judge-old-rustc", "rustc", &script);
    // Cargo would take RUSTC for itself.
    let mut command = crate::without_cargo(&Folder::new("old", "rs").command(
        "luogu",
        right("p1240.rs"),
        &["--quick"],
    ));
    crate::verdict(command.env("RUSTC", old), "AC");
}

#[test]
#[ignore = "needs javac"]
fn only_luogu_tells_java_that_it_is_on_a_judge() {
    let check = r#"System.getProperty("ONLINE_JUDGE").length(); Scanner in"#;
    let source = edited(&right("p1240.java"), "Scanner in", check);
    let folder = Folder::new("property", "java");
    folder.gets("AC", "luogu", &source, &SAMPLES).stdout(contains("Warning").not());
    let beside =
        format!("{}\npublic final class Helper {{}}", source.replace("public class", "class"));
    let run = folder.gets("RE", "pta", beside, &[]).stdout(contains("NullPointerException"));
    run.stdout(contains("no other public class"));
}

#[test]
#[ignore = "needs python3 and node"]
fn flags_reach_an_interpreter() {
    let source = format!("assert False\n{}", right("p1240.py"));
    Folder::new("flags", "py").gets("AC", "luogu", source, &["-O", "--dir", "samples/vassals"]);
    let run = Folder::new("flags", "cjs").gets("WA", "luogu", right("p1240.js"), &["-v"]);
    run.stdout(contains("actual:   v"));
}

#[test]
#[ignore = "needs python3"]
fn python_is_given_leetcodes_modules_and_their_names() {
    let uses = "heapq.heappush, heappush, bisect.insort, insort, collections.deque, deque, \
        itertools.product, product, functools.reduce, reduce, math.inf, inf, copy.copy, deepcopy, \
        typing.List, operator.add, re.sub, string.digits, random.seed, sys.argv, array('i'), array.array('i'), pow(2, 3, 5)\n";
    Folder::new("supplied", "py").gets(
        "AC",
        "leetcode",
        uses.to_string() + &right("queens.py"),
        &["--count"],
    );
}

#[test]
#[ignore = "needs javac"]
fn javas_supplied_imports_stay_out_of_messages() {
    let source = "class Solution { public int totalNQueens(int n) { return nothing; } }";
    let run = Folder::new("imports", "java").gets("CE", "leetcode", source, &[]);
    run.stdout(contains(format!("\n  {source}\n")).and(contains("import").not()));
}

#[test]
#[ignore = "needs javac"]
fn java_is_held_to_ptas_release() {
    let source = "class Main { public static void main(String[] args) {\n\
        java.util.stream.Stream.of(1).toList(); } }";
    let run = Folder::new("release", "java").gets("CE", "pta", source, &[]);
    run.stdout(contains("Also:\n  Built with javac ").and(contains("; PTA has Java 11\n")));
}

#[test]
#[ignore = "needs gcc"]
fn cpp_that_is_saved_as_c_gets_its_error_in_the_users_file() {
    let run = Folder::new("saved", "c").gets("CE", "luogu", "#include <bits/stdc++.h>\n", &[]);
    run.stdout(contains("我的 解.c:1:"));
}

//! The problems in which LeetCode supplies a secret. The driver's gives other answers than the
//! user's stub, so a stub that hides it is caught.

use crate::as_judged::reads;
use crate::leetcode::supplied::SECRETS;
use crate::leetcode_driver::{refusal, works, works_with};

/// The driver has `name`, which this `code` defines, by a glob and then by name.
fn works_beside([name, code]: [&str; 2], program: &str, printed: &str, call: [&str; 2]) -> String {
    let drivers = ["*", name].map(|name| format!("mod secret {{ {code} }} use secret::{name};"));
    works_with(&[&drivers[0], &drivers[1]], program, ["", printed], call)
}

const GUESS: [&str; 2] = ["guess", "pub unsafe fn guess(n: i32) -> i32 { (6 - n).signum() }"];

/// Its method has `first` before its search, which calls `guess`.
fn guessing(top: &str, first: &str, guess: &str) -> String {
    format!(
        "{top}
        struct Solution;
        impl Solution {{
            unsafe fn guessNumber(n: i32) -> i32 {{ {first} (1..=n).find(|&it| {guess}(it) == 0).unwrap() }}
        }}
        fn main() {{ println!(\"{{}}\", unsafe {{ Solution::guessNumber(10) }}) }}"
    )
}

const GUESSED: [&str; 2] = ["unsafe { Solution::guessNumber(10) }", "6"];

#[test]
fn a_stub_and_what_only_it_uses_are_the_drivers() {
    let stub = "static mut SPARE: i32 = 3;
        unsafe fn guess(n: i32) -> i32 { spare_sign(SPARE.cmp(&n)) }
        fn spare_sign(order: std::cmp::Ordering) -> i32 { order as i32 }";
    works_beside(GUESS, &guessing(stub, "", "guess"), "3", GUESSED);
}

#[test]
#[ignore = "slow"]
fn a_stub_may_stand_in_a_module_or_in_the_method() {
    let stub = "#[inline] unsafe fn guess(n: i32) -> i32 { crate::SPARE - n }";
    let module = format!("mod api {{ {} }}", stub.replace("unsafe", "pub unsafe"));
    for (top, first, guess) in [
        (module.clone(), "", "api::guess"),
        (module.replace("guess", "spare") + "use api::spare as guess;", "", "guess"),
        (module + "use api::*;", "", "guess"),
        (String::new(), stub, "guess"),
    ] {
        let program = guessing(&format!("const SPARE: i32 = 3; {top}"), first, guess);
        works_beside(GUESS, &program, "3", GUESSED);
    }
}

#[test]
#[ignore = "slow"]
fn a_stub_that_cannot_give_way_is_refused() {
    for (top, first, guess) in [
        ("fn ask(n: i32) -> i32 { 3 - n }", "", "ask"),
        ("", "let guess = |n: i32| 3 - n;", "guess"),
    ] {
        reads(
            &refusal(&guessing(top, first, guess), ["", "3"]),
            "LeetCode: would FAIL. It never calls LeetCode's `guess`.\n  Give your stub…",
        );
    }
    let safe = guessing("fn guess(n: i32) -> i32 { 3 - n }", "", "guess").replace("unsafe", "");
    reads(
        &refusal(&safe, ["", "3"]),
        "…judge supplies.\n  src/bin/p.rs:4: call to unsafe function…",
    );
}

#[test]
#[ignore = "slow"]
fn in_each_problem_a_stub_with_another_name_is_refused() {
    let object = "struct Other; impl Other { fn get(&self) -> i32 { 1 } }";
    let rows = [
        ("first_bad_version", "isBadVersion", "", "Self::is_bad()"),
        ("guessNumber", "guess", "fn other() -> i32 { 1 }", "other()"),
        ("rand10", "rand7", "fn rand_7() -> i32 { let rand = 1; rand }", "rand_7()"),
        ("find_secret_word", "Master", object, "Other.get()"),
        ("find_in_mountain_array", "MountainArray", object, "Other.get()"),
        ("find_solution", "CustomFunction", object, "Other.get()"),
    ];
    assert_eq!(rows.len(), SECRETS.len());
    for (method, secret, stub, call) in rows {
        let (receiver, dot) = if secret == "isBadVersion" { ("&self", ".") } else { ("", "::") };
        let program = format!(
            "{stub} struct Solution;
            impl Solution {{ fn {method}({receiver}) -> i32 {{ {call} }} fn is_bad() -> i32 {{ 1 }} }}
            fn main() {{ print!(\"{{}}\", Solution{dot}{method}()) }}"
        );
        reads(&refusal(&program, ["", "1"]), &format!("…never calls LeetCode's `{secret}`.…"));
    }
}

#[test]
#[ignore = "slow"]
fn a_helper_with_a_secrets_name_stays_in_any_other_problem() {
    let program = "fn guess(n: i32) -> i32 { n + rand7() } fn rand7() -> i32 { Master.get() }
        struct Master; impl Master { fn get(&self) -> i32 { 1 } }
        struct Solution;
        impl Solution { fn f(n: i32) -> i32 { Self::find_solution(n) }
            fn find_solution(n: i32) -> i32 { Self::isBadVersion(n) } fn isBadVersion(n: i32) -> i32 { guess(n) } }
        fn main() { println!(\"{}\", Solution::f(1)) }";
    works(program, ["", "2"], ["Solution::f(4)", "5"]);
}

#[test]
#[ignore = "slow"]
fn the_first_bad_version_is_asked_of_leetcodes_solution() {
    let search = "pub fn first_bad_version(&self, n: i32) -> i32 { Self::search(self, Vec::from_iter(1..=n)) }
        fn search(&self, all: Vec<i32>) -> i32 { let _ = String::new(); all[all.partition_point(|&it| !self.isBadVersion(it))] }";
    let stub = "fn isBadVersion(&self, n: i32) -> bool { n >= self.spare.get() }";
    let new = "fn new(spare: i32) -> Self { Solution { spare: Cell::new(spare) } }";
    let by_trait = "trait Api { fn isBadVersion(&self, n: i32) -> bool; }";
    for blocks in [
        format!("impl Solution {{ {new} {stub} {search} }}"),
        format!("impl Solution {{ {new} {search} }} {by_trait} impl Api for Solution {{ {stub} }}"),
    ] {
        let program = format!(
            "use std::cell::Cell;
            struct Solution {{ spare: Cell<i32> }}
            impl Default for Solution {{ fn default() -> Self {{ Self::new(2) }} }}
            {blocks}
            fn main() {{ println!(\"{{}}\", Solution::default().first_bad_version(5)) }}"
        );
        let driver = "impl Solution { fn isBadVersion(&self, n: i32) -> bool { n >= 4 } }";
        let text =
            works_with(&[driver], &program, ["", "2"], ["Solution.first_bad_version(5)", "4"]);
        assert!(!text.contains("Cell"), "{text}");
    }
}

#[test]
#[ignore = "slow"]
fn rand7_is_leetcodes() {
    let program = "fn rand7() -> i32 { 1 } struct Solution;
        impl Solution { pub fn rand10() -> i32 { rand7() + 1 } }
        fn main() { println!(\"{}\", Solution::rand10()) }";
    works_beside(
        ["rand7", "pub fn rand7() -> i32 { 7 }"],
        program,
        "2",
        ["Solution::rand10()", "8"],
    );
}

#[test]
#[ignore = "slow"]
fn each_secret_struct_is_leetcodes() {
    for (name, methods, problem, body) in [
        (
            "Master",
            "pub fn guess(&self, _: String) -> i32 { N }",
            "find_secret_word",
            "it.guess(String::new())",
        ),
        (
            "MountainArray",
            "pub fn get(&self, _: i32) -> i32 { N } pub fn length(&self) -> i32 { N }",
            "find_in_mountain_array",
            "it.get(it.length())",
        ),
        (
            "CustomFunction",
            "pub fn f(&self, _: i32, _: i32) -> i32 { N }",
            "find_solution",
            "it.f(1, 2)",
        ),
    ] {
        let program = format!(
            "struct Spare(i32);
            struct {name} {{ spare: Spare }}
            impl {name} {{
                fn new() -> Self {{ Self {{ spare: Spare(1) }} }}
                fn twice(&self) -> i32 {{ let it = self; 2 * {body} }}
                {}
            }}
            fn spare_value(stub: &{name}) -> i32 {{ stub.spare.0 }}
            struct Solution;
            impl Solution {{ pub fn {problem}(it: &{name}) -> i32 {{ it.twice() + String::new().len() as i32 }} }}
            fn main() {{ println!(\"{{}}\", Solution::{problem}(&{name}::new())) }}",
            methods.replace('N', "spare_value(self)")
        );
        let code = format!("pub struct {name}; impl {name} {{ {} }}", methods.replace('N', "4"));
        works_beside(
            [name, &code],
            &program,
            "2",
            [&format!("Solution::{problem}(&secret::{name})"), "8"],
        );
    }
}

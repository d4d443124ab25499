//! A verdict on a LeetCode paste claims only what `main` has tried of it.

use crate::as_judged::{decision, reads};
use crate::common::shared::judges::LEETCODE;
use crate::leetcode_driver::paste;

const PLAIN: &str = "struct Solution; impl Solution { pub fn climb(n: i32) -> i32 { helper(n) } }
    fn helper(n: i32) -> i32 { n }";

const DESIGN: &str = "pub struct Stack(Node);
    impl Stack { pub fn new() -> Self { Self(Node::new()) } pub fn top(&self) -> i32 { self.0.get() } }
    pub struct Node;
    impl Node { fn new() -> Self { Node } fn get(&self) -> i32 { 4 } fn unused(&self) {} }";

/// The notes on a program, as an error if it is refused.
fn notes(top: &str, main: &str, samples: &[[&str; 2]]) -> Result<String, String> {
    let paste = paste(&format!("{top} fn main() {{ {main} }}"));
    let decision = decision(Some(&LEETCODE), &paste, samples);
    let notes = decision.notes.concat();
    (!decision.is_refused).then(|| notes.clone()).ok_or(notes)
}

/// The names of the methods that it never calls, and then `!` if those are all.
fn uncalled(top: &str, main: &str) -> String {
    let uncalled = paste(&format!("{top} fn main() {{ {main}; }}")).uncalled;
    uncalled.names.join(" ") + if uncalled.are_all { "!" } else { "" }
}

#[test]
fn samples_that_never_reach_the_paste_give_none() {
    let refusal = notes(PLAIN, "print!(\"{}\", helper(4))", &[["", "4"]]).unwrap_err();
    reads(&refusal, "No paste. It would hold Solution::climb, which `main` never calls…");
}

#[test]
#[ignore = "slow"]
fn the_verdict_names_what_was_only_compiled() {
    let only =
        "LeetCode: only compiled. There are no samples, and `main` never calls Solution::climb.";
    for main in ["", "println!(\"Hello\")"] {
        assert_eq!(notes(PLAIN, main, &[]).unwrap(), only);
    }
    reads(&notes(PLAIN, "panic!()", &[]).unwrap_err(), "LeetCode: would FAIL. It crashes…");
    reads(&notes(PLAIN, "Solution::climb(1);", &[]).unwrap(), "LeetCode: no samples.…cleanly.");
    let some =
        "LeetCode: passed 1 sample, in … ms.\n  Only compiled: `main` never calls Stack::top.";
    reads(&notes(DESIGN, "Stack::new();", &[["", ""]]).unwrap(), some);
}

#[test]
#[ignore = "slow"]
fn a_second_try_or_a_helper_is_not_the_paste() {
    let second = "impl Solution2 { pub fn climb(n: i32) -> i32 { Heap::new().top() } }
        pub struct Solution2;
        struct Heap; impl Heap { fn new() -> Self { Heap } fn top(&self) -> i32 { 4 } }";
    let stack = "Stack::new Stack::top!";
    for (top, main, names) in [
        (format!("{PLAIN} {second}"), "Solution2::climb(1)", "Solution::climb!"),
        (
            format!("{PLAIN} mod v2 {{ {} }}", second.replace("Solution2", "Solution")),
            "v2::Solution::climb(1)",
            "Solution::climb!",
        ),
        (format!("{PLAIN} {DESIGN} fn climb() {{ Stack::new(); }}"), "climb()", "Solution::climb!"),
        (
            PLAIN.replace("helper(n)", "Stack::new().top()") + DESIGN,
            "Stack::new()",
            "Solution::climb!",
        ),
        (
            format!("{PLAIN} impl Solution {{ fn new() {{}} }}"),
            "Solution::new()",
            "Solution::climb!",
        ),
        (PLAIN.into(), "debug_assert_eq!(Solution::climb(1), 1)", "Solution::climb!"),
        (format!("{PLAIN} static ALL: fn(i32) -> i32 = Solution::climb;"), "", "Solution::climb!"),
        (PLAIN.replace("fn", "const fn"), "helper(1)", "Solution::climb!"),
        (DESIGN.into(), "Node::new().get()", stack),
        (format!("{DESIGN} mod v2 {{ {DESIGN} }}"), "v2::Stack::new().top()", stack),
        (
            DESIGN.to_owned() + &DESIGN.replace("Stack", "Stack2").replace("Node", "Node2"),
            "Stack2::new()",
            stack,
        ),
        (
            format!("{DESIGN} struct Words; impl Words {{ fn new(_: &str) {{}} }}"),
            "Words::new(\"\")",
            stack,
        ),
        (
            format!("{DESIGN} struct In; impl In {{ fn new() {{ std::io::stdin(); }} }}"),
            "In::new()",
            stack,
        ),
    ] {
        assert_eq!(uncalled(&top, main), names, "{top} {main}");
    }
}

#[test]
#[ignore = "slow"]
fn a_call_counts_however_it_is_made() {
    let with = |more: &str| format!("{PLAIN} impl Solution {{ {more} }}");
    let by_macro = "macro_rules! run { ($name:ident) => { Solution::$name(1) } }";
    let made = "macro_rules! made { () => { fn other() {} } }";
    for (top, main, names) in [
        (PLAIN.into(), "let all: [fn(i32) -> i32; 1] = [Solution::climb]; all[0](1)", ""),
        (format!("{PLAIN} {by_macro}"), "run!(climb)", ""),
        (PLAIN.into(), "std::thread::spawn(|| Solution::climb(1)).join().unwrap()", ""),
        (with("fn other<T>(_: T) { Self::climb(1); }"), "Solution::other(1)", ""),
        (with("fn other() { Self::climb(1); }"), "Solution::climb(1)", "Solution::other"),
        (PLAIN.replace("pub", "#[inline(always)] pub"), "Solution::climb(1)", ""),
        (PLAIN.replace("fn", "const fn"), "const N: i32 = Solution::climb(1)", ""),
        (with("#[cfg(test)] fn other() {} #[cfg(any())] fn climb() {}"), "Solution::climb(1)", ""),
        (made.to_owned() + &with("made!();"), "Solution::other()", "Solution::climb"),
        (DESIGN.into(), "Stack::new().top()", ""),
        (format!("{PLAIN} {DESIGN}"), "Stack::new().top()", "Solution::climb"),
        (
            format!("{DESIGN} struct Run; impl Run {{ fn all() {{ Stack::new().top(); }} }}"),
            "Run::all()",
            "",
        ),
        (
            format!(
                "{DESIGN} struct Make; impl Make {{ fn of(_: u8) -> Stack {{ Stack::new() }} }}"
            ),
            "Stack::top(&Make::of(1))",
            "",
        ),
        (
            format!("mod mine {{ {DESIGN} }} struct Words; impl Words {{ fn new(_: &str) {{}} }}"),
            "Words::new(\"\"); mine::Stack::new().top()",
            "",
        ),
    ] {
        assert_eq!(uncalled(&top, main), names, "{top} {main}");
    }
}

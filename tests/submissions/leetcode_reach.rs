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

/// The methods that it never calls. Then `!` if it calls nothing that LeetCode could, or else
/// `if` and the structs of which one must be the template's.
fn uncalled(top: &str, main: &str) -> String {
    let reach = paste(&format!("{top} fn main() {{ {main}; }}")).reach;
    let end = match &reach.structs[..] {
        _ if reach.is_nothing => "!".into(),
        [] => String::new(),
        structs => format!(" if {}", structs.join(" ")),
    };
    (reach.uncalled.join(" ") + &end).trim().into()
}

#[test]
fn with_no_impl_solution_the_verdict_names_the_struct() {
    let free = "struct Dsu; impl Dsu { fn new() -> Self { Dsu } fn sets(&self) -> i32 { 2 } }
        fn find_circle_num() -> i32 { Dsu::new().sets() }";
    let verdict = "LeetCode: passed 1 sample, if the template's struct is Dsu.
  If the template has `impl Solution`, put your function in that.";
    assert_eq!(notes(free, "print!(\"{}\", find_circle_num())", &[["", "2"]]).unwrap(), verdict);
}

#[test]
fn samples_that_never_reach_the_paste_give_none() {
    let refusal = notes(PLAIN, "print!(\"{}\", helper(4))", &[["", "4"]]).unwrap_err();
    reads(&refusal, "No paste. It would hold Solution::climb, which `main` never calls…");
    assert!(!refusal.contains("design"), "{refusal}");
}

#[test]
#[ignore = "slow"]
fn a_method_of_solution_is_the_answer_whatever_struct_main_calls() {
    let dsu = "struct Dsu(i32); impl Dsu { fn new(n: i32) -> Self { Dsu(n) } fn get(&self) -> i32 { self.0 } }
        fn second() -> i32 { Dsu::new(4).get() }";
    let with = |solution: &str, samples: &[[&str; 2]]| {
        notes(&format!("{dsu} {solution}"), "print!(\"{}\", second())", samples)
    };
    let first = "struct Solution; impl Solution { pub fn f() -> i32 { Dsu::new(4).0 + 1 } }";
    let advice = "\n  A design problem needs no `impl Solution`, so for one, delete that.";
    let refusal = with(first, &[["", "4"]]).unwrap_err();
    reads(&refusal, &format!("No paste. It would hold Solution::f, which …{advice}"));
    reads(&with(first, &[]).unwrap(), &format!("LeetCode: only compiled. …Solution::f.{advice}"));

    for no_method in [
        "struct Solution; impl Solution {}",
        "struct Solution; impl Solution { const N: u8 = 1; #[cfg(test)] fn check() {} }",
        // The library's has a `get` too.
        "use nonattacking::other_design::*;",
    ] {
        let notes = with(no_method, &[["", "4"]]).unwrap();
        reads(&notes, "LeetCode: passed 1 sample, if the template's struct is Dsu.\n…");
        assert!(!notes.contains("delete"), "{notes}");
    }
}

#[test]
#[ignore = "slow"]
fn the_verdict_names_what_was_only_compiled() {
    let only =
        "LeetCode: only compiled. There are no samples, and `main` never calls Solution::climb.";
    for main in ["", "println!(\"Hello\")", "todo!()"] {
        assert_eq!(notes(PLAIN, main, &[]).unwrap(), only);
    }
    reads(
        &notes(PLAIN, "assert_eq!(Solution::climb(1), 2)", &[]).unwrap_err(),
        "LeetCode: would FAIL. An assertion failed…",
    );
    reads(&notes(PLAIN, "Solution::climb(1);", &[]).unwrap(), "LeetCode: no samples.…cleanly.");
    let printed = "…cleanly.\n  Nothing was compared. It printed:\n    0\n    1";
    for (count, end) in [(2, ""), (9999, "\n    2\n    3\n    4\n    …")] {
        let main = format!("for n in 0..{count} {{ println!(\"{{}}\", Solution::climb(n)) }}");
        let notes = notes(PLAIN, &main, &[]).unwrap();
        reads(&notes, &format!("{printed}{end}"));
        assert!(notes.lines().count() <= 8, "{notes}");
    }
    let condition = "if the template's struct is Stack or Node.\n  If the template has …";
    let some = format!(
        "…{condition}\n  Only compiled: `main` never calls Stack::top, Node::get, Node::unused."
    );
    for (main, samples, verdict) in [
        ("Stack::new();", &[["", ""]; 2][..], format!("LeetCode: passed 2 samples, {some}")),
        ("Stack::new();", &[], format!("LeetCode: no samples.…cleanly. It is an {some}")),
        ("", &[], format!("LeetCode: only compiled. …unused. It is an answer {condition}")),
    ] {
        reads(&notes(DESIGN, main, samples).unwrap(), &verdict);
    }
}

#[test]
#[ignore = "depends on the compiler's words"]
fn a_failed_assertion_is_named_with_its_line_and_its_values() {
    let failed = "An assertion failed.\n  `main`: an assertion failed at src/bin/p.rs:3\n";
    let crashes = "It crashes.\n  `main`: panicked at src/bin/p.rs:3 …";
    for (main, verdict) in [
        ("assert_eq!(n, 2)", &*format!("{failed}  stdout:\n    n is 1\n… left: 1\n… right: 2…")),
        ("assert_ne!(n, 1, \"mine\")", &format!("{failed}…mine…")),
        ("assert!(n > 1)", &format!("{failed}…n > 1…")),
        ("None::<u8>.expect(\"assertion\");", crashes),
        // That is an assertion of `std`.
        ("(0..9).step_by(n as usize - 1).count();", crashes),
    ] {
        let main = format!("let n = Solution::climb(1); println!(\"n is {{n}}\");\n{main}");
        reads(&notes(PLAIN, &main, &[]).unwrap_err(), &format!("LeetCode: would FAIL. {verdict}"));
    }
}

#[test]
#[ignore = "slow"]
fn a_clean_end_says_which_assertions_held() {
    let held = "LeetCode: no samples. …Any assertions in it held, and it ended cleanly.";
    for (check, more) in [
        ("assert_eq!(n, 1); // debug_assert!(false)\n", ""),
        ("debug_assert_eq!(n, 2)", "\n  A `debug_assert!` is not run here.…"),
    ] {
        let main = format!("let n = Solution::climb(1); {check}");
        reads(&notes(PLAIN, &main, &[]).unwrap(), &format!("{held}{more}"));
    }
}

#[test]
#[ignore = "slow"]
fn no_struct_is_chosen_for_its_name_or_for_what_uses_it() {
    let trie = "struct Trie; impl Trie { fn new() -> Self { Trie } fn has(&self) {} }";
    let with = |more: &str| format!("{trie} {more}");
    let wrapper = "struct Words(Trie); impl Words { fn new() -> Self { Words(Trie::new()) } }";
    for (top, main, names) in [
        (with(wrapper), "Trie::new().has()", "Words::new if Trie"),
        (with(wrapper), "Words::new()", "Trie::has if Trie Words"),
        (trie.replace("Trie", "Vector2"), "Vector2::new().has()", "if Vector2"),
        (trie.replace("new()", "new<T>(_: &T)"), "Trie::new(&1).has()", "if Trie"),
        (
            with("type Tree = Trie; type All = Vec<Trie>;"),
            "All::from([Tree::new()])",
            "Trie::has if Trie Tree",
        ),
    ] {
        assert_eq!(uncalled(&top, main), names, "{top} {main}");
    }
}

#[test]
#[ignore = "slow"]
fn a_second_try_or_a_helper_is_not_the_paste() {
    let second = "impl Solution2 { pub fn climb(n: i32) -> i32 { Heap::new().top() } }
        pub struct Solution2;
        struct Heap; impl Heap { fn new() -> Self { Heap } fn top(&self) -> i32 { 4 } }";
    let reader = "struct In; impl In { fn new() { std::io::stdin(); } }";
    let all = "Stack::new Stack::top Node::new Node::get Node::unused!";
    for (top, main, names) in [
        (format!("{PLAIN} {second}"), "Solution2::climb(1)", "Solution::climb!"),
        (
            format!("{PLAIN} mod v2 {{ {} }}", second.replace("Solution2", "Solution")),
            "v2::Solution::climb(1)",
            "Solution::climb!",
        ),
        (format!("{PLAIN} {reader}"), "In::new(); helper(1)", "Solution::climb!"),
        (
            format!("{PLAIN} impl Solution {{ fn new() {{}} }}"),
            "Solution::new()",
            "Solution::climb!",
        ),
        (PLAIN.into(), "debug_assert_eq!(Solution::climb(1), 1)", "Solution::climb!"),
        (format!("{PLAIN} static ALL: fn(i32) -> i32 = Solution::climb;"), "", "Solution::climb!"),
        (PLAIN.replace("fn", "const fn"), "helper(1)", "Solution::climb!"),
        (DESIGN.into(), "Node::new().get()", "Stack::new Stack::top Node::unused if Node"),
        (format!("{DESIGN} mod v2 {{ {DESIGN} }}"), "v2::Stack::new().top()", all),
        (format!("{DESIGN} {reader} mod v2 {{ {DESIGN} }}"), "In::new(); v2::Stack::new()", all),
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
        (DESIGN.into(), "Stack::new().top()", "Node::unused if Stack Node"),
        (format!("{PLAIN} {DESIGN}"), "Stack::new().top()", "Solution::climb Node::unused!"),
        (
            format!("{DESIGN} struct Run; impl Run {{ fn all() {{ Stack::new().top(); }} }}"),
            "Run::all()",
            "Node::unused if Stack Node",
        ),
        (format!("mod mine {{ {DESIGN} }}"), "mine::Stack::new().top()", "if Stack"),
    ] {
        assert_eq!(uncalled(&top, main), names, "{top} {main}");
    }
}

//! A user's own LeetCode problem: the paste works with a driver that the tool never saw.

use crate::as_judged::reads;
use crate::common::knows_edition_2024;
use crate::leetcode;
use crate::leetcode::prepare::{exported, prepare};
use crate::leetcode_driver::{paste, refusal, works};
use crate::made_up::source;
use crate::paste::compile::text;

const READER: &str = "
    use std::io::{self, Read};
    use std::str::FromStr;
    struct Scanner(Vec<String>);
    impl Scanner {
        fn new() -> Self {
            let mut text = String::new();
            io::stdin().read_to_string(&mut text).unwrap();
            Scanner(text.split_whitespace().rev().map(String::from).collect())
        }
        fn spare_next<T: FromStr>(&mut self) -> T { self.0.pop().unwrap().parse().ok().unwrap() }
    }";

#[test]
fn numbers_with_a_reader_and_a_method_that_main_never_calls() {
    let program = format!(
        "#![allow(arithmetic_overflow)]
        use std::{{collections::HashMap, io::Write}};
        {READER}
        struct Solution;
        const NONE: i32 = -1;
        trait Twice {{ fn twice(self) -> Self; }}
        impl Twice for i32 {{ fn twice(self) -> i32 {{ 2 * self }} }}
        impl Solution {{
            pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {{
                let mut seen = HashMap::new();
                for (at, n) in (0..).zip(nums) {{
                    if let Some(&other) = seen.get(&(target - n)) {{ return vec![other, at] }}
                    seen.insert(n, at);
                }}
                vec![]
            }}
            fn uncalled(n: i32) -> i32 {{ match n {{ NONE => i32::MAX + 1, _ => n.twice() }} }}
        }}
        fn main() {{
            let mut input = Scanner::new();
            let nums = vec![input.spare_next(), input.spare_next(), input.spare_next()];
            writeln!(io::stdout(), \"{{:?}}\", Solution::two_sum(nums, input.spare_next())).unwrap();
        }}"
    );
    let call = "(Solution::two_sum(vec![2, 7, 11], 9), Solution::uncalled(4))";
    let text = works(&program, ["3 2 4\n6", "[1, 2]"], [call, "([0, 1], 8)"]);
    assert!(
        text.matches("use ").count() == 1 && text.contains("use std::collections::HashMap;"),
        "{text}"
    );
}

#[test]
#[ignore = "slow"]
fn strings_with_imports_that_only_the_compiler_can_find() {
    let program = "use std::{collections::*, fmt::Write, io::BufRead};
        pub struct Solution {}
        impl Solution {
            pub fn tally(s: String) -> String {
                let mut counts = BTreeMap::new();
                s.chars().for_each(|c| *counts.entry(c).or_insert(0) += 1);
                let mut text = String::new();
                counts.iter().for_each(|(c, count)| write!(text, \"{c}{count}\").unwrap());
                text
            }
        }
        fn read() -> String { std::io::stdin().lock().lines().next().unwrap().unwrap() }
        fn main() { println!(\"{}\", Solution::tally(read())) }";
    works(program, ["aba", "a2b1"], ["Solution::tally(\"zz\".into())", "\"z2\""]);
}

#[test]
#[ignore = "slow"]
fn a_design_problem_keeps_its_struct_even_if_that_is_named_solution() {
    for name in ["MinStack", "Solution"] {
        let program = format!(
            "{READER}
            struct {name} {{ least: Vec<i32> }}
            impl {name} {{
                fn new() -> Self {{ {name} {{ least: vec![i32::MAX] }} }}
                fn push(&mut self, n: i32) {{ self.least.push(n.min(self.get_min())) }}
                fn pop(&mut self) {{ drop_last(&mut self.least) }}
                fn get_min(&self) -> i32 {{ self.least[self.least.len() - 1] }}
            }}
            fn drop_last(all: &mut Vec<i32>) {{ all.pop(); }}
            fn main() {{
                let mut stack = {name}::new();
                stack.push(Scanner::new().spare_next());
                println!(\"{{}}\", stack.get_min());
            }}"
        );
        let call =
            format!("{{ let mut s = {name}::new(); s.push(5); s.push(2); s.pop(); s.get_min() }}");
        works(&program, ["7", "7"], [&call, "5"]);
    }
}

#[test]
#[ignore = "slow"]
fn a_module_of_the_library_is_proven_for_a_method_that_main_never_calls() {
    let program = "use nonattacking::{input::spare_numbers, math::gcd};
        struct Solution;
        impl Solution {
            pub fn find_gcd(nums: Vec<i32>) -> i32 { nums.into_iter().fold(0, gcd) }
            pub fn undone(mut n: i32) -> i32 { drop(nonattacking::Undo(&mut n)); n }
        }
        fn main() { println!(\"{}\", Solution::find_gcd(spare_numbers())) }";
    let call = ["(Solution::find_gcd(vec![10, 4]), Solution::undone(9))", "(2, 0)"];
    for name in ["undone", "undone<'a>"] {
        works(&program.replace("undone", name), ["12 18", "6"], call);
    }
}

#[test]
#[ignore = "slow"]
fn of_a_librarys_many_problems_only_the_one_that_main_calls_is_pasted() {
    for call in
        ["Solution::total(rows)", "{ let merge = S::total; merge(rows) }", "run!(total, rows)"]
    {
        let program = format!(
            "use nonattacking::many::Solution;
            type S = Solution;
            macro_rules! run {{ ($method:ident, $it:expr) => {{ Solution::$method($it) }} }}
            fn main() {{
                let rows = vec![[Some(1)].into_iter().flatten().collect()];
                print!(\"{{}}\", {call});
            }}"
        );
        let text = text(&paste(&program).lines);
        assert!(text.contains("fn total") && text.contains("fn sum"), "{text}");
        assert!(!text.contains("spare") && !text.contains("ListNode"), "{text}");
    }
    let with_no_import = paste("fn main() { nonattacking::many::Solution::total(vec![]); }");
    assert!(text(&with_no_import.lines).contains("fn total"));
    assert_eq!(with_no_import.remarks, [""; 0]);
}

#[test]
#[ignore = "slow"]
fn a_generic_method_may_be_called_with_two_types() {
    for heading in
        ["show<T: ToString>(it: T)", "show<'a, T: ToString + 'a>(it: T)", "show(it: impl ToString)"]
    {
        let program = format!(
            "struct Solution;
            impl Solution {{
                pub fn tag(n: i32) -> String {{ Self::show('#') + &Self::show(n) }}
                fn {heading} -> String {{ it.to_string() }}
            }}
            fn spare() -> i32 {{ 1 }}
            fn main() {{ println!(\"{{}}\", Solution::tag(spare())) }}"
        );
        works(&program, ["", "#1"], ["Solution::tag(25).len()", "3"]);
    }
}

#[test]
fn only_a_method_with_no_type_to_fill_in_is_exported() {
    for (block, heading, is_exported) in [
        ("impl S", "f()", true),
        ("impl<'a> S<'a>", "f<'b, 'c: 'b,>(all: Map<u8, u8>)", true),
        ("impl S", "f<'a, T>()", false),
        ("impl S", "f<'a, const N: usize>()", false),
        ("impl<'a, T> S<'a, T>", "f()", false),
    ] {
        let program = format!("{block} {{ fn {heading} {{}} }}");
        let mut source = source(&[("src/bin/p.rs", &program)]).unwrap();
        prepare(&mut source);
        let at = source.items.iter().position(|item| item.name() == "f").unwrap();
        let method = &exported(&source, &[at]).items[at];
        assert_eq!(method.find("export_name").is_some(), is_exported, "{program}");
    }
}

#[test]
#[ignore = "slow"]
fn an_attribute_of_ours_that_the_compiler_refuses_costs_no_paste() {
    // The first method's name is taken.
    let taken = |at| format!("#[export_name = \"method_{at}\"] static TAKEN_{at}: u8 = 0;");
    let program = format!(
        "struct Solution; impl Solution {{ pub fn four() -> i32 {{ 4 }} }}
        fn show(n: i32) {{ print!(\"{{n}}\") }} fn main() {{ show(Solution::four()) }} {}",
        String::from_iter((1..9).map(taken))
    );
    assert!(text(&paste(&program).lines).contains("fn four"));
}

#[test]
#[ignore = "slow"]
fn a_macro_of_the_library() {
    for top in ["use nonattacking::{raise, spare_read};", "#[macro_use] extern crate nonattacking;"]
    {
        let program = format!(
            "{top}
            struct Solution;
            impl Solution {{
                pub fn most(nums: Vec<i32>) -> i32 {{ let mut most = 0; for n in nums {{ raise!(most, n) }} most }}
            }}
            fn main() {{ println!(\"{{}}\", Solution::most(spare_read!())) }}"
        );
        works(&program, ["3 9 2", "9"], ["Solution::most(vec![1, 4])", "4"]);
    }
}

#[test]
fn only_what_a_user_might_miss_is_said_to_be_left_out() {
    let heap = "struct Heap; impl Heap { fn new() -> Self { Heap } }";
    let own =
        "Your `struct Solution` is in the paste. That is right only if the template declares it.";
    for (rest, remarks) in [
        ("struct Solution; impl Solution { fn f() {} } fn main() { Heap::new(); Solution::f() }", ""),
        (
            "struct Solution(u8); impl Solution { fn f() {} } struct TreeNode; fn main() { Solution::f() }",
            "Left out: Heap.",
        ),
        ("fn answer() { Heap::new(); } fn main() { answer() }", "Left out: answer."),
        ("struct Solution; impl Solution {} fn main() { Heap::new(); }", ""),
        (
            "struct Solution(Heap); impl Solution { fn new() -> Self { Self(Heap) } } fn main() { Solution::new(); }",
            own,
        ),
        (
            "struct Solution; impl Solution { fn new(_: Heap) -> Self { Self } } fn main() { Solution::new(Heap); }",
            own,
        ),
    ] {
        assert_eq!(paste(&format!("{heap} {rest}")).remarks.join("\n"), remarks, "{rest}");
    }
}

#[test]
fn with_no_solution_and_no_new_there_is_nothing_to_call() {
    for program in [
        "fn f() {} fn main() { f() }",
        "struct Dp; impl Dp { fn f(n: i32) {} } fn main() { Dp::f(3) }",
        "struct Dp; impl Dp { fn f(&self) {} } fn main() { Dp.f() }",
        "struct Solution1; impl Solution1 { fn f() {} } fn main() { Solution1::f() }",
        "struct ListNode; impl ListNode { fn new() {} } fn main() { ListNode::new() }",
    ] {
        reads(&refusal(program, ["", ""]), "No paste. LeetCode would have nothing to call.\n…");
    }
}

#[test]
fn a_struct_that_reads_input_is_never_the_answer() {
    let reads_later = "struct Scanner;
        impl Scanner {
            fn new() -> Self { Scanner }
            fn two(&self) -> [String; 2] { [self.line(), self.line()] }
            fn line(&self) -> String { std::io::stdin().lines().next().unwrap().unwrap() }
        }";
    for reader in [READER, reads_later] {
        let notes = refusal(&format!("{reader} fn main() {{ Scanner::new(); }}"), ["", ""]);
        reads(&notes, "…nothing to call.\n…\n  Scanner is not the answer, since it reads input.");
        reads(&refusal(&format!("{reader} fn main() {{}}"), ["", ""]), "…`new` of the template.");
    }
}

#[test]
#[ignore = "slow"]
fn a_design_is_pasted_beside_a_helper_of_the_top_level() {
    let case = "struct Case(i32); impl Case { fn new() -> Self { Case(4) } }";
    let stack = "pub struct Stack(i32);
        impl Stack { pub fn new(n: i32) -> Self { Stack(n) } pub fn top(&self) -> i32 { self.0 } }";
    let modules = format!("mod mine {{ {stack} }} mod spare {{ {stack} }}");
    for (top, path) in [
        (format!("{modules} use mine::Stack;"), "Stack"),
        (modules.clone(), "mine::Stack"),
        (modules.replace("spare", "twin"), "mine::Stack::new(0).top() + twin::Stack"),
        ("use nonattacking::design::Stack;".into(), "Stack"),
    ] {
        let program = format!(
            "{case} {top} fn main() {{ print!(\"{{}}\", {path}::new(Case::new().0).top()) }}"
        );
        assert_eq!(paste(&program).reach.structs, ["Case", "Stack"], "{program}");
        works(&program, ["", "4"], ["Stack::new(7).top()", "7"]);
    }
}

#[test]
#[ignore = "slow"]
fn the_struct_that_main_calls_stays_wherever_it_is() {
    let counter = |new: &str, more: &str| {
        format!(
            "pub struct Counter(i32);
            impl Counter {{
                pub fn new() -> Self {{ {new} Counter(0) }}
                pub fn ping(&mut self) -> i32 {{ self.0 += 1; self.0 }}
                {more}
            }}"
        )
    };
    let plain = counter("", "");
    let helper = "struct Helper; impl Helper { fn new() {} }";
    let by_macro = "macro_rules! new { () => { pub fn new() -> Self { Self(0) } } }";
    for (top, path) in [
        (counter("", "fn wait() { std::io::stdin(); }") + READER, "Counter"),
        (counter("", "fn wait(&self) { std::io::stdin(); }"), "Counter"),
        (format!("mod mine {{ {plain} }} {helper} use mine::Counter;"), "Counter"),
        (format!("mod mine {{ {plain} }} use mine::*;"), "Counter"),
        (format!("mod mine {{ {plain} }}"), "mine::Counter"),
        (plain.replace("Counter", "Inner") + "type Counter = Inner;", "Counter"),
        (
            format!("mod m {{ {} }} use m::Old as Counter;", plain.replace("Counter", "Old")),
            "Counter",
        ),
        (plain.replace("pub fn ping", "} impl Counter { pub fn ping"), "Counter"),
        (
            by_macro.to_owned() + &plain.replace("pub fn new() -> Self {  Counter(0) }", "new!();"),
            "Counter",
        ),
        (
            format!("{plain} struct Run; impl Run {{ fn new() -> Counter {{ Counter::new() }} }}")
                .replace("Run", "Run2"),
            "Run2",
        ),
    ] {
        let program = format!("{top} fn main() {{ print!(\"{{}}\", {path}::new().ping()) }}");
        works(&program, ["", "1"], ["{ let mut it = Counter::new(); it.ping() + it.ping() }", "3"]);
    }
    let reader = counter("std::io::stdin();", "") + helper;
    let program = format!("{reader} fn main() {{ print!(\"{{}}\", Counter::new().ping()) }}");
    reads(
        &refusal(&program, ["", "1"]),
        "No paste. It would hold Helper::new, which `main` never…",
    );
}

#[test]
#[ignore = "slow"]
fn a_solution_in_a_module_is_leetcodes_too() {
    let mine = "mod mine { pub struct Solution {} impl Solution { pub fn four() -> i32 { 4 } } }";
    let brute =
        "mod spare { pub struct Solution; impl Solution { pub fn four() -> i32 { 2 + 2 } } }";
    for (top, call) in [
        (String::new(), "mine::Solution::four()"),
        (format!("{brute} use mine::Solution;"), "Solution::four().min(spare::Solution::four())"),
    ] {
        let program = format!("{mine} {top} fn main() {{ print!(\"{{}}\", {call}) }}");
        let text = works(&program, ["", "4"], ["Solution::four()", "4"]);
        assert!(!text.contains("struct"), "{text}");
    }
}

#[test]
#[ignore = "slow"]
fn an_error_is_blamed_on_neither_the_library_nor_leetcodes_types() {
    let with = |top: &str, body: &str| {
        let solution = format!("struct Solution; impl Solution {{ fn f() {{ {body} }} }}");
        refusal(&format!("{top} {solution} fn main() {{ Solution::f() }}"), ["", ""])
    };
    reads(&with("fn read() -> u8 {}", ""), "does not compile: src/bin/p.rs:1: mismatched types…");
    if knows_edition_2024() {
        let shared = with("static mut A: [u8; 1] = [0];", "unsafe { A.iter().count(); }");
        let with_a_node = "struct Solution; use nonattacking::list::Link;
            impl Solution { fn f(gen: Link) {} } fn main() { Solution::f(None) }";
        for notes in [shared, refusal(with_a_node, ["", ""])] {
            reads(&notes, "LeetCode: would FAIL. It does not compile in edition 2024.…");
        }
    }
}

#[test]
#[ignore = "slow"]
fn an_error_that_may_be_in_main_is_not_said_to_fail_on_leetcode() {
    let with = |main: &str| {
        let solution = "struct Solution; impl Solution { fn f() {} }";
        refusal(&format!("{solution}\nfn main() {{ {main}; Solution::f() }}"), ["", ""])
    };
    reads(&with("let _: u8 = \"\""), "No paste. It does not compile here.\n  src/bin/p.rs:2: …");
    if knows_edition_2024() {
        let notes = "No paste. It does not compile here in edition 2024.\n  src/bin/p.rs:2: …";
        reads(&with("let gen = 1"), notes);
    }
}

#[test]
#[ignore = "slow"]
fn a_doc_comment_that_describes_nothing_is_named_at_its_own_line() {
    let design = "struct Stack;\nimpl Stack { fn new() {} }";
    let main = "fn main() {\nStack::new() }";
    let comment = "\n/**\n * Your Stack object will be made so.\n */";
    for (program, line) in [
        (format!("{design}\n{main}\n{comment}"), 6),
        (format!("{main}\n{design}\n{comment}\n// @lc code=end\n"), 6),
        (format!("{main}\n{design}\nimpl Stack {{\n\n/// To do.\n}}"), 7),
    ] {
        reads(&refusal(&program, ["", ""]), &format!("…compile…src/bin/p.rs:{line}: …"));
    }
    works(
        &format!("{design}\n{comment}\n// Mine.\n{main}\n/* end */"),
        ["", ""],
        ["Stack::new()", "()"],
    );
}

#[test]
fn a_file_with_only_leetcodes_part_is_told_what_to_add() {
    for (program, advice) in [
        ("impl Solution {}", "Add `struct Solution;`, and a `main` …"),
        ("impl Solution {} fn main() {}", "Add `struct Solution;`."),
        ("impl Solution {} struct Solution;", "Add a `main` …"),
        ("struct Trie; impl Trie {}", "Add a `main` …"),
        ("impl Solution {} struct Solution; fn main() {}", ""),
        ("impl Solution {} makes_both!();", ""),
    ] {
        let source = source(&[("src/bin/p.rs", program)]).unwrap();
        reads(&leetcode::missing(&source).unwrap_or_default(), advice);
    }
}

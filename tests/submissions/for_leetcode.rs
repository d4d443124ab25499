//! A user's own LeetCode problem: the paste works with a driver that the tool never saw.

use crate::as_judged::{reads, verdict};
use crate::common::shared::judges::LEETCODE;
use crate::common::shared::rustc::edition;
use crate::common::stdout_of;
use crate::compile::text;
use crate::leetcode;
use crate::made_up::{compiled, source};
use crate::paste::Paste;
use crate::tokens::{self, Line};
use std::process::Command;

/// Each thing that must not be in a paste has `spare` in its name.
const LIBRARY: &str = "
    pub mod math {
        pub fn gcd(a: i32, b: i32) -> i32 { if b == 0 { a } else { gcd(b, a % b) } }
        pub fn spare() {}
    }
    pub mod input {
        pub fn spare_numbers() -> Vec<i32> {
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            text.split_whitespace().map(|word| word.parse().unwrap()).collect()
        }
    }
    #[macro_export] macro_rules! raise { ($a:expr, $b:expr) => { $a = $a.max($b) } }
    #[macro_export] macro_rules! spare_read { () => { $crate::input::spare_numbers() } }
    pub mod list {
        pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
        pub fn spare_one(val: i32) -> Option<Box<ListNode>> { Some(Box::new(ListNode { val, next: None })) }
    }
    pub struct Undo<'a>(pub &'a mut i32);
    fn hides() { impl Drop for Undo<'_> { fn drop(&mut self) { *self.0 = 0 } } }";

/// Its imports and names would clash with those that only a user's `main` needs.
const DRIVER: &str = "
    use std::io::{self, BufRead, Read};
    use std::str::FromStr;
    struct Scanner;
    fn read() {}
    #[derive(PartialEq, Eq, Clone, Debug)]
    pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
    impl ListNode { fn new(val: i32) -> Self { ListNode { val, next: None } } }
    type DriversTree = Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>;
    #[derive(Debug, PartialEq, Eq)]
    pub struct TreeNode { pub val: i32, pub left: DriversTree, pub right: DriversTree }
    impl TreeNode { pub fn new(val: i32) -> Self { TreeNode { val, left: None, right: None } } }";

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

fn paste(program: &str) -> Paste {
    let source = source(&[("src/bin/p.rs", program), ("src/lib.rs", LIBRARY)]).unwrap();
    leetcode::paste(source, &[2021]).unwrap_or_else(|stop| panic!("{stop}"))
}

/// It passes its `sample`. With the driver before it and after it, `call` gives `answer`.
fn works(program: &str, sample: [&str; 2], [call, answer]: [&str; 2]) -> String {
    let paste = paste(program);
    let text = text(&paste.lines);
    assert!(!text.to_lowercase().contains("spare"), "{text}");
    let notes = verdict(Some(&LEETCODE), &paste, &[sample]).notes.concat();
    assert!(
        notes.starts_with("LeetCode: passed 1 sample") && notes.lines().count() == 1,
        "{notes}"
    );

    let solution = if text.contains("struct Solution") { "" } else { "struct Solution;" };
    let driver = format!("{DRIVER} {solution} fn main() {{ print!(\"{{:?}}\", {call}) }}\n");
    for whole in [format!("{driver}{text}"), format!("{text}{driver}")] {
        let lines: Vec<Line> = tokens::lines(&tokens::split(&whole, "whole.rs", true));
        let draft = compiled(&lines, &[&format!("--edition={}", edition(&LEETCODE))]);
        let draft = draft.unwrap_or_else(|error| panic!("{error}\n{whole}"));
        assert_eq!(stdout_of(&mut Command::new(draft.program())), answer, "{text}");
    }
    text
}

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
fn a_linked_list_keeps_the_users_other_methods() {
    let program = "#[derive(PartialEq, Eq, Clone, Debug)]
        pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
        impl ListNode {
            fn before(mut self, next: Option<Box<Self>>) -> Option<Box<Self>> { self.next = next; Some(self.into()) }
            #[inline]
            fn new(val: i32) -> Self { ListNode { next: None, val } }
        }
        impl std::fmt::Display for ListNode {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { write!(f, \"<{}>\", self.val) }
        }
        struct Solution;
        impl Solution {
            pub fn reverse(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
                let mut reversed = None;
                while let Some(node) = head { reversed = ListNode::new(node.val).before(reversed); head = node.next }
                reversed
            }
        }
        fn spare_list() -> Option<Box<ListNode>> {
            nonattacking::input::spare_numbers().iter().rfold(None, |next, &val| ListNode::new(val).before(next))
        }
        fn main() { println!(\"{}\", Solution::reverse(spare_list()).unwrap()) }";
    let call = "Solution::reverse(ListNode::new(1).before(Some(ListNode::new(2).into()))).unwrap().to_string()";
    let text = works(program, ["1 2 3", "<3>"], [call, "\"<2>\""]);
    assert!(!text.contains("nonattacking"), "{text}");
}

#[test]
#[ignore = "slow"]
fn a_node_from_the_library_gives_way_to_leetcodes() {
    for import in ["{spare_one, ListNode}", "*"] {
        let program = format!(
            "use nonattacking::list::{import};
            struct Solution;
            impl Solution {{ pub fn first(head: Option<Box<ListNode>>) -> i32 {{ head.unwrap().val }} }}
            fn main() {{ println!(\"{{}}\", Solution::first(spare_one(3))) }}"
        );
        works(&program, ["", "3"], ["Solution::first(Some(ListNode::new(5).into()))", "5"]);
    }
}

const TREE: &str = "use std::{cell::RefCell, rc::Rc};
    #[derive(Debug, PartialEq, Eq, Default)]
    pub struct TreeNode {
        pub val: i32,
        pub left: Option<Rc<RefCell<TreeNode>>>,
        pub right: Option<Rc<RefCell<TreeNode>>>,
    }
    impl TreeNode { pub fn new(val: i32) -> Self { TreeNode { val, ..Default::default() } } }
    struct Solution;";

#[test]
#[ignore = "slow"]
fn a_tree() {
    let program = format!(
        "{TREE}
        impl Solution {{
            pub fn depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {{
                let Some(root) = root else {{ return 0 }};
                let right = Self::depth(root.borrow().right.clone());
                if let Some(left) = root.clone().borrow().left.clone() {{ 1 + right.max(Self::depth(Some(left))) }} else {{ 1 + right }}
            }}
        }}
        fn main() {{
            let node = |left| Some(Rc::new(RefCell::new(TreeNode {{ left, ..TreeNode::new(0) }})));
            println!(\"{{}}\", Solution::depth(node(node(None))));
        }}"
    );
    let call = "Solution::depth(Some(std::rc::Rc::new(TreeNode::new(1).into())))";
    works(&program, ["", "2"], [call, "1"]);
}

#[test]
#[ignore = "slow"]
fn what_only_the_users_copy_of_a_node_has_would_fail() {
    let program = format!(
        "{TREE}
        impl Solution {{ pub fn f() -> i32 {{ TreeNode::default().val }} }}
        fn main() {{ println!(\"{{}}\", Solution::f()) }}"
    );
    let verdict = verdict(Some(&LEETCODE), &paste(&program), &[["", "0"]]);
    assert!(verdict.is_refused);
    reads(
        &verdict.notes.concat(),
        "LeetCode: would FAIL.…own types.\n  src/bin/p.rs:10: …`default`…",
    );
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
    works(
        program,
        ["12 18", "6"],
        ["(Solution::find_gcd(vec![10, 4]), Solution::undone(9))", "(2, 0)"],
    );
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
fn a_node_with_other_fields_is_the_users_own() {
    let paste = paste(
        "struct ListNode { key: i32, next: usize }
        struct Cache(Vec<ListNode>);
        impl Cache { fn new() -> Self { Cache(vec![]) } }
        fn main() {}",
    );
    assert!(text(&paste.lines).starts_with("struct ListNode { key"));
    assert_eq!(
        paste.remarks,
        ["Left out: main.", "Your ListNode is not like LeetCode's, so it is in the paste."]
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

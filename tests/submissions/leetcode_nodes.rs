//! A paste for LeetCode has one type for each node, and that is LeetCode's.

use crate::as_judged::reads;
use crate::leetcode::supplied::{Form, Supplied, NODES};
use crate::leetcode_driver::{paste, refusal, works, works_with, BY_GLOB};
use crate::paste::compile::text;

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

/// Each program has `top`, and counts a list that has this type.
fn counts_a_list(top: &str, list: &str, count: &str) -> String {
    let program = format!(
        "{top}
        struct Solution;
        impl Solution {{ pub fn count(head: {list}) -> i32 {{ {count} }} }}
        fn main() {{ println!(\"{{}}\", Solution::count(nonattacking::list::spare_one(3))) }}"
    );
    let two = "nodes::ListNode { val: 5, next: Some(nodes::ListNode::new(6).into()) }";
    let text = works(&program, ["", "1"], [&format!("Solution::count(Some({two}.into()))"), "2"]);
    assert!(!text.contains("struct"), "{text}");
    text
}

#[test]
fn a_node_of_the_library_is_leetcodes_in_its_helpers_too() {
    counts_a_list(
        "use nonattacking::list::*;",
        "Option<Box<ListNode>>",
        "to_vec(&head).len() as i32",
    );
}

#[test]
#[ignore = "slow"]
fn a_node_of_the_library_is_leetcodes_however_it_is_reached() {
    let len = "head.unwrap().len()";
    for (top, list, count) in [
        (
            "use nonattacking::list::{to_vec, ListNode};",
            "Option<Box<ListNode>>",
            "to_vec(&head).len() as i32",
        ),
        (
            "use nonattacking::list::{self, ListNode};",
            "Option<Box<ListNode>>",
            "list::to_vec(&head).len() as i32",
        ),
        ("use nonattacking::list::Link;", "Link", len),
        ("use nonattacking::*;", "Option<Box<ListNode>>", len),
        ("use nonattacking::Renamed;", "Option<Box<Renamed>>", len),
        ("use nonattacking::ListNode as Node;", "Option<Box<Node>>", len),
        ("type List = Option<Box<nonattacking::ListNode>>;", "List", len),
        ("type ListNode = nonattacking::list::ListNode;", "Option<Box<ListNode>>", len),
        ("", "Option<Box<nonattacking::list::ListNode>>", len),
    ] {
        counts_a_list(top, list, count);
    }
    let text = counts_a_list(
        "use nonattacking::ListNode;",
        "Option<Box<ListNode>>",
        "1 + i32::from(head.unwrap().next.is_some())",
    );
    assert!(!text.contains("nonattacking"), "{text}");
}

#[test]
#[ignore = "slow"]
fn a_node_in_a_module_keeps_only_what_leetcodes_can_have() {
    let program = "mod lc {
            #[derive(Default, Eq)]
            pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
            impl ListNode {
                pub fn new(val: i32) -> Self { ListNode { val, ..Self::spare() } }
                pub fn spare() -> Self { Self::default() }
                pub fn is_like_next(&self) -> bool { self.next.as_deref() == Some(self) }
            }
            impl PartialEq for ListNode { fn eq(&self, spare: &Self) -> bool { self.val == spare.val } }
        }
        struct Solution;
        impl Solution {
            pub fn f(head: Option<Box<lc::ListNode>>) -> bool { head.unwrap_or(lc::ListNode::new(0).into()).is_like_next() }
        }
        fn main() {
            let head = lc::ListNode { val: 0, next: Some(lc::ListNode::spare().into()) };
            println!(\"{}\", Solution::f(Some(head.into())));
        }";
    // With the user's own `==`, the sample would give `true`.
    works(program, ["", "false"], ["Solution::f(Some(nodes::ListNode::new(1).into()))", "false"]);
}

#[test]
#[ignore = "slow"]
fn a_nested_integer_is_leetcodes_in_both_of_its_problems() {
    let nested = "#[derive(Debug)] pub enum NestedInteger { Int(i32), List(Vec<NestedInteger>) }
        use NestedInteger::*;";
    let parser = format!(
        "{nested} struct Solution;
        impl Solution {{ pub fn deserialize(s: String) -> NestedInteger {{ Int(s.parse().unwrap()) }} }}
        fn main() {{ println!(\"{{:?}}\", Solution::deserialize(\"3\".into())) }}"
    );
    let call = "Solution::deserialize(\"7\".into()) == nodes::NestedInteger::Int(7)";
    works(&parser, ["", "Int(3)"], [call, "true"]);
    let iterator = format!(
        "{nested} struct NestedIterator(Vec<NestedInteger>);
        impl NestedIterator {{
            fn new(list: Vec<NestedInteger>) -> Self {{ Self(list) }}
            fn has_next(&self) -> bool {{ !self.0.is_empty() }}
        }}
        fn main() {{ println!(\"{{}}\", NestedIterator::new(vec![]).has_next()) }}"
    );
    let call = "NestedIterator::new(vec![nodes::NestedInteger::Int(7)]).has_next()";
    works(&iterator, ["", "false"], [call, "true"]);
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
        impl Solution {{ pub fn f() -> Option<Rc<RefCell<TreeNode>>> {{ Some(Rc::new(TreeNode::default().into())) }} }}
        fn main() {{ println!(\"{{}}\", Solution::f().is_some()) }}"
    );
    let notes = "LeetCode: would FAIL.…judge supplies.\n  src/bin/p.rs:10: …`default`…";
    reads(&refusal(&program, ["", "true"]), notes);
}

#[test]
#[ignore = "slow"]
fn an_error_about_a_node_says_that_it_is_leetcodes() {
    for code in ["(*root.borrow()).clone()", "RefCell::clone(&root)"] {
        let program = format!(
            "#[derive(Clone)] {}
            impl Solution {{ pub fn f(root: Rc<RefCell<TreeNode>>) {{ {code}; }} }}
            fn main() {{ Solution::f(Rc::default()) }} use std::{{cell::RefCell, rc::Rc}};",
            TREE.split_once('\n').unwrap().1
        );
        let notes = refusal(&program, ["", ""]);
        let has = "It has only Debug, Eq, PartialEq, new.";
        reads(&notes, &format!("…\n    This is LeetCode's `TreeNode`, not yours. {has}…"));
        assert!(
            !["on_leetcode", "derive", "own code"].iter().any(|it| notes.contains(it)),
            "{notes}"
        );
    }
}

#[test]
fn a_node_that_the_method_takes_must_be_like_leetcodes() {
    let tree = |fields: &str| {
        let child = "Option<std::rc::Rc<std::cell::RefCell<Self>>>";
        format!("struct TreeNode {{ left: {child}, right: {child}, {fields} }}")
    };
    let (wide, with_parent) = (tree("val: i64"), tree("val: i32, parent: usize"));
    let rows = [
        ("struct ListNode { val: i64, next: Option<Box<ListNode>> }", "has `val: i32`"),
        ("struct ListNode { val: i32, next: Box<Option<ListNode>> }", "has `next: …`"),
        (
            "struct ListNode { val: i32, next: Option<Box<Self>>, key: u8 }",
            "has only `val` and `next`",
        ),
        ("struct TreeNode { val: i32, left: Link, right: Link }", "has `left` and `right`, …"),
        (&wide, "has `val: i32`"),
        (&with_parent, "has only `val`, `left` and `right`"),
        ("enum NestedInteger { Int(i32), List(Box<[Self]>) }", "has `List(Vec<NestedInteger>)`"),
        ("enum NestedInteger { Int(i64), List(Vec<Self>) }", "has `Int(i32)`"),
        ("enum NestedInteger { Int(i32), List(Vec<Self>), None }", "has only `Int` and `List`"),
    ];
    let count = |it: &Supplied| match it.form {
        Form::Node { likeness, .. } => likeness.len(),
        _ => 0,
    };
    assert_eq!(rows.len(), NODES.iter().map(count).sum());
    for (node, difference) in rows {
        let name = node.split(' ').nth(1).unwrap();
        let program = format!(
            "{node}
            type Link = Option<Box<{name}>>;
            struct Solution;
            impl Solution {{ fn f(head: Link) {{ Self::again(head) }} fn again(head: Link) {{ head.map(|it| Self::f(None)); }} }}
            fn main() {{ Solution::f(None) }}"
        );
        let cause =
            format!("LeetCode: would FAIL.\n  src/bin/p.rs:1: `f` takes or returns this {name}, …\n  LeetCode's {difference}");
        reads(&refusal(&program, ["", ""]), &cause);
    }
}

#[test]
#[ignore = "slow"]
fn a_helper_that_only_has_a_nodes_names_stays() {
    let list = "pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
        impl ListNode { pub fn new(val: i32, next: Option<Box<Self>>) -> Self { Self { val, next } } }";
    for top in [list.into(), format!("mod mine {{ {list} }} use mine::*;")] {
        let design = format!(
            "{top} struct Stack(Option<Box<ListNode>>);
            impl Stack {{
                fn new() -> Self {{ Stack(None) }}
                fn push(&mut self, val: i32) -> i32 {{ self.0 = Some(ListNode::new(val, self.0.take()).into()); self.top().val }}
                fn top(&self) -> &ListNode {{ self.0.as_ref().unwrap() }}
            }}
            fn main() {{ println!(\"{{}}\", Stack::new().push(2)) }}"
        );
        works_with(&[BY_GLOB], &design, ["", "2"], ["Stack::new().push(3)", "3"]);
    }
    let plain =
        "struct TreeNode { val: i32, left: Option<Box<TreeNode>>, right: Option<Box<TreeNode>> }
        struct Solution;
        impl Solution {
            pub fn f(val: i32) -> i32 { Self::value(&TreeNode { val, left: None, right: None }) }
            pub fn value(node: &TreeNode) -> i32 { node.val }
        }
        fn main() { let value = Solution::f(2); println!(\"{value}\") }";
    works_with(&[BY_GLOB], plain, ["", "2"], ["Solution::f(3)", "3"]);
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
    assert_eq!(paste.remarks, ["Your ListNode is not like LeetCode's, so it is in the paste."]);
}

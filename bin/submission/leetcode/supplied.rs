//! What LeetCode supplies, as the templates of its free problems describe it.

use crate::paste::compile::JUDGES_CODE;
use crate::shared::compiler::diagnostics::Objection;

/// A type or a function.
pub struct Supplied {
    pub name: &'static str,
    pub form: Form,
    /// Those that LeetCode has written for it.
    pub methods: &'static [&'static str],
    /// It is compiled with the paste, and never run.
    declaration: &'static str,
}

pub enum Form {
    /// The empty struct of a plain problem.
    Empty,
    /// Data that any problem may use, and that the user has copied.
    Node {
        derives: &'static [&'static str],
        /// Code that compiles only if `Node` is like it, each after the difference that an error shows.
        likeness: &'static [(&'static str, &'static str)],
    },
    /// Its insides are secret, so the user has made up a stub.
    Secret {
        /// The method of the one problem that has it.
        problem: &'static str,
    },
}

pub static SOLUTION: Supplied =
    Supplied { name: "Solution", form: Form::Empty, methods: &[], declaration: "" };

const VAL: (&str, &str) = ("LeetCode's has `val: i32`", "let _: i32 = node.val;");

pub static NODES: [Supplied; 3] = [
    Supplied {
        name: "ListNode",
        form: Form::Node {
            derives: &["Clone", "Debug", "Eq", "PartialEq"],
            likeness: &[
                VAL,
                (
                    "LeetCode's has `next: Option<Box<ListNode>>`",
                    "let _: Option<Box<Node>> = node.next;",
                ),
                ("LeetCode's has only `val` and `next`", "let Node { val: _, next: _ } = node;"),
            ],
        },
        methods: &["new"],
        declaration: "pub struct ListNode { pub val: i32, pub next: Option<Box<Self>> }
            impl ListNode { pub fn new(_: i32) -> Self { loop {} } }",
    },
    Supplied {
        name: "TreeNode",
        form: Form::Node {
            derives: &["Debug", "Eq", "PartialEq"],
            likeness: &[
                VAL,
                (
                    "LeetCode's has `left` and `right`, each an `Option<Rc<RefCell<TreeNode>>>`",
                    "let _: [Option<std::rc::Rc<std::cell::RefCell<Node>>>; 2] = [node.left.clone(), node.right.clone()];",
                ),
                (
                    "LeetCode's has only `val`, `left` and `right`",
                    "let Node { val: _, left: _, right: _ } = node;",
                ),
            ],
        },
        methods: &["new"],
        declaration: "pub struct TreeNode {
                pub val: i32,
                pub left: Option<std::rc::Rc<std::cell::RefCell<Self>>>,
                pub right: Option<std::rc::Rc<std::cell::RefCell<Self>>>,
            }
            impl TreeNode { pub fn new(_: i32) -> Self { loop {} } }",
    },
    Supplied {
        name: "NestedInteger",
        form: Form::Node {
            derives: &["Debug", "Eq", "PartialEq"],
            likeness: &[
                ("LeetCode's has `Int(i32)`", "let _: fn(i32) -> Node = Node::Int;"),
                (
                    "LeetCode's has `List(Vec<NestedInteger>)`",
                    "let _: fn(Vec<Node>) -> Node = Node::List;",
                ),
                (
                    "LeetCode's has only `Int` and `List`",
                    "let (Node::Int(_) | Node::List(_)) = node;",
                ),
            ],
        },
        methods: &[],
        declaration: "pub enum NestedInteger { Int(i32), List(Vec<Self>) }",
    },
];

/// Those of problems 278, 374, 470, 843, 1095 and 1237.
pub static SECRETS: [Supplied; 6] = [
    Supplied {
        name: "Solution",
        form: Form::Secret { problem: "first_bad_version" },
        methods: &["isBadVersion"],
        declaration:
            "impl crate::Solution { pub fn isBadVersion(&self, _: i32) -> bool { loop {} } }",
    },
    Supplied {
        name: "guess",
        form: Form::Secret { problem: "guessNumber" },
        methods: &[],
        declaration: "pub unsafe fn guess(_: i32) -> i32 { loop {} }",
    },
    Supplied {
        name: "rand7",
        form: Form::Secret { problem: "rand10" },
        methods: &[],
        declaration: "pub fn rand7() -> i32 { loop {} }",
    },
    Supplied {
        name: "Master",
        form: Form::Secret { problem: "find_secret_word" },
        methods: &["guess"],
        declaration: "pub struct Master(());
            impl Master { pub fn guess(&self, _: String) -> i32 { loop {} } }",
    },
    Supplied {
        name: "MountainArray",
        form: Form::Secret { problem: "find_in_mountain_array" },
        methods: &["get", "length"],
        declaration: "pub struct MountainArray(());
            impl MountainArray {
                pub fn get(&self, _: i32) -> i32 { loop {} }
                pub fn length(&self) -> i32 { loop {} }
            }",
    },
    Supplied {
        name: "CustomFunction",
        form: Form::Secret { problem: "find_solution" },
        methods: &["f"],
        declaration: "pub struct CustomFunction(());
            impl CustomFunction { pub fn f(&self, _: i32, _: i32) -> i32 { loop {} } }",
    },
];

impl Supplied {
    pub fn derives(&self) -> &'static [&'static str] {
        match self.form {
            Form::Node { derives, .. } => derives,
            _ => &[],
        }
    }
}

pub const EMPTY_MAIN: &str = "fn main() {}\n";

/// What LeetCode adds to a paste. Its errors suggest that its types come in by a glob, so a
/// type of the user's hides one with the same name.
pub fn declarations(has_solution: bool, secret: Option<&Supplied>) -> String {
    let node =
        |it: &Supplied| format!("#[derive({})] {}\n", it.derives().join(","), it.declaration);
    let nodes = String::from_iter(NODES.iter().map(node));
    let secret = secret.map_or("", |it| it.declaration);
    let solution = if has_solution { "struct Solution;\n" } else { "" };
    format!("mod on_leetcode {{\n{nodes}{secret}\n}}\nuse on_leetcode::*;\n{solution}{EMPTY_MAIN}")
}

/// Rewords an error about those declarations, which the user has never seen and cannot change.
pub fn explain(error: &mut Objection) {
    const PATH: &str = "on_leetcode::";
    let text = error.to_string();
    error.more.retain(|line| !line.starts_with(JUDGES_CODE) && !line.contains("#[derive("));
    for line in error.more.iter_mut().chain([&mut error.message]) {
        *line = line.replace(PATH, "");
    }
    for it in NODES.iter().chain(&SECRETS).filter(|it| text.contains(&[PATH, it.name].concat())) {
        let has = [it.derives(), it.methods].concat().join(", ");
        error
            .more
            .insert(0, format!("This is LeetCode's `{}`, not yours. It has only {has}.", it.name));
    }
}

//! What a paste is compiled with is what LeetCode's templates declare, and no more.

use crate::common::shared::judges::LEETCODE;
use crate::leetcode::supplied::{declarations, Supplied, NODES, SECRETS};
use crate::paste::compile::Draft;

const TRAITS: [&str; 8] =
    ["Debug", "PartialEq", "Eq", "Clone", "Default", "PartialOrd", "Ord", "Hash"];

/// An item of a type hides a trait's, but only if the type meets its bound.
const PROBE: &str = "use std::{cell::RefCell, fmt::Debug, hash::Hash, rc::Rc};
    trait Lacks { const HAS: bool = false; }
    impl<T> Lacks for T {}
    macro_rules! has { ($it:ty, $bound:path) => {{
        struct Probe<T>(T);
        impl<T: $bound> Probe<T> { const HAS: bool = true; }
        Probe::<$it>::HAS
    }} }";

fn compiles(code: &str, secret: Option<&Supplied>) {
    let code = format!("{}{PROBE} fn check() {{ {code} }}", declarations(true, secret));
    let error = Draft::new(&[], &code).unwrap().check(&LEETCODE).unwrap();
    assert!(error.is_none(), "{error:?}\n{code}");
}

#[test]
fn each_node_has_the_fields_and_the_traits_of_its_template() {
    let rows = [
        (
            "ListNode",
            &TRAITS[..4],
            "let ListNode { val: 0_i32, next: None::<Box<ListNode>> } = ListNode::new(0_i32) else { return };",
        ),
        (
            "TreeNode",
            &TRAITS[..3],
            "let TreeNode { val: 0_i32, left, right } = TreeNode::new(0_i32) else { return };
            let _: [Option<Rc<RefCell<TreeNode>>>; 2] = [left, right];",
        ),
        (
            "NestedInteger",
            &TRAITS[..3],
            "use NestedInteger::*; let (Int(_) | List(_)) = List(vec![Int(0_i32)]);",
        ),
    ];
    assert_eq!(rows.map(|row| row.0)[..], Vec::from_iter(NODES.iter().map(|it| it.name)));
    let mut code = String::new();
    for (node, derived, fields) in rows {
        code += fields;
        for name in TRAITS {
            let has = derived.contains(&name);
            code += &format!("const _: () = assert!(has!({node}, {name}) == {has});\n");
        }
    }
    compiles(&code, None);
}

#[test]
fn each_secret_has_the_signatures_of_its_template() {
    let rows = [
        "let _: fn(&Solution, i32) -> bool = Solution::isBadVersion;",
        "let _: unsafe fn(i32) -> i32 = guess;",
        "let _: fn() -> i32 = rand7;",
        "let _: fn(&Master, String) -> i32 = Master::guess;",
        "let _: fn(&MountainArray, i32) -> i32 = MountainArray::get;
        let _: fn(&MountainArray) -> i32 = MountainArray::length;",
        "let _: fn(&CustomFunction, i32, i32) -> i32 = CustomFunction::f;",
    ];
    assert_eq!(rows.len(), SECRETS.len());
    for (secret, code) in SECRETS.iter().zip(rows) {
        compiles(code, Some(secret));
        assert_eq!(secret.methods.len(), code.matches("::").count(), "{}", secret.name);
        assert!(secret.methods.iter().all(|name| code.contains(&format!("::{name};"))), "{code}");
    }
}

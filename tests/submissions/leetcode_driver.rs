//! Runs a paste for LeetCode with a driver that the tool never saw.

use crate::as_judged::decision;
use crate::common::shared::compiler::rustc::edition;
use crate::common::shared::judges::LEETCODE;
use crate::common::stdout_of;
use crate::leetcode;
use crate::made_up::{compiled, source};
use crate::paste::compile::text;
use crate::paste::fault::Stop;
use crate::paste::Paste;
use crate::reading::tokens;
use crate::trying::decision::Decision;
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
        impl ListNode {
            pub fn new(val: i32) -> Self { ListNode { val, next: None } }
            pub fn len(&self) -> i32 { 1 + self.next.as_ref().map_or(0, |next| next.len()) }
        }
        impl std::fmt::Debug for ListNode {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { write!(f, \"spare\") }
        }
        pub type Link = Option<Box<ListNode>>;
        pub fn to_vec(head: &Link) -> Vec<i32> {
            std::iter::successors(head.as_ref(), |node| node.next.as_ref()).map(|node| node.val).collect()
        }
        pub fn spare_one(val: i32) -> Option<Box<ListNode>> { Some(Box::new(ListNode { val, next: None })) }
    }
    pub use list::{ListNode, ListNode as Renamed};
    pub mod many {
        pub struct Solution;
        impl Solution {
            pub fn total(rows: Vec<Vec<i32>>) -> i32 {
                let merge = Option::flatten(Some(Some(0)));
                Self::sum(rows.into_iter().flatten().chain(merge).collect())
            }
            fn sum(all: Vec<i32>) -> i32 { all.iter().sum() }
            pub fn flatten(spare: super::list::Link) {}
            pub fn merge(spare: i32) {}
            pub fn spare(&self) {}
        }
    }
    pub mod design {
        pub struct Stack(i32);
        impl Stack { pub fn new(n: i32) -> Self { Stack(n) } pub fn top(&self) -> i32 { self.0 } }
        pub struct Spare;
        impl Spare { pub fn new() -> Self { Spare } }
    }
    pub mod other_design {
        pub struct Solution;
        impl Solution { pub fn get(&self) {} }
    }
    pub struct Undo<'a>(pub &'a mut i32);
    fn hides() { impl Drop for Undo<'_> { fn drop(&mut self) { *self.0 = 0 } } }";

/// Its imports and names would clash with those that only a user's `main` needs.
const DRIVER: &str = "
    use std::io::{self, BufRead, Read};
    use std::str::FromStr;
    struct Scanner;
    fn read() {}
    mod nodes {
        #[derive(PartialEq, Eq, Clone, Debug)]
        pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
        impl ListNode { pub fn new(val: i32) -> Self { ListNode { val, next: None } } }
        type Tree = Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>;
        #[derive(Debug, PartialEq, Eq)]
        pub struct TreeNode { pub val: i32, pub left: Tree, pub right: Tree }
        impl TreeNode { pub fn new(val: i32) -> Self { TreeNode { val, left: None, right: None } } }
        #[derive(Debug, PartialEq, Eq)]
        pub enum NestedInteger { Int(i32), List(Vec<NestedInteger>) }
    }";

/// The ways in which it may bring in what it supplies.
pub const BY_GLOB: &str = "use nodes::*;";
const BY_NAME: &str = "use nodes::{ListNode, NestedInteger, TreeNode};";

fn try_paste(program: &str) -> Result<Paste, Stop> {
    leetcode::paste(source(&[("src/bin/p.rs", program), ("src/lib.rs", LIBRARY)])?, &[2021])
}

pub fn paste(program: &str) -> Paste {
    try_paste(program).unwrap_or_else(|stop| panic!("{stop}\n{program}"))
}

/// Why a program that passes this sample gets no paste.
pub fn refusal(program: &str, sample: [&str; 2]) -> String {
    let paste = match try_paste(program) {
        Ok(paste) => paste,
        Err(Stop::WouldFail(fault)) => {
            return Decision::failing(Some(&LEETCODE), &fault).notes.concat()
        }
        Err(stop) => return stop.to_string(),
    };
    let decision = decision(Some(&LEETCODE), &paste, &[sample]);
    assert!(decision.is_refused, "{}", text(&paste.lines));
    decision.notes.concat()
}

/// It passes its `sample`, and then in the driver `call` gives `answer`.
pub fn works(program: &str, sample: [&str; 2], call: [&str; 2]) -> String {
    works_with(&[BY_GLOB, BY_NAME], program, sample, call)
}

/// The same with each of these added to the driver. That goes before the paste, and after it.
pub fn works_with(
    additions: &[&str],
    program: &str,
    sample: [&str; 2],
    [call, answer]: [&str; 2],
) -> String {
    let paste = paste(program);
    let text = text(&paste.lines);
    assert!(!text.to_lowercase().contains("spare"), "{text}");
    let notes = decision(Some(&LEETCODE), &paste, &[sample]).notes.concat();
    let lines = [&paste.reach.uncalled, &paste.reach.structs];
    let lines = 1 + lines.iter().filter(|names| !names.is_empty()).count();
    assert!(
        notes.starts_with("LeetCode: passed 1 sample") && notes.lines().count() == lines,
        "{notes}\n{text}"
    );

    let is_design = call.contains("Solution::new");
    let solution = if is_design { "" } else { "struct Solution;" };
    for added in additions {
        let driver =
            format!("{DRIVER} {added} {solution} fn main() {{ print!(\"{{:?}}\", {call}) }}\n");
        for whole in [format!("{driver}{text}"), format!("{text}{driver}")] {
            let lines = tokens::lines(&tokens::split(&whole, "whole.rs", true));
            let draft = compiled(&lines, &[&format!("--edition={}", edition(&LEETCODE))]);
            let draft = draft.unwrap_or_else(|error| panic!("{error}\n{whole}"));
            assert_eq!(stdout_of(&mut Command::new(draft.program())), answer, "{text}");
        }
    }
    text
}

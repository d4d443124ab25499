//! What LeetCode supplies: `main`, `struct Solution`, and its nodes with their `new`.

use crate::item::Item;
use crate::source::Source;
use std::collections::BTreeSet;

pub const EMPTY_MAIN: &str = "fn main() {}\n";

pub struct Type {
    pub name: &'static str,
    fields: &'static [&'static str],
    /// What LeetCode's templates say of it. Its `new` is never run.
    declaration: &'static str,
}

pub const TYPES: [Type; 3] = [
    Type { name: "Solution", fields: &[], declaration: "struct Solution;\n" },
    Type {
        name: "ListNode",
        fields: &["next", "val"],
        declaration: "#[derive(Clone, Debug, Eq, PartialEq)]
            pub struct ListNode { pub val: i32, pub next: Option<Box<Self>> }
            impl ListNode { fn new(_: i32) -> Self { loop {} } }\n",
    },
    Type {
        name: "TreeNode",
        fields: &["left", "right", "val"],
        declaration: "#[derive(Debug, Eq, PartialEq)]
            pub struct TreeNode {
                pub val: i32,
                pub left: Option<std::rc::Rc<std::cell::RefCell<Self>>>,
                pub right: Option<std::rc::Rc<std::cell::RefCell<Self>>>,
            }
            impl TreeNode { pub fn new(_: i32) -> Self { loop {} } }\n",
    },
];

impl Type {
    /// A design problem's `Solution` has fields, and a user's own node has other fields.
    fn is(&self, item: &Item) -> bool {
        if item.keyword() != "struct" || item.name() != self.name {
            return false;
        }
        let words = Vec::from_iter(item.words().skip(item.keyword_at + 2));
        let fields = words.windows(2).filter(|pair| pair[1] == ":").map(|pair| pair[0]);
        let is_empty = words.iter().all(|word| ";{}()".contains(word));
        let has_fields = item.word(2) == "{" && BTreeSet::from_iter(fields).iter().eq(self.fields);
        has_fields || (is_empty && self.fields.is_empty())
    }

    fn is_named_by(&self, item: &Item) -> bool {
        item.parent == 0 && item.names() == [self.name]
    }

    /// Says if the item gives this name to another type, at the top level.
    pub fn is_replaced_by(&self, item: &Item) -> bool {
        self.is_named_by(item) && item.keyword() != "use" && !self.is(item)
    }
}

/// Those that the user has copied, into the program or into a module that it may import from.
fn types(source: &Source) -> impl Iterator<Item = &'static Type> + '_ {
    let items = || source.items.iter();
    TYPES.iter().filter(move |it| {
        items().any(|item| it.is(item)) && !items().any(|item| it.is_replaced_by(item))
    })
}

pub fn is_main(item: &Item) -> bool {
    item.parent == 0 && item.keyword() == "fn" && item.name() == "main"
}

/// Where a `new` that LeetCode supplies starts in this item, and that function.
pub fn new_in(source: &Source, item: &Item) -> Option<(usize, Item)> {
    let is_of = |it: &Type| !it.fields.is_empty() && it.name == item.name();
    if item.parent != 0 || !item.is_inherent_impl() || !types(source).any(is_of) {
        return None;
    }
    item.members().into_iter().find(|(_, member)| member.name() == "new")
}

/// Says it of each item. A `new` must be alone in its `impl` by now.
pub fn items(source: &Source) -> Vec<bool> {
    let types = Vec::from_iter(types(source));
    let is_supplied = |item: &Item| {
        is_main(item)
            || types.iter().any(|it| it.is_named_by(item))
            || new_in(source, item).is_some()
    };
    source.items.iter().map(is_supplied).collect()
}

/// LeetCode's own, in place of the user's copies.
pub fn declarations(source: &Source) -> String {
    types(source).map(|it| it.declaration).chain([EMPTY_MAIN]).collect()
}

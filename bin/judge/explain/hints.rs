//! Advice for messages that mean "LeetCode has this, and your machine does not".

use crate::languages::build::Build;
use crate::shared::problem::Problem;

struct Hint {
    /// The usual extension of its language.
    extension: &'static str,
    /// Any of these in a compiler's or an interpreter's message brings the advice.
    signs: &'static [&'static str],
    advice: &'static str,
}

const HINTS: [Hint; 5] = [
    Hint {
        extension: "py",
        signs: &[
            "name 'xrange' is not",
            "name 'unicode' is not",
            "name 'long' is not",
            "call to 'print'",
            "attribute 'has_key'",
            "attribute 'iteritems'",
            "attribute 'maxint'",
            "'range' object",
            "(not \"range\")",
            "'range' and",
            "'map' object",
            "type 'map'",
            "'float' object cannot be interpreted as an integer",
            "integers or slices, not float",
        ],
        advice: "this is likely Python 2, which is LeetCode's \"Python\". Here it must be Python 3",
    },
    Hint {
        extension: "java",
        signs: &["class Pair", "javafx.util"],
        advice:
            "LeetCode supplies a class Pair, and we do not: use an int[], or a class of your own",
    },
    Hint {
        extension: "js",
        signs: &[": _ is not defined", "module 'lodash"],
        advice: "LeetCode supplies lodash as _, and we do not: use plain JavaScript",
    },
    Hint {
        extension: "rs",
        signs: &["undeclared crate", "unlinked crate", "missing crate", "can't find crate"],
        advice: "LeetCode supplies some crates, such as itertools, and we do not: use only std",
    },
    Hint {
        extension: "cpp",
        signs: &[
            "(this auto",
            "ranges::to",
            "views::zip",
            "views::enumerate",
            "std::format",
            "std::print",
            "<format>",
            "<print>",
            "<generator>",
        ],
        advice:
            "LeetCode has C++23, for which this compiler is likely too old: name a newer one in CXX",
    },
];

pub fn for_messages(build: &Build, messages: &str) -> Vec<String> {
    let mut notes = Vec::new();
    if build.problem == Problem::NQueens {
        notes.extend(only_on_leetcode(build.language.extensions()[0], messages).map(String::from));
    }
    notes
}

pub fn only_on_leetcode(extension: &str, messages: &str) -> Option<&'static str> {
    let fits = |hint: &&Hint| {
        hint.extension == extension && hint.signs.iter().any(|sign| messages.contains(sign))
    };
    HINTS.iter().find(fits).map(|hint| hint.advice)
}

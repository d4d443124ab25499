//! Advice for a compiler's or an interpreter's message that something is missing.

use crate::languages::build::Build;
use crate::shared::problem::Problem;

struct Hint {
    /// The usual extension of its language.
    extension: &'static str,
    /// Any of these in a compiler's or an interpreter's message brings the advice.
    signs: &'static [&'static str],
    advice: &'static str,
}

/// What LeetCode has, and we lack.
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
    if let Some(name) = neighbour(build, messages) {
        notes.push(format!(
            "{name} is beside your file, but a judge takes one file: paste its code into yours"
        ));
    } else if let Some(name) = own_header(build, messages) {
        notes.push(format!("a judge takes one file: take out the #include of {name}, and paste in what you use of it"));
    }
    notes
}

/// How the languages say that they cannot find a header, a module or a class: the
/// words before its name, and those after.
const NOT_FOUND: [(&str, &str); 6] = [
    ("fatal error: ", ": No such file"),
    ("fatal error: '", "' file not found"),
    ("file not found for module `", "`"),
    ("No module named '", "'"),
    ("Cannot find module '", "'"),
    ("symbol: ", ""),
];

pub fn missing_names(messages: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for line in messages.lines() {
        for (before, after) in NOT_FOUND {
            let Some((_, rest)) = line.split_once(before) else { continue };
            let end = if after.is_empty() { Some(rest.len()) } else { rest.find(after) };
            let Some(end) = end else { continue };
            // javac puts the kind of symbol first.
            let name = rest[..end].trim();
            names.push(
                name.strip_prefix("class ").or(name.strip_prefix("variable ")).unwrap_or(name),
            );
        }
    }
    names
}

/// A file in the user's folder that the messages say is missing.
fn neighbour(build: &Build, messages: &str) -> Option<String> {
    let folder = build.source.path.parent()?;
    let extension = build.language.extensions()[0];
    let mut files = missing_names(messages).into_iter().flat_map(|name| {
        [
            name.into(),
            format!("{name}.{extension}"),
            format!("{name}/mod.rs"),
            format!("{name}/__init__.py"),
        ]
    });
    files.find(|file| *file != build.source.name && folder.join(file).is_file())
}

/// A missing header that is included in quotes, as one's own are.
fn own_header<'a>(build: &Build, messages: &'a str) -> Option<&'a str> {
    missing_names(messages).into_iter().find(|name| {
        let quoted = format!("\"{name}\"");
        build.source.text.lines().any(|line| line.contains("#include") && line.contains(&quoted))
    })
}

pub fn only_on_leetcode(extension: &str, messages: &str) -> Option<&'static str> {
    let fits = |hint: &&Hint| {
        hint.extension == extension && hint.signs.iter().any(|sign| messages.contains(sign))
    };
    HINTS.iter().find(fits).map(|hint| hint.advice)
}

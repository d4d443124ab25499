//! LeetCode's "Python" is Python 2, and solutions written for it fail here in known ways.

const SIGNS: [&str; 14] = [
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
];

pub fn hint(messages: &str) -> Option<&'static str> {
    let hint = "this is likely Python 2, which is LeetCode's \"Python\". Here it must be Python 3";
    SIGNS.iter().any(|sign| messages.contains(sign)).then_some(hint)
}

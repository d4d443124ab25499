//! Picks strings out of cargo's JSON.

use std::str::Chars;

/// The strings that `key` has as its value, alone or in a list, wherever it stands.
pub fn strings(json: &str, key: &str) -> Vec<String> {
    let mut strings = Vec::new();
    for value in json.split(&format!("\"{key}\":")).skip(1) {
        let is_list = value.trim_start().starts_with('[');
        let mut rest = value;
        while let Some(quoted) = rest.trim_start_matches([' ', '[', ',']).strip_prefix('"') {
            let mut chars = quoted.chars();
            strings.extend(up_to_quote(&mut chars));
            rest = if is_list { chars.as_str() } else { "" };
        }
    }
    strings
}

fn up_to_quote(chars: &mut Chars) -> Option<String> {
    let mut text = String::new();
    loop {
        text.push(match chars.next()? {
            '"' => return Some(text),
            '\\' => escaped(chars)?,
            plain => plain,
        });
    }
}

fn escaped(chars: &mut Chars) -> Option<char> {
    Some(match chars.next()? {
        'b' => '\u{8}',
        'f' => '\u{c}',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'u' => char::from_u32(u32::from_str_radix(&String::from_iter(chars.take(4)), 16).ok()?)?,
        mark => mark,
    })
}

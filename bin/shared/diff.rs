//! Shows where two outputs differ.

/// The first `shown` lines that differ, each after a newline.
pub fn diff(expected: &[u8], actual: &[u8], shown: usize) -> String {
    let [expected, actual] =
        [expected, actual].map(|text| Vec::from_iter(text.split_inclusive(|&byte| byte == b'\n')));
    let line_count = expected.len().max(actual.len());
    let mut different = (0..line_count).filter(|&at| expected.get(at) != actual.get(at));
    let mut diff = String::new();
    for at in different.by_ref().take(shown) {
        let [expected, actual] =
            [&expected, &actual].map(|lines| *lines.get(at).unwrap_or(&&[][..]));
        let column = expected.iter().zip(actual).take_while(|(a, b)| a == b).count();
        diff += &format!("\n@@ line {}", at + 1);
        for (sign, line) in [('-', expected), ('+', actual)] {
            if !line.is_empty() {
                diff += &format!("\n{sign}{}", around(line, column));
            }
        }
    }
    match different.count() {
        0 => diff,
        rest => format!("{diff}\nmore lines that differ: {rest}"),
    }
}

/// A list of boards is one long line, so only the part near `column` is shown.
fn around(line: &[u8], column: usize) -> String {
    let start = column.saturating_sub(40);
    let end = line.len().min(column + 40);
    let before = if start > 0 { "…" } else { "" };
    let after = if end < line.len() { "…" } else { "" };
    format!("{before}{}{after}", line[start..end].escape_ascii())
}

//! What holds for every compiler's messages.

const MOST_LINES: usize = 16;

/// The start of the messages, less any warnings before the first error.
pub fn first_errors(messages: &str) -> String {
    let lines = Vec::from_iter(messages.lines());
    let is_error =
        |line: &&str| ["error:", "undefined reference"].iter().any(|mark| line.contains(mark));
    let first = lines.iter().position(is_error).unwrap_or(0);
    let warned = lines[..first].iter().any(|line| line.contains("warning:"));
    Vec::from_iter(lines.into_iter().skip(if warned { first } else { 0 }).take(MOST_LINES))
        .join("\n")
}

/// Says if the first error is in a file with this in its name.
pub fn blames(messages: &str, name: &str) -> bool {
    let is_error = |line: &str| line.starts_with("error") || line.contains(" error: ");
    let mut lines = messages.lines().skip_while(|line| !is_error(line));
    let first = lines.next().unwrap_or_default();
    // rustc gives the place on the next line.
    let place = lines.next().and_then(|line| line.trim_start().strip_prefix("--> "));
    place.unwrap_or(first).split(": ").next().is_some_and(|place| place.contains(name))
}

/// For a failure with one of these `signs`, which show that a library of LeetCode's is missing.
pub fn missing_library(messages: &str, library: &str, signs: &[&str]) -> Option<String> {
    signs.iter().any(|sign| messages.contains(sign)).then(|| {
        format!("LeetCode has {library}, which is missing here: the fault is likely this machine's")
    })
}

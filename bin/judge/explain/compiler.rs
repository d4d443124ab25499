//! Picks what matters from a compiler's messages.

/// The start of the messages, less any warnings before the first error.
pub fn first_errors(messages: &str) -> String {
    let lines = Vec::from_iter(messages.lines());
    let is_error =
        |line: &&str| ["error:", "undefined reference"].iter().any(|mark| line.contains(mark));
    let first = lines.iter().position(is_error).unwrap_or(0);
    let warned = lines[..first].iter().any(|line| line.contains("warning:"));
    Vec::from_iter(lines.into_iter().skip(if warned { first } else { 0 }).take(16)).join("\n")
}

//! Finds words in code, which is a text with its comments and strings blanked.

/// Each place found may cost a pass over the text, so only this many are.
pub const MOST_PLACES: usize = 100;

/// The first places where `word` stands in `code` as a whole word.
pub fn find<'a>(code: &'a str, word: &'a str) -> impl Iterator<Item = usize> + 'a {
    find_all(code, word).take(MOST_PLACES)
}

pub fn find_all<'a>(code: &'a str, word: &'a str) -> impl Iterator<Item = usize> + 'a {
    let whole = move |&at: &usize| {
        !code[..at].ends_with(is_letter) && !code[at + word.len()..].starts_with(is_letter)
    };
    code.match_indices(word).map(|(at, _)| at).filter(whole)
}

pub fn mentions(code: &str, word: &str) -> bool {
    find(code, word).next().is_some()
}

pub fn words(code: &str) -> impl DoubleEndedIterator<Item = &str> {
    code.split(|c| !is_letter(c)).filter(|word| !word.is_empty())
}

/// The line of byte `at`, from 1.
pub fn line_at(code: &str, at: usize) -> usize {
    code[..at].matches('\n').count() + 1
}

/// How many arguments or parameters are in the brackets that start `text`.
pub fn arguments(text: &str) -> Option<usize> {
    let list = text.trim_start().strip_prefix('(')?;
    let mut count = usize::from(!list.trim_start().starts_with(')'));
    let mut depth = 0_usize;
    for c in list.chars() {
        match c {
            ')' if depth == 0 => break,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            ',' if depth == 0 => count += 1,
            _ => {}
        }
    }
    Some(count)
}

pub fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

//! Recognises LeetCode's form: a function that a driver calls.

pub mod one_process;

use crate::languages::Language;
use crate::source::{find, is_letter, Source};

/// Problems 51 and 52, each in most languages and in Rust.
pub const FUNCTIONS: [[&str; 2]; 2] =
    [["solveNQueens", "solve_n_queens"], ["totalNQueens", "total_n_queens"]];

/// What the editor plugins put around the part that they submit.
const MARKS: [[&str; 2]; 2] = [
    ["@lc code=start", "@lc code=end"],
    ["leetcode submit region begin", "leetcode submit region end"],
];

/// Empties the lines outside a marked region, if there is one.
pub fn keep_marked_region(source: &mut Source) {
    let lines = Vec::from_iter(source.text.lines());
    let line_of = |mark: &str| lines.iter().position(|line| line.contains(mark));
    let region = MARKS.iter().find_map(|[start, end]| Some(line_of(start)? + 1..line_of(end)?));
    if let Some(region) = region {
        let kept = (0..).zip(&lines).map(|(at, line)| if region.contains(&at) { line } else { "" });
        source.text = Vec::from_iter(kept).join("\n");
    }
}

/// Which of problems 51 and 52 the file defines.
pub fn defined(source: &Source, language: &Language) -> [bool; 2] {
    let code = source.code();
    let has = |word: &str| find(&code, word).next().is_some();
    // A whole program may have a helper of the same name.
    let reads_input =
        ["cin", "scanf", "stdin", "input", "Scanner", "BufferedReader"].into_iter().any(has);
    if language.has_class && !has("Solution") && reads_input {
        return [false; 2];
    }
    [0, 1].map(|problem| {
        let name = FUNCTIONS[problem][usize::from(language.name == "Rust")];
        let mut places =
            find(&code, name).map(|at| (code[..at].trim_end(), &code[at + name.len()..]));
        places.any(|(before, after)| {
            // So may the other problem's solution, with other types.
            let word_before = before.rsplit(|c| !is_letter(c)).next().unwrap_or_default();
            let helper = ["void", "bool", "boolean", "return"].contains(&word_before)
                || (problem == 0 && word_before == "int");
            let assigned = after.trim_start().starts_with('=');
            let declared = assigned || !word_before.is_empty() || before.ends_with(['>', '*', '&']);
            declared && !helper && parameters(after) == Some(language.parameters[problem])
        })
    })
}

/// How many parameters follow a function's name, less those with a default.
/// JavaScript may assign an arrow function.
fn parameters(after: &str) -> Option<usize> {
    let (head, list) = after.split_once(['(', '>'])?;
    match head.trim() {
        arrow if arrow.starts_with('=') && arrow.len() > 1 && arrow.ends_with('=') => Some(1),
        head if head.is_empty() || head.starts_with('=') => Some(
            list.split(')')
                .next()?
                .split(',')
                .filter(|p| !p.trim().is_empty() && !p.contains('='))
                .count(),
        ),
        _ => None,
    }
}

/// The driver without its calls to a function that is not defined. Languages with
/// no compiler to object name both functions on one line, which stays.
pub fn driver(language: &Language, defined: [bool; 2]) -> String {
    let wanted = |line: &&str| {
        let named = FUNCTIONS.map(|names| names.iter().any(|name| line.contains(name)));
        named == [false; 2] || (0..2).any(|problem| named[problem] && defined[problem])
    };
    Vec::from_iter(language.driver.lines().filter(wanted)).join("\n") + "\n"
}

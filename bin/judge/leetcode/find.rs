//! Which functions a file offers.

use super::Function;
use crate::languages::Language;
use crate::source::code::{find, is_letter};

pub fn defined(code: &str, language: &dyn Language) -> Vec<Function> {
    let has = |word: &str| find(code, word).next().is_some();
    // A whole program may have a helper of the same name.
    let reads_input =
        ["cin", "scanf", "stdin", "input", "Scanner", "BufferedReader"].into_iter().any(has);
    if language.has_solution_class() && !has("Solution") && reads_input {
        return Vec::new();
    }
    Function::ALL.into_iter().filter(|&function| defines(code, language, function)).collect()
}

fn defines(code: &str, language: &dyn Language, function: Function) -> bool {
    let name = language.function_name(function);
    find(code, name).any(|at| {
        let before = code[..at].trim_end();
        let after = &code[at + name.len()..];
        // The other problem's solution may have a helper of this name, with other types.
        let word_before = before.rsplit(|c| !is_letter(c)).next().unwrap_or_default();
        let helper = ["void", "bool", "boolean", "return"].contains(&word_before)
            || (function == Function::Boards && word_before == "int");
        let assigned = after.trim_start().starts_with('=');
        let declared = assigned || !word_before.is_empty() || before.ends_with(['>', '*', '&']);
        declared && !helper && parameters(after) == Some(language.parameters(function))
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

//! What compiles and runs on the user's machine, but not on the judge.

use super::preprocessed;
use crate::languages::build::Build;
use crate::shared::problems::Problem;
use crate::source::code::{find, line_at};

/// Each word, in lower case, and what is wrong with it on the judges.
const ONLY_ON_WINDOWS: [(&str, &str); 6] = [
    ("windows.h", "<windows.h> does not exist there. Take it out"),
    ("conio.h", "<conio.h> does not exist there. Take it out"),
    ("i64d", "%I64d means something else there. Write %lld"),
    ("i64u", "%I64u means something else there. Write %llu"),
    ("scanf_s", "scanf_s does not exist there. Write scanf"),
    ("gets_s", "gets_s does not exist there. Write fgets"),
];

pub fn warnings(build: &Build) -> Vec<String> {
    let source = build.source.text.to_ascii_lowercase();
    let is_suspect = ONLY_ON_WINDOWS.iter().any(|(word, _)| source.contains(word));
    let text = is_suspect.then(|| preprocessed::text(build)).flatten();
    let text = text.unwrap_or_default().to_ascii_lowercase();
    let warning = |&(word, fault): &(&str, &str)| {
        let place = build.place(line_at(&text, find(&text, word).next()?));
        Some(format!("{place}: the judges run Linux, and {fault}"))
    };
    ONLY_ON_WINDOWS.iter().filter_map(warning).chain(refused_by_luogu(build)).collect()
}

/// Luogu's compilers are patched to refuse these.
fn refused_by_luogu(build: &Build) -> Option<String> {
    if build.problem != Problem::Vassals || !build.source.text.contains("optimize") {
        return None;
    }
    let code = build.code();
    let asks = |&at: &usize| {
        let line = code[..at].rsplit('\n').next().unwrap_or_default();
        line.trim_end().ends_with("GCC")
            || line.trim_end().ends_with("gnu::")
            || line.contains("__attribute")
    };
    let at = find(code, "optimize").chain(find(code, "__optimize__")).find(asks)?;
    Some(format!(
        "{}: Luogu refuses #pragma GCC optimize, and the optimize attribute, with CE.\n\
         Take it out, and turn on Luogu's O2 instead",
        build.place(line_at(code, at))
    ))
}

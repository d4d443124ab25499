//! What compiles and runs on the user's machine, but not on the judge.

use crate::languages::build::Build;
use crate::shared::problem::Problem;
use crate::source::code::{find, line_at};

/// Luogu's compilers are patched to refuse these.
pub fn refused_by_luogu(build: &Build) -> Option<String> {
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

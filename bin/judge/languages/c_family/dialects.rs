//! What each judge's compiler takes and refuses, as flags for the user's own.

use super::is_cpp;
use crate::languages::build::{self, Build};
use crate::languages::toolchain::CommandLine;
use crate::languages::PerJudge;
use crate::shared::problem::Problem;
use crate::source::outline::Outline;

/// Luogu's gcc 15 refuses what older compilers only warn of. Only clang knows the first
/// choice, which keeps a dropped `const` a warning, as gcc has it.
const LUOGU_C: [&str; 3] = [
    "-std=c99 -Werror=implicit-function-declaration -Werror=implicit-int -Werror=int-conversion \
     -Werror=incompatible-pointer-types -Wno-error=incompatible-pointer-types-discards-qualifiers",
    "-std=c99 -Werror=implicit-function-declaration -Werror=implicit-int -Werror=int-conversion \
     -Werror=incompatible-pointer-types",
    "-std=c99 -Werror=implicit-function-declaration -Werror=implicit-int",
];

/// PTA's gcc 11 only warns of what newer compilers refuse.
const PTA_C: [&str; 2] = [
    "-std=c99 -Wno-error=implicit-function-declaration -Wno-error=implicit-int \
     -Wno-error=int-conversion -Wno-error=incompatible-pointer-types",
    "-std=c99",
];

pub const C: PerJudge<&[&str]> =
    PerJudge { luogu: &LUOGU_C, pta: &PTA_C, leetcode: &["-std=gnu11"] };

pub const CPP: PerJudge<&[&str]> = PerJudge {
    luogu: &["-std=c++14"],
    pta: &["-std=c++17", "-std=c++14"],
    leetcode: &["-std=c++2b", "-std=c++2a", "-std=c++17", "-std=c++14"],
};

/// Compiles `file` with the judge's flags, and then the user's, whose `-l` must follow it.
pub fn command(build: &Build, file: &str) -> CommandLine {
    let judges = match build.problem {
        Problem::NQueens if is_cpp(build) => "-O2 -Werror=return-type",
        Problem::NQueens => "-O2",
        _ => "-O2 -DONLINE_JUDGE",
    };
    let command = build.tool().arg(file).split(build.dialect).split(judges);
    // The folder is searched last, so the compiler's own header wins.
    command.split("-idirafter supplied").args(&build.toolchain.flags)
}

/// gcc looks for a missing `return` only in the functions that it keeps. Keeping all
/// takes seconds, so it is done only if one seems to be unused.
pub fn missing_return(build: &Build) -> Result<Option<String>, String> {
    let template = &build.language.template;
    let is_called =
        |name| ["main", template.owner, template.boards.name, template.count.name].contains(&name);
    if !is_cpp(build) || Outline::new(build.code()).unused_functions().all(is_called) {
        return Ok(None);
    }
    let check = command(build, &build.driver()).split("-O0 -fkeep-inline-functions -S -o kept.s");
    let messages = build::messages(build.execute(&check)?);
    Ok(messages.contains("-Werror=return-type]").then_some(messages))
}

//! What each judge's compiler takes and refuses, as flags for the user's own.

use super::is_cpp;
use crate::languages::build::{self, Build};
use crate::languages::messages::blames;
use crate::languages::toolchain::CommandLine;
use crate::languages::PerJudge;
use crate::shared::problems::Problem;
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

/// PTA's gcc 11 only warns of what newer compilers refuse. The first choice needs gcc 14 or clang.
const PTA_C: [&str; 3] = [
    "-std=c99 -Wno-error=implicit-function-declaration -Wno-error=implicit-int \
     -Wno-error=int-conversion -Wno-error=incompatible-pointer-types \
     -Wno-error=return-mismatch -Wno-error=return-type",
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

/// Our own `<bits/stdc++.h>` is searched last, so the compiler's wins.
const SUPPLIED: &str = "-idirafter supplied";

/// Compiles `file` with the judge's flags, and then the user's, whose `-l` must follow it.
pub fn command(build: &Build, file: &str) -> CommandLine {
    let judges = match build.problem {
        Problem::NQueens if is_cpp(build) => "-O2 -Werror=return-type",
        Problem::NQueens => "-O2",
        _ => "-O2 -DONLINE_JUDGE",
    };
    let command = build.tool().arg(file).split(build.dialect).split(judges);
    command.split(SUPPLIED).args(&build.toolchain.flags)
}

/// On MinGW 8.1, `<bits/stdc++.h>` does not compile from C++17 on. Trying that header takes
/// a second or more, so it waits until a build has failed outside the user's file.
pub fn for_all_headers(build: &Build, messages: &str) -> Result<Option<&'static str>, String> {
    let has_header = build.problem == Problem::NQueens || build.source.text.contains("stdc++.h");
    if !is_cpp(build)
        || !has_header
        || !messages.contains("error: ")
        || blames(messages, &build.copy())
    {
        return Ok(None);
    }
    let works = |dialect: &&&str| {
        build.compiles("#include <bits/stdc++.h>\n", &format!("{dialect} {SUPPLIED}"))
    };
    let dialect = CPP.of(build.problem).iter().find(works);
    let dialect = dialect.ok_or("even <bits/stdc++.h> alone does not compile here")?;
    Ok(Some(*dialect).filter(|&dialect| dialect != build.dialect))
}

/// Luogu's gcc 15 refuses a `return` that does not match its function. Before version 14
/// that is a warning with no flag of its own, which this turns into an error.
pub fn return_mismatch(build: &Build, messages: &str) -> Option<String> {
    let texts = [
        "with no value, in function returning non-void",
        "with a value, in function returning void",
    ];
    let warning = messages.lines().find(|line| texts.iter().any(|text| line.contains(text)))?;
    let error = warning.replacen(" warning: ", " error: ", 1);
    (build.problem == Problem::Vassals).then(|| messages.replacen(warning, &error, 1))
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

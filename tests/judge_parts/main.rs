//! Table tests of the judge's pure parts. It is a program, so its modules are named here.
#![allow(dead_code, unused_imports)]

#[path = "../../bin/judge/cases/mod.rs"]
mod cases;
#[path = "../../bin/judge/check/mod.rs"]
mod check;
#[path = "../../bin/judge/languages/mod.rs"]
mod languages;
#[path = "../../bin/judge/leetcode/mod.rs"]
mod leetcode;
#[path = "../../bin/judge/options.rs"]
mod options;
#[path = "../../bin/judge/report/mod.rs"]
mod report;
#[path = "../../bin/judge/run/mod.rs"]
mod run;
#[path = "../../bin/shared/mod.rs"]
mod shared;
#[path = "../../bin/judge/solution/mod.rs"]
mod solution;
#[path = "../../bin/judge/source/mod.rs"]
mod source;
#[path = "../../bin/judge/task.rs"]
mod task;

// These find the paths for `layers`.
#[path = "../../bin/submission/reading/paths.rs"]
mod paths;
#[path = "../../bin/submission/reading/tokens.rs"]
mod tokens;

mod arguments;
mod comparing;
mod finding;
mod layers;
mod messages;
#[cfg(all(target_os = "linux", not(portable_runner)))]
mod patience;
mod quoting;
mod returned_values;
mod sanitizer_reports;
mod windows_stack;

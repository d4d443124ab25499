//! `cargo samples NAME` builds one program, and runs it on its samples as the golden tests do.

// A newer Rust's warnings would bury the result.
#![cfg_attr(not(clippy), allow(warnings))]

#[path = "../shared/mod.rs"]
mod shared;

use shared::compiler::checkout;
use shared::compiler::programs::{check_name, note_on_tests, program_named, programs};
use shared::samples::suite::{Suite, ENDED_CLEANLY};
use shared::samples::trials::{self, Grade, Tester, Trial};
use shared::system::our_output::print;
use std::env;
use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo samples NAME    build src/bin/NAME.rs, and run it on samples/NAME/
       cargo samples         do so for each program in turn

NAME may also be the program's file name or path.
";

fn main() -> ExitCode {
    let name = Vec::from_iter(env::args_os().skip(1)).join(" ".as_ref());
    let known = programs();
    let passed = match &*name.to_string_lossy() {
        "--help" | "-h" => print(USAGE).map(|_| true),
        "" => check_all(&known),
        name => match program_named(name) {
            Some(program) => check(&program),
            None => {
                eprintln!("samples: expected one of {}, found {name:?}", known.join(", "));
                return ExitCode::from(2);
            }
        },
    };
    let passed = passed.inspect_err(|message| eprintln!("samples: {message}"));
    ExitCode::from(u8::from(passed != Ok(true)))
}

/// Each of these says if all passed. An error means that nothing more can be tried.
fn check_all(programs: &[String]) -> Result<bool, String> {
    if programs.is_empty() {
        return Err("src/bin/ holds no program".into());
    }
    let mut failed = Vec::new();
    for program in programs {
        if !check(program)? {
            failed.push(program.as_str());
        }
    }
    if !failed.is_empty() {
        print(&format!("These failed: {}\n", failed.join(", ")))?;
    }
    Ok(failed.is_empty())
}

fn check(name: &str) -> Result<bool, String> {
    if let Err(fault) = check_name(name) {
        return print(&format!("{name}: {fault}\n")).map(|_| false);
    }
    let suite = Suite::with_extensions(name);
    // A program with no samples yet is built too, since its errors come first.
    let built = trials::build(name, suite.as_ref().ok().and_then(|suite| suite.settings.judge));
    let (program, suite) = match (built, suite) {
        (Ok(program), Ok(suite)) => (program, suite),
        (Err(errors), _) => {
            return print(&format!("{errors}\n{name}: does not build\n")).map(|_| false)
        }
        (_, Err(faults)) => return print(&format!("{name}: {faults}\n")).map(|_| false),
    };

    let tester = Tester::new(&program, &suite);
    let mut failed = 0;
    let show = |trial: &Trial| {
        print(&line(trial))?;
        failed += usize::from(trial.has_failed());
        if !trial.report.is_empty() && failed <= tester.shown {
            print(&format!("    {}\n", trial.report_and_hint().replace('\n', "\n    ")))?;
        }
        Ok(())
    };
    let tried = match tester.run(suite.each(), show) {
        Ok(trials) => trials.len(),
        Err(fault) => return print(&format!("{name}: {fault}\n")).map(|_| false),
    };
    for input in suite.inputs().skip(tried) {
        print(&format!("{:24}{}\n", "not run", checkout::name(input)))?;
    }
    let counts = format!("{} of {}", tried - failed, suite.inputs().count());
    let result = match (suite.is_empty(), failed) {
        (true, 0) => ENDED_CLEANLY.into(),
        (true, _) => "no samples. `main` ran once on an empty input, and FAILED.".into(),
        _ if suite.settings.has_many_answers => counts + " ran, but were not compared",
        _ => counts + " passed",
    };
    let on_tests = note_on_tests(name).filter(|_| suite.is_empty());
    for note in suite.passed_over.iter().chain(&on_tests) {
        print(&format!("{note}\n"))?;
    }
    print(&format!("{name}: {result}\n"))?;
    Ok(failed == 0)
}

fn line(Trial { sample, grade, time, .. }: &Trial) -> String {
    let result = match grade {
        Grade::Right => "ok",
        Grade::NotCompared => "not compared",
        Grade::Spacing => "WHITESPACE",
        Grade::Wrong => "WRONG",
        Grade::Crashed => "CRASHED",
        Grade::Stopped => "STOPPED",
    };
    format!("{result:13}{:6.0} ms  {sample}\n", time.as_secs_f64() * 1e3)
}

//! Every sample gives its expected output.

mod common;

use common::shared::compiler::checkout::files_in;
use common::shared::compiler::programs::{check_name, note_on_tests, program_named, programs};
use common::shared::problems::Problem;
use common::shared::samples::settings::{holds_settings, Settings, NOT_FOR_ALL};
use common::shared::samples::suite::{Suite, ENDED_CLEANLY};
use common::shared::samples::trials::{self, Tester};
use common::shared::text::numbers;
use common::{cargo, root, samples, shared};

fn check(name: &str) -> Result<String, String> {
    check_name(name)?;
    let suite = Suite::with_extensions(name)?;
    let program = trials::build(name, suite.settings.judge)?;
    let count = common::check(&Tester::new(&program, &suite))?;
    suite.passed_over.iter().for_each(|note| println!("{note}"));
    if suite.is_empty() {
        let note = note_on_tests(name).map(|note| format!("\n{note}"));
        return Ok(format!("{ENDED_CLEANLY}{}", note.unwrap_or_default()));
    }
    let result =
        if suite.settings.has_many_answers { "ran, but were not compared" } else { "match" };
    Ok(format!("{count} samples {result}"))
}

#[test]
fn every_sample_matches() {
    let mut faults = String::new();
    let programs = programs();
    assert!(!programs.is_empty(), "src/bin/ holds no program");
    for name in &programs {
        match check(name) {
            Ok(result) => println!("{name}: {result}"),
            Err(fault) => faults += &(fault + "\n"),
        }
    }
    // Each added program has reported such a fault already, but there may be none yet.
    let checkouts = Settings::of_folder(&root().join("samples"), Some(NOT_FOR_ALL)).err();
    faults.extend(checkouts.filter(|fault| !faults.contains(fault)).map(|fault| fault + "\n"));
    for parent in ["samples", "tests/extensions"] {
        let strays = shared::samples::strays::below(&root().join(parent));
        for path in files_in(&root().join(parent)) {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if path.is_dir() && !programs.contains(&name) {
                let advice = match programs.iter().find(|it| it.eq_ignore_ascii_case(&name)) {
                    Some(program) => format!("rename it to {parent}/{program}"),
                    None => format!("add src/bin/{name}.rs"),
                };
                faults += &format!("{parent}/{name} has no program: {advice}\n");
            } else if strays.contains(&path) || (parent != "samples" && holds_settings(&path)) {
                faults += &format!("{parent}/{name} is not used: move it to {parent}/PROGRAM/\n");
            }
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

/// The tool runs the samples on each file before it prints it.
#[test]
fn every_sample_matches_in_the_short_files() {
    let mut faults = String::new();
    for name in Problem::ALL.map(Problem::paste_name) {
        if let Some(program) = program_named(name) {
            println!("{name}: not run, as the program {program} has its name");
            continue;
        }
        let run = cargo(&["submission", name]).output().unwrap();
        match run.status.success() {
            true => println!("{name}: the samples match"),
            false => faults += &String::from_utf8_lossy(&run.stderr),
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn samples_hold_only_what_the_judges_could_give() {
    let mut faults = String::new();
    for problem in Problem::ALL {
        let name = problem.name();
        // A folder that cannot be read fails `every_sample_matches`.
        for sample in common::exact(&samples(name)).unwrap_or_default().each().flatten() {
            if !numbers(&sample.input).is_some_and(|numbers| problem.is_legal(&numbers)) {
                let path = sample.input_path;
                faults += &format!(
                    "{path:?} is not an input that the judge could give: \
                    correct it, or move it to tests/extensions/{name}/\n"
                );
            }
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

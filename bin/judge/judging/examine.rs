//! Decides what the checked build's findings mean: a cause, a warning, or another verdict.

use crate::cases::Cases;
use crate::check::verdict::Verdict;
use crate::explain::checked::CheckedBuild;
use crate::explain::freopen;
use crate::languages::build::Build;
use crate::languages::c_family::sanitizers;
use crate::languages::program::{Class, Finding, Program};
use crate::leetcode::one_process;
use crate::shared::problem::Problem;
use crate::show;
use crate::solution::outcome::{Conclusion, Outcome};
use crate::solution::{Failure, Form, Solution};
use crate::task::Case;

const UNSET: &str = "\
a variable is used before it is set: the result changes with what its memory held.
Give a first value to each local variable and array, and to memory from malloc or new";

pub fn examine(
    program: &Program,
    build: &Build,
    solution: &Solution,
    cases: &Cases,
    outcome: &mut Outcome,
) -> Result<(), String> {
    let checked = CheckedBuild::new(program, build, solution);
    let examiner = Examiner { program, build, solution, checked };
    outcome.warnings.extend(build.language.builder.warnings(build));
    let has_sequence = matches!(solution.form, Form::Function(_)) && cases.are_built_in();
    let mut to_check = Vec::new();
    match outcome.conclusion {
        Conclusion::Accepted(_) => {
            to_check = cases.spread();
            if has_sequence && !program.has_sanitizers {
                to_check.push(solution.task.case(&one_process::sequence()));
            }
        }
        // Each n passed alone, but perhaps with undefined behaviour, which is then the simpler failure.
        Conclusion::Failed { number, .. } if has_sequence && number == outcome.total => {
            to_check = cases.spread()
        }
        Conclusion::Failed { .. } => {}
    }
    if let Some(failure) = examiner.check_passed_cases(&to_check, &mut outcome.warnings)? {
        let index = cases.iter().position(|case| case.input == failure.case.input);
        outcome.conclusion =
            Conclusion::Failed { number: index.map_or(outcome.total, |index| index + 1), failure };
    } else if let Conclusion::Failed { failure, .. } = &mut outcome.conclusion {
        examiner.explain(failure)?;
    }
    if let Conclusion::Failed { failure, .. } = &mut outcome.conclusion {
        sanitizers::remove_report(&mut failure.output.stderr);
        for warning in &program.likely_bugs {
            failure.notes.push(build.text_in_users_terms(warning));
        }
    }
    Ok(())
}

struct Examiner<'a> {
    program: &'a Program,
    build: &'a Build<'a>,
    solution: &'a Solution<'a>,
    checked: CheckedBuild<'a>,
}

impl Examiner<'_> {
    fn explain(&self, failure: &mut Failure) -> Result<(), String> {
        if let Some(note) = freopen::note(self.program, self.build, self.solution, failure)? {
            failure.notes.insert(0, note);
            return Ok(());
        }
        let evidence = self.checked.evidence(&failure.case, false)?;
        let mut finding = self.checked.finding(&self.solution.executable, failure);
        if let Some((found, checked)) = evidence.undefined.filter(|_| finding.is_none()) {
            if failure.fault.verdict == Verdict::Wa && self.is_runtime_error(&found) {
                failure.fault = checked.fault;
            }
            finding = Some(found);
        }
        let unset = evidence.uses_unset.then(|| UNSET.into());
        failure.notes.splice(0..0, finding.map(|finding| finding.text).into_iter().chain(unset));
        Ok(())
    }

    /// Checks cases that passed, and returns one that the real judge would fail.
    fn check_passed_cases(
        &self,
        cases: &[Case],
        warnings: &mut Vec<String>,
    ) -> Result<Option<Box<Failure>>, String> {
        let mut warning = None;
        for case in cases {
            let evidence = self.checked.evidence(case, true)?;
            let passed = format!(
                "on the input {}. It passed here, but may not on the judge",
                show::one_line(&case.input)
            );
            match evidence.undefined {
                // The checks themselves take a lot of stack.
                Some((finding, _)) if finding.class == Class::StackOverflow => break,
                Some((finding, mut failure)) if self.is_runtime_error(&finding) => {
                    failure.notes = vec![finding.text];
                    return Ok(Some(failure));
                }
                Some((finding, _)) => {
                    warning = warning.or(Some(format!("{}\n{passed}", finding.text)))
                }
                None if evidence.uses_unset => {
                    warning = warning.or(Some(format!("{UNSET}.\nThis shows {passed}")))
                }
                None if evidence.is_too_costly => break,
                None => {}
            }
            // Only on LeetCode can a later case still change the verdict.
            if warning.is_some() && self.build.problem != Problem::NQueens {
                break;
            }
        }
        warnings.extend(warning);
        Ok(None)
    }

    /// LeetCode checks C's use of memory, and all that C++ does.
    fn is_runtime_error(&self, finding: &Finding) -> bool {
        self.build.problem == Problem::NQueens
            && match finding.class {
                Class::Memory => true,
                Class::Undefined => self.build.language.name == "C++",
                Class::Abort | Class::StackOverflow => false,
            }
    }
}

//! Runs the checked build to name the cause of a failure, or the luck in a pass.

use super::freopen;
use crate::cases::Cases;
use crate::check::verdict::Verdict;
use crate::languages::build::Build;
use crate::languages::c_family::sanitizers;
use crate::languages::program::{Class, Finding, Program};
use crate::leetcode::one_process;
use crate::run::{Limits, MB};
use crate::shared::problem::Problem;
use crate::show;
use crate::solution::outcome::{Conclusion, Outcome};
use crate::solution::work_folder::WorkFolder;
use crate::solution::{Executable, Failure, Form, Solution};
use crate::task::Case;
use std::cell::OnceCell;

/// The checked build may take twice the memory limit, and this much more.
const MEMORY_ALLOWANCE: u64 = 64 * MB;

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
    let examiner = Examiner { program, build, solution, zeroed: OnceCell::new() };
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
        // Each n passed alone, but perhaps by luck, and then that is the simpler failure.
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
    /// The checked build with zeros for a filling. It is made on first use.
    zeroed: OnceCell<Option<Executable>>,
}

/// A failed run of the checked build.
struct Checked {
    failure: Box<Failure>,
    finding: Option<Finding>,
}

/// What the checked build shows of one case.
#[derive(Default)]
struct Evidence {
    uses_unset: bool,
    /// Undefined behaviour that owes nothing to the filling, and the run that found it.
    undefined: Option<(Finding, Box<Failure>)>,
    /// The checks were too much for the limits, and larger cases would be too.
    is_too_costly: bool,
}

impl Examiner<'_> {
    fn explain(&self, failure: &mut Failure) -> Result<(), String> {
        if let Some(note) = freopen::note(self.program, self.build, self.solution, failure)? {
            failure.notes.insert(0, note);
            return Ok(());
        }
        let evidence = self.evidence(&failure.case, false)?;
        let mut finding = self.finding(&self.solution.executable, failure);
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
            let evidence = self.evidence(case, true)?;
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

    /// Only the filling differs between two builds, so a result that differs has read it.
    /// A case that `passed` is spared the second build if it passes the first too.
    fn evidence(&self, case: &Case, passed: bool) -> Result<Evidence, String> {
        let Some(program) = &self.program.checked else { return Ok(Evidence::default()) };
        let filled = self.run(program, case)?;
        let is_too_costly =
            |run: &Option<Checked>| run.as_ref().is_some_and(Checked::is_too_costly);
        if is_too_costly(&filled) || (passed && filled.is_none()) {
            return Ok(Evidence { is_too_costly: filled.is_some(), ..Evidence::default() });
        }
        let is_like_filled = |run: &Option<Checked>| match (run, &filled) {
            (Some(run), Some(filled)) => run.is_like(filled),
            _ => run.is_none() && filled.is_none(),
        };
        let zeroed = self.run(self.zeroed()?.unwrap_or(program), case)?;
        let differs = !is_too_costly(&zeroed) && !is_like_filled(&zeroed);
        // The clock or random numbers would make it differ as well.
        let uses_unset = differs && is_like_filled(&self.run(program, case)?);
        let trusted = if uses_unset { zeroed } else { filled };
        let undefined = trusted.and_then(|Checked { failure, finding }| Some((finding?, failure)));
        Ok(Evidence { uses_unset, undefined, is_too_costly: false })
    }

    fn zeroed(&self) -> Result<Option<&Executable>, String> {
        if let (None, Some(make)) = (self.zeroed.get(), &self.program.zeroed) {
            let zeroed = make(self.build)?;
            self.zeroed.get_or_init(|| zeroed);
        }
        Ok(self.zeroed.get().and_then(Option::as_ref))
    }

    fn run(&self, program: &Executable, case: &Case) -> Result<Option<Checked>, String> {
        let Limits { time, memory, output } = self.solution.limits;
        let memory = memory.map(|limit| limit.saturating_mul(2).saturating_add(MEMORY_ALLOWANCE));
        let solution = Solution {
            executable: program.clone(),
            limits: Limits { time: time.saturating_mul(2), memory, output },
            ..self.solution.clone()
        };
        let Some(failure) = solution.try_case(&mut WorkFolder::new()?, case)?.failure() else {
            return Ok(None);
        };
        Ok(Some(Checked { finding: self.finding(program, &failure), failure }))
    }

    fn finding(&self, program: &Executable, failure: &Failure) -> Option<Finding> {
        let stderr = String::from_utf8_lossy(&failure.output.stderr);
        let finding = self.build.language.builder.finding(self.build, program, &stderr)?;
        Some(Finding { text: self.build.text_in_users_terms(&finding.text), ..finding })
    }
}

impl Checked {
    fn is_too_costly(&self) -> bool {
        self.finding.is_none() && matches!(self.failure.fault.verdict, Verdict::Tle | Verdict::Mle)
    }

    fn is_like(&self, other: &Checked) -> bool {
        let is_endless = self.failure.fault.verdict == Verdict::Ole;
        self.failure.fault.verdict == other.failure.fault.verdict
            && self.finding == other.finding
            && (is_endless || self.failure.output.answer == other.failure.output.answer)
    }
}

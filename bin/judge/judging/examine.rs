//! Decides what the checked build's findings mean: a cause, a warning, or another verdict.

use crate::cases::Cases;
use crate::check::verdict::Verdict;
use crate::explain::checked::CheckedBuild;
use crate::explain::freopen;
use crate::languages::build::Build;
use crate::languages::c_family::sanitizers;
use crate::languages::program::{Class, Finding, Program};
use crate::shared::problems::inputs::sequence;
use crate::shared::problems::Problem;
use crate::shared::text::lexer::Syntax;
use crate::shared::text::show;
use crate::solution::outcome::{Conclusion, Outcome};
use crate::solution::work_folder::WorkFolder;
use crate::solution::{Clues, Failure, Form, Solution};
use crate::task::Case;

const UNSET: &str = "\
a variable is used before it is set: the result changes with what its memory held.
Give each local variable, array and new block of memory a first value. A scanf whose
format does not match the input, such as \"%d,%d\", also leaves its variables unset";

/// How many cases on each side of a failure are searched for the same finding.
const NEARBY: usize = 10;

pub fn examine(
    program: &Program,
    build: &Build,
    solution: &Solution,
    cases: &Cases,
    outcome: &mut Outcome,
) -> Result<(), String> {
    let checked = CheckedBuild::new(program, build, solution);
    let examiner = Examiner { program, build, solution, cases, checked };
    let has_sequence = matches!(solution.form, Form::Function(_)) && cases.are_built_in();
    let mut to_check = Vec::new();
    match outcome.conclusion {
        Conclusion::Accepted(_) => {
            to_check = cases.spread();
            if has_sequence && !program.has_sanitizers {
                to_check.push(solution.task.case(&sequence()));
            }
        }
        // Each n passed alone, but perhaps with undefined behaviour, which is the simpler failure.
        Conclusion::Failed { number, .. } if has_sequence && number == outcome.total => {
            to_check = cases.spread()
        }
        Conclusion::Failed { .. } => {}
    }
    if let Some(failure) = examiner.check_passed_cases(&to_check, &mut outcome.warnings)? {
        let index = cases.iter().position(|case| case.input == failure.case.input);
        outcome.conclusion =
            Conclusion::Failed { number: index.map_or(outcome.total, |index| index + 1), failure };
    } else if let Conclusion::Failed { number, failure } = &mut outcome.conclusion {
        examiner.explain(*number, failure)?;
    }
    if let Conclusion::Failed { failure, .. } = &mut outcome.conclusion {
        if matches!(build.language.syntax, Syntax::C) {
            sanitizers::remove_report(&mut failure.output.stderr);
        }
        failure.clues.also.extend(program.likely_bugs.iter().cloned());
    }
    Ok(())
}

struct Examiner<'a> {
    program: &'a Program,
    build: &'a Build<'a>,
    solution: &'a Solution<'a>,
    cases: &'a Cases,
    checked: CheckedBuild<'a>,
}

impl Examiner<'_> {
    fn explain(&self, number: usize, failure: &mut Failure) -> Result<(), String> {
        if let Some(cause) = freopen::cause(self.program, self.build, self.solution, failure)? {
            failure.clues = Clues { why: vec![cause], also: Vec::new() };
            return Ok(());
        }
        // A sanitizer of the judged build has stopped it there.
        if let Some(finding) = self.checked.finding(&self.solution.executable, failure) {
            failure.clues = Clues { why: vec![finding.text], also: Vec::new() };
            return Ok(());
        }
        let verdict = failure.fault.verdict;
        // The checked build would wait twice the limit for each call of the sequence.
        if verdict == Verdict::Tle && number > self.cases.len() {
            return Ok(());
        }
        let needs_cause = failure.clues.why.is_empty() && !verdict.is_of_a_limit();
        let evidence = self.checked.evidence(&failure.case, false)?;
        if let Some((finding, checked)) = evidence.undefined {
            let is_cause = match verdict {
                Verdict::Wa if self.is_runtime_error(&finding) => {
                    failure.fault = checked.fault;
                    true
                }
                _ if !needs_cause => false,
                _ => self.sets_apart(&finding, number)?.unwrap_or(verdict == Verdict::Re),
            };
            failure.clues.add(is_cause, finding.text);
        }
        if evidence.uses_unset {
            failure.clues.add(needs_cause && evidence.is_mended_by_zeros, UNSET.into());
        }
        Ok(())
    }

    /// Says if some nearby case passes without this finding, and no earlier one passes with it.
    /// It gives `None` if the nearby cases show neither.
    fn sets_apart(&self, finding: &Finding, number: usize) -> Result<Option<bool>, String> {
        let mut answer = None;
        let nearby = (1..).zip(self.cases.iter()).take(number + NEARBY);
        for (other, case) in nearby.skip(number.saturating_sub(NEARBY)) {
            match self.solution.try_case(&mut WorkFolder::new()?, &case)?.failure() {
                Some(failure) if failure.fault.verdict.is_of_a_limit() => break,
                Some(_) => {}
                None => match self.checked.evidence(&case, true)?.undefined {
                    Some((same, _)) if same == *finding && other < number => {
                        return Ok(Some(false))
                    }
                    Some((same, _)) if same == *finding => {}
                    _ => answer = Some(true),
                },
            }
        }
        Ok(answer)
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
            let text = match evidence.undefined {
                // The checks themselves take a lot of stack.
                Some((finding, _)) if finding.class == Class::StackOverflow => break,
                Some((finding, mut failure)) if self.is_runtime_error(&finding) => {
                    failure.clues = Clues { why: vec![finding.text], also: Vec::new() };
                    return Ok(Some(failure));
                }
                Some((finding, _)) => finding.text,
                None if evidence.uses_unset => UNSET.into(),
                None if evidence.is_too_costly => break,
                None => continue,
            };
            warning.get_or_insert(format!(
                "{text}\nThis happens on the input {}. It passed here, but may fail in another build",
                show::one_line(&case.input)
            ));
            // Only a later case that is RE could still change the report.
            if !self.stands_in_for_sanitizers() {
                break;
            }
        }
        warnings.extend(warning);
        Ok(None)
    }

    /// Says if LeetCode's sanitizers would have stopped it, where ours could not.
    fn is_runtime_error(&self, finding: &Finding) -> bool {
        self.stands_in_for_sanitizers() && finding.class == Class::Undefined
    }

    fn stands_in_for_sanitizers(&self) -> bool {
        self.build.problem == Problem::NQueens && !self.program.has_sanitizers
    }
}

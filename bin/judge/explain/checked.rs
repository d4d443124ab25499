//! Runs a case in the checked build, which stops at undefined behaviour and fills unset memory.

use crate::check::verdict::Verdict;
use crate::languages::build::Build;
use crate::languages::program::{Finding, Program};
use crate::run::{Limits, MB};
use crate::solution::work_folder::WorkFolder;
use crate::solution::{Executable, Failure, Solution};
use crate::task::Case;
use std::cell::OnceCell;

/// The checked build may take twice the memory limit, and this much more.
const MEMORY_ALLOWANCE: u64 = 64 * MB;

pub struct CheckedBuild<'a> {
    program: &'a Program,
    build: &'a Build<'a>,
    solution: &'a Solution<'a>,
    /// The same with zeros in its unset memory. It is made on first use.
    zeroed: OnceCell<Option<Executable>>,
}

/// A failed run of the checked build.
struct Checked {
    failure: Box<Failure>,
    finding: Option<Finding>,
}

/// What the checked build shows of one case.
#[derive(Default)]
pub struct Evidence {
    pub uses_unset: bool,
    /// It uses unset memory, and passes once that holds zeros.
    pub is_mended_by_zeros: bool,
    /// Undefined behaviour that owes nothing to unset memory, and the run that found it.
    pub undefined: Option<(Finding, Box<Failure>)>,
    /// The checks were too much for the limits, and larger cases would be too.
    pub is_too_costly: bool,
}

impl<'a> CheckedBuild<'a> {
    pub fn new(program: &'a Program, build: &'a Build, solution: &'a Solution) -> Self {
        CheckedBuild { program, build, solution, zeroed: OnceCell::new() }
    }

    /// The two builds differ only in what unset memory holds, so a result that differs has read it.
    /// A case that `passed` is spared the second build if it passes the first too.
    pub fn evidence(&self, case: &Case, passed: bool) -> Result<Evidence, String> {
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
        let mut uses_unset = false;
        let mut zeroed = None;
        if let Some(with_zeros) = self.zeroed()? {
            zeroed = self.run(with_zeros, case)?;
            let differs = !is_too_costly(&zeroed) && !is_like_filled(&zeroed);
            // The clock or random numbers would make it differ as well.
            uses_unset = differs && is_like_filled(&self.run(program, case)?);
        }
        let is_mended_by_zeros = uses_unset && zeroed.is_none();
        let trusted = if uses_unset { zeroed } else { filled };
        let undefined = trusted.and_then(|Checked { failure, finding }| Some((finding?, failure)));
        Ok(Evidence { uses_unset, is_mended_by_zeros, undefined, is_too_costly: false })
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

    pub fn finding(&self, program: &Executable, failure: &Failure) -> Option<Finding> {
        let finding =
            self.build.language.builder.finding(self.build, program, &failure.output.stderr)?;
        Some(Finding { text: self.build.in_users_terms(&finding.text), ..finding })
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

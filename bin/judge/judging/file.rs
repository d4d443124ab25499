//! Judges a source file: builds it, runs it, and looks for the cause of a failure.

use super::examine;
use crate::cases::Cases;
use crate::check::verdict::Verdict;
use crate::explain::machine;
use crate::languages::build::{Build, Compiled};
use crate::languages::driver::Driver;
use crate::languages::program::Program;
use crate::leetcode::find::{find, Found};
use crate::leetcode::{advice, region};
use crate::options::Options;
use crate::run::Runner;
use crate::shared::judges::Judge;
use crate::shared::problems::Problem;
use crate::solution::outcome::{Conclusion, Outcome};
use crate::solution::{Clues, Form, Solution};
use crate::source::Source;
use crate::task::Task;
use crate::{languages, report};
use std::ffi::OsString;
use std::path::Path;
use std::sync::Once;

/// Says if it was accepted.
pub fn judge(options: &Options, path: &Path, flags: &[OsString]) -> Result<bool, String> {
    let task = options.tasks[0];
    let on_leetcode = task.problem() == Problem::NQueens;
    if path.is_dir() {
        return Err(format!("{path:?} is a folder: name one FILE, or give cases with --dir"));
    }
    let language = languages::of(path)?;
    let mut source = Source::read(path)?;
    if let Some(lines) = region::marked_lines(&source.text).filter(|_| on_leetcode) {
        source.keep_only(lines);
    }
    if let Some(too_long) = Judge::of(task.problem()).too_long(source.text.len()) {
        let why = vec![format!("{} {too_long}", source.name)];
        let clues = Clues { why, also: Vec::new() };
        return report::print_compile_error(task.problem(), &[], "", &clues).map(|()| false);
    }
    let runner = Runner::new();
    let mut build = Build::new(&runner, language, task.problem(), source, flags, options.limits)?;
    let compile = |build: &Build| match on_leetcode {
        true => find(build, task),
        false => Ok(language.builder.program(build)?.map(Found::Program)),
    };
    let mut compiled = compile(&build)?;
    if let Compiled::Refused(messages) = &compiled {
        machine::check(&build, messages)?;
        if let Some(dialect) = language.builder.older_dialect(&build, messages)? {
            build.dialect = dialect;
            compiled = compile(&build)?;
        }
    }
    let file = FileJudge { build: &build, options, task, note: Once::new() };
    match compiled {
        Compiled::Ready(Found::Functions(driver)) => file.functions(&driver),
        Compiled::Ready(Found::Program(program)) => file.program(&program),
        Compiled::Ready(Found::Nothing) => {
            file.compile_error("", vec![advice::no_function(&build, false)])
        }
        Compiled::Refused(messages) => file.compile_error(&messages, Vec::new()),
    }
}

/// Each method that judges prints its report, and says if the file was accepted.
struct FileJudge<'a> {
    build: &'a Build<'a>,
    options: &'a Options,
    task: Task,
    /// A file with two functions has two reports.
    note: Once,
}

impl FileJudge<'_> {
    fn compile_error(&self, messages: &str, why: Vec<String>) -> Result<bool, String> {
        let build = self.build;
        let errors = build.errors(messages);
        let mut also = Vec::from_iter(build.language.builder.hint(build, &errors));
        also.extend(why.is_empty().then(|| machine::difference(build)));
        let warnings = build.language.builder.warnings(build);
        report::print_compile_error(build.problem, &warnings, &errors, &Clues { why, also })?;
        Ok(false)
    }

    fn program(&self, program: &Program) -> Result<bool, String> {
        let solution = self.build.solution(self.task, &program.judged, Form::Program);
        self.solution(program, &solution, |outcome| match &mut outcome.conclusion {
            Conclusion::Failed { failure, .. } if self.build.problem == Problem::NQueens => {
                failure.clues.also.push(advice::no_function(self.build, true));
            }
            _ => {}
        })
    }

    fn functions(&self, driver: &Driver) -> Result<bool, String> {
        let build = self.build;
        // Each is said once, however many reports there are.
        let mut cannot_paste = advice::cannot_paste(build, driver);
        let mut not_judged =
            advice::not_judged(build, &driver.callables).filter(|_| self.task != Task::Count);
        let mut accepted = true;
        for callable in &driver.callables {
            let name = build.language.template.signature(callable.task).name;
            let solution =
                build.solution(callable.task, &driver.program.judged, Form::Function(name));
            accepted &= self.solution(&driver.program, &solution, |outcome| {
                outcome.warnings.extend(not_judged.take());
                if outcome.is_accepted() {
                    outcome.warnings.extend(cannot_paste.take());
                }
                outcome.notes.extend(advice::which_was_judged(build, callable));
            })?;
        }
        Ok(accepted)
    }

    fn solution(
        &self,
        program: &Program,
        solution: &Solution,
        add: impl FnOnce(&mut Outcome),
    ) -> Result<bool, String> {
        let build = self.build;
        let cases = Cases::new(solution.task, self.options)?;
        let mut outcome = super::run(solution, &cases, self.options)?;
        if let Conclusion::Failed { number: 1, failure } = &outcome.conclusion {
            if failure.fault.verdict == Verdict::Re {
                machine::check(build, &failure.output.stderr)?;
            }
        }
        outcome.warnings.extend(build.language.builder.warnings(build));
        examine::examine(program, build, solution, &cases, &mut outcome)?;
        if let Conclusion::Failed { failure, .. } = &mut outcome.conclusion {
            failure.output.stderr = build.in_users_terms(&failure.output.stderr);
            let stderr = &failure.output.stderr;
            failure.clues.also.extend(build.language.builder.hint(build, stderr));
            if program.is_stopped_loading {
                failure.clues.why.push(advice::STOPPED_LOADING.into());
            }
        }
        add(&mut outcome);
        // It is about this machine, and so no part of the report.
        if let Some(unchecked) = program.unchecked.as_ref().filter(|_| outcome.is_accepted()) {
            self.note.call_once(|| eprintln!("judge: note: {unchecked}"));
        }
        report::print_outcome(solution.task, &cases, &outcome, self.options)?;
        Ok(outcome.is_accepted())
    }
}

//! The cases to run, smallest first: a folder's, or the built-in ones and the samples.

pub mod folder;

use crate::options::{Options, Subject};
use crate::shared::compiler::checkout::{is_installed, root};
use crate::shared::problems::inputs::{inputs, Scope};
use crate::shared::text::numbers;
use crate::task::{Case, Task};
use std::collections::BTreeMap;
use std::iter;
use std::path::PathBuf;

pub struct Cases {
    task: Task,
    /// `None` for a folder.
    scope: Option<Scope>,
    /// The samples that are laid out as in the statement, by their numbers.
    samples: BTreeMap<Vec<u16>, Option<PathBuf>>,
    /// These come last, and are given byte for byte.
    files: Vec<Case>,
}

impl Cases {
    pub fn new(task: Task, options: &Options) -> Result<Cases, String> {
        let Some(dir) = &options.dir else {
            return Cases::built_in(task, options.scope, options.subject == Subject::Ours);
        };
        Ok(Cases { task, scope: None, samples: BTreeMap::new(), files: folder::cases(task, dir)? })
    }

    /// A sample in another layout, such as CRLF, is held only against `ours`.
    fn built_in(task: Task, scope: Scope, ours: bool) -> Result<Cases, String> {
        let problem = task.problem();
        let mut samples = BTreeMap::new();
        let mut files = Vec::new();
        let dir = root().join("samples").join(problem.name());
        let all_samples = if is_installed() { Vec::new() } else { folder::cases(task, &dir)? };
        for case in all_samples {
            let usual =
                |n: &Vec<u16>| problem.is_legal(n) && problem.text(n).as_bytes() == case.input;
            if let Some(numbers) = numbers(&case.input).filter(usual) {
                samples.insert(numbers, case.path);
            } else if ours && scope != Scope::Quick {
                files.push(case);
            }
        }
        Ok(Cases { task, scope: Some(scope), samples, files })
    }

    pub fn len(&self) -> usize {
        self.numbers(self.scope).count() + self.files.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Case> + Send + '_ {
        self.within(self.scope)
    }

    /// Says if `--quick` has left cases out. Of `n_queens`' nine it leaves none.
    pub fn is_partial(&self) -> bool {
        self.scope == Some(Scope::Quick) && self.numbers(Some(Scope::Default)).count() > self.len()
    }

    pub fn are_built_in(&self) -> bool {
        self.scope.is_some()
    }

    /// A few cases from all over the range, and the last ones, which are the largest.
    pub fn spread(&self) -> Vec<Case> {
        let mut all = Vec::from_iter(self.within(self.scope.and(Some(Scope::Quick))));
        let largest = all.split_off(all.len().saturating_sub(13));
        let step = all.len().div_ceil(20).max(1);
        all.into_iter().step_by(step).chain(largest).collect()
    }

    fn within(&self, scope: Option<Scope>) -> impl Iterator<Item = Case> + Send + '_ {
        let case = |numbers: Vec<u16>| Case {
            path: self.samples.get(&numbers).cloned().flatten(),
            ..self.task.case(&numbers)
        };
        self.numbers(scope).map(case).chain(self.files.iter().cloned())
    }

    /// Merges two sorted lists. `--quick` has a fixed size, so samples add nothing to it.
    fn numbers(&self, scope: Option<Scope>) -> impl Iterator<Item = Vec<u16>> + Send + '_ {
        let built_in = scope.map(|scope| inputs(self.task.problem(), scope));
        let mut built_in = built_in.into_iter().flatten().peekable();
        let mut samples =
            self.samples.keys().filter(move |_| scope != Some(Scope::Quick)).peekable();
        iter::from_fn(move || {
            match samples.next_if(|&sample| built_in.peek().map_or(true, |next| sample <= next)) {
                Some(sample) => built_in.next_if_eq(sample).or_else(|| Some(sample.clone())),
                None => built_in.next(),
            }
        })
    }
}

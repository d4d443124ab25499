//! LeetCode runs many cases in one process, where a solution can keep state between them.

use crate::judging::one_case::{Failure, Solution};
use crate::judging::work_folder::WorkFolder;

/// For a solution that passes each n alone.
pub fn shortest_failure(solution: &Solution) -> Result<Option<Box<Failure>>, String> {
    let mut folder = WorkFolder::new()?;
    let mut fails = |sizes: &[u16]| {
        Ok::<_, String>(solution.try_case(&mut folder, &solution.task.case(sizes))?.failure())
    };
    // Each size twice running, then all of them downwards.
    let mut sizes = Vec::from_iter((1..=9).flat_map(|n| [n, n]).chain((1..9).rev()));
    let Some(mut failure) = fails(&sizes)? else { return Ok(None) };

    let mut pairs = Vec::from_iter((1..=9).flat_map(|a| (1..=9).map(move |b| [a, b])));
    pairs.sort_by_key(|&[a, b]| a.max(b));
    for pair in pairs {
        if let Some(shorter) = fails(&pair)? {
            failure = shorter;
            sizes.clear();
            break;
        }
    }
    // If no pair fails, leave out each size that the failure can do without.
    for at in (0..sizes.len()).rev() {
        let fewer = [&sizes[..at], &sizes[at + 1..]].concat();
        if let Some(shorter) = fails(&fewer)?.filter(|_| fewer.len() > 1) {
            failure = shorter;
            sizes = fewer;
        }
    }
    failure.notes.push(
        "each n passes alone, but not one after another in one process, as LeetCode runs them:\n\
         a global or static is keeping its value. Reset it, or make it a member or a local"
            .into(),
    );
    Ok(Some(failure))
}

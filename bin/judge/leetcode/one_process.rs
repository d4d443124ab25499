//! LeetCode runs many cases in one process, where a solution can keep state between them.

use crate::check::verdict::Verdict;
use crate::solution::work_folder::WorkFolder;
use crate::solution::{Failure, Solution};

/// Each size twice running, then all of them downwards.
pub fn sequence() -> Vec<u16> {
    (1..=9).flat_map(|n| [n, n]).chain((1..9).rev()).collect()
}

/// For a solution that passes each n alone.
pub fn shortest_failure(solution: &Solution) -> Result<Option<Box<Failure>>, String> {
    let mut folder = WorkFolder::new()?;
    let mut fails = |sizes: &[u16]| {
        Ok::<_, String>(solution.try_case(&mut folder, &solution.task.case(sizes))?.failure())
    };
    let mut sizes = sequence();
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
    let cause = match failure.fault.verdict {
        Verdict::Mle => "memory that is never freed",
        _ => "a global or static keeps its value. Reset it, or make it a member or a local",
    };
    failure.notes.push(format!(
        "each n passes alone, but not one after another in one process, as LeetCode runs them.\n\
         The likely cause: {cause}"
    ));
    Ok(Some(failure))
}

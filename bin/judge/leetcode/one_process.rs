//! LeetCode runs many cases in one process, where a solution can keep state between them.

use crate::check::verdict::Verdict;
use crate::solution::work_folder::WorkFolder;
use crate::solution::{Failure, Solution};

const ONLY_TOGETHER: &str =
    "each n passes alone, but not one after another in one process, as LeetCode runs them";

const KEEPS_STATE: &str = "\
a global, a static or a class attribute likely keeps its value between calls.
Reset it at the start of each call";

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
    let likely = match failure.fault.verdict {
        Verdict::Mle => "memory is likely never freed",
        _ => KEEPS_STATE,
    };
    failure.clues.why.push(ONLY_TOGETHER.into());
    failure.clues.also.push(likely.into());
    Ok(Some(failure))
}

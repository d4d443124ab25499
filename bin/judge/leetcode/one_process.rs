//! LeetCode runs many cases in one process, where a solution can keep state between them.

use crate::check::verdict::Verdict;
use crate::run::Limits;
use crate::shared::problems::inputs::sequence;
use crate::solution::work_folder::WorkFolder;
use crate::solution::{Failure, Solution};
use std::time::Duration;

const ONLY_TOGETHER: &str =
    "each n passes alone, but not one after another in one process, as LeetCode runs them";

const KEEPS_STATE: &str = "\
a global, a static or a class attribute likely keeps its value between calls.
Reset it at the start of each call";

/// For a solution that passes each n alone, in no more than the `slowest` time.
pub fn shortest_failure(
    solution: &Solution,
    slowest: Duration,
) -> Result<Option<Box<Failure>>, String> {
    let mut folder = WorkFolder::new()?;
    let mut first_failure = |sequences: &[Vec<u16>]| {
        for sizes in sequences {
            // The limit is for each call, and a hang must not cost all of them.
            let limit = solution.limits.time;
            let time = limit.min(slowest + limit / sizes.len() as u32);
            let solution =
                Solution { limits: Limits { time, ..solution.limits }, ..solution.clone() };
            if let Some(failure) =
                solution.try_case(&mut folder, &solution.task.case(sizes))?.failure()
            {
                return Ok(Some(failure));
            }
        }
        Ok::<_, String>(None)
    };
    let mut shorter = Vec::from_iter((1..=9).flat_map(|a| (1..=9).map(move |b| vec![a, b])));
    shorter.sort_by_key(|pair| pair[0].max(pair[1]));
    shorter.extend((3..sequence().len()).map(|length| sequence()[..length].to_vec()));

    // The pairs of 1 and 2 come first. The rest are tried only if the whole sequence fails.
    let (first, rest) = shorter.split_at(4);
    let mut failure = match first_failure(first)? {
        Some(failure) => failure,
        None => match first_failure(&[sequence()])? {
            Some(whole) => first_failure(rest)?.unwrap_or(whole),
            None => return Ok(None),
        },
    };
    failure.clues.why.push(ONLY_TOGETHER.into());
    // A leak or a slow call can also add up, with no value kept.
    if failure.fault.verdict == Verdict::Wa {
        failure.clues.also.push(KEEPS_STATE.into());
    }
    Ok(Some(failure))
}

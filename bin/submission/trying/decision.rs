//! Decides from each judge's trial if a file is handed out.

use super::check::{Check, Tried};
use super::verdict::{self, result, shared};
use super::{judges, USUAL};
use crate::paste::fault::{Fault, Gravity, Stop};
use crate::shared::judges::Judge;
use crate::shared::system::threads::both;
use std::cmp::Reverse;

#[derive(Default)]
pub struct Decision {
    pub is_refused: bool,
    /// One judge would pass it, and the other would not.
    pub is_disputed: bool,
    /// It passed its samples, but is an answer only if LeetCode's template has one of its structs.
    pub has_condition: bool,
    /// Each judge's result, with a failure before a pass, and then any remark.
    pub notes: Vec<String>,
    /// The judges' versions of Rust that might refuse what ours takes.
    pub unchecked: Vec<&'static str>,
}

impl Decision {
    /// With one judge, whatever would fail there is a refusal. With none named, what only keeps
    /// it off one of the usual two is not, and nor is its size.
    pub fn of(check: &Check, judge: Option<&Judge>) -> Result<Decision, Stop> {
        let reach = &check.paste.reach;
        if reach.is_nothing && !check.suite.is_empty() {
            return Err(Stop::NoAnswer(verdict::untried(reach)));
        }
        let mut all = match judge {
            Some(judge) => match check.too_long(judge) {
                Some(fault) => return Ok(Decision::failing(Some(judge), &fault)),
                None => vec![(judge, check.as_judge(judge)?)],
            },
            None => {
                let (one, other) = both(|| check.as_judge(USUAL[0]), || check.as_judge(USUAL[1]));
                USUAL.into_iter().zip([one?, other?]).collect()
            }
        };
        let gravity =
            |(_, tried): &(&Judge, Tried)| tried.faults.first().map(|fault| fault.gravity);
        all.sort_by_key(|one| Reverse(gravity(one)));
        let (worst, best) = (gravity(&all[0]), gravity(&all[all.len() - 1]));
        let is_refused = match judge {
            Some(_) => worst.is_some(),
            None => worst == Some(Gravity::Wrong) || best > Some(Gravity::TooLong),
        };

        let mut notes = match &all[..] {
            [(_, one), (_, other)] if has_same_faults(one, other) => {
                vec![shared(&USUAL, &one.faults[0])]
            }
            _ => all.iter().map(|(judge, tried)| result(judge, tried, check)).collect(),
        };
        let overflow = all.iter().find_map(|(_, tried)| tried.overflow.as_deref());
        notes.extend(
            overflow.filter(|_| !is_refused).map(|it| verdict::on_overflow(it, check.suite)),
        );
        let unchecked = all.iter().filter_map(|(_, tried)| tried.unchecked);
        let unchecked = unchecked.filter(|_| !is_refused).collect();
        let is_disputed = worst.is_some() && best.is_none();
        let has_condition = !is_refused && !reach.structs.is_empty() && !check.suite.is_empty();
        Ok(Decision { is_refused, is_disputed, has_condition, notes, unchecked })
    }

    /// For a file that need not be tried.
    pub fn failing(judge: Option<&Judge>, fault: &Fault) -> Decision {
        Decision::refusal(shared(&judges(judge), fault))
    }

    pub fn refusal(note: String) -> Decision {
        Decision { is_refused: true, notes: vec![note], ..Decision::default() }
    }
}

fn has_same_faults(one: &Tried, other: &Tried) -> bool {
    matches!((&one.faults[..], &other.faults[..]), ([one, ..], [other, ..]) if one.is_same(other))
}

//! Picks the items of a paste: those that seem to be used, and more until the witness agrees.
//!
//! A guess that keeps too little costs time, and if the search gives up, a longer paste. One that
//! keeps too much is not corrected, and can take a paste past a source limit.

pub mod calls;
pub mod impls;
pub mod ir;
pub mod used;
mod witness;

use crate::paste::fault::Stop;
use crate::reading::source::Source;
use crate::shared::samples::program_stderr::is_in_program;
use crate::shared::system::threads::both;
use nonattacking::cli::progress::Progress;
use std::collections::{BTreeMap, BTreeSet};
use used::Uses;
use witness::{Compiled, Witness};

/// After this many compilations, the smallest file that has passed is taken.
const MOST_TRIALS: usize = 48;

/// Says of each item if it is kept. The witness uses the first of these `editions` in which
/// the unpruned file compiles.
pub fn proven(uses: &Uses, appended: &str, editions: &[u16]) -> Result<Vec<bool>, Stop> {
    let guess = uses.items(&[]);
    let all = vec![true; guess.len()];
    if guess == all {
        return Ok(all);
    }
    let mut first_error = None;
    let mut is_librarys_fault = false;
    for &edition in editions {
        let witness = Witness::new(uses.source, appended, edition)?;
        let (unpruned, pruned) = both(|| witness.compile(&all), || witness.compile(&guess));
        let (unpruned, pruned) = (unpruned?, pruned?);
        let is_refused = |compiled: &Compiled| matches!(compiled, Compiled::Refused(_));
        match &unpruned[0] {
            Compiled::Refused(error) if unpruned.iter().all(is_refused) => {
                first_error.get_or_insert(error.clone());
                is_librarys_fault |= !pruned.iter().all(is_refused);
            }
            Compiled::Unreadable => return Ok(all),
            _ if pruned == unpruned => return Ok(guess),
            _ => {
                return Ok(keep_more(uses, &guess, |kept| Ok(witness.compile(kept)? == unpruned))?)
            }
        }
    }
    match first_error {
        Some(error) if is_librarys_fault && !is_in_program(&error.place) => Err(Stop::NotOneFile(
            format!("the library does not compile as one, so no pruning can be proven: {error}"),
        )),
        Some(error) => Err(Stop::NoBuild(error)),
        None => Ok(all),
    }
}

/// Finds the missed items one by one. Each is the last of the shortest run of suspects that is
/// enough, and that run is found by bisection.
fn keep_more(
    uses: &Uses,
    guess: &[bool],
    is_enough: impl Fn(&[bool]) -> Result<bool, String>,
) -> Result<Vec<bool>, String> {
    let progress = Progress::new("// compiling to find code that the paste needs; at worst".into());
    let mut best = vec![true; guess.len()];
    let mut tried = BTreeMap::from([(guess.to_vec(), false), (best.clone(), true)]);
    let mut passes = |more: &[usize]| {
        let kept = uses.items(more);
        if !tried.contains_key(&kept) && tried.len() < MOST_TRIALS {
            progress.show(tried.len() - 1, MOST_TRIALS);
            tried.insert(kept.clone(), is_enough(&kept)?);
        }
        let passes = tried.get(&kept) == Some(&true);
        if passes {
            best = kept;
        }
        Ok::<_, String>(passes)
    };

    let mut suspects = suspects(uses.source, guess);
    let mut missed = Vec::new();
    while !suspects.is_empty() && !passes(&missed)? {
        let (mut too_few, mut enough) = (0, suspects.len());
        while too_few + 1 < enough {
            // Short runs come first: they are the likeliest, and the quickest to compile.
            let count = ((too_few + enough) / 2).min(2 * too_few + 8);
            match passes(&[&missed, &suspects[..count]].concat())? {
                true => enough = count,
                false => too_few = count,
            }
        }
        suspects.truncate(enough);
        missed.extend(suspects.pop());
    }
    Ok(best)
}

/// The items that were left out. Those with a word that kept code has, and those beside kept
/// code, come first.
fn suspects(source: &Source, kept: &[bool]) -> Vec<usize> {
    let items = &source.items;
    let (kept_items, mut suspects): (Vec<usize>, _) = (0..items.len()).partition(|&at| kept[at]);
    let words = kept_items.iter().flat_map(|&at| items[at].words());
    let words = BTreeSet::from_iter(words);
    suspects.retain(|&at| !items[at].is_part_of_parent());
    suspects.sort_by_cached_key(|&at| {
        let is_named = items[at].names().iter().any(|name| words.contains(name));
        let is_member = items[items[at].parent].keyword() != "mod";
        (!is_named || is_member, !kept[source.module_of(at)])
    });
    suspects
}

//! A paste for LeetCode: an ordinary program, less what LeetCode supplies and what only that uses.
//!
//! | Word | Meaning |
//! |---|---|
//! | Driver | LeetCode's code, which calls the paste |
//! | Harness | The user's `main`, and what that leads to. The samples run with it. |
//! | Stand-in | The user's own version of what LeetCode supplies: a copy of a node, or a stub |
//!
//! [`paste`] takes these steps. `supplied` and `lookup` serve them all.
//!
//! 1. `prepare` makes each method and each import an item, which can stay or go alone.
//! 2. `answer` finds what the driver may call, with the help of `harness` and `design`.
//! 3. `parts` prunes to `needed`, and finds the stand-ins in that.
//! 4. `stand_in` puts LeetCode's in their place, and `parts` prunes to `kept`. That is the paste.
//! 5. The program is pruned to `both`, which is what the samples run.
//! 6. `reach` finds the methods that no sample can try, and `statics` what a case leaves behind.
//!
//! It prunes up to three times, since the witness can prove only one program at a time, and these
//! are three. Each list says of every item if it stays.
//!
//! | List | What it keeps | Whose nodes and stubs | Why |
//! |---|---|---|---|
//! | `needed` | What the methods use | The user's | Only a node that is used must be like LeetCode's |
//! | `kept` | The same, less what only a stand-in used | LeetCode's | LeetCode's node may lack what that code needs. With only `Solution` to replace, it is just `needed`. |
//! | `both` | `needed`, and the whole harness | The user's | We have no driver to run |

mod answer;
mod design;
mod harness;
mod lookup;
mod parts;
pub mod prepare;
mod reach;
mod stand_in;
mod statics;
pub mod supplied;

pub use harness::is_main;

use crate::paste::bundle;
use crate::paste::compile::Draft;
use crate::paste::fault::{Fault, Gravity, Stop};
use crate::paste::Paste;
use crate::pruning;
use crate::pruning::used::Uses;
use crate::reading::item::Item;
use crate::reading::source::Source;
use crate::reading::tokens::Line;
use crate::shared::compiler::crates::Crate;
use crate::shared::judges::LEETCODE;
use crate::shared::text::show;
use answer::Answer;
use harness::Harness;
use lookup::Lookup;
use parts::Parts;
use supplied::{Form, Supplied, NODES, SOLUTION};

const NOTHING_TO_CALL: &str = "No paste. LeetCode would have nothing to call.
  Put your function in `impl Solution`, with just that name.
  For a design problem, give your struct the name and the `new` of the template.";

const OWN_SOLUTION: &str =
    "Your `struct Solution` is in the paste. That is right only if the template declares it.";

/// Says what to add, if it plainly lacks a part of an ordinary program.
pub fn missing(source: &Source) -> Option<String> {
    let may_give_any = |item: &Item| {
        item.is_macro_call() || (item.names().contains(&"*") && !item.is_import_from_std())
    };
    let lacks =
        |name| !top_level(source).any(|item| item.names().contains(&name) || may_give_any(item));
    let main = "a `main` that calls your method, and checks or prints the result";
    let has_solution =
        top_level(source).any(|item| item.is_inherent_impl() && item.name() == "Solution");
    match (has_solution && lacks("Solution"), lacks("main")) {
        (true, true) => Some(format!("Add `struct Solution;`, and {main}.")),
        (true, false) => Some("Add `struct Solution;`.".into()),
        (false, true) => Some(format!("Add {main}.")),
        (false, false) => None,
    }
}

fn top_level(source: &Source) -> impl Iterator<Item = &Item> {
    source.items[1..source.library].iter().filter(|item| item.parent == 0)
}

pub fn paste(mut source: Source, editions: &[u16]) -> Result<Paste, Stop> {
    prepare::prepare(&mut source);
    let lookup = Lookup::new(&source);
    let answer = Answer::of(&lookup);
    if answer.members.is_empty() && answer.structs(|_| true).is_empty() {
        return Err(Stop::NoAnswer(nothing_to_call(&lookup)));
    }
    let parts = Parts::of(&lookup, &answer, editions)?;
    let (pasted, kept) = parts.pasted()?;
    let lines = parts.lines(&pasted, &kept)?;
    let crates = Draft::new(&lines, &parts.declarations())?.crates_used(&LEETCODE)?;
    check_that_it_asks(&lookup, &answer, &lines, &crates)?;

    let mut program = source.clone();
    parts.stand_ins.iter().for_each(|it| it.derive_equality(&mut program));
    let mut both = program.program();
    both.extend((0..kept.len()).filter(|&at| parts.needed[at]));
    let both = pruning::proven(&Uses::new(&program, both), "", editions)?;

    let is_pasted = |at: usize| kept[at] && !pasted.items[at].tokens.is_empty();
    let reach = reach::of(&program, &both, &answer, is_pasted)?;
    let mut remarks = Vec::from_iter(statics::remark(&pasted, &kept));
    remarks.extend(answer.has_own_solution.then(|| OWN_SOLUTION.into()));
    // With no `impl Solution`, what `main` uses may be the answer.
    let is_for_main = |at| reach.structs.is_empty() && answer.of_harness.contains(&at);
    remarks.extend(left_out(&source, &answer, |at| !is_pasted(at) && !is_for_main(at)));
    for name in &parts.own_nodes {
        remarks.push(format!("Your {name} is not like LeetCode's, so it is in the paste."));
    }
    Ok(Paste {
        lines,
        crates,
        with_harness: bundle::kept(&program, &both).map_err(Stop::NotOneFile)?,
        declarations: parts.declarations(),
        reach,
        remarks,
    })
}

fn nothing_to_call(lookup: &Lookup) -> String {
    let mut note = NOTHING_TO_CALL.to_owned();
    for name in design::readers(&Harness::of(lookup)) {
        note += &format!("\n  {name} is not the answer, since it reads input.");
    }
    note
}

/// A stub under another name would pass the samples, and give its own answers on LeetCode.
fn check_that_it_asks(
    lookup: &Lookup,
    answer: &Answer,
    lines: &[Line],
    crates: &[&Crate],
) -> Result<(), Stop> {
    let Some(secret @ &Supplied { form: Form::Secret { problem }, .. }) = answer.secret else {
        return Ok(());
    };
    // In another problem, a helper may have that name.
    let is_that_problem = answer.entries.iter().any(|&at| lookup.item(at).name() == problem);
    let has_own_dice = secret.name == "rand7" && crates.iter().any(|it| it.name == "rand");
    if !is_that_problem || has_own_dice {
        return Ok(());
    }
    if Draft::new(lines, &supplied::declarations(true, None))?.check(&LEETCODE)?.is_some() {
        return Ok(());
    }
    let name = if secret.name == SOLUTION.name { secret.methods[0] } else { secret.name };
    let what = format!("It never calls LeetCode's `{name}`");
    let advice = "Give your stub the name and the form that the template shows.";
    Err(Stop::WouldFail(Fault::new(Gravity::Wrong, &what, advice.into())))
}

/// Names those of the program's top-level items that are `missed`, and that LeetCode lacks too.
fn left_out(source: &Source, answer: &Answer, is_missed: impl Fn(usize) -> bool) -> Option<String> {
    let missed = (1..source.library).filter(|&at| is_missed(at)).map(|at| &source.items[at]);
    let missed =
        missed.filter(|item| item.parent == 0 && item.keyword() != "use" && !is_main(item));
    let supplied = || NODES.iter().chain([&SOLUTION]).chain(answer.secret);
    let mut names = Vec::from_iter(missed.flat_map(Item::names));
    names.retain(|&name| supplied().all(|it| it.name != name));
    (!names.is_empty()).then(|| format!("Left out: {}.", show::list(&names)))
}

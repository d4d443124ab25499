//! Asks a driver which functions it can find in the loaded file.
//!
//! Given the argument `find`, a driver answers with a line for each: the problem's
//! number, the owner, the line or 0, and `public` or `private`, with tabs between.
//! The first line of each problem is the function that it would call.

use super::driver::{Driver, Offer};
use crate::languages::build::{Build, Compiled};
use crate::languages::toolchain::Words;
use crate::run::Limits;
use crate::solution::call;
use crate::solution::work_folder::WorkFolder;
use crate::solution::{Form, Solution};
use crate::source::code::mentions;
use crate::task::Function;
use crate::task::Task;
use std::time::Duration;

/// Even under a tight `--time-limit`, an interpreter must have time to start.
const LEAST_TIME: Duration = Duration::from_secs(2);
const LONGEST_LIST: usize = 1 << 16;

pub fn find(
    build: &Build,
    wanted: &[Function],
    compiled: Compiled<Words>,
) -> Result<Compiled<Driver>, String> {
    let command = match compiled {
        Compiled::Ready(command) => command,
        Compiled::Refused(messages) => return Ok(Compiled::Refused(messages)),
    };
    let limits = Limits { time: build.limits.time.max(LEAST_TIME), ..build.limits };
    let solution = Solution::built(build, Task::Boards, &command, Form::Program);
    let mut folder = WorkFolder::new()?;
    let attempt = solution.run(&mut folder, &["find".into()], b"1\n", limits)?;
    let offers = if attempt.run.succeeded() {
        offers(&String::from_utf8_lossy(&call::take_answers(&folder, LONGEST_LIST)), wanted)
    } else {
        // The file cannot be loaded, and its first case will show why.
        let named = wanted.iter().filter(|function| mentions(build.code(), function.name()));
        let owner = build.language.solution_owner();
        let offer = |&function| Offer {
            function,
            owner: owner.into(),
            line: None,
            is_private: false,
            has_rivals: false,
        };
        named.map(offer).collect()
    };
    Ok(Compiled::Ready(Driver {
        command,
        offers,
        reads_input: attempt.output.read_input,
        is_stopped_loading: attempt.run.status.is_none(),
    }))
}

pub fn offers(list: &str, wanted: &[Function]) -> Vec<Offer> {
    let mut offers: Vec<Offer> = Vec::new();
    for entry in list.lines() {
        let [number, owner, line, access] = Vec::from_iter(entry.split('\t'))[..] else { continue };
        let Some(&function) = wanted.iter().find(|function| function.number() == number) else {
            continue;
        };
        match offers.iter_mut().find(|offer| offer.function == function) {
            Some(first) => first.has_rivals = true,
            None => offers.push(Offer {
                function,
                owner: owner.into(),
                line: line.parse().ok().filter(|&line| line > 0),
                is_private: access == "private",
                has_rivals: false,
            }),
        }
    }
    // Beside a public solution, a private function is its helper.
    if offers.iter().any(|offer| !offer.is_private) {
        offers.retain(|offer| !offer.is_private);
    }
    offers
}

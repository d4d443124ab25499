//! Compares what a function returned, and says what is wrong in its author's terms.
//! A driver writes each returned value on a line of its own.

use crate::check::verdict::{Fault, Verdict};
use crate::check::{self, boards, json};
use crate::shared::text::show;
use crate::task::Task;

/// Values up to this many bytes are shown whole.
const SHORT: usize = 100;

pub fn compare(
    task: Task,
    name: &str,
    sizes: &[u16],
    expected: &str,
    actual: &[u8],
) -> Result<(), Fault> {
    let Err(fault) = check::compare(task, expected.as_bytes(), actual) else { return Ok(()) };
    let values: Vec<String> = match task {
        Task::Boards => {
            json::parse(expected.as_bytes())?.iter().map(|list| json::write(list)).collect()
        }
        _ => expected.split_whitespace().map(String::from).collect(),
    };
    let mut lines = actual.split_inclusive(|&byte| byte == b'\n');
    for (index, (&n, value)) in sizes.iter().zip(&values).enumerate() {
        let returned = lines.next().unwrap_or_default();
        if check::compare(task, value.as_bytes(), returned).is_err() {
            let turn = if sizes.len() > 1 {
                format!(", call {} of {}", index + 1, sizes.len())
            } else {
                String::new()
            };
            let difference = difference(task, n, value, show::without_line_end(returned));
            return Verdict::Wa.fail(format!("{name}({n}){turn}\n{difference}"));
        }
    }
    // A user's expected file can hold more or fewer answers than its input has sizes.
    Err(fault)
}

fn difference(task: Task, n: u16, expected: &str, returned: &[u8]) -> String {
    if returned.is_empty() {
        return "the program ended before the call returned".into();
    }
    let values = format!(
        "expected: {}\nreturned: {}",
        show::start(expected.as_bytes(), SHORT),
        show::start(returned, SHORT)
    );
    if task != Task::Boards {
        return values;
    }
    match boards::first_flaw(n.into(), expected.as_bytes(), returned) {
        Some(flaw) if expected.len().max(returned.len()) > SHORT => flaw,
        Some(flaw) => format!("{values}\n{flaw}"),
        None => {
            format!("{values}\nthis is not a list of boards, where a board is a list of strings")
        }
    }
}

//! Asks the compiler which lines mean one thing in cargo's edition and another in a judge's.

use crate::paste::compile::{as_judge, Draft, FILE};
use crate::shared::compiler::diagnostics::{self, Objection};
use crate::shared::compiler::json::Json;
use crate::shared::compiler::rustc;
use crate::shared::judges::Judge;
use std::path::Path;

const MOST_SHOWN: usize = 3;

/// A change that can leave code compiling, with another meaning.
struct Change {
    /// The edition that made it. Its lint is heard only in earlier ones.
    edition: u16,
    lint: &'static str,
    what: &'static str,
}

const TAIL: &str = "tail_expr_drop_order";
const IF_LET: &str = "if_let_rescope";

const CHANGES: [Change; 5] = [
    Change {
        edition: 2021,
        lint: "array_into_iter",
        what: "`into_iter` on an array gives values only from 2021 on",
    },
    Change {
        edition: 2021,
        lint: "rust_2021_incompatible_closure_captures",
        what: "a closure takes single fields only from 2021 on",
    },
    Change { edition: 2024, lint: TAIL, what: "values are dropped in another order from 2024 on" },
    Change {
        edition: 2024,
        lint: IF_LET,
        what: "a value is dropped before the `else` from 2024 on",
    },
    Change {
        edition: 2024,
        lint: "boxed_slice_into_iter",
        what: "`into_iter` on a boxed slice gives values only from 2024 on",
    },
];

/// The files of the destructors that matter. The files of `std` may move, so those that are not
/// listed count for nothing: a move then costs a line, and never adds one.
const ACTING: [&str; 2] = [FILE, "bufwriter.rs"];
const BORROWING: [&str; 3] = [FILE, "cell.rs", "rwlock.rs"];
/// The lock of `stdin` is one, so it takes two to matter.
const LOCKING: [&str; 1] = ["mutex.rs"];

/// A line for each. There are none if the file does not compile in the earlier edition.
pub fn changes(draft: &Draft, judge: &Judge, cargos: u16) -> Result<Vec<String>, String> {
    let judges = rustc::edition(judge);
    let (earlier, later) = (cargos.min(judges), cargos.max(judges));
    let changes =
        Vec::from_iter(CHANGES.iter().filter(|it| earlier < it.edition && it.edition <= later));
    if changes.is_empty() {
        return Ok(Vec::new());
    }
    let run = draft.rustc(|rustc| {
        as_judge(rustc, judge, earlier).args(["--emit=metadata", "--cap-lints=allow"]);
        rustc.args(changes.iter().map(|change| format!("--force-warn={}", change.lint)))
    })?;
    let line = |warning: &Json| {
        let change = changes.iter().find(|change| change.lint == diagnostics::name(warning))?;
        let place = draft.placed(Objection::new(warning)?).place;
        let count = |files: &[&str]| destructors(warning, files);
        // To hold a guard for longer than cargo's build does could be a panic or a deadlock.
        let holds_longer = judges < cargos;
        let has_guard = count(&BORROWING) >= 1 || count(&LOCKING) >= 2;
        let matters = match change.lint {
            // An order only shows between two.
            TAIL => count(&ACTING) >= 2 || (holds_longer && has_guard),
            IF_LET => count(&ACTING) >= 1 || holds_longer,
            _ => true,
        };
        matters.then(|| format!("{place} may behave differently there: {}.", change.what))
    };
    let mut lines = Vec::from_iter(diagnostics::of(&run).iter().filter_map(line));
    lines.dedup();
    if lines.len() > MOST_SHOWN {
        let more = lines.drain(MOST_SHOWN..).count();
        lines.push(format!("more lines that may behave differently: {more}"));
    }
    Ok(lines)
}

/// Counts the destructors that a warning's notes point at, in files with these names.
fn destructors(warning: &Json, names: &[&str]) -> usize {
    let notes = warning.list("children").iter().filter(|child| child.text("level") == Some("note"));
    let files = notes.filter_map(|note| note.list("spans").first()?.text("file_name"));
    files.filter(|file| names.iter().any(|name| Path::new(file).ends_with(name))).count()
}

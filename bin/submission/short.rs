//! A judge's short file: the problem, the idea, the entry point, then the solver.
//!
//! The entry point names its solver in one line: `use nonattacking::MODULE::item;`
//! puts the solver's text beside it, and `use nonattacking::MODULE as NAME;` puts
//! that text in `mod NAME`. If either needs more of the library, this will not compile.

use crate::leetcode::{is_main, supplied};
use crate::paste::bundle;
use crate::paste::Paste;
use crate::reading::item::Item;
use crate::reading::source::Source;
use crate::reading::tokens::{trimmed, Line};

/// `on_leetcode`, what that supplies is left out of the entry point, and is the harness.
pub fn paste(source: &Source, on_leetcode: bool) -> Option<Paste> {
    let is_supplied =
        |item: &Item| is_main(item) || (item.parent == 0 && item.names() == ["Solution"]);
    let items = |is_harness: bool| {
        let all = source.items[1..source.library].iter().cloned();
        Vec::from_iter(all.filter(|item| (on_leetcode && is_supplied(item)) == is_harness))
    };
    let mut paste = Paste::whole(join(source, &items(false))?);
    if on_leetcode {
        paste.with_harness.extend(lines(&items(true)));
        paste.declarations = supplied::declarations(true, None);
    }
    Some(paste)
}

fn join(&Source { ref items, library }: &Source, entry: &[Item]) -> Option<Vec<Line>> {
    let import =
        entry.iter().find(|item| item.keyword() == "use" && item.name() == "nonattacking")?;
    let is_solver = |item: &Item| {
        item.parent == library && item.keyword() == "mod" && item.name() == import.word(3)
    };
    let opening = items.iter().position(is_solver)?;
    let closing = items.iter().rposition(|item| item.parent == opening)?;
    let (problem, mut code) = parts(entry);
    let (idea, mut solver) = parts(&items[opening + 1..closing]);

    code.retain(|line| line.starts_in_literal || !line.text.starts_with("use nonattacking::"));
    let own = |text: &str| vec![Line { text: text.into(), ..Line::default() }];
    if import.word(4) == "as" {
        for line in
            solver.iter_mut().filter(|line| !line.text.is_empty() && !line.starts_in_literal)
        {
            line.text.insert_str(0, "    ");
        }
        solver = [own(&format!("mod {} {{", import.word(5))), solver, own("}")].concat();
    }
    Some([problem, own("//"), idea, own(""), trimmed(code), own(""), solver].concat())
}

/// A file's opening comment and the rest, with no rustdoc left in either.
fn parts(items: &[Item]) -> (Vec<Line>, Vec<Line>) {
    let is_comment =
        |line: &Line| line.place.is_empty() && line.text.trim_start().starts_with("//");
    let mut lines = lines(items);
    lines.retain(|line| !is_comment(line) || !line.text.contains("```"));
    for line in lines.iter_mut().filter(|line| is_comment(line)) {
        line.text = line.text.replacen("///", "//", 1).replace("[`", "`").replace("`]", "`");
    }
    let rest = lines.split_off(lines.iter().take_while(|line| is_comment(line)).count());
    (lines, trimmed(rest))
}

fn lines(items: &[Item]) -> Vec<Line> {
    bundle::lines(items.iter().flat_map(|item| item.tokens.clone()).collect())
}

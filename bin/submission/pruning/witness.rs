//! Has the compiler show that a pruned file is the same program as the unpruned one.
//!
//! A missed item often still compiles: a constant in a pattern becomes a catch-all, and a type
//! does without its `Drop`. So both files are compiled, unoptimised, and their code is compared.

use super::ir;
use crate::paste::bundle;
use crate::paste::compile::Draft;
use crate::reading::item::Item;
use crate::reading::source::Source;
use crate::reading::tokens::{self, is_called, Line, Token};
use crate::shared::compiler::checkout::root;
use crate::shared::compiler::crates;
use crate::shared::compiler::diagnostics::Objection;
use crate::shared::judges::{self, Judge};
use crate::shared::text::lexer::blank;
use crate::shared::text::scan;
use std::path::Path;

pub struct Witness<'a> {
    source: &'a Source,
    appended: String,
    flags: Vec<String>,
    /// A judge, whose `cfg` and variable it has, and whether debug assertions are on.
    builds: Vec<(&'static Judge, bool)>,
}

/// What one build made of a file.
pub enum Compiled {
    Code(String),
    Refused(Objection),
    /// A comparison that cannot be made never means "the same".
    Unreadable,
}

impl PartialEq for Compiled {
    fn eq(&self, other: &Compiled) -> bool {
        match (self, other) {
            (Compiled::Code(one), Compiled::Code(other)) => one == other,
            (Compiled::Refused(_), Compiled::Refused(_)) => true,
            _ => false,
        }
    }
}

impl<'a> Witness<'a> {
    pub fn new(source: &'a Source, appended: &str, edition: u16) -> Result<Self, String> {
        let mut flags = Vec::from_iter(ir::FLAGS.split(' ').map(String::from));
        flags.push(format!("--edition={edition}"));
        flags.extend(crates::flags(|_| true)?);
        // Code can only tell two builds apart if it has such a word.
        let words = || source.items.iter().flat_map(Item::words);
        let has = |text: &str| words().any(|word| scan::contains(word.as_bytes(), text.as_bytes()));
        let mut judges = Vec::from(judges::ALL);
        judges.dedup_by_key(|judge| (judge.cfg, judge.online_judge));
        if !has("ONLINE_JUDGE") && !has("option_env") {
            judges.truncate(1);
        }
        let mut builds = Vec::from_iter(judges.iter().map(|&judge| (judge, true)));
        if has("debug_assertions") {
            builds.extend(judges.iter().map(|&judge| (judge, false)));
        }
        // Unoptimised code reuses the generic functions of each crate that is loaded. So both
        // files load the same ones.
        let named = crates::added()?.iter().filter(|it| words().any(|word| word == it.name));
        let mut appended = appended.to_owned();
        appended.extend(named.map(|it| format!("extern crate {} as _;\n", it.name)));
        Ok(Witness { source, appended, flags, builds })
    }

    /// What each build makes of the items that are `kept`.
    pub fn compile(&self, kept: &[bool]) -> Result<Vec<Compiled>, String> {
        let lines = self.lines(kept);
        let draft = Draft::new(&lines, &self.appended)?;
        let build = |&(judge, has_assertions): &(&Judge, bool)| {
            let objection = draft.compile(|rustc| {
                judge.set_environment(rustc);
                rustc.args(&self.flags).args(judge.cfg_flag());
                rustc.args((!has_assertions).then_some("-Cdebug-assertions=off"))
            })?;
            if let Some(objection) = objection {
                return Ok(Compiled::Refused(objection));
            }
            Ok(ir::of(&draft).map_or(Compiled::Unreadable, Compiled::Code))
        };
        self.builds.iter().map(build).collect()
    }

    /// The other items are blanked, since the code holds the line and column of each panic.
    fn lines(&self, kept: &[bool]) -> Vec<Line> {
        let mut all = Vec::new();
        for at in bundle::order(self.source) {
            let mut tokens = self.source.items[at].tokens.clone();
            find_included_files(&mut tokens);
            for Token { before, text, after, .. } in tokens.iter_mut().filter(|_| !kept[at]) {
                [before, text, after].into_iter().for_each(|part| *part = blank(part));
            }
            all.append(&mut tokens);
        }
        tokens::lines(&all)
    }
}

/// Code that the program does not use may read files beside it. That must compile here too.
fn find_included_files(tokens: &mut [Token]) {
    for at in 0..tokens.len().saturating_sub(3) {
        if tokens[at].text.starts_with("include") && is_called(tokens, at) {
            let Token { text, place, .. } = &mut tokens[at + 3];
            let name = text.trim_start_matches('r').trim_matches(['#', '"']);
            let path = root().join(Path::new(place).with_file_name(name));
            if text.contains('"') && path.is_file() {
                *text = format!("{:?}", path.display().to_string());
            }
        }
    }
}

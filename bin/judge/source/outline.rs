//! Which classes and modules surround a place, in the languages that use braces.

use super::code::{find, find_all, is_letter, words, MOST_PLACES};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BlockKind {
    /// Also a struct, and Rust's `impl`.
    Class,
    /// Also a namespace.
    Module,
    /// A function's body, or anything else.
    Other,
}

/// A pair of braces.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub kind: BlockKind,
    /// It may be empty.
    pub name: &'a str,
    /// Where the text that leads up to it starts.
    start: usize,
    open: usize,
    pub close: usize,
    parent: Option<usize>,
}

pub struct Outline<'a> {
    code: &'a str,
    /// In the order that they open.
    blocks: Vec<Block<'a>>,
}

/// Where a function is declared.
#[derive(Clone)]
pub struct Declaration<'a> {
    pub at: usize,
    /// The outermost comes first.
    pub scopes: Vec<Block<'a>>,
}

impl<'a> Outline<'a> {
    /// `code` must have its comments and strings blanked.
    pub fn new(code: &'a str) -> Self {
        let mut blocks: Vec<Block> = Vec::new();
        let mut inside = None;
        let mut statement = 0;
        for (at, mark) in code.bytes().enumerate() {
            if !matches!(mark, b'{' | b'}' | b';') {
                continue;
            }
            if mark == b'{' {
                let (kind, name) = heading(&code[statement..at]).unwrap_or((BlockKind::Other, ""));
                blocks.push(Block {
                    kind,
                    name,
                    start: statement,
                    open: at,
                    close: code.len(),
                    parent: inside,
                });
                inside = Some(blocks.len() - 1);
            } else if let (b'}', Some(index)) = (mark, inside) {
                blocks[index].close = at;
                inside = blocks[index].parent;
            }
            statement = at + 1;
        }
        Outline { code, blocks }
    }

    /// The blocks that hold byte `at`, outermost first.
    fn around(&self, at: usize) -> Vec<Block<'a>> {
        let mut around = Vec::new();
        let mut next = self.blocks.partition_point(|block| block.open < at).checked_sub(1);
        while let Some(block) = next.map(|index| self.blocks[index]) {
            if block.close > at {
                around.push(block);
            }
            next = block.parent;
        }
        around.reverse();
        around
    }

    /// Where `word` stands outside all braces.
    pub fn outermost<'b>(&'b self, word: &'b str) -> impl Iterator<Item = usize> + 'b {
        let mut outer = self.blocks.iter().filter(|block| block.parent.is_none()).peekable();
        let is_outside = move |&at: &usize| {
            while outer.next_if(|block| block.close < at).is_some() {}
            outer.peek().map_or(true, |block| at < block.open)
        };
        find_all(self.code, word).filter(is_outside)
    }

    pub fn declarations(&self, name: &str) -> Vec<Declaration<'a>> {
        let declares = |&at: &usize| {
            let before = self.code[..at].trim_end();
            let is_call = [".", "->", "::", "=", "(", ","].iter().any(|end| before.ends_with(end));
            !is_call && self.code[at + name.len()..].trim_start().starts_with('(')
        };
        find(self.code, name)
            .filter(declares)
            .map(|at| Declaration { at, scopes: self.around(at) })
            .filter(|found| found.scopes.iter().all(|scope| scope.kind != BlockKind::Other))
            .collect()
    }

    /// The functions that are defined, and named nowhere outside themselves.
    pub fn unused_functions(&self) -> impl Iterator<Item = &'a str> + '_ {
        let is_function = |block: &&Block| {
            block.kind == BlockKind::Other
                && block.parent.map_or(true, |at| self.blocks[at].kind != BlockKind::Other)
        };
        self.blocks.iter().filter(is_function).take(MOST_PLACES).filter_map(|block| {
            let name = words(self.code[block.start..block.open].split_once('(')?.0).next_back()?;
            find(self.code, name).all(|at| (block.start..block.close).contains(&at)).then_some(name)
        })
    }

    /// Where a `main` outside all classes and modules is declared.
    pub fn main(&self) -> Option<usize> {
        self.declarations("main").iter().find(|main| main.scopes.is_empty()).map(|main| main.at)
    }
}

impl Declaration<'_> {
    /// Such as `a::Solution`. It is empty for a free function at the top level.
    pub fn owner(&self) -> String {
        let names = self.scopes.iter().map(|scope| scope.name).filter(|name| !name.is_empty());
        Vec::from_iter(names).join("::")
    }
}

/// The class or module that the text before a brace starts, if it starts one.
fn heading(text: &str) -> Option<(BlockKind, &str)> {
    let (kind, keyword) = words(text).rev().find_map(|word| match word {
        "class" | "struct" | "impl" | "trait" | "enum" | "interface" => {
            Some((BlockKind::Class, word))
        }
        "namespace" | "mod" | "extern" => Some((BlockKind::Module, word)),
        _ => None,
    })?;
    let mut rest = &text[find(text, keyword).last()? + keyword.len()..];
    if rest.contains(['(', ')', '=']) || words(text).any(|word| word == "fn") {
        return None;
    }
    if let Some(at) = find(rest, "for").next() {
        rest = &rest[at + "for".len()..];
    }
    let rest = rest.trim_start();
    let path = rest.split(|c| !is_letter(c) && c != ':').next()?;
    // One colon starts a list of base classes.
    let end = path.replace("::", "__").find(':').unwrap_or(path.len());
    Some((kind, &path[..end]))
}

//! One item, such as a function or an `impl`. Only its first words and its brackets are read.

use super::paths::{imports, Import};
use super::tokens::{self, past, spell, text_at, Token};
use std::collections::BTreeMap;
use std::mem::take;
use std::ops::Range;

/// New texts for some of an item's tokens, by their indices.
pub type Edits = BTreeMap<usize, String>;

#[derive(Clone, Default)]
pub struct Item {
    /// Its attributes are among them.
    pub tokens: Vec<Token>,
    /// The index of the item that opens its module, `impl` or trait.
    pub parent: usize,
    pub keyword_at: usize,
    /// It is an import of ours, which may be left out even of the program.
    pub is_optional: bool,
}

impl Item {
    pub fn new(tokens: Vec<Token>, parent: usize) -> Item {
        Item { keyword_at: keyword_at(&tokens), tokens, parent, is_optional: false }
    }

    /// Code of our own. An error in it is put at `place`.
    pub fn written(text: &str, place: &str, parent: usize) -> Item {
        Item::new(tokens::placed(text, place), parent)
    }

    /// The item that these tokens start with.
    pub fn first(tokens: &[Token], parent: usize) -> Item {
        let mut end = keyword_at(tokens);
        let ends: &[&str] = match text_at(tokens, end) {
            // An attribute of the whole module.
            "#" => &["]"],
            "use" | "const" | "static" | "type" => &[";"],
            _ => &[";", "}"],
        };
        loop {
            end = past(tokens, end);
            // Braces can also stand among generic arguments.
            let goes_on = [">", ","].contains(&text_at(tokens, end));
            if end == tokens.len() || (ends.contains(&text_at(tokens, end - 1)) && !goes_on) {
                return Item::new(tokens[..end].into(), parent);
            }
        }
    }

    /// The token that stands so many after its keyword.
    pub fn word(&self, after: usize) -> &str {
        text_at(&self.tokens, self.keyword_at + after)
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.tokens.iter().map(|token| token.text.as_str())
    }

    pub fn keyword(&self) -> &str {
        self.word(0)
    }

    pub fn name(&self) -> &str {
        self.word(if ["mut", "!"].contains(&self.word(1)) { 2 } else { 1 })
    }

    pub fn place(&self) -> &str {
        self.tokens.get(self.keyword_at).map_or("", |token| &token.place)
    }

    /// Where these tokens stand before its keyword, as `pub` or `# [ test ]` may.
    pub fn mark(&self, texts: &str) -> Option<usize> {
        (0..self.keyword_at).find(|&at| spell(&self.tokens, at, texts))
    }

    /// The first place where these tokens stand anywhere in it.
    pub fn find(&self, texts: &str) -> Option<usize> {
        (0..self.tokens.len()).find(|&at| spell(&self.tokens, at, texts))
    }

    /// The tokens of each `#[name…]` before its keyword.
    pub fn attributes(&self, name: &str) -> Vec<Range<usize>> {
        let opening = format!("# [ {name}");
        let starts = (0..self.keyword_at).filter(|&at| spell(&self.tokens, at, &opening));
        starts.map(|at| at..past(&self.tokens, at + 1)).collect()
    }

    pub fn is_exported_macro(&self) -> bool {
        let is_macro = self.keyword() == "macro_rules" && !self.word(2).is_empty();
        is_macro && self.mark("[ macro_export").is_some()
    }

    pub fn is_macro_call(&self) -> bool {
        self.keyword() != "macro_rules" && self.starts_with_macro()
    }

    /// Says if it starts with a path and a `!`, as `macro_rules!` does too.
    pub fn starts_with_macro(&self) -> bool {
        let mut after_names = (1..).step_by(2).map(|after| self.word(after));
        self.keyword() != "#" && after_names.find(|&word| word != "::") == Some("!")
    }

    /// A first comment, an attribute of a whole module or a closing brace goes with its parent.
    pub fn is_part_of_parent(&self) -> bool {
        ["", "#", "}"].contains(&self.keyword())
    }

    /// The names that it plainly gives to something.
    pub fn names(&self) -> Vec<&str> {
        match self.keyword() {
            "use" => imports(&self.tokens).iter().map(|import| import.name()).collect(),
            "mod" | "fn" | "struct" | "enum" | "union" | "trait" | "type" | "const" | "static"
            | "macro_rules" => vec![self.name()],
            _ => Vec::new(),
        }
    }

    /// The tokens between its last braces.
    pub fn body(&self) -> Range<usize> {
        let mut brace = self.keyword_at;
        while past(&self.tokens, brace) < self.tokens.len() {
            brace = past(&self.tokens, brace);
        }
        brace + 1..self.tokens.len().max(brace + 2) - 1
    }

    /// Its words up to that body.
    pub fn heading(&self) -> impl Iterator<Item = &str> {
        self.words().take(self.body().start)
    }

    /// The items in the body of an `impl` or a trait, each after the index of its first token.
    pub fn members(&self) -> Vec<(usize, Item)> {
        let Range { start: mut at, end } = self.body();
        let mut members = Vec::new();
        while at < end {
            let member = Item::first(&self.tokens[at..end], self.parent);
            let start = at;
            at += member.tokens.len();
            members.push((start, member));
        }
        members
    }

    /// A `use` for each name in this one, since a paste may need only some.
    pub fn each_import(&self) -> Vec<Item> {
        let imports = imports(&self.tokens);
        if imports.len() < 2 || self.word(1) == "::" {
            return vec![self.clone()];
        }
        let item = |import: Import| {
            let alias = import.alias.map_or(String::new(), |alias| format!(" as {alias}"));
            let mut tree = import.path.join("::");
            // Out of its braces, `self` would also import a function with its module's name.
            match import.is_self && !self.is_import_from_std() {
                true => tree += &format!("::{{self{alias}}}"),
                false => tree += &alias,
            }
            let rest = tokens::placed(&format!(" {tree};\n"), self.place());
            Item::new([&self.tokens[..=self.keyword_at], &rest].concat(), self.parent)
        };
        imports.into_iter().map(item).collect()
    }

    pub fn is_import_from_std(&self) -> bool {
        self.keyword() == "use" && ["std", "core"].contains(&self.word(1))
    }

    /// Says if it is an `impl` with no trait.
    pub fn is_inherent_impl(&self) -> bool {
        self.keyword() == "impl" && !self.heading().any(|word| word == "for")
    }

    pub fn takes_arguments(&self) -> bool {
        self.word(3) != ")"
    }

    pub fn takes_self(&self) -> bool {
        self.heading().any(|word| word == "self")
    }

    /// Puts an attribute first, but below the comments above it.
    pub fn put_first(&mut self, attribute: &str) {
        let mut attribute = tokens::placed(attribute, self.place());
        attribute[0].before = take(&mut self.tokens[0].before);
        self.tokens.splice(0..0, attribute);
        self.keyword_at = keyword_at(&self.tokens);
    }

    /// A new text may hold any number of tokens. The layout around it stays.
    pub fn edit(&mut self, edits: Edits) {
        for (at, text) in edits.into_iter().rev() {
            let old = self.tokens[at].clone();
            let mut new = tokens::placed(&text, &old.place);
            if let Some(first) = new.first_mut() {
                first.before.insert_str(0, &old.before);
            }
            if let Some(last) = new.last_mut() {
                last.after += &old.after;
            } else if let Some(next) = self.tokens.get_mut(at + 1) {
                next.before.insert_str(0, &(old.before + &old.after));
            }
            self.tokens.splice(at..=at, new);
        }
        self.keyword_at = keyword_at(&self.tokens);
    }
}

/// The edits that take these tokens out.
pub fn removal(tokens: Range<usize>) -> impl Iterator<Item = (usize, String)> {
    tokens.map(|at| (at, String::new()))
}

fn keyword_at(tokens: &[Token]) -> usize {
    let mut at = 0;
    loop {
        at = match (text_at(tokens, at), text_at(tokens, at + 1)) {
            ("#", "[") | ("pub", "(") => past(tokens, at + 1),
            ("extern", abi) if abi.starts_with('"') => at + 2,
            ("pub" | "unsafe" | "async", _) | ("const", "fn" | "unsafe" | "extern") => at + 1,
            _ => return at,
        };
    }
}

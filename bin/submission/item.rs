//! One item, such as a function or an `impl`. Only its first words and its brackets are read.

use crate::paths::imports;
use crate::tokens::{past, spell, text_at, Token};

pub struct Item {
    /// Its attributes are among them.
    pub tokens: Vec<Token>,
    /// The index of the item that opens its module.
    pub module: usize,
    pub keyword_at: usize,
}

impl Item {
    pub fn new(tokens: Vec<Token>, module: usize) -> Item {
        Item { keyword_at: keyword_at(&tokens), tokens, module }
    }

    /// The item that these tokens start with.
    pub fn first(tokens: &[Token], module: usize) -> Item {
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
                return Item::new(tokens[..end].into(), module);
            }
        }
    }

    /// The token that stands so many after its keyword.
    pub fn word(&self, after: usize) -> &str {
        text_at(&self.tokens, self.keyword_at + after)
    }

    pub fn keyword(&self) -> &str {
        self.word(0)
    }

    pub fn name(&self) -> &str {
        self.word(if ["mut", "!"].contains(&self.word(1)) { 2 } else { 1 })
    }

    /// Where these tokens stand before its keyword, as `pub` or `# [ test ]` may.
    pub fn mark(&self, texts: &str) -> Option<usize> {
        (0..self.keyword_at).find(|&at| spell(&self.tokens, at, texts))
    }

    pub fn is_exported_macro(&self) -> bool {
        self.keyword() == "macro_rules" && self.mark("[ macro_export").is_some()
    }

    /// What other code can call it.
    pub fn names(&self) -> Vec<&str> {
        match self.keyword() {
            "use" => imports(&self.tokens)
                .iter()
                .flat_map(|import| import.alias.into_iter().chain(import.path.last().copied()))
                .collect(),
            // A call of a macro may define any type or constant that it names.
            keyword if keyword != "macro_rules" && ["!", "::"].contains(&self.word(1)) => {
                let texts = self.tokens.iter().map(|token| token.text.as_str());
                texts.filter(|text| text.starts_with(char::is_uppercase)).collect()
            }
            "impl" => Vec::new(),
            _ => vec![self.name()],
        }
    }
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

//! Finds the paths in some tokens, such as `queens::for_each`.

use super::tokens::{is_called, is_letter, text_at, Token};

/// One name that a `use` brings in.
pub struct Import<'a> {
    /// It may end in `*`.
    pub path: Vec<&'a str>,
    pub alias: Option<&'a str>,
    /// It is written as `self`, which the path leaves out.
    pub is_self: bool,
}

impl<'a> Import<'a> {
    /// What it is called where it is imported.
    pub fn name(&self) -> &'a str {
        self.alias.unwrap_or(self.original())
    }

    pub fn original(&self) -> &'a str {
        self.path.last().unwrap_or(&"")
    }
}

/// Those of each `use`, with its braces multiplied out.
pub fn imports(tokens: &[Token]) -> Vec<Import<'_>> {
    let mut imports = Vec::new();
    for tree in tokens.split(|token| token.text == "use").skip(1) {
        let mut path = Vec::new();
        // How much of the path stood before each brace that is open.
        let mut stems = Vec::new();
        for token in tree {
            match token.text.as_str() {
                "{" => stems.push(path.len()),
                mark @ ("," | "}" | ";") => {
                    if path.len() > *stems.last().unwrap_or(&0) {
                        imports.push(import(&path));
                    }
                    match mark {
                        ";" => break,
                        "}" => drop(stems.pop()),
                        _ => {}
                    }
                    path.truncate(*stems.last().unwrap_or(&0));
                }
                "::" | "$" => {}
                word => path.push(word),
            }
        }
    }
    imports
}

fn import<'a>(words: &[&'a str]) -> Import<'a> {
    let (path, alias) = match words {
        [path @ .., "as", alias] => (path, Some(*alias)),
        path => (path, None),
    };
    let module = path.strip_suffix(&["self"]);
    Import { path: module.unwrap_or(path).into(), alias, is_self: module.is_some() }
}

/// Every path, even of one word. A field or a method is none. A macro's ends in `!`.
pub fn all(tokens: &[Token]) -> Vec<Vec<&str>> {
    let mut paths: Vec<Vec<&str>> = Vec::new();
    for (at, Token { text, .. }) in tokens.iter().enumerate() {
        let [earlier, previous] = [2, 1].map(|back| text_at(tokens, at.wrapping_sub(back)));
        match paths.last_mut() {
            // A format string can name a constant.
            _ if text.contains('"') => {
                let names = text.split('{').filter_map(|rest| rest.split('}').next());
                let names = names.skip(1).flat_map(|inside| inside.split(|c| !is_letter(c)));
                paths.extend(names.map(|name| vec![name]));
            }
            Some(path) if at > 0 && is_called(tokens, at - 1) && path.last() == Some(&previous) => {
                path.push(text)
            }
            _ if !text.starts_with(is_letter) || (previous == "." && earlier != ".") => {}
            Some(path) if previous == "::" && path.last() == Some(&earlier) => path.push(text),
            _ => paths.push(vec![text]),
        }
    }
    paths.extend(imports(tokens).into_iter().map(|import| import.path));
    paths
}

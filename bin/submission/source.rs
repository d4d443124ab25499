//! A program and the whole library, as one list of items with every module written out.

use crate::item::Item;
use crate::paths::imports;
use crate::tokens::{self, spell, text_at, Token};
use std::path::{Path, PathBuf};

/// The bytes of a source file, if there is one at that path in the checkout.
pub type Files<'a> = &'a dyn Fn(&Path) -> Option<Vec<u8>>;

pub struct Source<'a> {
    /// In the order of the text, less test code. A module's opening and its closing brace
    /// are items too, and so is a file's first comment. The first stands for the crate's root.
    pub items: Vec<Item>,
    /// The index of `mod nonattacking`. The items from there on are the library's.
    pub library: usize,
    files: Files<'a>,
    commented: bool,
    paths_read: Vec<PathBuf>,
}

impl<'a> Source<'a> {
    /// The library's comments are left out unless `commented`.
    pub fn read(files: Files<'a>, program: &Path, commented: bool) -> Result<Self, String> {
        let mut source =
            Source { items: Vec::new(), library: usize::MAX, files, commented, paths_read: vec![] };
        source.add_text("mod crate", "", 0);
        source.add_file(program, 0, program.parent().unwrap_or(program))?;
        source.undo_alias();
        source.library = source.items.len();
        // A paste that was saved as a program has its library already.
        if source.items.iter().any(|item| item.keyword() == "mod" && item.name() == "nonattacking")
        {
            return Ok(source);
        }
        source.add_text("\n#[allow(unused)]\npub mod nonattacking {\n", "src/lib.rs", 0);
        source.add_file("src/lib.rs".as_ref(), source.library, "src".as_ref())?;
        // The crate's own introduction is not about this program.
        source.items[source.library + 1].tokens.clear();
        source.add_text("}\n", "src/lib.rs", source.library);
        Ok(source)
    }

    /// `extern crate nonattacking as lib;` gives that name to every module, as no `use` can.
    fn undo_alias(&mut self) {
        let renames = |item: &&mut Item| {
            item.module == 0 && spell(&item.tokens, item.keyword_at, "extern crate nonattacking as")
        };
        let Some(item) = self.items.iter_mut().find(renames) else { return };
        let alias = item.word(4).to_owned();
        item.tokens.retain(|token| token.text != "as" && token.text != alias);
        for Item { tokens, .. } in &mut self.items {
            for at in 0..tokens.len() {
                let [earlier, previous] = [2, 1].map(|back| text_at(tokens, at.wrapping_sub(back)));
                let is_first = previous != "::" || ["crate", "self", "super"].contains(&earlier);
                if is_first && tokens[at].text == alias && spell(tokens, at + 1, "::") {
                    tokens[at].text = "nonattacking".into();
                }
            }
        }
    }

    fn add_text(&mut self, text: &str, file: &str, module: usize) {
        self.items.push(Item::new(tokens::split(text, file, true), module));
    }

    /// The files of its own modules are in `dir`.
    fn add_file(&mut self, path: &Path, module: usize, dir: &Path) -> Result<(), String> {
        let file = path.to_string_lossy().replace('\\', "/");
        let bytes = (self.files)(path).ok_or(format!("{file}: cannot read this file"))?;
        let text = String::from_utf8(bytes)
            .map_err(|_| format!("{file}: this file is not UTF-8. Save it as UTF-8"))?;
        let text = String::from_iter(text.trim_start_matches('\u{feff}').lines().map(ended));
        let mut tokens = tokens::split(&text, &file, self.commented || module < self.library);
        self.paths_read.push(path.into());

        // The first comment stays, whatever becomes of the item below it.
        let mut first_comment = Token::default();
        if let Some(Token { before, .. }) = tokens.first_mut() {
            let is_plain = |line: &&str| line.starts_with("//") && !line.starts_with("///");
            first_comment.before = before.lines().take_while(is_plain).map(ended).collect();
            before.drain(..first_comment.before.len());
        }
        self.items.push(Item::new(vec![first_comment], module));
        self.add_items(&tokens, module, dir, path.parent().unwrap_or(path))
    }

    /// A `#[path]` starts from `here`.
    fn add_items(
        &mut self,
        mut tokens: &[Token],
        module: usize,
        dir: &Path,
        here: &Path,
    ) -> Result<(), String> {
        while !tokens.is_empty() {
            let item = Item::first(tokens, module);
            tokens = &tokens[item.tokens.len()..];
            match item.keyword() {
                _ if item.mark("[ cfg ( test ) ]").or(item.mark("[ test ]")).is_some() => {}
                "mod" if item.word(2) == "{" => self.add_inline_module(item, dir)?,
                "mod" if item.word(2) == ";" => self.add_module_file(item, dir, here)?,
                "use" if module >= self.library && item.mark("pub").is_some() => {
                    self.add_each_import(&item)
                }
                _ => self.items.push(item),
            }
        }
        Ok(())
    }

    fn add_inline_module(&mut self, mut opening: Item, dir: &Path) -> Result<(), String> {
        let module = self.items.len();
        let dir = dir.join(opening.name().trim_start_matches("r#"));
        let mut body = opening.tokens.split_off(opening.keyword_at + 3);
        let closing = Item::new(Vec::from_iter(body.pop()), module);
        self.items.push(opening);
        self.add_items(&body, module, &dir, &dir)?;
        self.items.push(closing);
        Ok(())
    }

    fn add_module_file(&mut self, mut item: Item, dir: &Path, here: &Path) -> Result<(), String> {
        let module = self.items.len();
        let name = item.name().trim_start_matches("r#").to_owned();
        let mut dir = dir.join(&name);
        let mut paths = vec![dir.with_extension("rs"), dir.join("mod.rs")];
        if let Some(at) = item.mark("[ path =") {
            paths = vec![here.join(text_at(&item.tokens, at + 3).trim_matches('"'))];
            dir = paths[0].parent().unwrap_or(here).into();
        }
        // With no file, or one that names itself, `cfg` takes it out or the compiler objects.
        paths.retain(|path| !self.paths_read.contains(path) && (self.files)(path).is_some());
        let Some(path) = paths.first() else {
            self.items.push(item);
            return Ok(());
        };
        item.tokens[item.keyword_at + 2].text = " {".into();
        self.items.push(item);
        self.add_file(path, module, &dir)?;
        self.add_text(&format!("}} // mod {name}\n"), "", module);
        Ok(())
    }

    /// Makes an item of each name in a `pub use`, since a program may need only one.
    fn add_each_import(&mut self, item: &Item) {
        let keyword = &item.tokens[item.keyword_at];
        for import in imports(&item.tokens) {
            let alias = import.alias.map_or(String::new(), |alias| format!(" as {alias}"));
            let mut rest =
                tokens::split(&format!(" {}{alias};\n", import.path.join("::")), "", true);
            rest.iter_mut().for_each(|token| token.place.clone_from(&keyword.place));
            let tokens = [&item.tokens[..=item.keyword_at], &rest].concat();
            self.items.push(Item::new(tokens, item.module));
        }
    }
}

fn ended(line: &str) -> String {
    format!("{line}\n")
}

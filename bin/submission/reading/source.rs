//! A program and the whole library, as one list of items with every module written out.

use super::item::Item;
use super::notice;
use super::tokens::{self, text_at, Token};
use std::iter;
use std::path::{Path, PathBuf};

/// The bytes of a source file, if there is one at that path in the checkout.
pub type Files<'a> = &'a dyn Fn(&Path) -> Option<Vec<u8>>;

#[derive(Clone)]
pub struct Source {
    /// In the order of the text, less test code. A module's opening and its closing brace
    /// are items too, and so are a file's notice and first comment. The first stands for the crate's root.
    /// The library's traits and each `impl` are taken apart as modules are.
    pub items: Vec<Item>,
    /// The index of `mod nonattacking`. The items from there on are the library's. There are
    /// none if the program does not use it.
    pub library: usize,
}

impl Source {
    /// The library's comments are left out unless `commented`.
    pub fn read(
        files: Files,
        program: &Path,
        library: &Path,
        commented: bool,
    ) -> Result<Source, String> {
        let items = vec![Item::written("mod crate", "", 0)];
        let mut reader = Reader { items, files, commented, in_library: false, paths_read: vec![] };
        reader.add_file(program, 0, program.parent().unwrap_or(program))?;
        let start = reader.items.len();
        let mentions = |texts| reader.items.iter().any(|item| item.find(texts).is_some());
        // A paste that was saved as a program has its library already.
        if mentions("nonattacking") && !mentions("mod nonattacking") {
            let place = format!("{}:1", file_name(library));
            let opening = "\n#[allow(unused)]\npub mod nonattacking {\n";
            reader.in_library = true;
            reader.items.push(Item::written(opening, &place, 0));
            reader.add_file(library, start, library.parent().unwrap_or(library))?;
            // The crate's own introduction is not about this program.
            reader.items[start + 2].tokens.clear();
            reader.items.push(Item::written("}\n", &place, start));
        }
        Ok(Source { items: reader.items, library: start })
    }

    /// The program's items, less the imports of ours that it may not need.
    pub fn program(&self) -> Vec<usize> {
        (0..self.library).filter(|&at| !self.items[at].is_optional).collect()
    }

    /// What holds this item, from the nearest outwards, but for the root.
    pub fn parents(&self, at: usize) -> impl Iterator<Item = usize> + '_ {
        let parent = |&at: &usize| Some(self.items[at].parent);
        iter::successors(parent(&at), parent).take_while(|&at| at != 0)
    }

    pub fn module_of(&self, at: usize) -> usize {
        self.parents(at).find(|&at| self.items[at].keyword() == "mod").unwrap_or(0)
    }

    /// Where an import can go in a module: after its first comment and its own attributes.
    pub fn start_of(&self, module: usize) -> usize {
        let is_heading =
            |item: &&Item| item.parent == module && ["", "#"].contains(&item.keyword());
        module + 1 + self.items[module + 1..].iter().take_while(is_heading).count()
    }

    /// The index past an item and all those inside it.
    pub fn end_of(&self, at: usize) -> usize {
        at + 1 + self.items[at + 1..].iter().take_while(|item| item.parent >= at).count()
    }

    /// Empties an item, and those inside it. No index moves.
    pub fn remove(&mut self, at: usize) {
        let end = self.end_of(at);
        for item in &mut self.items[at..end] {
            *item = Item::new(Vec::new(), item.parent);
        }
    }

    /// Puts each item before the one that now has that index.
    pub fn insert(&mut self, mut new: Vec<(usize, Item)>) {
        new.sort_by_key(|(at, _)| *at);
        let places = Vec::from_iter(new.iter().map(|(at, _)| *at));
        for (at, item) in new.into_iter().rev() {
            self.items.insert(at, item);
        }
        let moved = |old: usize| old + places.partition_point(|&at| at <= old);
        self.library = moved(self.library);
        for item in &mut self.items {
            item.parent = moved(item.parent);
        }
    }
}

struct Reader<'a> {
    items: Vec<Item>,
    files: Files<'a>,
    commented: bool,
    in_library: bool,
    paths_read: Vec<PathBuf>,
}

impl Reader<'_> {
    /// The files of its own modules are in `dir`.
    fn add_file(&mut self, path: &Path, module: usize, dir: &Path) -> Result<(), String> {
        let file = file_name(path);
        let bytes = (self.files)(path).ok_or(format!("{file}: cannot read this file"))?;
        let text = String::from_utf8(bytes)
            .map_err(|_| format!("{file}: this file is not UTF-8. Save it as UTF-8"))?;
        let text = String::from_iter(text.trim_start_matches('\u{feff}').lines().map(ended));
        let (notice, text) = notice::split_off(&text);
        let mut tokens = tokens::split(&text, &file, self.commented || !self.in_library);
        self.paths_read.push(path.into());

        // The notice and the first comment stay, whatever becomes of the item below them.
        let mut first_comment = String::new();
        if let Some(Token { before, .. }) = tokens.first_mut() {
            let empty_lines = before.len() - before.trim_start_matches('\n').len();
            before.drain(..empty_lines.min(notice.lines().count()));
            let is_plain = |line: &&str| line.starts_with("//") && !line.starts_with("///");
            first_comment = before.lines().take_while(is_plain).map(ended).collect();
            before.drain(..first_comment.len());
        }
        for before in [notice, first_comment] {
            self.items.push(Item::new(vec![Token { before, ..Token::default() }], module));
        }
        self.add_items(&tokens, module, dir, path.parent().unwrap_or(path))
    }

    /// A `#[path]` starts from `here`.
    fn add_items(
        &mut self,
        mut tokens: &[Token],
        parent: usize,
        dir: &Path,
        here: &Path,
    ) -> Result<(), String> {
        while !tokens.is_empty() {
            let item = Item::first(tokens, parent);
            tokens = &tokens[item.tokens.len()..];
            match item.keyword() {
                _ if item.mark("[ cfg ( test ) ]").or(item.mark("[ test ]")).is_some() => {}
                "mod" if item.word(2) == ";" => self.add_module_file(item, dir, here)?,
                "mod" => {
                    let name = path_attribute(&item).unwrap_or(module_name(&item));
                    let start = if path_attribute(&item).is_some() { here } else { dir };
                    let dir = start.join(name);
                    self.add_block(item, &dir)?
                }
                "impl" | "trait" if self.in_library => self.add_block(item, dir)?,
                "use" if self.in_library && !item.is_import_from_std() => {
                    self.items.extend(item.each_import())
                }
                _ => self.items.push(item),
            }
        }
        Ok(())
    }

    /// Adds its opening, each item between its last braces, and its closing.
    fn add_block(&mut self, mut opening: Item, dir: &Path) -> Result<(), String> {
        let parent = self.items.len();
        let mut body = opening.tokens.split_off(opening.body().start);
        let closing = Item::new(Vec::from_iter(body.pop()), parent);
        self.items.push(opening);
        self.add_items(&body, parent, dir, dir)?;
        self.items.push(closing);
        Ok(())
    }

    fn add_module_file(&mut self, mut item: Item, dir: &Path, here: &Path) -> Result<(), String> {
        let module = self.items.len();
        let name = module_name(&item).to_owned();
        let mut dir = dir.join(&name);
        let mut paths = vec![dir.with_extension("rs"), dir.join("mod.rs")];
        if let Some(path) = path_attribute(&item) {
            paths = vec![here.join(path)];
            dir = paths[0].parent().unwrap_or(here).into();
        }
        if item.mark(", path =").is_some() {
            return Err(format!(
                "{}: `cfg_attr` picks this module's file. Write a `mod` with `#[cfg]` for each",
                item.place()
            ));
        }
        // With no file, or one that names itself, `cfg` takes it out or the compiler objects.
        paths.retain(|path| !self.paths_read.contains(path) && (self.files)(path).is_some());
        let Some(path) = paths.first() else {
            self.items.push(item);
            return Ok(());
        };
        item.edit([(item.keyword_at + 2, " {".into())].into());
        self.items.push(item);
        self.add_file(path, module, &dir)?;
        self.paths_read.pop();
        self.items.push(Item::written(&format!("}} // mod {name}\n"), "", module));
        Ok(())
    }
}

fn module_name(module: &Item) -> &str {
    module.name().trim_start_matches("r#")
}

fn path_attribute(module: &Item) -> Option<&str> {
    module.mark("[ path =").map(|at| text_at(&module.tokens, at + 3).trim_matches('"'))
}

fn file_name(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

fn ended(line: &str) -> String {
    format!("{line}\n")
}

//! A user's source file.

pub mod code;
pub mod encoding;
pub mod outline;

use encoding::{decode, read, without_gbk};
use std::ops::Range;
use std::path::Path;

pub struct Source {
    /// The file's name, for messages.
    pub name: String,
    pub text: String,
    /// It was not Unicode, so `text` has `?` for each character that is not ASCII.
    pub lost_characters: bool,
    /// The only lines that `text` keeps, counted from 0.
    pub region: Option<Range<usize>>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Source, String> {
        let bytes = read(path)?;
        let unicode = decode(&bytes);
        let lost_characters = unicode.is_none();
        // An editor may have added GBK text to a file that has UTF-8's mark.
        let unmarked = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&bytes);
        let text = unicode.or_else(|| decode(&without_gbk(unmarked).0));
        Ok(Source {
            name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            text: text.ok_or(format!("{path:?} is not text: save it as UTF-8"))?,
            lost_characters,
            region: None,
        })
    }

    /// Empties the other lines, so that none moves.
    pub fn keep_only(&mut self, lines: Range<usize>) {
        let all = self.text.lines().enumerate();
        let kept = all.map(|(at, line)| if lines.contains(&at) { line } else { "" });
        self.text = Vec::from_iter(kept).join("\n");
        self.region = Some(lines);
    }
}

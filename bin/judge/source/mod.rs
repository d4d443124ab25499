//! A user's source file.

pub mod code;
pub mod encoding;
pub mod outline;

use crate::run::MB;
use crate::shared::text::decode;
use crate::shared::text::show;
use encoding::without_gbk;
use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

const LARGEST: u64 = 16 * MB;

#[derive(Default)]
pub struct Source {
    /// The file's name, for messages.
    pub name: String,
    /// As it was saved.
    pub bytes: Vec<u8>,
    /// If the file was not Unicode, this has [`encoding::LOST`] for each character that is not ASCII.
    pub text: String,
    /// The only lines that `text` keeps, counted from 0.
    pub region: Option<Range<usize>>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Source, String> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(LARGEST + 1).read_to_end(&mut bytes))
            .map_err(|error| format!("cannot read {path:?}: {error}"))?;
        if bytes.len() as u64 > LARGEST {
            return Err(format!(
                "{path:?} is over {} MB, which is too large for a source file",
                LARGEST / MB
            ));
        }
        // An editor may have added GBK text to a file that has UTF-8's mark.
        let unmarked = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&bytes);
        let text = decode(&bytes).or_else(|| decode(without_gbk(unmarked).as_bytes()));
        Ok(Source {
            name: show::path(path.file_name().unwrap_or_default().as_ref()),
            text: text.ok_or(format!("{path:?} is not text: save it as UTF-8"))?,
            bytes,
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

//! Joining files only handles text, so the compiler has the last word.

use crate::shared::checkout::rustc;
use crate::shared::scratch::Scratch;
use crate::tokens::Line;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::{env, fmt};

const FILE: &str = "submission.rs";

/// A file to paste, saved where it can be compiled.
pub struct Draft {
    pub lines: Vec<Line>,
    scratch: Scratch,
}

/// What a compiler objects to.
pub struct Objection {
    /// In the user's own files.
    pub place: String,
    pub message: String,
}

impl fmt::Display for Objection {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", self.place, self.message)
    }
}

impl Draft {
    /// The `driver` follows it, and is not part of the paste.
    pub fn new(lines: Vec<Line>, driver: &str) -> Result<Draft, String> {
        let draft = Draft { lines, scratch: Scratch::new()? };
        draft.scratch.write(FILE, draft.text() + driver).map(|_| draft)
    }

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
    }

    /// Where [`Draft::compile`] puts it.
    pub fn program(&self) -> PathBuf {
        self.scratch.path().join(FILE).with_extension(env::consts::EXE_EXTENSION)
    }

    /// Gives the first error, if there is one.
    pub fn compile(
        &self,
        flags: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Result<Option<Objection>, String> {
        let run = self.run(rustc().arg("-Awarnings").args(flags))?;
        let failure = || {
            let stderr = String::from_utf8_lossy(&run.stderr);
            format!("rustc failed: {}", stderr.lines().next().unwrap_or(&run.status.to_string()))
        };
        (!run.status.success()).then(|| self.objection(&run).ok_or_else(failure)).transpose()
    }

    /// Gives the first use of `std` that Rust `version` lacks. An error means no working clippy.
    pub fn newer_than(&self, version: &str, flags: &str) -> Result<Option<Objection>, String> {
        self.scratch.write("clippy.toml", format!("msrv = {version:?}"))?;
        let mut clippy = Command::new("clippy-driver");
        clippy.env("CLIPPY_CONF_DIR", self.scratch.path()).env_remove("CARGO_PKG_RUST_VERSION");
        // No `allow` in the file can silence this one lint, and no other is heard.
        clippy.args(["--force-warn=clippy::incompatible_msrv", "--cap-lints=allow"]);
        let run = self.run(clippy.arg("--emit=metadata").args(flags.split(' ')))?;
        run.status.success().then(|| self.objection(&run)).ok_or("clippy failed".into())
    }

    fn run(&self, compiler: &mut Command) -> Result<Output, String> {
        compiler.args([FILE, "--error-format=short"]);
        let run = compiler.current_dir(self.scratch.path()).output();
        run.map_err(|error| format!("cannot run {:?}: {error}", compiler.get_program()))
    }

    /// Reads the first line such as `submission.rs:3:5: error: text`.
    fn objection(&self, run: &Output) -> Option<Objection> {
        let stderr = String::from_utf8_lossy(&run.stderr);
        let first = stderr.lines().find_map(|line| line.strip_prefix(FILE)?.strip_prefix(':'))?;
        let number: usize = first.split(':').next()?.parse().ok()?;
        let place = match self.lines.get(..number) {
            Some(lines) => &lines.iter().rfind(|line| !line.place.is_empty())?.place,
            None => "the judge's call",
        };
        let mut message = first.split_once(": ")?.1.to_owned();
        if let Some(name) = unknown_crate(&message) {
            message = format!(
                "`{name}` is neither in this crate nor in std. A judge gets one file, \
                so copy what you use of another crate into src/"
            );
        }
        Some(Objection { place: place.into(), message })
    }
}

/// These errors quote a bare name in lower case only if a path starts with it.
fn unknown_crate(message: &str) -> Option<&str> {
    let name = message.split('`').nth(1)?;
    let is_unresolved = ["[E0432]", "[E0433]", "[E0463]"].iter().any(|code| message.contains(code));
    let is_first = !name.contains("::") && !message.contains("` in `");
    (is_unresolved && is_first && name.starts_with(char::is_lowercase)).then_some(name)
}

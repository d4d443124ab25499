//! Runs a program on each `NAME.in` of a folder, and compares bytes with `NAME.out`.

use super::checkout::{files_in, root};
use super::scratch::Scratch;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, thread};

/// Only a runaway goes past these.
const LONGEST_RUN: Duration = Duration::from_secs(10);
const MOST_SURPLUS_BYTES: u64 = 1 << 20;

enum Mismatch {
    Wrong(String),
    Runaway,
    CannotStart(io::Error),
}

/// The number of samples, if all match. Otherwise it shows `shown` differences of
/// `shown` files, and counts the rest.
pub fn check(program: &Path, dir: &Path, shown: usize) -> Result<usize, String> {
    let name = |path: &Path| path.strip_prefix(root()).unwrap_or(path).display().to_string();
    let mut inputs = files_in(dir);
    inputs.retain(|path| path.extension().is_some_and(|end| end == "in"));
    if inputs.is_empty() {
        return Err(format!("{} holds no samples: add a NAME.in and its NAME.out\n", name(dir)));
    }
    let scratch = Scratch::new()?;
    let mut faults = Vec::new();
    for input in &inputs {
        match check_one(program, input, scratch.path(), shown) {
            Ok(None) => {}
            Ok(Some(Mismatch::Wrong(how))) => faults.push(format!("{}: {how}\n", name(input))),
            Ok(Some(Mismatch::Runaway)) => {
                faults.push(format!("{}: it ran or printed without end\n", name(input)));
                // The others could each take as long.
                break;
            }
            Ok(Some(Mismatch::CannotStart(error))) => {
                return Err(format!("cannot start the program {}: {error}\n", name(program)))
            }
            Err(error) => faults.push(format!("{}: {error}\n", name(input))),
        }
    }
    match faults.len() {
        0 => Ok(inputs.len()),
        count if count <= shown => Err(faults.concat()),
        count => {
            Err(format!("{}more samples that fail: {}\n", faults[..shown].concat(), count - shown))
        }
    }
}

fn check_one(
    program: &Path,
    input: &Path,
    dir: &Path,
    shown: usize,
) -> io::Result<Option<Mismatch>> {
    let expected = fs::read(input.with_extension("out"))
        .map_err(|error| io::Error::other(format!("cannot read its .out file: {error}")))?;
    let stdout = dir.join("stdout");
    let stderr = dir.join("stderr");
    let mut command = Command::new(program);
    command.stdin(File::open(input)?).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
    let most_bytes = expected.len() as u64 + MOST_SURPLUS_BYTES;
    let child = match command.spawn() {
        Ok(child) => child,
        Err(error) => return Ok(Some(Mismatch::CannotStart(error))),
    };
    let Some(status) = wait(child, &stdout, most_bytes)? else {
        return Ok(Some(Mismatch::Runaway));
    };
    if !status.success() {
        let stderr = fs::read(stderr)?;
        let stderr = String::from_utf8_lossy(&stderr);
        let start = Vec::from_iter(stderr.trim().lines().take(4)).join("\n");
        return Ok(Some(Mismatch::Wrong(format!("{status}\n{start}"))));
    }
    let actual = fs::read(stdout)?;
    Ok((actual != expected).then(|| Mismatch::Wrong(diff(&expected, &actual, shown))))
}

/// Gives `None` if the program had to be stopped.
fn wait(mut child: Child, stdout: &Path, most_bytes: u64) -> io::Result<Option<ExitStatus>> {
    let start = Instant::now();
    while start.elapsed() < LONGEST_RUN && fs::metadata(stdout)?.len() <= most_bytes {
        if let Some(status) = child.try_wait()? {
            return Ok(Some(status));
        }
        thread::sleep(Duration::from_micros(500));
    }
    child.kill()?;
    child.wait().map(|_| None)
}

fn diff(expected: &[u8], actual: &[u8], shown: usize) -> String {
    let [expected, actual] =
        [expected, actual].map(|text| Vec::from_iter(text.split_inclusive(|&byte| byte == b'\n')));
    let line_count = expected.len().max(actual.len());
    let mut different = (0..line_count).filter(|&at| expected.get(at) != actual.get(at));
    let mut diff = String::from("- expected, + actual");
    for at in different.by_ref().take(shown) {
        let [expected, actual] =
            [&expected, &actual].map(|lines| *lines.get(at).unwrap_or(&&[][..]));
        let column = expected.iter().zip(actual).take_while(|(a, b)| a == b).count();
        diff += &format!("\n@@ line {}", at + 1);
        for (sign, line) in [('-', expected), ('+', actual)] {
            if !line.is_empty() {
                diff += &format!("\n{sign}{}", around(line, column));
            }
        }
    }
    match different.count() {
        0 => diff,
        rest => format!("{diff}\nmore lines that differ: {rest}"),
    }
}

/// A list of boards is one long line, so only the part near `column` is shown.
fn around(line: &[u8], column: usize) -> String {
    let start = column.saturating_sub(40);
    let end = line.len().min(column + 40);
    let before = if start > 0 { "…" } else { "" };
    let after = if end < line.len() { "…" } else { "" };
    format!("{before}{}{after}", line[start..end].escape_ascii())
}

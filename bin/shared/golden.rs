//! Runs a program on samples, for the golden tests and for the files to paste.

use super::answers::answer;
use super::checkout::root;
use super::diff::diff;
use super::memory::{self, MB, RUNAWAY_MEMORY};
use super::problem::Problem;
use super::samples::{self, Sample};
use super::scratch::Scratch;
use super::text::{decode, numbers, tidy};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{io, thread};

/// Only a runaway goes past these.
const LONGEST_RUN: Duration = Duration::from_secs(10);
const MOST_SURPLUS_OUTPUT: u64 = MB;
const MOST_STDERR: u64 = 16 * MB;

/// The samples of a folder, or a line for each file there that cannot be used.
pub fn read(dir: &Path) -> Result<Vec<Sample>, String> {
    let folder = samples::read(dir).map_err(|error| error + "\n")?;
    let unused = folder.unused.iter().map(|file| format!("cannot use {file}\n"));
    let broken = folder.samples.iter().filter_map(|sample| sample.as_ref().err());
    let faults = String::from_iter(unused.chain(broken.map(|error| format!("{error}\n"))));
    faults.is_empty().then(|| folder.samples.into_iter().flatten().collect()).ok_or(faults)
}

/// The same, with each input as a judge would give it. A program that a user added has no
/// `problem`. With one, each answer is checked by an independent method.
pub fn read_for(problem: Option<Problem>, dir: &Path) -> Result<Vec<Sample>, String> {
    let mut samples = if dir.exists() { read(dir)? } else { Vec::new() };
    if samples.is_empty() {
        return Err(format!("{} holds no samples: add a NAME.in and its NAME.out\n", name(dir)));
    }
    for Sample { input, expected, expected_path, .. } in &mut samples {
        if let [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = input[..] {
            *input = decode(input).map_or(input.clone(), String::into_bytes);
        }
        let known = problem.zip(numbers(input)).filter(|(problem, all)| problem.is_legal(all));
        let Some((problem, numbers)) = known else { continue };
        if !input.iter().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace()) {
            *input = problem.text(&numbers).into();
        }
        let correct = answer(problem, &numbers);
        if *expected != correct {
            let diff = diff(expected.as_bytes(), correct.as_bytes(), 1);
            return Err(format!(
                "{} is wrong: - that file, + correct{diff}\n",
                name(expected_path)
            ));
        }
    }
    Ok(samples)
}

fn name(path: &Path) -> String {
    path.strip_prefix(root()).unwrap_or(path).display().to_string()
}

/// How closely an output follows the expected one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    /// But for blanks at the ends of lines, or empty lines at the end.
    Loose,
    /// But for the final newline, as PTA allows.
    Unended,
    Exact,
}

impl Match {
    /// What a program must reach.
    pub fn wanted_of(problem: Option<Problem>) -> Match {
        problem.map_or(Match::Loose, |_| Match::Exact)
    }
}

/// The least close match, if all are as `wanted`. Otherwise it shows `shown` differences of
/// `shown` samples, and counts the rest.
pub fn check(
    program: &Path,
    samples: &[Sample],
    wanted: Match,
    shown: usize,
) -> Result<Match, String> {
    let scratch = Scratch::new()?;
    let mut least = Match::Exact;
    let mut faults = Vec::new();
    for sample @ Sample { input_path, expected, .. } in samples {
        let mut fault = |how: String| faults.push(format!("{}: {how}\n", name(input_path)));
        let ending = run(program, sample, scratch.path());
        match ending.map_err(|error| format!("cannot run {}: {error}\n", name(program)))? {
            Ending::Printed(actual) => match closeness(expected, &actual) {
                Some(found) if found >= wanted => least = least.min(found),
                _ => {
                    let diff = diff(expected.as_bytes(), &actual, shown);
                    fault(format!("- expected, + actual{diff}"));
                }
            },
            Ending::Failed(how) => fault(how),
            Ending::Stopped(limit) => {
                fault(format!("stopped at the {limit}"));
                // The others could each take as long.
                break;
            }
        }
    }
    if faults.len() > shown {
        let rest = faults.split_off(shown).len();
        faults.push(format!("more samples that fail: {rest}\n"));
    }
    faults.is_empty().then_some(least).ok_or(faults.concat())
}

fn closeness(expected: &str, actual: &[u8]) -> Option<Match> {
    match std::str::from_utf8(actual).ok()? {
        actual if actual == expected => Some(Match::Exact),
        actual if actual == expected.trim_end() => Some(Match::Unended),
        actual => (tidy(actual) == expected).then_some(Match::Loose),
    }
}

enum Ending {
    Printed(Vec<u8>),
    Failed(String),
    /// With the limit that it went past.
    Stopped(String),
}

/// The judge's runner is no use here: it would kill a test's other children.
fn run(program: &Path, sample: &Sample, dir: &Path) -> io::Result<Ending> {
    let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(|name| dir.join(name));
    fs::write(&stdin, &sample.input)?;
    let mut command = Command::new(program);
    command.stdin(File::open(stdin)?).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
    let mut child = command.spawn()?;
    let start = Instant::now();
    let most_output = sample.expected.len() as u64 + MOST_SURPLUS_OUTPUT;
    let status = loop {
        let status = child.try_wait()?;
        let limit = if fs::metadata(&stdout)?.len() > most_output {
            format!("output limit of {} MB more than expected", MOST_SURPLUS_OUTPUT / MB)
        } else if fs::metadata(&stderr)?.len() > MOST_STDERR {
            format!("output limit of {} MB on stderr", MOST_STDERR / MB)
        } else if let Some(status) = status {
            break status;
        } else if memory::peak(&child) > RUNAWAY_MEMORY {
            format!("memory limit of {} GB", RUNAWAY_MEMORY >> 30)
        } else if start.elapsed() > LONGEST_RUN {
            format!("time limit of {} s", LONGEST_RUN.as_secs())
        } else {
            thread::sleep(Duration::from_micros(200));
            continue;
        };
        child.kill()?;
        return child.wait().map(|_| Ending::Stopped(limit));
    };
    if status.success() {
        return fs::read(stdout).map(Ending::Printed);
    }
    let stderr = fs::read(stderr)?;
    let start = Vec::from_iter(String::from_utf8_lossy(&stderr).trim().lines().take(4)).join("\n");
    Ok(Ending::Failed(format!("{status}\n{start}")))
}

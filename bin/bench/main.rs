//! `make bench` measures the figures in `docs/performance.md`. Only a wrong answer
//! or a failure to run exits 1.

mod answers;
mod measure;
mod rivals;
#[path = "../shared/mod.rs"]
mod shared;
mod table;

use answers::Answer;
use measure::{medians, Work};
use nonattacking::big_boards::Search;
use shared::compiler::checkout;
use shared::problems::inputs::{inputs, Scope};
use shared::problems::Problem;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;
use std::{env, fs, thread};

type Outcome = Result<(), String>;

fn main() -> ExitCode {
    let outcome = match env::args().nth(1) {
        None => benchmark(),
        Some(name) if rivals::NAMES.contains(&name.as_str()) => rivals::run(&name),
        Some(other) => {
            eprintln!("bench: expected no arguments, found {other:?}");
            return ExitCode::from(2);
        }
    };
    if let Err(message) = outcome {
        eprintln!("bench: {message}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn benchmark() -> Outcome {
    // Each program that is timed would search cargo's folders first, and ours need none.
    // SAFETY: no other thread has started yet. The call is unsafe only from edition 2024 on.
    #[allow(unused_unsafe)]
    unsafe {
        env::remove_var("LD_LIBRARY_PATH")
    };
    let this = env::current_exe().map_err(|error| error.to_string())?;
    table::heading(&format!("{} cores, {}", cores(), env::consts::ARCH))?;
    counting(&this)?;
    listing(&this)?;
    start_up()?;
    many_queries(&this)?;
    judge_overhead()
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

fn counting(this: &Path) -> Outcome {
    let ours = checkout::program("n_queens", &["--release"])?;
    let count =
        |program: &Path, args, n: u16| Work::new(program, args, &n.to_string(), Answer::count(n));
    let one_thread = |n| count(&ours, "--count --threads 1", n);
    let rival = |name, n| count(this, name, n)?.time();
    let kernel = Search { threads: 1, portable: false }.kernel_name();

    let [slow, fast, portable, library] = medians(
        7,
        [
            &|| rival("yardstick", 16),
            &|| one_thread(16)?.time(),
            &|| rival("portable", 16),
            &|| rival("library", 16),
        ],
    )?;
    table::ratio(&format!("Count n = 16, {kernel}: yardstick / ours"), slow, fast)?;
    table::ratio("Count n = 16, portable: yardstick / ours", slow, portable)?;
    table::ratio("`queens::count(16)` / the program", library, fast)?;

    let [slow, fast] = medians(5, [&|| rival("yardstick", 15), &|| one_thread(15)?.time()])?;
    table::ratio(&format!("Count n = 15, {kernel}: yardstick / ours"), slow, fast)?;

    // Shared cores slow each other, so the two threads are set against two processes.
    let single = one_thread(17)?;
    let two_threads = count(&ours, "--count --threads 2", 17)?;
    let two_processes = || {
        thread::scope(|scope| {
            let other = scope.spawn(|| single.time());
            Ok((single.time()? + other.join().unwrap()?) / 2.0)
        })
    };
    let [each, shared] = medians(9, [&two_processes, &|| two_threads.time()])?;
    table::ratio("Count n = 17: two processes at once / two threads", each, shared)?;
    table::memory("Count n = 16: memory", one_thread(16)?.memory()?)
}

fn listing(this: &Path) -> Outcome {
    let ours = checkout::program("n_queens", &["--release"])?;
    let list = |n: usize| Work::new(&ours, "", &n.to_string(), Answer::Boards(n));
    let boards = list(15)?;
    boards.time()?;
    let size = Answer::listing_size(15);
    let zeros = Work::new(this, "zeros", &size.to_string(), Answer::Text(String::new()))?;
    let [listed, piped] =
        medians(15, [&|| boards.time_through_pipe(size), &|| zeros.time_through_pipe(size)])?;
    table::ratio("List n = 15, all cores: ours / zeros, piped", listed, piped)?;
    table::memory("List n = 16, all cores: memory", list(16)?.memory()?)
}

/// A program that does nothing, built as ours are.
fn empty_program() -> Result<PathBuf, String> {
    let source = measure::scratch("empty.rs")?;
    let program = source.with_extension(env::consts::EXE_EXTENSION);
    let mut rustc = checkout::rustc();
    rustc.args(["-Copt-level=3", "-Clto", "-Cpanic=abort", "-Cstrip=debuginfo", "-o"]);
    let built =
        fs::write(&source, "fn main() {}").and_then(|()| rustc.args([&program, &source]).status());
    let built = built.is_ok_and(|status| status.success());
    built.then_some(program).ok_or("cannot build the empty program".into())
}

fn start_up() -> Outcome {
    let empty = Work::new(&empty_program()?, "", "0", Answer::Text(String::new()))?;
    let work = |name: &str, what: &str, (input, answer): (String, Answer)| {
        let work = Work::new(&checkout::program(name, &["--release"])?, "", &input, answer)?;
        Ok::<_, String>((format!("`{name}`, {what}"), work))
    };
    let works = [
        work("vassals", "n = k = 100", Answer::case(Problem::Vassals, &[100, 100]))?,
        work("eight_queens", "1,000 ranks", Answer::queries(1000))?,
        work("n_queens", "n = 9", Answer::case(Problem::NQueens, &[9]))?,
    ];
    let [first, second, third] = works.each_ref().map(|(_, work)| || work.time());
    let [nothing, times @ ..] = medians(501, [&|| empty.time(), &first, &second, &third])?;
    for ((label, work), ours) in works.iter().zip(times) {
        table::ratio(&format!("{label}: ours / empty program"), ours, nothing)?;
        table::memory(&format!("{label}: memory"), work.memory()?)?;
    }
    Ok(())
}

fn many_queries(this: &Path) -> Outcome {
    let queries = |program: &Path, args, count| {
        let (input, answer) = Answer::queries(count);
        Work::new(program, args, &input, answer)
    };
    let program = checkout::program("eight_queens", &["--release"])?;
    let plain = queries(this, "plain-queries", 1_000_000)?;
    let ours = queries(&program, "", 1_000_000)?;
    plain.time()?;
    let small = ours.memory()?;
    let large = queries(&program, "", 10_000_000)?.memory()?;
    let [slow, fast] = medians(21, [&|| plain.time_to_null(), &|| ours.time_to_null()])?;
    table::ratio("`eight_queens`, 10⁶ ranks: plain version / ours", slow, fast)?;
    table::memory_ratio("`eight_queens`: memory at 10⁷ / at 10⁶", large, small)
}

/// The bare runs start the same processes on the same inputs, and read nothing back.
fn judge_overhead() -> Outcome {
    let program = checkout::program("vassals", &["--profile=judged"])?;
    let inputs = Vec::from_iter(inputs(Problem::Vassals, Scope::Default));
    let spawn = |numbers: &Vec<u16>| -> io::Result<()> {
        let mut command = Command::new(&program);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
        if let Some(mut stdin) = child.stdin.take() {
            stdin.write_all(Problem::Vassals.text(numbers).as_bytes())?;
        }
        child.wait().map(drop)
    };
    let bare = || {
        let start = Instant::now();
        let shares = inputs.chunks(inputs.len().div_ceil(cores()));
        thread::scope(|scope| {
            let threads = Vec::from_iter(
                shares.map(|share| scope.spawn(|| share.iter().try_for_each(spawn))),
            );
            threads.into_iter().try_for_each(|thread| thread.join().unwrap())
        })
        .map_err(|error| format!("cannot run {program:?}: {error}"))?;
        Ok(start.elapsed().as_secs_f64())
    };
    let judge = |args: &[&str]| {
        let mut cargo = checkout::cargo(&["judge"]);
        cargo.args(args);
        let start = Instant::now();
        let accepted = cargo.output().is_ok_and(|run| run.status.success());
        accepted.then(|| start.elapsed().as_secs_f64()).ok_or("cargo judge failed".to_string())
    };
    judge(&["--help"])?; // builds it
    let [judged, spawned] = medians(3, [&|| judge(&["vassals"]), &bare])?;
    table::ratio("`cargo judge vassals` / bare processes", judged, spawned)
}

//! Prints the results as a Markdown table, a row as soon as it is measured.

use crate::shared::system::our_output;
use crate::Outcome;
use std::process;

/// With nobody left to read the table, measuring stops.
fn print(line: &str) -> Outcome {
    if !our_output::print(&format!("{line}\n"))? {
        process::exit(0);
    }
    Ok(())
}

fn row(work: &str, medians: &str, measured: &str) -> Outcome {
    let (medians, measured) =
        if measured.contains("NaN") { ("needs GNU time", "") } else { (medians, measured) };
    print(&format!("| {work:50} | {medians:22} | {measured:>8} |"))
}

pub fn heading(machine: &str) -> Outcome {
    print(&format!("{machine}. One thread, unless a row says otherwise.\n"))?;
    row("Work", "Medians", "Measured")?;
    row(&"-".repeat(50), &"-".repeat(22), &"-".repeat(8))
}

fn milliseconds(above: f64, below: f64) -> String {
    let short = |seconds: f64| {
        let decimals = (2.0 - (seconds * 1e3).log10().floor()).clamp(0.0, 4.0);
        format!("{:.*}", decimals as usize, seconds * 1e3)
    };
    format!("{} / {} ms", short(above), short(below))
}

pub fn ratio(work: &str, above: f64, below: f64) -> Outcome {
    let ratio = above / below;
    let measured = format!("{ratio:.*}×", if ratio < 10.0 { 2 } else { 0 });
    row(work, &milliseconds(above, below), &measured)
}

pub fn memory(work: &str, megabytes: f64) -> Outcome {
    row(work, "", &format!("{megabytes:.1} MB"))
}

/// Peak memory varies by about a tenth between identical runs.
pub fn memory_ratio(work: &str, above: f64, below: f64) -> Outcome {
    row(work, &format!("{above:.1} / {below:.1} MB"), &format!("{:.2}×", above / below))
}

//! Prints the results as a Markdown table, a row as soon as it is measured.

use crate::shared::stdout;
use crate::Outcome;
use std::process;

pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

/// With nobody left to read the table, measuring stops.
fn print(line: &str) -> Outcome {
    if !stdout::print(&format!("{line}\n"))? {
        process::exit(0);
    }
    Ok(())
}

fn cells([work, from, measured, target, result]: [&str; 5]) -> Outcome {
    print(&format!("| {work:50} | {from:22} | {measured:>8} | {target:8} | {result:6} |"))
}

fn row(work: &str, from: &str, measured: &str, target: &str, met: bool) -> Outcome {
    if measured.contains("NaN") {
        return cells([work, "needs GNU time", "", target, ""]);
    }
    cells([work, from, measured, target, if met { "met" } else { "MISSED" }])
}

pub fn heading(machine: &str) -> Outcome {
    print(&format!("{machine}. One thread, unless a row says otherwise.\n"))?;
    cells(["Work", "Medians", "Measured", "Target", "Result"])?;
    cells([50, 22, 8, 8, 6].map(|width| "-".repeat(width)).each_ref().map(String::as_str))
}

fn milliseconds(above: f64, below: f64) -> String {
    let short = |seconds: f64| {
        let decimals = (2.0 - (seconds * 1e3).log10().floor()).clamp(0.0, 4.0);
        format!("{:.*}", decimals as usize, seconds * 1e3)
    };
    format!("{} / {} ms", short(above), short(below))
}

pub fn ratio(work: &str, above: f64, below: f64, target: Target) -> Outcome {
    let ratio = above / below;
    let (target, met) = match target {
        Target::AtLeast(bound) => (format!("≥ {bound}×"), ratio >= bound),
        Target::AtMost(bound) => (format!("≤ {bound}×"), ratio <= bound),
    };
    let measured = format!("{ratio:.*}×", if ratio < 10.0 { 2 } else { 0 });
    row(work, &milliseconds(above, below), &measured, &target, met)
}

pub fn memory(work: &str, megabytes: f64, bound: f64) -> Outcome {
    row(work, "", &format!("{megabytes:.1} MB"), &format!("< {bound} MB"), megabytes < bound)
}

/// Peak memory varies by about a tenth between identical runs.
pub fn same_memory(work: &str, above: f64, below: f64) -> Outcome {
    let from = format!("{above:.1} / {below:.1} MB");
    let ratio = above / below;
    row(work, &from, &format!("{ratio:.2}×"), "≤ 1.15×", ratio <= 1.15)
}

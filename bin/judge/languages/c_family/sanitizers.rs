//! Reads a report of undefined behaviour: a sanitizer's, a checked container's, or
//! that of our own handlers.

use crate::languages::program::{Class, Finding};

const UBSAN: (&str, &str) = ("UBSAN_OPTIONS", "print_stacktrace=1");

/// For every program that we build. Leaks are no error, and an abort gets a stack trace.
pub const OPTIONS: [(&str, &str); 2] = [("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"), UBSAN];

/// For the checked build, which also fills new memory, and keeps little that was freed.
pub const PATTERN_IN_MEMORY: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:quarantine_size_mb=16:max_malloc_fill_size=1048576",
    ),
    UBSAN,
];

pub const ZEROS_IN_MEMORY: [(&str, &str); 3] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:quarantine_size_mb=16:max_malloc_fill_size=1048576:malloc_fill_byte=0"),
    UBSAN,
    ("JUDGE_ZEROS", "1"),
];

const UNDEFINED: &str = ": runtime error: ";
const ADDRESS: &str = "ERROR: AddressSanitizer: ";
/// Our handlers follow this with `ABRT` or `SEGV`, and the stack's addresses.
const CRASH: &str = "judge-crash: ";

const IN_RETURNED_VALUE: &str = ", on reading the returned value, whose memory is from this line";

/// Cuts a report down to its cause, and the first line of `file` in it.
pub fn finding(stderr: &str, file: &str) -> Option<Finding> {
    let report = &stderr[report_start(stderr)?..];
    let first = report.lines().next()?;
    let (what, class) = if is_container_report(first) {
        (container_fault(report)?, Class::Other)
    } else if let Some((_, what)) = first.split_once(UNDEFINED) {
        (in_plain_words(what), Class::Undefined)
    } else {
        let summary = report.split("SUMMARY: AddressSanitizer: ").nth(1);
        let rest = summary.or(first.split(ADDRESS).nth(1)).or(first.strip_prefix(CRASH))?;
        match rest.split([' ', ':']).next()? {
            "SEGV" => ("invalid memory access".into(), Class::Undefined),
            "ABRT" => ("aborted here".into(), Class::Other),
            "stack-overflow" => ("stack overflow".into(), Class::StackOverflow),
            kind => (kind.replace('-', " "), Class::Undefined),
        }
    };
    // A container's report comes before the stack trace, and has empty lines of its own.
    let trace = &report[report.find(ADDRESS).or(report.find(CRASH)).unwrap_or(0)..];
    let place = trace.match_indices(&format!("{file}:")).find_map(|(at, found)| {
        let line = trace[at + found.len()..].split(|c: char| !c.is_ascii_digit()).next()?;
        // A later stack trace says where the memory came from, not what touched it.
        let remark = if trace[..at].contains("\n\n") { IN_RETURNED_VALUE } else { "" };
        (!line.is_empty()).then(|| format!("{file}:{line}: {what}{remark}"))
    });
    Some(Finding { text: place.unwrap_or(format!("{file}: {what}")), class })
}

fn in_plain_words(what: &str) -> String {
    let what = what.replace("for type ", "for ").replace('\'', "").replace(" [", "[");
    // An address tells the author nothing, and differs from run to run.
    let words = what.split(' ').map(|word| if word.starts_with("0x") { "…" } else { word });
    Vec::from_iter(words).join(" ")
}

/// libstdc++ starts with the place in its own header.
fn is_container_report(line: &str) -> bool {
    let Some((_, header)) = line.split_once("/c++/").or(line.split_once("\\c++\\")) else {
        return false;
    };
    let after_place = header
        .split_once(':')
        .map(|(_, rest)| rest.trim_start_matches(|c: char| c.is_ascii_digit()));
    after_place.is_some_and(|rest| {
        rest.trim_end() == ":" || rest.starts_with(":error: ") || rest.contains("Assertion '")
    })
}

fn container_fault(report: &str) -> Option<String> {
    let first = report.lines().next()?;
    if let Some((function, rest)) = first.split_once("Assertion '") {
        let kind = if function.contains("basic_string") { "string" } else { "container" };
        return Some(match function.contains("operator[]") {
            true => format!("an index is out of range for a {kind}"),
            false => format!("a {kind} was misused: its check {} failed", rest.split('\'').next()?),
        });
    }
    let sentence =
        report.split_once("rror: ")?.1.lines().take_while(|line| !line.trim().is_empty());
    let words = Vec::from_iter(sentence.flat_map(str::split_whitespace));
    Some(words.join(" ").trim_end_matches('.').into())
}

/// The addresses in a report of our own handlers, with spaces between.
pub fn crash_addresses(stderr: &str) -> Option<&str> {
    Some(stderr.lines().find_map(|line| line.strip_prefix(CRASH))?.split_once(' ')?.1)
}

/// Leaves what the program wrote itself. A finding has what matters of the long report.
pub fn remove_report(stderr: &mut String) {
    if let Some(start) = report_start(stderr) {
        let is_ours = |line: &str| {
            line.trim().is_empty()
                || line.starts_with("=====")
                || line.starts_with("AddressSanitizer:")
        };
        *stderr = stderr[..start].split_inclusive('\n').filter(|line| !is_ours(line)).collect();
    }
}

/// Where a report starts, after whatever the program wrote itself.
fn report_start(stderr: &str) -> Option<usize> {
    let is_place = |text: &str| text.contains(':') && text.ends_with(|c: char| c.is_ascii_digit());
    let is_start = |line: &&str| {
        line.split_once(UNDEFINED).is_some_and(|(before, _)| is_place(before))
            || [ADDRESS, CRASH].iter().any(|mark| line.contains(mark))
            || is_container_report(line)
    };
    stderr.find(stderr.lines().find(is_start)?)
}

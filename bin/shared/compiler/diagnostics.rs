//! Reads what `rustc` prints under [`FORMAT`].

use super::json::Json;
use crate::shared::judges::Judge;
use std::fmt;
use std::path::Path;
use std::process::Output;

pub const FORMAT: &str = "--error-format=json";

/// What a compiler objects to, in its own words.
#[derive(Clone, Debug)]
pub struct Objection {
    /// Such as `src/bin/a.rs:3`.
    pub place: String,
    pub message: String,
    /// Its labels and its help, a line each.
    pub more: Vec<String>,
    /// The code that it points at, up to the end of its first line.
    pub code: String,
}

impl fmt::Display for Objection {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", self.place, self.message)?;
        self.more.iter().try_for_each(|line| write!(formatter, "\n  {line}"))
    }
}

pub fn of(run: &Output) -> Vec<Json> {
    Json::lines(&String::from_utf8_lossy(&run.stderr))
}

/// The name of the lint behind a diagnostic, or an error's code.
pub fn name(diagnostic: &Json) -> &str {
    diagnostic.get("code").text("code").unwrap_or_default()
}

/// Our own reason for an error about what a judge lacks. The compiler's help for those is true
/// only of the folder and the environment of our build.
pub fn lack(message: &str) -> Option<&'static str> {
    const NO_FILE: [&str; 3] = ["couldn't read", "couldn't find file", "file not found for"];
    if message.starts_with("environment variable") {
        Some("The judge has no such variable, so write its value in your code.")
    } else if NO_FILE.iter().any(|start| message.starts_with(start)) {
        Some("The judge has no such file, so write its contents in your code.")
    } else {
        None
    }
}

/// Rewrites the compiler's help to add a crate, which knows nothing of the judge's. It gives that
/// help for any first name of a path that it cannot find.
pub fn with_crates_of(judge: Option<&Judge>, errors: &str) -> String {
    let rewritten = |line: &str| {
        let (start, help) = line.split_once("help: ")?;
        let name = help.split("crate named `").nth(1)?.split('`').next()?;
        let help = match judge.and_then(|judge| judge.version_of(name)) {
            Some(version) => format!("for the judge's version: cargo add {name}@{version}"),
            None => format!(
                "if `{name}` is a module, you may have forgotten its `use`, its `mod` or its path. \
                Otherwise, the judge has no crate named `{name}`, so a paste cannot use one"
            ),
        };
        Some(format!("{start}help: {help}"))
    };
    Vec::from_iter(errors.lines().map(|line| rewritten(line).unwrap_or(line.into()))).join("\n")
}

impl Objection {
    /// The first error that has a place.
    pub fn first(run: &Output) -> Option<Objection> {
        of(run).iter().filter(|it| it.text("level") == Some("error")).find_map(Objection::new)
    }

    pub fn new(diagnostic: &Json) -> Option<Objection> {
        let message = diagnostic.text("message")?;
        let spans = diagnostic.list("spans");
        let primary = spans.iter().find(|span| span.text("is_primary") == Some("true"))?;
        let main_place = place(primary).or_else(|| written_at(primary))?;
        let mut more = Vec::new();
        for span in spans {
            let label = span.text("label").unwrap_or_default();
            match place(span) {
                _ if label.is_empty() => {}
                Some(place) if place != main_place => more.push(format!("{place}: {label}")),
                _ if repeats(message, label) => {}
                _ => more.push(label.into()),
            }
        }
        // A help that comes with code is the likeliest.
        let mut children = Vec::from_iter(diagnostic.list("children"));
        children.sort_by_key(|child| child.list("spans").is_empty());
        more.extend(children.into_iter().filter_map(help));
        more.dedup();
        // Nobody can change a judge's flags.
        more.retain(|line| !line.contains("`--edition"));
        if let Some(reason) = lack(message) {
            more = vec![reason.into()];
        }
        let code = primary
            .list("text")
            .first()
            .and_then(Marked::on)
            .map(|marked| marked.code())
            .unwrap_or_default();
        Some(Objection { place: main_place, message: message.into(), more, code })
    }
}

/// A label often has the words of its message, or all but one such as "not".
fn repeats(message: &str, label: &str) -> bool {
    let new_words = label.split(' ').filter(|word| !message.contains(word)).count();
    4 * new_words < label.split(' ').count()
}

fn written_at(span: &Json) -> Option<String> {
    Some(format!("{}:{}", span.text("file_name")?, span.text("line_start")?))
}

/// For code in a macro of `std`, it is that of the call.
fn place(span: &Json) -> Option<String> {
    let file = span.text("file_name")?;
    match Path::new(file).has_root() || file.starts_with('<') {
        true => place(span.get("expansion").get("span")),
        false => written_at(span),
    }
}

fn help(child: &Json) -> Option<String> {
    let message = child.text("message").filter(|_| child.text("level") == Some("help"))?;
    Some(match suggestion(child.list("spans")) {
        Some(code) => format!("help: {}: `{code}`", message.trim_end_matches(':')),
        None => format!("help: {message}"),
    })
}

/// The lines that it would add, or else the one line that it would change, as changed.
fn suggestion(spans: &[Json]) -> Option<String> {
    const MOST_CHOICES: usize = 3;
    let texts = spans.iter().map(|span| span.text("suggested_replacement"));
    let texts = texts.collect::<Option<Vec<&str>>>()?;
    if texts.first()?.contains('\n') {
        let choices = texts.iter().take(MOST_CHOICES).map(|text| text.trim());
        return Some(Vec::from_iter(choices).join("` or `"));
    }
    if spans.iter().any(|span| written_at(span) != written_at(&spans[0])) {
        return None;
    }
    let parts = spans.iter().map(Marked::by).collect::<Option<Vec<_>>>()?;
    let mut parts = Vec::from_iter(parts.into_iter().zip(texts));
    // Two that start at one place are two choices.
    parts.sort_by_key(|(part, _)| part.start);
    parts.dedup_by_key(|(part, _)| part.start);
    let mut line = String::new();
    let mut at = 0;
    for (part, text) in &parts {
        line.extend(part.line.get(at..part.start)?);
        line += text;
        at = part.end;
    }
    line.extend(parts[0].0.line.get(at..)?);
    Some(line.trim().into())
}

/// The characters of one line that a span marks.
struct Marked {
    line: Vec<char>,
    start: usize,
    end: usize,
}

impl Marked {
    fn by(span: &Json) -> Option<Marked> {
        let [line] = span.list("text") else { return None };
        Marked::on(line)
    }

    fn on(line: &Json) -> Option<Marked> {
        let column = |key| line.text(key)?.parse::<usize>().ok()?.checked_sub(1);
        let (start, end) = (column("highlight_start")?, column("highlight_end")?);
        Some(Marked { line: line.text("text")?.chars().collect(), start, end })
    }

    fn code(&self) -> String {
        self.line.get(self.start..self.end).into_iter().flatten().collect()
    }
}

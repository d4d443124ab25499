//! Frees a Java file from its name and its package.

use super::source::{find, is_letter, Source};

/// What LeetCode supplies. It shares the first line, so that no line moves.
pub const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.stream.*; ";

pub fn adapt(source: &mut Source, driven: bool) {
    let code = source.code();
    let outermost =
        |&at: &usize| code[..at].matches('{').count() == code[..at].matches('}').count();
    let package = find(&code, "package").find(outermost);
    let package = package.and_then(|at| Some(at..at + code[at..].find(';')? + 1));
    // Only a public class must be in a file of its own name.
    let publics = find(&code, "public").filter(outermost).map(|at| at..at + "public".len());
    for range in publics.chain(package) {
        let blank = code[range.clone()].bytes().map(|b| if b == b'\n' { '\n' } else { ' ' });
        source.text.replace_range(range, &String::from_iter(blank));
    }
    if driven {
        source.text.insert_str(0, IMPORTS);
        source.class = "LeetCodeDriver".into();
        return;
    }
    let class_around = |main: usize| {
        let at = find(&code[..main], "class").filter(outermost).last()?;
        code[at + "class".len()..].trim_start().split(|c| !is_letter(c)).next()
    };
    let mains = find(&code, "main").filter(|&at| code[..at].trim_end().ends_with("void"));
    let classes = Vec::from_iter(mains.filter_map(class_around));
    let class = classes.first().filter(|_| !classes.contains(&"Main"));
    source.class = class.unwrap_or(&"Main").to_string();
    if class.is_some() || find(&code, "package").any(|at| outermost(&at)) {
        eprintln!("judge: warning: the judges run a class named Main, with no package line");
    }
}

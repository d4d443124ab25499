//! Frees a Java file from its name and its package.

use crate::leetcode::FUNCTIONS;
use crate::source::{blank, find, is_letter, Source};

/// What LeetCode supplies. It shares the first line, so that no line moves.
pub const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.stream.*; ";

pub fn adapt(source: &mut Source, driven: bool) {
    let code = source.code();
    let outermost =
        |&at: &usize| code[..at].matches('{').count() == code[..at].matches('}').count();
    let package = find(&code, "package").find(outermost);
    let package_line = package.and_then(|at| Some(at..at + code[at..].find(';')? + 1));
    // Only a public class must be in a file of its own name.
    let publics = find(&code, "public").filter(outermost).map(|at| at..at + "public".len());
    for range in publics.chain(package_line) {
        source.text.replace_range(range.clone(), &blank(&code[range]));
    }
    let class_around = |place: usize| {
        let at = find(&code[..place], "class").filter(outermost).last()?;
        code[at + "class".len()..].trim_start().split(|c| !is_letter(c)).next()
    };
    if driven {
        // In a folder of many solutions, each class has a name of its own.
        let function = FUNCTIONS.iter().find_map(|[name, _]| find(&code, name).next());
        let class =
            function.and_then(class_around).filter(|_| find(&code, "Solution").next().is_none());
        source.text.extend(class.map(|class| format!("\nclass Solution extends {class} {{}}\n")));
        source.text.insert_str(0, IMPORTS);
        source.class = "LeetCodeDriver".into();
        return;
    }
    let mains = find(&code, "main").filter(|&at| code[..at].trim_end().ends_with("void"));
    let classes = Vec::from_iter(mains.filter_map(class_around));
    let class = classes.first().filter(|_| !classes.contains(&"Main"));
    source.class = class.unwrap_or(&"Main").to_string();
    if class.is_some() || package.is_some() {
        eprintln!("judge: warning: the judges run a class named Main, with no package line");
    }
}

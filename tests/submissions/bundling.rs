//! The bundler on small made-up crates. `tests/submissions.rs` has the real one.

use crate::{bundle, verify, SUBMISSIONS};
use std::path::Path;

/// Bundles a program that uses module `a`, given the files of `a`.
fn bundle_with(modules: &[(&str, &str)]) -> Result<String, String> {
    let fixed = [
        ("src/lib.rs", "pub mod a;\npub mod b;\npub mod unused;"),
        ("src/b.rs", "pub fn b() {}"),
        ("src/bin/p.rs", "//! Idea.\nuse nonattacking::{\n    a,\n};"),
    ];
    let files = |path: &Path| {
        let mut all = fixed.iter().chain(modules);
        let file = all.find(|(name, _)| Path::new(name) == path)?;
        Some(file.1.to_string())
    };
    bundle::bundle(&files, Path::new("src/bin/p.rs"))
}

#[test]
fn nested_modules_need_no_final_newline() {
    let text = bundle_with(&[
        ("src/a/mod.rs", "//! A.\r\npub mod x; // why"),
        ("src/a/x.rs", "mod y;"),
        ("src/a/x/y.rs", "use super::super::super::b; // last"),
    ]);
    let expected = "// Idea.\nuse nonattacking::{\n    a,\n};\n\npub mod nonattacking {\n\n\
        pub mod a {\n// A.\npub mod x { // why\nmod y {\nuse super::super::super::b; // last\n\
        } // mod y\n} // mod x\n} // mod a\n\npub mod b {\npub fn b() {}\n} // mod b\n\n}\n";
    assert_eq!(text.unwrap(), expected);
}

#[test]
fn strings_and_comments_are_left_alone() {
    let inside = "\n//! 皇后\nmod gone;\n#[cfg(test)]\nsuper::unused; crate::x; env!(X)\n";
    for (open, close) in [
        ("\"\\\"", "\\\\\""),
        ("r##\"\"#", "\\\"##"),
        ("/* /* */", "*/"),
        ("f::<'a>('\"', '\\'', '后'); \"", "\""),
    ] {
        let source = format!("{open}{inside}{close}");
        let text = bundle_with(&[("src/a.rs", &source)]).unwrap();
        assert!(text.contains(&source), "{text}");
    }
}

#[test]
fn only_test_items_are_dropped() {
    let source = "fn a() {}\n\n/// Doc.\n#[cfg(test)]\nmod tests {\n    f(\"}\");\n}\n\n\
        #[cfg(test)]\nmod more;\nfn z() {}";
    let text = bundle_with(&[("src/a.rs", source)]).unwrap();
    assert!(text.contains("{\nfn a() {}\nfn z() {}\n}"), "{text}");
}

#[test]
fn what_cannot_be_bundled_is_an_error() {
    for (source, message) in [
        ("mod gone;", "gone.rs: cannot read"),
        ("include_str!(\"x\");", "cannot bundle `include_str!`"),
        ("env!(\"HOME\");", "cannot bundle `env!`"),
        ("option_env!(\"CARGO_PKG_VERSION\");", "cannot bundle `env!`"),
        ("use crate::b;", "cannot bundle `crate::`"),
        ("#[cfg(all(test, unix))]\nfn f() {}", "alone on a line"),
        ("#[cfg(test)]\nmod tests {", "cannot find the end"),
        ("\"open", "never closed"),
    ] {
        let error = bundle_with(&[("src/a.rs", source)]).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn broken_or_oversized_output_is_an_error() {
    let check = |text: &str| verify(&SUBMISSIONS[0], text);
    assert_eq!(check("fn main() {}"), Ok(()));
    let error = check("fn main() { u8::try_from(1); }").unwrap_err();
    assert!(error.contains("not compile in edition 2015"), "{error}");
    assert!(check(&" ".repeat(16_000)).unwrap_err().contains("bytes"));
}

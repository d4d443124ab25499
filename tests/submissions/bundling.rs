//! The bundler on small made-up crates. The real one is tested beside this.

use crate::bundle;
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
        Some(file.1.into())
    };
    bundle::bundle(&files, Path::new("src/bin/p.rs"), true)
}

#[test]
fn nested_modules_need_no_final_newline() {
    let text = bundle_with(&[
        ("src/a/mod.rs", "\u{feff}//! A.\r\nmod x; // why\n/// Doc.\npub mod unused;"),
        ("src/a/x.rs", "mod y;"),
        ("src/a/x/y.rs", "use super::super::super::b; // last"),
    ]);
    let expected = "// Idea.\nuse nonattacking::{\n    a,\n};\n\npub mod nonattacking {\n\
        pub mod a {\n// A.\nmod x { // why\nmod y {\nuse super::super::super::b; // last\n\
        } // mod y\n} // mod x\n} // mod a\npub mod b {\npub fn b() {}\n} // mod b\n}\n";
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

//! The bundler on small made-up crates. The real one is tested beside this.

use crate::common::{knows_edition_2024, stdout_of};
use crate::made_up::{compiled, guess, text_of_guess};
use std::process::Command;

/// The paste of a program that calls `a::f`, given the files of `a`.
fn text_with(modules: &[(&str, &str)]) -> Result<String, String> {
    let fixed = [
        ("src/lib.rs", "//! Not this.\npub mod a;\npub mod b;\npub mod unused;"),
        ("src/b.rs", "pub fn b() {}"),
        ("src/bin/p.rs", "//! Idea.\nuse nonattacking::{\n    a::f,\n};"),
    ];
    text_of_guess(&[&fixed, modules].concat())
}

/// Each thing that must not be in the paste has `unused` in its name.
fn prints(files: &[(&str, &str)], editions: &[&str], expected: &str) {
    let lines = guess(files).unwrap();
    let text = crate::paste::compile::text(&lines);
    assert!(!text.replace("allow(unused", "").to_lowercase().contains("unused"), "{text}");
    for edition in editions {
        let draft = compiled(&lines, &[&format!("--edition={edition}")]);
        let draft = draft.unwrap_or_else(|error| panic!("{edition}: {error}\n{text}"));
        assert_eq!(stdout_of(&mut Command::new(draft.program())), expected, "{text}");
    }
}

#[test]
fn nested_modules_need_no_final_newline() {
    let text = text_with(&[
        ("src/a/mod.rs", "\u{feff}//! A.\r\nmod x; // why\npub use x::y::f;\n/// Doc.\nmod z;"),
        ("src/a/x.rs", "pub mod y;"),
        ("src/a/x/y.rs", "pub use super::super::super::b::b as f; // last"),
    ]);
    let expected = "// Idea.\nuse crate::nonattacking::{\n    a::f,\n};\n\n\
        #[allow(unused)]\npub mod nonattacking {\npub mod a {\nmod x { // why\n\
        pub mod y {\npub use super::super::super::b::b as f; // last\n} // mod y\n} // mod x\n\
        pub use x::y::f;\n} // mod a\npub mod b {\npub fn b() {}\n} // mod b\n}\n";
    assert_eq!(text.unwrap(), expected);
}

#[test]
fn strings_and_comments_are_left_alone() {
    let inside = "\n//! 皇后\nmod gone;\n#[cfg(test)]\nsuper::unused; crate::x; env!(X) }\n";
    for (open, close) in [
        ("\"\\\"", "\\\\\""),
        ("r##\"\"#", "\\\"##"),
        ("/* /* */", "*/"),
        ("f::<'a>('\"', '\\'', '后'); \"", "\""),
    ] {
        let source = format!("fn f() {{ {open}{inside}{close} }}");
        let text = text_with(&[("src/a.rs", &source)]).unwrap();
        assert!(text.contains(&source), "{text}");
    }
}

#[test]
fn a_files_notice_stays_if_any_of_its_code_does() {
    for (opening, kept) in [
        ("// Copyright A\n//\n\n// Terms.\n//! Spare.\n", "// Copyright A\n//\n\n// Terms.\n"),
        ("/*\n * MIT License\n */ /// Spare.\n", "/*\n * MIT License\n */\n"),
        ("//! A.\n//! © A\n//!\n\n// Spare.\n", "// A.\n// © A\n//\n"),
        ("/// SPDX-License-Identifier: MIT\n", "// SPDX-License-Identifier: MIT\n"),
        ("// 版权所有\n", "// 版权所有\n"),
        ("// Spare.\n", ""),
    ] {
        let file = format!("{opening}pub fn spare() {{}}\n// Spare licence.\npub fn f() {{}}");
        let library = format!("{opening}pub mod a;\npub mod spare;");
        let files = [
            ("src/bin/p.rs", "use nonattacking::a::f;"),
            ("src/lib.rs", &library),
            ("src/a.rs", &file),
            ("src/spare.rs", "// Copyright Spare\npub fn g() {}"),
        ];
        let text = text_of_guess(&files).unwrap();
        let expected = format!("pub mod a {{\n{kept}pub fn f() {{}}\n}} // mod a\n}}\n");
        assert!(text.ends_with(&expected) && !text.contains("Spare"), "{text}");
        assert!(text.contains(&format!("pub mod nonattacking {{\n{kept}")), "{text}");
        let lines = guess(&files).unwrap();
        let place = &lines.iter().find(|line| line.text.contains("fn f")).unwrap().place;
        assert_eq!(*place, format!("src/a.rs:{}", file.lines().count()));
    }
}

#[test]
fn only_test_items_are_dropped() {
    let main = "fn main() { if cfg!(debug_assertions) { eprintln!(\"{}\", test); } }\n";
    let tests = "\n/// Doc.\n#[cfg(test)]\nmod tests {\n    f(\"}\");\n}\n\
        #[cfg(test)] mod more;\n#[test]\nfn t() {}\n";
    let program = format!("{main}{tests}fn z() {{}}");
    let text = text_of_guess(&[("src/bin/p.rs", &program), ("src/lib.rs", "")]).unwrap();
    assert_eq!(text, format!("{main}fn z() {{}}\n"));
}

const PATHS_AND_MACROS: [(&str, &str); 6] = [
    (
        "src/bin/p.rs",
        "#![allow(unused)]
        #[macro_use] extern crate nonattacking;
        use nonattacking::{input, math as m};
        #[path = \"../beside.rs\"] mod beside;
        mod own { use nonattacking::math; pub fn f() -> u8 { math::two() + crate::ONE } }
        const ONE: u8 = 1;
        fn main() {
            input!(a, b);
            let input = ::nonattacking::twice!(own::f());
            println!(\"{} {} {}\", a + b, input, twice!(m::four()) + beside::FIVE);
        }",
    ),
    ("src/bin/../beside.rs", "pub const FIVE: u8 = 5;"),
    (
        "src/lib.rs",
        "#![doc = include_str!(\"x\")]\n#![deny(missing_docs)]
        #[macro_use] mod macros; pub mod math; pub mod unused;",
    ),
    (
        "src/macros.rs",
        "#[macro_export] macro_rules! input {
            () => {};
            ($x:ident $(, $more:ident)*) => { let $x = $crate::math::two(); input!($($more),*); };
        }
        #[macro_export] macro_rules! twice { ($x:expr) => { 2 * $x }; }
        #[macro_export] macro_rules! unused { () => {}; }
        macro_rules! one { () => { 1 }; }",
    ),
    (
        "src/math.rs",
        "#![allow(unused)]
        pub(crate) fn base() -> u8 { one!() }
        pub fn two() -> u8 { twice!(crate::math::base()) }
        pub fn four() -> u8 { crate::twice!(two()) }",
    ),
    ("src/unused.rs", "use another_crate::Thing; const X: &str = include_str!(\"x\");"),
];

#[test]
fn paths_and_macros_are_mended() {
    prints(&PATHS_AND_MACROS, &["2021"], "4 6 13\n");
}

#[test]
fn a_program_may_forbid_what_we_allow() {
    let program = "#![forbid(dead_code)] extern crate nonattacking as lib;
        mod own { #![forbid(dead_code)] pub fn f() { lib::f() } }
        fn main() { own::f() }";
    let library = "pub fn f() { print!(\"7\") }";
    prints(&[("src/bin/p.rs", program), ("src/lib.rs", library)], &["2021"], "7");
}

#[test]
fn a_keyword_can_be_a_raw_name() {
    let files = [
        ("src/bin/p.rs", "fn main() { nonattacking::r#move::r#in::r#type(); }"),
        ("src/lib.rs", "pub mod r#move { pub mod r#in; }"),
        (
            "src/move/in.rs",
            "#[macro_export] macro_rules! r#try { () => { print!(\"7\") }; }
            pub fn r#type() { r#try!() }
            pub fn r#unused() {}",
        ),
    ];
    prints(&files, &["2021"], "7");
}

#[test]
fn the_library_can_have_another_name() {
    let library = "pub mod a { pub fn f() { print!(\"7\"); } pub fn unused() {} }";
    for main in [
        "use nonattacking as lib; fn main() { lib::a::f(); lib::a::f(); }",
        "extern crate nonattacking as io;
        mod own { pub fn f() { io::a::f(); std::io::stdout(); } }
        fn main() { own::f(); crate::io::a::f(); }",
    ] {
        prints(&[("src/bin/p.rs", main), ("src/lib.rs", library)], &["2021"], "77");
    }
}

#[test]
fn the_paste_of_a_paste_is_the_same() {
    let text = text_of_guess(&PATHS_AND_MACROS).unwrap();
    let mut files = PATHS_AND_MACROS;
    files[0].1 = &text;
    assert_eq!(text_of_guess(&files).unwrap(), text);
}

#[test]
#[ignore = "slow"]
fn the_mending_suits_every_edition() {
    let mut editions = vec!["2015", "2018"];
    editions.extend(knows_edition_2024().then_some("2024"));
    prints(&PATHS_AND_MACROS, &editions, "4 6 13\n");
}

#[test]
fn a_paste_holds_only_what_is_used() {
    let program = "use nonattacking::{prelude::*, Mint};
        fn main() {
            let count = (0..LIMIT).count();
            println!(\"{} {} {}\", Mint(3.square()), count, Made::NAME + Mint::BASE);
        }";
    let library = "pub mod prelude { pub use crate::numbers::*; pub use crate::unused_module::*; }
        mod numbers;
        mod more { impl crate::numbers::Modular { pub const BASE: u8 = 1; } }
        pub mod unused_module { pub fn unused_too() {} }
        pub use numbers::{Modular as Mint, UnusedType};
        pub mod unused_namesake { pub fn count() {} }";
    let numbers = "use std::fmt::{self, Write};
        pub const LIMIT: usize = 2;
        const UNIT: &str = \"m\";
        pub struct Modular(pub i32);
        pub struct UnusedType<const N: usize>;
        pub trait Square { fn square(self) -> Self; }
        pub trait UnusedTrait {}
        impl Square for i32 { fn square(self) -> i32 { self * self } }
        impl Square for UnusedType<{ 1 + 1 }> { fn square(self) -> Self { self } }
        impl UnusedTrait for Modular {}
        impl fmt::Display for Modular {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, \"{}{UNIT}\", self.0).and(f.write_char('!'))
            }
        }
        macro_rules! make { ($t:ident) => { pub struct $t; impl $t { pub const NAME: u8 = 7; } } }
        make!(Made);
        pub const fn unused_function() -> impl Sized {}";
    let files = [("src/bin/p.rs", program), ("src/lib.rs", library), ("src/numbers.rs", numbers)];
    prints(&files, &["2021"], "9m! 2 8\n");
}

#[test]
fn a_method_stays_only_if_what_stands_before_its_name_could_call_it() {
    let library = "pub struct A; pub struct B<T>(pub T); pub type Alias = A;
        impl A {
            pub fn by_type() { Self::by_self() }
            fn by_self() {}
            pub fn by_dot(&self) {}
            pub fn by_alias() {}
            pub fn by_import() {}
            pub fn by_macro() {}
            pub fn len(unused: u8) {}
            pub fn new(unused: u8) {}
            pub fn end(&self, unused: u8) {}
        }
        impl Alias { pub fn of_alias() {} }
        impl<T> B<T> { pub fn by_generic() {} }";
    let program = "use nonattacking::{A, A as C, Alias, B};
        macro_rules! call { ($it:ident) => { $it::by_macro() } }
        fn main() {
            A::by_type(); A.by_dot(); Alias::by_alias(); C::by_import(); call!(A);
            A::of_alias(); B::<u8>::by_generic();
            let end = String::new().len();
            print!(\"{:?}\", 0..end);
        }";
    prints(&[("src/bin/p.rs", program), ("src/lib.rs", library)], &["2021"], "0..0");
}

#[test]
#[ignore = "depends on the compiler's words"]
fn a_compile_error_is_the_compilers_own_with_its_help() {
    for (code, shown) in [
        ("use proconio::input;", "5: unresolved import `proconio`"),
        ("fn g() { cmp::max(1, 2); }", "`use std::cmp;`"),
        ("fn g() { nonattacking::gcf(); }", "exists: `fn g() { nonattacking::gcd(); }`"),
        ("fn g(é: u8) -> u32 { é }", "`fn g(é: u8) -> u32 { é.into() }`"),
        ("fn g(a: String) { drop(a);\ndrop(a); }", "\n  src/bin/p.rs:5: value moved here"),
        ("fn g() { assert_eq!(1_u8, 1_u8.count_ones); }", "5: attempted to take value of method"),
        ("struct S; fn g() { assert_eq!(S, S); }", "5: binary operation `==`"),
        ("mod gone;", "5: file not found for module"),
        ("const S: &str = \"open", "5: unterminated"),
        ("mod a { fn g( {", "unclosed delimiter"),
    ] {
        let program =
            format!("// A.\n#[test]\nfn t() {{}}\nfn main() {{ nonattacking::gcd() }}\n{code}");
        let library = "pub fn gcd() {}";
        let lines = guess(&[("src/bin/p.rs", &program), ("src/lib.rs", library)]).unwrap();
        let error = compiled(&lines, &["--edition=2021", "--emit=metadata"]).err().unwrap();
        assert!(!error.more.iter().any(|label| error.message.contains(label)), "{error}");
        let error = error.to_string();
        assert!(error.contains(shown) && error.contains("src/bin/p.rs:5: "), "{error}");
        assert!(!error.contains("submission.rs"), "{error}");
    }
}

#[test]
#[ignore = "slow"]
fn a_file_that_is_cut_off_anywhere_does_not_stop_the_bundler() {
    for (index, (_, text)) in PATHS_AND_MACROS.into_iter().enumerate() {
        for end in 0..text.len() {
            let mut files = PATHS_AND_MACROS;
            files[index].1 = &text[..end];
            assert_eq!(guess(&files).err(), None);
        }
    }
}

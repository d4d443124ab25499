//! A paste is the program that cargo builds, or there is no paste.

use crate::made_up::{paste, paste_of_the_same, program, text_of_guess};
use crate::paste::compile::text;
use crate::pruning::ir::reachable;

/// A library, the top of a program, and what the program prints of `n`.
type Case<'a> = [&'a str; 3];

fn is_the_same([library, top, answer]: Case) -> String {
    paste_of_the_same(&program(top, answer), library, &[])
}

fn first_try([library, top, answer]: Case) -> String {
    text_of_guess(&[("src/bin/p.rs", &program(top, answer)), ("src/lib.rs", library)]).unwrap()
}

fn refusal([library, top, answer]: Case) -> String {
    paste(&[("src/bin/p.rs", &program(top, answer)), ("src/lib.rs", library)]).err().unwrap()
}

/// Each thing that must not be in a paste has `spare` in its name.
fn is_small(text: &str) {
    assert!(!text.to_lowercase().contains("spare"), "{text}");
}

const STEP: &str = "#[macro_export] macro_rules! step { ($x:expr) => { $x * 2 } }";
const OWN_STEP: &str = "macro_rules! step { ($x:expr) => { $x * 10 } }";
const GUARD: &str = "pub struct Guard<'a>(pub &'a mut u32, pub u32);";
const DROP: &str = "impl Drop for Guard<'_> { fn drop(&mut self) { *self.0 = self.1; } }";
const DROPPED: &str = "{ let mut seen = 0; drop(nonattacking::Guard(&mut seen, n)); seen }";

#[test]
fn the_usual_misses_are_right_at_the_first_try() {
    let walk = "pub mod tiles { pub const OPEN: u32 = 0; } pub mod math { pub fn spare() {} }
        pub mod walk {
            use super::{math::*, tiles::*};
            pub fn cost(tile: u32) -> bool { matches!(tile, OPEN) }
        }";
    for case in [
        [walk, "", "nonattacking::walk::cost(n)"],
        [&format!("{GUARD} const _: () = {{ {DROP} }};"), "", DROPPED],
    ] {
        let text = is_the_same(case);
        assert_eq!(first_try(case), text);
        is_small(&text);
    }
}

#[test]
fn the_witness_finds_what_was_missed_and_no_more() {
    let spare = "pub mod spare { pub fn f() {} pub static S: fn() = f; } pub fn spare_too() {}";
    let library = format!("{spare} {GUARD} fn hides() {{ {DROP} }}");
    assert!(!first_try([&library, "", DROPPED]).contains("Drop"));
    is_small(&is_the_same([&library, "", DROPPED]));
}

#[test]
#[ignore = "slow"]
fn the_witness_sees_each_setting_and_what_only_the_linker_calls() {
    for (cfg, flag) in [
        ("ONLINE_JUDGE", "--cfg=ONLINE_JUDGE"),
        ("debug_assertions", "-Cdebug-assertions=on"),
        ("not(debug_assertions)", "-Cdebug-assertions=off"),
    ] {
        let library = format!("{GUARD} #[cfg({cfg})] fn hides() {{ {DROP} }}");
        paste_of_the_same(&program("", DROPPED), &library, &[flag]);
    }
    let counted = "use std::alloc::{GlobalAlloc, Layout, System};
        use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
        static USED: AtomicBool = AtomicBool::new(false);
        pub fn is_used() -> bool { USED.load(SeqCst) }
        struct Own;
        unsafe impl GlobalAlloc for Own {
            unsafe fn alloc(&self, l: Layout) -> *mut u8 { USED.store(true, SeqCst); System.alloc(l) }
            unsafe fn dealloc(&self, p: *mut u8, l: Layout) { System.dealloc(p, l) }
        }
        #[global_allocator] static MEMORY: Own = Own;";
    is_the_same([counted, "", "nonattacking::is_used()"]);
}

#[test]
#[ignore = "slow"]
fn the_witness_has_each_judges_variable_and_edition() {
    let library = format!("{GUARD} fn hides() {{ {DROP} }} pub fn spare() {{}}");
    for value in ["Some(name) if name.len() == 5", "Some(name) if name.len() == 1", "None"] {
        let top = format!("const IS_ON: bool = matches!(option_env!(\"ONLINE_JUDGE\"), {value});");
        let main = program(&top, &format!("if const {{ IS_ON }} {{ {DROPPED} }} else {{ n }}"));
        let text = text(&paste(&[("src/bin/p.rs", &main), ("src/lib.rs", &library)]).unwrap());
        assert!(text.contains("impl Drop"), "{value}");
    }
    let only_2018 = program("trait T {} fn f(_: &T) {}", "nonattacking::Guard(&mut 0, n).1");
    is_small(&text(&paste(&[("src/bin/p.rs", &only_2018), ("src/lib.rs", &library)]).unwrap()));
}

#[test]
fn compiled_code_is_compared_by_what_it_reaches() {
    let ir = "@a = private constant [2 x i8] c\";1\"\n@unused = internal global i8 0\n\
        define internal void @f() #0 {\n  call void @puts(ptr @a) ; a comment\n}\n\
        define i32 @main() {\n  call void @f()\n}\n\
        declare void @puts(ptr)\nattributes #0 = { cold }\n";
    for (old, new, is_same) in [
        ("@f", "@\"g, h\"", true),
        ("#0", "#12", true),
        ("i8 0", "i8 1", true),
        ("a comment", "another", true),
        (";1", ";2", false),
        ("@puts", "@exit", false),
        ("cold", "hot", false),
        ("internal global", "global", false),
        ("declare", "module asm \"nop\"\ndeclare", false),
    ] {
        assert_eq!(reachable(&ir.replace(old, new)) == reachable(ir), is_same, "{new}");
    }
    assert_eq!(reachable("a format of the future"), None);
}

#[test]
fn a_call_goes_to_the_macro_that_rust_would_choose() {
    let fast =
        format!("{STEP} pub mod fast {{ {OWN_STEP} pub fn go(n: u32) -> u32 {{ step!(n) }} }}");
    is_the_same([&fast, "use nonattacking::{fast::go, step};", "go(step!(n))"]);
    // The program's macros do not reach into the library.
    let own = "macro_rules! vec { ($x:expr) => { [0] } }";
    is_the_same(["pub fn one(n: u32) -> u32 { vec![n][0] }", own, "nonattacking::one(n)"]);
}

#[test]
#[ignore = "slow"]
fn so_it_does_where_names_are_contested() {
    let macro_use = "#[macro_use] extern crate nonattacking;";
    let go = "pub fn go(n: u32) -> u32 { step!(n) }";
    let hidden = format!("{OWN_STEP} pub mod a {{ {STEP} {go} }}");
    let above = "pub mod a {
        pub fn early(n: u32) -> u32 { vec![n][0] }
        #[macro_export] macro_rules! vec { ($x:expr) => { [$x + 1] } }
        pub fn late(n: u32) -> u32 { vec![n][0] }
    }";
    let outer =
        format!("{STEP} #[macro_export] macro_rules! outer {{ ($x:expr) => {{ step!($x) }} }}");
    let namesake = format!(
        "#[macro_use] mod m {{ {STEP} }} mod f {{ pub fn step(n: u32) -> u32 {{ n + 1 }} }}
        pub mod a {{ use crate::f::step; pub fn go(n: u32) -> u32 {{ step(step!(n)) }} }}"
    );
    for case in [
        [STEP, &format!("{macro_use} {OWN_STEP}"), "step!(n)"],
        [STEP, &format!("{macro_use} #[macro_use] mod own {{ {OWN_STEP} }}"), "step!(n)"],
        [
            STEP,
            &format!("{macro_use} mod a {{ {OWN_STEP} {go} }} mod b {{ {go} }}"),
            "(a::go(n), b::go(n))",
        ],
        [STEP, &format!("#[macro_export] {OWN_STEP}"), "(step!(n), nonattacking::step!(n))"],
        [&hidden, "", "(nonattacking::a::go(n), nonattacking::step!(n))"],
        [above, "use nonattacking::a::*;", "(early(n), late(n), vec![n])"],
        [above, macro_use, "vec![n]"],
        [above, "#[macro_use()] extern crate nonattacking;", "vec![n]"],
        [&outer, &format!("use nonattacking::outer; {OWN_STEP}"), "outer!(n)"],
        [&namesake, "", "nonattacking::a::go(n)"],
        [&format!("pub mod a {{ {STEP} pub use step as walk; }}"), "", "nonattacking::a::walk!(n)"],
    ] {
        is_the_same(case);
    }
}

#[test]
fn a_module_inside_a_function_or_a_macro_gets_the_same_macro() {
    let library = "#[macro_export] macro_rules! vec { ($x:expr) => { [$x + 1] } }
        pub fn own(n: u32) -> u32 { mod a { pub fn f(n: u32) -> u32 { vec![n][0] } } a::f(n) }";
    let top = "#[macro_use] extern crate nonattacking;
        macro_rules! make { ($m:ident) => { mod $m { pub fn f(n: u32) -> u32 { vec![n][0] } } } }
        make!(made);
        macro_rules! wrap { ($f:item) => { mod wrapped { $f } } }
        wrap! { pub fn f(n: u32) -> u32 { vec![n][0] } }";
    let answer = "{ mod b { pub fn f(n: u32) -> u32 { vec![n][0] } }
        [b::f(n), made::f(n), wrapped::f(n), nonattacking::own(n)] }";
    is_the_same([library, top, answer]);
}

#[test]
fn a_doc_comment_that_a_macro_can_read_stays() {
    let library =
        "macro_rules! count { ($(#$(!)?[$doc:meta])*) => { [$(stringify!($doc)),*].len() } }
        macro_rules! two { () => { count! {
            /// One.
            /** Two. */
        } } }
        /// Spare.
        pub fn f() -> usize { two!() + 10 * count!(
            // Spare.
            /// One.
            //! Two.
            //// Spare.
        ) }";
    is_small(&is_the_same([library, "", "nonattacking::f()"]));
}

#[test]
fn self_in_braces_imports_only_a_module() {
    let library = "pub mod gcd { pub const K: u32 = 1; } pub fn gcd(n: u32) -> u32 { n }
        mod other { pub fn gcd(n: u32) -> u32 { n + 5 } }
        pub mod a {
            use crate::gcd::{self, K};
            use crate::other::*;
            pub fn f(n: u32) -> u32 { gcd(n) + gcd::K + K }
        }";
    is_the_same([library, "", "nonattacking::a::f(n)"]);
}

#[test]
fn what_is_for_the_library_alone_stays_hidden() {
    let library = "pub(crate) const SCALE: u32 = 2; pub fn twice(n: u32) -> u32 { n * SCALE }";
    is_the_same([library, "const SCALE: u32 = 100;", "{ use nonattacking::*; twice(n) * SCALE }"]);
}

const REDUCE: &str = "pub const MODULUS: u32 = 504;
    #[macro_export] macro_rules! reduce { ($x:expr) => { $x % crate::MODULUS } }";

#[test]
fn crate_in_an_exported_macro_is_its_callers() {
    let own = "const MODULUS: u32 = 5;";
    is_the_same([REDUCE, own, "nonattacking::reduce!(n)"]);
    let library = format!("{REDUCE} pub fn small(n: u32) -> u32 {{ reduce!(n) }}");
    is_the_same([&library, own, "nonattacking::small(n)"]);
    let both = refusal([&library, own, "nonattacking::small(nonattacking::reduce!(n))"]);
    assert!(both.starts_with("src/lib.rs:2: ") && both.contains("Write `$crate::`"), "{both}");
}

#[test]
fn an_impl_or_a_prelude_brings_only_what_is_reached() {
    let library = "pub fn spare() -> u32 { 0 }
        pub mod graph { pub struct Graph(pub u32); impl Graph { pub fn spare_method(&self) {} } }
        pub mod count {
            pub trait Spare<W> { fn count(&self, weight: W) -> u32; }
            impl<W> Spare<W> for super::graph::Graph { fn count(&self, _: W) -> u32 { crate::spare() } }
        }
        pub mod read {
            pub trait Size { fn size(&self) -> u32; fn spare_default(&self) {} }
            impl Size for u32 { fn size(&self) -> u32 { *self } }
        }
        pub mod board { pub struct SpareBoard; }
        pub mod glue {
            use super::{board::SpareBoard, read::Size};
            impl Size for SpareBoard { fn size(&self) -> u32 { crate::spare() } }
        }
        pub mod prelude { pub use super::{graph::Graph, read::Size, spare}; pub use std::io::Write; }";
    let answer = "{ std::io::stdout().flush().unwrap(); Graph(n).0.size() }";
    let case = [library, "use nonattacking::prelude::*;", answer];
    assert_eq!(first_try(case), is_the_same(case));
    is_small(&first_try(case));
}

#[test]
#[ignore = "slow"]
fn the_library_may_be_named_in_any_way() {
    let library = "pub mod a { pub fn f(n: u32) -> u32 { n + 1 } }
        pub mod b { #[allow(unsafe_code)] pub fn g(n: u32) -> u32 { *unsafe { &*(&n as *const u32) } } }
        #[macro_export] macro_rules! by_name { ($x:expr) => { ::nonattacking::a::f($x) } }
        #[macro_export] macro_rules! import { () => { extern crate nonattacking as lib; } }";
    let other = "mod own { pub mod lib { pub mod a { pub fn f(n: u32) -> u32 { n } } } pub fn g(n: u32) -> u32 { lib::a::f(n) } }";
    for [top, answer] in [
        ["use nonattacking::{self, a};", "a::f(nonattacking::a::f(n))"],
        ["use {nonattacking, std::mem};", "nonattacking::a::f(n)"],
        ["mod m { use nonattacking as lib; pub fn f(n: u32) -> u32 { lib::a::f(n) } }", "m::f(n)"],
        ["mod m { pub extern crate nonattacking; }", "m::nonattacking::a::f(n)"],
        ["", "{ let nonattacking = nonattacking::a::f(n); nonattacking as u64 }"],
        ["#![forbid(unsafe_code)]", "nonattacking::b::g(n)"],
        [
            "macro_rules! start { () => { extern crate nonattacking; } } start!();",
            "nonattacking::a::f(n)",
        ],
        ["nonattacking::import!();", "lib::a::f(nonattacking::by_name!(n))"],
        [&format!("extern crate nonattacking as lib; {other}"), "lib::a::f(own::g(n))"],
    ] {
        is_the_same([library, top, answer]);
    }
    let own_name = format!("extern crate self as me; {library} pub mod c {{ pub use me::a::f; }}");
    is_the_same([&own_name, "", "nonattacking::c::f(n)"]);
}

#[test]
fn what_would_differ_in_one_file_is_refused_at_its_line() {
    let nested = "pub fn f() {\n#[macro_export] macro_rules! m { () => {} } }";
    for (case, place, cause) in [
        (
            ["\n#[cfg_attr(unix, path = \"u.rs\")] mod a;", "", "nonattacking::a"],
            "lib.rs:2",
            "`cfg_attr`",
        ),
        ([nested, "", "nonattacking::f()"], "lib.rs:2", "exported from inside"),
        (
            ["pub fn f() {}\nfn g() { h() }", "", "nonattacking::f()"],
            "lib.rs:2",
            "no pruning can be proven",
        ),
    ] {
        let refusal = refusal(case);
        assert!(
            refusal.contains(&format!("src/{place}: ")) && refusal.contains(cause),
            "{refusal}"
        );
    }
}

#[test]
fn no_name_is_refused_for_its_spelling() {
    let library = r#"#[cfg(local)] include!("debug.rs");
        #[macro_export] macro_rules! debug { () => { eprint!("{}", format!("{}", line!())) } }
        pub fn spare() {}"#;
    let top = "macro_rules! line { () => { 1 } } macro_rules! include { ($x:tt) => { $x } }
        macro_rules! env { () => { 2 } } #[cfg(local)] include!(\"debug.rs\");";
    is_small(&is_the_same([
        library,
        top,
        "{ nonattacking::debug!(); line!() + include!(n) + env!() }",
    ]));
}

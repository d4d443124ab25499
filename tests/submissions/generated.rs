//! Seeded crates that combine ways to define, export, import and use an item.
//!
//! In each text, `%` is the number of the item, `@` is the path that the import leaves to write,
//! `LIB` is the library, and `OPEN` is the module that has the item for all to see.

use crate::made_up::{paste_of_the_same, program};

/// An item of the module `home%`, what the library has for it elsewhere, and a use of it.
const ITEMS: [[&str; 3]; 11] = [
    ["pub fn Item%(n: u32) -> u32 { n + % }", "", "@Item%(n)"],
    ["pub const Item%: u32 = 0;", "", "match n { @Item% => 0, _ => % + 1 }"],
    ["pub static Item%: [u32; 2] = [1, %];", "", "@Item%[n as usize & 1]"],
    [
        "pub struct Item%<'a>(pub &'a mut u32, pub u32);",
        "const _: () = { impl Drop for OPEN::Item%<'_> { fn drop(&mut self) { *self.0 = self.1 } } };",
        "{ let mut seen = 0; drop(@Item%(&mut seen, n)); seen }",
    ],
    [
        "pub struct Item%<'a>(pub &'a mut u32, pub u32);",
        "fn far() { impl Drop for OPEN::Item%<'_> { fn drop(&mut self) { *self.0 = self.1 } } }",
        "{ let mut seen = 0; drop(@Item%(&mut seen, n)); seen }",
    ],
    [
        "pub struct Item%(pub [u32; 1]);
        impl std::ops::Deref for Item% { type Target = [u32]; fn deref(&self) -> &[u32] { &self.0 } }",
        "macro_rules! add { ($t:ty) => { impl $t { pub fn len(&self) -> usize { self.0[0] as _ } } } }
        add!(OPEN::Item%);",
        "@Item%([n]).len() as u32",
    ],
    [
        "pub struct Item%(pub [u32; 1]);
        impl std::ops::Deref for Item% { type Target = [u32]; fn deref(&self) -> &[u32] { &self.0 } }",
        "impl OPEN::Item% { pub(crate) fn len(&self) -> usize { self.0[0] as _ } }",
        "@Item%([n]).len() as u32",
    ],
    [
        "pub trait Item% { fn get(&self) -> u32 { 0 } fn other(&self) {} }",
        "impl OPEN::Item% for u32 { fn get(&self) -> u32 { self + % } }",
        "(&n as &dyn @Item%).get()",
    ],
    [
        "macro_rules! make { ($f:ident) => { pub fn $f(n: u32) -> u32 { n * % } } } make!(Item%);",
        "",
        "@Item%(n)",
    ],
    [
        "macro_rules! via { ($m:ident) => { crate::$m::zero() } }
        pub fn Item%(n: u32) -> u32 { n + via!(far%) }",
        "pub fn zero() -> u32 { 0 }",
        "@Item%(n)",
    ],
    ["pub enum Item% { Low, High = % + 1 }", "", "[@Item%::Low as u32, @Item%::High as u32][n as usize & 1]"],
];

const EXPORTS: [&str; 5] = [
    "pub use crate::home%::Item%;",
    "pub use super::home%::*;",
    "pub use crate::{far%::*, home%::*};",
    "use crate::home% as h; pub use h::{Item% as Other%, Item%}; pub use std::io::Write;",
    "mod inner { pub use super::super::home%::*; } pub use inner::*;",
];

/// Each with the path that it leaves.
const IMPORTS: [[&str; 2]; 6] = [
    ["", "LIB::open%::"],
    ["use LIB::open%::Item%;", ""],
    ["use LIB::open%::*;", ""],
    ["use LIB::{rest::*, open%::*};", ""],
    ["use LIB::open%::{self as m%};", "m%::"],
    ["use LIB as lib%;", "lib%::open%::"],
];

/// Exported macros, each in the module `home%`.
const MACROS: [&str; 4] = [
    "#[macro_export] macro_rules! call% { ($x:expr) => { $x * 2 } }",
    "#[macro_export] macro_rules! call% { ($x:expr) => { $crate::rest::twice($x) } }",
    "#[macro_export(local_inner_macros)]
    macro_rules! call% { ($x:expr) => { call%!($x, 3) }; ($x:expr, $y:expr) => { $x * $y } }",
    "#[cfg(debug_assertions)] #[macro_export] macro_rules! call% { ($x:expr) => { $x + 4 } }
    #[cfg(not(debug_assertions))] #[macro_export] macro_rules! call% { ($x:expr) => { $x + 5 } }",
];

/// What stands above a call, and the call.
const CALLS: [[&str; 2]; 6] = [
    ["", "LIB::call%!(n)"],
    ["", "call%!(n)"],
    ["use LIB::call%;", "call%!(n)"],
    ["use LIB::{call% as other%};", "other%!(n)"],
    ["macro_rules! call% { ($x:expr) => { $x * 10 } }", "call%!(n) + LIB::call%!(n)"],
    [
        "fn early%(n: u32) -> u32 { call%!(n) } macro_rules! call% { ($x:expr) => { $x * 9 } }",
        "call%!(early%(n))",
    ],
];

struct Random(u64);

impl Random {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        choices[(self.0 >> 33) as usize % choices.len()]
    }
}

/// What one item adds to the library, what stands above its use, and that use.
fn item(random: &mut Random) -> (String, &'static str, String) {
    if random.pick(&[true, false, false]) {
        let [above, call] = random.pick(&CALLS);
        return (
            format!("#[macro_use] mod home% {{ {} }}", random.pick(&MACROS)),
            above,
            call.into(),
        );
    }
    let [item, far, usage] = random.pick(&ITEMS);
    let export = random.pick(&EXPORTS);
    let [import, path] = random.pick(&IMPORTS);
    let far = far.replace("OPEN", "crate::open%");
    let library =
        format!("mod home% {{ {item} }} mod far% {{ {far} }} pub mod open% {{ {export} }}");
    (library, import, usage.replace('@', path))
}

fn check(seed: u64) {
    let mut random = Random(seed);
    let mut library = "pub mod rest { pub fn twice(n: u32) -> u32 { n * 2 } }\n".to_owned();
    let mut top = "#[macro_use] extern crate nonattacking;\n".to_owned();
    let mut answers = String::new();
    for number in 0..6 {
        let (mut added, above, usage) = item(&mut random);
        let user = format!("{above} pub fn user%(n: u32) -> u32 {{ {usage} }}");
        let (own, path) = match random.pick(&["root", "module", "function", "library"]) {
            "root" => (user, ""),
            "module" => (format!("mod site% {{ {user} }}"), "site%::"),
            "function" => (format!("fn user%(n: u32) -> u32 {{ {above} {usage} }}"), ""),
            _ => {
                added += &format!("\npub mod site% {{ {} }}", user.replace("LIB", "crate"));
                (String::new(), "LIB::site%::")
            }
        };
        let filled =
            |text: &str| text.replace('%', &number.to_string()).replace("LIB", "nonattacking");
        library += &filled(&(added + "\n"));
        top += &filled(&(own + "\n"));
        answers += &filled(&format!("{path}user%(n), "));
    }
    let flag = random.pick(&["-Cdebug-assertions=on", "-Cdebug-assertions=off"]);
    println!("seed {seed}");
    paste_of_the_same(&program(&top, &format!("[{answers}]")), &library, &[flag]);
}

#[test]
fn a_paste_prints_what_cargos_build_prints() {
    check(0);
}

#[test]
#[ignore = "slow"]
fn many_more_pastes_do() {
    (1..40).for_each(check);
}

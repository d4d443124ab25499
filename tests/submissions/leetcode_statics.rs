//! LeetCode runs many cases in one process, so a static that keeps a result is named.

use crate::common::knows_edition_2024;
use crate::leetcode_driver::paste;

/// The statics that the notes name, for a method with this body.
fn named(top: &str, body: &str) -> String {
    let program = format!(
        "use std::{{cell::*, sync::atomic::{{*, Ordering::*}}, sync::*}};
        {top}
        struct Solution;
        impl Solution {{ pub fn f(n: usize) {{ unsafe {{ {body}; }} }} }}
        static OF_MAIN: Mutex<u8> = Mutex::new(0);
        fn main() {{ *OF_MAIN.lock().unwrap() += 1; Solution::f(1) }}"
    );
    let remarks = paste(&program).remarks;
    let mut lines = remarks.iter().filter_map(|it| it.strip_prefix("LeetCode keeps the value of "));
    let end = " from one case to the next. If that is not wanted, \
        the place to reset it is your method, or a design's `new`.";
    lines.next().map_or("", |it| it.strip_suffix(end).unwrap()).into()
}

#[test]
#[ignore = "slow"]
fn a_static_that_can_change_is_named_whatever_is_done_with_it() {
    for (top, body) in [
        ("static mut A: usize = 0;", "A += n; String::new().clear()"),
        ("static mut A: usize = 0;", "A = 0; A += n"),
        ("static A: AtomicUsize = AtomicUsize::new(0);", "A.fetch_add(n, SeqCst)"),
        ("static A: Mutex<Vec<usize>> = Mutex::new(Vec::new());", "A.lock().unwrap().clear()"),
        ("static A: OnceLock<usize> = OnceLock::new();", "A.get_or_init(|| n)"),
        ("thread_local! { static A: Cell<usize> = Cell::new(0); }", "A.set(n)"),
        ("thread_local! { static A: RefCell<u8> = RefCell::default(); }", "A.take()"),
        (
            "thread_local! { static A: OnceCell<usize> = OnceCell::new(); }",
            "A.with(|it| it.set(n))",
        ),
        ("", "static A: RwLock<usize> = RwLock::new(0); *A.write().unwrap() += n"),
        ("struct Memo(Mutex<u8>); type M = Memo; static A: Option<M> = None;", "A.is_some()"),
        ("use std::sync::Mutex as Lock; static A: Lock<u8> = Lock::new(0);", "A.is_poisoned()"),
    ] {
        assert_eq!(named(top, body), "A", "{top} {body}");
    }
    assert_eq!(named("static mut A: u8 = 0; static mut B: u8 = 0;", "A = B"), "A, B");
}

#[test]
#[ignore = "slow"]
fn a_constant_is_not() {
    for (top, body) in [
        ("static A: [&'static str; 1] = [\"\"];", "A[n]; let _: Option<&'static Mutex<u8>> = None"),
        ("struct Cell(u8); static A: [Cell; 1] = [Cell(0)];", "A[n].0"),
        (
            "thread_local! { static A: Vec<u8> = vec![*Mutex::<u8>::new(1).lock().unwrap()]; }",
            "A.with(Vec::len)",
        ),
    ] {
        assert_eq!(named(top, body), "", "{top} {body}");
    }
    if knows_edition_2024() {
        let lazy = |of| format!("static A: LazyLock<{of}<u8>> = LazyLock::new({of}::default);");
        assert_eq!([lazy("Vec"), lazy("Mutex")].map(|top| named(&top, "&*A")), ["", "A"]);
    }
}

//! LeetCode runs many cases in one process, so a static that keeps a result is named.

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
    let line = remarks[0].strip_prefix("LeetCode runs many cases in one process, so reset ");
    line.map_or("", |it| it.strip_suffix(" at the start of your method.").unwrap()).into()
}

const TOTAL: &str = "static mut A: usize = 0;";
const TABLE: &str = "static mut A: [usize; 2] = [0; 2]; static ONCE: Once = Once::new();";
const FLAG: &str = "static mut A: usize = 0; static mut B: bool = false;";
const ATOMIC: &str = "static A: AtomicUsize = AtomicUsize::new(0);";
const LOCKED: &str = "static A: Mutex<Vec<usize>> = Mutex::new(Vec::new());";
const LOCAL: &str = "thread_local! { static A: Cell<usize> = Cell::new(0); }";
const MEMO: &str = "thread_local! { static A: RefCell<Vec<usize>> = RefCell::default(); }";

#[test]
#[ignore = "slow"]
fn a_memo_or_a_total_is_named() {
    for (top, body) in [
        (TOTAL, "A += n"),
        (TOTAL, "A = A + n"),
        (TOTAL, "if A == 0 { A = n }"),
        (TABLE, "A[n] = 1"),
        (TABLE, "ONCE.call_once(|| A[0] = 1); A[n] += 1"),
        (&format!("{TABLE} unsafe fn add() {{ A[0] += 1 }}"), "ONCE.call_once(|| add()); add()"),
        (ATOMIC, "A.fetch_add(n, SeqCst)"),
        (LOCKED, "A.lock().unwrap().push(n)"),
        (LOCAL, "A.with(|it| it.set(it.get() + n))"),
        (MEMO, "A.with_borrow_mut(|it| it.push(n))"),
        ("", "static A: RwLock<usize> = RwLock::new(0); *A.write().unwrap() += n"),
        (
            "struct Memo(Mutex<u8>); type M = Memo; static A: OnceLock<M> = OnceLock::new();",
            "A.get()",
        ),
        ("use std::sync::Mutex as Lock; static A: Lock<u8> = Lock::new(0);", "A.is_poisoned()"),
    ] {
        assert_eq!(named(top, body), "A", "{top} {body}");
    }
    for body in [
        "if !B { A = n; B = true }",
        "let m = n; if !B { A = m; B = true }",
        "if !B { A += 1; B = A > 9 }",
    ] {
        assert_eq!(named(FLAG, body), "A, B", "{body}");
    }
}

#[test]
#[ignore = "slow"]
fn a_table_that_is_filled_once_and_a_static_that_is_reset_are_not() {
    for (top, body) in [
        ("static A: [&'static str; 1] = [\"\"];", "let _: &'static Mutex<u8> = todo!(); A[n]"),
        ("struct Cell(u8); static A: [Cell; 1] = [Cell(0)];", "A[n].0"),
        ("static A: OnceLock<Vec<u8>> = OnceLock::new();", "A.get_or_init(Vec::new)"),
        (
            "thread_local! { static A: Vec<u8> = vec![*Mutex::<u8>::new(1).lock().unwrap()]; }",
            "A.with(Vec::len)",
        ),
        (TABLE, "A[n]"),
        (TABLE, "ONCE.call_once(|| { A[0] = 1; A[1] = 2 }); A[n]"),
        (&format!("{TABLE} fn fill() {{ unsafe {{ A[0] = 1 }} }}"), "ONCE.call_once(fill); A[n]"),
        (FLAG, "if !B { for i in 0..9 { A += i } B = true } A + n"),
        (&format!("{FLAG} unsafe fn fill() {{ A = 1 }}"), "if !B { fill(); B = true } A"),
        (TOTAL, "if n == 0 { return } A = 0; A += n"),
        ("", "static mut A: usize = 0; A = 0; A += n"),
        (ATOMIC, "A.store(0, SeqCst); A.fetch_add(n, SeqCst)"),
        (LOCKED, "let mut all = A.lock().unwrap(); all.clear(); all.push(n)"),
        (LOCKED, "*A.lock().unwrap() = vec![n]"),
        (LOCAL, "A.set(0); A.set(A.get() + n)"),
        (MEMO, "A.with_borrow_mut(|it| it.fill(0))"),
        (MEMO, "A.take()"),
    ] {
        assert_eq!(named(top, body), "", "{top} {body}");
    }
}

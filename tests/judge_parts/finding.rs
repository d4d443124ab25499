//! What is found in a source text.

use crate::languages::c_family::preprocessed::own_lines;
use crate::languages::driver::{Signature, Template};
use crate::languages::{by_reflection, by_trial};
use crate::leetcode::advice::{has_several, is_helper};
use crate::leetcode::region::marked_lines;
use crate::shared::text::lexer::Syntax;
use crate::source::code::{arguments, mentions, words};
use crate::source::outline::Outline;
use crate::task::Task;

fn syntax(extension: &str) -> Syntax {
    match extension {
        "rs" => Syntax::Rust,
        "py" => Syntax::Python,
        "js" => Syntax::JavaScript,
        "java" => Syntax::Java,
        _ => Syntax::C,
    }
}

#[test]
fn each_plugins_region_is_found() {
    for (start, end) in [
        ("// @lc code=start", "// @lc code=end"),
        ("# @lc code=begin", "# @lc code=end"),
        (
            "//leetcode submit region begin(Prohibit modification)",
            "//leetcode submit region end(…)",
        ),
    ] {
        assert_eq!(marked_lines(&format!("a\n{start}\nb\nc\n{end}\nd")), Some(2..4), "{start}");
        assert_eq!(marked_lines(&format!("a\n{start}\nb")), None, "{start}");
    }
}

#[test]
fn comments_and_strings_are_not_code() {
    for (extension, text, code) in [
        ("cpp", "a /* b\n */ c // d\ne \"f \\\" g\" h", "a c e h"),
        ("cpp", "a '\"' b '\\'' c R\"(d \" e)\" f", "a b c f"),
        ("cpp", "a \"never closed\nb /* nor this\nc", "a b"),
        ("rs", "f::<'a, 'b>(r#\"c\nd\"#) e", "f a b e"),
        ("cpp", "a(\"can't\") b 1'000 c 0xF'FF'FF '{' d", "a b 1 000 c 0xF FF FF d"),
        ("cpp", "a u8R\"x(b)\" \\)x\" c PTR\"(\" d // e \\\n f\ng", "a c PTR d g"),
        ("rs", "a \"b\n{ c\" d /* e /* f */ g */ h // \\\ni", "a d h i"),
        ("rs", "a r\"\\\" b br##\"\"#c\"## d '后' '\\'' e for\"\\\"\" f", "a b d e for f"),
        ("py", "a \"\"\"b\\\"\"\"c\"\"\" d r'\\'' e /* f", "a d r e f"),
        ("js", "a `\\`b` c(/[`'\"]/) d / e / f", "a c d e f"),
        ("java", "a \"\"\"\n\\\"\"\"b\"\"\" c '\"' d /* /* */ e", "a c d e"),
        ("py", "a // b # c\n'd e' '''f\ng''' h", "a b h"),
        ("js", "a `b\nc` 'd e' f", "a f"),
        ("java", "a \"\"\"\nb\"\"\" c \"皇后\\", "a c"),
    ] {
        let blanked = syntax(extension).code(text);
        assert_eq!(Vec::from_iter(words(&blanked)).join(" "), code, "{text}");
        assert_eq!(blanked.len(), text.len(), "{text}");
    }
}

#[test]
fn a_name_is_found_only_as_a_whole_word() {
    for code in ["my_f", "f_1", "$f", "f2", "f皇后"] {
        assert!(!mentions(code, "f"), "{code}");
    }
    assert!(mentions("a.f(1)", "f"));
}

#[test]
fn only_commas_outside_inner_brackets_part_arguments() {
    for (text, count) in [
        (" ( ) + g(1, 2)", Some(0)),
        ("(a), b", Some(1)),
        ("(g(1, 2), [3, 4], {5, 6}) + h(7, 8)", Some(3)),
        (" = (a, b)", None),
    ] {
        assert_eq!(arguments(text), count, "{text}");
    }
}

#[test]
fn declarations_are_found_with_leetcodes_own_place_first() {
    for (extension, code, owners) in [
        ("cpp", "class Solution { public: int F(int n) { return F(n); } };", &["Solution"][..]),
        ("cpp", "struct A final : B { int F(int); }; int A::F(int n) {}", &["A"]),
        ("cpp", "class A { int F(int); }; class Solution { int F(int); };", &["Solution", "A"]),
        ("cpp", "class A { int F(int, int); }; class B { int F(int); };", &["B", "A"]),
        ("cpp", "class A { int F(int); }; class Solution: public A {};", &["Solution", "A"]),
        ("cpp", "namespace a::b { namespace { class C { int F(int); }; } }", &["a::b::C"]),
        ("cpp", "template <class T> void g(T t) { F(1); } int x = F(2);", &[]),
        ("c", "struct P *g(void) { F(1); } int F(int n) {}", &[""]),
        (
            "rs",
            "pub(crate) mod a { impl T for super::Solution { fn F(n: i32) {} } }",
            &["a::super::Solution"],
        ),
        ("rs", "fn g() -> impl T { fn F(n: i32) {} }", &[]),
    ] {
        let owner = if extension == "c" { "" } else { "Solution" };
        let template =
            Template { boards: Signature::boards(""), count: Signature::count(""), owner };
        let code = code.replace('F', template.count.name);
        let found = by_trial::candidates(&template, &code, Task::Count);
        assert_eq!(
            Vec::from_iter(found.iter().map(|found| &*found.callable.owner)),
            owners,
            "{code}"
        );
    }
}

#[test]
fn only_a_second_solution_makes_several() {
    for (code, expected) in [
        ("class Solution { int F(int n) {} }; class B { int F(int n) {} };", true),
        ("class Solution { List<List<String>> F(int n) {} void F2(int n) {} }", true),
        ("def F(self, n):\n pass\ndef F(self, n):\n pass", true),
        ("var F = function(n) {}; function F(n) {}", true),
        ("mod a { fn F(n: i32) {} } mod b { fn F(n: i32) {} }", true),
        ("class Solution { int F(int n) {} int F(int n, int row) {} };", false),
        ("int F(int n); int F(int n) { return 2 * F(n - 1); }", false),
        ("struct Solution { int F(int n) {} }; int main() { cout << p->F(4) << endl; }", false),
        ("def F(self, n):\n pass\nprint(Solution().F(4))\nfor b in F(4):", false),
        ("const F = (n) => n; const twice = (n) => F(n) + F(n)", false),
    ] {
        assert_eq!(has_several(code, "F", 1), expected, "{code}");
    }
}

#[test]
fn a_private_function_is_judged_only_if_there_is_no_other() {
    let functions = |list| {
        Vec::from_iter(
            by_reflection::callables(list, &Task::FUNCTIONS).iter().map(|callable| callable.task),
        )
    };
    assert_eq!(functions("51\tA\t0\tprivate\n52\tA\t0\tpublic\n"), [Task::Count]);
    assert_eq!(functions("51\tA\t0\tprivate\n"), [Task::Boards]);
}

#[test]
fn a_helper_is_used_and_unlike_leetcodes_function() {
    for (code, expected) in [
        ("void f(int row) { f(row + 1); }", true),
        ("def f(self, n, row): self.f(n, g(1, 2))", true),
        ("List f(int n) {} int g() { f(h(1, 2)); }", false),
        ("void f(int n, int row) {}", false),
    ] {
        assert_eq!(is_helper(code, "f", Task::Boards, 1), expected, "{code}");
    }
}

#[test]
fn a_function_that_only_calls_itself_is_unused() {
    let code = "class A { int a() { if (b()) {} } int b() {} int c(int x) { c(x); } };";
    assert_eq!(Vec::from_iter(Outline::new(code).unused_functions()), ["a", "c"]);
}

#[test]
fn preprocessed_lines_go_back_to_their_places() {
    let output = "# 1 \"a.c\"\n# 1 \"stdio.h\" 1 3\nint x;\n# 2 \"a.c\" 2\nf(\n# 2 \"a.c\" 3 4\nstdin)\n# 4 \"a.c\"\ng\nh\n";
    assert_eq!(own_lines(output, "a.c", 5), "\nf(stdin)\n\ng\nh");
}

/// A scan that went back over its line would not end in any test's lifetime.
#[test]
fn a_table_on_one_long_line_is_read_to_its_end() {
    for item in ["\"a\",", "'a',", "{1},", "\\\""] {
        let text = format!("int t[] = {{{}\n}}; int main() {{}}", item.repeat(1 << 20));
        assert!(Outline::new(&Syntax::C.code(&text)).main().is_some(), "{item}");
    }
}

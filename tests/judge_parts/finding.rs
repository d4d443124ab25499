//! What is found in a source text.

use crate::leetcode::region::marked_lines;

#[test]
fn each_plugins_region_is_found() {
    for (start, end) in [
        ("// @lc code=start", "// @lc code=end"),
        (
            "//leetcode submit region begin(Prohibit modification)",
            "//leetcode submit region end(…)",
        ),
    ] {
        assert_eq!(marked_lines(&format!("a\n{start}\nb\nc\n{end}\nd")), Some(2..4), "{start}");
        assert_eq!(marked_lines(&format!("a\n{start}\nb")), None, "{start}");
    }
}

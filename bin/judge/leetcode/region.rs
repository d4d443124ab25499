//! Editor plugins keep extra text in a file, and submit only a marked region.

use std::ops::Range;

struct Marks {
    start: &'static str,
    end: &'static str,
}

const MARKS: [Marks; 3] = [
    Marks { start: "@lc code=start", end: "@lc code=end" },
    Marks { start: "@lc code=begin", end: "@lc code=end" },
    Marks { start: "leetcode submit region begin", end: "leetcode submit region end" },
];

/// The lines between the marks, counted from 0.
pub fn marked_lines(text: &str) -> Option<Range<usize>> {
    let line_of = |mark: &str| text.lines().position(|line| line.contains(mark));
    MARKS.iter().find_map(|marks| Some(line_of(marks.start)? + 1..line_of(marks.end)?))
}

//! Our three problems: their names, what each judge may ask, and the right answers. An input is
//! its list of numbers.

pub mod answers;
pub mod inputs;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Problem {
    Vassals,
    EightQueens,
    NQueens,
}

use Problem::{EightQueens, NQueens, Vassals};

impl Problem {
    pub const ALL: [Problem; 3] = [Vassals, EightQueens, NQueens];

    /// Its program's name, its short paste's, and any others.
    fn names(self) -> &'static [&'static str] {
        match self {
            Vassals => &["vassals", "luogu", "P1240"],
            EightQueens => &["eight_queens", "pta"],
            NQueens => &["n_queens", "leetcode"],
        }
    }

    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    pub fn paste_name(self) -> &'static str {
        self.names()[1]
    }

    /// A program that a user has added solves none of them.
    pub fn of_program(name: &str) -> Option<Problem> {
        Problem::ALL.into_iter().find(|problem| problem.name() == name)
    }

    /// An error lists the names, and `more` that the caller would have taken.
    pub fn named(name: &str, more: &[String]) -> Result<Problem, String> {
        let answers = |p: &Problem| p.names().iter().any(|known| known.eq_ignore_ascii_case(name));
        Problem::ALL.into_iter().find(answers).ok_or_else(|| {
            let mut known = Vec::from(Problem::ALL.map(Problem::name));
            known.extend(Problem::ALL.iter().flat_map(|problem| &problem.names()[1..]));
            known.extend(more.iter().map(String::as_str));
            format!("expected one of {}, found {name:?}", known.join(", "))
        })
    }

    /// Says if the real judge could give this input.
    pub fn is_legal(self, numbers: &[u16]) -> bool {
        match (self, numbers) {
            (Vassals, &[n @ 1..=100, k]) => k <= cells(n),
            (EightQueens, [count @ 1..=u16::MAX, ranks @ ..]) => {
                ranks.len() == usize::from(*count) && ranks.iter().all(|b| (1..=92).contains(b))
            }
            (NQueens, [1..=9]) => true,
            _ => false,
        }
    }

    /// The input laid out as in the statement.
    pub fn text(self, numbers: &[u16]) -> String {
        let separator = if self == Vassals { " " } else { "\n" };
        Vec::from_iter(numbers.iter().map(u16::to_string)).join(separator) + "\n"
    }
}

/// The size of the diamond of side `n`.
pub fn cells(n: u16) -> u16 {
    2 * n * n - 2 * n + 1
}

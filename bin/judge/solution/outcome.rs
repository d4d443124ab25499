//! What came of all the cases.

use super::Failure;
use crate::run::Usage;

/// How a solution did on one task.
pub struct Outcome {
    pub total: usize,
    pub conclusion: Conclusion,
    pub warnings: Vec<String>,
    /// What the reader should know, though nothing is wrong.
    pub notes: Vec<String>,
}

pub enum Conclusion {
    /// With the most that any case used.
    Accepted(Usage),
    /// With the first failure, and its case's number from 1.
    Failed { number: usize, failure: Box<Failure> },
}

impl Outcome {
    pub fn new(total: usize, conclusion: Conclusion, warnings: Vec<String>) -> Outcome {
        Outcome { total, conclusion, warnings, notes: Vec::new() }
    }

    pub fn is_accepted(&self) -> bool {
        matches!(self.conclusion, Conclusion::Accepted(_))
    }
}

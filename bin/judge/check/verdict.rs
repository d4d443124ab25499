//! The ways to fail a case.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Wa,
    Pe,
    Re,
    Tle,
    Mle,
    Ole,
}

pub struct Fault {
    pub verdict: Verdict,
    /// What went wrong, on one or more lines.
    pub detail: String,
}

impl Verdict {
    pub fn fail<T>(self, detail: String) -> Result<T, Fault> {
        Err(Fault { verdict: self, detail })
    }

    pub fn is_of_a_limit(self) -> bool {
        matches!(self, Verdict::Tle | Verdict::Mle | Verdict::Ole)
    }

    /// As the judges shorten it, and in full.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Verdict::Wa => ("WA", "wrong answer"),
            Verdict::Pe => ("PE", "presentation error"),
            Verdict::Re => ("RE", "runtime error"),
            Verdict::Tle => ("TLE", "time limit exceeded"),
            Verdict::Mle => ("MLE", "memory limit exceeded"),
            Verdict::Ole => ("OLE", "output limit exceeded"),
        }
    }
}

//! The ways to fail a case.

#[derive(Clone, Copy, PartialEq)]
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

    /// The short name and the long one.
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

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

    pub fn short_name(self) -> &'static str {
        match self {
            Verdict::Wa => "WA",
            Verdict::Pe => "PE",
            Verdict::Re => "RE",
            Verdict::Tle => "TLE",
            Verdict::Mle => "MLE",
            Verdict::Ole => "OLE",
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Verdict::Wa => "wrong answer",
            Verdict::Pe => "presentation error",
            Verdict::Re => "runtime error",
            Verdict::Tle => "time limit exceeded",
            Verdict::Mle => "memory limit exceeded",
            Verdict::Ole => "output limit exceeded",
        }
    }
}

//! Gathers evidence of why a case failed, or may fail on the judge. It changes no verdict.

pub mod checked;
pub mod crlf;
pub mod freopen;
pub mod machine;

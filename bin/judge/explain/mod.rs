//! Looks for the cause of a failure, and for luck behind a pass.

pub mod crlf;
pub mod examine;
pub mod freopen;
pub mod machine;

//! Looks for the cause of a failure, and for luck behind a pass.

pub mod compiler;
pub mod crlf;
pub mod hints;
pub mod machine;
pub mod sanitizers;

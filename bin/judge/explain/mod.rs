//! Looks for the cause of a failure, and for luck behind a pass.

pub mod sanitizers;

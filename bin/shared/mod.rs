//! What the tools and the tests share. Each of them uses only a part, and `.ci/run` checks
//! that nothing is unused by all the tools.
#![allow(dead_code)]

pub mod compiler;
pub mod judges;
pub mod problems;
pub mod samples;
pub mod system;
pub mod text;

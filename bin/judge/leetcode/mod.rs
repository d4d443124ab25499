//! LeetCode's form: a function that a driver calls.

pub mod advice;
pub mod find;
pub mod one_process;
pub mod region;

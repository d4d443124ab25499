//! What the tools and the tests share. Each of them uses only a part.
#![allow(dead_code)]

pub mod answers;
pub mod checkout;
pub mod closed_form;
pub mod diff;
pub mod golden;
pub mod inputs;
pub mod json;
pub mod lexer;
pub mod memory;
pub mod problem;
pub mod rustc;
pub mod samples;
pub mod scratch;
pub mod solutions;
pub mod stdout;
pub mod text;
pub mod threads;

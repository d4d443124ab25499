//! Declares the system's functions, in any edition.

/// Edition 2024 needs `unsafe extern`, which Rust 1.79 refuses. A macro can tell which edition
/// it is in, since `expr` matches `_` only from 2024 on.
macro_rules! foreign {
    ($(#[$link:meta])? extern $abi:literal $functions:tt) => {
        foreign!(_, $(#[$link])? $abi $functions);
    };
    ($from_2024:expr, $(#[$link:meta])? $abi:literal $functions:tt) => {
        $(#[$link])? unsafe extern $abi $functions
    };
    (_, $(#[$link:meta])? $abi:literal $functions:tt) => {
        $(#[$link])? extern $abi $functions
    };
}

pub(crate) use foreign;

//! How each judge builds Rust. `docs/submitting.md` gives the sources.

#[derive(Clone, Copy)]
pub struct Rustc {
    pub judge: &'static str,
    pub version: &'static str,
    /// Its own, and then those for a compiler that does not know its edition.
    pub flags: &'static [&'static str],
}

pub const LUOGU: Rustc = Rustc {
    judge: "Luogu",
    version: "1.88",
    flags: &["--edition=2024 -Copt-level=2", "--edition=2021 -Copt-level=2"],
};

pub const LEETCODE: Rustc = Rustc { judge: "LeetCode", ..LUOGU };

pub const PTA: Rustc = Rustc {
    judge: "PTA",
    version: "1.79",
    flags: &["--edition=2018 -Copt-level=3 --cfg=ONLINE_JUDGE"],
};

pub const HYDRO: Rustc =
    Rustc { judge: "Hydro", version: "1.63", flags: &["--edition=2015 -Copt-level=3"] };

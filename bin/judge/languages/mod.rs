//! The languages: one row each, and one driver for LeetCode's form.

pub mod build;
mod java;

use crate::source::Source;
use std::path::Path;

/// Our copy of the user's file has this name, and the first of its row's extensions.
pub const COPY: &str = "judged_solution";
/// A driver writes its answers here, so that the solution's prints are not judged.
pub const ANSWERS: &str = "judge-answers";

/// In `compile` and `run`, `{tool}` is the tool that was found, `{flags}` its flags,
/// `{source}` the driver if there is one and otherwise the copy, `{dir}` their
/// folder, `{exe}` the program to make, and `{class}` Java's main class.
pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The environment variable that can name the tool.
    pub variable: Option<&'static str>,
    /// Otherwise it is the first of these that succeeds with `probe`. If that
    /// prints the path of a file, the tool was a launcher for it.
    pub tools: &'static [&'static str],
    pub probe: &'static [&'static str],
    /// Luogu's, PTA's and LeetCode's.
    pub flags: [&'static str; 3],
    pub compile: &'static str,
    pub run: &'static str,
    pub line_comment: &'static str,
    /// LeetCode's form is a method of `Solution`, not a function.
    pub has_class: bool,
    /// How many parameters problems 51 and 52 have.
    pub parameters: [usize; 2],
    pub has_sanitizers: bool,
    pub driver: &'static str,
    /// Fits the text to how we build it, moving no line. Is told if a driver is used.
    pub adapt: fn(&mut Source, bool),
}

const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    variable: Some("CXX"),
    tools: &["g++", "clang++", "c++"],
    probe: &["--version"],
    flags: ["-std=c++14 -O2 -DONLINE_JUDGE", "-std=c++17 -O2 -DONLINE_JUDGE", "-std=c++2b -O2"],
    compile: "{tool} {source} {flags} -o {exe} -lm",
    run: "{dir}{exe}",
    line_comment: "//",
    has_class: true,
    parameters: [1, 1],
    has_sanitizers: true,
    driver: include_str!("c_family/driver.cpp"),
    adapt: |_, _| {},
};

const LANGUAGES: [Language; 6] = [
    Language {
        name: "C",
        extensions: &["c"],
        variable: Some("CC"),
        tools: &["gcc", "clang", "cc"],
        flags: ["-std=c99 -O2 -DONLINE_JUDGE", "-std=c99 -O2 -DONLINE_JUDGE", "-std=gnu11 -O2"],
        has_class: false,
        parameters: [3, 1],
        driver: include_str!("c_family/driver.c"),
        ..CPP
    },
    CPP,
    Language {
        name: "Java",
        extensions: &["java"],
        variable: None,
        tools: &["javac"],
        probe: &["-version"],
        flags: [""; 3],
        compile:
            "{tool} -J-Duser.language=en -encoding UTF8 -cp . {flags} judged_solution.java {source}",
        run: "java -XX:+UseSerialGC -DONLINE_JUDGE -cp {dir} {class}",
        has_sanitizers: false,
        driver: include_str!("java/Driver.java"),
        adapt: java::adapt,
        ..CPP
    },
    Language {
        name: "Python",
        extensions: &["py"],
        variable: None,
        tools: &["python3", "py", "python"],
        probe: &["-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())"],
        flags: [""; 3],
        compile: "{tool} -m py_compile judged_solution.py",
        run: "{tool} {flags} {dir}{source}",
        line_comment: "#",
        parameters: [2, 2],
        has_sanitizers: false,
        driver: include_str!("python/driver.py"),
        ..CPP
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        variable: Some("RUSTC"),
        tools: &["rustc"],
        flags: [
            "--edition=2024 -Copt-level=2",
            "--edition=2018 -Copt-level=3 --cfg=ONLINE_JUDGE",
            "--edition=2024 -Copt-level=2",
        ],
        compile: "{tool} -Awarnings {flags} {source} -o {exe}",
        has_sanitizers: false,
        driver: include_str!("rust/driver.rs"),
        // `include!` takes nothing that speaks of the whole file.
        adapt: |source, driven| {
            if driven {
                source.text =
                    source.text.replace("//!", "// ").replace("/*!", "/* ").replace("#![", "# [");
            }
        },
        ..CPP
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs"],
        variable: None,
        tools: &["node", "nodejs"],
        flags: [""; 3],
        compile: "{tool} --check judged_solution.js",
        run: "{tool} {flags} {dir}{source}",
        has_class: false,
        has_sanitizers: false,
        driver: include_str!("javascript/driver.js"),
        ..CPP
    },
];

/// A dialect that an old compiler may lack, its complaint, and the one to try next.
const OLDER: [[&str; 3]; 4] = [
    ["-std=c++2b", "-std=c++2b", "-std=c++2a"],
    ["-std=c++2a", "-std=c++2a", "-std=c++17"],
    ["-std=c++17", "-std=c++17", "-std=c++14"],
    ["--edition=2024", "edition 2024 is unstable", "--edition=2021"],
];

impl Language {
    pub fn of(path: &Path) -> Result<&'static Language, String> {
        let extension = path.extension().unwrap_or_default();
        let fits = |l: &&Language| l.extensions.iter().any(|e| extension.eq_ignore_ascii_case(e));
        LANGUAGES.iter().find(fits).ok_or_else(|| {
            let known = LANGUAGES.map(|language| language.extensions[0]).join(", .");
            format!("{path:?} is not a .{known} file: build it yourself, and put -- before the COMMAND that runs it")
        })
    }
}

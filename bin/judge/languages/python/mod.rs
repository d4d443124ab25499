//! Python.

use super::build::{Build, Compiled};
use super::toolchain::Wanted;
use super::Language;
use crate::leetcode::Function;

pub struct Python;

impl Language for Python {
    fn name(&self) -> &'static str {
        "Python"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["py"]
    }

    fn line_comment(&self) -> &'static str {
        "#"
    }

    fn tool(&self) -> Wanted {
        let probe = &["-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())"];
        Wanted { variable: None, names: &["python3", "py", "python"], probe }
    }

    fn compile(&self, build: &Build, calls: &[Function]) -> Result<Compiled, String> {
        let mut script = build.write(&build.copy(), &build.source.text)?;
        if !calls.is_empty() {
            script = build.write("driver.py", include_str!("driver.py"))?;
        }
        let check = build.tool().split("-m py_compile").arg(build.copy());
        build.make(&check, build.tool().args(&build.toolchain.flags).arg(script))
    }

    fn parameters(&self, _function: Function) -> usize {
        2
    }
}

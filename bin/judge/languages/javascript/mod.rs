//! JavaScript, on Node.js.

use super::build::{Build, Compiled};
use super::toolchain::Wanted;
use super::Language;
use crate::leetcode::Function;

pub struct JavaScript;

impl Language for JavaScript {
    fn name(&self) -> &'static str {
        "JavaScript"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["js", "cjs"]
    }

    fn tool(&self) -> Wanted {
        Wanted { variable: None, names: &["node", "nodejs"], probe: &["--version"] }
    }

    fn compile(&self, build: &Build, calls: &[Function]) -> Result<Compiled, String> {
        let mut script = build.write(&build.copy(), &build.source.text)?;
        if !calls.is_empty() {
            script = build.write("driver.js", include_str!("driver.js"))?;
        }
        let check = build.tool().arg("--check").arg(build.copy());
        build.make(&check, build.tool().args(&build.toolchain.flags).arg(script))
    }

    fn has_solution_class(&self) -> bool {
        false
    }
}

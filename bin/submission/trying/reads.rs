//! What a build read besides its one file. The compiler lists that, however the code spells it.

use crate::paste::compile::{Draft, FILE};
use crate::paste::fault::{Fault, Gravity};
use std::fs;

pub const FLAG: &str = "--emit=link,dep-info";

#[derive(Default)]
pub struct Reads {
    files: Vec<String>,
    /// Each variable, with whether it was set. The judge's own is not among them.
    variables: Vec<(String, bool)>,
}

impl Reads {
    /// Those of the last build, which had [`FLAG`].
    pub fn of(draft: &Draft) -> Result<Reads, String> {
        let list = fs::read_to_string(draft.program().with_extension("d"));
        let list = list.map_err(|error| format!("cannot read what rustc has read: {error}"))?;
        let mut reads = Reads::default();
        for line in list.lines() {
            if let Some(variable) = line.strip_prefix("# env-dep:") {
                let name = variable.split('=').next().unwrap_or_default();
                reads.variables.push((name.into(), name != variable));
            } else if let Some(file) = line.strip_suffix(':').filter(|&file| file != FILE) {
                reads.files.push(file.replace("\\ ", " "));
            }
        }
        reads.variables.retain(|(name, _)| name != "ONLINE_JUDGE");
        Ok(reads)
    }

    /// A judge lacks the variables of this machine, so the file must be built without them.
    pub fn set_variables(self) -> Vec<String> {
        self.variables.into_iter().filter(|(_, is_set)| *is_set).map(|(name, _)| name).collect()
    }

    /// For what makes it another program on a judge, whatever the samples show.
    pub fn fault(&self, draft: &Draft) -> Option<Fault> {
        let differs =
            |name: &&String| name.starts_with("CARGO") || name.eq_ignore_ascii_case("PATH");
        let variable = self.variables.iter().map(|(name, _)| name).find(differs);
        let (name, what, advice) = match (self.files.first(), variable) {
            (Some(file), _) => (file, "It reads a file that the judge lacks", "contents"),
            (_, Some(name)) => (name, "It reads a variable of your own machine", "value"),
            _ => return None,
        };
        let last_part = name.rsplit(['/', '\\']).next().unwrap_or_default();
        let place = draft.place_of(&format!("{last_part}\"")).map(|place| format!("{place}: "));
        let place = place.unwrap_or_default();
        let details =
            format!("{place}{name} is read as it compiles. Write its {advice} in the code.");
        Some(Fault::new(Gravity::Wrong, what, details))
    }
}

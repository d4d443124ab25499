//! The crates that a user has added to `Cargo.toml`, as cargo builds them.

use super::checkout::{cargo_from_here, package, printed_by, AS_THE_TOOLS};
use super::json::Json;
use std::path::Path;
use std::sync::OnceLock;

#[derive(Clone)]
pub struct Crate {
    /// The one that code uses.
    pub name: String,
    pub package: String,
    pub version: String,
    files: Vec<String>,
}

#[derive(Default)]
struct Built {
    added: Vec<Crate>,
    /// The flags that lead `rustc` to what those depend on.
    folders: Vec<String>,
}

pub fn added() -> Result<&'static [Crate], String> {
    Ok(&built()?.added)
}

/// The flags that give `rustc` those of them that are wanted.
pub fn flags(is_wanted: impl Fn(&Crate) -> bool) -> Result<Vec<String>, String> {
    let Built { added, folders } = built()?;
    let mut flags = folders.clone();
    for Crate { name, files, .. } in added.iter().filter(|it| is_wanted(it)) {
        flags.extend(files.iter().map(|file| format!("--extern={name}={file}")));
    }
    Ok(flags)
}

fn built() -> Result<&'static Built, String> {
    static BUILT: OnceLock<Result<Built, String>> = OnceLock::new();
    BUILT.get_or_init(build).as_ref().map_err(String::clone)
}

fn build() -> Result<Built, String> {
    // The others have the kind `dev` or `build`.
    let wanted = package()?.list("dependencies").iter().filter(|it| it.text("kind").is_none());
    let wanted = Vec::from_iter(wanted);
    // The tests call this code on made-up crates, which have none of the user's.
    if wanted.is_empty() || cfg!(test) {
        return Ok(Built::default());
    }
    let mut cargo = cargo_from_here(&["build", "--quiet", "--lib", "--message-format=json"]);
    cargo.args(AS_THE_TOOLS);
    let all = Vec::from_iter(printed_by(cargo)?.iter().filter_map(Crate::of_artifact));

    let mut added = Vec::new();
    for dependency in wanted {
        added.extend(chosen(dependency, &all)?);
    }
    let folders = all.iter().flat_map(|it| &it.files).filter_map(|file| Path::new(file).parent());
    let mut folders = Vec::from_iter(folders.map(|it| format!("-Ldependency={}", it.display())));
    folders.dedup();
    Ok(Built { added, folders })
}

/// A package may be built in two versions: for another crate, or under a second name.
fn chosen(dependency: &Json, all: &[Crate]) -> Result<Option<Crate>, String> {
    let mut versions = all.to_vec();
    versions.retain(|it| dependency.text("name") == Some(&it.package));
    if versions.len() > 1 {
        let tree =
            cargo_from_here(&["tree", "--edges=normal", "--depth=1", "--prefix=none"]).output();
        let tree = tree.map_err(|error| format!("cannot run cargo: {error}"))?.stdout;
        let direct = String::from_utf8_lossy(&tree);
        versions.sort_by_key(|it| {
            let is_direct = direct.contains(&format!("\n{} v{}", it.package, it.version));
            (is_direct, it.fits(dependency.text("req").unwrap_or_default()))
        });
    }
    let new_name = dependency.text("rename").map(|name| name.replace('-', "_"));
    Ok(versions.pop().map(|it| Crate { name: new_name.unwrap_or(it.name), ..it }))
}

impl Crate {
    /// A package's id ends in `#NAME@VERSION`, or in `NAME#VERSION`.
    fn of_artifact(artifact: &Json) -> Option<Crate> {
        let target = artifact.get("target");
        if target.list("kind").first()?.as_text()? == "custom-build" {
            return None;
        }
        let (url, end) = artifact.text("package_id")?.rsplit_once('#')?;
        let last_folder = url.split('?').next()?.rsplit('/').next()?;
        let (package, version) = end.split_once('@').unwrap_or((last_folder, end));
        let files = artifact.list("filenames").iter().filter_map(Json::as_text);
        Some(Crate {
            name: target.text("name")?.replace('-', "_"),
            package: package.into(),
            version: version.into(),
            files: files.map(String::from).collect(),
        })
    }

    /// Says if its version starts as one such as `0.8` or `^1.2` does, up to the first part that
    /// is not 0. To cargo, those are compatible.
    pub fn fits(&self, version: &str) -> bool {
        let wanted = version.trim_start_matches(['^', '~', '=']).split('.');
        let mut parts = self.version.split('.').zip(wanted);
        parts.find(|&pair| pair != ("0", "0")).map_or(true, |(own, wanted)| own == wanted)
    }
}

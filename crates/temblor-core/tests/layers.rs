//! No module of the core imports from a group that is listed after its own in `lib.rs`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)
}

/// The code of a file or of a whole folder, without its comments.
fn code(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code(&entry.unwrap().path())).collect(),
        Err(_) => {
            let text = fs::read_to_string(path).unwrap_or_default();
            text.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
        }
    }
}

/// Each module with the number of its group. A blank line parts the groups.
fn groups() -> BTreeMap<String, usize> {
    let lib = fs::read_to_string(source("lib.rs")).unwrap().replace('\r', "");
    let modules = lib.split("\n\n").enumerate().flat_map(|(group, block)| {
        let names =
            block.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod "));
        names.map(move |name| (name.trim_end_matches(';').to_owned(), group))
    });
    modules.collect()
}

/// The names that follow `crate::` in a module, other than its own.
fn imports(module: &str) -> Vec<String> {
    let code = code(&source(module)) + &code(&source(&format!("{module}.rs")));
    let name = |rest: &str| {
        rest.chars().take_while(|&it| it.is_alphanumeric() || it == '_').collect::<String>()
    };
    code.split("crate::").skip(1).map(name).filter(|name| name != module).collect()
}

#[test]
fn imports_only_run_down() {
    let groups = groups();
    assert!(groups["tree"] < groups["passes"] && groups["passes"] < groups["ui"]);
    for (module, &group) in &groups {
        for import in imports(module) {
            // A name from the crate's root could be anything, so it counts as part of the public face.
            let from = groups.get(&import).copied().unwrap_or(groups["ui"] + 1);
            assert!(from <= group, "`{module}` imports `crate::{import}`, which is above it");
            let is_mutual = groups.contains_key(&import) && imports(&import).contains(module);
            assert!(!is_mutual, "`{module}` and `{import}` import each other");
        }
    }
}

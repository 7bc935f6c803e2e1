//! `temblor check`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use temblor_scene::{Assets, Catalog, Document};

use crate::{Failure, failure, output};

/// Reports on every scene, and fails if any is bad.
pub(crate) fn all(scenes: &[PathBuf]) -> ExitCode {
    let catalog = Catalog::standard();
    let mut status = ExitCode::SUCCESS;
    for path in scenes {
        if let Err(failure) = one(path, &catalog) {
            status = failure.report();
        }
    }
    status
}

fn one(path: &Path, catalog: &Catalog) -> Result<(), Failure> {
    let (_, warnings) = Document::open_with_warnings(path, catalog, &Assets::beside(path))?;
    failure::warn(warnings.as_ref());
    let verdict = match warnings.map_or(0, |warnings| warnings.problems().len()) {
        0 => "ok".to_owned(),
        1 => "1 warning".to_owned(),
        count => format!("{count} warnings"),
    };
    output::print(&format!("{}: {verdict}\n", path.display()))
}

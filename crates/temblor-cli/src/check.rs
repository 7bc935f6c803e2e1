//! `temblor check`.

use std::path::PathBuf;
use std::process::ExitCode;

use temblor_scene::{Assets, Catalog, Document};

use crate::{Failure, output};

/// Reports on every scene, and fails if any is bad.
pub(crate) fn all(scenes: &[PathBuf]) -> ExitCode {
    let catalog = Catalog::standard();
    let mut status = ExitCode::SUCCESS;
    for path in scenes {
        let read = Document::open(path, &catalog, &Assets::beside(path)).map_err(Failure::from);
        if let Err(failure) = read.and_then(|_| output::print(&format!("{}: ok\n", path.display())))
        {
            status = failure.report();
        }
    }
    status
}

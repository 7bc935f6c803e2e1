//! The scene editor.

use std::path::PathBuf;

use crate::Failure;

/// Opens the editor on a scene file, or on a new scene, until its window is closed.
pub fn open(_scene: Option<PathBuf>) -> Result<(), Failure> {
    Err(Failure::Other("this build has no studio".to_owned()))
}

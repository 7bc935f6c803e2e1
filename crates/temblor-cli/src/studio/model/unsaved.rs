//! Unsaved work as a backup holds it: the scene's text, under a comment that says where it belongs.
//! So a backup is a scene file too, and any version of Temblor opens it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

/// A scene that differs from its file, with what it takes to go on editing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnsavedWork {
    /// The scene's file, if it has one.
    pub file: Option<PathBuf>,
    /// What the scene's own paths start from.
    pub folder: PathBuf,
    /// A hash of what the file held when the studio last read or wrote it.
    pub on_disk: Option<u64>,
    /// The scene.
    pub text: String,
}

impl UnsavedWork {
    /// What a backup holds for it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (file, folder) = (self.file.as_deref().map(write_path), write_path(&self.folder));
        let header = json!({ "file": file, "folder": folder, "on_disk": self.on_disk });
        format!("// {header}\n{}", self.text).into_bytes()
    }

    /// The work in a backup, unless that is damaged.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (header, text) = str::from_utf8(bytes).ok()?.strip_prefix("// ")?.split_once('\n')?;
        let header: Value = serde_json::from_str(header).ok()?;
        Some(Self {
            file: read_path(&header["file"]),
            folder: read_path(&header["folder"])?,
            on_disk: header["on_disk"].as_u64(),
            text: text.to_owned(),
        })
    }
}

/// A path that is not Unicode is kept as the system's own numbers.
pub(super) fn write_path(path: &Path) -> Value {
    path.to_str().map_or_else(|| json!(path.as_os_str()), Value::from)
}

pub(super) fn read_path(value: &Value) -> Option<PathBuf> {
    let raw = || serde_json::from_value::<OsString>(value.clone()).ok();
    value.as_str().map(OsString::from).or_else(raw).map(PathBuf::from)
}

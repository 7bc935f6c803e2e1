use std::io;
use std::path::PathBuf;

/// Something that went wrong with a [`SettingsFile`](crate::SettingsFile). The app goes on in every case.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// The system names no folder for settings. They last only for this run.
    #[error("the user has no home folder to keep them in")]
    NoFolder,
    /// The file is there and cannot be read. It is not written either, for as long as that lasts.
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The file is not a JSON object, so the defaults are used. It is set aside before the next save.
    #[error("{} is damaged: {cause}", path.display())]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong in it, and where.
        cause: String,
    },
    /// The file was damaged, and has been kept under another name to make way for a new one.
    #[error("{} was damaged, and has been kept as {}", path.display(), copy.display())]
    SetAside {
        /// The file.
        path: PathBuf,
        /// Where its former content is.
        copy: PathBuf,
    },
    /// A value does not parse, so its default is used. It stays in the file until that setting changes.
    #[error("`{text}` is not a value for `{key}`")]
    BadValue {
        /// The setting.
        key: String,
        /// The start of what the file has for it.
        text: String,
    },
    /// The changes were not saved. They are tried again with the next change, and on quitting.
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
}

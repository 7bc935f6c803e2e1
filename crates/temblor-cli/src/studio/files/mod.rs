//! All that the studio asks of a file system.

mod backups;
mod disk;
mod memory;

use std::io;
use std::path::{Path, PathBuf};

pub use disk::Disk;
pub use memory::Memory;

/// Where the studio keeps files. It reaches none in any other way.
pub trait Files {
    /// The whole of a file.
    fn read(&self, file: &Path) -> io::Result<Vec<u8>>;

    /// Makes or replaces a file. If that fails, the file is as it was.
    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()>;

    /// What a folder holds, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>>;

    /// The absolute path of a folder, free of links and dots. Anything but a folder is an error.
    fn locate(&self, folder: &Path) -> io::Result<PathBuf>;

    /// An empty backup, for this studio's unsaved work.
    fn new_backup(&self) -> io::Result<Box<dyn Backup>>;

    /// The backups that no running studio holds, the newest first.
    fn abandoned_backups(&self) -> Vec<Box<dyn Backup>>;
}

/// A place for unsaved work that outlasts the program.
///
/// While this value lives, no other studio is given the backup. Dropping it leaves the work there.
pub trait Backup {
    /// What was last written.
    fn read(&self) -> io::Result<Vec<u8>>;

    /// Replaces what it holds. If that fails or is cut short, it holds what it did.
    fn write(&mut self, bytes: &[u8]) -> io::Result<()>;

    /// Deletes the work.
    fn delete(self: Box<Self>);
}

/// Something in a folder. Folders sort first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    /// The path of a folder.
    Folder(PathBuf),
    /// The path of a file.
    File(PathBuf),
}

impl Entry {
    /// Its path.
    pub fn path(&self) -> &Path {
        let (Self::Folder(path) | Self::File(path)) = self;
        path
    }
}

/// The last part of a path, for people.
pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// The folder that a file is in.
pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

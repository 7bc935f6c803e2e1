use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use temblor_scene::limits::MAX_ASSET_BYTES;

use super::backups::DiskBackup;
use super::{Backup, Entry, Files, folder_of};
use crate::output;

/// The real file system. Writes are atomic, keep a file's permissions, and go through links.
///
/// Backups are kept in the system's folder for the user's application data.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

impl Files for Disk {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        let metadata = fs::metadata(file)?;
        // Reading a named pipe would wait for ever.
        if !metadata.is_file() {
            return Err(io::Error::other("it is not a file"));
        }
        if metadata.len() > MAX_ASSET_BYTES {
            let limit = MAX_ASSET_BYTES >> 20;
            return Err(io::Error::other(format!("its size is over the limit of {limit} MiB")));
        }
        fs::read(file)
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        let fill =
            |to: &mut dyn Write| to.write_all(bytes).map_err(|why| output::cannot_write(file, why));
        output::replace(file, fill).map_err(|failure| io::Error::other(failure.to_string()))?;
        // A backup is deleted after a save, so the new name must outlast a power cut by then. Not
        // every system can open a folder to flush it.
        let folder = output::behind_links(file).and_then(|it| fs::File::open(folder_of(&it)));
        _ = folder.and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        let sorted =
            |path: PathBuf| if path.is_dir() { Entry::Folder(path) } else { Entry::File(path) };
        fs::read_dir(folder)?.map(|entry| Ok(sorted(entry?.path()))).collect()
    }

    fn locate(&self, folder: &Path) -> io::Result<PathBuf> {
        let found = folder.canonicalize()?;
        if found.is_dir() { Ok(found) } else { Err(ErrorKind::NotADirectory.into()) }
    }

    fn new_backup(&self) -> io::Result<Box<dyn Backup>> {
        Ok(Box::new(DiskBackup::create()?))
    }

    fn abandoned_backups(&self) -> Vec<Box<dyn Backup>> {
        DiskBackup::abandoned().into_iter().map(|backup| Box::new(backup) as _).collect()
    }
}

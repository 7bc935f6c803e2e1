use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use temblor_scene::limits::MAX_ASSET_BYTES;

use super::{Entry, Files};
use crate::output;

/// The real file system. Writes are atomic, keep a file's permissions, and go through links.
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
        output::replace(file, fill).map_err(|failure| io::Error::other(failure.to_string()))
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
}

//! Backups on disk. Each is a folder in the user's own data, with the work and a lock file in it.
//!
//! The studio that uses a backup holds the lock. The system releases that however the process ends,
//! so a backup whose lock is free has been abandoned.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;

use super::{Backup, Disk, Files};

const WORK: &str = "scene.json";
const LOCK: &str = "lock";

/// A folder with no work in it may be another studio's, about to be written. At this age it is not.
const EMPTY_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

pub(super) struct DiskBackup {
    folder: PathBuf,
    lock: File,
}

/// The folder that all backups are in.
fn root() -> io::Result<PathBuf> {
    let folders = etcetera::base_strategy::choose_native_strategy().map_err(io::Error::other)?;
    Ok(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("temblor").join("backups"))
}

impl DiskBackup {
    pub(super) fn create() -> io::Result<Self> {
        let root = root()?;
        let explain = |error: io::Error| {
            io::Error::new(
                error.kind(),
                format!("cannot write {}: {}", root.display(), error.kind()),
            )
        };
        fs::create_dir_all(&root).map_err(explain)?;
        let mut builder = tempfile::Builder::new();
        // The scene's own file may be private, so its copy is.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        Self::claim(builder.prefix("").tempdir_in(&root).map_err(explain)?.keep())
    }

    pub(super) fn abandoned() -> Vec<Self> {
        let modified = |path: &Path| fs::metadata(path).and_then(|it| it.modified()).ok();
        let mut found = Vec::new();
        for folder in root().and_then(fs::read_dir).into_iter().flatten().flatten() {
            let folder = folder.path();
            match modified(&folder.join(WORK)) {
                Some(time) => found.extend(Self::claim(folder).map(|backup| (time, backup))),
                None => {
                    let age = modified(&folder).and_then(|time| time.elapsed().ok());
                    if age.is_some_and(|age| age > EMPTY_LIFETIME) && folder.join(LOCK).exists() {
                        _ = Self::claim(folder).map(|backup| Box::new(backup).delete());
                    }
                }
            }
        }
        found.sort_by_key(|&(time, _)| std::cmp::Reverse(time));
        found.into_iter().map(|(_, backup)| backup).collect()
    }

    fn claim(folder: PathBuf) -> io::Result<Self> {
        let lock = File::create(folder.join(LOCK))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
            // On a file system that has no locks, the work is still worth keeping.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { folder, lock }),
        }
    }
}

impl Backup for DiskBackup {
    fn read(&self) -> io::Result<Vec<u8>> {
        Disk.read(&self.folder.join(WORK))
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        // Something may have cleaned the user's data since the last write.
        if !self.folder.exists() {
            *self = Self::create()?;
        }
        Disk.write(&self.folder.join(WORK), bytes)
    }

    fn delete(self: Box<Self>) {
        // The work goes before the lock does, so that no other studio offers it in between.
        _ = fs::remove_file(self.folder.join(WORK));
        drop(self.lock);
        _ = fs::remove_dir_all(&self.folder);
    }
}

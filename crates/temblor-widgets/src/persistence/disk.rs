//! The file itself: one JSON object, which several running copies of an app may share.
//!
//! A save takes a lock on a second file, reads the settings as they are now, and puts in only the keys
//! that this copy has changed. It writes the result to a temporary file, which it then renames over the
//! old one. So a reader never sees half a file, and no copy undoes another's changes to other keys.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde_json::Value;
use tempfile::{Builder, NamedTempFile};

use super::SettingsError;

pub(super) type Values = serde_json::Map<String, Value>;

/// Another copy that has held the lock for two seconds is taken to be stuck.
const LOCK_ATTEMPTS: u32 = 400;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

/// It is shared between the app's thread and the worker that saves.
pub(super) struct Disk {
    path: PathBuf,
    unsaved: Mutex<Values>,
    /// The file as it was last read or written. A save holds this throughout, so saves keep their order.
    known: Mutex<Values>,
}

impl Disk {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, unsaved: Mutex::default(), known: Mutex::default() }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn load(&self) -> Result<Values, SettingsError> {
        let values = self.parse(&self.read()?)?;
        hold(&self.known).clone_from(&values);
        Ok(values)
    }

    pub(super) fn change(&self, key: String, value: Value) {
        hold(&self.unsaved).insert(key, value);
    }

    /// Writes the changes, if there are any. After a failure they are still waiting. A damaged file that
    /// was set aside is reported as an error too, though the changes are saved.
    pub(super) fn save(&self) -> Result<(), SettingsError> {
        let mut known = hold(&self.known);
        let changes = hold(&self.unsaved).clone();
        if changes.is_empty() {
            return Ok(());
        }
        let path = self.path.clone();
        let unwritable = |cause| SettingsError::Unwritable { path: path.clone(), cause };
        let target = behind_links(&path);
        let _lock = lock(&target).map_err(unwritable)?;
        let bytes = self.read()?;
        let (mut values, copy) = match self.parse(&bytes) {
            Ok(values) => (values, None),
            Err(_) => (known.clone(), Some(set_aside(&target, &bytes).map_err(unwritable)?)),
        };
        values.extend(changes.clone());
        if let Err(cause) = replace(&target, &values) {
            // The damaged file is still in its place, and each new attempt would add another copy.
            if let Some(copy) = &copy {
                _ = fs::remove_file(copy);
            }
            return Err(unwritable(cause));
        }
        *known = values;
        hold(&self.unsaved).retain(|key, value| changes.get(key) != Some(value));
        copy.map_or(Ok(()), |copy| Err(SettingsError::SetAside { path, copy }))
    }

    /// A file that is not there yet is as good as an empty one.
    fn read(&self) -> Result<Vec<u8>, SettingsError> {
        // Reading a named pipe would wait for ever.
        let read = |metadata: fs::Metadata| match metadata.is_file() {
            true => fs::read(&self.path),
            false => Err(io::Error::other("it is not a file")),
        };
        match fs::metadata(&self.path).and_then(read) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            read => {
                read.map_err(|cause| SettingsError::Unreadable { path: self.path.clone(), cause })
            }
        }
    }

    fn parse(&self, bytes: &[u8]) -> Result<Values, SettingsError> {
        match bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes) {
            blank if blank.trim_ascii().is_empty() => Ok(Values::new()),
            json => serde_json::from_slice(json).map_err(|cause| SettingsError::Damaged {
                path: self.path.clone(),
                cause: cause.to_string(),
            }),
        }
    }
}

fn hold(values: &Mutex<Values>) -> MutexGuard<'_, Values> {
    values.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The file that a symbolic link leads to. Renaming over the link itself would cut it.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |path: &PathBuf| Some(folder_of(path).join(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(40).last().unwrap_or_default()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Keeps other copies of the app from saving, until the result is dropped.
fn lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(folder_of(path))?;
    let file = File::options()
        .create(true)
        .truncate(false)
        .write(true)
        .open(path.with_added_extension("lock"))?;
    for _ in 0..LOCK_ATTEMPTS {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
            // Where the file system has no locks, the rename still keeps the file whole.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
    Err(io::Error::other("another program has it locked"))
}

/// Copies a damaged file to a name that no other file has.
fn set_aside(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let stem = path.with_added_extension("damaged-");
    let copy =
        Builder::new().prefix(stem.file_name().unwrap_or_default()).tempfile_in(folder_of(path))?;
    Ok(fill(copy, bytes)?.keep()?.1)
}

fn replace(path: &Path, values: &Values) -> io::Result<()> {
    let mut json = serde_json::to_vec_pretty(values)?;
    json.push(b'\n');
    let file = fill(NamedTempFile::new_in(folder_of(path))?, &json)?;
    if let Ok(permissions) = fs::metadata(path).map(|metadata| metadata.permissions()) {
        if permissions.readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
        }
        file.as_file().set_permissions(permissions)?;
    }
    file.persist(path)?;
    Ok(())
}

fn fill(mut file: NamedTempFile, bytes: &[u8]) -> io::Result<NamedTempFile> {
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

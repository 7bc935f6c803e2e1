use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use super::{Backup, Entry, Files, folder_of};

/// Files that are only in memory, for tests. Clones share them.
///
/// The working folder is the top one. Any other is there once a file is [put](Self::put) in it.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    files: Rc<RefCell<BTreeMap<PathBuf, Vec<u8>>>>,
    write_failure: Rc<Cell<Option<ErrorKind>>>,
    /// The oldest is first. A studio holds one by keeping a clone of it.
    backups: Rc<RefCell<Vec<BackupBytes>>>,
}

type BackupBytes = Rc<RefCell<Vec<u8>>>;

struct MemoryBackup {
    memory: Memory,
    bytes: BackupBytes,
}

impl Memory {
    /// Makes or replaces a file as another program would, with the folders that it needs.
    pub fn put(&self, file: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) {
        self.files.borrow_mut().insert(absolute(file.as_ref()), bytes.into());
    }

    /// Every file, by its absolute path.
    pub fn contents(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        self.files.borrow().clone()
    }

    /// A copy of the files and the backups, as the next studio would find them if all were killed now.
    #[must_use]
    pub fn after_kill(&self) -> Self {
        let backups = self.backups.borrow().iter().map(|it| Rc::new(RefCell::clone(it))).collect();
        Self {
            files: Rc::new(RefCell::new(self.contents())),
            write_failure: Rc::default(),
            backups: Rc::new(RefCell::new(backups)),
        }
    }

    /// Has every write fail in this way, or with `None` succeed again.
    pub fn fail_writes(&self, failure: impl Into<Option<ErrorKind>>) {
        self.write_failure.set(failure.into());
    }
}

impl Files for Memory {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        if self.locate(file).is_ok() {
            return Err(ErrorKind::IsADirectory.into());
        }
        Ok(self.files.borrow().get(&absolute(file)).ok_or(ErrorKind::NotFound)?.clone())
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.locate(folder_of(file))?;
        let is_folder = self.locate(file).is_ok().then_some(ErrorKind::IsADirectory);
        match self.write_failure.get().or(is_folder) {
            Some(failure) => return Err(failure.into()),
            None => self.put(file, bytes),
        }
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        let (folder, files) = (self.locate(folder)?, self.files.borrow());
        let entries = files.keys().filter_map(|file| {
            let path = folder.join(file.strip_prefix(&folder).ok()?.components().next()?);
            Some(if path == *file { Entry::File(path) } else { Entry::Folder(path) })
        });
        Ok(entries.collect::<BTreeSet<_>>().into_iter().collect())
    }

    fn locate(&self, folder: &Path) -> io::Result<PathBuf> {
        let folder = absolute(folder);
        let is_inside = |file: &PathBuf| *file != folder && file.starts_with(&folder);
        let exists = folder.parent().is_none() || self.files.borrow().keys().any(is_inside);
        if exists { Ok(folder) } else { Err(ErrorKind::NotFound.into()) }
    }

    fn new_backup(&self) -> io::Result<Box<dyn Backup>> {
        let bytes = BackupBytes::default();
        self.backups.borrow_mut().push(Rc::clone(&bytes));
        Ok(Box::new(MemoryBackup { memory: self.clone(), bytes }))
    }

    fn abandoned_backups(&self) -> Vec<Box<dyn Backup>> {
        let backups = self.backups.borrow();
        let free = backups.iter().rev().filter(|bytes| Rc::strong_count(bytes) == 1);
        free.map(|bytes| {
            Box::new(MemoryBackup { memory: self.clone(), bytes: Rc::clone(bytes) }) as _
        })
        .collect()
    }
}

impl Backup for MemoryBackup {
    fn read(&self) -> io::Result<Vec<u8>> {
        Ok(self.bytes.borrow().clone())
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self.memory.write_failure.get() {
            Some(failure) => return Err(failure.into()),
            None => self.bytes.replace(bytes.to_vec()),
        };
        Ok(())
    }

    fn delete(self: Box<Self>) {
        self.memory.backups.borrow_mut().retain(|bytes| !Rc::ptr_eq(bytes, &self.bytes));
    }
}

fn absolute(path: &Path) -> PathBuf {
    let mut absolute = PathBuf::from("/");
    for part in path.components() {
        match part {
            Component::Normal(name) => absolute.push(name),
            Component::ParentDir => _ = absolute.pop(),
            _ => {}
        }
    }
    absolute
}

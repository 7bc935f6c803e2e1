use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use notify::event::{AccessKind, AccessMode};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

/// Tells when any of some files changes.
///
/// It watches their folders, since many editors save by putting a new file in the old one's place.
pub(super) struct Watch {
    watcher: RecommendedWatcher,
    files: Files,
}

#[derive(Clone, Default)]
struct Files(Arc<Mutex<HashSet<PathBuf>>>);

impl Files {
    fn lock(&self) -> MutexGuard<'_, HashSet<PathBuf>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Watch {
    /// `changed` is called on another thread.
    pub(super) fn new(changed: impl Fn() + Send + 'static) -> notify::Result<Self> {
        let files = Files::default();
        let wanted = files.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let Ok(event) = event else { return };
            let only_read = matches!(event.kind, EventKind::Access(how) if how != AccessKind::Close(AccessMode::Write));
            let is_wanted = event.paths.iter().any(|path| wanted.lock().contains(path));
            if event.need_rescan() || (is_wanted && !only_read) {
                changed();
            }
        })?;
        Ok(Self { watcher, files })
    }

    /// Watches a file, which need not exist yet, and what it leads to if it is a link.
    pub(super) fn add(&mut self, file: &Path) -> notify::Result<()> {
        let absolute = std::path::absolute(file)?;
        let folder = absolute.parent().and_then(|folder| folder.canonicalize().ok());
        let as_named = folder.zip(file.file_name()).map(|(folder, name)| folder.join(name));
        for path in as_named.into_iter().chain(file.canonicalize().ok()) {
            let Some(folder) = path.parent() else { continue };
            self.files.lock().insert(path.clone());
            self.watcher.watch(folder, RecursiveMode::NonRecursive)?;
        }
        Ok(())
    }
}

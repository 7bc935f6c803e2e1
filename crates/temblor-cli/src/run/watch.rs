use std::collections::HashSet;
use std::path::{Path, PathBuf};

use notify::event::{AccessKind, AccessMode, ModifyKind};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::output;

/// How many of the folders above a file are watched. macOS reports all that happens at any depth
/// under a watched folder, so there the watch stays near the file.
const LEVELS: usize = if cfg!(target_os = "macos") { 2 } else { usize::MAX };

/// Tells when any of some files changes, until it is dropped.
///
/// It watches their folders, since many editors save by putting a new file in the old one's place,
/// and the folders above those, since a build or a checkout replaces whole folders. The system's watch
/// ends with the folder that it is on, so the caller makes a new `Watch` after each change.
pub(super) struct Watch {
    _watcher: RecommendedWatcher,
}

/// Paths whose folders are free of links, as the system reports them.
#[derive(Default)]
struct Paths {
    files: HashSet<PathBuf>,
    /// The folders on the way to the files, and the first of them that is missing.
    folders: HashSet<PathBuf>,
}

impl Watch {
    /// The files need not exist yet. `changed` is called on another thread.
    pub(super) fn new<'a>(
        files: impl IntoIterator<Item = &'a PathBuf>,
        changed: impl Fn() + Send + 'static,
    ) -> notify::Result<Self> {
        let mut paths = Paths::default();
        for file in files {
            paths.add(file);
            // If it is a link, what it leads to is watched too.
            let targets = output::behind_links(file).into_iter().chain(file.canonicalize());
            targets.for_each(|target| paths.add(&target));
        }
        let parents = |paths: &HashSet<PathBuf>| -> HashSet<PathBuf> {
            paths.iter().filter_map(|path| Some(path.parent()?.to_owned())).collect()
        };
        let (nearest, above) = (parents(&paths.files), parents(&paths.folders));

        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| paths.are_changed_by(&event)) {
                changed();
            }
        })?;
        for folder in &above | &nearest {
            // A folder further up may be closed to this user, and that stops no ordinary reload.
            if let Err(error) = watcher.watch(&folder, RecursiveMode::NonRecursive)
                && nearest.contains(&folder)
            {
                output::complain(&format!("warning: cannot watch {}: {error}\n", folder.display()));
            }
        }
        Ok(Self { _watcher: watcher })
    }
}

impl Paths {
    fn add(&mut self, file: &Path) {
        let Ok(file) = std::path::absolute(file) else { return };
        let resolved =
            |path: &Path| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
        self.files.extend(resolved(&file));
        self.folders.extend(file.ancestors().skip(1).filter_map(resolved).take(LEVELS - 1));
    }

    fn are_changed_by(&self, event: &Event) -> bool {
        let touches = |paths: &HashSet<PathBuf>| event.paths.iter().any(|it| paths.contains(it));
        let is_changed = match event.kind {
            EventKind::Access(how) => {
                how == AccessKind::Close(AccessMode::Write) && touches(&self.files)
            }
            EventKind::Create(_)
            | EventKind::Remove(_)
            | EventKind::Modify(ModifyKind::Name(_)) => {
                touches(&self.files) || touches(&self.folders)
            }
            _ => touches(&self.files),
        };
        is_changed || event.need_rescan()
    }
}

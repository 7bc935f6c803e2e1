//! Writes to the standard streams and to files, with no panic and nothing half written.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::Failure;

/// Prints on standard output. A reader that has stopped, as `head` does, is no failure.
pub(crate) fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Other(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Prints on standard error, in colour only where that shows. With the stream closed, there is nowhere
/// left to complain.
pub(crate) fn complain(text: &str) {
    _ = anstream::stderr().write_all(text.as_bytes());
}

/// A whole file, waiting beside the one that it is to replace. Dropping it deletes it.
pub(crate) struct Draft {
    temporary: TempPath,
    target: PathBuf,
}

impl Draft {
    /// Writes what is meant for `path`. If that is a link, it is meant for what the link leads to.
    pub(crate) fn write(
        path: &Path,
        fill: impl FnOnce(&mut dyn Write) -> Result<(), Failure>,
    ) -> Result<Self, Failure> {
        let failed = |error| cannot_write(path, error);
        let target = behind_links(path).map_err(failed)?;
        let existing = fs::metadata(&target).ok();
        match &existing {
            Some(old) if !old.is_file() => return Err(cannot_write(path, "it is not a file")),
            Some(old) if old.permissions().readonly() => {
                return Err(cannot_write(path, "it is read-only"));
            }
            // A rename needs only the folder's permission, so the file's own is tested here.
            Some(_) => drop(fs::OpenOptions::new().write(true).open(&target).map_err(failed)?),
            None => {}
        }
        let folder = target.parent().unwrap_or(Path::new(""));
        // Opened plainly, so that it gets the permissions that any new file would.
        let mut draft = tempfile::Builder::new()
            .prefix(".temblor-")
            .make_in(folder, |path| fs::File::create_new(path))
            .map_err(|error| cannot_write(path, error.kind()))?;
        if let Some(old) = existing {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // Only root may give a file away, but anyone may keep a group that they are in.
                _ = fchown(draft.as_file(), None, Some(old.gid()));
                _ = fchown(draft.as_file(), Some(old.uid()), None);
            }
            draft.as_file().set_permissions(old.permissions()).map_err(failed)?;
        }
        let mut writer = BufWriter::new(draft.as_file_mut());
        fill(&mut writer)?;
        writer
            .into_inner()
            .map_err(|error| failed(error.into_error()))?
            .sync_all()
            .map_err(failed)?;
        Ok(Self { temporary: draft.into_temp_path(), target })
    }

    /// Puts it in its place, in one step.
    pub(crate) fn commit(self) -> Result<(), Failure> {
        self.temporary
            .persist(&self.target)
            .map_err(|failed| cannot_write(&self.target, failed.error))
    }
}

/// Unlike `canonicalize`, this follows a link to a file that is not there yet.
pub(crate) fn behind_links(path: &Path) -> io::Result<PathBuf> {
    /// As on Linux.
    const MAX_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(next);
    }
    Err(io::Error::other("its links go in a circle"))
}

/// Gives `path` new contents, or leaves it as it was.
pub(crate) fn replace(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), Failure>,
) -> Result<(), Failure> {
    Draft::write(path, fill)?.commit()
}

pub(crate) fn cannot_write(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::Other(format!("cannot write {}: {cause}", path.display()))
}

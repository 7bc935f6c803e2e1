use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use temblor::paint::text::Fonts;
use temblor::{Picture, SpriteSheet, Ui};

use crate::FileKind;
use crate::catalog::theme::GivenTheme;
use crate::limits::{MAX_ASSET_BYTES, MAX_ASSET_MEMORY};
use crate::suggest::quoted;

/// Finds the pictures, sheets, fonts and themes that a scene names, and reads each once. Clones share what was read.
///
/// The default looks in the working directory.
#[derive(Clone, Default)]
pub struct Assets {
    folder: PathBuf,
    store: Rc<RefCell<Store>>,
    reader: Option<Rc<Reader>>,
}

type Reader = dyn Fn(&Path) -> io::Result<Vec<u8>>;

#[derive(Default)]
struct Store {
    read: HashMap<(PathBuf, FileKind), Asset>,
    asked_for: HashSet<PathBuf>,
    bytes: u64,
}

#[derive(Clone)]
enum Asset {
    Picture(Picture),
    Sheet(SpriteSheet),
    Font(Rc<[u8]>),
    Theme(Rc<[u8]>),
}

/// The hashes of the fonts that scenes have given a `Ui`, where loading one again would lay out all text.
#[derive(Default)]
struct LoadedFonts(HashSet<u64>);

impl Assets {
    /// Looks in the folder of a scene file.
    pub fn beside(scene: impl AsRef<Path>) -> Self {
        Self { folder: scene.as_ref().parent().unwrap_or(Path::new("")).into(), ..Self::default() }
    }

    /// Gets each file's bytes from `read`, and never from the disk: from an archive, say.
    #[must_use]
    pub fn read_by(self, read: impl Fn(&Path) -> io::Result<Vec<u8>> + 'static) -> Self {
        Self { reader: Some(Rc::new(read)), store: Rc::default(), ..self }
    }

    /// Every file that was asked for, whether or not it could be read.
    pub fn files(&self) -> Vec<PathBuf> {
        self.store.borrow().asked_for.iter().cloned().collect()
    }

    /// Whether the file that a scene calls `name` can be used, and if not, a message that says why.
    pub fn check(&self, name: &str, kind: FileKind) -> Result<(), String> {
        match kind {
            FileKind::Theme => {
                GivenTheme::open(name, self).map(drop).map_err(|error| error.to_string())
            }
            _ => self.get(name, kind).map(drop),
        }
    }

    /// Looks beside the file `name`, for the files that it names in its turn.
    pub(crate) fn in_folder_of(&self, name: &str) -> Self {
        Self { folder: Self::beside(self.path_of(name)).folder, ..self.clone() }
    }

    pub(crate) fn theme_bytes(&self, name: &str) -> Result<Rc<[u8]>, String> {
        match self.get(name, FileKind::Theme)? {
            Asset::Theme(bytes) => Ok(bytes),
            _ => unreachable!("assets are kept by their kind"),
        }
    }

    pub(crate) fn picture(&self, name: &str) -> Option<Picture> {
        match self.get(name, FileKind::Picture) {
            Ok(Asset::Picture(picture)) => Some(picture),
            _ => None,
        }
    }

    pub(crate) fn sheet(&self, name: &str) -> Option<SpriteSheet> {
        match self.get(name, FileKind::Sheet) {
            Ok(Asset::Sheet(sheet)) => Some(sheet),
            _ => None,
        }
    }

    pub(crate) fn load_font(&self, ui: &mut Ui, name: &str) {
        if let Ok(Asset::Font(bytes)) = self.get(name, FileKind::Font) {
            let mut hasher = DefaultHasher::new();
            bytes.hash(&mut hasher);
            if ui.data_mut::<LoadedFonts>().0.insert(hasher.finish()) {
                ui.load_font(&*bytes).expect("it was tried when it was read");
            }
        }
    }

    fn path_of(&self, name: &str) -> PathBuf {
        // A scene that was saved on Windows opens anywhere.
        self.folder.join(name.replace('\\', "/"))
    }

    fn get(&self, name: &str, kind: FileKind) -> Result<Asset, String> {
        let path = self.path_of(name);
        let explain = |cause: String| format!("cannot read {}: {cause}", quoted_path(name));
        let mut store = self.store.borrow_mut();
        store.asked_for.insert(path.clone());
        let path = if self.reader.is_some() { Ok(path) } else { path.canonicalize() };
        let key = (path.map_err(|error| explain(error.to_string()))?, kind);
        if let Some(asset) = store.read.get(&key) {
            return Ok(asset.clone());
        }
        let read = self.reader.as_deref().unwrap_or(&read_file);
        let bytes = read(&key.0).map_err(|error| explain(error.to_string()))?;
        // A sheet may ask for its picture.
        drop(store);
        let decoded = decode(bytes, kind, &self.in_folder_of(name));
        let (asset, bytes) = decoded.map_err(|error| explain(error.to_string()))?;
        let mut store = self.store.borrow_mut();
        if store.bytes + bytes > MAX_ASSET_MEMORY {
            let limit = MAX_ASSET_MEMORY >> 20;
            return Err(explain(format!("pictures and fonts are over the limit of {limit} MiB")));
        }
        store.bytes += bytes;
        store.read.insert(key, asset.clone());
        Ok(asset)
    }
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    if !path.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    read_at_most(path, MAX_ASSET_BYTES)
}

/// The asset, and the memory that it takes. `beside` finds the files that it names.
fn decode(
    bytes: Vec<u8>,
    kind: FileKind,
    beside: &Assets,
) -> Result<(Asset, u64), Box<dyn std::error::Error>> {
    Ok(match kind {
        FileKind::Picture => {
            let picture = Picture::decode(&bytes)?;
            let memory = match &picture {
                Picture::Bitmap(bitmap) => size_of_val(bitmap.pixels()),
                _ => bytes.len(),
            };
            (Asset::Picture(picture), memory as u64)
        }
        FileKind::Sheet => {
            let picture = |name: &str| match beside.get(name, FileKind::Picture)? {
                Asset::Picture(Picture::Bitmap(bitmap)) => Ok(bitmap),
                _ => Err("it is not a bitmap".to_owned()),
            };
            let sheet = SpriteSheet::decode_with(&bytes, picture)?;
            let memory = sheet.picture().map_or(bytes.len(), |it| size_of_val(it.pixels()));
            (Asset::Sheet(sheet), memory as u64)
        }
        FileKind::Theme => (Asset::Theme(bytes.as_slice().into()), bytes.len() as u64),
        FileKind::Font => {
            Fonts::new().load(bytes.as_slice())?;
            (Asset::Font(bytes.as_slice().into()), bytes.len() as u64)
        }
    })
}

/// A path for a message. A long one loses its start, because its end names the file.
fn quoted_path(path: &str) -> String {
    const KEPT: usize = 46;
    match path.char_indices().nth_back(KEPT) {
        Some((start, _)) if start > 0 => quoted(&format!("…{}", &path[start..])),
        _ => quoted(path),
    }
}

/// The file's bytes, or an error as soon as they prove to be more than `limit`.
pub(crate) fn read_at_most(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::other(format!("its size is over the limit of {} MiB", limit >> 20)));
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_keeps_the_end_of_a_long_path_and_names_the_format() {
        let assets = Assets::default().read_by(|_| Ok(b"%PDF-1.7".into()));
        let path = format!("{}harbour.png", "été/".repeat(40));
        let message = assets.check(&path, FileKind::Picture).unwrap_err();
        assert!(message.starts_with("cannot read `…"), "{message}");
        assert!(message.contains("/été/harbour.png`: PDF files cannot be shown"), "{message}");
    }
}

use std::hash::{DefaultHasher, Hasher};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use temblor_scene::{Assets, Catalog, Document, FileKind, Node};

use super::{Editor, Refusal, UnsavedWork, paths};
use crate::studio::files::{Files, folder_of, name_of};

/// A scene that is being edited, and the file that it is kept in.
pub struct Project {
    editor: Editor,
    files: Rc<dyn Files>,
    /// What the scene's own paths start from. It is absolute, and free of links.
    folder: PathBuf,
    file: Option<PathBuf>,
    /// A hash of the file's bytes when it was last read or written here.
    on_disk: Option<u64>,
    /// The editor's version at that time. Recovered work that has no file has none.
    saved: Option<u64>,
}

/// What a save does about a file that holds something which the studio has not seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    /// It stops, so that the user can be asked.
    Ask,
    /// It replaces the file.
    Agreed,
}

/// Why a scene was not saved. The file and the work are both as they were.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    /// Another program has changed the scene's file.
    #[error("the file has changed on disk")]
    Changed,
    /// There is a file of that name already.
    #[error("the file exists")]
    Exists,
    /// It could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Project {
    /// An empty scene with no file yet, whose paths start from `folder`.
    pub fn blank(catalog: &Catalog, files: Rc<dyn Files>, folder: &Path) -> Self {
        let root = Node::new("panel").with("padding", 24.0).with("gap", 12.0);
        let root = root.with("align", "center").with("justify", "center");
        let folder = files.locate(folder).unwrap_or_else(|_| folder.to_owned());
        Self::of(Document::new(root).with("size", [480.0, 360.0]), catalog, files, folder)
    }

    /// Reads a scene. One whose pictures or fonts are missing opens too, so that it can be mended.
    pub fn open(catalog: &Catalog, files: Rc<dyn Files>, file: &Path) -> Result<Self, Refusal> {
        let explain = |error: &dyn std::error::Error| Refusal(error.to_string());
        let bytes = files.read(file).map_err(|error| explain(&error))?;
        let document = Document::parse(&bytes, catalog).map_err(|error| explain(&error))?;
        // Laid out tidily, it may be over the limit on size.
        Document::parse(document.to_json(catalog), catalog)?;
        let file = locate(&*files, file).map_err(|error| explain(&error))?;
        let project = Self::of(document, catalog, files, folder_of(&file).to_owned());
        Ok(Self { file: Some(file), on_disk: Some(hash(&bytes)), ..project })
    }

    /// As [`open`](Self::open), but where there is no such file, an empty scene that will be saved there.
    pub fn open_or_start(
        catalog: &Catalog,
        files: Rc<dyn Files>,
        file: &Path,
    ) -> Result<Self, Refusal> {
        match (files.read(file), locate(&*files, file)) {
            (Err(error), Ok(file)) if error.kind() == ErrorKind::NotFound => {
                let project = Self::blank(catalog, files, folder_of(&file));
                Ok(Self { file: Some(file), ..project })
            }
            _ => Self::open(catalog, files, file),
        }
    }

    /// Goes on with the work from a backup. If its file can be read, Undo goes back to that.
    ///
    /// A save still asks if another program has written to the file since the work began.
    pub fn recover(
        catalog: &Catalog,
        files: Rc<dyn Files>,
        work: &UnsavedWork,
    ) -> Result<Self, Refusal> {
        let document = Document::parse(&work.text, catalog)?;
        let opened = work.file.as_ref().map(|file| Self::open(catalog, Rc::clone(&files), file));
        let project = match opened {
            Some(Ok(mut project)) => {
                project.editor.replace(document)?;
                project
            }
            _ => Self { saved: None, ..Self::of(document, catalog, files, work.folder.clone()) },
        };
        // A file that holds the work already has nothing to lose to a save.
        let on_disk = if project.is_modified() { work.on_disk } else { project.on_disk };
        Ok(Self { file: work.file.clone(), on_disk, ..project })
    }

    fn of(document: Document, catalog: &Catalog, files: Rc<dyn Files>, folder: PathBuf) -> Self {
        let editor = Editor::new(catalog.clone(), assets(&files, &folder), document);
        Self { saved: Some(editor.version()), editor, files, folder, file: None, on_disk: None }
    }

    /// The scene, its selection and its history.
    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    /// The same, to edit.
    pub fn editor_mut(&mut self) -> &mut Editor {
        &mut self.editor
    }

    /// Where its files are kept.
    pub fn files(&self) -> &Rc<dyn Files> {
        &self.files
    }

    /// The folder that the scene's paths start from.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Its file, once it has one.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// What people know it by.
    pub fn name(&self) -> String {
        self.file().map_or("Untitled".to_owned(), name_of)
    }

    /// Whether it was read from its file, or has been written there.
    pub fn is_on_disk(&self) -> bool {
        self.on_disk.is_some()
    }

    /// Whether the scene differs from how it was opened or last saved.
    pub fn is_modified(&self) -> bool {
        !self.is_saved(self.editor.version())
    }

    /// Whether this version of the editor's scene is the one that was opened or last saved.
    pub(in crate::studio) fn is_saved(&self, version: u64) -> bool {
        self.saved == Some(version)
    }

    /// What the scene would call a picture or a font at this path.
    pub fn name_for(&self, file: &Path) -> String {
        paths::relative(
            &locate(&*self.files, file).unwrap_or_else(|_| file.to_owned()),
            &self.folder,
        )
    }

    /// What is wrong with the pictures and fonts that cannot be read.
    pub fn missing_files(&self) -> Vec<String> {
        let named = paths::named_in(self.editor.document(), self.editor.catalog());
        named
            .iter()
            .filter_map(|(name, kind)| self.editor.assets().check(name, *kind).err())
            .collect()
    }

    /// The paths of the theme files that the scene names.
    pub fn theme_files(&self) -> Vec<PathBuf> {
        let named = paths::named_in(self.editor.document(), self.editor.catalog()).into_iter();
        let themes = named.filter(|(_, kind)| *kind == FileKind::Theme);
        themes.map(|(name, _)| self.folder.join(name.replace('\\', "/"))).collect()
    }

    /// Forgets the pictures and fonts that were read, so that they are read as they are now.
    pub fn reload_assets(&mut self) {
        self.editor.set_assets(assets(&self.files, &self.folder));
    }

    /// What a backup needs if the scene is `text`.
    pub fn unsaved(&self, text: String) -> UnsavedWork {
        let (file, folder) = (self.file.clone(), self.folder.clone());
        UnsavedWork { file, folder, on_disk: self.on_disk, text }
    }

    /// Writes the scene to `file`, which is its file from then on. In another folder, its paths are
    /// changed so that they find the same pictures and fonts.
    pub fn save(&mut self, file: &Path, overwrite: Overwrite) -> Result<(), SaveError> {
        let file = locate(&*self.files, file)?;
        let known = self.on_disk.filter(|_| self.file.as_ref() == Some(&file));
        if overwrite == Overwrite::Ask {
            match self.files.read(&file) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Ok(bytes) if Some(hash(&bytes)) == known => {}
                Ok(_) if known.is_some() => return Err(SaveError::Changed),
                Ok(_) => return Err(SaveError::Exists),
                Err(error) => return Err(error.into()),
            }
        }
        let folder = folder_of(&file).to_owned();
        let rename = |name: &str| paths::rebased(name, &self.folder, &folder);
        let text = self.editor.with_files(&rename).to_json(self.editor.catalog());
        self.files.write(&file, text.as_bytes())?;
        if folder != self.folder {
            self.editor.move_files(assets(&self.files, &folder), &rename);
        }
        self.saved = Some(self.editor.version());
        (self.folder, self.file, self.on_disk) = (folder, Some(file), Some(hash(text.as_bytes())));
        Ok(())
    }
}

/// The file's absolute path. If it is a link it stays one, as its scene's paths start from beside it.
fn locate(files: &dyn Files, file: &Path) -> io::Result<PathBuf> {
    Ok(files.locate(folder_of(file))?.join(file.file_name().ok_or(ErrorKind::IsADirectory)?))
}

fn assets(files: &Rc<dyn Files>, folder: &Path) -> Assets {
    let files = Rc::clone(files);
    Assets::beside(folder.join("scene")).read_by(move |file| files.read(file))
}

/// Another build of the studio may hash differently. A save of recovered work then asks, which is safe.
fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

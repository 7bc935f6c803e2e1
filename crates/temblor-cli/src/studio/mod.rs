//! The scene editor.
//!
//! ```text
//! a pane's handler -> Edit -> the model, in the app's state -> the panes' bindings
//! ```
//!
//! The [`model`] knows no widgets, and no pane changes the scene by itself. Each pane is a component
//! whose bindings read the [`Studio`]. Those run after every handler, so they read only what is
//! cheap. When the scene's revision number changes, the canvas and the outline patch what changed.
//!
//! Nothing here reads a clock or starts a thread, and all files go through [`Files`], so the same
//! input always gives the same pixels.

mod clipboard;
mod command;
mod components;
mod dialogs;
mod editing;
mod export;
mod files;
mod filing;
mod grouping;
mod look;
pub mod model;
mod panes;
mod recovery;
pub mod sequence;
mod theme_files;

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub use files::{Backup, Disk, Entry, Files, Memory};
use model::{Editor, Project};
use temblor::prelude::*;
use temblor_scene::{Catalog, Mode, Scene};

use crate::Failure;

/// The state of the editor's [`App`].
pub struct Studio {
    project: Project,
    mode: Mode,
    canvas: panes::CanvasPane,
    /// The drag, or the run of typing, that is under way.
    adjustment: Option<editing::Adjustment>,
    /// How many edits drags and typing have asked for, including those that were refused.
    adjustment_count: u64,
    /// How many times the presses and popups that were aimed at the scene have been cancelled.
    interruptions: u64,
    /// The dialog that is showing. There is one at a time.
    dialog: Option<NodeId>,
    toast: Option<Handle<Toast>>,
    autosave: recovery::Autosave,
    clipboard: clipboard::Clipboard,
    /// How many scenes were open before this one. An answer that comes late checks this number.
    generation: u64,
    /// Whether a command has changed the scene since the last drag began, so that its path is stale.
    is_drag_stale: bool,
    /// Whether the user has quit, with the work saved or discarded.
    is_closed: bool,
}

/// Identifies one version of one scene, together with its pictures and fonts.
#[derive(Clone, Copy, PartialEq)]
struct Revision {
    generation: u64,
    document: u64,
    assets: u64,
}

/// Opens the editor on a scene file, or on a new scene, until its window is closed.
pub fn open(scene: Option<PathBuf>) -> Result<(), Failure> {
    let app = app(&Catalog::standard(), Disk, scene.as_deref())?;
    let options = app.ui()[app.ui().root()].options.clone();
    Ok(temblor::run(options, app)?)
}

/// The editor, for a window or a test to run. A `scene` that is not there yet is made on saving.
///
/// It keeps unsaved work in a [`Backup`], and starts by offering any that an earlier studio left.
///
/// ```
/// # use temblor::testing::Harness;
/// # use temblor_cli::studio::{self, Memory};
/// let app = studio::app(&temblor_scene::Catalog::standard(), Memory::default(), None)?;
/// let mut screen = Harness::new(app, (1280, 800));
/// screen.drag("Add shaker", "Canvas");
/// assert_eq!(screen.state().editor().document().root.children[0].type_name, "shaker");
/// # Ok::<(), temblor_cli::Failure>(())
/// ```
pub fn app(
    catalog: &Catalog,
    files: impl Files + 'static,
    scene: Option<&Path>,
) -> Result<App<Studio>, Failure> {
    let project = match scene {
        None => Project::blank(catalog, Rc::new(files), Path::new(".")),
        Some(file) => Project::open_or_start(catalog, Rc::new(files), file)
            .map_err(|why| Failure::Other(format!("cannot open {}: {why}", file.display())))?,
    };
    let mut ui = Ui::new();
    ui.set_seed(0);
    // Its words are English, and its forms show numbers as the file has them.
    ui.set_locale(Locale::NEUTRAL);
    let window = ui.root();
    ui[window].options = WindowOptions::new("")
        .size(1280.0, 800.0)
        .min_size(panes::MIN_SIZE.width, panes::MIN_SIZE.height);
    ui.on_with_state(window, |ui, studio, Deferred(work): &Deferred| {
        work.take().into_iter().for_each(|work| work(studio, ui));
    });
    let canvas = panes::add(&mut ui, catalog);
    filing::watch_window(&mut ui);
    theme_files::watch(&mut ui);

    let mut studio = Studio {
        project,
        mode: Mode::Inert,
        canvas,
        adjustment: None,
        adjustment_count: 0,
        interruptions: 0,
        dialog: None,
        toast: None,
        autosave: recovery::Autosave::add(&mut ui),
        clipboard: clipboard::Clipboard::add(&mut ui),
        generation: 0,
        is_drag_stale: false,
        is_closed: false,
    };
    studio.warn_of_missing_files(&mut ui);
    studio.offer_recovery(&mut ui, None);
    Ok(App::new(ui, studio))
}

impl Studio {
    /// The scene and its file.
    pub fn project(&self) -> &Project {
        &self.project
    }

    /// The scene, its selection and its history.
    pub fn editor(&self) -> &Editor {
        self.project.editor()
    }

    /// Whether the scene is being played, and not edited.
    pub fn is_playing(&self) -> bool {
        self.mode == Mode::Live
    }

    /// The widgets on the canvas. An edit may make any of them anew.
    pub fn scene<'a>(&self, ui: &'a Ui) -> Option<&'a Scene> {
        self.canvas.scene(ui)
    }

    fn selection(&self) -> Option<model::NodePath> {
        self.editor().selection().cloned()
    }

    fn revision(&self) -> Revision {
        let (document, assets) = (self.editor().revision(), self.editor().assets_revision());
        Revision { generation: self.generation, document, assets }
    }
}

/// The studio, for a binding to read.
fn state(ui: &Ui) -> &Studio {
    ui.state()
}

/// The event that carries the work of [`defer`].
struct Deferred(Cell<Option<Box<DeferredWork>>>);

type DeferredWork = dyn FnOnce(&mut Studio, &mut Ui);

impl Emits<Deferred> for Window {}

/// Runs `work` as a handler, after the handler or the bindings that are running. This is how code
/// that is given only the `Ui`, such as the end of a task, changes the studio.
fn defer(ui: &mut Ui, work: impl FnOnce(&mut Studio, &mut Ui) + 'static) {
    ui.emit(ui.root(), Deferred(Cell::new(Some(Box::new(work)))));
}

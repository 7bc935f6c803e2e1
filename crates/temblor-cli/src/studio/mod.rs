//! The scene editor.
//!
//! ```text
//! pane -> Edit -> model -> every pane shows the model again
//! ```
//!
//! The [`model`] knows no widgets, and no pane changes the scene by itself. Nothing here reads a
//! clock or starts a thread, and all files go through [`Files`], so the same input always gives the
//! same pixels.

mod command;
mod dialogs;
mod editing;
mod export;
mod files;
mod filing;
mod look;
pub mod model;
mod panes;
mod recovery;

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
    panes: panes::Panes,
    gesture: Option<editing::Gesture>,
    /// The dialog that is showing. There is one at a time.
    dialog: Option<NodeId>,
    autosave: recovery::Autosave,
    /// How many scenes were open before this one. An answer that comes late checks it.
    generation: u64,
    /// Whether a command has changed the scene since the last drag began, so that its path is stale.
    is_drag_stale: bool,
    /// Whether the user has quit, with the work saved or discarded.
    is_closed: bool,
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
    let window = ui.root();
    ui[window].options = WindowOptions::new("")
        .size(1280.0, 800.0)
        .min_size(panes::MIN_SIZE.width, panes::MIN_SIZE.height);
    let panes = panes::Panes::add(&mut ui, catalog);
    filing::watch_window(&mut ui);

    let mut studio = Studio {
        project,
        mode: Mode::Inert,
        panes,
        gesture: None,
        dialog: None,
        autosave: recovery::Autosave::add(&mut ui),
        generation: 0,
        is_drag_stale: false,
        is_closed: false,
    };
    studio.show_opened(&mut ui);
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

    /// The widgets on the canvas. They are built anew after each edit.
    pub fn scene<'a>(&self, ui: &'a Ui) -> Option<&'a Scene> {
        self.panes.canvas.scene(ui)
    }

    /// Has every pane show the model as it is now.
    fn refresh(&mut self, ui: &mut Ui) {
        self.panes.show(ui, &self.project, self.mode, None);
        self.schedule_backup(ui);
    }
}

/// Has the studio answer a widget's events.
fn on<W: Emits<E>, E: 'static>(
    ui: &mut Ui,
    source: Handle<W>,
    mut answer: impl FnMut(&mut Studio, &mut Ui, &E) + 'static,
) {
    ui.on_with_state(source, move |ui, studio, event| answer(studio, ui, event));
}

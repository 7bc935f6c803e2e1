//! `temblor run`: a scene in a window, which follows its file.

mod banner;
mod watch;

use std::path::PathBuf;
use std::time::Duration;

use temblor::{App, NodeId, Tick, Timer, Ui};
use temblor_scene::{Assets, Builder, Catalog, Document, Scene, SceneError};

use crate::trace::{self, Trace};
use crate::{Failure, output};
use watch::Watch;

/// Editors save in several steps, so the file is read once it has been left alone for this long.
const SETTLING: Duration = Duration::from_millis(80);

/// The state of an app that shows a scene file.
pub struct Viewer {
    path: PathBuf,
    catalog: Catalog,
    trace: Option<Trace>,
    /// The last good scene.
    scene: Option<Scene>,
    /// The error that is shown over it.
    banner: Option<NodeId>,
    /// `None` where the system refuses to watch files.
    watch: Option<Watch>,
}

pub(crate) fn open(path: PathBuf, trace: bool) -> Result<(), Failure> {
    let app = Viewer::start(path, trace.then(Trace::default))?;
    let (options, trace) = (app.ui()[app.ui().root()].options.clone(), app.state().trace.clone());
    temblor::run(options, app)?;
    trace.map_or(Ok(()), |trace| trace.outcome())
}

impl Viewer {
    /// An app that shows the scene at `path`, and reloads it when it or a file that it names changes.
    pub fn app(path: impl Into<PathBuf>) -> Result<App<Self>, SceneError> {
        Self::start(path.into(), None)
    }

    fn start(path: PathBuf, trace: Option<Trace>) -> Result<App<Self>, SceneError> {
        let mut ui = Ui::new();
        let timer = ui.add(ui.root(), Timer::after(SETTLING).stopped());
        let remote = ui.remote::<Self>();
        let watch = Watch::new(move || _ = remote.send_to_ui(move |ui| ui[timer].start()))
            .inspect_err(|error| {
                output::complain(&format!("warning: the scene will not reload: {error}\n"))
            })
            .ok();
        let mut viewer =
            Self { path, catalog: Catalog::standard(), trace, scene: None, banner: None, watch };
        viewer.load(&mut ui)?;
        let mut app = App::new(ui, viewer);
        app.on(timer, |ui, viewer, _: &Tick| viewer.reload(ui));
        Ok(app)
    }

    fn reload(&mut self, ui: &mut Ui) {
        if let Some(banner) = self.banner.take() {
            ui.remove(banner);
        }
        if let Err(error) = self.load(ui) {
            self.banner = Some(banner::show(ui, &error));
            Failure::from(error).report();
        }
    }

    fn load(&mut self, ui: &mut Ui) -> Result<(), SceneError> {
        // Watched first, so that a save just after it is read is not missed.
        self.watch([self.path.clone()]);
        let assets = Assets::beside(&self.path);
        let document = Document::open(&self.path, &self.catalog, &assets);
        self.watch(assets.files());
        let scene = Builder::new(&self.catalog).assets(&assets).build(ui, &document?)?;
        trace::warn_of_circles(ui, &scene);
        if let Some(trace) = &self.trace {
            trace.follow(ui, &scene);
        }
        if let Some(former) = self.scene.replace(scene) {
            former.remove(ui);
        }
        Ok(())
    }

    fn watch(&mut self, files: impl IntoIterator<Item = PathBuf>) {
        for file in files {
            if let Some(Err(error)) = self.watch.as_mut().map(|watch| watch.add(&file)) {
                output::complain(&format!("warning: cannot watch {}: {error}\n", file.display()));
            }
        }
    }
}

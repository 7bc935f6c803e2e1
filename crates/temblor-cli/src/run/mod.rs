//! `temblor run`: a scene in a window, which follows its file.

mod banner;
mod watch;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use temblor::{App, Handle, NodeId, Tick, Timer, Ui, WindowOptions};
use temblor_scene::{Assets, Builder, Catalog, Document, Scene, SceneError};

use crate::trace::{self, Trace};
use crate::{Failure, failure, output};
use watch::Watch;

/// Editors save in several steps, so the file is read once it has been left alone for this long.
const SETTLING: Duration = Duration::from_millis(80);

/// The state of an app that shows a scene file.
pub struct Viewer {
    path: PathBuf,
    catalog: Catalog,
    trace: Option<Trace>,
    /// The last good scene, and the window that it asked for.
    scene: Option<(Scene, WindowOptions)>,
    /// The pictures and fonts that it names, and those of any bad edit since.
    assets: BTreeSet<PathBuf>,
    /// It reloads the scene once the files have settled.
    timer: Handle<Timer>,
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
        let mut viewer = Self {
            path,
            catalog: Catalog::standard(),
            trace,
            scene: None,
            assets: BTreeSet::new(),
            timer,
            banner: None,
            watch: None,
        };
        viewer.load(&mut ui)?;
        // If the working folder is deleted and made again, a relative path stays in the deleted one.
        viewer.path = std::path::absolute(&viewer.path).unwrap_or(viewer.path);
        let mut app = App::new(ui, viewer);
        app.on(timer, |ui, viewer, _: &Tick| viewer.reload(ui));
        Ok(app)
    }

    fn reload(&mut self, ui: &mut Ui) {
        if let Some(banner) = self.banner.take() {
            ui.remove(banner);
        }
        if let Err(error) = self.load(ui) {
            self.banner = Some(ui.add(ui.root(), banner::banner(&error)).id());
            Failure::from(error).report();
        }
    }

    fn load(&mut self, ui: &mut Ui) -> Result<(), SceneError> {
        // Watched first, so that a save just after it is read is not missed.
        self.watch(ui);
        let assets = Assets::beside(&self.path);
        let opened = Document::open_with_warnings(&self.path, &self.catalog, &assets);
        let named: BTreeSet<_> = assets.files().iter().flat_map(std::path::absolute).collect();
        let wanted = if opened.is_ok() { named } else { &named | &self.assets };
        if self.assets != wanted {
            self.assets = wanted;
            self.watch(ui);
        }
        let (document, warnings) = opened?;
        failure::warn(warnings.as_ref());

        let window = ui.root();
        let shown = ui[window].options.clone();
        let mut builder = Builder::new(&self.catalog).assets(&assets);
        if let Some((former, _)) = &self.scene {
            builder = builder.keeping(ui, former);
        }
        let scene = builder.build(ui, &document)?;
        trace::warn_of_faults(ui, &scene);
        if let Some(trace) = &self.trace {
            trace.follow(ui, &scene);
        }
        if let Some((former, asked)) = self.scene.replace((scene, ui[window].options.clone())) {
            former.remove(ui);
            // The window stays as the user has made it, unless the edit was about that.
            let options = &mut ui[window].options;
            if options.size == asked.size {
                options.size = shown.size;
            }
            if options.fullscreen == asked.fullscreen {
                options.fullscreen = shown.fullscreen;
            }
        }
        Ok(())
    }

    /// Watches the scene and its assets in the folders that hold them now.
    fn watch(&mut self, ui: &Ui) {
        let (remote, timer) = (ui.remote::<Self>(), self.timer);
        // One message waits at a time, so that a flood of changes never holds up the watcher's thread.
        let is_waiting = Arc::new(AtomicBool::new(false));
        let changed = move || {
            if !is_waiting.swap(true, Ordering::SeqCst) {
                let is_waiting = Arc::clone(&is_waiting);
                _ = remote.send_to_ui(move |ui| {
                    is_waiting.store(false, Ordering::SeqCst);
                    ui[timer].start();
                });
            }
        };
        match Watch::new(self.assets.iter().chain([&self.path]), changed) {
            Ok(watch) => self.watch = Some(watch),
            Err(error) => output::complain(&format!("warning: cannot watch the scene: {error}\n")),
        }
    }
}

use std::rc::Rc;

use temblor::{
    ColorRole, Flow, IntoNode, Length, MAX_DEPTH, NodeId, Panel, ShakeControl, TreeError, Ui,
};

use super::capture::{self, WindowOrigin};
use super::index::Index;
use super::{Dispatcher, Parts, Scene};
use crate::catalog::layout::NOT_FOR_ROOT;
use crate::catalog::settings::Settings;
use crate::catalog::theme::{self, GivenTheme};
use crate::{Assets, Catalog, Document, Node, SceneError};

/// The levels that are kept free under a scene, for the parts that widgets make for themselves.
const HEADROOM: usize = 6;

/// Whether a scene runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Events have their actions, and effects and timers start.
    #[default]
    Live,
    /// For editing: no action is wired, nothing starts, and overlays are closed.
    Inert,
}

/// Turns documents into widgets.
#[derive(Clone)]
#[must_use]
pub struct Builder {
    catalog: Catalog,
    assets: Assets,
    mode: Mode,
}

impl Builder {
    /// Builds live scenes from these widgets, with pictures and fonts from the working directory.
    pub fn new(catalog: &Catalog) -> Self {
        Self { catalog: catalog.clone(), assets: Assets::default(), mode: Mode::Live }
    }

    /// Takes pictures and fonts from here. One that cannot be read is left out.
    pub fn assets(self, assets: &Assets) -> Self {
        Self { assets: assets.clone(), ..self }
    }

    /// Sets whether the scenes run.
    pub fn mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// Makes the document the main window: its options, its theme and its content. The window
    /// becomes a stack, so that whatever else is added to it lies over the scene.
    ///
    /// A document that fails [`Document::check`] changes nothing.
    pub fn build(&self, ui: &mut Ui, document: &Document) -> Result<Scene, SceneError> {
        let window = ui.root();
        let settings = self.prepare(ui, 1, document)?;
        match settings.theme.clone().filter(GivenTheme::follows_system) {
            Some(given) => ui.adapt_theme(move |system| given.applied_to(system)),
            None => ui.set_theme(settings.theme_in_force(&ui.theme())),
        }
        theme::set_chosen(ui, window.id(), settings.theme.is_some());
        ui.set_pixel_grid(settings.pixel_grid);
        ui.set_locale(settings.locale.clone());
        ui.set_shake_intensity(settings.shake_intensity);
        ui[window].options = settings.window.clone();
        ui[window].set_background(settings.background.unwrap_or(ColorRole::Background.into()));
        ui.restyle(window, |style| style.flow = Flow::Stack);
        ui.node_data_mut::<WindowOrigin>(window).set(document);
        self.populate(ui, window.id(), None, document, &settings)
    }

    /// Builds the document inside `parent`, in a [frame](Scene::frame) that stands for the window:
    /// a clipped panel with the document's size, background and theme. Without a `size`, the
    /// frame fits the root. With a `pixel_grid`, it has as many pixels as the art has, and is not enlarged. Nothing outside the frame is changed, but for the fonts that are loaded.
    pub fn build_in(
        &self,
        ui: &mut Ui,
        parent: impl Into<NodeId>,
        document: &Document,
    ) -> Result<Scene, SceneError> {
        let parent = parent.into();
        let settings = self.prepare(ui, ui.lineage(parent).count() + 1, document)?;
        let background = settings.background.unwrap_or(ColorRole::Background.into());
        let mut frame = Panel::stack().background(background).clipped();
        if let Some(size) = settings.logical_size() {
            frame = frame.size(size.width, size.height);
        }
        let frame = ui.try_insert(parent, usize::MAX, frame).map_err(refused)?.id();
        ui.set_subtree_theme(frame, settings.theme_in_force(&ui.theme_of(frame)));
        ui.set_subtree_locale(frame, settings.locale.clone());
        theme::set_chosen(ui, frame, settings.theme.is_some());
        self.populate(ui, frame, Some(frame), document, &settings)
    }

    /// `depth` is how many ancestors the root will have.
    fn prepare(
        &self,
        ui: &mut Ui,
        depth: usize,
        document: &Document,
    ) -> Result<Settings, SceneError> {
        document.check(&self.catalog)?;
        if depth + height(&document.root) + HEADROOM > MAX_DEPTH {
            return Err(refused(TreeError::TooDeep));
        }
        let settings = self.catalog.settings.make(&document.settings, &self.assets);
        for font in &settings.fonts {
            self.assets.load_font(ui, font);
        }
        Ok(settings)
    }

    fn populate(
        &self,
        ui: &mut Ui,
        host: NodeId,
        frame: Option<NodeId>,
        document: &Document,
        settings: &Settings,
    ) -> Result<Scene, SceneError> {
        // First, so that `start` comes before any event of the widgets.
        let dispatcher = ui.add(host, Dispatcher::new());
        let mut index = Index::default();
        self.add(ui, host, &document.root, &mut index).map_err(refused)?;
        ui.restyle(index.root(), |style| {
            (style.width, style.height) = (Length::Auto, Length::Auto)
        });
        let (catalog, assets, size) =
            (self.catalog.clone(), self.assets.clone(), settings.window.size);
        let scene = Scene(Rc::new(Parts { catalog, assets, index, dispatcher, frame, size }));
        if self.mode == Mode::Live {
            scene.wire(ui, &document.root);
        }
        Ok(scene)
    }

    fn add(
        &self,
        ui: &mut Ui,
        parent: NodeId,
        node: &Node,
        index: &mut Index,
    ) -> Result<(), TreeError> {
        let widget = self.catalog.shared(&node.type_name).expect("the document was checked");
        let added = widget.factory.add(ui, parent, &node.properties, &self.assets, self.mode)?;
        let is_root = index.entries().is_empty();
        for property in widget.properties.iter().filter(|property| !property.built_in) {
            let applies = !(is_root && NOT_FOR_ROOT.contains(&property.name));
            if let Some(value) = node.properties.get(property.name).filter(|_| applies) {
                (property.set)(ui, added, value, &self.assets);
            }
        }
        widget.factory.added(ui, added, self.mode);
        capture::note_origin(ui, added, node, is_root);
        index.add(parent, added, node.id.clone(), Rc::clone(widget));
        node.children.iter().try_for_each(|child| self.add(ui, added, child, index))
    }
}

/// How many levels there are below a node.
fn height(node: &Node) -> usize {
    node.children.iter().map(|child| 1 + height(child)).max().unwrap_or(0)
}

fn refused(error: TreeError) -> SceneError {
    SceneError::plain(error.to_string())
}

use std::borrow::Cow;
use std::rc::Rc;
use std::sync::Arc;

use temblor::{
    ColorRole, Flow, IntoNode, Length, MAX_DEPTH, NodeId, Panel, ShakeControl, TreeError, Ui,
};

use super::capture::WindowOrigin;
use super::index::Index;
use super::{Dispatcher, Parts, Scene};
use crate::catalog::settings::Settings;
use crate::catalog::theme::{self, GivenTheme};
use crate::data::{Engine, Expander, Failure, Name, Scope, Site};
use crate::suggest::unknown;
use crate::template::{Names, Type};
use crate::{Assets, Catalog, Document, Properties, SceneError, Value};

/// The levels that are kept free under a scene, for the parts that widgets make for themselves.
const HEADROOM: usize = 6;

/// Whether a scene runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Events have their actions, and effects and timers start.
    #[default]
    Live,
    /// For editing: no action is wired, nothing starts, and overlays are closed.
    /// Bindings show their values, and a repeated node shows once even if its list is empty.
    Inert,
}

/// Turns documents into widgets.
#[derive(Clone)]
#[must_use]
pub struct Builder {
    catalog: Catalog,
    assets: Assets,
    mode: Mode,
    component: Option<String>,
    /// The values that variables start from, in place of the document's.
    kept: Properties,
}

impl Builder {
    /// Builds live scenes from these widgets, with pictures and fonts from the working directory.
    pub fn new(catalog: &Catalog) -> Self {
        let (catalog, assets, kept) = (catalog.clone(), Assets::default(), Properties::new());
        Self { catalog, assets, mode: Mode::Live, component: None, kept }
    }

    /// Takes pictures and fonts from here. One that cannot be read is left out.
    pub fn assets(self, assets: &Assets) -> Self {
        Self { assets: assets.clone(), ..self }
    }

    /// Sets whether the scenes run.
    pub fn mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// Builds this component by itself, with the defaults of its parameters, in place of the
    /// document's root. Paths start from the component's root.
    pub fn component(self, name: impl Into<String>) -> Self {
        Self { component: Some(name.into()), ..self }
    }

    /// Starts each variable that has changed in `former` from its present value, if its type is
    /// still the same. This is how a reload keeps the user's state.
    pub fn keeping(self, ui: &Ui, former: &Scene) -> Self {
        Self { kept: former.changed_variables(ui), ..self }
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
        let scene = self.populate(ui, window.id(), None, document, &settings)?;
        if !document.translations.is_empty() {
            let translations = Arc::clone(&scene.0.engine.translations);
            ui.set_translator(move |locale, phrase, _| {
                translations.find(locale, phrase.id, None).map(str::to_owned)
            });
        }
        Ok(scene)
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
        if let Some(size) = settings.logical_size().filter(|_| self.component.is_none()) {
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
        let height = document.checked_height(&self.catalog)?;
        if let Some(name) =
            self.component.as_ref().filter(|name| !document.components.contains_key(*name))
        {
            return Err(SceneError::plain(unknown(
                "component",
                name,
                document.components.keys().map(String::as_str),
            )));
        }
        if depth + height + HEADROOM > MAX_DEPTH {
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
        let (engine, mut scope, mut names) =
            (Engine::new(document), Scope::default(), Names::default());
        names.add_all(&document.variables, true);
        let component = self.component.as_ref().map(|name| &document.components[name]);
        let root = component.map_or(&document.root, |component| &component.root);
        let mut scene = None;
        // The variables go with the dispatcher. It is added first, so that `start` comes before any event of the widgets.
        ui.build_owned(|ui| {
            for (name, first) in &document.variables {
                let its_type = Type::of(first);
                let value = self
                    .kept
                    .get(name)
                    .filter(|kept| its_type.admit_value(kept).is_ok())
                    .unwrap_or(first);
                scope.add(name, Name::variable(ui.signal(value.clone()), its_type, &engine));
            }
            let expander =
                Expander::new(&self.catalog, Cow::Owned(document.components.clone()), scope);
            let mut variable =
                |first: &Value| Name::variable(ui.signal(first.clone()), Type::of(first), &engine);
            let scope = match component {
                Some(component) => Rc::new(
                    expander.enter(component, None, &engine, &mut variable).map_err(failed)?,
                ),
                None => Rc::clone(&expander.scope),
            };
            let dispatcher = ui.add(host, Dispatcher::new());
            scene = Some(Scene(Rc::new(Parts {
                catalog: self.catalog.clone(),
                assets: self.assets.clone(),
                mode: self.mode,
                index: Index::new(root),
                written: (self.mode == Mode::Inert).then(|| root.clone().into()),
                engine,
                expander,
                scope,
                names,
                first_values: document.variables.clone(),
                dispatcher,
                frame,
                size: settings.window.size.filter(|_| component.is_none()),
            })));
            Ok(dispatcher.id())
        })?;
        let scene = scene.expect("it was just made");
        scene.listen_to_dispatcher(ui);
        let site = Site::new(root, Rc::clone(&scene.0.scope), Some(Rc::clone(&scene.0.index.root)));
        let root = scene.add(ui, host, site).map_err(failed).inspect_err(|_| scene.remove(ui))?;
        if component.is_none() {
            ui.restyle(root, |style| (style.width, style.height) = (Length::Auto, Length::Auto));
        }
        Ok(scene)
    }
}

fn failed(failure: Failure) -> SceneError {
    SceneError::plain(failure.message)
}

fn refused(error: TreeError) -> SceneError {
    SceneError::plain(error.to_string())
}

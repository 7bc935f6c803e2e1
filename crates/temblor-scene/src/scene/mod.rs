//! A document as widgets in a tree.

mod actions;
mod app_actions;
mod bindings;
mod builder;
mod capture;
mod dispatcher;
mod index;
mod lists;
mod nodes;
mod observers;
mod patch;
mod variables;
mod wiring;

use std::any::{Any, type_name};
use std::path::Path;
use std::rc::Rc;

use actions::Setting;
pub use builder::{Builder, Mode};
pub(crate) use capture::{Passing, remember};
pub use dispatcher::{CircleCut, Dispatcher, Failed, Signal};
use index::Index;
pub(crate) use nodes::{node_called, when_built};
use temblor::paint::Size;
use temblor::{Handle, NodeId, Ui, Widget};
pub use variables::VariableType;

use crate::check::{Targets, action_failures, node_label};
use crate::data::{Engine, Expander, Reader, Scope, Target};
use crate::limits::MAX_WORK;
use crate::suggest::{quoted, unknown};
use crate::template::Names;
use crate::{Action, Assets, Catalog, Document, Properties, SceneError};

/// A document that was built into a tree. It finds the widgets, and clones are cheap.
///
/// ```no_run
/// use temblor::prelude::*;
/// use temblor_scene::Scene;
///
/// let mut ui = Ui::new();
/// let scene = Scene::load(&mut ui, "sign-in.json")?;
/// let password: Handle<TextInput> = scene.handle(&ui, "password")?;
/// scene.on_emit(&mut ui, "signed_in", move |ui, attempts: &mut u32| {
///     *attempts += 1;
///     ui[password].set_text("");
/// });
/// # Ok::<(), temblor_scene::SceneError>(())
/// ```
#[derive(Clone)]
pub struct Scene(Rc<Parts>);

struct Parts {
    catalog: Catalog,
    assets: Assets,
    mode: Mode,
    index: Index,
    /// The root as the document has it, which an inert scene keeps so that it can be patched.
    written: Option<std::cell::RefCell<crate::Node>>,
    engine: Engine,
    expander: Expander<'static>,
    /// The scope of the root. That is the scene's own, unless a component was built by itself.
    scope: Rc<Scope>,
    /// The types of the variables, and the values that the document gives them.
    names: Names<'static>,
    first_values: Properties,
    dispatcher: Handle<Dispatcher>,
    /// The panel that stands for the window, if the scene is not a window of its own.
    frame: Option<NodeId>,
    size: Option<Size>,
}

/// An event of a node in a scene, as [`Scene::observe`] reports it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Occurrence {
    /// The node, which may have been removed by now.
    pub node: NodeId,
    /// Its `id`.
    pub id: Option<String>,
    /// The event's name. It is `emit` for that action, `circle_cut` for a [`CircleCut`] and `failed` for a [`Failed`].
    pub event: &'static str,
    /// What else is known, such as the `reason` of `finished`.
    pub details: Properties,
}

impl Scene {
    /// Reads a scene file of standard widgets, and makes it the main window of `ui`.
    pub fn load(ui: &mut Ui, path: impl AsRef<Path>) -> Result<Self, SceneError> {
        let (catalog, assets) = (Catalog::standard(), Assets::beside(&path));
        let document = Document::open(path, &catalog, &assets)?;
        Builder::new(&catalog).assets(&assets).build(ui, &document)
    }

    /// The document's root.
    pub fn root(&self) -> NodeId {
        self.0.index.root.built.get().unwrap_or_default()
    }

    /// The panel that [`Builder::build_in`] made to stand for the window.
    pub fn frame(&self) -> Option<NodeId> {
        self.0.frame
    }

    /// The document's `size`.
    pub fn size(&self) -> Option<Size> {
        self.0.size
    }

    /// The widget that emits [`Signal`], [`CircleCut`] and [`Failed`].
    pub fn dispatcher(&self) -> Handle<Dispatcher> {
        self.0.dispatcher
    }

    /// The node with this `id`. A `remove` action may have made it stale.
    ///
    /// A node inside a use is named by the use's `id`, a slash and its own `id`, as in `tea/price`.
    pub fn node(&self, id: &str) -> Result<NodeId, SceneError> {
        let found = find(&self.0.scope, id).map(|target| target.node);
        found.ok_or_else(|| {
            SceneError::plain(unknown("id", id, self.0.ids().iter().map(String::as_str)))
        })
    }

    /// A typed handle to the widget with this `id`.
    pub fn handle<W: Widget>(&self, ui: &Ui, id: &str) -> Result<Handle<W>, SceneError> {
        let node = self.node(id)?;
        ui.downcast(node).ok_or_else(|| {
            SceneError::plain(match ui.contains(node) {
                true => format!(
                    "{} is a {}, not a {}",
                    quoted(id),
                    ui.type_name(node),
                    type_name::<W>()
                ),
                false => format!("{} was removed", quoted(id)),
            })
        })
    }

    /// The node for a [path](Document) in the document. For a repeated node, it is one of the copies.
    pub fn node_at(&self, path: &[usize]) -> Option<NodeId> {
        self.0.index.by_path(path)?.built.get()
    }

    /// The document's path to a node. The nodes inside a use have none, and nor have a widget's own parts.
    pub fn path_of(&self, node: NodeId) -> Option<Vec<usize>> {
        self.0.index.path_of(node)
    }

    /// A node of the scene as errors name it, such as ``root.children[0] (shaker `no`)``.
    pub fn describe(&self, node: NodeId) -> String {
        let Some(entry) = self.0.index.by_node(node) else {
            return "a node outside the scene".to_owned();
        };
        if let Some(path) = self.path_of(node) {
            return node_label(None, &path, Some(entry.widget.name), entry.id.as_deref());
        }
        let mut outwards =
            std::iter::successors(Some(node), |&it| Some(self.0.index.by_node(it)?.parent));
        let around = outwards.find(|&it| self.path_of(it).is_some()).unwrap_or(self.root());
        let id = entry.id.as_deref().map(|id| format!(" {}", quoted(id))).unwrap_or_default();
        format!("the {}{id} in {}", entry.widget.name, self.describe(around))
    }

    /// Runs `handler` for each `emit` action with this name. `S` is the type of the app's state.
    pub fn on_emit<S: Any>(
        &self,
        ui: &mut Ui,
        name: impl Into<String>,
        mut handler: impl FnMut(&mut Ui, &mut S) + 'static,
    ) {
        let name = name.into();
        ui.on_with_state(self.0.dispatcher, move |ui, state, signal: &Signal| {
            if signal.name == name {
                handler(ui, state);
            }
        });
    }

    /// Checks that an action would be valid in this scene.
    pub fn check(&self, action: &Action) -> Result<(), SceneError> {
        let failures = action_failures(action, &self.0.catalog, &*self.0, &self.0.names, None);
        failures.into_iter().next().map_or(Ok(()), |first| Err(SceneError::plain(first.message)))
    }

    /// Does an action now, as an event in the scene would.
    pub fn perform(&self, ui: &mut Ui, action: &Action) -> Result<(), SceneError> {
        self.check(action)?;
        ui.get(self.0.dispatcher).inspect(|dispatcher| dispatcher.work_left.set(MAX_WORK));
        self.run(ui, action, Setting { source: self.root(), scope: &self.0.scope });
        Ok(())
    }

    /// Tells `observer` of every event in the scene. `start` is reported only for nodes that have
    /// actions for it. The observer goes when the scene does.
    pub fn observe(&self, ui: &mut Ui, observer: impl Fn(&mut Ui, Occurrence) + 'static) {
        observers::add(ui, self, Rc::new(observer));
    }

    /// Takes the scene's widgets out of the tree.
    pub fn remove(&self, ui: &mut Ui) {
        ui.remove(self.0.dispatcher);
        ui.remove(self.0.frame.unwrap_or(self.root()));
    }

    /// A look at the scene's data, in the locale of `node`.
    fn reader<'a>(&'a self, ui: &'a Ui, node: NodeId, allowance: u64) -> Reader<'a> {
        let locale = if ui.contains(node) { ui.locale_of(node) } else { ui.locale() };
        self.0.engine.reader(Some(ui), locale, allowance)
    }

    /// Has the dispatcher emit [`Failed`]. An editor's stand-ins fail as a matter of course, so it is not told.
    fn report(&self, ui: &mut Ui, source: NodeId, message: String) {
        if let Some(dispatcher) =
            ui.get_mut(self.0.dispatcher).filter(|_| self.0.mode == Mode::Live)
        {
            dispatcher.fail(Failed { source, message });
        }
    }
}

/// An `id` can hold slashes itself, so the whole is tried first.
fn find(scope: &Scope, id: &str) -> Option<Target> {
    let own = |id| scope.targets.borrow().get(id).cloned();
    let inside = |(slash, _)| find(&*own(&id[..slash])?.inside.upgrade()?, &id[slash + 1..]);
    own(id).or_else(|| id.match_indices('/').find_map(inside))
}

impl Targets for Parts {
    fn type_name(&self, id: &str) -> Option<&str> {
        self.scope.target(id).map(|target| target.widget.name)
    }

    fn ids(&self) -> Vec<String> {
        self.scope.targets.borrow().keys().cloned().collect()
    }
}

//! From a widget tree back to a document.

use temblor::{ColorRole, NodeId, ShakeControl, Ui};

use crate::catalog::layout::NOT_FOR_ROOT;
use crate::catalog::settings::Settings;
use crate::data::Site;
use crate::{
    Assets, Catalog, Dispatcher, Document, Node, Properties, Property, SceneError, Value,
    WidgetType,
};

/// What a node's widget cannot tell: its `id`, its actions, and keys such as a picture's path.
#[derive(Default)]
struct Origin {
    /// It has no children.
    node: Node,
    is_root: bool,
    /// The use that it stands for, with the children that the use was given.
    written: Option<Box<Node>>,
    /// Its children that are repeated, with their places among the others. Their copies are [`Passing`].
    repeated: Vec<(usize, Node)>,
}

/// Marks a node that another one shows for a while and stands for, such as the message of a `toast`.
#[derive(Default)]
pub(crate) struct Passing;

/// What the window's widget cannot tell.
#[derive(Default)]
pub(super) struct WindowOrigin(
    /// Its root is blank.
    Document,
);

impl WindowOrigin {
    pub(super) fn set(&mut self, document: &Document) {
        self.0 = Document {
            settings: document.settings.clone(),
            variables: document.variables.clone(),
            translations: document.translations.clone(),
            components: document.components.clone(),
            root: Node::default(),
            comments: document.comments.clone(),
        };
    }
}

pub(super) fn note_origin(ui: &mut Ui, added: NodeId, layers: &[Site], is_root: bool) {
    let (outermost, innermost) = (&layers[0], &layers[layers.len() - 1]);
    let written =
        (layers.len() > 1 && !outermost.is_copy).then(|| Box::new(outermost.node.clone()));
    *ui.node_data_mut(added) =
        Origin { node: innermost.node.without_children(), is_root, written, repeated: Vec::new() };
}

pub(super) fn note_repeated(ui: &mut Ui, parent: NodeId, index: usize, site: &Site) {
    if !site.is_copy {
        ui.node_data_mut::<Origin>(parent).repeated.push((index, site.node.clone()));
    }
}

impl Catalog {
    /// The type of a node's widget, whether a scene or Rust code built it.
    pub fn type_of(&self, ui: &Ui, node: impl Into<NodeId>) -> Result<&WidgetType, SceneError> {
        let node = node.into();
        if !ui.contains(node) {
            return Err(SceneError::plain("the node was removed"));
        }
        let named = ui.node_data::<Origin>(node).and_then(|it| self.get(&it.node.type_name));
        named.or_else(|| self.types().find(|widget| widget.factory.made(ui, node))).ok_or_else(
            || SceneError::plain(format!("the catalog does not describe {}", ui.type_name(node))),
        )
    }
}

/// Notes a value that an action has set, if it cannot be read back.
pub(crate) fn remember(ui: &mut Ui, node: NodeId, property: &Property, value: Value) {
    if !property.is_readable() {
        ui.node_data_mut::<Origin>(node).node.properties.insert(property.name.to_owned(), value);
    }
}

impl Document {
    /// The main window of `ui` as it is now, by the rules of [`Node::capture`].
    pub fn capture(ui: &Ui, catalog: &Catalog) -> Result<Self, SceneError> {
        let window = ui.root();
        let mut children = children(ui, window.id(), catalog)?;
        let origin = ui.node_data::<WindowOrigin>(window);
        let root = if origin.is_some() && children.len() == 1 {
            children.remove(0)
        } else {
            // A window that Rust code filled arranges its children itself, as a panel does.
            let panel = catalog
                .get("panel")
                .ok_or_else(|| SceneError::plain("there is no `panel` type"))?;
            let mut root = Node { children, ..Node::new(panel.name) };
            read_back(ui, window.id(), panel, &mut root.properties, |property| {
                property.group == crate::Group::Arrangement
            });
            root
        };

        let mut document =
            Self { root, ..origin.map(|origin| origin.0.clone()).unwrap_or_default() };
        let before = catalog.settings.make(&document.settings, &Assets::default());
        let background = Some(ui[window].background());
        let now = Settings {
            window: ui[window].options.clone(),
            background: background.filter(|&color| {
                before.background.is_some() || color != ColorRole::Background.into()
            }),
            theme: None,
            pixel_grid: ui.pixel_grid(),
            locale: ui.chosen_locale().cloned(),
            fonts: before.fonts.clone(),
            shake_intensity: ui.shake_intensity(),
        };
        let before: Vec<_> = catalog.settings.values(&before).collect();
        for (field, value) in catalog.settings.values(&now).filter(|entry| !before.contains(entry))
        {
            document.settings.insert(field.name.to_owned(), value);
        }
        Ok(document)
    }
}

impl Node {
    /// A subtree as it is now, whether a scene or Rust code built it.
    ///
    /// Closures are not data, and neither are themes and pictures that came from no scene, so they
    /// are left out. So are the [parts](Ui::add_part) that widgets make for themselves, and what has
    /// been typed into a password field. Uses, repeated nodes and bindings stay as the
    /// scene wrote them. A widget that is not in the catalog is an error.
    pub fn capture(
        ui: &Ui,
        node: impl Into<NodeId>,
        catalog: &Catalog,
    ) -> Result<Self, SceneError> {
        let id = node.into();
        let origin = ui.node_data::<Origin>(id);
        if let Some(written) = origin.and_then(|origin| origin.written.as_deref()) {
            return Ok(written.clone());
        }
        let widget = catalog.type_of(ui, id)?;
        let mut node = origin.map(|origin| origin.node.clone()).unwrap_or_default();
        node.type_name = widget.name.to_owned();
        let is_root = origin.is_some_and(|origin| origin.is_root);
        let secret = widget.factory.secret(ui, id);
        read_back(ui, id, widget, &mut node.properties, |property| {
            let is_tied = node.tie.is_some() && widget.value == Some(property.name);
            let follows = is_tied || node.bind.contains_key(property.name);
            !follows
                && Some(property.name) != secret
                && !(is_root && NOT_FOR_ROOT.contains(&property.name))
        });
        node.children = children(ui, id, catalog)?;
        for (index, repeated) in origin.iter().flat_map(|origin| &origin.repeated) {
            node.children.insert(node.children.len().min(*index), repeated.clone());
        }
        Ok(node)
    }
}

/// Brings `given` up to date with those of the node's properties that are `wanted`.
fn read_back(
    ui: &Ui,
    node: NodeId,
    widget: &WidgetType,
    given: &mut Properties,
    wanted: impl Fn(&Property) -> bool,
) {
    let assets = Assets::default();
    let mut expected = widget.resolve(given, &assets);
    for property in
        widget.properties.iter().filter(|property| property.is_readable() && wanted(property))
    {
        let actual = property.read(ui, node);
        if actual.as_ref() != expected.get(property.name) {
            match actual {
                Some(value) => widget.assign(given, property.name, value),
                None => _ = given.remove(property.name),
            }
            // One key may have changed what those after it come to.
            expected = widget.resolve(given, &assets);
        }
    }
}

/// The children that a scene or the program gave a node.
fn children(ui: &Ui, parent: NodeId, catalog: &Catalog) -> Result<Vec<Node>, SceneError> {
    let is_content = |&child: &NodeId| {
        !ui.is_part(child)
            && ui.node_data::<Passing>(child).is_none()
            && ui.downcast::<Dispatcher>(child).is_none()
    };
    let content = ui.children(parent).iter().copied().filter(is_content);
    content.map(|child| Node::capture(ui, child, catalog)).collect()
}

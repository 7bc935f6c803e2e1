use super::{Comments, Document, Node, Properties, Value};
use crate::limits::MAX_NESTING;
use crate::{Catalog, WidgetType};

/// The `type` of a node that places a component. Its `component` and `with` are among its properties.
pub const USE: &str = "use";

/// The `type` of the node in a component that stands for the children of each use.
pub const SLOT: &str = "slot";

/// A tree of nodes that is defined once, and placed by nodes of the type [`USE`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Component {
    /// What a use can give it, each with its default.
    pub parameters: Properties,
    /// The variables that each use has for itself, with the values that they start from.
    pub variables: Properties,
    /// The node that each use becomes.
    pub root: Node,
    /// The comments outside the root.
    pub comments: Comments,
}

impl Component {
    /// A component with no parameters.
    pub fn new(root: Node) -> Self {
        Self { root, ..Self::default() }
    }

    /// With one more parameter.
    #[must_use]
    pub fn parameter(mut self, name: &str, default: impl Into<Value>) -> Self {
        self.parameters.insert(name.to_owned(), default.into());
        self
    }

    /// The events of its uses: the names that its `emit` actions have, in order and each once.
    pub fn events(&self) -> Vec<&str> {
        let actions = self.root.descendants().flat_map(Node::actions);
        let emitted = actions.filter(|action| action.verb == "emit");
        let mut names: Vec<_> =
            emitted.filter_map(|action| action.arguments.get("name")?.as_text()).collect();
        names.sort_unstable();
        names.dedup();
        names
    }
}

impl Node {
    /// A node that places a component.
    pub fn use_of(component: &str) -> Self {
        Self::new(USE).with("component", component)
    }

    /// The name of the component that it places, if it is a use.
    pub fn component(&self) -> Option<&str> {
        self.properties.get("component").filter(|_| self.type_name == USE)?.as_text()
    }

    /// What it gives to its component's parameters, if it is a use: the file's `with`.
    pub fn arguments(&self) -> Option<&Properties> {
        self.properties.get("with").filter(|_| self.type_name == USE)?.as_record()
    }
}

impl Document {
    /// The root of a component, or with `None` the scene's own.
    pub fn root_of(&self, component: Option<&str>) -> Option<&Node> {
        component.map_or(Some(&self.root), |name| Some(&self.components.get(name)?.root))
    }

    /// The same, to change.
    pub fn root_of_mut(&mut self, component: Option<&str>) -> Option<&mut Node> {
        match component {
            Some(name) => Some(&mut self.components.get_mut(name)?.root),
            None => Some(&mut self.root),
        }
    }

    /// The scene's root and then each component's, with the component's name.
    pub fn roots(&self) -> impl Iterator<Item = (Option<&str>, &Node)> {
        let components = self.components.iter().map(|(name, it)| (Some(name.as_str()), &it.root));
        [(None, &self.root)].into_iter().chain(components)
    }

    /// Every root, to change.
    pub fn roots_mut(&mut self) -> impl Iterator<Item = &mut Node> {
        [&mut self.root].into_iter().chain(self.components.values_mut().map(|it| &mut it.root))
    }

    /// The type of the widget that a node becomes. For a use, that is the type of its component's
    /// root, whose keys, events and actions the use has too. A slot has none.
    pub fn widget_type<'a>(&self, node: &Node, catalog: &'a Catalog) -> Option<&'a WidgetType> {
        let inner = |node: &&Node| Some(&self.components.get(node.component()?)?.root);
        let last = std::iter::successors(Some(node), inner).take(MAX_NESTING).last()?;
        catalog.get(&last.type_name)
    }
}

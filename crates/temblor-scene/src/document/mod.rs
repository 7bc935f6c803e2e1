//! A scene as plain data, to read, edit and write.

mod action;
mod component;
mod each;
mod names;
mod references;
mod step;
mod value;

use std::collections::BTreeMap;

pub use action::{Action, Condition, Test};
pub use component::{Component, SLOT, USE};
pub use each::Each;
pub(crate) use references::{ITEMS, NEIGHBOURS};
pub use step::SequenceStep;
pub use value::{Properties, Value};

/// The lines of a file's comments, by the key that they stand above. They are written back there.
pub type Comments = BTreeMap<String, Vec<String>>;

/// A scene as plain data. Nothing stops it from being wrong: [`check`](Self::check) tells.
///
/// A node's *path* is the index of each child on the way down to it, so the root's is empty.
///
/// ```
/// # use temblor_scene::{Action, Catalog, Document, Node};
/// let button = Node::new("button").with("text", "Sign in").on("click", Action::new("shake", "no"));
/// let root = Node::new("panel").child(button).child(Node::new("shaker").id("no"));
/// let document = Document::new(root);
///
/// let catalog = Catalog::standard();
/// assert_eq!(Document::parse(&document.to_json(&catalog), &catalog), Ok(document));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Document {
    /// The keys that have no field here. [`Catalog::settings`](crate::Catalog::settings) lists them.
    pub settings: Properties,
    /// The variables, with the values that they start from.
    pub variables: Properties,
    /// For each locale's tag, a record of texts and their translations.
    pub translations: Properties,
    /// The components, by name.
    pub components: BTreeMap<String, Component>,
    /// The node that fills the window.
    pub root: Node,
    /// The comments outside the root.
    pub comments: Comments,
}

/// A widget in a [`Document`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// The name of its [`WidgetType`](crate::WidgetType): the file's `type`.
    pub type_name: String,
    /// What actions and Rust code know it by. No two nodes under one root share one.
    pub id: Option<String>,
    /// The properties that are given. The rest have their defaults.
    pub properties: Properties,
    /// The template that each of these properties follows.
    pub bind: BTreeMap<String, String>,
    /// The variable that the widget's value is tied to, both ways.
    pub tie: Option<String>,
    /// The list for whose items it is repeated.
    pub each: Option<Box<Each>>,
    /// The actions for each event, in the order that they are done.
    pub on: BTreeMap<String, Vec<Action>>,
    /// What it does in turn, if it is a `sequence`.
    pub steps: Vec<SequenceStep>,
    /// The nodes inside it.
    pub children: Vec<Node>,
    /// The comments in it, apart from those in its children.
    pub comments: Comments,
}

impl Document {
    /// A scene with no settings.
    pub fn new(root: Node) -> Self {
        Self { root, ..Self::default() }
    }

    /// With one more setting.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.settings.insert(key.to_owned(), value.into());
        self
    }

    /// With one more variable.
    #[must_use]
    pub fn variable(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.variables.insert(name.to_owned(), value.into());
        self
    }

    /// With one more component.
    #[must_use]
    pub fn component(mut self, name: &str, component: Component) -> Self {
        self.components.insert(name.to_owned(), component);
        self
    }

    /// The node at a path.
    pub fn node(&self, path: &[usize]) -> Option<&Node> {
        self.root.descendant(path)
    }

    /// The node at a path, to change.
    pub fn node_mut(&mut self, path: &[usize]) -> Option<&mut Node> {
        self.root.descendant_mut(path)
    }

    /// The node with this `id`.
    pub fn find(&self, id: &str) -> Option<&Node> {
        self.root.descendants().find(|node| node.id.as_deref() == Some(id))
    }
}

impl Node {
    /// A node of a type, with nothing given.
    pub fn new(type_name: impl Into<String>) -> Self {
        Self { type_name: type_name.into(), ..Self::default() }
    }

    /// With this `id`.
    #[must_use]
    pub fn id(self, id: impl Into<String>) -> Self {
        Self { id: Some(id.into()), ..self }
    }

    /// With one more property.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.properties.insert(key.to_owned(), value.into());
        self
    }

    /// With one more property that follows a template.
    #[must_use]
    pub fn bind(mut self, key: &str, template: impl Into<String>) -> Self {
        self.bind.insert(key.to_owned(), template.into());
        self
    }

    /// With one more action for an event.
    #[must_use]
    pub fn on(mut self, event: &str, action: Action) -> Self {
        self.on.entry(event.to_owned()).or_default().push(action);
        self
    }

    /// With one more step, for a `sequence`.
    #[must_use]
    pub fn step(mut self, step: impl Into<SequenceStep>) -> Self {
        self.steps.push(step.into());
        self
    }

    /// The actions of its events and of its steps.
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        let steps = SequenceStep::all_in(&self.steps).filter_map(SequenceStep::action);
        self.on.values().flatten().chain(steps)
    }

    /// The actions of its events and of its steps, to change.
    pub fn actions_mut(&mut self) -> impl Iterator<Item = &mut Action> {
        self.on.values_mut().flatten().chain(SequenceStep::actions_mut(&mut self.steps))
    }

    /// Removes the actions that `keep` refuses, and each event that so loses its last.
    pub fn retain_actions(&mut self, mut keep: impl FnMut(&Action) -> bool) {
        self.on.retain(|_, actions| {
            let removed = actions.extract_if(.., |action| !keep(action)).count();
            removed == 0 || !actions.is_empty()
        });
        SequenceStep::retain_actions(&mut self.steps, &mut keep);
    }

    /// With one more child.
    #[must_use]
    pub fn child(mut self, child: Node) -> Self {
        self.children.push(child);
        self
    }

    /// The node at a path from this one.
    pub fn descendant(&self, path: &[usize]) -> Option<&Node> {
        path.iter().try_fold(self, |node, &index| node.children.get(index))
    }

    /// The node at a path from this one, to change.
    pub fn descendant_mut(&mut self, path: &[usize]) -> Option<&mut Node> {
        path.iter().try_fold(self, |node, &index| node.children.get_mut(index))
    }

    /// A copy of its own keys, with no children.
    #[must_use]
    pub fn without_children(&self) -> Self {
        Self {
            type_name: self.type_name.clone(),
            id: self.id.clone(),
            properties: self.properties.clone(),
            bind: self.bind.clone(),
            tie: self.tie.clone(),
            each: self.each.clone(),
            on: self.on.clone(),
            steps: self.steps.clone(),
            children: Vec::new(),
            comments: self.comments.clone(),
        }
    }

    /// Itself and every node inside it, each before its children.
    pub fn descendants(&self) -> impl Iterator<Item = &Node> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(node.children.iter().rev());
            Some(node)
        })
    }

    /// Changes itself and every node inside it, each before its children.
    pub fn for_each_mut(&mut self, change: &mut impl FnMut(&mut Node)) {
        change(self);
        for child in &mut self.children {
            child.for_each_mut(change);
        }
    }
}

//! Edits to variables and parameters.

use temblor_scene::{Document, Node, Properties, Value};

use super::{Edit, Editor, NodePath, Refusal, nodes, unused_name};

/// A table of named values.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Table {
    /// The scene's variables.
    Scene,
    /// The parameters of this component.
    Parameters(String),
    /// The variables that each use of this component has.
    Own(String),
}

/// A node anywhere in a document.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Site {
    /// The component that it is in.
    pub component: Option<String>,
    /// Its path from the root of that component, or of the scene.
    pub path: NodePath,
}

impl Site {
    /// The nodes that pass a test, which is given the root that they are under, and their site.
    pub(super) fn all(
        document: &Document,
        test: impl Fn(&Node, &Self, &Node) -> bool,
    ) -> Vec<Self> {
        let mut found = Vec::new();
        for (component, root) in document.roots() {
            for (path, node) in nodes(root) {
                let site = Self { component: component.map(String::from), path };
                found.extend(test(root, &site, node).then_some(site));
            }
        }
        found
    }

    /// The node.
    pub(crate) fn node<'a>(&self, document: &'a Document) -> Option<&'a Node> {
        document.root_of(self.component.as_deref())?.descendant(&self.path)
    }
}

impl Table {
    fn component(&self) -> Option<&str> {
        match self {
            Self::Scene => None,
            Self::Parameters(name) | Self::Own(name) => Some(name),
        }
    }

    /// Its values.
    pub(crate) fn values<'a>(&self, document: &'a Document) -> Option<&'a Properties> {
        match self {
            Self::Scene => Some(&document.variables),
            Self::Parameters(name) => Some(&document.components.get(name)?.parameters),
            Self::Own(name) => Some(&document.components.get(name)?.variables),
        }
    }

    /// `wish`, with a number if a new entry of that name would hide another or be hidden.
    pub(crate) fn unused_name(&self, document: &Document, wish: &str) -> String {
        let component = self.component().and_then(|name| document.components.get(name));
        let own = component.into_iter().flat_map(|it| [&it.parameters, &it.variables]);
        let tables: Vec<_> = own.chain([&document.variables]).collect();
        unused_name(wish, |name| tables.iter().any(|table| table.contains_key(name)))
    }

    /// The edit that sets or removes an entry. A parameter that goes is taken from each use too.
    pub(crate) fn set(&self, editor: &Editor, name: &str, value: Option<Value>) -> Edit {
        let Some(component) = self.component() else {
            return Edit::Variable(name.to_owned(), value);
        };
        let (mut document, is_parameter) =
            (editor.document().clone(), matches!(self, Self::Parameters(_)));
        if value.is_none() && is_parameter {
            for root in document.roots_mut() {
                root.for_each_mut(&mut |node| {
                    if node.component() == Some(component) {
                        set_argument(node, name, None);
                    }
                });
            }
        }
        if let Some(it) = document.components.get_mut(component) {
            let values = if is_parameter { &mut it.parameters } else { &mut it.variables };
            values.remove(name);
            values.extend(value.map(|value| (name.to_owned(), value)));
        }
        Edit::Document(Box::new(document))
    }

    /// The edit that renames an entry, in every template too.
    pub(crate) fn rename(&self, editor: &Editor, from: &str, to: &str) -> Result<Edit, Refusal> {
        let mut document = editor.document().clone();
        document.rename_variable(self.component(), from, to)?;
        Ok(Edit::Document(Box::new(document)))
    }

    /// The nodes that read or change an entry.
    pub(crate) fn users(&self, document: &Document, name: &str) -> Vec<Site> {
        Site::all(document, |root, Site { component, path }, node| {
            let own = component.as_ref().and_then(|it| document.components.get(it));
            let is_own = own.is_some_and(|it| {
                it.parameters.contains_key(name) || it.variables.contains_key(name)
            });
            let ancestors = (0..path.len()).filter_map(|depth| root.descendant(&path[..depth]));
            let mut items = ancestors.flat_map(|it| &it.each).flat_map(|each| each.names());
            component.as_deref().filter(|_| is_own) == self.component()
                && !items.any(|item| item == name)
                && node.without_children().free_names().contains(name)
        })
    }
}

/// Gives one of a use's parameters a value, or leaves it to its default.
pub(crate) fn set_argument(node: &mut Node, parameter: &str, value: Option<Value>) {
    let mut arguments = node.arguments().cloned().unwrap_or_default();
    arguments.remove(parameter);
    arguments.extend(value.map(|value| (parameter.to_owned(), value)));
    node.properties.remove("with");
    if !arguments.is_empty() {
        node.properties.insert("with".to_owned(), Value::Record(arguments));
    }
}

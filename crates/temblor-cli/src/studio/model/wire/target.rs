//! The nodes that an action can name.
//!
//! Each copy of a repeated node has its own `id`s, which only the actions inside it can name. An action
//! in a component can name the component's nodes, and those of the scene that are not repeated.

use std::cmp::Reverse;
use std::collections::HashSet;

use temblor_scene::{Node, Properties, WidgetType};

use crate::studio::model::{Editor, NodePath};

/// A node that a [`Wire`](super::Wire) refers to.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// The node with this `id`.
    Id(String),
    /// The node at this path, which gets an `id` if it has none.
    Node(NodePath),
}

/// A node in reach of an action.
pub(super) struct Candidate<'a> {
    pub target: Target,
    pub node: &'a Node,
    pub widget: &'a WidgetType,
    /// A node of the scene has no path while a component is open.
    pub path: Option<NodePath>,
}

impl From<NodePath> for Target {
    fn from(path: NodePath) -> Self {
        Self::Node(path)
    }
}

impl Target {
    /// Every node that an action of the node at `owner` can name, in the order of the outline.
    pub fn all<'a>(editor: &'a Editor, owner: &[usize]) -> Vec<(Self, &'a Node)> {
        Self::in_reach(editor, owner).into_iter().map(|it| (it.target, it.node)).collect()
    }

    pub(super) fn in_reach<'a>(editor: &'a Editor, owner: &[usize]) -> Vec<Candidate<'a>> {
        let candidate = |node: &'a Node, path: Option<NodePath>| {
            let target = node.id.clone().map(Self::Id).or(path.clone().map(Self::Node))?;
            let widget = editor.document().widget_type(node, editor.catalog())?;
            Some(Candidate { target, node, widget, path })
        };
        let own = unrepeated(editor.root(), owner).into_iter();
        let mut found: Vec<_> =
            own.filter_map(|(path, node)| candidate(node, Some(path))).collect();
        if editor.component().is_some() {
            let hidden: HashSet<_> = editor.root().descendants().map(|node| &node.id).collect();
            let scene = unrepeated(&editor.document().root, &[]).into_iter().map(|it| it.1);
            found.extend(
                scene
                    .filter(|node| !hidden.contains(&node.id))
                    .filter_map(|it| candidate(it, None)),
            );
        }
        found
    }

    /// The same nodes, those that share the most ancestors with `owner` first.
    pub(super) fn by_nearness<'a>(editor: &'a Editor, owner: &[usize]) -> Vec<Candidate<'a>> {
        let mut all = Self::in_reach(editor, owner);
        all.sort_by_key(|it| {
            let shared =
                |path: &NodePath| path.iter().zip(owner).take_while(|(a, b)| a == b).count();
            (Reverse(it.path.as_ref().map(shared)), it.path.as_ref().map(Vec::len))
        });
        all
    }

    /// An `id` comes from a valid action or from [`all`](Self::all), so only a path can be out of reach.
    pub(super) fn is_in_reach(&self, editor: &Editor, owner: &[usize]) -> bool {
        let Self::Node(path) = self else { return true };
        (0..=path.len()).map(|depth| &path[..depth]).all(|above| {
            editor
                .root()
                .descendant(above)
                .is_some_and(|it| it.each.is_none() || owner.starts_with(above))
        })
    }

    /// The type of its widget.
    pub fn widget<'a>(&self, editor: &'a Editor) -> Option<&'a WidgetType> {
        editor.document().widget_type(self.node(editor)?, editor.catalog())
    }

    /// The node.
    pub fn node<'a>(&self, editor: &'a Editor) -> Option<&'a Node> {
        match self {
            Self::Node(path) => editor.root().descendant(path),
            Self::Id(id) => editor.content().target(editor.component(), id),
        }
    }

    /// Its properties, with the defaults of those that are not given.
    pub(super) fn resolved(&self, editor: &Editor) -> Properties {
        let found = self.node(editor).zip(self.widget(editor));
        found
            .map(|(node, widget)| widget.resolve(&node.properties, editor.assets()))
            .unwrap_or_default()
    }
}

/// The nodes under `root`, apart from the repeated ones that `owner` is not in.
fn unrepeated<'a>(root: &'a Node, owner: &[usize]) -> Vec<(NodePath, &'a Node)> {
    let (mut all, mut skipped) = (crate::studio::model::nodes(root), None::<NodePath>);
    all.retain(|(path, node)| {
        let is_skipped =
            |skipped: &Option<NodePath>| skipped.as_ref().is_some_and(|it| path.starts_with(it));
        if !is_skipped(&skipped) && node.each.is_some() && !owner.starts_with(path) {
            skipped = Some(path.clone());
        }
        !is_skipped(&skipped)
    });
    all
}

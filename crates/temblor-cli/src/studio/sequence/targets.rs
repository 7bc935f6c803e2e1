//! The nodes that a sequence acts on.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use temblor_scene::limits::MAX_STEP_NESTING;
use temblor_scene::{Assets, Catalog, Node, Properties, Role, WidgetType};

use super::{Clip, schedule};
use crate::studio::model::{Editor, NodePath};

/// Copies of those nodes by `id`, so that an edit can be worked out with no editor at hand.
#[derive(Clone)]
pub(in crate::studio) struct Targets {
    pub(super) catalog: Catalog,
    pub(super) assets: Assets,
    pub(super) by_id: BTreeMap<String, Target>,
}

#[derive(Clone)]
pub(in crate::studio) struct Target {
    /// It has none if the sequence is in a component, and it is outside.
    pub path: Option<NodePath>,
    /// Its own keys.
    pub node: Node,
    /// The keys of its component's root, if it is a use.
    inherited: Properties,
    widget: &'static str,
    /// The type and the properties of its parent, if it is a decorator.
    pub(super) host: Option<Node>,
    /// The clips of a round and its length, if it is a sequence too.
    pub round: Option<Rc<(Vec<Clip>, Duration)>>,
}

/// A node with only these properties, less those that are a use's own.
pub(super) fn bare(widget: &WidgetType, mut properties: Properties) -> Node {
    properties.retain(|key, _| widget.property(key).is_some());
    Node { properties, ..Node::new(widget.name) }
}

impl Target {
    pub(in crate::studio) fn given(&self) -> Properties {
        self.inherited.clone().into_iter().chain(self.node.properties.clone()).collect()
    }
}

impl Targets {
    pub(super) fn of(editor: &Editor, sequence: &Node) -> Self {
        let (catalog, assets) = (editor.catalog().clone(), editor.assets().clone());
        let mut targets = Self { catalog, assets, by_id: BTreeMap::new() };
        targets.add_those_of(editor, sequence, 0);
        targets
    }

    pub(in crate::studio) fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    pub(in crate::studio) fn assets(&self) -> &Assets {
        &self.assets
    }

    pub(in crate::studio) fn get(&self, id: &str) -> Option<(&Target, &WidgetType)> {
        let target = self.by_id.get(id)?;
        Some((target, self.catalog.get(target.widget)?))
    }

    fn add_those_of(&mut self, editor: &Editor, sequence: &Node, depth: usize) {
        for id in sequence.actions().filter_map(|action| action.target.as_deref()) {
            self.add(editor, id, depth);
        }
    }

    /// A sequence is listed before its own targets are, so sequences that play each other end the search.
    pub(super) fn add(&mut self, editor: &Editor, id: &str, depth: usize) {
        if self.by_id.contains_key(id) {
            return;
        }
        let (root, document) = (editor.root(), editor.document());
        let path = editor.path_of(id);
        let node = path.as_ref().map_or_else(|| document.find(id), |path| root.descendant(path));
        let Some((node, widget)) =
            node.and_then(|node| Some((node, document.widget_type(node, editor.catalog())?)))
        else {
            return;
        };
        let component = node.component().and_then(|name| document.components.get(name));
        let inherited = component.map(|it| it.root.properties.clone()).unwrap_or_default();
        let parent = path.as_ref().and_then(|path| editor.node(path.split_last()?.1));
        let host = parent.filter(|_| widget.role == Role::Decorator);
        let host = host.map(|(parent, widget)| bare(widget, parent.properties.clone()));
        let (own, widget) = (node.without_children(), widget.name);
        let target = Target { path, node: own, inherited, widget, host, round: None };
        self.by_id.insert(id.to_owned(), target);
        if !node.steps.is_empty() && depth < MAX_STEP_NESTING {
            self.add_those_of(editor, node, depth + 1);
            let round = Rc::new(schedule::place(&node.steps, &|action| self.run_of(action)));
            self.by_id.entry(id.to_owned()).and_modify(|target| target.round = Some(round));
        }
    }
}

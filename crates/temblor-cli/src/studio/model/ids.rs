//! Keeps `id`s unique, and the actions that refer to them right.

use std::collections::{BTreeMap, BTreeSet};

use temblor_scene::{Action, Document, Node};

use super::content::{Address, Content};
use super::draft::Draft;
use super::{Editor, NodePath, Refusal, unused_name};

/// The `id`s in some nodes, and in all that is inside them.
pub(super) fn ids_in<'a>(nodes: impl IntoIterator<Item = &'a Node>) -> BTreeSet<String> {
    nodes.into_iter().flat_map(Node::descendants).filter_map(|node| node.id.clone()).collect()
}

/// Changes `id`s within `node`, and what refers to them there.
pub(super) fn substitute(node: &mut Node, changes: &BTreeMap<String, String>) {
    let change = |id: &mut String| {
        if let Some(changed) = changes.get(id) {
            id.clone_from(changed);
        }
    };
    node.for_each_mut(&mut |node| {
        node.actions_mut().flat_map(Action::references_mut).for_each(change);
        node.retain_references(|id| {
            change(id);
            true
        });
        node.id.iter_mut().for_each(change);
    });
}

/// The `id` of a node of the scene, which is made from its type if it has none.
pub(in crate::studio) fn ensure_id(document: &mut Document, path: &[usize]) -> Option<String> {
    let taken = ids_in(document.roots().map(|(_, root)| root));
    let Node { id, type_name, .. } = document.node_mut(path)?;
    Some(id.get_or_insert_with(|| unused_name(type_name, |id| taken.contains(id))).clone())
}

/// The nodes whose actions name one of these `id`s of a root, each with the `id`s that it means so.
pub(super) fn referrers<'a>(
    content: &Content,
    component: Option<&str>,
    ids: &'a BTreeSet<String>,
) -> Vec<(Address, BTreeSet<&'a str>)> {
    let (index, mut found) = (content.index(), BTreeMap::<_, BTreeSet<_>>::new());
    for id in ids {
        index
            .referrers(component, id)
            .for_each(|key| _ = found.entry(key).or_default().insert(&**id));
    }
    found.into_iter().filter_map(|(key, ids)| Some((index.address(key)?, ids))).collect()
}

/// Whether the action, or its condition, names one of these `id`s.
pub(super) fn refers_to(action: &Action, ids: &BTreeSet<&str>) -> bool {
    action.references().any(|id| ids.contains(id))
}

impl Editor {
    /// Whether a node under the open root has this `id`, or an action in the open component means
    /// the scene's node by it.
    fn is_taken(&self, id: &str) -> bool {
        let (index, component) = (self.content().index(), self.component());
        index.holders(component, id).next().is_some()
            || (component.is_some() && index.referrers(component, id).next().is_some())
    }

    /// Renames each `id` in these nodes that is taken, and gives the changes. The nodes' actions go
    /// on acting on each other.
    pub(super) fn make_unique(&self, nodes: &mut [Node]) -> BTreeMap<String, String> {
        let (own, mut changes) = (ids_in(&*nodes), BTreeMap::new());
        let mut taken = own.clone();
        for id in own.into_iter().filter(|id| self.is_taken(id)) {
            let changed = unused_name(&id, |id| taken.contains(id) || self.is_taken(id));
            taken.insert(changed.clone());
            changes.insert(id, changed);
        }
        nodes.iter_mut().for_each(|node| substitute(node, &changes));
        changes
    }
}

impl Draft<'_> {
    /// The node's `id`, which is made from its type if it has none.
    pub(super) fn ensure_id(&mut self, path: &[usize]) -> Result<String, Refusal> {
        let node = self.node(path)?;
        let name = node.component().unwrap_or(&node.type_name);
        let id =
            node.id.clone().unwrap_or_else(|| unused_name(name, |id| self.editor.is_taken(id)));
        self.update(path, |node| node.id = Some(id.clone()))?;
        Ok(id)
    }

    pub(super) fn rename(&mut self, path: &[usize], id: &str) -> Result<(), Refusal> {
        let former = BTreeSet::from_iter(self.node(path)?.id.clone());
        if former.contains(id) {
            return Ok(());
        }
        let referrers = referrers(self.content(), self.editor.component(), &former);
        // An action in a component would find that component's own node first.
        let is_hidden =
            |at: &Address| self.index().holders(at.component.as_deref(), id).next().is_some();
        if self.editor.is_taken(id) || referrers.iter().any(|(at, _)| is_hidden(at)) {
            return Err(Refusal(format!("Another widget has the id “{id}”")));
        }
        if id.is_empty() && !referrers.is_empty() {
            return Err("It needs an id, as an action refers to it".into());
        }
        let changes = former.iter().map(|former| (former.clone(), id.to_owned())).collect();
        self.update(path, |node| node.id = Some(id.to_owned()).filter(|id| !id.is_empty()))?;
        for (at, _) in referrers {
            self.update_at(at, |node| substitute(node, &changes))?;
        }
        Ok(())
    }

    /// Removes the actions that refer to these `id`s of the open root. That includes those whose
    /// condition does, because they could never run. The nodes at `leaving` are not worth changing.
    pub(super) fn forget(
        &mut self,
        ids: &BTreeSet<String>,
        leaving: &[NodePath],
    ) -> Result<(), Refusal> {
        for (at, ids) in referrers(self.content(), self.editor.component(), ids) {
            if !self.editor.is_inside(&at, leaving) {
                self.update_at(at, |node| {
                    node.retain_actions(|it| !refers_to(it, &ids));
                    node.retain_references(|id| !ids.contains(id.as_str()));
                })?;
            }
        }
        Ok(())
    }
}

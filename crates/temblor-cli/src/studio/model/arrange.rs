//! The edits that add, move and remove nodes.

use std::collections::{BTreeMap, BTreeSet};

use temblor_scene::{Node, Properties, Role, Value};

use super::draft::Draft;
use super::ids::ids_in;
use super::index::Key;
use super::{NodePath, Place, Refusal, is_free, outermost};

/// How far from its original the copy of a freely placed node is, so that both show.
pub(super) const COPY_OFFSET: f64 = 12.0;

/// The keys of a panel that a group in its flow takes over, so that the members are laid out as before.
const FLOW_KEYS: [&str; 4] = ["flow", "gap", "align", "wrap"];

impl Draft<'_> {
    pub(super) fn insert_all(
        &mut self,
        place: &Place,
        mut nodes: Vec<Node>,
    ) -> Result<(), Refusal> {
        self.editor.make_unique(&mut nodes);
        self.selected = Some(self.put(&place.parent, place.index, nodes)?);
        Ok(())
    }

    pub(super) fn move_all(&mut self, paths: &[NodePath], place: &Place) -> Result<(), Refusal> {
        let paths = self.below_root(paths, "moved")?;
        if paths.iter().any(|path| place.parent.starts_with(path)) {
            return Err("A widget cannot go inside itself".into());
        }
        let end = place.index.min(self.node(&place.parent)?.children.len());
        let staying = paths.iter().filter_map(|path| path.split_last());
        let staying: Vec<_> = staying.filter(|it| it.1 == place.parent).map(|it| *it.0).collect();
        let index = end - staying.iter().filter(|&&index| index < end).count();
        self.selected = Some(if staying.into_iter().eq(index..index + paths.len()) {
            paths.iter().map(|path| self.key(path)).collect::<Result<_, _>>()?
        } else {
            let parent = self.key(&place.parent)?;
            let nodes = self.take(&paths)?;
            self.put(&self.path(parent)?, index, nodes)?
        });
        Ok(())
    }

    /// Puts the copies of each node's children after the last of those children.
    pub(super) fn duplicate_all(&mut self, paths: &[NodePath]) -> Result<(), Refusal> {
        let paths = self.below_root(paths, "duplicated")?;
        let copies = paths.iter().map(|path| self.node(path).cloned());
        let mut copies = copies.collect::<Result<Vec<_>, _>>()?;
        self.editor.make_unique(&mut copies);
        let mut by_parent = BTreeMap::<Key, (usize, Vec<Node>)>::new();
        for (path, mut copy) in paths.iter().zip(copies) {
            let Place { parent, index } = Place::before(path);
            shift(&mut copy.properties, [COPY_OFFSET; 2]);
            let (end, copies) = by_parent.entry(self.key(&parent)?).or_default();
            *end = index + 1;
            copies.push(copy);
        }
        let mut added = Vec::new();
        for (parent, (end, copies)) in by_parent {
            added.extend(self.put(&self.path(parent)?, end, copies)?);
        }
        self.selected = Some(added);
        Ok(())
    }

    pub(super) fn delete_all(&mut self, paths: &[NodePath]) -> Result<(), Refusal> {
        let paths = self.below_root(paths, "deleted")?;
        self.forget(&ids_in(paths.iter().flat_map(|path| self.node(path))), &paths)?;
        self.take(&paths)?;
        let Place { mut parent, index } = Place::before(&paths[0]);
        parent.extend(self.node(&parent)?.children.len().checked_sub(1).map(|it| it.min(index)));
        self.selected = Some(vec![self.key(&parent)?]);
        Ok(())
    }

    pub(super) fn replace(&mut self, path: &[usize], node: &Node) -> Result<(), Refusal> {
        if self.node(path)? == node {
            return Ok(());
        }
        if path.is_empty() {
            let mut document = self.editor.document().clone();
            let root = document.root_of_mut(self.editor.component());
            root.into_iter().for_each(|root| root.clone_from(node));
            return self.set_document(document);
        }
        let Place { parent, index } = Place::before(path);
        self.remove(path)?;
        self.insert(&parent, index, node.clone()).map(drop)
    }

    pub(super) fn group(&mut self, paths: &[NodePath]) -> Result<(), Refusal> {
        let paths = self.below_root(paths, "grouped")?;
        let Place { parent, index } = Place::before(&paths[0]);
        if paths.iter().any(|path| Place::before(path).parent != parent) {
            return Err("Only widgets that have the same parent can be grouped".into());
        }
        let widgets = paths.iter().filter(|path| self.editor.role(path) != Some(Role::Decorator));
        let kinds: BTreeSet<_> = widgets.flat_map(|path| self.node(path)).map(is_free).collect();
        let mut group = Node::new("panel");
        match Vec::from_iter(kinds)[..] {
            // The group has its parent's edges, so the members' places mean what they did.
            [true] => {
                let edges = ["left", "top", "right", "bottom"].map(|it| (it.into(), 0.0.into()));
                group = group.with("pins", Value::Record(edges.into()));
            }
            [false] => {
                let outer = self.node(&parent)?.properties.iter();
                let kept = outer.filter(|(key, _)| FLOW_KEYS.contains(&key.as_str()));
                group.properties.extend(kept.map(|(key, value)| (key.clone(), value.clone())));
            }
            [] => return Err("A group needs a widget that takes room".into()),
            _ => return Err("Group widgets that are all in the flow, or all free of it".into()),
        }
        group.children = self.take(&paths)?;
        self.selected = Some(vec![self.insert(&parent, index, group)?]);
        Ok(())
    }

    pub(super) fn ungroup(&mut self, path: &NodePath) -> Result<(), Refusal> {
        let path = &self.below_root(std::slice::from_ref(path), "ungrouped")?[0];
        let group = self.node(path)?;
        if group.children.is_empty() {
            return Err("There is nothing in it to ungroup".into());
        }
        let corner = corner(&group.properties);
        self.forget(&group.id.iter().cloned().collect(), &[])?;
        let mut children = self.remove(path)?.children;
        children.iter_mut().for_each(|child| shift(&mut child.properties, corner));
        let Place { parent, index } = Place::before(path);
        self.selected = Some(self.put(&parent, index, children)?);
        Ok(())
    }

    /// The outermost of these nodes, in order. There is at least one, and it is not the root.
    fn below_root(&self, paths: &[NodePath], done: &str) -> Result<Vec<NodePath>, Refusal> {
        paths.iter().try_for_each(|path| self.node(path).map(drop))?;
        match outermost(paths) {
            _ if paths.is_empty() => Err("No widget is selected".into()),
            none if none.is_empty() => Err(Refusal(format!("The root cannot be {done}"))),
            paths => Ok(paths),
        }
    }

    /// Removes the nodes at these paths, which are in order, and gives them in that order.
    fn take(&mut self, paths: &[NodePath]) -> Result<Vec<Node>, Refusal> {
        let taken = paths.iter().rev().map(|path| self.remove(path));
        Ok(taken.collect::<Result<Vec<_>, _>>()?.into_iter().rev().collect())
    }

    fn put(
        &mut self,
        parent: &[usize],
        first: usize,
        nodes: Vec<Node>,
    ) -> Result<Vec<Key>, Refusal> {
        let nodes = nodes.into_iter().enumerate();
        nodes.map(|(rank, node)| self.insert(parent, first.saturating_add(rank), node)).collect()
    }
}

/// How far a node's own keys put it from its parent's top left corner.
pub(super) fn corner(properties: &Properties) -> [f64; 2] {
    [(0, "left"), (1, "top")].map(|(axis, edge)| {
        let at = properties.get("at").and_then(|at| at.as_list()?.get(axis));
        let pin = || properties.get("pins")?.as_record()?.get(edge);
        at.or_else(pin).and_then(Value::as_number).unwrap_or(0.0)
    })
}

/// Moves a node that has an `at`.
pub(super) fn shift(properties: &mut Properties, by: [f64; 2]) {
    if let Some(Value::List(at)) = properties.get_mut("at") {
        for (place, by) in at.iter_mut().zip(by) {
            // Rounded, so that moving there and back gives the number that was written.
            *place = (((place.as_number().unwrap_or(0.0) + by) * 1e6).round() / 1e6).into();
        }
    }
}

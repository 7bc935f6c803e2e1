use std::rc::Rc;

use temblor_scene::{Document, Node, Value};

use super::{Editor, NodePath, Refusal, Wire, ids};

/// A gap among a node's children.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The node.
    pub parent: NodePath,
    /// The child that the gap is before. Past the last, it is the end.
    pub index: usize,
}

/// A change to a scene. Its paths are those of the scene as it is before the change.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Adds a node, and selects it. An `id` in it that is taken is changed.
    Insert(Place, Node),
    /// Moves a node, and selects it.
    Move(NodePath, Place),
    /// Adds a copy after a node. Actions within the copy act on the copy.
    Duplicate(NodePath),
    /// Removes a node, and every action that refers to something in it.
    Delete(NodePath),
    /// Changes a node's `id` and all that refers to it. An empty one takes it away.
    Rename(NodePath, String),
    /// Sets or unsets a property of a node, or with no node a setting of the scene.
    Set(Option<NodePath>, String, Option<Value>),
    /// Replaces all of a node's actions. A node that they refer to gets an `id` if it has none.
    ///
    /// What does not fit in a wire, such as a target that its verb cannot be done to, gives way to
    /// the nearest thing that does. So a menu need change only its own part.
    Wire(NodePath, Vec<Wire>),
    /// Replaces a node's own keys, and keeps its `id` and its children.
    Update(NodePath, Box<Node>),
    /// Replaces a node with all that is in it.
    Replace(NodePath, Box<Node>),
    /// Sets or removes a variable of the scene.
    Variable(String, Option<Value>),
    /// Replaces the whole document. It takes time that grows with the scene.
    Document(Box<Document>),
    /// Puts nodes in a new panel, and selects that.
    Group(Vec<NodePath>),
    /// Puts a node's children in its place, and selects them.
    Ungroup(NodePath),
    /// Several edits, one after the other, which succeed or fail together.
    All(Vec<Edit>),
}

/// What an edit, an undo or a redo did to the nodes under [`Editor::root`].
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// This node, with all that is in it, was added at the path.
    Inserted(NodePath, Rc<Node>),
    /// The node at the path was removed.
    Removed(NodePath),
    /// The node at the path got these keys. Its children, which are left out here, are as they were.
    Updated(NodePath, Rc<Node>),
}

/// How far from its original the copy of a freely placed node is, so that both show.
const COPY_OFFSET: f64 = 12.0;

impl Edit {
    /// An [`Edit::Set`].
    pub fn set(node: Option<NodePath>, key: &str, value: Option<Value>) -> Self {
        Self::Set(node, key.to_owned(), value)
    }

    /// A refused edit may leave `document` half changed, so the editor calls this on a copy.
    pub(super) fn apply(
        &self,
        document: &mut Document,
        selection: &mut Option<NodePath>,
        editor: &Editor,
    ) -> Result<(), Refusal> {
        match self {
            Self::Insert(place, node) => {
                let node = ids::made_unique(node.clone(), document);
                *selection = Some(put(document, place, node)?);
            }
            Self::Move(path, place) => *selection = Some(relocate(document, path, place)?),
            Self::Duplicate(path) => {
                let mut place = place_of(path, "The root cannot be duplicated")?;
                place.index += 1;
                let mut copy = find(document, path)?.clone();
                if let Some(Value::List(at)) = copy.properties.get_mut("at") {
                    at.iter_mut()
                        .for_each(|n| *n = (n.as_number().unwrap_or(0.0) + COPY_OFFSET).into());
                }
                Self::Insert(place, copy).apply(document, selection, editor)?;
            }
            Self::Delete(path) => {
                let Place { parent, index } = place_of(path, "The root cannot be deleted")?;
                let gone = take(document, path)?;
                ids::forget(document, &gone);
                let last = find(document, &parent)?.children.len().checked_sub(1);
                *selection =
                    Some(parent.into_iter().chain(last.map(|last| index.min(last))).collect());
            }
            Self::Rename(path, id) => ids::rename(document, path, id)?,
            Self::Set(None, key, Some(value)) => {
                _ = document.settings.insert(key.clone(), value.clone())
            }
            Self::Set(None, key, None) => _ = document.settings.remove(key),
            Self::Set(Some(path), key, value) => {
                let node = find(document, path)?;
                match value.clone().zip(editor.document().widget_type(node, editor.catalog())) {
                    Some((value, widget)) => widget.assign(&mut node.properties, key, value),
                    None => _ = node.properties.remove(key),
                }
            }
            Self::Wire(path, wires) => {
                find(document, path)?.on.clear();
                for wire in wires {
                    let action = wire
                        .clone()
                        .repaired(editor, path)
                        .to_action(&mut |path| ids::ensure_id(document, path))?;
                    find(document, path)?.on.entry(wire.event.clone()).or_default().push(action);
                }
            }
            Self::Update(path, keys) => {
                let node = find(document, path)?;
                let (id, children) = (node.id.take(), std::mem::take(&mut node.children));
                *node = Node { id, children, ..keys.without_children() };
            }
            Self::Replace(path, node) => find(document, path)?.clone_from(node),
            Self::Variable(name, Some(value)) => {
                _ = document.variables.insert(name.clone(), value.clone())
            }
            Self::Variable(name, None) => _ = document.variables.remove(name),
            Self::Document(whole) => {
                document.clone_from(whole);
                swap_roots(document, editor.component());
            }
            Self::Group(paths) => {
                let mut paths = paths.clone();
                paths.sort();
                paths.dedup_by(|later, earlier| later.starts_with(earlier));
                let first = paths.first().ok_or("Select the widgets to group")?;
                let place = place_of(first, "The root cannot be grouped")?;
                let mut group = Node::new("panel");
                for path in paths.iter().rev() {
                    group.children.insert(0, take(document, path)?);
                }
                *selection = Some(put(document, &place, group)?);
            }
            Self::Ungroup(path) => {
                let place = place_of(path, "The root cannot be ungrouped")?;
                for child in take(document, path)?.children.into_iter().rev() {
                    put(document, &place, child)?;
                }
            }
            Self::All(edits) => {
                edits.iter().try_for_each(|edit| edit.apply(document, selection, editor))?;
            }
        }
        Ok(())
    }
}

/// Changes places between the scene's root and a component's, so that paths start from the latter.
pub(super) fn swap_roots(document: &mut Document, component: Option<&str>) {
    if let Some(component) = component.and_then(|name| document.components.get_mut(name)) {
        std::mem::swap(&mut document.root, &mut component.root);
    }
}

pub(super) fn find<'a>(
    document: &'a mut Document,
    path: &[usize],
) -> Result<&'a mut Node, Refusal> {
    document.node_mut(path).ok_or("That widget is no longer there".into())
}

/// The gap before a node.
fn place_of(path: &[usize], if_root: &str) -> Result<Place, Refusal> {
    let (&index, parent) = path.split_last().ok_or(if_root)?;
    Ok(Place { parent: parent.to_vec(), index })
}

fn take(document: &mut Document, path: &[usize]) -> Result<Node, Refusal> {
    find(document, path)?;
    let Place { parent, index } = place_of(path, "The root cannot be moved")?;
    Ok(find(document, &parent)?.children.remove(index))
}

fn put(document: &mut Document, place: &Place, node: Node) -> Result<NodePath, Refusal> {
    let children = &mut find(document, &place.parent)?.children;
    let index = place.index.min(children.len());
    children.insert(index, node);
    Ok([&place.parent[..], &[index]].concat())
}

fn relocate(document: &mut Document, path: &[usize], place: &Place) -> Result<NodePath, Refusal> {
    let node = take(document, path)?;
    if place.parent.starts_with(path) {
        return Err("A widget cannot go inside itself".into());
    }
    // Its later siblings have each moved up by one, and the place may be among or inside them.
    let (mut way, level) = ([&place.parent[..], &[place.index]].concat(), path.len() - 1);
    if way.len() > level && way[..level] == path[..level] && way[level] > path[level] {
        way[level] -= 1;
    }
    put(document, &place_of(&way, "")?, node)
}

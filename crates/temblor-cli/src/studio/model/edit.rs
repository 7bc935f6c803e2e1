use std::collections::BTreeMap;
use std::rc::Rc;
use std::slice;

use temblor_scene::{Document, Node, Value};

use super::draft::Draft;
use super::{NodePath, Refusal, Wire};

/// A gap among a node's children.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The node.
    pub parent: NodePath,
    /// The child that the gap is before. Past the last, it is the end.
    pub index: usize,
}

impl Place {
    /// The gap before a node that is not the root.
    pub(in crate::studio) fn before(path: &[usize]) -> Self {
        let (&index, parent) = path.split_last().unwrap_or((&0, &[]));
        Self { parent: parent.to_vec(), index }
    }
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
    /// As [`Insert`](Self::Insert), for nodes whose actions may act on each other.
    InsertAll(Place, Vec<Node>),
    /// Moves nodes to one place, in the order that they are in, and selects them.
    MoveAll(Vec<NodePath>, Place),
    /// As [`Duplicate`](Self::Duplicate), for nodes whose actions may act on each other.
    DuplicateAll(Vec<NodePath>),
    /// Deletes several nodes.
    DeleteAll(Vec<NodePath>),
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
    /// Puts siblings in a new panel, and selects that. Those that are placed freely stay where they are.
    Group(Vec<NodePath>),
    /// Puts a node's children in its place, and selects them. Those that have an `at` stay where they are.
    Ungroup(NodePath),
    /// Several edits, one after the other, which succeed or fail together.
    All(Vec<Edit>),
}

/// What an edit, an undo or a redo did to the nodes under [`Editor::root`](super::Editor::root).
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// This node, with all that is in it, was added at the path.
    Inserted(NodePath, Rc<Node>),
    /// The node at the path was removed.
    Removed(NodePath),
    /// The node at the path got these keys. Its children, which are left out here, are as they were.
    Updated(NodePath, Rc<Node>),
}

impl Edit {
    /// An [`Edit::Set`].
    pub fn set(node: Option<NodePath>, key: &str, value: Option<Value>) -> Self {
        Self::Set(node, key.to_owned(), value)
    }

    /// A refused edit may be left half made, for the editor to take back.
    pub(super) fn apply(&self, draft: &mut Draft) -> Result<(), Refusal> {
        match self {
            Self::Insert(place, node) => draft.insert_all(place, vec![node.clone()]),
            Self::InsertAll(place, nodes) => draft.insert_all(place, nodes.clone()),
            Self::Move(path, place) => draft.move_all(slice::from_ref(path), place),
            Self::MoveAll(paths, place) => draft.move_all(paths, place),
            Self::Duplicate(path) => draft.duplicate_all(slice::from_ref(path)),
            Self::DuplicateAll(paths) => draft.duplicate_all(paths),
            Self::Delete(path) => draft.delete_all(slice::from_ref(path)),
            Self::DeleteAll(paths) => draft.delete_all(paths),
            Self::Rename(path, id) => draft.rename(path, id),
            Self::Set(None, key, value) => draft.set_setting(key, value.clone()),
            Self::Set(Some(path), key, value) => {
                let mut given = draft.node(path)?.properties.clone();
                match (value.clone(), draft.editor.node(path)) {
                    (Some(value), Some((_, widget))) => widget.assign(&mut given, key, value),
                    (Some(value), None) => _ = given.insert(key.clone(), value),
                    (None, _) => _ = given.remove(key),
                }
                draft.update(path, |node| node.properties = given)
            }
            Self::Wire(path, wires) => {
                let mut on = BTreeMap::<_, Vec<_>>::new();
                for wire in wires {
                    let wire = wire.clone().repaired(draft.editor, path);
                    let action = wire.to_action(&mut |path| draft.ensure_id(path))?;
                    on.entry(wire.event).or_default().push(action);
                }
                draft.update(path, |node| node.on = on)
            }
            Self::Update(path, keys) => draft.update(path, |node| {
                *node = Node { id: node.id.take(), ..keys.without_children() }
            }),
            Self::Replace(path, node) => draft.replace(path, node),
            Self::Variable(name, value) => draft.set_variable(name, value.clone()),
            Self::Document(document) => draft.set_document(Document::clone(document)),
            Self::Group(paths) => draft.group(paths),
            Self::Ungroup(path) => draft.ungroup(path),
            Self::All(edits) => edits.iter().try_for_each(|edit| edit.apply(draft)),
        }
    }
}

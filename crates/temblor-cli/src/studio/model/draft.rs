//! An edit that is under way. It changes the editor's document in place, and keeps what it takes to
//! check the result, and to take it back.

use std::rc::Rc;

use temblor_scene::{Document, Node, Value};

use super::content::{Address, Content, Operation};
use super::index::{Index, Key};
use super::validation::Touched;
use super::{Change, Editor, NodePath, Refusal};

pub(super) struct Draft<'a> {
    pub editor: &'a mut Editor,
    /// Made from the last to the first, these take back what has been done so far.
    pub undo: Vec<Operation>,
    /// What has been done, as long as that is only to the open root's nodes.
    pub changes: Option<Vec<Change>>,
    pub touched: Touched,
    /// What to select afterwards, unless the selection stays as it is.
    pub selected: Option<Vec<Key>>,
}

const GONE: &str = "That widget is no longer there";

impl<'a> Draft<'a> {
    pub(super) fn new(editor: &'a mut Editor) -> Self {
        let (undo, touched) = Default::default();
        Self { editor, undo, changes: Some(Vec::new()), touched, selected: None }
    }

    pub(super) fn content(&self) -> &Content {
        self.editor.content()
    }

    pub(super) fn index(&self) -> &Index {
        self.content().index()
    }

    pub(super) fn node(&self, path: &[usize]) -> Result<&Node, Refusal> {
        self.editor.root().descendant(path).ok_or(GONE.into())
    }

    pub(super) fn key(&self, path: &[usize]) -> Result<Key, Refusal> {
        self.index().key(&self.editor.address(path)).ok_or(GONE.into())
    }

    pub(super) fn path(&self, key: Key) -> Result<NodePath, Refusal> {
        Ok(self.index().address(key).ok_or(GONE)?.path)
    }

    /// Adds a node among the children of `parent`, or after them.
    pub(super) fn insert(
        &mut self,
        parent: &[usize],
        index: usize,
        node: Node,
    ) -> Result<Key, Refusal> {
        let path = [parent, &[index.min(self.node(parent)?.children.len())]].concat();
        let node = Rc::new(self.as_read(Document::new(node), path.len())?.root);
        self.make(Operation::Insert(self.editor.address(&path), Rc::clone(&node)));
        let key = self.key(&path)?;
        self.touched.subtree(key, &node);
        Ok(key)
    }

    /// Takes out a node that is not the root.
    pub(super) fn remove(&mut self, path: &[usize]) -> Result<Node, Refusal> {
        let node = self.node(path)?.clone();
        self.touched.ids_in(&node);
        self.make(Operation::Remove(self.editor.address(path)));
        Ok(node)
    }

    /// Changes the own keys of a node under the open root.
    pub(super) fn update(
        &mut self,
        path: &[usize],
        change: impl FnOnce(&mut Node),
    ) -> Result<(), Refusal> {
        self.update_at(self.editor.address(path), change)
    }

    /// Changes the own keys of a node under any root.
    pub(super) fn update_at(
        &mut self,
        at: Address,
        change: impl FnOnce(&mut Node),
    ) -> Result<(), Refusal> {
        let mut keys = self.content().node(&at).ok_or(GONE)?.without_children();
        change(&mut keys);
        let keys = self.as_read(Document::new(keys), at.path.len())?.root.without_children();
        let content = self.editor.content();
        let (key, node) = content.index().key(&at).zip(content.node(&at)).ok_or(GONE)?;
        self.touched.keys(key, node, &keys);
        self.make(Operation::Update(at, Rc::new(keys)));
        Ok(())
    }

    pub(super) fn set_setting(&mut self, key: &str, value: Option<Value>) -> Result<(), Refusal> {
        if let Some(value) = value.clone() {
            self.as_read(Document::default().with(key, value), 0)?;
        }
        self.make(Operation::Setting(key.to_owned(), value));
        Ok(())
    }

    pub(super) fn set_variable(&mut self, name: &str, value: Option<Value>) -> Result<(), Refusal> {
        if let Some(value) = value.clone() {
            self.as_read(Document::default().variable(name, value), 0)?;
        }
        self.make(Operation::Variable(name.to_owned(), value));
        Ok(())
    }

    pub(super) fn set_document(&mut self, document: Document) -> Result<(), Refusal> {
        let document = self.as_read(document, 0)?;
        self.make(Operation::Document(Box::new(document)));
        Ok(())
    }

    /// A piece of a scene as it comes back from its text, which is how the editor keeps everything.
    /// That refuses what no file can hold, and shows how much longer the file gets at most.
    fn as_read(&mut self, piece: Document, depth: usize) -> Result<Document, Refusal> {
        let text = piece.to_json(self.editor.catalog());
        // Each level of nodes is indented by four more spaces, and so is a component.
        self.touched.bytes += text.len() + text.lines().count() * 4 * (depth + 1);
        Ok(Document::parse_unchecked(&text)?)
    }

    fn make(&mut self, operation: Operation) {
        if self.content().has(&operation) {
            return;
        }
        self.touched.operation(&operation);
        match (&mut self.changes, operation.change_in(self.editor.component())) {
            (Some(changes), Some(change)) => changes.push(change),
            _ => self.changes = None,
        }
        self.undo.push(self.editor.content_mut().apply(operation));
    }
}

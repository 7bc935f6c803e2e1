use std::cell::OnceCell;
use std::collections::{BTreeSet, HashSet};

use temblor_scene::{Assets, Catalog, Document, FileKind, Node, Properties, Role, WidgetType};

use super::content::{Address, Content, Operation};
use super::draft::Draft;
use super::history::{Gesture, History, Journal, Mark};
use super::validation::{self, Budget};
use super::{Change, Edit, NodePath, Place, Refusal, ids, outermost, paths};

/// A scene that is always valid, with its selection and history.
///
/// An edit takes time for what it touches, and not for the rest of the scene. The exceptions are
/// edits of variables, of components and of the whole document.
///
/// ```
/// # use temblor_cli::studio::model::{Edit, Editor};
/// # use temblor_scene::{Assets, Catalog, Document, Node};
/// let scene = Document::new(Node::new("panel"));
/// let mut editor = Editor::new(Catalog::standard(), Assets::default(), scene);
/// let first = editor.text().to_owned();
///
/// editor.apply(&Edit::set(Some(vec![]), "gap", Some(8.0.into()))).unwrap();
/// assert!(editor.apply(&Edit::set(Some(vec![]), "gap", Some("wide".into()))).is_err());
/// editor.undo();
/// assert_eq!(editor.text(), first);
/// ```
pub struct Editor {
    catalog: Catalog,
    assets: Assets,
    assets_revision: u64,
    /// The files that need no check. One that was missing when the scene was opened does not stand
    /// in the way of other edits.
    known_files: HashSet<(String, FileKind)>,
    content: Content,
    /// The document's text, once it has been asked for.
    text: OnceCell<String>,
    now: Mark,
    history: History,
    gesture: Option<Gesture>,
    journal: Journal,
}

impl Editor {
    /// Starts on a valid document, with nothing selected.
    pub fn new(catalog: Catalog, assets: Assets, document: Document) -> Self {
        let text = document.to_json(&catalog);
        Self {
            now: Mark { budget: Budget::of(&document, &catalog, text.len()), ..Mark::default() },
            known_files: paths::named_in(&document, &catalog).into_iter().collect(),
            catalog,
            assets,
            assets_revision: 0,
            content: Content::new(document),
            text: text.into(),
            history: History::default(),
            gesture: None,
            journal: Journal::default(),
        }
    }

    /// The types of widget that it knows.
    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// The scene's pictures and fonts.
    pub fn assets(&self) -> &Assets {
        &self.assets
    }

    /// The scene.
    pub fn document(&self) -> &Document {
        self.content.document()
    }

    /// The component that is being edited, unless it is the scene itself.
    pub fn component(&self) -> Option<&str> {
        self.now.component.as_deref().filter(|&it| self.document().components.contains_key(it))
    }

    /// Goes on to edit a component, if there is one of that name, or else the scene itself.
    pub fn open_component(&mut self, name: Option<&str>) {
        let name = name.filter(|&name| self.document().components.contains_key(name));
        if name != self.component() {
            self.end_gesture();
            (self.now.component, self.now.selected) = (name.map(str::to_owned), Vec::new());
            self.journal.record(None);
        }
    }

    /// The node that every path starts from: the open component's root, or the scene's.
    pub fn root(&self) -> &Node {
        self.document().root_of(self.component()).unwrap_or(&self.document().root)
    }

    /// A number that changes when the scene or the [`root`](Self::root) does, so that a view need
    /// not compare whole scenes.
    pub fn revision(&self) -> u64 {
        self.journal.revision()
    }

    /// What has happened under [`root`](Self::root) since a [`revision`](Self::revision), in order.
    /// Each change has the paths of its own moment. With `None`, anything may have changed.
    pub fn changes_since(&self, revision: u64) -> Option<Vec<Change>> {
        self.journal.since(revision)
    }

    /// A number that changes when the pictures and fonts have to be read again.
    pub fn assets_revision(&self) -> u64 {
        self.assets_revision
    }

    /// A number that changes when the scene may name other font families or theme files.
    pub fn resources_revision(&self) -> u64 {
        self.content.index().resources_revision()
    }

    /// The scene as its file would hold it. The first call after an edit writes all of it.
    pub fn text(&self) -> &str {
        self.text.get_or_init(|| self.document().to_json(&self.catalog))
    }

    /// The scene's text as it would be if the gesture that is under way were taken back.
    pub fn text_before_gesture(&self) -> String {
        let mut content = self.content.clone();
        content.rewind(self.gesture.iter().flat_map(|it| it.operations.clone()).collect());
        content.document().to_json(&self.catalog)
    }

    /// The node at a path, with its type. A use has the type of its component's root, and a slot
    /// has none.
    pub fn node(&self, path: &[usize]) -> Option<(&Node, &WidgetType)> {
        let node = self.root().descendant(path)?;
        Some((node, self.document().widget_type(node, &self.catalog)?))
    }

    /// What the node at a path can hold. A use takes children whatever its component is, and a slot
    /// counts as a leaf.
    pub fn role(&self, path: &[usize]) -> Option<Role> {
        Some(self.role_of(self.root().descendant(path)?))
    }

    pub(in crate::studio) fn role_of(&self, node: &Node) -> Role {
        match self.document().widget_type(node, &self.catalog).map(|widget| widget.role) {
            Some(Role::Leaf) if node.component().is_some() => Role::Container,
            role => role.unwrap_or(Role::Leaf),
        }
    }

    /// The path of the node under [`root`](Self::root) that has this `id`.
    pub fn path_of(&self, id: &str) -> Option<NodePath> {
        let index = self.content.index();
        Some(index.address(index.holders(self.component(), id).next()?)?.path)
    }

    /// How many actions an edit would take with it because they refer to what it deletes.
    pub fn actions_lost_by(&self, edit: &Edit) -> usize {
        let (mut ids, mut deleted) = (BTreeSet::new(), Vec::new());
        match edit {
            Edit::Delete(path) => deleted.push(path.clone()),
            Edit::DeleteAll(paths) => deleted = outermost(paths),
            Edit::Ungroup(path) => ids.extend(self.node(path).and_then(|it| it.0.id.clone())),
            Edit::All(edits) => return edits.iter().map(|it| self.actions_lost_by(it)).sum(),
            _ => {}
        }
        ids.extend(ids::ids_in(deleted.iter().filter_map(|path| self.root().descendant(path))));
        let referrers = ids::referrers(&self.content, self.component(), &ids);
        let outside = referrers.iter().filter(|(at, _)| !self.is_inside(at, &deleted));
        let count = |(at, ids): &(Address, _)| {
            let actions = self.content.node(at).into_iter().flat_map(Node::actions);
            actions.filter(|action| ids::refers_to(action, ids)).count()
        };
        outside.map(count).sum()
    }

    /// The node's properties, with the defaults of those that are not given.
    pub fn resolved(&self, path: &[usize]) -> Properties {
        let resolve =
            |(node, widget): (&Node, &WidgetType)| widget.resolve(&node.properties, &self.assets);
        self.node(path).map(resolve).unwrap_or_default()
    }

    /// The selected node. With none, it is the scene's own settings that are being edited.
    pub fn selection(&self) -> Option<&NodePath> {
        self.selected().last()
    }

    /// All of the selected nodes. [`selection`](Self::selection) is the last.
    pub fn selected(&self) -> &[NodePath] {
        &self.now.selected
    }

    /// Selects a node, if there is one at the path.
    pub fn select(&mut self, path: Option<NodePath>) {
        self.select_all(Vec::from_iter(path));
    }

    /// Selects the nodes that there are at these paths.
    pub fn select_all(&mut self, mut paths: Vec<NodePath>) {
        let mut seen = HashSet::new();
        paths.retain(|path| self.root().descendant(path).is_some() && seen.insert(path.clone()));
        self.now.selected = paths;
    }

    /// Adds a node to the selection, or takes it out.
    pub fn toggle_selected(&mut self, path: NodePath) {
        let mut paths = self.selected().to_vec();
        if paths.extract_if(.., |it| *it == path).count() == 0 {
            paths.push(path);
        }
        self.select_all(paths);
    }

    /// Whether a node with this role belongs in `parent`. Decorators go in any widget.
    pub fn takes(&self, parent: &[usize], role: Role) -> bool {
        let is_slot = self.node(parent).is_none();
        !is_slot && self.role(parent).is_some_and(|own| own.takes(role))
    }

    /// Where a new node goes when the user points at no place: in the selection, or else after it.
    pub fn place_for(&self, role: Role) -> Place {
        let mut place =
            Place { parent: self.selection().cloned().unwrap_or_default(), index: usize::MAX };
        while !self.takes(&place.parent, role)
            && let Some(index) = place.parent.pop()
        {
            place.index = index + 1;
        }
        place
    }

    /// Makes an edit, or leaves everything as it was. Outside a gesture it is one step to undo.
    pub fn apply(&mut self, edit: &Edit) -> Result<(), Refusal> {
        let before = self.now.clone();
        let mut draft = Draft::new(self);
        let made = edit.apply(&mut draft);
        let Draft { undo, changes, touched, selected, .. } = draft;
        let checked = made.and_then(|()| match undo.is_empty() {
            true => Ok(before.budget),
            false => self.check(&touched),
        });
        match checked {
            Ok(budget) => self.now.budget = budget,
            Err(refusal) => {
                self.content.rewind(undo);
                return Err(refusal);
            }
        }
        let index = self.content.index();
        let selected = match selected {
            Some(keys) => keys.iter().filter_map(|&key| Some(index.address(key)?.path)).collect(),
            None if self.component() == before.component.as_deref() => before.selected.clone(),
            None => Vec::new(),
        };
        self.now.component = self.component().map(str::to_owned);
        self.select_all(selected);
        if !undo.is_empty() {
            self.keep(before, undo, changes);
        }
        Ok(())
    }

    /// Makes one step of all the edits from now until [`end_gesture`](Self::end_gesture).
    pub fn begin_gesture(&mut self) {
        self.end_gesture();
        self.gesture = Some(Gesture::new(self.now.clone()));
    }

    /// Keeps what the gesture did, if there is one.
    pub fn end_gesture(&mut self) {
        if let Some(gesture) = self.gesture.take() {
            self.history.record(gesture, &self.now);
        }
    }

    /// Takes back what the gesture did, and leaves no trace of it in the history.
    pub fn cancel_gesture(&mut self) {
        if let Some(Gesture { before, operations, .. }) = self.gesture.take() {
            self.go_to(before, operations);
        }
    }

    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty() || self.version_before_gesture() != self.version()
    }

    /// Whether there is a step to redo.
    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty() && self.version_before_gesture() == self.version()
    }

    /// Takes back the last step, and selects what was selected before it.
    pub fn undo(&mut self) {
        self.end_gesture();
        if let Some(mut step) = self.history.done.pop() {
            step.operations = self.go_to(step.before.clone(), step.operations);
            self.history.undone.push(step);
        }
    }

    /// Makes the last undone step again.
    pub fn redo(&mut self) {
        self.end_gesture();
        if let Some(mut step) = self.history.undone.pop() {
            step.operations = self.go_to(step.after.clone(), step.operations);
            self.history.done.push(step);
        }
    }

    /// A number for the document as it is. Undoing a step brings back the number from before it.
    pub(in crate::studio) fn version(&self) -> u64 {
        self.now.version
    }

    pub(in crate::studio) fn version_before_gesture(&self) -> u64 {
        self.gesture.as_ref().map_or(&self.now, |gesture| &gesture.before).version
    }

    pub(super) fn content(&self) -> &Content {
        &self.content
    }

    /// For a [`Draft`], which sees to the checks and the history.
    pub(super) fn content_mut(&mut self) -> &mut Content {
        self.text.take();
        &mut self.content
    }

    pub(super) fn address(&self, path: &[usize]) -> Address {
        Address { component: self.component().map(str::to_owned), path: path.to_vec() }
    }

    /// Whether a node is in one of these [`outermost`] nodes, or is one of them.
    pub(super) fn is_inside(&self, at: &Address, paths: &[NodePath]) -> bool {
        let nearest = paths[..paths.partition_point(|path| *path <= at.path)].last();
        at.component.as_deref() == self.component()
            && nearest.is_some_and(|path| at.path.starts_with(path))
    }

    /// Puts another valid scene in this one's place, as one step to undo.
    pub(super) fn replace(&mut self, document: Document) -> Result<(), Refusal> {
        self.known_files.extend(paths::named_in(&document, &self.catalog));
        self.apply(&Edit::Document(Box::new(document)))
    }

    pub(super) fn set_assets(&mut self, assets: Assets) {
        self.assets = assets;
        self.assets_revision += 1;
    }

    /// The scene with each file's name put through `rename`.
    pub(super) fn with_files(&self, rename: &dyn Fn(&str) -> String) -> Document {
        let mut document = self.document().clone();
        paths::visit(&mut document, &self.catalog, &mut |name, _| *name = rename(name));
        document
    }

    /// Renames the files throughout the history too, so that undoing brings back no stale path.
    pub(super) fn move_files(&mut self, assets: Assets, rename: &dyn Fn(&str) -> String) {
        self.end_gesture();
        self.set_assets(assets);
        self.known_files = self.known_files.iter().map(|it| (rename(&it.0), it.1)).collect();
        let mut growth = 0;
        let mut visitor = |name: &mut String, _| {
            let former = std::mem::replace(name, rename(name));
            growth += name.len().saturating_sub(former.len());
        };
        for steps in [&mut self.history.done, &mut self.history.undone] {
            // Which of an action's arguments are files depends on its target at the time.
            let mut then = self.content.clone();
            for step in steps.iter_mut().rev() {
                then.rewind(step.operations.clone());
                for operation in &mut step.operations {
                    paths::visit_operation(operation, &then, &self.catalog, &mut visitor);
                }
            }
        }
        let mut document = self.document().clone();
        paths::visit(&mut document, &self.catalog, &mut visitor);
        let steps = self.history.done.iter_mut().chain(&mut self.history.undone);
        for mark in steps.flat_map(|it| [&mut it.before, &mut it.after]).chain([&mut self.now]) {
            mark.budget.spend_bytes(growth);
        }
        self.content_mut().apply(Operation::Document(Box::new(document)));
        self.journal.record(None);
    }

    /// Whether the reader would accept the document, and the files that are new to it can be read.
    fn check(&mut self, touched: &validation::Touched) -> Result<Budget, Refusal> {
        let (budget, excerpt) =
            validation::check(&self.content, &self.catalog, touched, self.now.budget)?;
        for file in paths::named_in(excerpt.as_ref().unwrap_or(self.document()), &self.catalog) {
            if !self.known_files.contains(&file) {
                self.assets.check(&file.0, file.1).map_err(Refusal)?;
                self.known_files.insert(file);
            }
        }
        Ok(budget)
    }

    /// Puts an edit that has been made in the history.
    fn keep(&mut self, before: Mark, undo: Vec<Operation>, changes: Option<Vec<Change>>) {
        self.journal.record(changes);
        let is_alone = self.gesture.is_none();
        let gesture = self.gesture.get_or_insert_with(|| Gesture::new(before));
        gesture.extend(undo);
        self.now.version = match gesture.is_void(&self.content) {
            true => gesture.before.version,
            false => self.journal.revision(),
        };
        if is_alone {
            self.end_gesture();
        }
    }

    /// Rewinds the operations that lead to a mark, and gives those that lead back.
    fn go_to(&mut self, mark: Mark, operations: Vec<Operation>) -> Vec<Operation> {
        let is_same_root = mark.component == self.now.component;
        if !(is_same_root && operations.is_empty()) {
            let changes = operations.iter().rev().map(|it| it.change_in(mark.component.as_deref()));
            self.journal.record(changes.collect::<Option<_>>().filter(|_| is_same_root));
        }
        self.now = mark;
        self.content_mut().rewind(operations)
    }
}

use temblor_scene::{Assets, Catalog, Document, Node, Properties, Role, WidgetType};

use super::edit::swap_roots;
use super::history::{History, Selection, Snapshot};
use super::{Change, Edit, NodePath, Place, Refusal, paths};

/// A scene that is always valid, with its selection and history.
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
    document: Document,
    now: Snapshot,
    history: History,
    /// How things stood when the gesture that is under way began.
    gesture: Option<Snapshot>,
    revision: u64,
    assets_revision: u64,
}

impl Editor {
    /// Starts on a valid document, with nothing selected.
    pub fn new(catalog: Catalog, assets: Assets, document: Document) -> Self {
        let now = Snapshot { text: document.to_json(&catalog), selection: Selection::default() };
        let history = History::default();
        Self {
            catalog,
            assets,
            document,
            now,
            history,
            gesture: None,
            revision: 0,
            assets_revision: 0,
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
        &self.document
    }

    /// The component that is being edited, unless it is the scene itself.
    pub fn component(&self) -> Option<&str> {
        self.now.selection.component.as_deref()
    }

    /// Goes on to edit a component, if there is one of that name, or else the scene itself.
    pub fn open_component(&mut self, name: Option<&str>) {
        let name = name.filter(|&name| self.document.components.contains_key(name));
        if name != self.component() {
            self.end_gesture();
            self.now.selection =
                Selection { component: name.map(str::to_owned), paths: Vec::new() };
            self.revision += 1;
        }
    }

    /// The node that every path starts from: the open component's root, or the scene's.
    pub fn root(&self) -> &Node {
        self.document.root_of(self.component()).unwrap_or(&self.document.root)
    }

    /// What has happened under [`root`](Self::root) since a [`revision`](Self::revision), in order.
    /// Each change has the paths of its own moment. With `None`, anything may have changed.
    pub fn changes_since(&self, revision: u64) -> Option<Vec<Change>> {
        (revision == self.revision).then(Vec::new)
    }

    /// A number that changes when the scene does, so that a view need not compare whole scenes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// A number that changes when the pictures and fonts have to be read again.
    pub fn assets_revision(&self) -> u64 {
        self.assets_revision
    }

    /// The scene as its file would hold it.
    pub fn text(&self) -> &str {
        &self.now.text
    }

    /// The scene's text as it would be if the gesture that is under way were taken back.
    pub fn text_before_gesture(&self) -> &str {
        &self.gesture.as_ref().unwrap_or(&self.now).text
    }

    /// The node at a path, with its type.
    pub fn node(&self, path: &[usize]) -> Option<(&Node, &WidgetType)> {
        let node = self.root().descendant(path)?;
        Some((node, self.document.widget_type(node, &self.catalog)?))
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
        &self.now.selection.paths
    }

    /// Selects a node, if there is one at the path.
    pub fn select(&mut self, path: Option<NodePath>) {
        self.select_all(Vec::from_iter(path));
    }

    /// Selects the nodes that there are at these paths.
    pub fn select_all(&mut self, mut paths: Vec<NodePath>) {
        let mut seen = std::collections::HashSet::new();
        paths.retain(|path| self.root().descendant(path).is_some() && seen.insert(path.clone()));
        self.now.selection.paths = paths;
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
        self.node(parent).is_some_and(|(_, widget)| widget.role.takes(role))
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
        let (mut draft, mut selection) = (self.document.clone(), None);
        swap_roots(&mut draft, self.component());
        edit.apply(&mut draft, &mut selection, self)?;
        swap_roots(&mut draft, self.component());
        let paths = selection.map_or_else(|| self.selected().to_vec(), |path| vec![path]);
        let component = self.component().filter(|&name| draft.components.contains_key(name));
        let selection = Selection { component: component.map(str::to_owned), paths };
        draft.check(&self.catalog)?;
        let text = draft.to_json(&self.catalog);
        let draft = Document::parse(&text, &self.catalog)?;
        // A file that was missing when the scene was opened does not stand in the way of other edits.
        let known = paths::named_in(&self.document, &self.catalog);
        for file in paths::named_in(&draft, &self.catalog).iter().filter(|f| !known.contains(f)) {
            self.assets.check(&file.0, file.1).map_err(Refusal)?;
        }
        let before = self.set_scene(draft, Snapshot { text, selection });
        self.select_all(self.selected().to_vec());
        if self.gesture.is_none() {
            self.history.record(&before, &self.now);
        }
        Ok(())
    }

    /// Makes one step of all the edits from now until [`end_gesture`](Self::end_gesture).
    pub fn begin_gesture(&mut self) {
        self.end_gesture();
        self.gesture = Some(self.now.clone());
    }

    /// Keeps what the gesture did, if there is one.
    pub fn end_gesture(&mut self) {
        if let Some(before) = self.gesture.take() {
            self.history.record(&before, &self.now);
        }
    }

    /// Takes back what the gesture did, and leaves no trace of it in the history.
    pub fn cancel_gesture(&mut self) {
        let before = self.gesture.take();
        self.go_to(before);
    }

    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo() || self.has_gesture_changed()
    }

    /// Whether there is a step to redo.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo() && !self.has_gesture_changed()
    }

    /// Takes back the last step, and selects what was selected before it.
    pub fn undo(&mut self) {
        self.end_gesture();
        let snapshot = self.history.undo(&self.now.text);
        self.go_to(snapshot);
    }

    /// Makes the last undone step again.
    pub fn redo(&mut self) {
        self.end_gesture();
        let snapshot = self.history.redo(&self.now.text);
        self.go_to(snapshot);
    }

    /// Puts another valid scene in this one's place, as one step to undo.
    pub(super) fn replace(&mut self, document: Document) {
        self.begin_gesture();
        let snapshot =
            Snapshot { text: document.to_json(&self.catalog), selection: Selection::default() };
        self.set_scene(document, snapshot);
        self.end_gesture();
    }

    pub(super) fn set_assets(&mut self, assets: Assets) {
        self.assets = assets;
        self.assets_revision += 1;
    }

    /// The scene's text with each file's name put through `rename`.
    pub(super) fn text_with_files(&self, rename: &dyn Fn(&str) -> String) -> String {
        renamed(&self.now.text, &self.catalog, rename)
    }

    /// Renames the files throughout the history too, so that undoing brings back no stale path.
    pub(super) fn move_files(&mut self, assets: Assets, rename: &dyn Fn(&str) -> String) {
        self.end_gesture();
        self.history.rewrite(&self.now.text, |text| renamed(text, &self.catalog, rename));
        self.set_assets(assets);
        self.go_to(Some(Snapshot { text: self.text_with_files(rename), ..self.now.clone() }));
    }

    fn has_gesture_changed(&self) -> bool {
        self.gesture.as_ref().is_some_and(|before| before.text != self.now.text)
    }

    fn go_to(&mut self, snapshot: Option<Snapshot>) {
        if let Some(snapshot) = snapshot {
            self.set_scene(read_back(&snapshot.text, &self.catalog), snapshot);
        }
    }

    /// Replaces the scene, and gives the snapshot of the former one.
    fn set_scene(&mut self, document: Document, snapshot: Snapshot) -> Snapshot {
        self.revision += u64::from(snapshot.text != self.now.text);
        self.document = document;
        std::mem::replace(&mut self.now, snapshot)
    }
}

fn read_back(text: &str, catalog: &Catalog) -> Document {
    Document::parse(text, catalog).expect("only text that the reader accepts is kept")
}

fn renamed(text: &str, catalog: &Catalog, rename: &dyn Fn(&str) -> String) -> String {
    let mut document = read_back(text, catalog);
    paths::visit(&mut document, catalog, &mut |name, _| *name = rename(name));
    document.to_json(catalog)
}

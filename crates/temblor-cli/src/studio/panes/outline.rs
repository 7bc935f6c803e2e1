//! The scene as a tree of rows.

use std::collections::{HashMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

use temblor::prelude::*;
use temblor_scene::{Catalog, Node, Role, WidgetType};

use crate::studio::editing::{Origin, Payload, watch_drags};
use crate::studio::model::{Editor, NodePath, Place};
use crate::studio::{look, on};

#[derive(Clone, Copy)]
pub(super) struct Outline {
    tree: Handle<TreeView>,
}

/// A row for each node, each before its children. They are kept on the tree's node, where drags can read them.
#[derive(Default)]
struct Rows(Vec<Row>);

struct Row {
    item: TreeItem,
    path: NodePath,
    role: Role,
    likeness: Likeness,
}

/// Hashes of a node with all that is in it, of its caption, and of its type. A document gives its
/// nodes no identity, so after a change each takes the former row that is most like it.
type Likeness = [u64; 3];

impl Outline {
    pub(super) fn add(ui: &mut Ui, parent: NodeId) -> Self {
        let pane = ui.add(
            parent,
            Panel::column().grow(1.0).min_height(100.0).padding((8.0, 10.0, 8.0, 8.0)).gap(6.0),
        );
        ui.add(pane, look::heading("Outline").margin((6.0, 0.0)));
        let tree = ui.add(pane, TreeView::new("Outline").grow(1.0).min_height(0.0));
        let outline = Self { tree };
        on(ui, tree, move |studio, ui, _: &Changed| {
            let row = ui[tree].selected().and_then(|item| outline.row(ui, item));
            studio.select(ui, row.map(|row| row.path.clone()));
        });

        let source = DragSource::picking(move |ui, point| {
            let row =
                outline.row(ui, ui[tree].item_at(point)?).filter(|row| !row.path.is_empty())?;
            let payload = Payload { role: row.role, origin: Origin::Scene(row.path.clone()) };
            Some((ui[tree].text(row.item).to_owned(), payload))
        });
        let current = move |ui: &Ui| Some(ui[tree].item_rect(ui[tree].current_item()?)?.center());
        let source = ui.add(tree, source.with_key_origin(current));
        watch_drags(ui, source);
        let fits =
            move |ui: &Ui, payload: &Payload, point| outline.place(ui, payload, point).is_some();
        let target = ui.add(tree, DropTarget::in_tree(tree).only_where(fits));
        on(ui, target, move |studio, ui, drop: &Dropped<Payload>| {
            if let Some(place) = outline.place(ui, &drop.payload, drop.position) {
                studio.drop_payload(ui, &drop.payload, place, None);
            }
        });
        outline
    }

    pub(super) fn node(self) -> NodeId {
        self.tree.id()
    }

    fn row(self, ui: &Ui, item: TreeItem) -> Option<&Row> {
        ui.node_data::<Rows>(self.tree)?.0.iter().find(|row| row.item == item)
    }

    fn place(self, ui: &Ui, payload: &Payload, point: Point) -> Option<Place> {
        let TreePlace { parent, index } = ui[self.tree].place_at(point);
        let row = self.row(ui, parent?)?;
        let fits = row.role.takes(payload.role) && !payload.holds(&row.path);
        fits.then(|| Place { parent: row.path.clone(), index })
    }

    pub(super) fn forget(self, ui: &mut Ui) {
        ui.node_data_mut::<Rows>(self.tree).0.clear();
        ui[self.tree].clear();
    }

    pub(super) fn show(self, ui: &mut Ui, editor: &Editor) {
        let former = std::mem::take(&mut ui.node_data_mut::<Rows>(self.tree).0);
        let tree = &mut ui[self.tree];
        if former.is_empty() {
            let settings = tree.add(None, "Scene settings");
            tree.set_icon(settings, Icon::Settings);
            tree.set_branching(settings, Branching::Never);
        }
        let was_selected = former.iter().find(|row| tree.selected() == Some(row.item));
        let has_moved = was_selected.map(|row| &row.path) != editor.selection();
        let former = former.into_iter().map(|row| (row.item, row.likeness)).collect();
        let mut update = Update { tree: &mut *tree, former, rows: Vec::new() };
        let root = Entry::of(&editor.document().root, editor.catalog());
        update.children(None, &[], root.as_slice());
        let rows = update.rows;

        let selected = rows.iter().find(|row| Some(&row.path) == editor.selection());
        let selected = selected.map_or(tree.children(None)[0], |row| row.item);
        if has_moved || tree.selected() != Some(selected) {
            tree.set_selection([selected]);
        }
        ui.node_data_mut::<Rows>(self.tree).0 = rows;
    }
}

/// A node as the outline shows it.
struct Entry<'a> {
    caption: String,
    widget: &'a WidgetType,
    likeness: Likeness,
    children: Vec<Entry<'a>>,
}

impl<'a> Entry<'a> {
    fn of(node: &Node, catalog: &'a Catalog) -> Option<Self> {
        let (widget, caption) = (catalog.get(&node.type_name)?, look::caption(node));
        let children: Vec<_> =
            node.children.iter().filter_map(|it| Self::of(it, catalog)).collect();
        let inside: Vec<_> = children.iter().map(|child| child.likeness[0]).collect();
        let likeness = [hash((&caption, inside)), hash(&caption), hash(widget.name)];
        Some(Self { caption, widget, likeness, children })
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Brings the tree into line with the scene. A node keeps its row, so what is shut stays shut and
/// the view stays where it is.
struct Update<'a> {
    tree: &'a mut TreeView,
    former: HashMap<TreeItem, Likeness>,
    rows: Vec<Row>,
}

impl Update<'_> {
    fn children(&mut self, parent: Option<TreeItem>, path: &[usize], entries: &[Entry]) {
        let kept = self.keep_rows(parent, entries);
        for (index, (entry, kept)) in entries.iter().zip(kept).enumerate() {
            // The root follows the row for the scene's settings, and its path is empty.
            let (place, path) = match parent {
                Some(_) => (TreePlace { parent, index }, [path, &[index]].concat()),
                None => (TreePlace { parent, index: 1 }, Vec::new()),
            };
            let item = kept.unwrap_or_else(|| self.insert(place, entry.widget));
            if self.tree.children(parent)[place.index] != item {
                self.tree.move_to(item, place).expect("it moves among its siblings");
            }
            if self.tree.text(item) != entry.caption {
                self.tree.set_text(item, &*entry.caption);
            }
            let (role, likeness) = (entry.widget.role, entry.likeness);
            self.rows.push(Row { item, path: path.clone(), role, likeness });
            self.children(Some(item), &path, &entry.children);
        }
    }

    /// Finds each entry its former row under `parent`, and removes the rows that are left over.
    fn keep_rows(&mut self, parent: Option<TreeItem>, entries: &[Entry]) -> Vec<Option<TreeItem>> {
        let (present, mut kept) = (self.tree.children(parent).to_vec(), vec![None; entries.len()]);
        for level in 0..3 {
            let mut free: HashMap<u64, VecDeque<TreeItem>> = HashMap::new();
            for item in &present {
                if let Some(likeness) = self.former.get(item) {
                    free.entry(likeness[level]).or_default().push_back(*item);
                }
            }
            for (entry, kept) in entries.iter().zip(&mut kept).filter(|(_, kept)| kept.is_none()) {
                *kept = free.get_mut(&entry.likeness[level]).and_then(VecDeque::pop_front);
                if let Some(item) = kept {
                    self.former.remove(item);
                }
            }
        }
        for item in present.into_iter().filter(|item| self.former.contains_key(item)) {
            self.tree.remove(item);
        }
        kept
    }

    fn insert(&mut self, place: TreePlace, widget: &WidgetType) -> TreeItem {
        let item = self.tree.insert(place, "");
        self.tree.set_icon(item, look::icon(widget));
        self.tree.set_expanded(item, true);
        if widget.role == Role::Decorator {
            self.tree.set_branching(item, Branching::Never);
        }
        item
    }
}

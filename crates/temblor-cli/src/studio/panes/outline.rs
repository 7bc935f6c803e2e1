//! The scene as a tree of rows.

use std::collections::{HashMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

use temblor::prelude::*;
use temblor_scene::{Catalog, Node, Role};

use crate::studio::editing::{Origin, Payload, on_drag_started};
use crate::studio::model::{NodePath, Place};
use crate::studio::{Studio, look, state};

#[derive(Clone, Copy)]
struct Outline {
    tree: Handle<TreeView>,
    /// A row for each node of the scene, each before its children.
    rows: Signal<Vec<Row>>,
}

struct Row {
    item: TreeItem,
    path: NodePath,
    role: Role,
    fingerprint: Fingerprint,
}

/// Hashes of a node with all that is in it, of its caption, and of its type. A document gives its
/// nodes no identity, so after a change each takes the former row that is most like it.
type Fingerprint = [u64; 3];

pub(super) fn outline(ui: &mut Ui) -> NewNode<Panel> {
    let outline @ Outline { tree, .. } =
        Outline { tree: ui.reserve(), rows: ui.signal(Vec::new()) };
    let source = DragSource::picking(move |ui, point| {
        let row = outline.row(ui, ui[tree].item_at(point)?).filter(|row| !row.path.is_empty())?;
        let payload = Payload { role: row.role, origin: Origin::Scene(row.path.clone()) };
        Some((ui[tree].text(row.item).to_owned(), payload))
    })
    .with_key_origin(move |ui| Some(ui[tree].item_rect(ui[tree].current_item()?)?.center()))
    .when_with_state(on_drag_started);
    let target = DropTarget::in_tree(tree)
        .only_where(move |ui: &Ui, payload: &Payload, point| {
            outline.place(ui, payload, point).is_some()
        })
        .when_with_state(move |ui, studio: &mut Studio, drop: &Dropped<Payload>| {
            if let Some(place) = outline.place(ui, &drop.payload, drop.position) {
                studio.drop_payload(ui, &drop.payload, place, None);
            }
        });
    let view = TreeView::new("Outline")
        .known_as(tree)
        .follow_node(|ui| state(ui).generation, move |ui, _, _| outline.clear(ui))
        .follow_node(|ui| state(ui).revision(), move |ui, _, _| outline.update_rows(ui))
        .follow_node(
            |ui| state(ui).selection(),
            move |ui, _, path| outline.select(ui, path.as_ref(), false),
        )
        .when_with_state(move |ui, studio: &mut Studio, _: &Changed| {
            let row = ui[tree].selected().and_then(|item| outline.row(ui, item));
            studio.select(ui, row.map(|row| row.path.clone()));
            // The user may have deselected the only row, and the outline always shows a selection.
            outline.select(ui, studio.editor().selection(), false);
        })
        .with_children((source, target));
    Panel::column()
        .grow(1.0)
        .min_height(100.0)
        .padding((8.0, 10.0, 8.0, 8.0))
        .gap(6.0)
        .with_children((
            look::heading("Outline").margin((6.0, 0.0)),
            super::with_context_menu(view.grow(1.0).min_height(0.0)),
        ))
}

impl Outline {
    fn row(self, ui: &Ui, item: TreeItem) -> Option<&Row> {
        ui[self.rows].iter().find(|row| row.item == item)
    }

    /// Where in the scene a drop at this point would go, if the payload belongs there.
    fn place(self, ui: &Ui, payload: &Payload, point: Point) -> Option<Place> {
        let TreePlace { parent, index } = ui[self.tree].place_at(point);
        let row = self.row(ui, parent?)?;
        let fits = row.role.takes(payload.role) && !payload.holds(&row.path);
        fits.then(|| Place { parent: row.path.clone(), index })
    }

    /// Leaves only the row for the scene's settings.
    fn clear(self, ui: &mut Ui) {
        ui[self.rows].clear();
        let tree = &mut ui[self.tree];
        tree.clear();
        let settings = tree.add(None, "Scene settings");
        tree.set_icon(settings, Icon::Settings);
        tree.set_branching(settings, Branching::Never);
    }

    fn update_rows(self, ui: &mut Ui) {
        let editor = state(ui).editor();
        let root = Entry::of(editor.root(), editor.catalog());
        let selected = ui[self.tree].selected();
        let selected_path =
            selected.and_then(|item| self.row(ui, item)).map(|row| row.path.clone());
        let former = ui[self.rows].iter().map(|row| (row.item, row.fingerprint)).collect();
        let mut update = Update { tree: &mut ui[self.tree], former, rows: Vec::new() };
        update.children(None, &[], root.as_slice());
        let rows = update.rows;
        ui[self.rows] = rows;
        let path = state(ui).selection();
        self.select(ui, path.as_ref(), path != selected_path);
    }

    /// Selects the row of the node at `path`, or else the row for the scene's settings. A row that
    /// is selected already is scrolled into view only if it `has_moved`.
    fn select(self, ui: &mut Ui, path: Option<&NodePath>, has_moved: bool) {
        let (rows, tree) = (&ui[self.rows], &ui[self.tree]);
        let index = rows.binary_search_by(|row| Some(&row.path).cmp(&path));
        let item = index.map_or(tree.children(None)[0], |index| rows[index].item);
        if has_moved || tree.selected() != Some(item) {
            ui[self.tree].set_selection([item]);
        }
    }
}

/// A node as the outline shows it.
struct Entry {
    caption: String,
    role: Role,
    icon: Icon,
    fingerprint: Fingerprint,
    children: Vec<Entry>,
}

impl Entry {
    fn of(node: &Node, catalog: &Catalog) -> Option<Self> {
        let (widget, caption) = (catalog.get(&node.type_name)?, look::caption(node));
        let children: Vec<_> =
            node.children.iter().filter_map(|it| Self::of(it, catalog)).collect();
        let inside: Vec<_> = children.iter().map(|child| child.fingerprint[0]).collect();
        let fingerprint = [hash((&caption, inside)), hash(&caption), hash(widget.name)];
        Some(Self { caption, role: widget.role, icon: look::icon(widget), fingerprint, children })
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
    former: HashMap<TreeItem, Fingerprint>,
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
            let item = kept.unwrap_or_else(|| self.insert(place, entry));
            if self.tree.children(parent)[place.index] != item {
                self.tree.move_to(item, place).expect("it moves among its siblings");
            }
            if self.tree.text(item) != entry.caption {
                self.tree.set_text(item, &*entry.caption);
            }
            let (role, fingerprint) = (entry.role, entry.fingerprint);
            self.rows.push(Row { item, path: path.clone(), role, fingerprint });
            self.children(Some(item), &path, &entry.children);
        }
    }

    /// Finds each entry its former row under `parent`, and removes the rows that are left over.
    fn keep_rows(&mut self, parent: Option<TreeItem>, entries: &[Entry]) -> Vec<Option<TreeItem>> {
        let (present, mut kept) = (self.tree.children(parent).to_vec(), vec![None; entries.len()]);
        for level in 0..3 {
            let mut free: HashMap<u64, VecDeque<TreeItem>> = HashMap::new();
            for item in &present {
                if let Some(fingerprint) = self.former.get(item) {
                    free.entry(fingerprint[level]).or_default().push_back(*item);
                }
            }
            for (entry, kept) in entries.iter().zip(&mut kept).filter(|(_, kept)| kept.is_none()) {
                *kept = free.get_mut(&entry.fingerprint[level]).and_then(VecDeque::pop_front);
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

    fn insert(&mut self, place: TreePlace, entry: &Entry) -> TreeItem {
        let item = self.tree.insert(place, "");
        self.tree.set_icon(item, entry.icon.clone());
        self.tree.set_expanded(item, true);
        if entry.role == Role::Decorator {
            self.tree.set_branching(item, Branching::Never);
        }
        item
    }
}

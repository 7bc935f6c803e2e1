//! The scene as a tree of rows.

use temblor::prelude::*;
use temblor_scene::Role;

use crate::studio::editing::{Cargo, Origin};
use crate::studio::model::{Editor, NodePath, Place, nodes};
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
    type_name: &'static str,
    role: Role,
}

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
            let cargo = Cargo { role: row.role, origin: Origin::Scene(row.path.clone()) };
            Some((ui[tree].text(row.item).to_owned(), cargo))
        });
        let current = move |ui: &Ui| Some(ui[tree].item_rect(ui[tree].current_item()?)?.center());
        ui.add(tree, source.with_key_origin(current));
        let fits = move |ui: &Ui, cargo: &Cargo, point| outline.place(ui, cargo, point).is_some();
        let target = ui.add(tree, DropTarget::in_tree(tree).only_where(fits));
        on(ui, target, move |studio, ui, drop: &Dropped<Cargo>| {
            if let Some(place) = outline.place(ui, &drop.payload, drop.position) {
                studio.unload(ui, &drop.payload, place, None);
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

    fn place(self, ui: &Ui, cargo: &Cargo, point: Point) -> Option<Place> {
        let TreePlace { parent, index } = ui[self.tree].place_at(point);
        let row = self.row(ui, parent?)?;
        let fits = row.role.takes(cargo.role) && !cargo.holds(&row.path);
        fits.then(|| Place { parent: row.path.clone(), index })
    }

    pub(super) fn forget(self, ui: &mut Ui) {
        ui.node_data_mut::<Rows>(self.tree).0.clear();
    }

    pub(super) fn show(self, ui: &mut Ui, editor: &Editor) {
        let mut rows = std::mem::take(&mut ui.node_data_mut::<Rows>(self.tree).0);
        let (tree, nodes) = (&mut ui[self.tree], nodes(editor.document()));
        let shown = rows.iter().map(|row| (&row.path, row.type_name));
        if !shown.eq(nodes.iter().map(|(path, node)| (path, &*node.type_name))) {
            rows = refill(tree, &rows, editor);
        }
        for (row, (_, node)) in rows.iter().zip(&nodes) {
            let caption = look::caption(node);
            if tree.text(row.item) != caption {
                tree.set_text(row.item, caption);
            }
        }
        let selected = rows.iter().find(|row| Some(&row.path) == editor.selection());
        let selected = selected.map_or(tree.children(None)[0], |row| row.item);
        if tree.selected() != Some(selected) {
            tree.set_selection([selected]);
        }
        ui.node_data_mut::<Rows>(self.tree).0 = rows;
    }
}

/// Replaces the rows. One that was shut stays so, if a node of its type is still in its place.
fn refill(tree: &mut TreeView, former: &[Row], editor: &Editor) -> Vec<Row> {
    let shut: Vec<_> = former.iter().filter(|row| !tree.is_expanded(row.item)).collect();
    tree.clear();
    let settings = tree.add(None, "Scene settings");
    tree.set_icon(settings, Icon::Settings);
    tree.set_branching(settings, Branching::Never);
    let (mut rows, mut ancestors) = (Vec::new(), Vec::new());
    for (path, _) in nodes(editor.document()) {
        let Some((_, widget)) = editor.node(&path) else { continue };
        ancestors.truncate(path.len());
        let item = tree.add(ancestors.last().copied(), "");
        tree.set_icon(item, look::icon(widget));
        tree.set_expanded(
            item,
            !shut.iter().any(|row| row.path == path && row.type_name == widget.name),
        );
        if widget.role == Role::Decorator {
            tree.set_branching(item, Branching::Never);
        }
        ancestors.push(item);
        rows.push(Row { item, path, type_name: widget.name, role: widget.role });
    }
    rows
}

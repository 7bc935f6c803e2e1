//! The scene as a tree of rows.
//!
//! The rows have the shape of the nodes, so a row's path is its place in the tree. An edit patches
//! the rows that it changed.

use std::collections::{HashMap, HashSet, VecDeque};

use temblor::prelude::*;
use temblor_scene::{Node, Role};

use crate::studio::command::Command;
use crate::studio::editing::{Origin, Payload, on_drag_started};
use crate::studio::model::{Change, Editor, NodePath, Place};
use crate::studio::{Revision, Studio, defer, look, state};

#[derive(Clone, Copy)]
struct Outline(Handle<TreeView>);

pub(super) fn outline(ui: &mut Ui) -> NewNode<Panel> {
    let outline @ Outline(tree) = Outline(ui.reserve());
    let source = DragSource::picking(move |ui, point| {
        let item = ui[tree].item_at(point)?;
        let path = path_of(&ui[tree], item).filter(|path| !path.is_empty())?;
        let payload =
            Payload { role: state(ui).editor().role(&path)?, origin: Origin::Scene(path) };
        Some((ui[tree].text(item).to_owned(), payload))
    })
    .with_key_origin(move |ui| Some(ui[tree].item_rect(ui[tree].current_item()?)?.center()))
    .when_with_state(on_drag_started);
    let target = DropTarget::in_tree(tree)
        .only_where(move |ui: &Ui, payload: &Payload, point| {
            outline.place(ui, state(ui).editor(), payload, point).is_some()
        })
        .when_with_state(move |ui, studio: &mut Studio, drop: &Dropped<Payload>| {
            if let Some(place) = outline.place(ui, studio.editor(), &drop.payload, drop.position) {
                studio.drop_payload(ui, &drop.payload, place, None);
            }
        });
    let content = |ui: &Ui| (state(ui).revision(), state(ui).editor().selected().to_vec());
    let mut shown = None;
    let view = TreeView::new("Outline")
        .multi_select()
        .known_as(tree)
        .follow_node(content, move |ui, _, (revision, selected)| {
            outline.catch_up(ui, shown.replace(revision), revision);
            outline.select(ui, &selected);
        })
        .when_with_state(move |ui, studio: &mut Studio, _: &Changed| {
            let (rows, current) = (&ui[tree], ui[tree].current_item());
            let mut items = rows.selection().to_vec();
            items.sort_by_key(|&item| Some(item) == current);
            let paths = items.into_iter().filter_map(|item| path_of(rows, item)).collect();
            studio.select_all(ui, paths);
            // The user may have deselected the only row, and the outline always shows a selection.
            outline.select(ui, studio.editor().selected());
        })
        // The tree would take this key to select its rows at every level.
        .when_key(|ui, press| {
            let selects_all = Shortcut::command('a').matches(press);
            if selects_all {
                defer(ui, |studio, ui| studio.run(ui, Command::SelectAll));
            }
            selects_all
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

/// The top level has the row for the scene's settings, and then the root's.
fn item_at(tree: &TreeView, path: &[usize]) -> Option<TreeItem> {
    let root = *tree.children(None).get(1)?;
    path.iter().try_fold(root, |item, &index| tree.children(item).get(index).copied())
}

/// The path of a row's node. The row for the scene's settings has none.
fn path_of(tree: &TreeView, item: TreeItem) -> Option<NodePath> {
    let lineage = std::iter::successors(Some(item), |&item| tree.parent(item));
    let mut path: NodePath = lineage.map(|item| tree.place_of(item).index).collect();
    path.pop().filter(|&top| top == 1)?;
    path.reverse();
    Some(path)
}

impl Outline {
    /// Where in the scene a drop at this point would go, if the payload belongs there.
    fn place(self, ui: &Ui, editor: &Editor, payload: &Payload, point: Point) -> Option<Place> {
        let TreePlace { parent, index } = ui[self.0].place_at(point);
        let parent = path_of(&ui[self.0], parent?)?;
        let fits = editor.takes(&parent, payload.role) && !payload.holds(&parent);
        fits.then_some(Place { parent, index })
    }

    fn catch_up(self, ui: &mut Ui, shown: Option<Revision>, now: Revision) {
        let (shown, editor) =
            (shown.filter(|it| it.generation == now.generation), state(ui).editor());
        let Some(changes) = shown.and_then(|shown| editor.changes_since(shown.document)) else {
            let (root, tree) = (Entry::of(editor.root(), editor), &mut ui[self.0]);
            if shown.is_none() {
                tree.clear();
                let settings = tree.add(None, "Scene settings");
                tree.set_icon(settings, Icon::Settings);
                tree.set_branching(settings, Branching::Never);
            }
            let item = item_at(tree, &[]).unwrap_or_else(|| tree.add(None, ""));
            return root.show_all(tree, item, &HashSet::new());
        };
        // A node that is moved leaves and comes back, and what was shut in it stays shut.
        let mut shut = HashSet::new();
        for change in changes {
            let editor = state(ui).editor();
            let (path, entry) = match &change {
                Change::Inserted(path, node) | Change::Updated(path, node) => {
                    (path, Some(Entry::of(node, editor)))
                }
                Change::Removed(path) => (path, None),
            };
            let (Place { parent, index }, tree) = (Place::before(path), &mut ui[self.0]);
            match (&change, entry, item_at(tree, path)) {
                (Change::Inserted(..), Some(entry), _) => {
                    let item = tree.insert(TreePlace { parent: item_at(tree, &parent), index }, "");
                    entry.show_all(tree, item, &shut);
                }
                (_, Some(entry), Some(item)) => entry.show(tree, item),
                (_, None, Some(item)) => {
                    note_shut(tree, item, &mut shut);
                    tree.remove(item);
                }
                (_, _, None) => {}
            }
        }
    }

    /// Selects the rows of these nodes, or else the row for the scene's settings. If they are
    /// selected already, the view stays where it is.
    fn select(self, ui: &mut Ui, paths: &[NodePath]) {
        let tree = &ui[self.0];
        let mut items: Vec<_> = paths.iter().rev().filter_map(|path| item_at(tree, path)).collect();
        if items.is_empty() {
            items.extend(tree.children(None).first());
        }
        if items.iter().collect::<HashSet<_>>() != tree.selection().iter().collect() {
            ui[self.0].set_selection(items);
        }
    }
}

/// Notes the text of each row in and under `item` that hides its children, with their number.
fn note_shut(tree: &TreeView, item: TreeItem, shut: &mut HashSet<(String, usize)>) {
    if !tree.is_expanded(item) {
        shut.insert((tree.text(item).to_owned(), tree.children(item).len()));
    }
    tree.children(item).iter().for_each(|&child| note_shut(tree, child, shut));
}

/// A node as the outline shows it.
struct Entry {
    text: String,
    icon: Icon,
    branching: Branching,
    children: Vec<Entry>,
}

impl Entry {
    fn of(node: &Node, editor: &Editor) -> Self {
        let (mut text, widget) = (look::caption(node), editor.catalog().get(&node.type_name));
        if let Some(each) = &node.each {
            text += &format!(", for each {} in {}", each.item, each.list);
        }
        let icon = match (widget, node.component()) {
            _ if node.each.is_some() => {
                look::drawing("M2.5 6.5H10.5V13.5H2.5ZM5 4.2H12.5V11M7.5 2H14.5V8.5")
            }
            (Some(widget), _) => look::icon(widget),
            (None, Some(_)) => look::use_icon(),
            (None, None) => look::slot_icon(),
        };
        let is_decorator = editor.role_of(node) == Role::Decorator;
        let branching = if is_decorator { Branching::Never } else { Branching::Auto };
        let children = node.children.iter().map(|child| Self::of(child, editor)).collect();
        Self { text, icon, branching, children }
    }

    /// Makes a row show this node, and leaves the rows inside it alone.
    fn show(&self, tree: &mut TreeView, item: TreeItem) {
        if tree.text(item) != self.text || tree.icon(item) != Some(&self.icon) {
            tree.set_text(item, &*self.text);
            tree.set_icon(item, self.icon.clone());
            tree.set_branching(item, self.branching);
        }
    }

    /// Makes a row and those inside it show this node. A document gives its nodes no identity, so each
    /// child takes a row that has its text, or else one that is left over. That way what is shut stays
    /// shut, and the view stays where it is. A new row is open, unless it is like one in `shut`.
    fn show_all(&self, tree: &mut TreeView, item: TreeItem, shut: &HashSet<(String, usize)>) {
        if tree.text(item).is_empty() {
            tree.set_expanded(item, !shut.contains(&(self.text.clone(), self.children.len())));
        }
        self.show(tree, item);
        let mut by_text = HashMap::<&str, VecDeque<TreeItem>>::new();
        for &row in tree.children(item) {
            by_text.entry(tree.text(row)).or_default().push_back(row);
        }
        let kept = self.children.iter().map(|child| by_text.get_mut(&*child.text)?.pop_front());
        let kept: Vec<_> = kept.collect();
        let taken: HashSet<_> = kept.iter().flatten().collect();
        let mut spare: VecDeque<_> =
            tree.children(item).iter().copied().filter(|row| !taken.contains(row)).collect();
        for (index, (child, &kept)) in self.children.iter().zip(&kept).enumerate() {
            let place = TreePlace { parent: Some(item), index };
            let row = kept.or_else(|| spare.pop_front()).unwrap_or_else(|| tree.insert(place, ""));
            if tree.children(item)[index] != row {
                tree.move_to(row, place).expect("it moves among its siblings");
            }
            child.show_all(tree, row, shut);
        }
        spare.into_iter().for_each(|row| tree.remove(row));
    }
}

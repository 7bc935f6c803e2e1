use std::time::Duration;

use temblor::Wake;
use temblor::prelude::*;
use temblor::testing::Harness;

use crate::containers::assert_looks;

/// Adds a tree of these items, which the user can rearrange.
fn add_tree(ui: &mut Ui, parent: NodeId, items: &[impl AsRef<str>]) -> Handle<TreeView> {
    let tree = ui.add(parent, TreeView::new("Layers").grow(1.0));
    items.iter().for_each(|text| _ = ui[tree].add(None, text.as_ref()));
    ui.add(tree, DragSource::tree_items(tree));
    let target = ui.add(tree, DropTarget::in_tree(tree));
    ui.on(target, move |ui, drop: &Dropped<TreeItem>| {
        let place = ui[tree].place_at(drop.position);
        ui[tree].move_to(drop.payload, place).unwrap();
        ui[tree].set_selection([drop.payload]);
    });
    tree
}

/// Five rows of 28 px show.
fn layers(items: &[impl AsRef<str>]) -> (Harness<()>, Handle<TreeView>) {
    let mut ui = Ui::new();
    let root = ui.root().id();
    let tree = add_tree(&mut ui, root, items);
    (Harness::new(App::new(ui, ()), (200, 142)), tree)
}

fn outline(tree: &TreeView, parent: Option<TreeItem>) -> String {
    let written = |&item: &TreeItem| match outline(tree, Some(item)) {
        inside if inside.is_empty() => tree.text(item).to_string(),
        inside => format!("{}({inside})", tree.text(item)),
    };
    tree.children(parent).iter().map(written).collect::<Vec<_>>().join(" ")
}

#[test]
fn items_are_dragged_before_inside_and_after_others_but_not_into_themselves() {
    let (mut screen, tree) = layers(&["a", "b", "c"]);
    let drags = [
        ("c", 4.0, "c a b"),
        ("b", 15.0, "c(b) a"),
        ("c", 43.0, "c(b) a"),
        ("a", 54.0, "c(b a)"),
        ("b", 130.0, "c(a) b"),
    ];
    for (item, y, result) in drags {
        screen.advance(Duration::from_secs(1));
        screen.drag(item, (100.0, y));
        assert_eq!(outline(&screen.ui()[tree], None), result, "{item} to {y}");
    }
}

#[test]
fn the_keys_step_through_every_place_in_a_tree() {
    let (mut screen, tree) = layers(&["a", "b", "c"]);
    screen.keys("Tab Down Ctrl+M Down Down Down Down Up Enter");
    assert_eq!(screen.announcements()[1..5], ["After a", "Before b", "Inside b", "After b"]);
    assert_eq!(outline(&screen.ui()[tree], None), "b(a) c");
}

#[test]
fn a_drag_that_rests_at_the_edge_scrolls_to_the_end_and_then_sleeps() {
    let items: Vec<String> = (0..20).map(|number| number.to_string()).collect();
    let (mut screen, tree) = layers(&items);
    screen.press("0");
    screen.hover((100.0, 138.0));
    screen.play(Duration::from_secs(2));
    assert_eq!(screen.wake(), Wake::Idle);
    screen.release();
    assert!(outline(&screen.ui()[tree], None).ends_with("19 0"));
}

#[test]
fn the_scroll_bar_of_a_tree_starts_no_drag() {
    let items: Vec<String> = (0..20).map(|number| number.to_string()).collect();
    let (mut screen, tree) = layers(&items);
    screen.drag((194.0, 10.0), (194.0, 140.0));
    assert!(screen.shows("19") && outline(&screen.ui()[tree], None) == items.join(" "));
}

#[test]
fn rows_of_a_list_are_carried_past_its_edge_by_the_keys() {
    let mut ui = Ui::new();
    let list =
        ui.add(ui.root(), VirtualList::generated("Songs", 50, |row| row.to_string()).grow(1.0));
    ui.add(list, DragSource::list_rows(list));
    let target = ui.add(list, DropTarget::<usize>::in_list(list));
    let mut app = App::new(ui, Vec::new());
    app.on(target, move |ui, moves, drop: &Dropped<usize>| {
        moves.push((drop.payload, ui[list].gap_at(drop.position)));
    });
    let mut screen = Harness::new(app, (200, 142));
    screen.drag("3", (100.0, 30.0));
    screen.keys(&format!("Ctrl+M {} Enter", "Down ".repeat(10)));
    assert_eq!(*screen.state(), [(3, 1), (3, 13)]);
}

#[test]
fn a_drag_between_two_items_of_a_tree() {
    let build = |ui: &mut Ui, page: Handle<Panel>| {
        _ = add_tree(ui, page.id(), &["Sky", "Hills", "Player", "Score"])
    };
    assert_looks("drag_in_tree", (240, 150), build, |screen| {
        screen.press("Score");
        screen.hover((110.0, 42.0));
    });
}

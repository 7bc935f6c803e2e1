use temblor::TreeError;
use temblor::accesskit::{Action, Role};
use temblor::prelude::*;
use temblor::testing::Harness;

/// `src` holds `ui` and `main.rs`, and `ui` holds `dial.rs`. The state counts changes of selection.
fn files() -> (Harness<u32>, Handle<TreeView>, [TreeItem; 5]) {
    let mut tree = TreeView::new("Files").multi_select();
    let source = tree.add(None, "src");
    let folder = tree.add(source, "ui");
    let items = [
        source,
        folder,
        tree.add(folder, "dial.rs"),
        tree.add(source, "main.rs"),
        tree.add(None, "README"),
    ];
    let mut ui = Ui::new();
    let tree = ui.add(ui.root(), tree.grow(1.0));
    let mut app = App::new(ui, 0);
    app.on(tree, |_, changes, _: &Changed| *changes += 1);
    (Harness::new(app, (240, 180)), tree, items)
}

#[test]
fn the_chevron_opens_an_item_without_selecting_it() {
    let (mut screen, tree, items) = files();
    screen.click((12.0, 15.0));
    assert!(screen.shows("main.rs") && !screen.shows("dial.rs"));
    assert_eq!(*screen.state(), 0);
    screen.click("main.rs");
    assert_eq!(screen.ui()[tree].selection(), [items[3]]);
}

#[test]
fn right_opens_and_goes_in_and_left_shuts_and_goes_out() {
    let (mut screen, _, _) = files();
    let path = [
        ("Tab Down", "src"),
        ("Right Right", "ui"),
        ("Right Right Right", "dial.rs"),
        ("Left", "ui"),
        ("Left Down", "main.rs"),
    ];
    for (keys, current) in path {
        screen.keys(keys);
        assert_eq!(screen.focused_label().as_deref(), Some(current), "after {keys}");
    }
    screen.type_text("r");
    assert_eq!(screen.find("README").is_selected(), Some(true));
}

#[test]
fn the_selection_stays_with_its_items_as_rows_come_and_go() {
    let (mut screen, tree, items) = files();
    screen.keys("Tab Down Shift+Down");
    screen.act("src", Action::Expand, None);
    assert_eq!(screen.ui()[tree].selection(), [items[0], items[4]]);
    let (inner, outer) = (screen.find("ui"), screen.find("README"));
    assert_eq!((inner.role(), inner.data().level()), (Role::TreeItem, Some(1)));
    assert_eq!((inner.is_selected(), outer.is_selected()), (Some(false), Some(true)));
    screen.edit(|ui, _| ui[tree].remove(items[0]));
    assert_eq!(screen.ui()[tree].selection(), [items[4]]);
    assert!(!screen.ui()[tree].contains(items[2]));
}

#[test]
fn shutting_an_item_moves_a_selection_inside_it_onto_it() {
    let (mut screen, tree, items) = files();
    screen.edit(|ui, _| ui[tree].set_selection([items[2]]));
    assert!(screen.shows("dial.rs"));
    screen.act("src", Action::Collapse, None);
    assert_eq!((screen.ui()[tree].selected(), *screen.state()), (Some(items[0]), 1));
}

#[test]
fn children_can_be_loaded_when_an_item_is_first_opened() {
    let (mut screen, tree, items) = files();
    screen.edit(|ui, _| {
        ui[tree].set_branching(items[4], Branching::Always);
        ui.on(tree, move |ui, &ItemToggled(item)| _ = ui[tree].add(item, "Loaded"));
    });
    screen.keys("Tab End Right Right");
    assert_eq!(screen.focused_label().as_deref(), Some("Loaded"));
}

#[test]
fn an_item_moves_to_a_place_but_not_into_itself() {
    let mut tree = TreeView::new("Letters");
    let [a, b, c] = ["a", "b", "c"].map(|text| tree.add(None, text));
    tree.move_to(a, tree.place_of(c)).unwrap();
    assert_eq!(tree.children(None), [b, a, c]);
    tree.move_to(c, TreePlace { parent: Some(b), index: 9 }).unwrap();
    assert_eq!(tree.move_to(b, TreePlace { parent: Some(c), index: 0 }), Err(TreeError::Cycle));
    tree.remove(b);
    assert_eq!(tree.move_to(c, tree.place_of(a)), Err(TreeError::Stale));
}

#[test]
fn a_very_deep_tree_is_shown_and_removed() {
    let (mut screen, tree, items) = files();
    screen.edit(|ui, _| {
        let tree = &mut ui[tree];
        let last =
            (0..20_000).fold(items[4], |parent, level| tree.add(parent, format!("Level {level}")));
        tree.set_selection([last]);
    });
    assert_eq!(screen.bounds("Level 19999").y1, 169.0);
    screen.edit(|ui, _| ui[tree].remove(items[4]));
    assert_eq!(screen.bounds("src").origin(), Point::new(1.0, 1.0));
}

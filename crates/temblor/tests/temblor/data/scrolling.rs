use temblor::MAX_DEPTH;
use temblor::prelude::*;
use temblor::testing::Harness;

fn table() -> Table {
    Table::new("Rows", [Column::new("A").editable()], (0..100).map(|row| [format!("Row {row}")]))
}

fn assert_scrolls<W: Emits<Scrolled>>(view: W) {
    let mut ui = Ui::new();
    let view = ui.add(ui.root(), view.grow(1.0));
    ui.set_scroll(view, Vec2::new(0.0, 280.0));
    let mut app = App::new(ui, 0);
    app.on(view, |_, count, _: &Scrolled| *count += 1);
    let mut screen = Harness::new(app, (200, 142));
    assert!(screen.shows("Row 10") && !screen.shows("Row 9"));
    screen.edit(|ui, _| {
        ui.set_scroll(view, Vec2::new(0.0, 1e9));
        assert!((2_600.0..2_800.0).contains(&ui.scroll(view).y));
    });
    assert!(screen.shows("Row 99"));
    screen.scroll(view, (0.0, -10.0));
    assert_eq!(*screen.state(), 3);
}

#[test]
fn every_view_scrolls_to_an_offset_and_says_so() {
    assert_scrolls(table());
    assert_scrolls(VirtualList::generated("Rows", 100, |row| format!("Row {row}")));
    let mut tree = TreeView::new("Rows");
    (0..100).for_each(|row| _ = tree.add(None, format!("Row {row}")));
    assert_scrolls(tree);
}

#[test]
fn views_work_at_the_greatest_depth_and_keep_their_rows_when_their_children_are_removed() {
    let mut ui = Ui::new();
    let deepest = (1..MAX_DEPTH).fold(ui.root().id(), |it, _| ui.add(it, Panel::column()).id());
    let table = ui.add(deepest, table().height(100.0));
    let build = |ui: &mut Ui, row| _ = ui.add(row, Button::new("Open"));
    ui.add(deepest, VirtualList::of_widgets("List", 1, build, |_, (), _| {}).height(60.0));
    let mut screen = Harness::new(App::new(ui, ()), (240, 200));
    screen.click("Row 1");
    screen.type_text("x");
    screen.edit(|ui, _| ui.remove_children(table));
    screen.keys("Enter");
    assert!(screen.shows("x") && screen.shows("Open"));
}

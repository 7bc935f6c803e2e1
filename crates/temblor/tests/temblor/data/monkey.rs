use temblor::prelude::*;
use temblor::testing::Monkey;

/// The data views inside every kind of container, with rows to drag between them.
fn workbench() -> App<()> {
    let mut ui = Ui::new();
    let screens = ui.add(ui.root(), ScreenStack::new().pop_on_escape().grow(1.0));
    let split = ui.add(screens, Splitter::row("Divider"));
    let side = ui.add(split, ScrollView::new("Side").both_ways());
    let section = ui.add(side, Collapsible::new("Layers").open());
    let tree = ui.add(section, TreeView::new("Tree").multi_select());
    (0..12).fold(None, |last, row| Some(ui[tree].add(last.filter(|_| row % 3 > 0), "Item")));
    ui.add(tree, DragSource::tree_items(tree));
    let target = ui.add(tree, DropTarget::in_tree(tree));
    ui.on(target, move |ui, drop: &Dropped<TreeItem>| {
        let place = ui[tree].place_at(drop.position);
        ui[tree].move_to(drop.payload, place).unwrap();
    });

    let tabs = ui.add(split, Tabs::new("Views"));
    let columns = ["A", "B", "C"].map(|title| Column::new(title).sortable().editable());
    let table = Table::new("Table", columns, (0..40).map(|row| [row.to_string()]));
    ui.add(tabs, table.select_cells().multi_select().numbered_from(1));
    let list = ui.add(tabs, VirtualList::generated("List", 1_000, |row| row.to_string()));
    ui.add(list, DragSource::list_rows(list));
    ui.add(section, DropTarget::<usize>::new());
    ui.on(list, move |ui, _: &Submitted| {
        let back = ui.add(screens, Button::new("Back"));
        ui.on(back, move |ui, _: &Clicked| ui[screens].pop());
    });
    App::new(ui, ())
}

#[test]
fn random_input_finds_no_fault_in_the_containers_the_views_or_dragging() {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    Monkey::new(setting("MONKEY_SEED", 1), (400, 240), workbench).run(setting("MONKEY_STEPS", 500));
}

use temblor::prelude::*;

use crate::containers::assert_looks;

#[test]
fn a_list_with_a_run_selected() {
    let build = |ui: &mut Ui, page| {
        let text = |row| format!("Seismogram {}", row + 1);
        ui.add(page, VirtualList::generated("Records", 10_000_000, text).multi_select().grow(1.0));
    };
    assert_looks("virtual_list", (240, 180), build, |screen| {
        screen.keys("Tab Down Down Shift+Down");
        screen.hover("Seismogram 5");
    });
}

#[test]
fn a_sorted_table() {
    let build = |ui: &mut Ui, page| {
        let number = |title| Column::new(title).width(96.0).align(TextAlign::End).sortable();
        let columns = [Column::new("Planet").sortable(), number("Radius"), number("Days")];
        let rows = [
            ["Mercury", "2440", "88"],
            ["Venus", "6052", "225"],
            ["Earth", "6371", "365"],
            ["Mars", "3390", "687"],
            ["Jupiter", "69911", "4333"],
            ["Saturn", "58232", "10759"],
        ];
        ui.add(page, Table::new("Planets", columns, rows).grow(1.0));
    };
    assert_looks("table", (340, 190), build, |screen| {
        screen.click("Radius");
        screen.click("Venus");
    });
}

#[test]
fn a_sheet_with_a_cell_being_edited() {
    let build = |ui: &mut Ui, page| {
        let columns = ["A", "B", "C"].map(|title| Column::new(title).editable());
        let rows = (1..=20).map(|row| [row, row * 10, row * 100].map(|value| value.to_string()));
        ui.add(page, Table::new("Sheet", columns, rows).select_cells().numbered_from(1).grow(1.0));
    };
    assert_looks("table_cells", (340, 190), build, |screen| {
        screen.click("30");
        screen.type_text("42");
    });
}

#[test]
fn a_tree_with_icons() {
    let build = |ui: &mut Ui, page| {
        let mut tree = TreeView::new("Files");
        let source = tree.add(None, "src");
        let widgets = tree.add(source, "widgets");
        let files = [(Some(widgets), "dial.rs"), (Some(source), "main.rs"), (None, "Cargo.toml")];
        let files = files.map(|(folder, name)| tree.add(folder, name));
        for file in files {
            tree.set_icon(file, Icon::File);
        }
        for folder in [source, widgets] {
            tree.set_icon(folder, Icon::Folder);
        }
        tree.set_selection([files[1]]);
        ui.add(page, tree.grow(1.0));
    };
    assert_looks("tree_view", (240, 150), build, |_| {});
}

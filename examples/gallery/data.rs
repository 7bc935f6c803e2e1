use temblor::prelude::*;

use super::app::card;

const PLANETS: [[&str; 4]; 8] = [
    ["Mercury", "Rock", "4879", "88"],
    ["Venus", "Rock", "12104", "225"],
    ["Earth", "Rock", "12756", "365"],
    ["Mars", "Rock", "6792", "687"],
    ["Jupiter", "Gas", "142984", "4331"],
    ["Saturn", "Gas", "120536", "10747"],
    ["Uranus", "Ice", "51118", "30589"],
    ["Neptune", "Ice", "49528", "59800"],
];

pub fn add(ui: &mut Ui, page: NodeId) {
    let list = card(ui, page, "A list of ten million rows");
    let rows = VirtualList::generated("Rows", 10_000_000, |row| format!("Row {}", row + 1));
    ui.add(list, rows.height(170.0));

    let tree = card(ui, page, "Tree");
    let files = ui.add(tree, TreeView::new("Files").height(170.0));
    for (folder, names) in
        [("sounds", ["hit.ogg", "rumble.ogg"]), ("scenes", ["hud.json", "menu.json"])]
    {
        let folder = ui[files].add(None, folder);
        ui[files].set_icon(folder, Icon::Folder);
        for name in names {
            let file = ui[files].add(folder, name);
            ui[files].set_icon(file, Icon::File);
        }
    }
    ui[files].expand_all();

    let table = card(ui, page, "Table");
    ui.restyle(table, |style| style.column_span = 2);
    let number = |title| Column::new(title).align(TextAlign::End).sortable();
    let names = [Column::new("Planet").sortable().editable(), Column::new("Made of").sortable()];
    let columns = names.into_iter().chain([number("Diameter (km)"), number("Year (days)")]);
    ui.add(table, Table::new("Planets", columns, PLANETS).height(190.0));
}

use temblor::prelude::*;

use super::app::{Card, card};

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

pub fn cards() -> [Card; 3] {
    let rows = VirtualList::generated("Rows", 10_000_000, |row| format!("Row {}", row + 1));
    [
        card("A list of ten million rows", rows.height(170.0)),
        card("Tree", files().height(170.0)),
        card("Table", planets().height(190.0)).span(2, 1),
    ]
}

fn files() -> TreeView {
    let folders = [("sounds", ["hit.ogg", "rumble.ogg"]), ("scenes", ["hud.json", "menu.json"])];
    let mut files = TreeView::new("Files");
    for (folder, names) in folders {
        let folder = files.add(None, folder);
        files.set_icon(folder, Icon::Folder);
        for name in names {
            let file = files.add(folder, name);
            files.set_icon(file, Icon::File);
        }
    }
    files.expand_all();
    files
}

fn planets() -> Table {
    let number = |title| Column::new(title).align(TextAlign::End).sortable();
    let names = [Column::new("Planet").sortable().editable(), Column::new("Made of").sortable()];
    let columns = names.into_iter().chain([number("Diameter (km)"), number("Year (days)")]);
    Table::new("Planets", columns, PLANETS)
}

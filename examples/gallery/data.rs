use std::sync::Arc;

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

pub fn cards() -> [Card; 5] {
    let rows = VirtualList::generated("Rows", 10_000_000, |row| format!("Row {}", row + 1));
    [
        card("A list of ten million rows", rows.height(170.0)),
        card("Tree", files().height(170.0)),
        card("Table", planets().height(190.0)).span(2, 1),
        card("Live table", Panel::column().when_added(add_quakes)).span(2, 1),
        card("Tree with columns", bodies().height(190.0)).span(2, 1),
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
    Table::new("Planets", columns, PLANETS).arrangeable().with_row_menu()
}

/// A place, a year and a magnitude.
type Quakes = Vec<(&'static str, u32, f64)>;

fn add_quakes(ui: &mut Ui, panel: Handle<Panel>) {
    let quakes = ui.signal(Arc::new(vec![
        ("Valdivia, Chile", 1960, 9.5),
        ("Prince William Sound, Alaska", 1964, 9.2),
        ("Sumatra, Indonesia", 2004, 9.1),
        ("Maule, Chile", 2010, 8.8),
        ("Tohoku, Japan", 2011, 9.1),
    ]));
    let columns = [
        Column::new("Place").sortable().live(|all: &Quakes, at| all[at].0.into()),
        Column::new("Year")
            .fitted()
            .live(|all: &Quakes, at| all[at].1.to_string().into())
            .sorted_by(|all, at| all[at].1),
        Column::new("Magnitude")
            .live(|all: &Quakes, at| all[at].2.to_string().into())
            .sorted_by_number(|all, at| all[at].2)
            .widget(
                || ProgressBar::new("Strength", 0.0).grow(1.0),
                |bar, all, at| bar.set_value((all[at].2 - 8.0) / 2.0),
            ),
    ];
    let search = ui.signal(String::new());
    let table = Table::live("Earthquakes", quakes, columns).follow(
        move |ui| search.get(ui),
        |table, search| {
            let sought = search.clone();
            table.set_filter(move |all, at| all[at].0.contains(&sought));
            table.set_highlighter(move |column, text| {
                text.match_indices(&search)
                    .filter(|_| column == 0)
                    .map(|(at, it)| at..at + it.len())
                    .collect()
            });
        },
    );
    ui.add_children(
        panel,
        (
            TextInput::new("Filter places").two_way(search),
            table.height(150.0).margin((0.0, 8.0, 0.0, 0.0)),
        ),
    );
}

/// A name, what it circles, and its diameter in kilometres.
struct Bodies(&'static [(&'static str, Option<usize>, u32)]);

impl Bodies {
    fn around(&self, centre: Option<&usize>) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&body| self.0[body].1.as_ref() == centre)
    }
}

impl TreeModel for Bodies {
    type Node = usize;

    fn child_count(&self, centre: Option<&usize>) -> usize {
        self.around(centre).count()
    }

    fn child(&self, centre: Option<&usize>, index: usize) -> usize {
        self.around(centre).nth(index).expect("the index is below the count")
    }

    fn text(&self, &body: &usize, column: usize) -> CellText<'_> {
        let (name, _, diameter) = self.0[body];
        if column == 0 { name.into() } else { diameter.to_string().into() }
    }
}

fn bodies() -> TreeTable<Bodies> {
    let bodies = Bodies(&[
        ("Pluto", None, 2377),
        ("Charon", Some(0), 1212),
        ("Eris", None, 2326),
        ("Dysnomia", Some(2), 615),
        ("Ceres", None, 940),
    ]);
    let columns = [Column::new("Dwarf planet"), Column::new("Across (km)").align(TextAlign::End)];
    let mut tree = Table::tree("Dwarf planets", columns, bodies);
    tree.expand_path(&[0]);
    tree
}

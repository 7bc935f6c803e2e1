//! 7GUIs, Cells: a spreadsheet whose formulas follow the cells that they read.
//!
//! Type a number, some text, or a formula such as `=SUM(B1:B3) * 2`. One that cannot be read, or
//! that would depend on itself, shakes the sheet and stays open to be put right.

mod formula;
mod sheet;

use sheet::Sheet;
use temblor::prelude::*;

const HINT: &str = "Type in a cell. Formulas start with =, as in =SUM(B1:B3) * 2";

pub fn app() -> App<()> {
    let mut ui = Ui::new();
    let page = ui.add(ui.root(), Panel::column().padding(16.0).gap(8.0).grow(1.0));
    let columns = ('A'..='Z').map(|letter| Column::new(letter).width(96.0).editable());
    let table = Table::of_model("Sheet", columns, Sheet::default()).select_cells().numbered_from(0);
    let table = ui.add(page, table.grow(1.0));
    let refusal = ui.add(table, UIShaker::deny());
    let status = ui.add(page, Label::new(HINT).color(ColorRole::TextMuted));

    let say = move |ui: &mut Ui, text: &str, color: ColorRole| {
        ui[status].set_text(text);
        ui[status].set_color(color);
    };
    ui.on(table, move |ui, refused: &EditRefused| {
        say(ui, &refused.reason, ColorRole::Danger);
        ui[refusal].shake();
    });
    ui.on(table, move |ui, _: &CellEdited| say(ui, HINT, ColorRole::TextMuted));
    ui.on(table, move |ui, _: &Changed| say(ui, HINT, ColorRole::TextMuted));
    App::new(ui, ())
}

fn main() -> Result<(), temblor::Error> {
    temblor::run("Cells", app())
}

//! 7GUIs, Cells: a spreadsheet whose formulas follow the cells that they read.
//!
//! Type a number, some text, or a formula such as `=SUM(B1:B3) * 2`. One that cannot be read, or
//! that would depend on itself, shakes the sheet and stays open to be put right.

mod formula;
mod sheet;

use sheet::Sheet;
use temblor::prelude::*;

const HINT: &str = "Type in a cell. Formulas start with =, as in =SUM(B1:B3) * 2";

fn main() -> Result<(), temblor::Error> {
    temblor::run("Cells", App::new(Ui::build(spreadsheet), ()))
}

pub fn spreadsheet(ui: &mut Ui) -> NewNode<Panel> {
    let hint = || (HINT.to_owned(), ColorRole::TextMuted);
    let status = ui.signal(hint());
    let columns = ('A'..='Z').map(|letter| Column::new(letter).width(96.0).editable());
    let table = Table::of_model("Sheet", columns, Sheet::default()).select_cells().numbered_from(0);
    let table = table
        .with_children(UIShaker::deny().triggered_by::<EditRefused>(UIShaker::shake))
        .when(move |ui, it: &EditRefused| ui[status] = (it.reason.clone(), ColorRole::Danger))
        .when(move |ui, _: &CellEdited| ui[status] = hint())
        .when(move |ui, _: &Changed| ui[status] = hint());
    let label = Label::new("")
        .follow(move |ui| ui[status].0.clone(), Label::set_text)
        .follow(move |ui| ui[status].1, Label::set_color);
    Panel::column().padding(16.0).gap(8.0).grow(1.0).with_children((table.grow(1.0), label))
}

//! The monkey on CRUD and on cells' sheet, while their data changes behind the user's back.

#![allow(clippy::duplicate_mod, reason = "the examples keep their models private")]

#[path = "../../seven_guis/crud.rs"]
mod crud;
#[path = "../../seven_guis/cells/formula.rs"]
mod formula;
#[path = "../../seven_guis/cells/sheet.rs"]
mod sheet;

use sheet::Sheet;
use temblor::prelude::*;
use temblor::testing::Monkey;

const SIZE: (u32, u32) = (480, 300);
const STEPS: u64 = 600;

fn find<W: Widget>(ui: &Ui, is_wanted: impl Fn(&W) -> bool) -> Handle<W> {
    let mut widgets = ui.subtree(ui.root()).into_iter().filter_map(|node| ui.downcast(node));
    widgets.find(|&widget| is_wanted(&ui[widget])).expect("the example has it")
}

/// CRUD's data can be changed only through its own commands.
fn run_command(ui: &mut Ui, command: &str) {
    ui.activate(find(ui, |button: &Button| button.text() == command));
}

#[test]
fn crud_is_sound_while_people_come_and_go() {
    Monkey::from_env(SIZE, || crate::app(crud::address_book))
        .changing_data(|ui, _, roll| {
            if ui[find(ui, |_: &VirtualList<SignalRows<u32>>| true)].row_count() > 12 {
                return run_command(ui, "Delete");
            }
            for label in ["Name", "Surname"] {
                let field = find(ui, |field: &TextInput| field.settings().label == label);
                ui[field].set_text(format!("{label} {roll}"));
            }
            run_command(ui, "Create");
        })
        .run_from_env(STEPS);
}

fn spreadsheet() -> App<Handle<Table<Sheet>>> {
    let mut ui = Ui::new();
    let columns = ('A'..='Z').map(|letter| Column::new(letter).width(96.0).editable());
    let table = Table::of_model("Sheet", columns, Sheet::default()).select_cells().numbered_from(0);
    let table = ui.add(ui.root(), table.grow(1.0));
    App::new(ui, table)
}

#[test]
fn a_sheet_is_sound_while_its_cells_are_rewritten() {
    Monkey::from_env(SIZE, spreadsheet)
        .changing_data(|ui, &mut table, roll| {
            let (row, column) = (roll % 12, roll / 12 % 4);
            // The formula reads a column that this never writes, but the user may have made a cycle.
            let text = if roll % 5 == 0 { format!("=E{row} + {roll}") } else { roll.to_string() };
            _ = ui[table].model_mut().set_text(row, column, &text);
        })
        .run_from_env(STEPS);
}

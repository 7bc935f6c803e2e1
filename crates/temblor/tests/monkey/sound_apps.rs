//! Apps that use the toolkit as the manual says, while their data changes.

use std::cell::RefCell;
use std::rc::Rc;

use temblor::prelude::*;
use temblor::testing::Monkey;

use crate::{SIZE, app_of};

const STEPS: u64 = 2_000;

#[derive(Clone, Debug)]
struct Task {
    number: usize,
    note: String,
}

struct Tasks {
    all: Rc<RefCell<Vec<Task>>>,
    list: Handle<VirtualList>,
    next_number: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Rows {
    WithoutKeys,
    WithKeys,
    WithKeysAndFields,
}

/// A list whose rows each have a Delete button, and may have a field that saves when it is left.
fn task_list(rows: Rows) -> App<Tasks> {
    let mut ui = Ui::new();
    let tasks = (0..30).map(|number| Task { number, note: String::new() });
    let all = Rc::new(RefCell::new(tasks.collect::<Vec<_>>()));
    let [edited, shown, keyed] = [&all; 3].map(Rc::clone);
    let build = move |ui: &mut Ui, row: NodeId| {
        let name = ui.add(row, Label::new("").width(70.0));
        let note = ui.add(row, TextInput::new("Note").width(100.0));
        ui.set_visible(note, rows == Rows::WithKeysAndFields);
        let tasks = Rc::clone(&edited);
        ui.on(note, move |ui, _: &FocusLeft| {
            if let Some(row) = VirtualList::row_of(ui, note) {
                tasks.borrow_mut()[row].note = ui[note].text().into();
            }
        });
        let delete = ui.add(row, Button::new("Delete"));
        ui.on_with_state(delete, move |ui, tasks: &mut Tasks, _: &Clicked| {
            if let Some(row) = VirtualList::row_of(ui, delete) {
                tasks.all.borrow_mut().remove(row);
                ui[tasks.list].set_row_count(tasks.all.borrow().len());
            }
        });
        (name, note)
    };
    let bind =
        move |ui: &mut Ui, &(name, note): &(Handle<Label>, Handle<TextInput>), row: usize| {
            let task = &shown.borrow()[row];
            ui[name].set_text(format!("Task {}", task.number));
            ui[note].set_text(&task.note);
        };
    let list = VirtualList::of_widgets("Tasks", 30, build, bind).with_row_height(40.0);
    let list = match rows {
        Rows::WithoutKeys => list.with_selection_mode(SelectionMode::None),
        _ => list.with_keys(move |row| keyed.borrow()[row].number),
    };
    let list = ui.add(ui.root(), list.grow(1.0));
    App::new(ui, Tasks { all, list, next_number: 30 })
}

fn monkey_on_tasks(rows: Rows) -> Monkey<Tasks> {
    Monkey::from_env(SIZE, || task_list(rows))
        .changing_data(|ui, tasks, roll| {
            let mut all = tasks.all.borrow_mut();
            let row = roll % (all.len() + 1);
            if all.len() > 30 && row < all.len() {
                all.remove(row);
            } else {
                all.insert(row, Task { number: tasks.next_number, note: String::new() });
                tasks.next_number += 1;
            }
            ui[tasks.list].set_row_count(all.len());
        })
        .records(|_, tasks| {
            let all = tasks.all.borrow();
            all.iter().map(|task| (format!("Task {}", task.number), task.note.clone())).collect()
        })
}

#[test]
fn a_rows_button_acts_on_its_own_record_while_records_come_and_go() {
    monkey_on_tasks(Rows::WithKeys).run_from_env(STEPS);
}

#[test]
fn without_keys_a_rows_button_never_acts_on_another_record() {
    monkey_on_tasks(Rows::WithoutKeys).run_from_env(STEPS);
}

#[test]
fn a_rows_field_is_saved_to_its_own_record_while_records_come_and_go() {
    monkey_on_tasks(Rows::WithKeysAndFields).run_from_env(STEPS);
}

/// The table, and the number of the next record.
type Parts = (Handle<Table>, usize);

fn parts_table() -> App<Parts> {
    let mut ui = Ui::new();
    let columns = [Column::new("Part").sortable(), Column::new("Note").sortable().editable()];
    let rows = (0..20).map(|number| [format!("Part {number}"), String::new()]);
    let table = ui.add(ui.root(), Table::new("Parts", columns, rows).grow(1.0));
    App::new(ui, (table, 20))
}

#[test]
fn a_cell_is_committed_before_any_command() {
    Monkey::from_env(SIZE, parts_table).run_from_env(STEPS);
}

#[test]
fn a_tables_selection_and_editor_follow_their_record() {
    Monkey::from_env(SIZE, parts_table)
        .changing_data(|ui, (table, next_number), roll| {
            let rows = ui[*table].model_mut();
            let row = roll % rows.len();
            if rows.len() > 20 {
                rows.remove(row);
            } else {
                rows.insert(row, vec![format!("Part {next_number}"), String::new()]);
                *next_number += 1;
            }
        })
        .records(|ui, (table, _)| {
            ui[*table].model().iter().map(|row| (row[0].clone(), row[1].clone())).collect()
        })
        .run_from_env(STEPS);
}

#[test]
fn tab_goes_on_from_a_button_that_went() {
    let buttons = |ui: &mut Ui, root| {
        for label in ["A", "B", "C", "D"] {
            ui.add(root, Button::new(label));
        }
    };
    Monkey::from_env(SIZE, || app_of(buttons)).run_from_env(STEPS);
}

#[test]
fn a_number_field_takes_its_text_whole_or_not_at_all() {
    let field = |ui: &mut Ui, root| {
        ui.add(root, NumberInput::new("Count", 0.0..=1e6).with_value(7.0));
    };
    Monkey::from_env(SIZE, || app_of(field)).run_from_env(STEPS);
}

#[test]
fn containers_never_name_a_page_or_a_screen_that_was_removed() {
    let containers = |ui: &mut Ui, root| {
        let screens = ui.add(root, ScreenStack::new().grow(1.0));
        ui.add(screens, Tabs::new("Pages"));
    };
    Monkey::from_env(SIZE, || app_of(containers)).run_from_env(STEPS);
}

#[test]
fn the_button_of_a_long_dialog_is_within_reach() {
    let dialog = |ui: &mut Ui, root| {
        let dialog = ui.add(root, Dialog::new("Terms"));
        for line in 0..20 {
            ui.add(dialog, Label::new(format!("Line {line}")));
        }
        ui.add(dialog, Button::new("Agree"));
        let open = ui.add(root, Button::new("Read"));
        ui.on(open, move |ui, _: &Clicked| ui.set_visible(dialog, true));
    };
    Monkey::from_env(SIZE, || app_of(dialog)).run_from_env(STEPS);
}

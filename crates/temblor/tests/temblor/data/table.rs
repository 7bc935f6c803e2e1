use temblor::accesskit::{Action, Role, SortDirection};
use temblor::prelude::*;
use temblor::testing::Harness;

/// Three columns across 300 px. The state counts sorts and resizes.
fn people() -> (Harness<(u32, u32)>, Handle<Table>) {
    let mut ui = Ui::new();
    let columns = [Column::new("Name").sortable(), Column::new("Age").sortable(), "Town".into()];
    let rows = [["bo", "9", "Oslo"], ["Ada", "36", "Lima"], ["Nan", "100", "Pune"]];
    let table =
        ui.add(ui.root(), Table::new("People", columns, rows).size(302.0, 160.0).at(0.0, 0.0));
    let mut app = App::new(ui, (0, 0));
    app.on(table, |_, counts, _: &Sorted| counts.0 += 1);
    app.on(table, |_, counts, _: &ColumnResized| counts.1 += 1);
    (Harness::new(app, (400, 200)), table)
}

fn names(ui: &Ui, table: Handle<Table>) -> Vec<&str> {
    ui[table].model().iter().map(|row| &*row[0]).collect()
}

#[test]
fn a_click_on_a_title_sorts_each_way_and_the_selection_follows_its_row() {
    let (mut screen, table) = people();
    screen.click("Lima");
    screen.click("Name");
    assert_eq!(names(screen.ui(), table), ["Ada", "bo", "Nan"]);
    assert_eq!(screen.ui()[table].selected(), Some(0));
    screen.click("Age");
    screen.click("Age");
    assert_eq!(names(screen.ui(), table), ["Nan", "Ada", "bo"]);
    assert!(screen.bounds("Nan").y0 < screen.bounds("Ada").y0);
    assert_eq!(screen.find("Ada").is_selected(), Some(true));
    screen.click("Town");
    assert_eq!(*screen.state(), (3, 0));
}

#[test]
fn dragging_an_edge_resizes_its_column_and_does_not_sort() {
    let (mut screen, table) = people();
    screen.drag((199.0, 16.0), (219.0, 16.0));
    assert_eq!(["bo", "9", "Oslo"].map(|cell| screen.bounds(cell).width()), [100.0, 120.0, 80.0]);
    screen.drag((101.0, 16.0), (-50.0, 16.0));
    assert_eq!(screen.ui()[table].columns()[0].width, Some(32.0));
    assert_eq!(screen.state().0, 0);
}

#[test]
fn the_keys_reach_the_header_to_sort_and_resize() {
    let (mut screen, table) = people();
    screen.keys("Tab Down Up Right");
    assert_eq!(screen.focused_label().as_deref(), Some("Age"));
    screen.keys("Enter Enter Shift+Right");
    assert_eq!(names(screen.ui(), table), ["Nan", "Ada", "bo"]);
    assert_eq!(screen.bounds("Age").width(), 116.0);
    screen.keys("Down Up");
    assert_eq!(screen.focused_label().as_deref(), Some("36"));
}

#[test]
fn a_screen_reader_sorts_and_selects() {
    let (mut screen, table) = people();
    screen.act("Name", Action::Click, None);
    let title = screen.find("Name");
    assert_eq!(title.role(), Role::ColumnHeader);
    assert_eq!(title.data().sort_direction(), Some(SortDirection::Ascending));
    screen.act("Pune", Action::Click, None);
    assert_eq!(screen.ui()[table].current_cell(), Some((2, 2)));
    assert_eq!(screen.find("People").data().row_count(), Some(4));
}

#[test]
fn a_huge_table_asks_only_for_cells_near_the_view_and_its_header_keeps_in_line() {
    let mut ui = Ui::new();
    let columns = (0..1_000).map(|column| Column::new(format!("C{column}")));
    let table =
        Table::generated("Grid", columns, 100_000_000, |row, column| format!("{row}:{column}"));
    let table = ui.add(ui.root(), table.select_cells().multi_select().grow(1.0));
    let mut screen = Harness::new(App::new(ui, ()), (400, 200));
    screen.edit(|ui, _| ui[table].set_current_cell(99_999_999, 999));
    let (title, cell) = (screen.bounds("C999"), screen.bounds("99999999:999"));
    assert_eq!((title.x0, cell.x1, cell.y1), (cell.x0, 399.0, 189.0));
    assert!(!screen.shows("99999999:900"));

    screen.keys("Tab Shift+Up Shift+Left Shift+Left");
    assert_eq!(*screen.ui()[table].selection(), (99_999_998..100_000_000).into());
    assert_eq!(screen.ui()[table].selected_columns(), 997..1_000);
    assert_eq!(screen.find("99999998:998").is_selected(), Some(true));
    assert_eq!(screen.find("99999998:996").is_selected(), Some(false));
}

#[test]
fn rows_and_columns_can_go_while_they_are_in_use() {
    let (mut screen, table) = people();
    screen.click("Pune");
    screen.press((301.0, 16.0));
    screen.edit(|ui, _| {
        ui[table].model_mut().truncate(1);
        ui[table].model_mut()[0].clear();
        ui[table].columns_mut().truncate(1);
        ui[table].columns_mut()[0].width = Some(f64::NAN);
    });
    screen.hover((250.0, 16.0));
    screen.release();
    assert_eq!(
        (screen.ui()[table].selected(), screen.ui()[table].current_cell()),
        (None, Some((0, 0)))
    );
    screen.edit(|ui, _| ui[table].columns_mut().clear());
    screen.keys("Up Right Enter F2 Down");
    assert_eq!(screen.ui()[table].current_cell(), None);
}

#[test]
fn the_apps_own_shortcuts_for_copy_and_paste_come_first() {
    let mut ui = Ui::new();
    let presses = ui.signal(0);
    let own = Button::new("Own").shortcut(Shortcut::command('c')).shortcut(Shortcut::command('v'));
    let table = Table::new("Moons", [Column::new("Name").editable()], [["Io"]]).height(90.0);
    ui.add_children(ui.root(), (own.when(move |ui, _: &Clicked| ui[presses] += 1), table));
    let mut screen = Harness::new(App::new(ui, ()), (200, 200));
    screen.click("Io");
    screen.keys("Command+C Command+V");
    assert_eq!((screen.ui()[presses], screen.edit(|ui, _| ui.clipboard().text())), (2, None));
}

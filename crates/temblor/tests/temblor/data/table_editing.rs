use temblor::accesskit::Action;
use temblor::prelude::*;
use temblor::testing::Harness;

struct Stock([(&'static str, u32); 3]);

impl TableModel for Stock {
    fn row_count(&self) -> usize {
        self.0.len()
    }

    fn text(&self, row: usize, column: usize) -> String {
        if column == 0 { self.0[row].0.into() } else { self.0[row].1.to_string() }
    }

    fn set_text(&mut self, row: usize, _: usize, text: &str) -> Result<(), String> {
        self.0[row].1 = text.parse().map_err(|_| "Enter a whole number")?;
        Ok(())
    }
}

/// The state lists the rows that were edited.
fn stock() -> (Harness<Vec<usize>>, Handle<Table<Stock>>) {
    let mut ui = Ui::new();
    let columns = [Column::new("Part"), Column::new("Count").editable()];
    let model = Stock([("Bolt", 10), ("Nut", 20), ("Pin", 30)]);
    let table = ui.add(ui.root(), Table::of_model("Stock", columns, model).height(150.0));
    ui.add(ui.root(), Button::new("Save"));
    let mut app = App::new(ui, Vec::new());
    app.on(table, |_, rows, edit: &CellEdited| rows.push(edit.row));
    (Harness::new(app, (300, 200)), table)
}

fn counts(ui: &Ui, table: Handle<Table<Stock>>) -> [u32; 3] {
    ui[table].model().0.map(|(_, count)| count)
}

#[test]
fn typing_replaces_a_cell_and_enter_goes_on_to_the_next() {
    let (mut screen, table) = stock();
    screen.keys("Tab Down Right");
    screen.type_text("123\n45\n");
    assert_eq!((counts(screen.ui(), table), &**screen.state()), ([123, 45, 30], &[0, 1][..]));
    assert!(screen.shows("123") && screen.ui().has_focus(table));
}

#[test]
fn a_double_click_opens_a_field_over_the_cell_and_escape_keeps_the_old_text() {
    let (mut screen, table) = stock();
    let cell = screen.bounds("20");
    screen.click("20");
    screen.click("20");
    assert_eq!(screen.bounds("Count 2"), cell);
    screen.type_text("7");
    screen.keys("Escape");
    assert!(!screen.ui()[table].is_editing() && screen.state().is_empty());
    screen.click("Nut");
    screen.keys("F2");
    assert!(!screen.ui()[table].is_editing());
}

#[test]
fn leaving_the_field_commits_it() {
    let (mut screen, table) = stock();
    screen.act("10", Action::Click, None);
    screen.act("10", Action::Click, None);
    screen.type_text("1");
    screen.click("30");
    screen.type_text("3");
    screen.click("Save");
    assert_eq!(counts(screen.ui(), table), [1, 20, 3]);
    assert_eq!(screen.focused_label().as_deref(), Some("Save"));
}

#[test]
fn refused_text_stays_in_the_field_until_it_is_put_right() {
    let (mut screen, table) = stock();
    screen.edit(|ui, _| ui[table].edit_cell(1, 1));
    screen.type_text("5x\n");
    assert_eq!(screen.announcements(), ["Enter a whole number"]);
    screen.click("Pin");
    assert_eq!(screen.find("Count 2").value().as_deref(), Some("5x"));
    screen.keys("End Backspace Enter");
    assert_eq!(counts(screen.ui(), table), [10, 5, 30]);
}

#[test]
fn an_edit_follows_its_row_through_a_sort_and_ends_with_its_model() {
    let mut ui = Ui::new();
    let table = Table::new("Words", [Column::new("Word").editable()], [["b"], ["a"]]);
    let table = ui.add(ui.root(), table);
    let mut screen = Harness::new(App::new(ui, ()), (300, 200));
    screen.edit(|ui, _| ui[table].edit_cell(0, 0));
    screen.edit(|ui, _| ui[table].set_sort(Sort { column: 0, order: SortOrder::Ascending }));
    screen.type_text("c\n");
    assert_eq!(*screen.ui()[table].model(), [["a"], ["c"]]);
    screen.type_text("d");
    screen.edit(|ui, _| ui[table].set_model(vec![vec!["x".into()], vec!["y".into()]]));
    screen.keys("Enter");
    assert_eq!(*screen.ui()[table].model(), [["x"], ["y"]]);
}

//! Tables whose rows change under a selection or an edit.

use temblor::prelude::*;
use temblor::testing::Harness;

type Screen = Harness<Vec<String>>;

/// The state lists what was saved, and what was given up.
fn show<M: TableModel>(model: M) -> (Screen, Handle<Table<M>>) {
    let mut ui = Ui::new();
    let table = Table::of_model("Words", [Column::new("Word").editable()], model);
    let table = ui.add(ui.root(), table.multi_select().height(170.0));
    let save = ui.add(ui.root(), Button::new("Save"));
    ui.bind(save, Shortcut::command('s'));
    let mut app = App::new(ui, Vec::new());
    app.on(save, move |ui, log, _: &Clicked| log.push(words(&ui[table])));
    app.on(table, |_, log, lost: &EditAbandoned| log.push(format!("Lost {}", lost.text)));
    (Harness::new(app, (300, 220)), table)
}

fn letters() -> (Screen, Handle<Table>) {
    show(["a", "b", "c"].map(row).to_vec())
}

fn row(text: &str) -> Vec<String> {
    vec![text.into()]
}

fn words<M: TableModel>(table: &Table<M>) -> String {
    (0..table.row_count()).map(|row| table.model().text(row, 0)).collect::<Vec<_>>().join(" ")
}

/// It refuses an empty word, and has keys if its flag says so.
struct Words(Vec<(u32, String)>, bool);

impl TableModel for Words {
    fn row_count(&self) -> usize {
        self.0.len()
    }

    fn text(&self, row: usize, _: usize) -> String {
        self.0[row].1.clone()
    }

    fn row_key(&self, row: usize) -> Option<RowKey> {
        self.1.then(|| self.0[row].0.into())
    }

    fn set_text(&mut self, row: usize, _: usize, text: &str) -> Result<(), String> {
        if text.is_empty() {
            return Err("Enter a word".into());
        }
        self.0[row].1 = text.into();
        Ok(())
    }
}

fn own_words(texts: [&str; 3], has_keys: bool) -> (Screen, Handle<Table<Words>>) {
    show(Words((0..).zip(texts.map(String::from)).collect(), has_keys))
}

#[test]
fn an_edit_follows_its_row_through_an_insertion() {
    let (mut screen, table) = letters();
    screen.click("b");
    screen.type_text("B");
    screen.edit(|ui, _| ui[table].model_mut().insert(0, row("new")));
    screen.keys("Enter");
    assert_eq!(words(&screen.ui()[table]), "new a B c");

    for has_keys in [true, false] {
        let (mut screen, table) = own_words(["a", "b", "c"], has_keys);
        screen.click("b");
        screen.type_text("B");
        screen.edit(|ui, _| ui[table].model_mut().0.insert(0, (9, "new".into())));
        screen.keys("Enter");
        assert_eq!(words(&screen.ui()[table]), "new a B c");
    }
}

#[test]
fn the_selection_follows_its_row_through_any_change_to_the_texts() {
    type Change = fn(&mut Vec<Vec<String>>);
    let changes: [(Change, Option<usize>); 9] = [
        (|rows| rows.insert(0, row("new")), Some(2)),
        (|rows| rows.insert(0, row("b")), Some(2)),
        (|rows| rows.swap(0, 1), Some(0)),
        (|rows| rows.retain(|row| row[0] != "a"), Some(0)),
        (|rows| rows[1][0] = "changed".into(), Some(1)),
        (|rows| rows[1].push("more".into()), Some(1)),
        (|rows| *rows = rows[1..].to_vec(), Some(0)),
        (|rows| _ = rows.remove(1), None),
        (
            |rows| {
                rows.remove(1);
                rows.insert(1, row("other"));
            },
            None,
        ),
    ];
    for (number, (change, selected)) in changes.into_iter().enumerate() {
        let (mut screen, table) = letters();
        screen.click("b");
        screen.edit(|ui, _| {
            change(ui[table].model_mut());
            assert_eq!(ui[table].selected(), selected, "at once, in change {number}");
        });
        assert_eq!(screen.ui()[table].selected(), selected, "in change {number}");
    }
}

#[test]
fn a_selection_that_was_set_in_the_same_handler_follows_only_later_changes() {
    let (mut screen, table) = letters();
    screen.edit(|ui, _| {
        ui[table].set_selection(1);
        ui[table].model_mut().insert(0, row("x"));
        assert_eq!(ui[table].selected(), Some(2));
        ui[table].set_selection(0);
        ui[table].model_mut().insert(0, row("y"));
    });
    assert_eq!(screen.ui()[table].selected(), Some(1));
}

#[test]
fn an_edit_whose_row_goes_is_reported_and_the_rest_of_it_goes_nowhere() {
    let (mut screen, table) = letters();
    screen.click("b");
    screen.type_text("Be");
    screen.edit(|ui, _| _ = ui[table].model_mut().remove(1));
    screen.type_text("e\n");
    assert_eq!(words(&screen.ui()[table]), "a c");
    assert_eq!(*screen.state(), ["Lost Be"]);
    screen.type_text("C\n");
    assert_eq!(words(&screen.ui()[table]), "a C");
}

#[test]
fn among_rows_that_read_the_same_an_edit_needs_keys() {
    for (has_keys, result) in [(true, "x x B x"), (false, "x x x x")] {
        let (mut screen, table) = own_words(["x"; 3], has_keys);
        screen.keys("Tab Down Down");
        screen.type_text("B");
        screen.edit(|ui, _| ui[table].model_mut().0.insert(0, (9, "x".into())));
        screen.keys("Enter");
        assert_eq!(words(&screen.ui()[table]), result);
    }
}

#[test]
fn a_command_sees_the_text_that_is_being_typed() {
    let (mut screen, table) = letters();
    screen.click("b");
    screen.type_text("new");
    screen.keys("Ctrl+S");
    assert_eq!(*screen.state(), ["a new c"]);
    assert!(screen.ui().has_focus(table));
}

#[test]
fn a_command_gives_up_text_that_the_model_refuses() {
    let (mut screen, table) = own_words(["a", "b", "c"], false);
    screen.click("b");
    screen.keys("Backspace Ctrl+S");
    assert_eq!(*screen.state(), ["Lost ", "a b c"]);
    assert!(!screen.ui()[table].is_editing());
}

#[test]
fn a_row_that_reads_the_same_does_not_inherit_the_selection() {
    let (mut screen, table) =
        show((0..100).map(|at| row(&(at % 60).to_string())).collect::<Vec<_>>());
    screen.click("1");
    screen.edit(|ui, _| _ = ui[table].model_mut().drain(..20));
    assert_eq!(screen.ui()[table].selected(), None);
}

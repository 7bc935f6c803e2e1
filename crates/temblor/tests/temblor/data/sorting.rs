use std::cell::Cell;
use std::rc::Rc;

use temblor::prelude::*;
use temblor::testing::Harness;

#[track_caller]
fn assert_in_order(texts: &[&str]) {
    let reversed: Vec<_> = texts.iter().rev().map(|&text| [text]).collect();
    let mut table = Table::new("Texts", ["Text"], reversed);
    table.set_sort(Sort { column: 0, order: SortOrder::Ascending });
    assert_eq!(table.model().concat(), texts);
}

#[test]
fn texts_sort_as_in_a_dictionary() {
    assert_in_order(&["adam", "Çelik", "Émile", "Zoe"]);
    assert_in_order(&["Łódź", "Lyon", "Ørsted", "Oslo", "Straße", "Strauss"]);
    assert_in_order(&["file 2", "file 9b", "File 10", "v1.9.0", "v1.10.0"]);
    assert_in_order(&["7", "Infinity", "Nan"]);
}

#[test]
fn numbers_sort_by_value_however_they_are_written() {
    assert_in_order(&[
        "(1,200)", "−40", "-$5", ".5", "2.5", "12%", "$999", "1,250", "1 300", "1e6",
    ]);
    assert_in_order(&["0,5", "1,250", "2,5", "999 €", "1.250", "1.250,75"]);
    assert_in_order(&["9007199254740992", "9007199254740993"]);
}

#[test]
fn typing_finds_a_row_whatever_its_accents() {
    for (typed, row) in [("em", 2), ("ce", 1), ("É", 2), ("lod", 3)] {
        let mut ui = Ui::new();
        let list = ui.add(ui.root(), VirtualList::new("Names", ["adam", "Çelik", "Émile", "Łódź"]));
        let mut screen = Harness::new(App::new(ui, ()), (240, 180));
        screen.keys("Tab");
        screen.type_text(typed);
        assert_eq!(screen.ui()[list].selected(), Some(row), "{typed}");
    }
}

/// Its rows are 2, 3 and 1, turned by the number in the cell.
fn generated(turn: Rc<Cell<usize>>) -> (Harness<()>, Handle<Table<GeneratedRows>>) {
    let text = move |row: usize, _| ["2", "3", "1"][(row + turn.get()) % 3].to_string();
    let mut ui = Ui::new();
    let table = ui.add(ui.root(), Table::generated("Rows", [Column::new("N").sortable()], 3, text));
    (Harness::new(App::new(ui, ()), (240, 180)), table)
}

#[test]
fn no_arrow_shows_over_rows_that_nothing_sorted() {
    let (mut screen, table) = generated(Rc::default());
    screen.click("3");
    screen.click("N");
    assert_eq!((screen.find("N").data().sort_direction(), screen.ui()[table].sort()), (None, None));
    assert_eq!(screen.ui()[table].selected(), Some(1));
}

#[test]
fn the_arrow_shows_when_a_handler_sorts_the_rows() {
    let turn = Rc::new(Cell::new(0));
    let (mut screen, table) = generated(turn.clone());
    screen.edit(|ui, _| ui.on(table, move |_, _: &Sorted| turn.set(2)));
    screen.click("3");
    screen.click("N");
    assert!(screen.find("N").data().sort_direction().is_some());
    assert_eq!(screen.ui()[table].selected(), Some(2));
}

use std::cell::Cell;
use std::rc::Rc;

use temblor::accesskit::{Action, ActionData};
use temblor::prelude::*;
use temblor::testing::Harness;

use super::{count_events, show, wide_table};

fn choose(screen: &mut Harness<()>, title: &str, item: &str) {
    screen.right_click(title);
    screen.click(item);
    screen.play_until_still();
}

fn ask(screen: &mut Harness<()>, title: &str, words: &str) {
    let actions = screen.find(title).data().custom_actions().to_vec();
    let action = actions.iter().find(|action| &*action.description == words).expect(words);
    screen.act(title, Action::CustomAction, Some(ActionData::CustomAction(action.id)));
}

#[test]
fn a_column_is_moved_by_drag_key_menu_and_screen_reader_but_stays_behind_the_frozen() {
    let (mut screen, table) = show(|_| wide_table());
    let changes = count_events::<ColumnsChanged>(&mut screen);
    screen.drag("D", (5.0, 16.0));
    assert_eq!(
        (screen.ui()[table].shown_columns(), screen.ui()[table].sort()),
        (&[0, 3, 1, 2][..], None)
    );
    assert_eq!(screen.bounds("d0").x0, 91.0);
    screen.keys("Down Up Right Command+Right");
    assert_eq!(screen.ui()[table].shown_columns(), [0, 1, 3, 2]);
    choose(&mut screen, "C", "Move left");
    assert_eq!(screen.ui()[table].shown_columns(), [0, 1, 2, 3]);
    ask(&mut screen, "B", "Move right");
    assert_eq!(screen.ui()[table].shown_columns(), [0, 2, 1, 3]);
    assert_eq!(screen.ui()[changes], 4);
}

#[test]
fn a_drag_mirrors_from_right_to_left() {
    let (mut screen, table) = show(|_| wide_table().locale("he".parse().unwrap()));
    assert!(screen.bounds("A").x0 > screen.bounds("B").x0);
    screen.drag("B", (50.0, 16.0));
    assert_eq!(screen.ui()[table].shown_columns(), [0, 2, 3, 1]);
    choose(&mut screen, "B", "Move right");
    assert_eq!(screen.ui()[table].shown_columns(), [0, 2, 1, 3]);
}

#[test]
fn columns_are_hidden_and_shown_but_the_last_one_stays() {
    let (mut screen, table) = show(|_| wide_table());
    screen.resize((402, 400));
    choose(&mut screen, "B", "Hide column");
    assert!(!screen.shows("b0") && screen.bounds("c0").x0 == 91.0);
    ask(&mut screen, "A", "Hide column");
    screen.keys("Down Up Shift+F10");
    screen.click("Hide column");
    screen.right_click("D");
    assert!(screen.shows("Reset columns") && !screen.shows("Hide column"));
    screen.keys("Escape");
    ask(&mut screen, "D", "Show B");
    assert_eq!(screen.ui()[table].shown_columns(), [1, 3]);
    choose(&mut screen, "D", "Reset columns");
    assert_eq!(screen.ui()[table].shown_columns(), [0, 1, 2, 3]);
}

#[test]
fn frozen_columns_stay_in_view_and_take_the_pointer() {
    let (mut screen, table) = show(|_| wide_table().select_cells());
    choose(&mut screen, "C", "Freeze column");
    screen.resize((282, 202));
    screen.scroll((200.0, 100.0), (60.0, 0.0));
    assert_eq!(["A", "a1", "c1", "b1"].map(|it| screen.bounds(it).x0), [1.0, 1.0, 91.0, 121.0]);
    screen.click((150.0, screen.bounds("c1").center().y));
    assert_eq!(screen.ui()[table].current_cell(), Some((1, 2)));
    screen.keys("Right");
    assert_eq!((screen.ui()[table].current_cell(), screen.bounds("b1").x0), (Some((1, 1)), 181.0));

    // They scroll too where they would leave no room for the others.
    screen.resize((110, 202));
    screen.scroll((50.0, 100.0), (60.0, 0.0));
    assert!(screen.bounds("a1").x0 < 0.0);
}

#[test]
fn a_column_fits_its_content_when_asked_or_as_wider_cells_come() {
    let text = |row: usize, _| "m".repeat(if row < 50 { 3 } else { 12 });
    let columns = [Column::new("A").fitted(), Column::new("B").width(200.0), Column::new("C")];
    let (mut screen, table) = show(|_| Table::generated("Sizes", columns, 100, text).arrangeable());
    let narrow = screen.bounds("A").width();
    assert!((50.0..75.0).contains(&narrow), "{narrow}");
    let edge = (screen.bounds("B").x1, 16.0);
    screen.click(edge);
    screen.click(edge);
    assert_eq!(screen.bounds("B").width(), narrow);

    screen.keys("End");
    let wide = screen.bounds("A").width();
    assert!(wide > 2.0 * narrow && screen.bounds("B").width() == narrow);
    screen.edit(|ui, _| ui[table].fit_column(1));
    screen.keys("Home");
    assert_eq!([screen.bounds("A").width(), screen.bounds("B").width()], [wide; 2]);
}

#[test]
fn hidden_columns_and_those_far_from_the_view_are_never_read() {
    let furthest = Rc::new(Cell::new(0));
    let noted = Rc::clone(&furthest);
    struct Probe(Rc<Cell<usize>>);
    impl TableModel for Probe {
        fn row_count(&self) -> usize {
            100
        }
        fn text(&self, _: usize, column: usize) -> String {
            assert_ne!(column, 1);
            self.0.set(self.0.get().max(column));
            String::new()
        }
        fn row_key(&self, row: usize) -> Option<RowKey> {
            Some(row.into())
        }
    }
    let column = |index| Column::new(format!("C{index}")).width(100.0);
    let columns =
        (0..500).map(|index| if index == 1 { column(index).hidden() } else { column(index) });
    let (mut screen, _) = show(|_| Table::of_model("Wide", columns, Probe(noted)));
    screen.scroll((200.0, 100.0), (0.0, 500.0));
    assert!((4..12).contains(&furthest.get()));
}

#[test]
fn a_layout_is_saved_as_text_and_restored_in_a_table_that_has_changed() {
    let mut layout = None;
    let (mut screen, _) =
        show(|ui| wide_table().two_way(*layout.insert(ui.signal(ColumnLayout::default()))));
    screen.drag((181.0, 16.0), (201.0, 16.0));
    screen.drag("D", (100.0, 16.0));
    choose(&mut screen, "C", "Hide column");
    choose(&mut screen, "B", "Sort descending");
    let saved = screen.ui()[layout.unwrap()].to_string();
    assert_eq!(saved, "A=90 frozen;D=90;B=110 descending:1;C=90 hidden");

    let (screen, table) = show(|ui| {
        let columns = [Column::new("New"), Column::new("Bee").key("B"), "C".into(), "D".into()];
        let rows = [["", "1", "", ""], ["", "2", "", ""]];
        Table::new("Later", columns, rows)
            .two_way(ui.signal(saved.parse::<ColumnLayout>().unwrap()))
    });
    assert_eq!(screen.ui()[table].shown_columns(), [0, 3, 1]);
    assert_eq!((screen.bounds("Bee").width(), &*screen.ui()[table].model()[0][1]), (110.0, "2"));
}

#[test]
fn any_title_survives_saving_and_a_bad_text_names_its_fault() {
    let titles = ["a;b", "x=1", "say \"hi\"", "", "two\nlines", " twin", " twin"];
    let mut table = Table::new("Odd", titles, [[""; 0]; 0]);
    table.columns_mut()[6].hidden = true;
    let layout = table.column_layout();
    assert_eq!(layout.to_string().parse(), Ok(layout));
    assert_eq!("".parse(), Ok(ColumnLayout::default()));
    for (text, fault) in [("A=wide", "\"wide\""), ("A=NaN", "\"NaN\""), ("A=1;B", "\"B\"")] {
        assert!(text.parse::<ColumnLayout>().unwrap_err().to_string().contains(fault));
    }
}

#[test]
fn a_table_of_texts_or_of_a_signal_sorts_by_several_columns_and_by_keys() {
    let sorts = [
        Sort { column: 1, order: SortOrder::Descending },
        Sort { column: 0, order: SortOrder::Ascending },
    ];
    let mut table = Table::new("Texts", ["Name", "Team"], [["c", "1"], ["b", "2"], ["a", "1"]]);
    table.set_sorts(sorts);
    assert_eq!(table.model().iter().map(|row| &*row[0]).collect::<String>(), "bac");

    let mut sizes = None;
    let (mut screen, _) = show(|ui| {
        let column =
            Column::new("Size").showing(|it: &(&str, u32)| it.0.into()).sorted_by(|it| it.1);
        let sizes = *sizes.insert(ui.signal(vec![("1 GB", 1_000_000), ("9 kB", 9)]));
        Table::from_signal("Sizes", sizes, |it| it.1, [column])
    });
    screen.click("Size");
    assert_eq!(screen.ui()[sizes.unwrap()][0].0, "9 kB");
}

#[test]
fn a_menu_of_the_apps_own_opens_on_rows_and_the_tables_on_the_header() {
    let menu = ContextMenu::new([MenuItem::new("Inspect", ())]);
    let table = Table::new("Parts", ["Name"], [["Bolt"]]).arrangeable();
    let (mut screen, table) = show(|_| table.with_children(menu));
    for _ in 0..2 {
        screen.right_click("Name");
        assert!(screen.shows("Reset columns") && !screen.shows("Inspect"));
        screen.keys("Escape");
        screen.right_click("Bolt");
        assert!(screen.shows("Inspect") && !screen.shows("Reset columns"));
        screen.keys("Escape");
    }
    assert_eq!(screen.ui()[table].selected(), Some(0));
}

use temblor::prelude::*;
use temblor::testing::Harness;

use super::{copied, count_events, show, wide_table};

fn sheet<const N: usize>(rows: &[[&str; N]]) -> (Harness<()>, Handle<Table>) {
    let columns = (0..N).map(|column| Column::new(format!("C{column}")).editable());
    show(|_| Table::new("Sheet", columns, rows.iter().copied()).select_cells().multi_select())
}

fn paste(screen: &mut Harness<()>, text: &str) {
    screen.edit(|ui, _| ui.clipboard().set_text(text));
    screen.keys("Command+V");
}

#[test]
fn a_copy_has_the_columns_that_show_in_their_order() {
    let (mut screen, table) = show(|_| wide_table().multi_select());
    screen.edit(|ui, _| {
        ui[table].columns_mut()[1].hidden = true;
        ui[table].move_column(3, 1);
        ui[table].set_selection([1, 3]);
    });
    screen.keys("Tab Command+C");
    assert_eq!(copied(&mut screen), "a1\td1\tc1\na3\td3\tc3");
    screen.right_click("a2");
    screen.click("Copy with titles");
    assert_eq!(copied(&mut screen), "A\tD\tC\na2\td2\tc2");
    screen.edit(|ui, _| {
        ui[table].set_selection(0);
        ui[table].copy_selection();
    });
    assert_eq!(copied(&mut screen), "a0\td0\tc0");
}

#[test]
fn formulas_stay_text_numbers_stay_numbers_and_all_pastes_back_as_it_was() {
    let rows = [
        ["=1+1", "-5", "@who"],
        ["a\tb", "say \"hi\"", "two\nlines"],
        ["-2+3", " =A1", "'=kept"],
        ["+4.5", "-1e9", "'tis"],
    ];
    let (mut screen, _) = sheet(&rows);
    screen.keys("Tab Down Command+A Command+C");
    let text = copied(&mut screen);
    assert_eq!(
        text,
        "'=1+1\t-5\t'@who\n\"a\tb\"\t\"say \"\"hi\"\"\"\t\"two\nlines\"\n'-2+3\t' =A1\t''=kept\n+4.5\t-1e9\t'tis"
    );

    let (mut screen, table) = sheet(&[[""; 3]; 4]);
    screen.keys("Tab Down");
    paste(&mut screen, &text);
    assert_eq!(*screen.ui()[table].model(), rows);
}

#[test]
fn a_paste_reads_crlf_a_bom_empty_lines_and_stray_quotes() {
    let (mut screen, table) = sheet(&[["x"]; 5]);
    screen.keys("Tab Down");
    paste(&mut screen, "\u{feff}one\r\n\r\n\"5\" nail\r\n\"open\r\n");
    assert_eq!(*screen.ui()[table].model(), [["one"], [""], ["\"5\" nail"], ["\"open"], ["x"]]);
}

#[test]
fn one_value_fills_the_selection_and_what_does_not_fit_is_told() {
    let (mut screen, table) = sheet(&[["", ""], ["", ""], ["", ""]]);
    let edits = count_events::<CellEdited>(&mut screen);
    screen.keys("Tab Down Shift+Down Shift+Right");
    paste(&mut screen, "7");
    screen.keys("End");
    paste(&mut screen, "a\tb\nc\td");
    assert_eq!(*screen.ui()[table].model(), [["7", "7"], ["7", "7"], ["", "a"]]);
    assert_eq!(screen.ui()[edits], 5);
    assert_eq!(screen.announcements().last().unwrap(), "Cells not pasted: 3");
}

#[test]
fn a_paste_follows_rows_that_the_model_moves_and_reports_refusals() {
    struct Ranked(Vec<(u32, u32)>);
    impl TableModel for Ranked {
        fn row_count(&self) -> usize {
            self.0.len()
        }
        fn text(&self, row: usize, _: usize) -> String {
            self.0[row].1.to_string()
        }
        fn row_key(&self, row: usize) -> Option<RowKey> {
            Some(self.0[row].0.into())
        }
        fn set_text(&mut self, row: usize, _: usize, text: &str) -> Result<(), String> {
            self.0[row].1 = text.parse().map_err(|_| "Enter a number")?;
            self.0.sort_by_key(|it| it.1);
            Ok(())
        }
    }
    let model = Ranked(vec![(0, 1), (1, 2), (2, 3)]);
    let (mut screen, table) =
        show(|_| Table::of_model("Ranks", [Column::new("Score").editable()], model));
    let refusals = count_events::<EditRefused>(&mut screen);
    screen.click("1");
    paste(&mut screen, "90\nmany\n70");
    assert_eq!(screen.ui()[table].model().0, [(1, 2), (2, 70), (0, 90)]);
    assert_eq!(screen.ui()[refusals], 1);
}

#[test]
fn lists_and_trees_copy_and_a_huge_selection_is_refused() {
    let mut tree = TreeView::new("Files");
    tree.add(None, "=notes");
    let (mut screen, _) = show(|_| tree);
    screen.keys("Tab Down Command+C");
    assert_eq!(copied(&mut screen), "'=notes");

    let (mut screen, _) =
        show(|_| VirtualList::generated("Rows", 10_000_000, |row| row.to_string()).multi_select());
    let refusals = count_events::<CopyRefused>(&mut screen);
    screen.keys("Tab Down Shift+Down Command+C Command+A Command+C");
    assert_eq!((&*copied(&mut screen), screen.ui()[refusals]), ("0\n1", 1));
}

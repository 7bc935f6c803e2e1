use std::sync::Arc;

use temblor::accesskit::{Action, Role};
use temblor::prelude::*;
use temblor::testing::Harness;

use super::{copied, show};
use crate::stage::{BLUE, RED};

fn count_pixels(screen: &Harness<()>, area: Rect, color: Color) -> usize {
    let places = (area.y0 as u32..area.y1 as u32)
        .flat_map(|y| (area.x0 as u32..area.x1 as u32).map(move |x| (x, y)));
    places.filter(|&(x, y)| screen.pixel(x, y) == color).count()
}

type Tasks = Vec<(usize, bool)>;

/// A frozen name, a check box, and a wide column, for a thousand records.
fn checklist() -> (Harness<()>, Handle<Table<SignalCells<usize>>>, Signal<Tasks>) {
    let mut tasks = None;
    let (screen, table) = show(|ui| {
        let tasks = *tasks.insert(ui.signal((0..1_000).map(|id| (id, false)).collect::<Vec<_>>()));
        let build = move |ui: &mut Ui, cell| {
            let check = ui.add(cell, Checkbox::new(""));
            ui.on(check, move |ui, _: &Changed| {
                let (row, _) = Table::cell_of(ui, check).unwrap();
                ui[tasks][row].1 = ui[check].is_checked();
            });
            check
        };
        let done = Column::new("Done").width(150.0).showing(|it: &(usize, bool)| it.1.to_string());
        let done = done.widgets(build, |ui, &check, &(id, is_done)| {
            ui[check].set_label(format!("Box {id}"));
            ui[check].set_checked(is_done);
        });
        let name = Column::new("Name")
            .width(100.0)
            .frozen()
            .showing(|it: &(usize, bool)| format!("Task {}", it.0));
        let rest = Column::new("Rest").width(3_000.0).showing(|_| String::new());
        Table::from_signal("Tasks", tasks, |it| it.0, [name, done, rest])
    });
    (screen, table, tasks.unwrap())
}

#[test]
fn a_cells_widgets_work_by_pointer_key_and_screen_reader_and_are_reused() {
    let (mut screen, table, tasks) = checklist();
    let nodes = screen.ui().subtree(table).len();
    assert_eq!(screen.bounds("Box 1").x0, 113.0);
    screen.click("Box 1");
    screen.keys("Down Space");
    screen.scroll((200.0, 100.0), (0.0, 2_800.0));
    screen.act("Box 102", Action::Click, None);
    let done: Vec<_> = screen.ui()[tasks].iter().filter(|it| it.1).map(|it| it.0).collect();
    assert_eq!(done, [1, 2, 102]);
    assert!(screen.ui().subtree(table).len() <= nodes + 3);

    screen.click("Task 102");
    let cell = screen.find("Box 102").parent().unwrap();
    assert_eq!(
        (cell.role(), cell.data().column_index(), cell.is_selected()),
        (Role::GridCell, Some(1), Some(true))
    );
    screen.keys("Command+C");
    assert_eq!(copied(&mut screen), "Task 102\ttrue\t");
}

#[test]
fn widgets_under_a_frozen_column_neither_show_nor_take_a_press() {
    let (mut screen, table, tasks) = checklist();
    let frozen = Rect::new(64.0, 40.0, 99.0, 180.0);
    let blank = screen.ui().theme().colors.field;
    screen.hover((200.0, 100.0));
    let before = count_pixels(&screen, frozen, blank);
    screen.scroll((200.0, 100.0), (40.0, 0.0));
    assert_eq!(count_pixels(&screen, frozen, blank), before);
    screen.click((80.0, screen.bounds("Box 1").center().y));
    assert_eq!((screen.ui()[table].selected(), screen.ui()[tasks][1].1), (Some(1), false));
    screen.scroll((200.0, 100.0), (2_000.0, 0.0));
    assert!(screen.shows("Task 1") && !screen.shows("Box 1"));
}

#[test]
fn a_frozen_cells_widgets_stay_and_a_tall_one_makes_its_row_tall() {
    let columns = [Column::new("Wide").width(900.0), Column::new("Tall").width(80.0).frozen()];
    let table = Table::new("Bars", columns, [["a", "20"], ["b", "70"]])
        .auto_row_height()
        .with_cell_widgets(
            1,
            |ui, cell| ui.add(cell, Label::new("")),
            |ui, &label, rows, row| {
                ui[label].set_text(&*rows[row][1]);
                ui.restyle(label, |style| {
                    style.height = rows[row][1].parse::<f64>().unwrap().into()
                });
            },
        );
    let (mut screen, table) = show(|_| table);
    screen.scroll((200.0, 60.0), (100.0, 0.0));
    assert_eq!([0, 1].map(|row| screen.ui()[table].row_rect(row).height()), [28.0, 70.0]);
    assert_eq!(screen.bounds("70").x0, 13.0);
}

#[test]
fn spans_highlights_and_row_looks_are_painted() {
    let (mut screen, table) = show(|ui| {
        let words = ui.signal(Arc::new(vec!["plain", "marked", "filled"]));
        let column = Column::new("Word").live(|all: &Vec<&str>, at| {
            CellText::new(all[at]).styled(|span| if at == 1 { span.background(BLUE) } else { span })
        });
        Table::live("Words", words, [column])
            .with_record_look(|_, at| (at == 2).then(|| Look::new().fill(RED)))
    });
    let has = |screen: &Harness<()>, color| {
        ["plain", "marked", "filled"].map(|it| count_pixels(screen, screen.bounds(it), color) > 20)
    };
    let highlight = screen.ui().theme().colors.highlight;
    assert_eq!(
        [has(&screen, BLUE), has(&screen, RED)],
        [[false, true, false], [false, false, true]]
    );
    screen.edit(|ui, _| {
        ui[table]
            .set_highlighter(|_, text| text.match_indices('l').map(|(at, _)| at..at + 1).collect())
    });
    assert_eq!(has(&screen, highlight), [true, false, true]);
    screen.edit(|ui, _| ui[table].clear_highlighter());
    screen.click("filled");
    assert_eq!([has(&screen, highlight), has(&screen, RED)], [[false; 3]; 2]);

    let list = VirtualList::new("Words", ["plain", "marked", "filled"]);
    let (screen, _) =
        show(|_| list.with_row_look(|_, row| (row == 0).then(|| Look::new().fill(RED))));
    assert_eq!(has(&screen, RED), [true, false, false]);
}

#[test]
fn a_cell_of_a_megabyte_is_read_only_at_its_start_but_copied_whole() {
    let long = "é".repeat(500_000);
    let (mut screen, table) = show(|_| Table::new("Lines", ["Line"], [[long.clone()]]));
    screen.edit(|ui, _| {
        ui[table].set_highlighter(|_, text| {
            assert!(text.len() < 4_000);
            vec![1..3, 5..usize::MAX]
        });
    });
    assert!(screen.labels().iter().any(|label| label.starts_with("éé") && label.len() < 4_000));
    screen.keys("Tab Down Command+C");
    assert!(copied(&mut screen) == long);
}

#[test]
fn a_long_text_of_narrow_letters_fills_its_cell() {
    let (screen, _) = show(|_| Table::new("Lines", ["Line"], [["il".repeat(5_000)]]));
    let (end, blank) = (Rect::new(340.0, 40.0, 370.0, 54.0), screen.ui().theme().colors.field);
    assert!(count_pixels(&screen, end, blank) < end.area() as usize * 3 / 4);
}

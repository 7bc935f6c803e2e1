use temblor::prelude::*;
use temblor::testing::Harness;

use super::{scrambled, show};

fn lines(row: usize) -> usize {
    1 + scrambled(row) as usize % 4
}

pub(super) fn notes(count: usize) -> Table<GeneratedRows> {
    let columns = [Column::new("Row").width(100.0), Column::new("Note").max_lines(3)];
    Table::generated("Notes", columns, count, |row, column| match column {
        0 => format!("r{row}"),
        _ => vec!["line"; lines(row)].join("\n"),
    })
}

fn boxes(count: usize) -> VirtualList {
    let bind = |ui: &mut Ui, &label: &Handle<Label>, row| {
        ui[label].set_text(format!("r{row}"));
        ui.restyle(label, |style| style.height = (30.0 * lines(row) as f64).into());
    };
    VirtualList::of_widgets("Boxes", count, |ui, row| ui.add(row, Label::new("")), bind)
        .auto_row_height()
}

/// Turns the wheel, and checks that a row which stays in view moves by just as much.
fn scroll_exactly(screen: &mut Harness<()>, row: usize, distance: f64) {
    let name = format!("r{row}");
    let before = screen.bounds(&*name).y0;
    screen.scroll((200.0, 100.0), (0.0, distance));
    let moved = before - screen.bounds(&*name).y0;
    assert!((moved - distance).abs() < 1e-3, "{name} moved by {moved}");
}

#[test]
fn a_row_is_as_tall_as_its_wrapped_text_up_to_the_limit() {
    let (screen, table) = show(|_| notes(50));
    let pitch = screen.ui().theme().text.line_pitch();
    for row in 0..6 {
        let (rect, wanted) =
            (screen.ui()[table].row_rect(row), 28.0 + pitch * (lines(row).min(3) - 1) as f64);
        assert!((rect.height() - wanted).abs() <= 0.5, "row {row}");
        assert_eq!(screen.bounds(&*format!("r{row}")).y0, rect.y0);
        assert_eq!(screen.ui()[table].row_rect(row + 1).y0, rect.y1);
    }
}

#[test]
fn scrolling_up_through_rows_that_were_never_measured_makes_no_jump() {
    let (mut texts, table) = show(|_| notes(10_000_000));
    let (mut widgets, list) = show(|_| boxes(10_000_000));
    texts.keys("Tab End");
    widgets.keys("Tab End");
    assert_eq!(texts.ui()[table].row_rect(9_999_999).y1, 201.0);
    assert_eq!(widgets.ui()[list].row_rect(9_999_999).y1, 201.0);
    for _ in 0..40 {
        let rows =
            [texts.ui()[table].visible_rows().start, widgets.ui()[list].visible_rows().start];
        scroll_exactly(&mut texts, rows[0], -44.0);
        scroll_exactly(&mut widgets, rows[1], -44.0);
    }
    for screen in [&mut texts, &mut widgets] {
        assert_eq!(screen.screenshot(), screen.full_repaint());
        screen.keys("Home");
    }
    assert_eq!((texts.ui().scroll(table).y, widgets.ui().scroll(list).y), (0.0, 0.0));
}

#[test]
fn forgetting_far_heights_makes_no_jump_at_a_fractional_scale() {
    let mut ui = Ui::new();
    let table = ui.add(ui.root(), notes(100_000).grow(1.0));
    let mut screen = Harness::scaled(App::new(ui, ()), (240, 1200), 1.25);
    for _ in 0..90 {
        let row = screen.ui()[table].visible_rows().end - 1;
        scroll_exactly(&mut screen, row, 1000.0);
    }
    assert!(screen.ui()[table].visible_rows().start > 1_500);
}

#[test]
fn a_press_and_a_reveal_meet_the_right_row() {
    let (mut screen, list) = show(|_| boxes(1_000));
    screen.edit(|ui, _| ui[list].reveal_row(700));
    let rect = screen.ui()[list].row_rect(700);
    assert_eq!((rect.height(), rect.y1), (30.0 * lines(700) as f64, 201.0));
    screen.click((100.0, rect.y0 + 1.0));
    assert_eq!(screen.ui()[list].selected(), Some(700));
    screen.click((100.0, rect.y0 - 1.0));
    assert_eq!(screen.ui()[list].selected(), Some(699));
}

#[test]
fn a_list_wraps_anew_at_another_width_and_keeps_its_top_row() {
    let text = |row| format!("r{row} {}", "word ".repeat(18));
    let (mut screen, list) = show(|_| VirtualList::generated("Words", 500, text).auto_row_height());
    screen.scroll((200.0, 100.0), (0.0, 3_000.0));
    let top = screen.ui()[list].visible_rows().start;
    let before = screen.ui()[list].row_rect(top);
    screen.resize((200, 202));
    let after = screen.ui()[list].row_rect(top);
    assert!(after.height() > before.height() && before.height() > 28.0);
    assert_eq!(after.y0, before.y0);

    screen.edit(|ui, _| ui[list].set_auto_row_height(false));
    assert_eq!(screen.ui()[list].row_rect(top).height(), 28.0);
    assert_eq!(screen.ui()[list].visible_rows().start, top);
}

#[test]
fn following_the_end_shows_all_of_the_last_row() {
    let (mut screen, list) = show(|_| boxes(3).following_end());
    for count in [4, 9, 500, 501] {
        let before = screen.ui()[list].row_count();
        screen.edit(|ui, _| ui[list].rows_inserted(before..count));
        assert_eq!(screen.bounds(&*format!("r{}", count - 1)).y1, 201.0);
    }
}

use std::time::Duration;

use temblor::accesskit::{Action, Role};
use temblor::prelude::*;
use temblor::testing::Harness;
use temblor::{App, Input};

type Screen = Harness<Vec<&'static str>>;

fn numbered(count: usize) -> VirtualList {
    VirtualList::generated("Rows", count, |row| format!("Row {row}"))
}

/// Five rows of 28 px show inside the border. The state lists the events.
fn app_of(list: VirtualList) -> (App<Vec<&'static str>>, Handle<VirtualList>) {
    let mut ui = Ui::new();
    let list = ui.add(ui.root(), list.size(200.0, 142.0).at(0.0, 0.0));
    let mut app = App::new(ui, Vec::new());
    app.on(list, |_, events, _: &Changed| events.push("changed"));
    app.on(list, |_, events, _: &Submitted| events.push("submitted"));
    (app, list)
}

fn show(list: VirtualList) -> (Screen, Handle<VirtualList>) {
    let (app, list) = app_of(list);
    (Harness::new(app, (240, 180)), list)
}

fn click_with(screen: &mut Screen, label: &str, modifiers: Modifiers) {
    screen.input(Input::Modifiers(modifiers));
    screen.click(label);
    screen.input(Input::Modifiers(Modifiers::empty()));
}

#[test]
fn a_click_selects_and_a_double_click_submits() {
    let (mut screen, list) = show(VirtualList::new("Fruit", ["Apple", "Fig"]));
    screen.click("Fig");
    screen.click("Fig");
    screen.click((100.0, 120.0));
    assert_eq!(screen.ui()[list].selected(), Some(1));
    assert_eq!(*screen.state(), ["changed", "submitted"]);
}

#[test]
fn shift_selects_a_run_and_the_command_key_one_more() {
    let (mut screen, list) = show(numbered(100).multi_select());
    screen.click("Row 0");
    click_with(&mut screen, "Row 3", Modifiers::SHIFT);
    click_with(&mut screen, "Row 1", Modifiers::COMMAND);
    assert_eq!(*screen.ui()[list].selection(), [0, 2, 3].into());
    screen.click("Row 2");
    assert_eq!(*screen.ui()[list].selection(), 2.into());
}

#[test]
fn keys_move_extend_and_submit() {
    let (mut screen, list) = show(numbered(100).multi_select());
    screen.keys("Tab Down PageDown Shift+Down Shift+Down");
    assert_eq!(*screen.ui()[list].selection(), (3..6).into());
    screen.keys("Ctrl+Down Ctrl+Down Space Enter");
    assert_eq!(*screen.ui()[list].selection(), [3, 4, 5, 7].into());
    assert_eq!(screen.ui()[list].visible_rows(), 3..8);
    assert_eq!(screen.focused_label().as_deref(), Some("Row 7"));
    assert_eq!(screen.state().last(), Some(&"submitted"));
}

#[test]
fn typing_finds_a_row() {
    let (mut screen, list) = show(VirtualList::new("Fruit", ["Apple", "Peach", "Pear", "Plum"]));
    screen.keys("Tab");
    screen.type_text("pear");
    assert_eq!(screen.ui()[list].selected(), Some(2));
    screen.advance(Duration::from_secs(2));
    screen.type_text("pp");
    assert_eq!(screen.ui()[list].selected(), Some(1));
}

#[test]
fn a_screen_reader_hears_rows_in_order_and_selects_one() {
    let (mut screen, list) = show(numbered(1_000));
    screen.scroll(list, (0.0, 28.0 * 9.0));
    assert_eq!(screen.labels()[screen.labels().len() - 6..][..3], ["Row 9", "Row 10", "Row 11"]);
    screen.act("Row 11", Action::Click, None);
    let row = screen.find("Row 11");
    assert_eq!((row.role(), row.is_selected()), (Role::ListBoxOption, Some(true)));
    assert_eq!(row.data().position_in_set(), Some(11));
    assert_eq!(screen.find("Rows").data().size_of_set(), Some(1_000));
}

#[test]
fn the_last_of_a_hundred_million_rows_is_reached_and_they_are_evenly_spaced() {
    for scale in [1.0, 1.25, 1.5] {
        let (app, list) = app_of(numbered(100_000_000).multi_select());
        let mut screen = Harness::scaled(app, (240, 180), scale);
        screen.drag((194.0, 10.0), (194.0, 170.0));
        let top = |row: usize| screen.bounds(&*format!("Row {row}")).y0;
        for row in 99_999_995..99_999_999 {
            assert!((top(row + 1) - top(row) - 28.0).abs() < 1e-4, "row {row} at {scale}");
        }
        assert!((top(99_999_999) + 28.0 - 141.0).abs() < 1.0);
        screen.click("Row 99999999");
        assert_eq!(screen.ui()[list].selected(), Some(99_999_999));
        screen.keys("Shift+Home");
        assert_eq!(screen.ui()[list].selection().len(), 100_000_000);
        assert!(screen.app().stats().nodes < 10);
    }
}

#[test]
fn the_end_of_a_hundred_million_rows_has_the_same_pixels_as_the_end_of_ten() {
    let end_of = |count: usize| {
        let list =
            VirtualList::generated("Rows", count, move |row| format!("{} to go", count - row));
        let mut screen = Harness::scaled(app_of(list).0, (180, 142), 1.5);
        screen.keys("Tab End");
        screen.screenshot()
    };
    assert!(end_of(100_000_000).pixels() == end_of(10).pixels());
}

#[test]
fn scrolling_a_row_paints_one_row_whatever_the_window_or_the_count() {
    let work = |count, window| {
        let (app, list) = app_of(numbered(count));
        let mut screen = Harness::new(app, window);
        screen.hover((196.0, 70.0));
        let before = screen.app().stats();
        screen.input(Input::Wheel(Vec2::new(0.0, 28.0)));
        assert_eq!(screen.ui()[list].visible_rows(), 1..6);
        let (after, damage) = (screen.app().stats(), screen.damage());
        assert!(damage.iter().all(|rect| rect.x1 <= 200 && rect.y1 <= 142), "{damage:?}");
        let area: u64 = damage.iter().map(|rect| rect.area()).sum();
        (after.layouts - before.layouts, after.paints - before.paints, area)
    };
    let small = work(1_000, (800, 600));
    // The list itself, for its bar, and the row that came into view.
    assert_eq!((small.0, small.1), (0, 2));
    assert_eq!(work(1_000, (3840, 2160)), small);
    assert_eq!(work(10_000_000, (800, 600)), small);
}

#[test]
fn a_list_in_a_scroll_view_scrolls_to_its_end_first_and_reveals_through_both() {
    let mut ui = Ui::new();
    let outer = ui.add(ui.root(), ScrollView::new("Page").height(200.0));
    let list = ui.add(outer, numbered(6).height(142.0));
    ui.add(outer, Panel::column().height(400.0));
    let mut screen = Harness::new(App::new(ui, ()), (240, 240));
    screen.scroll((50.0, 70.0), (0.0, 50.0));
    assert_eq!((screen.ui()[list].visible_rows(), screen.ui()[outer].offset().y), (1..6, 0.0));
    screen.scroll((50.0, 70.0), (0.0, 50.0));
    assert_eq!(screen.ui()[outer].offset().y, 50.0);
    screen.keys("Tab Home");
    assert!(screen.bounds("Row 0").y0 >= 0.0);
}

#[test]
fn a_finger_that_scrolls_selects_nothing_and_a_tap_selects() {
    let (mut screen, list) = show(numbered(100));
    screen.touch("Row 4");
    screen.slide("Row 2");
    screen.advance(Duration::from_secs(1));
    screen.release();
    assert_eq!((screen.ui()[list].visible_rows().start, screen.state().len()), (2, 0));
    screen.touch("Row 3");
    screen.release();
    assert_eq!(screen.ui()[list].selected(), Some(3));
}

#[test]
fn rows_of_widgets_are_recycled_and_know_their_index() {
    let build = |ui: &mut Ui, row| {
        let open = ui.add(row, Button::new(""));
        ui.on(open, move |ui, _: &Clicked| {
            let row = VirtualList::row_of(ui, open);
            ui.data_mut::<Vec<usize>>().extend(row);
        });
        open
    };
    let bind = |ui: &mut Ui, &open: &Handle<Button>, row| ui[open].set_text(format!("Open {row}"));
    let (mut screen, list) =
        show(VirtualList::of_widgets("Files", 1_000, build, bind).with_row_height(35.0));
    let nodes = screen.app().stats().nodes;

    screen.touch("Open 3");
    screen.slide("Open 1");
    screen.advance(Duration::from_secs(1));
    screen.release();
    screen.click("Open 4");
    assert_eq!(screen.ui().data::<Vec<usize>>(), Some(&vec![4]));
    let (down, up) = ((5..12).map(|row| ("Down", row)), (0..11).rev().map(|row| ("Up", row)));
    for (key, row) in down.chain(up) {
        screen.keys(key);
        assert_eq!(screen.focused_label(), Some(format!("Open {row}")));
    }
    screen.scroll(list, (0.0, 5_000.0));
    assert_eq!(screen.focused_label().as_deref(), Some("Open 0"));
    // The focused row keeps its node and button, out of view.
    assert_eq!(screen.app().stats().nodes, nodes + 2);
}

#[test]
fn the_selection_and_the_view_keep_within_rows_that_go() {
    let (mut screen, list) = show(numbered(1_000).multi_select().with_row_height(f64::NAN));
    screen.edit(|ui, _| ui[list].set_selection([2, 900, usize::MAX]));
    screen.edit(|ui, _| ui[list].reveal_row(usize::MAX));
    assert!(screen.shows("Row 999"));
    screen.edit(|ui, _| ui[list].set_row_count(3));
    assert_eq!(*screen.ui()[list].selection(), 2.into());
    assert!(screen.shows("Row 0") && !screen.shows("Row 3"));
    screen.edit(|ui, _| ui[list].set_row_count(0));
    screen.keys("Tab Down End Space Enter");
    screen.click(list);
    assert_eq!((screen.ui()[list].current_row(), screen.state().len()), (None, 0));
}

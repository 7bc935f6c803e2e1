//! Overlays that are larger than their window.

use temblor::prelude::*;
use temblor::testing::Harness;

use crate::showcase::{assert_looks, ms};

fn is_in_view(screen: &Harness<()>, label: &str) -> bool {
    let window = screen.display().logical_size().to_rect();
    window.contains_rect(screen.bounds(label))
}

fn long_dialog(size: (u32, u32)) -> (Harness<()>, Handle<Dialog>) {
    let mut ui = Ui::new();
    let dialog = ui.add(ui.root(), Dialog::new("Terms"));
    for line in 1..=20 {
        ui.add(dialog, Label::new(format!("Line {line}")));
    }
    ui.add(dialog, Button::new("Agree").align_self(Align::End));
    let mut screen = Harness::new(App::new(ui, ()), size);
    screen.play_until_still();
    (screen, dialog)
}

#[test]
fn a_tall_dialog_shows_its_focus_and_scrolls_by_wheel_bar_and_keys() {
    let ways: [fn(&mut Harness<()>) -> bool; 4] = [
        |screen| screen.scroll((200.0, 200.0), (0.0, -900.0)),
        |screen| screen.click((335.0, 12.0)),
        |screen| screen.keys("Home"),
        |screen| screen.keys(&["Up"; 10].join(" ")),
    ];
    for way in ways {
        let (mut screen, _) = long_dialog((400, 400));
        assert!(is_in_view(&screen, "Agree") && !is_in_view(&screen, "Line 1"));
        way(&mut screen);
        assert!(is_in_view(&screen, "Line 1") && !is_in_view(&screen, "Agree"));
        screen.keys("Tab");
        assert!(is_in_view(&screen, "Agree"));
    }
    assert_looks(&long_dialog((340, 216)).0, "overlays/dialog_scrolled");
}

#[test]
fn a_dialog_is_narrower_than_its_minimum_in_a_window_that_is() {
    let (screen, dialog) = long_dialog((200, 400));
    assert_eq!((screen.bounds(dialog).width(), screen.bounds("Agree").x1), (200.0, 176.0));
}

#[test]
fn a_wide_dialog_scrolls_sideways_by_wheel_arrows_and_tab() {
    let mut ui = Ui::new();
    let dialog = ui.add(ui.root(), Dialog::new("Wide"));
    let row = ui.add(dialog, Panel::row().justify(Justify::End));
    ui.add(row, Button::new("First").width(100.0));
    ui.add(row, Label::new("Middle").width(500.0));
    ui.add(row, Button::new("Last").width(100.0));
    ui.add(row, Label::new("Note").width(100.0));
    let mut screen = Harness::new(App::new(ui, ()), (400, 400));
    assert!(is_in_view(&screen, "First"));
    screen.keys("Tab");
    assert!(is_in_view(&screen, "Last") && !is_in_view(&screen, "Note"));
    screen.keys("Right Right Right");
    assert!(is_in_view(&screen, "Note"));
    screen.scroll((200.0, 200.0), (-900.0, 0.0));
    assert!(is_in_view(&screen, "First"));
}

#[test]
fn a_long_submenu_and_a_bar_of_many_titles_stay_in_a_small_window() {
    let fonts = (0..100).map(|n| MenuItem::new(format!("Font {n}"), n));
    let last = MenuItem::submenu("Last", [MenuItem::submenu("Fonts", fonts)]);
    let titles = (0..8).map(|n| MenuItem::new(format!("Title {n}"), n)).chain([last]);
    let mut ui = Ui::new();
    ui.add(ui.root(), MenuBar::new("Menu", titles));
    let mut screen = Harness::new(App::new(ui, ()), (150, 200));
    assert!(is_in_view(&screen, "Last"));
    screen.keys("Alt+L Right End");
    assert!(is_in_view(&screen, "Font 99"));
}

#[test]
fn only_as_many_toasts_show_as_fit_and_the_others_follow() {
    let mut ui = Ui::new();
    let toasts = ["1", "2", "3", "4"].map(|name| ui.add(ui.root(), Toast::new(name)));
    let mut screen = Harness::new(App::new(ui, ()), (200, 140));
    for expected in toasts.chunks(2) {
        screen.play_until_still();
        let showing: Vec<_> = toasts.into_iter().filter(|&toast| screen.shows(toast)).collect();
        assert_eq!(showing, expected);
        assert!(showing.iter().all(|&toast| screen.bounds(toast).y0 >= 0.0));
        screen.advance(ms(5300));
    }
}

#[test]
fn a_toast_taller_than_its_window_scrolls() {
    let mut ui = Ui::new();
    let text = ["line"; 30].join("\n");
    let toast = ui.add(ui.root(), Toast::new(&text));
    let mut screen = Harness::new(App::new(ui, ()), (200, 140));
    screen.play_until_still();
    assert_eq!(screen.bounds(toast), Rect::new(0.0, 0.0, 200.0, 140.0));
    screen.keys("Tab");
    assert!(is_in_view(&screen, "Dismiss"));
    screen.scroll((100.0, 70.0), (0.0, 900.0));
    assert_eq!(screen.bounds(&*text).y1, 132.0);
}

#[test]
fn a_long_tooltip_grows_wider_to_fit_a_low_window() {
    let mut ui = Ui::new();
    let button = ui.add(ui.root(), Button::new("Help"));
    let text = ["word"; 100].join(" ");
    ui.add(button, Tooltip::new(&text));
    let mut screen = Harness::new(App::new(ui, ()), (800, 140));
    screen.hover("Help");
    screen.advance(ms(500));
    let bubble = screen.bounds(&*text);
    assert!(bubble.width() > 400.0 && bubble.height() < 140.0, "{bubble:?}");
}

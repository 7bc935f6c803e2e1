//! However long its content, a control keeps itself and its neighbours inside the window.

use temblor::prelude::*;

use crate::showcase::{Showcase, page, showcase, watching};

#[track_caller]
fn assert_in_window(screen: &Showcase, bounds: Rect) {
    let window = screen.ui().bounds(screen.ui().root());
    assert!(window.contains_rect(bounds), "{bounds:?} is outside {window:?}");
}

#[test]
fn a_very_long_text_leaves_room_for_the_button_beside_it() {
    fn check(widget: impl IntoNode) {
        let mut ui = Ui::new();
        let row = ui.add(ui.root(), Panel::row().align(Align::Start));
        let widget = ui.add(row, widget).id();
        ui.add(row, Button::new("Next"));
        let screen = watching(ui, widget);
        assert_in_window(&screen, screen.bounds(widget));
        assert_in_window(&screen, screen.bounds("Next"));
    }
    for text in ["long words ".repeat(20), "0123456789abcdef".repeat(12)] {
        check(Label::new(&text));
        check(Link::new(&text));
        check(Button::new(&text));
        check(Checkbox::new(&text));
        check(Switch::new(&text));
        check(RadioGroup::new("Choice", [&text, "Short"]));
        check(Dropdown::new("Choice", [&text, "Short"]));
        check(TextInput::new(&text).with_text(&text));
    }
}

#[test]
fn a_list_of_many_long_options_opens_inside_a_small_window() {
    let option = |number: usize| format!("{number} {}", "long words ".repeat(20));
    let (mut screen, dropdown) = showcase(Dropdown::new("Choice", (0..500).map(option)));
    screen.resize((300, 160));
    screen.keys("Tab Space End");
    assert_in_window(&screen, screen.bounds(option(499).as_str()));
    screen.click(option(499).as_str());
    assert_eq!(screen.ui()[dropdown].selected(), Some(499));
}

#[test]
fn the_keys_bring_each_option_of_a_long_radio_group_into_view() {
    let mut ui = page();
    let view = ui.add(ui.root(), ScrollView::new("Page").size(200.0, 100.0));
    let group = RadioGroup::new("Choice", (0..50).map(|number| format!("Option {number}")));
    let group = ui.add(view, group.with_selected(40));
    let mut screen = watching(ui, group.id());
    for (keys, option) in [("Tab", "Option 40"), ("Down Down Down Down Down", "Option 45")] {
        screen.keys(keys);
        assert!(screen.bounds(view).contains(screen.bounds(option).center()), "{option}");
    }
}

use temblor::accesskit::{Action, ActionData, Role};
use temblor::prelude::*;
use temblor::{Ime, Input};

use crate::showcase::{Showcase, heard, ms, page, showcase, watching};

fn cities() -> Dropdown {
    Dropdown::new("City", ["Lima", "New Delhi", "New York", "Oslo"])
}

fn long_list(selected: usize) -> (Showcase, Handle<Dropdown>) {
    showcase(Dropdown::new("Row", (0..10_000).map(|n| format!("Row {n}"))).with_selected(selected))
}

#[test]
fn a_click_opens_the_list_and_another_picks_from_it() {
    let (mut screen, city) = showcase(cities());
    let nodes = screen.app().stats().nodes;
    screen.click("City");
    assert!(screen.bounds("Lima").y0 > screen.bounds(city).y1);
    screen.click("Oslo");
    assert_eq!(screen.ui()[city].value(), Some("Oslo"));
    assert_eq!(heard(&mut screen), "Changed");
    assert!(screen.ui().has_focus(city));
    assert_eq!(screen.app().stats().nodes, nodes);
}

#[test]
fn the_list_closes_unchanged_whenever_the_user_goes_elsewhere() {
    let ways: [fn(&mut Showcase) -> bool; 6] = [
        |screen| screen.click("City"),
        |screen| screen.click((390.0, 390.0)),
        |screen| screen.keys("Down Escape"),
        |screen| screen.keys("Tab"),
        |screen| screen.input(Input::WindowUnfocused),
        |screen| screen.act("City", Action::Collapse, None),
    ];
    for (index, way) in ways.into_iter().enumerate() {
        let (mut screen, city) = showcase(cities());
        screen.click("City");
        way(&mut screen);
        assert!(!screen.ui()[city].is_open() && !screen.shows("Oslo"), "way {index}");
        assert_eq!(heard(&mut screen), "");
        screen.input(Input::WindowFocused);
        screen.keys("Enter");
        assert!(screen.ui()[city].is_open(), "way {index}");
    }
}

#[test]
fn hiding_or_disabling_it_closes_its_list() {
    let ways: [fn(&mut Ui, Handle<Dropdown>); 2] =
        [|ui, it| ui.set_visible(it, false), |ui, it| ui.set_disabled(it, true)];
    for way in ways {
        let (mut screen, city) = showcase(cities());
        screen.click("City");
        screen.edit(|ui, _| way(ui, city));
        assert!(!screen.ui()[city].is_open());
    }
}

#[test]
fn keys_pick_with_the_list_closed_or_open() {
    let (mut screen, city) = showcase(cities());
    screen.keys("Tab Down");
    assert_eq!(screen.ui()[city].value(), Some("New Delhi"));
    screen.keys("Space Down Down Down");
    assert_eq!(screen.focused_label().as_deref(), Some("Oslo"));
    assert_eq!(screen.ui()[city].value(), Some("New Delhi"));
    screen.keys("Space");
    assert_eq!((screen.ui()[city].value(), screen.ui()[city].is_open()), (Some("Oslo"), false));
}

#[test]
fn typing_finds_an_option_and_one_letter_again_goes_on_to_the_next() {
    let (mut screen, city) = showcase(cities());
    screen.keys("Tab");
    screen.type_text("new y");
    assert_eq!((screen.ui()[city].value(), screen.ui()[city].is_open()), (Some("New York"), false));
    screen.advance(ms(1500));
    screen.keys("Home Enter");
    screen.type_text("nn");
    assert_eq!(screen.focused_label().as_deref(), Some("New York"));
}

#[test]
fn a_screen_reader_opens_it_and_picks() {
    let (mut screen, _) = showcase(cities().with_placeholder("Choose"));
    assert_eq!(screen.find("City").role(), Role::ComboBox);
    screen.act("City", Action::Expand, None);
    screen.act("Oslo", Action::Click, None);
    assert_eq!(screen.find("City").value().as_deref(), Some("Oslo"));
    screen.act("City", Action::SetValue, Some(ActionData::Value("Lima".into())));
    assert_eq!(heard(&mut screen), "Changed Changed");
}

#[test]
fn a_long_list_opens_on_its_selection_and_scrolls_by_wheel_keys_and_bar() {
    let (mut screen, rows) = long_list(5000);
    screen.click("Row");
    assert!(screen.shows("Row 4996") && screen.shows("Row 5004") && !screen.shows("Row 4990"));
    screen.scroll("Row 5000", (0.0, 2800.0));
    assert!(screen.shows("Row 5100"));
    screen.keys("Home");
    let first = screen.bounds("Row 0");
    screen.drag((first.x1 - 2.0, first.y0 + 12.0), (first.x1 - 2.0, 399.0));
    screen.click("Row 9999");
    assert_eq!(screen.ui()[rows].selected(), Some(9999));
}

#[test]
fn a_finger_scrolls_a_long_list_without_picking() {
    let (mut screen, rows) = long_list(0);
    screen.touch("Row");
    screen.release();
    screen.touch("Row 8");
    screen.slide("Row 1");
    screen.release();
    assert!(screen.ui()[rows].is_open() && !screen.shows("Row 1"));
    screen.touch("Row 12");
    screen.release();
    assert_eq!(screen.ui()[rows].selected(), Some(12));
}

#[test]
fn at_the_foot_of_the_window_the_list_opens_upwards() {
    let (mut screen, city) = showcase(cities().at(20.0, 360.0));
    screen.click("City");
    assert!(screen.bounds("Oslo").y1 < screen.bounds(city).y0);
}

#[test]
fn an_open_list_follows_new_options() {
    let (mut screen, city) = showcase(cities().with_selected(3));
    screen.click("City");
    screen.edit(|ui, _| ui[city].set_options(["Quito"]));
    screen.keys("Enter Down Enter");
    assert_eq!(screen.ui()[city].value(), Some("Quito"));
}

#[test]
fn the_list_and_the_input_method_follow_a_transform_and_ignore_a_shake() {
    let mut ui = page();
    let panel = ui.add(ui.root(), Panel::column().card().width(150.0));
    ui.set_transform(panel, Transform::IDENTITY.about(0.0, 0.0).scaled(1.5).moved(40.0, 30.0));
    let name = ui.add(panel, TextInput::new("Name"));
    let city = ui.add(panel, cities());
    let shaker = ui.add(panel, UIShaker::new().amplitude(30.0, 0.0).times(1.0).duration(ms(4000)));
    let mut screen = watching(ui, city.id());
    let ime_area = |screen: &Showcase| screen.app().ime_area(screen.ui().root()).unwrap();
    screen.click(name);
    screen.input(Input::Ime(Ime::Preedit("e".into(), Some(0..0))));
    let caret = ime_area(&screen);
    assert!(screen.bounds(name).contains_rect(caret) && caret.height() == 30.0);
    screen.edit(|ui, _| ui[shaker].set_enabled(true));
    screen.advance(ms(700));
    assert!(screen.ui()[shaker].offset().x.abs() > 10.0);
    assert_eq!(ime_area(&screen), caret);

    screen.click("City");
    screen.advance(ms(200));
    let (row, field) = (screen.bounds("Oslo"), screen.bounds(city));
    assert_eq!((row.x0, row.x1, row.height()), (field.x0 + 6.0, field.x1 - 6.0, 42.0));
    let line = |screen: &Showcase| {
        Vec::from_iter((0..400).map(|x| screen.pixel(x, row.center().y as u32)))
    };
    let (line_before, whole_before) = (line(&screen), screen.screenshot());
    screen.advance(ms(2000));
    assert_ne!(screen.screenshot(), whole_before);
    assert_eq!(line(&screen), line_before);
    screen.click("Oslo");
    assert_eq!(screen.ui()[city].value(), Some("Oslo"));
}

#[test]
fn a_press_or_a_highlight_never_passes_to_another_option() {
    let shifted = ["Accra", "Lima", "New Delhi", "New York", "Oslo"];
    let (mut screen, city) = showcase(cities().with_selected(3));
    screen.click("City");
    screen.press("New Delhi");
    screen.edit(|ui, _| ui[city].set_options(shifted));
    screen.release();
    assert_eq!(screen.ui()[city].value(), Some("Oslo"));
    screen.click("New Delhi");
    assert_eq!(screen.ui()[city].value(), Some("New Delhi"));

    let (mut screen, city) = showcase(cities().with_selected(3));
    screen.keys("Tab Space Up");
    screen.edit(|ui, _| ui[city].set_options(shifted));
    screen.keys("Enter");
    assert_eq!(screen.ui()[city].value(), Some("New York"));

    screen.keys("Space Down");
    screen.edit(|ui, _| ui[city].set_options(["Accra", "Lima", "New Delhi", "New York", "Quito"]));
    screen.keys("Enter");
    assert_eq!(screen.ui()[city].value(), Some("New York"));
}

#[test]
fn a_refresh_that_moves_no_option_leaves_a_press_alone() {
    let (mut screen, city) = showcase(cities());
    screen.click("City");
    screen.press("Oslo");
    screen.edit(|ui, _| ui[city].set_options(["Lima", "New Delhi", "New York", "Oslo"]));
    screen.release();
    assert_eq!(screen.ui()[city].value(), Some("Oslo"));
}

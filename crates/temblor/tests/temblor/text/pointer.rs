use std::time::Duration;

use temblor::prelude::*;
use temblor::testing::Harness;
use temblor::{CursorIcon, Input};

use super::{Form, numbered};

/// Where the caret is in a multi-line field with this marked text.
fn place(marked: &str) -> Point {
    Form::lines(marked).caret().center()
}

#[test]
fn a_click_places_the_caret_and_with_shift_selects() {
    let mut form = Form::lines("one two\nthree");
    form.click(place("one t|wo"));
    assert_eq!(form.shown(), "one t|wo\nthree");
    form.input(Input::Modifiers(Modifiers::SHIFT));
    form.click(place("one two\nthr|ee"));
    assert_eq!(form.shown(), "one t|wo\nthr|ee");
    assert_eq!(form.app().cursor(form.ui().root()), Some(CursorIcon::Text));
}

#[test]
fn a_click_into_an_unfocused_field_selects_nothing() {
    let mut form = Form::line("one two");
    form.keys("Tab");
    form.click(place("on|e two"));
    assert_eq!(form.shown(), "on|e two");
}

#[test]
fn two_clicks_select_a_word_and_three_a_paragraph() {
    let (mut form, at) = (Form::lines("one\ntwo three four\nfive"), place("one\ntwo th|ree"));
    form.click(at);
    form.click(at);
    assert_eq!(form.shown(), "one\ntwo |three| four\nfive");
    form.click(at);
    assert_eq!(form.shown(), "one\n|two three four|\nfive");
}

#[test]
fn a_drag_after_a_double_click_goes_by_words_both_ways() {
    let (mut form, at) = (Form::lines("one two three"), place("one t|wo"));
    form.click(at);
    form.press(at);
    form.hover(place("one two th|ree"));
    assert_eq!(form.shown(), "one |two three|");
    form.hover(place("o|ne"));
    assert_eq!(form.shown(), "|one two| three");
    form.release();
    form.hover(place("one two th|ree"));
    assert_eq!(form.shown(), "|one two| three");
}

#[test]
fn a_drag_held_outside_scrolls_at_one_speed_at_any_frame_rate_and_stops_at_the_end() {
    let held_below = |frame: Duration| {
        let mut form = Form::lines(&numbered(40));
        form.press(place("|0"));
        let bottom = form.bounds("Field").y1;
        form.hover((100.0, bottom + 14.0));
        while form.now() < Duration::from_secs(1) {
            form.advance(frame);
        }
        form
    };
    let (mut form, slow) =
        (held_below(Duration::from_millis(20)), held_below(Duration::from_millis(100)));
    assert_eq!(form.lines_in_view()[0], "12");
    assert_eq!(form.shown(), slow.shown());
    form.play_until_still();
    assert_eq!(form.field().selection(), 0..numbered(40).len());
}

#[test]
fn a_drag_past_the_end_of_a_long_line_selects_all_of_it() {
    let mut form = Form::line(&"long ".repeat(30));
    form.press((12.0, 26.0));
    form.hover((400.0, 90.0));
    form.play_until_still();
    assert_eq!(form.field().selection(), 0..150);
}

#[test]
fn a_drag_ends_when_the_window_loses_the_focus() {
    let mut form = Form::lines(&numbered(40));
    form.press(place("|0"));
    form.hover((100.0, 190.0));
    form.input(Input::WindowUnfocused);
    let selection = form.field().selection();
    form.play(Duration::from_millis(200));
    assert_eq!(form.field().selection(), selection);
}

#[test]
fn the_wheel_scrolls_away_from_the_caret_until_the_next_key() {
    let mut form = Form::lines(&numbered(40));
    form.scroll("Field", (0.0, 200.0));
    form.advance(Duration::from_secs(1));
    assert_eq!(form.lines_in_view(), ["10", "11", "12", "13"]);
    assert!(form.bounds("Field").contains(form.caret().center()));
    form.type_text("x");
    assert_eq!(form.lines_in_view(), ["x0", "1", "2", "3"]);
}

#[test]
fn the_wheel_passes_on_once_the_text_is_at_its_end() {
    struct Outer(u32);
    impl Widget for Outer {
        fn paint(&mut self, _: &mut View, _: &mut Canvas) {}
        fn event(&mut self, _: &mut Context, event: &Event) {
            self.0 += u32::from(matches!(event, Event::Wheel(_)));
        }
    }
    let mut ui = Ui::new();
    let outer = ui.add(ui.root(), Outer(0));
    ui.add(outer, TextInput::multi_line("Field").with_text(numbered(6)));
    let mut screen = temblor::testing::Harness::new(App::new(ui, ()), (200, 200));
    let passed_on = [30.0, 30.0, 30.0, -30.0].map(|distance| {
        screen.scroll("Field", (0.0, distance));
        screen.ui()[outer].0
    });
    assert_eq!(passed_on, [0, 0, 1, 1]);
}

#[test]
fn dragging_the_thumb_scrolls_and_leaves_the_selection() {
    let mut form = Form::lines(&numbered(400));
    let frame = form.bounds("Field");
    form.drag((frame.x1 - 6.0, frame.y0 + 12.0), (frame.x1 - 40.0, frame.y1));
    assert_eq!(form.lines_in_view(), ["396", "397", "398", "399"]);
    assert_eq!(form.field().selection(), 0..0);
}

#[test]
fn a_finger_places_the_caret_and_then_scrolls_instead_of_selecting() {
    let (mut form, at) = (Form::lines(&numbered(40)), place("0\n1\n2\n|3"));
    form.touch(at);
    form.slide(at - Vec2::new(0.0, 40.0));
    form.release();
    assert_eq!(form.lines_in_view(), ["2", "3", "4", "5"]);
    assert!(form.shown().starts_with("0\n1\n2\n|3\n"));
}

#[test]
fn a_finger_that_wobbles_scrolls_nothing() {
    let (mut form, at) = (Form::lines(&numbered(40)), place("0\n1\n2\n|3"));
    form.finger(1).touch(at);
    form.finger(1).slide(at - Vec2::new(0.0, 4.0));
    form.finger(1).lift();
    assert_eq!(form.ui().scroll(form.field), Vec2::ZERO);
}

#[test]
fn a_finger_scrolls_the_page_from_a_field_that_has_nothing_to_scroll() {
    let mut ui = Ui::new();
    let page = ui.add(ui.root(), ScrollView::new("Page").size(200.0, 150.0));
    ui.add(page, TextInput::multi_line("Field").with_text("Short"));
    ui.add(page, Panel::column().height(500.0));
    let mut screen = Harness::new(App::new(ui, ()), (240, 200));
    screen.finger(1).touch((50.0, 60.0));
    screen.finger(1).slide((50.0, 20.0));
    assert_eq!(screen.ui().scroll(page).y, 40.0);
}

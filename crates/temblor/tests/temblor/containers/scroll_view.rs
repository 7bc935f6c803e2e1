use std::time::Duration;

use temblor::Wake;
use temblor::accesskit::{Action, Role};
use temblor::prelude::*;
use temblor::testing::Harness;

/// Twenty buttons of 32 px in a view of 160 px. The state counts their clicks.
fn buttons() -> (Harness<u32>, Handle<ScrollView>) {
    let mut ui = Ui::new();
    let view = ui.add(ui.root(), ScrollView::new("Buttons").size(200.0, 160.0).at(0.0, 0.0));
    for number in 0..20 {
        ui.add(view, Button::new(format!("Button {number}")));
    }
    let mut app = App::new(ui, 0);
    app.on_any(|_, clicks, _, _: &Clicked| *clicks += 1);
    (Harness::new(app, (300, 300)), view)
}

/// Flicks upwards by 100 px in a tenth of a second.
fn flick(screen: &mut Harness<u32>) {
    screen.touch((50.0, 140.0));
    for step in 1..=10 {
        screen.advance(Duration::from_millis(10));
        screen.slide((50.0, 140.0 - 10.0 * f64::from(step)));
    }
    screen.release();
}

#[test]
fn the_wheel_scrolls_with_no_layout_and_paints_only_the_bar() {
    let (mut screen, view) = buttons();
    screen.hover((195.0, 80.0));
    screen.play_until_still();
    let before = screen.app().stats();
    screen.scroll((195.0, 80.0), (0.0, 64.0));
    assert_eq!(screen.bounds("Button 2").y0, 0.0);
    assert_eq!(screen.app().stats().layouts, before.layouts);
    assert_eq!(screen.app().stats().paints, before.paints + 1);

    screen.scroll(view, (0.0, 1e9));
    assert_eq!(screen.bounds("Button 19").y1, 160.0);
}

#[test]
fn the_thumb_is_dragged_and_the_button_under_it_is_not_clicked() {
    let (mut screen, view) = buttons();
    screen.drag((195.0, 10.0), (195.0, 290.0));
    assert_eq!(screen.ui()[view].offset().y, 480.0);
    screen.click((195.0, 80.0));
    assert_eq!(screen.ui()[view].offset().y, 240.0);
    assert_eq!(*screen.state(), 0);
}

#[test]
fn tabbing_to_a_widget_out_of_view_scrolls_to_it() {
    let (mut screen, _) = buttons();
    screen.keys("Shift+Tab");
    assert_eq!(screen.focused_label().as_deref(), Some("Button 19"));
    assert_eq!(screen.bounds("Button 19").y1, 160.0);
    screen.keys("Tab");
    assert_eq!(screen.bounds("Button 0").y0, 0.0);
}

#[test]
fn plain_text_is_scrolled_by_keys_and_by_screen_reader() {
    let mut ui = Ui::new();
    let view = ui.add(ui.root(), ScrollView::new("Terms").height(80.0));
    ui.add(view, Label::new("Long").height(480.0));
    let mut screen = Harness::new(App::new(ui, ()), (200, 200));
    screen.keys("Tab");
    for (key, offset) in [("Down", 40.0), ("PageDown", 110.0), ("End", 400.0), ("Home", 0.0)] {
        screen.keys(key);
        assert_eq!(screen.ui()[view].offset().y, offset, "after {key}");
    }
    screen.act("Terms", Action::ScrollDown, None);
    assert_eq!(screen.find("Terms").role(), Role::ScrollView);
    assert_eq!(screen.find("Terms").data().scroll_y(), Some(70.0));
}

#[test]
fn an_inner_view_scrolls_to_its_end_and_then_the_outer_one() {
    let mut ui = Ui::new();
    let outer = ui.add(ui.root(), ScrollView::new("Outer").height(200.0));
    let inner = ui.add(outer, ScrollView::new("Inner").height(150.0));
    ui.add(inner, Panel::column().height(200.0));
    ui.add(outer, Panel::column().height(400.0));
    let mut screen = Harness::new(App::new(ui, ()), (200, 300));
    for offsets in [(30.0, 0.0), (50.0, 0.0), (50.0, 30.0)] {
        screen.scroll((60.0, 60.0), (0.0, 30.0));
        assert_eq!((screen.ui()[inner].offset().y, screen.ui()[outer].offset().y), offsets);
    }
}

#[test]
fn a_touch_drag_from_a_button_scrolls_and_a_tap_clicks() {
    let (mut screen, view) = buttons();
    screen.touch((50.0, 110.0));
    screen.slide((50.0, 60.0));
    screen.advance(Duration::from_millis(300));
    screen.release();
    screen.play_until_still();
    assert_eq!((screen.ui()[view].offset().y, *screen.state()), (50.0, 0));

    screen.touch((50.0, 60.0));
    screen.slide((52.0, 57.0));
    screen.release();
    assert_eq!((screen.ui()[view].offset().y, *screen.state()), (50.0, 1));
}

#[test]
fn a_flick_coasts_to_a_stop_unless_motion_is_reduced() {
    let (mut screen, view) = buttons();
    flick(&mut screen);
    screen.play_until_still();
    // 100 px under the finger, and then 1000 px/s for a decay time of 0.325 s.
    assert!((screen.ui()[view].offset().y - 425.0).abs() < 6.0);
    assert_eq!(screen.wake(), Wake::Idle);

    let (mut screen, view) = buttons();
    screen.edit(|ui, _| ui.set_motion(Motion::Reduced));
    flick(&mut screen);
    screen.play_until_still();
    assert_eq!(screen.ui()[view].offset().y, 100.0);
}

#[test]
fn a_tap_catches_a_fling_and_clicks_nothing() {
    let (mut screen, view) = buttons();
    flick(&mut screen);
    screen.play(Duration::from_millis(100));
    let caught = screen.ui()[view].offset();
    screen.touch((50.0, 80.0));
    screen.release();
    screen.play_until_still();
    assert_eq!((screen.ui()[view].offset(), *screen.state()), (caught, 0));
}

#[test]
fn the_offset_follows_content_that_grows_and_shrinks_and_ignores_nan() {
    let (mut screen, view) = buttons();
    screen.edit(|ui, _| {
        ui.add(view, Button::new("Newest"));
        ui[view].scroll_to_end();
    });
    assert_eq!(screen.bounds("Newest").y1, 160.0);
    screen.edit(|ui, _| ui[view].set_offset((f64::NAN, f64::NAN)));
    assert_eq!(screen.bounds("Newest").y1, 160.0);
    screen.edit(|ui, _| ui.remove_children(view));
    assert_eq!(screen.ui()[view].offset(), Vec2::ZERO);
}

#[test]
fn a_view_deep_in_panels_takes_only_the_room_that_is_left() {
    let mut ui = Ui::new();
    let page = ui.add(ui.root(), Panel::column().grow(1.0));
    let tabs = ui.add(page, Tabs::new("Tabs").grow(1.0));
    let row = ui.add(tabs, Panel::row());
    let column = ui.add(row, Panel::column().grow(1.0));
    let view = ui.add(column, ScrollView::new("Long"));
    ui.add(view, Panel::column().height(2000.0));
    ui.add(column, Button::new("Close"));
    let screen = Harness::new(App::new(ui, ()), (200, 300));
    assert!(screen.bounds("Close").y1 <= 300.0, "{:?}", screen.bounds("Close"));
    assert!(screen.bounds(view).height() > 150.0);
}

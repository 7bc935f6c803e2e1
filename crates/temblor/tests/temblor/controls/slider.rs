use proptest::prelude::*;
use temblor::Input;
use temblor::accesskit::{Action, Role};
use temblor::prelude::*;

use crate::showcase::{Showcase, heard, number, page, showcase, watching};

/// Its thumb runs from x = 29 to 129, at y = 32: a pixel for each unit.
fn volume() -> (Showcase, Handle<Slider>) {
    showcase(Slider::new("Volume", 0.0..=100.0).with_step(1.0).with_value(50.0).width(118.0))
}

#[test]
fn a_press_on_the_track_brings_the_thumb_and_a_drag_moves_it() {
    let (mut screen, slider) = volume();
    screen.press((49.0, 32.0));
    assert_eq!(screen.ui()[slider].value(), 20.0);
    screen.hover((109.0, 90.0));
    assert_eq!(screen.ui()[slider].value(), 80.0);
    screen.release();
    assert_eq!(heard(&mut screen), "Changed Changed Submitted");
}

#[test]
fn the_thumb_does_not_jump_when_it_is_taken_by_its_edge() {
    let (mut screen, slider) = volume();
    screen.press((86.0, 32.0));
    assert_eq!(screen.ui()[slider].value(), 50.0);
    screen.hover((96.0, 32.0));
    assert_eq!(screen.ui()[slider].value(), 60.0);
}

#[test]
fn a_drag_ends_on_a_release_outside_the_window_and_when_the_window_loses_the_focus() {
    for ending in [Input::PointerUp(temblor::PointerButton::Primary), Input::WindowUnfocused] {
        let (mut screen, slider) = volume();
        screen.press("Volume");
        screen.input(Input::PointerLeft);
        screen.hover((900.0, -50.0));
        screen.input(ending);
        screen.hover((49.0, 32.0));
        assert!(!screen.ui()[slider].is_dragged());
        assert_eq!(screen.ui()[slider].value(), 100.0);
        assert_eq!(heard(&mut screen), "Changed Submitted");
    }
}

#[test]
fn a_finger_taps_or_drags_along_it_and_scrolls_the_page_across_it() {
    let mut ui = page();
    let view = ui.add(ui.root(), ScrollView::new("Page").size(200.0, 100.0));
    let slider = ui.add(view, Slider::new("Volume", 0.0..=100.0).with_step(1.0).width(118.0));
    ui.add(view, Panel::column().height(500.0));
    let mut screen = watching(ui, slider.id());
    screen.touch((59.0, 32.0));
    screen.release();
    assert_eq!(screen.ui()[slider].value(), 30.0);
    screen.touch((59.0, 32.0));
    screen.slide((99.0, 34.0));
    screen.slide((99.0, 5.0));
    screen.release();
    assert_eq!((screen.ui()[slider].value(), screen.ui().scroll(view).y), (70.0, 0.0));
    screen.touch((39.0, 36.0));
    screen.slide((40.0, 20.0));
    screen.slide((40.0, 5.0));
    screen.release();
    assert_eq!(screen.ui()[slider].value(), 70.0);
    assert!(screen.ui().scroll(view).y > 0.0);
}

#[test]
fn keys_step_page_and_go_to_the_ends() {
    let (mut screen, slider) = volume();
    screen.keys("Tab");
    for (keys, expected) in [
        ("Right Up", 52.0),
        ("Left", 51.0),
        ("PageDown", 41.0),
        ("End Right", 100.0),
        ("Home", 0.0),
    ] {
        screen.keys(keys);
        assert_eq!(screen.ui()[slider].value(), expected, "after {keys}");
    }
}

#[test]
fn a_screen_reader_reads_steps_and_sets_it() {
    let (mut screen, _) = volume();
    screen.act("Volume", Action::Increment, None);
    assert_eq!(screen.find("Volume").numeric_value(), Some(51.0));
    screen.act("Volume", Action::SetValue, number(7.4));
    screen.act("Volume", Action::Decrement, None);
    let node = screen.find("Volume");
    assert_eq!((node.role(), node.max_numeric_value()), (Role::Slider, Some(100.0)));
    assert_eq!(node.numeric_value(), Some(6.0));
}

#[test]
fn an_upright_slider_has_its_greatest_value_at_the_top() {
    let (mut screen, slider) = showcase(Slider::new("Gain", 0.0..=10.0).vertical());
    screen.click((32.0, 21.0));
    assert_eq!(screen.ui()[slider].value(), 10.0);
}

#[test]
fn decimal_steps_give_round_values_and_an_end_between_steps_can_be_reached() {
    let (mut screen, slider) = showcase(Slider::new("Mix", -1.0..=0.95).with_step(0.1));
    screen.keys("Tab");
    for (keys, expected) in
        [("Right Right Right", 0.3), ("End", 0.95), ("Left", 0.9), ("Right", 0.95)]
    {
        screen.keys(keys);
        assert_eq!(screen.ui()[slider].value(), expected, "after {keys}");
    }
}

#[test]
fn setting_the_value_costs_no_layout() {
    let (mut screen, slider) = volume();
    let layouts = screen.app().stats().layouts;
    screen.edit(|ui, _| ui[slider].set_value(10.0));
    assert_eq!(screen.app().stats().layouts, layouts);
}

fn any_number() -> impl Strategy<Value = f64> {
    prop_oneof![-10.0..10.0, proptest::num::f64::ANY]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_value_is_finite_and_in_range_whatever_the_settings(
        [from, to, step, value] in proptest::array::uniform4(any_number())
    ) {
        let (mut screen, slider) = showcase(Slider::new("Any", from..=to).with_step(step).with_value(value));
        screen.drag("Any", (60.0, 30.0));
        screen.keys("Right PageDown");
        let slider = &screen.ui()[slider];
        prop_assert!(slider.value().is_finite() && slider.range().contains(&slider.value()));
    }
}

#[test]
fn two_fingers_work_two_sliders_at_once() {
    let mut ui = page();
    let sliders = ["Bass", "Treble"].map(|label| {
        ui.add(ui.root(), Slider::new(label, 0.0..=100.0).with_step(1.0).width(118.0))
    });
    let mut screen = watching(ui, sliders[0].id());
    let values = |screen: &Showcase| sliders.map(|it| screen.ui()[it].value());
    let [bass, treble] = sliders.map(|it| screen.bounds(it).center());
    screen.finger(1).touch(bass);
    screen.finger(2).touch(treble);
    screen.finger(1).slide(bass + Vec2::new(20.0, 0.0));
    screen.finger(2).slide(treble - Vec2::new(30.0, 0.0));
    assert_eq!(values(&screen), [70.0, 20.0]);
    screen.finger(2).lift();
    screen.finger(1).slide(bass + Vec2::new(40.0, 0.0));
    screen.finger(1).lift();
    assert_eq!(values(&screen), [90.0, 20.0]);
    assert_eq!(heard(&mut screen), "Changed Changed Submitted");
}

#[test]
fn a_second_finger_does_not_take_the_thumb_from_the_first() {
    let (mut screen, slider) = volume();
    screen.finger(1).touch((79.0, 32.0));
    screen.finger(1).slide((99.0, 32.0));
    screen.finger(2).touch((39.0, 32.0));
    screen.finger(2).lift();
    assert!(screen.ui()[slider].is_dragged());
    assert_eq!(screen.ui()[slider].value(), 70.0);
}

#[test]
fn a_touch_that_the_system_cancels_sets_nothing() {
    let (mut screen, slider) = volume();
    screen.finger(1).touch((39.0, 32.0));
    screen.finger(1).cancel();
    assert_eq!(screen.ui()[slider].value(), 50.0);
    assert_eq!(heard(&mut screen), "");
}

use std::ops::RangeInclusive;

use temblor::accesskit::{Action, Role, Toggled};
use temblor::prelude::*;

use crate::showcase::{heard, ms, number, page, showcase, watching};

fn periods() -> SegmentedControl {
    SegmentedControl::new("Period", ["Day", "Week", "Year"])
}

/// Its thumbs travel from x = 29 to x = 229, so a unit is two pixels.
fn prices() -> NewNode<RangeSlider> {
    RangeSlider::new("Price", 0.0..=100.0).with_step(1.0).with_value(20.0..=80.0).width(218.0)
}

fn price(value: f64) -> (f64, f64) {
    (29.0 + 2.0 * value, 32.0)
}

#[test]
fn a_segment_is_picked_by_pointer_key_or_screen_reader_and_is_tied_to_a_signal() {
    let mut ui = page();
    let period = ui.signal("Week".to_owned());
    let control = ui.add(ui.root(), periods().two_way(period));
    let mut screen = watching(ui, control.id());
    assert_eq!(screen.find("Week").toggled(), Some(Toggled::True));
    screen.click("Year");
    screen.drag("Day", "Week");
    assert_eq!(screen.ui()[period], "Year");
    screen.keys("Right");
    assert_eq!(screen.ui()[period], "Day");
    screen.act("Week", Action::Click, None);
    assert_eq!(screen.ui()[period], "Week");
    screen.edit(|ui, _| ui[period] = "Year".into());
    assert_eq!(screen.ui()[control].selected(), Some(2));
    assert_eq!(heard(&mut screen), "Changed Changed Changed");
}

#[test]
fn down_leaves_a_segmented_control_as_it_is() {
    let (mut screen, control) = showcase(periods());
    screen.keys("Tab Down");
    assert_eq!(screen.ui()[control].selected(), Some(0));
}

#[test]
fn the_marker_glides_and_ends_where_it_would_have_started() {
    let (mut screen, control) = showcase(periods());
    screen.edit(|ui, _| ui[control].set_selected(2));
    screen.advance(ms(40));
    let arrived = showcase(periods().with_selected(2)).0.screenshot();
    assert_ne!(screen.screenshot(), arrived);
    screen.play_until_still();
    assert_eq!(screen.screenshot(), arrived);
}

#[test]
fn segments_fill_their_room_and_run_from_the_right_in_hebrew() {
    for width in [150.0, 330.0] {
        let (mut screen, _) = showcase(periods().width(width));
        assert_eq!((screen.bounds("Day").x0, screen.bounds("Year").x1), (22.0, 18.0 + width));
        screen.edit(|ui, _| ui.set_locale("he".parse().ok()));
        assert_eq!(screen.bounds("Day").x1, 378.0);
    }
}

#[test]
fn a_press_brings_the_nearer_thumb_which_stops_at_the_other() {
    let (mut screen, slider) = showcase(prices());
    screen.click(price(60.0));
    assert_eq!(screen.ui()[slider].value(), 20.0..=60.0);
    assert_eq!(heard(&mut screen), "Changed Submitted");
    screen.drag(price(20.0), price(95.0));
    assert_eq!(screen.ui()[slider].value(), 60.0..=60.0);
}

#[test]
fn thumbs_that_lie_on_each_other_part_whichever_way_the_drag_goes() {
    for (start, to, expected) in
        [(50.0, 10.0, 10.0..=50.0), (50.0, 90.0, 50.0..=90.0), (0.0, 30.0, 0.0..=30.0)]
    {
        let (mut screen, slider) = showcase(prices().with_value(start..=start));
        screen.drag(price(start), price(to));
        assert_eq!(screen.ui()[slider].value(), expected);
    }
}

#[test]
fn escape_puts_a_dragged_thumb_back() {
    let (mut screen, slider) = showcase(prices());
    screen.press(price(80.0));
    screen.hover(price(40.0));
    screen.keys("Escape");
    screen.release();
    assert_eq!(screen.ui()[slider].value(), 20.0..=80.0);
    assert_eq!(heard(&mut screen), "Changed Changed");
}

#[test]
fn tab_visits_each_thumb_and_keys_move_the_one_that_has_the_focus() {
    let (mut screen, slider) = showcase(prices());
    screen.edit(|ui, _| ui.add(ui.root(), Button::new("Next")));
    screen.keys("Tab Right Tab PageDown");
    assert_eq!(screen.focused_label().as_deref(), Some("Price, to"));
    assert_eq!(screen.ui()[slider].value(), 21.0..=70.0);
    screen.keys("Space End Tab Tab");
    assert_eq!(screen.ui()[slider].value(), 70.0..=70.0);
    assert_eq!(screen.focused_label().as_deref(), Some("Next"));
}

#[test]
fn a_screen_reader_finds_a_slider_for_each_thumb() {
    let (mut screen, slider) = showcase(prices());
    screen.act("Price, to", Action::SetValue, number(50.0));
    screen.act("Price, from", Action::Decrement, None);
    assert_eq!(screen.ui()[slider].value(), 19.0..=50.0);
    let from = screen.find("Price, from");
    assert_eq!((from.role(), from.max_numeric_value()), (Role::Slider, Some(50.0)));
}

#[test]
fn a_range_slider_keeps_its_ends_finite_and_in_order() {
    let slider = || RangeSlider::new("Price", 0.0..=100.0);
    assert_eq!(slider().value(), 0.0..=100.0);
    assert_eq!(slider().with_value(RangeInclusive::new(170.0, 30.0)).value(), 30.0..=100.0);
    assert_eq!(slider().with_value(f64::NAN..=40.0).value(), 0.0..=40.0);
}

#[test]
fn a_badge_shortens_a_great_count_and_says_it_whole() {
    let (mut screen, badge) = showcase(Badge::new("Unread").with_count(1234));
    screen.edit(|ui, _| ui.set_locale("en".parse().ok()));
    assert!(screen.shows("Unread: 1,234"));
    assert_eq!(screen.screenshot(), showcase(Badge::new("99+")).0.screenshot());
    screen.edit(|ui, _| ui[badge].set_count(None));
    assert_eq!(screen.screenshot(), showcase(Badge::new("Unread")).0.screenshot());
}

#[test]
fn a_badge_keeps_its_size_in_a_parent_that_stretches_it() {
    let stretched = showcase(Badge::new("New").align_self(Align::Stretch)).0;
    assert_eq!(stretched.screenshot(), showcase(Badge::new("New")).0.screenshot());
}

#[test]
fn the_text_of_every_badge_has_enough_contrast() {
    let kinds = [
        PartState::ANY,
        PartState::PRIMARY,
        PartState::SUCCESS,
        PartState::WARNING,
        PartState::DANGER,
    ];
    for theme in super::looks::themes() {
        for state in kinds.into_iter().flat_map(|kind| [kind, kind | PartState::QUIET]) {
            let look = theme.appearance(part::BADGE, state);
            let Fill::Solid(fill) = look.fill else { panic!("a badge is plain") };
            assert!(look.color.contrast(fill) >= 4.5, "{state:?} on {}", theme.colors.surface);
        }
    }
}

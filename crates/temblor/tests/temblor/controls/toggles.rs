use temblor::Wake;
use temblor::accesskit::{Action, Role, Toggled};
use temblor::prelude::*;

use crate::showcase::{heard, ms, showcase};

fn check_every_way_of_toggling<W: Widget>(widget: W, role: Role, is_on: fn(&W) -> bool) {
    let (mut screen, toggle) = showcase(widget);
    assert_eq!(screen.find("Sound").role(), role);
    let ways: [fn(&mut crate::showcase::Showcase) -> bool; 3] = [
        |screen| screen.click("Sound"),
        |screen| screen.keys("Space"),
        |screen| screen.act("Sound", Action::Click, None),
    ];
    for (way, expected) in ways.into_iter().zip([true, false, true]) {
        way(&mut screen);
        assert_eq!(is_on(&screen.ui()[toggle]), expected);
        assert_eq!(screen.find("Sound").toggled(), Some(expected.into()));
        assert_eq!(heard(&mut screen), "Changed");
    }
}

#[test]
fn a_checkbox_is_toggled_by_pointer_keys_and_screen_reader() {
    check_every_way_of_toggling(Checkbox::new("Sound"), Role::CheckBox, Checkbox::is_checked);
}

#[test]
fn a_switch_is_toggled_by_pointer_keys_and_screen_reader() {
    check_every_way_of_toggling(Switch::new("Sound"), Role::Switch, Switch::is_on);
}

#[test]
fn a_mixed_checkbox_is_ticked_by_a_press_and_its_setter_is_silent() {
    let (mut screen, all) = showcase(Checkbox::new("All").mixed());
    assert_eq!(screen.find("All").toggled(), Some(Toggled::Mixed));
    screen.click("All");
    assert!(screen.ui()[all].is_checked());
    screen.edit(|ui, _| ui[all].set_checked(false));
    assert_eq!(heard(&mut screen), "Changed");
}

#[test]
fn a_long_label_wraps_beside_its_box() {
    let text = "I have read the terms and I agree to every one of them";
    let (screen, terms) = showcase(Checkbox::new(text).width(150.0));
    assert!(screen.bounds(terms).height() > 55.0);
}

#[test]
fn a_switch_starts_at_rest_and_slides_when_it_is_turned() {
    let (mut screen, _) = showcase(Switch::new("Sound").on());
    assert_eq!(screen.wake(), Wake::Idle);
    screen.click("Sound");
    screen.advance(ms(30));
    let on_the_way = screen.screenshot();
    screen.play_until_still();
    assert_ne!(screen.screenshot(), on_the_way);
}

#[test]
fn a_switch_jumps_when_motion_is_reduced_and_when_it_pauses_the_app() {
    let picture_after_click = |prepare: fn(&mut Ui, Handle<Switch>), wait: u64| {
        let (mut screen, pause) = showcase(Switch::new("Pause"));
        screen.edit(|ui, _| prepare(ui, pause));
        screen.click("Pause");
        screen.advance(ms(wait));
        assert_eq!(screen.wake(), Wake::Idle);
        screen.screenshot()
    };
    let arrived = picture_after_click(|_, _| {}, 1000);
    assert_eq!(picture_after_click(|ui, _| ui.set_motion(Motion::Reduced), 0), arrived);
    let pauses = |ui: &mut Ui, pause| _ = ui.on(pause, |ui, _: &Changed| ui.set_paused(true));
    assert_eq!(picture_after_click(pauses, 0), arrived);
}

//! Actions that cause each other.

use temblor::Wake;
use temblor_scene::limits::MAX_ROUNDS;

use crate::{ms, scene_of, show};

/// A shaker that starts itself `fan_out` times whenever it ends, and emits a signal.
fn looping(settings: &str, fan_out: usize) -> String {
    let shakes = r#"{ "do": "shake", "target": "s" }, "#.repeat(fan_out);
    scene_of(&format!(
        r#"{{ "type": "shaker", "id": "s", "enabled": true, {settings},
            "on": {{ "finished": [{shakes} {{ "do": "emit", "name": "round" }}] }} }}"#
    ))
}

#[test]
fn a_circle_with_no_time_in_it_is_cut_and_the_app_rests() {
    for (duration, fan_out) in [(0.0, 1), (0.0, 2), (0.0, 2000), (0.00001, 1)] {
        let (mut screen, _) = show(&looping(&format!(r#""duration_ms": {duration}"#), fan_out));
        screen.play(ms(200));
        assert_eq!(screen.state().len(), MAX_ROUNDS as usize, "{duration} ms, {fan_out} times");
        assert_eq!(screen.wake(), Wake::Idle);
    }
}

#[test]
fn a_loop_that_takes_time_goes_on() {
    let (mut screen, _) = show(&looping(r#""duration_ms": 10"#, 1));
    screen.advance(ms(1000));
    assert_eq!(screen.state().len(), 100);
}

#[test]
fn a_loop_that_doubles_stays_bounded() {
    for policy in ["restart", "queue", "add"] {
        let (mut screen, _) =
            show(&looping(&format!(r#""duration_ms": 10, "retrigger": "{policy}""#), 2));
        screen.advance(ms(1000));
        assert!((100..=100 * MAX_ROUNDS as usize).contains(&screen.state().len()), "{policy}");
    }
}

#[test]
fn fields_that_take_the_focus_from_each_other_give_up() {
    let (mut screen, _) = show(&scene_of(
        r#"{ "type": "text_input", "id": "a", "label": "A", "on": { "leave": [{ "do": "focus", "target": "a" }, { "do": "emit", "name": "a" }] } },
        { "type": "text_input", "id": "b", "label": "B", "on": { "leave": [{ "do": "focus", "target": "b" }] } }"#,
    ));
    screen.click("A");
    screen.click("B");
    screen.play(ms(100));
    assert_eq!(screen.state().len(), MAX_ROUNDS as usize);
}

#[test]
fn the_user_is_never_taken_for_a_circle() {
    let (mut screen, _) = show(&scene_of(
        r#"{ "type": "button", "text": "Go", "on": { "click": [{ "do": "shake", "target": "s" }] } },
        { "type": "shaker", "id": "s", "duration_ms": 0, "on": { "finished": [{ "do": "emit", "name": "end" }] } }"#,
    ));
    for _ in 0..50 {
        screen.click("Go");
    }
    assert_eq!(screen.state().len(), 50);
}

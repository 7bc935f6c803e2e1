//! Touch, which a virtual X server cannot make. The real-window tests cover the rest.

use winit::event::DeviceId;

use super::*;

fn touches(events: &[(u64, TouchPhase, f64)]) -> Vec<String> {
    let (mut translator, mut inputs) = (Translator::default(), Vec::new());
    for &(id, phase, x) in events {
        let (device_id, location) = (DeviceId::dummy(), PhysicalPosition::new(x, 0.0));
        let touch = Touch { device_id, phase, location, force: None, id };
        translator.translate(WindowEvent::Touch(touch), 2.0, |input| {
            inputs.push(match input {
                Input::PointerMoved(to, PointerKind::Touch) => format!("at {}", to.x),
                other => format!("{other:?}"),
            });
        });
    }
    inputs
}

#[test]
fn a_tap_presses_where_it_lands_and_leaves_nothing_hovered() {
    let tap = touches(&[(7, TouchPhase::Started, 40.0), (7, TouchPhase::Ended, 42.0)]);
    assert_eq!(
        tap,
        ["at 20", "PointerDown(Primary)", "at 21", "PointerUp(Primary)", "PointerLeft"]
    );
}

#[test]
fn a_second_finger_does_not_disturb_the_first() {
    let (down, up) = ((1, TouchPhase::Started, 40.0), (1, TouchPhase::Ended, 40.0));
    let with_palm =
        touches(&[down, (2, TouchPhase::Started, 0.0), (2, TouchPhase::Ended, 0.0), up]);
    assert_eq!(with_palm, touches(&[down, up]));
}

#[test]
fn a_cancelled_touch_is_no_click_and_frees_the_pointer() {
    let (down, cancel) = ((1, TouchPhase::Started, 0.0), (1, TouchPhase::Cancelled, 0.0));
    let inputs = touches(&[down, cancel, (2, TouchPhase::Started, 8.0)]);
    assert_eq!(inputs[3..], ["PointerCancelled", "at 4", "PointerDown(Primary)"]);
}

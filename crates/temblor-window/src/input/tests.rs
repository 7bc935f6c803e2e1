//! Touch, which a virtual X server cannot make. The real-window tests cover the rest.

use winit::event::DeviceId;
use winit::event::ElementState::{Pressed, Released};
use winit::event::TouchPhase::{Cancelled, Ended, Moved, Started};

use super::*;

fn finger(id: u64, phase: event::TouchPhase, x: f64) -> WindowEvent {
    let (device_id, location) = (DeviceId::dummy(), PhysicalPosition::new(x, 0.0));
    WindowEvent::Touch(Touch { device_id, phase, location, force: None, id })
}

fn mouse_at(x: f64) -> WindowEvent {
    let (device_id, position) = (DeviceId::dummy(), PhysicalPosition::new(x, 0.0));
    WindowEvent::CursorMoved { device_id, position }
}

fn left_button(state: ElementState) -> WindowEvent {
    WindowEvent::MouseInput { device_id: DeviceId::dummy(), state, button: MouseButton::Left }
}

/// What the app is told of these events, in a window of scale 2.
fn translated(events: impl IntoIterator<Item = WindowEvent>) -> String {
    let (mut translator, mut inputs) = (Translator::default(), Vec::new());
    for event in events {
        translator.translate(event, 2.0, |input| {
            inputs.push(match input {
                Input::Touch { finger, phase, position } => {
                    format!("{finger} {phase:?} at {}", position.x)
                }
                Input::PointerMoved(to, kind) => format!("{kind:?} at {}", to.x),
                other => format!("{other:?}"),
            });
        });
    }
    inputs.join(", ")
}

#[test]
fn every_finger_is_passed_on_in_logical_pixels() {
    let events = [
        finger(7, Started, 40.0),
        finger(8, Started, 0.0),
        finger(7, Moved, 42.0),
        finger(7, Ended, 44.0),
        finger(8, Cancelled, 2.0),
    ];
    assert_eq!(
        translated(events),
        "PointerLeft, 7 Started at 20, 8 Started at 0, 7 Moved at 21, 7 Ended at 22, 8 Cancelled at 1"
    );
}

#[test]
fn a_mouse_that_follows_a_finger_neither_presses_nor_goes_on_hovering() {
    let events = [
        mouse_at(40.0),
        finger(1, Started, 40.0),
        left_button(Pressed),
        mouse_at(60.0),
        left_button(Released),
        finger(1, Ended, 60.0),
        mouse_at(80.0),
    ];
    assert_eq!(
        translated(events),
        "Mouse at 20, PointerLeft, 1 Started at 20, 1 Ended at 30, Mouse at 40"
    );
}

#[test]
fn a_drag_with_the_mouse_goes_on_through_a_touch() {
    let events =
        [left_button(Pressed), finger(1, Started, 0.0), mouse_at(60.0), left_button(Released)];
    assert_eq!(
        translated(events),
        "PointerDown(Primary), PointerLeft, 1 Started at 0, Mouse at 30, PointerUp(Primary)"
    );
}

#[test]
fn losing_the_focus_cancels_each_finger_and_frees_the_mouse() {
    let events = [
        finger(1, Started, 0.0),
        WindowEvent::Focused(false),
        finger(1, Moved, 20.0),
        mouse_at(60.0),
        finger(1, Ended, 20.0),
    ];
    assert_eq!(
        translated(events),
        "PointerLeft, 1 Started at 0, 1 Cancelled at 0, WindowUnfocused, Mouse at 30"
    );
}

//! Turns input round for a widget whose coordinates start at its right edge.
//!
//! Points arrive in those coordinates already. What is left is all that names a direction.

use accesskit::Action;
use temblor_paint::Vec2;

use super::{Context, Widget};
use crate::event::{AccessRequest, Event, Gesture, Wheel};
use crate::input::{Key, KeyPress, Pad, PadButton};
use crate::style::Side;

pub(super) fn tell_mirrored(widget: &mut dyn Widget, cx: &mut Context, event: &Event) {
    // A decorator looks out for shortcuts, or steers across the window, so it gets the real keys.
    let swaps_keys = !cx.ui.tree[cx.id].is_decorator();
    let turned = |vector: Vec2| Vec2::new(0.0 - vector.x, vector.y);
    let request_for = |request, action| Event::Access(AccessRequest { action, ..request });
    match *event {
        Event::KeyDown(press) if swaps_keys => widget.event(cx, &Event::KeyDown(&swapped(press))),
        Event::KeyUp(press) if swaps_keys => widget.event(cx, &Event::KeyUp(&swapped(press))),
        Event::Pad(pad) if swaps_keys => widget.event(cx, &Event::Pad(swapped_pad(pad, turned))),
        Event::Wheel(wheel) => {
            widget.event(cx, &Event::Wheel(Wheel { delta: turned(wheel.delta), ..wheel }));
        }
        Event::Gesture(Gesture::DragEnd { velocity }, pointer) => {
            let gesture = Gesture::DragEnd { velocity: turned(velocity) };
            widget.event(cx, &Event::Gesture(gesture, pointer));
        }
        Event::Gesture(Gesture::Swipe(side @ (Side::Left | Side::Right)), pointer) => {
            let side = if side == Side::Left { Side::Right } else { Side::Left };
            widget.event(cx, &Event::Gesture(Gesture::Swipe(side), pointer));
        }
        Event::Access(request) if request.action == Action::ScrollLeft => {
            widget.event(cx, &request_for(request, Action::ScrollRight));
        }
        Event::Access(request) if request.action == Action::ScrollRight => {
            widget.event(cx, &request_for(request, Action::ScrollLeft));
        }
        _ => widget.event(cx, event),
    }
}

fn swapped(press: &KeyPress) -> KeyPress {
    let mut press = press.clone();
    press.key = match press.key {
        Key::Left => Key::Right,
        Key::Right => Key::Left,
        key => key,
    };
    press
}

fn swapped_pad(pad: Pad, turned: impl Fn(Vec2) -> Vec2) -> Pad {
    let swap = |button| match button {
        PadButton::Left => PadButton::Right,
        PadButton::Right => PadButton::Left,
        button => button,
    };
    match pad {
        Pad::Pressed(button) => Pad::Pressed(swap(button)),
        Pad::Repeated(button) => Pad::Repeated(swap(button)),
        Pad::Released(button) => Pad::Released(swap(button)),
        Pad::Stick(stick, tilt) => Pad::Stick(stick, turned(tilt)),
        Pad::Disconnected => pad,
    }
}

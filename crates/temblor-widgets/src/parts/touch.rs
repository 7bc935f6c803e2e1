use std::time::Duration;

use temblor_core::{Event, PointerKind};

/// How far a finger may wander, in logical pixels, and still be tapping.
pub(crate) const TOUCH_SLOP: f64 = 6.0;

/// How long a finger rests before it stands for a hover or a right click.
pub(crate) const LONG_PRESS: Duration = Duration::from_millis(500);

/// Whether the event shows that a finger is not resting after all.
pub(crate) fn ends_long_press(event: &Event) -> bool {
    match event {
        Event::PointerMoved(pointer) => {
            let strayed = pointer.position.distance(pointer.origin) > TOUCH_SLOP;
            pointer.kind == PointerKind::Touch && strayed
        }
        Event::PointerUp(_) | Event::PointerCancelled | Event::PointerLeft => true,
        _ => false,
    }
}

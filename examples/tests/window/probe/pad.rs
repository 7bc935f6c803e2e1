use std::time::Duration;

use temblor::CursorIcon;
use temblor::prelude::*;

/// An invisible widget that prints what reaches it.
#[derive(Default)]
pub(crate) struct Pad {
    frames: u32,
    animating_until: Duration,
}

impl Pad {
    /// Asks for every frame for a second, and then prints how many there were.
    pub(crate) fn count_frames(&mut self, now: Duration) {
        *self = Self { frames: 0, animating_until: now + Duration::from_secs(1) };
    }
}

impl Widget for Pad {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn update(&mut self, cx: &mut Context) {
        if cx.now() < self.animating_until {
            cx.request_frame();
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Frame if cx.now() < self.animating_until => {
                self.frames += 1;
                cx.request_frame();
            }
            Event::Frame => println!("frames {}", self.frames),
            Event::Wheel(wheel) => {
                let [x, y] = [wheel.delta.x, wheel.delta.y].map(|pixels| pixels as i32);
                println!("wheel {x} {y} shift={}", wheel.modifiers.contains(Modifiers::SHIFT));
            }
            Event::PointerDown(pointer) => {
                println!("down {:?} at {}", pointer.button.unwrap(), pointer.position.x);
            }
            _ => {}
        }
    }

    fn cursor(&self, _: Point) -> Option<CursorIcon> {
        Some(CursorIcon::Crosshair)
    }
}

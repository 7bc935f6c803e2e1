//! A decorator that puts its parent where the benchmark says, by a paint wrapper.

use std::cell::Cell;
use std::rc::Rc;

use temblor::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pose {
    pub offset: (f32, f32),
    pub degrees: f32,
}

#[derive(Default)]
pub struct Mover {
    pose: Rc<Cell<Pose>>,
    wrapper: Option<WrapperId>,
}

impl Mover {
    pub fn set_pose(&mut self, pose: Pose) {
        self.pose.set(pose);
    }
}

impl Widget for Mover {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn update(&mut self, cx: &mut Context) {
        match (self.wrapper, self.pose.get() == Pose::default()) {
            (None, true) => {}
            (None, false) => {
                let pose = Rc::clone(&self.pose);
                let centre = cx.ui().bounds(cx.parent()).size().to_rect().center();
                self.wrapper = Some(cx.wrap_parent_paint(move |canvas, paint_self| {
                    let Pose { offset: (x, y), degrees } = pose.get();
                    canvas.translate((f64::from(x), f64::from(y)));
                    canvas.rotate(degrees.into(), centre);
                    paint_self(canvas);
                }));
            }
            (Some(wrapper), false) => cx.repaint_wrapper(wrapper),
            (Some(wrapper), true) => {
                cx.unwrap_parent_paint(wrapper);
                self.wrapper = None;
            }
        }
    }
}

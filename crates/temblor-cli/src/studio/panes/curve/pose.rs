use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use temblor::prelude::*;
use temblor::{Sampler, ShakeSettings};

/// How much of a shake with no end is plotted and played.
const ENDLESS_SPAN: Duration = Duration::from_secs(4);

/// A decorator that gives its parent the pose of a shake at one time.
///
/// A shaker draws a new seed for each shake. This reads the same sampler as the plot, so the widget
/// is always where the plot says.
pub(super) struct Poser {
    settings: ShakeSettings,
    sampler: Sampler,
    /// With `None` the parent is at rest.
    pub time: Option<Duration>,
    /// The pose, and the parent's rectangle.
    shown: Rc<Cell<(Pose, Rect)>>,
    wrapper: Option<WrapperId>,
}

/// The time that is plotted.
pub(super) fn span(sampler: &Sampler) -> Duration {
    sampler.length().unwrap_or(ENDLESS_SPAN).max(Duration::from_millis(1))
}

impl Poser {
    pub(super) fn new(settings: ShakeSettings) -> Self {
        let (sampler, shown) = (settings.sampler(), Rc::new(Cell::new((Pose::REST, Rect::ZERO))));
        Self { settings, sampler, time: None, shown, wrapper: None }
    }
}

impl Widget for Poser {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        let pose = self.time.map_or(Pose::REST, |time| self.sampler.at(time));
        self.shown.set((pose, cx.ui().bounds(cx.parent()).size().to_rect()));
        let (shown, shake) = (Rc::clone(&self.shown), self.settings.effect.clone());
        let wrapper = *self.wrapper.get_or_insert_with(|| {
            cx.wrap_parent_paint(move |canvas, paint_self| {
                let (pose, rect) = shown.get();
                shake.apply(pose, rect, canvas);
                paint_self(canvas);
            })
        });
        cx.repaint_wrapper(wrapper);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::LaidOut = event {
            self.update(cx);
        }
    }
}

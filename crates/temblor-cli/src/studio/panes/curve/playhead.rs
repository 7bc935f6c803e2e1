use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use temblor::prelude::*;
use temblor::{Sampler, ShakeSettings};

/// How much of a shake with no end is plotted and played.
const ENDLESS_SPAN: Duration = Duration::from_secs(4);

/// Holds its parent as a shake has it at some time, or runs through the shake.
///
/// A shaker cannot be sent to a time, and draws a new seed for each shake. This reads the same
/// sampler as the plot, so the widget is always where the plot says.
pub(super) struct Playhead {
    settings: ShakeSettings,
    sampler: Sampler,
    /// With `None` the parent is at rest.
    time: Option<Duration>,
    motion: Progress,
    /// The pose, and the parent's rectangle.
    shown: Rc<Cell<(Pose, Rect)>>,
    wrapper: Option<WrapperId>,
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Held,
    Starting,
    Since(Duration),
}

/// The time that is plotted.
pub(super) fn span(sampler: &Sampler) -> Duration {
    sampler.length().unwrap_or(ENDLESS_SPAN).max(Duration::from_millis(1))
}

impl Playhead {
    pub(super) fn new(settings: ShakeSettings, time: Option<Duration>) -> Self {
        let (sampler, shown) = (settings.sampler(), Rc::new(Cell::new((Pose::REST, Rect::ZERO))));
        Self { settings, sampler, time, motion: Progress::Held, shown, wrapper: None }
    }

    pub(super) fn time(&self) -> Option<Duration> {
        self.time
    }

    pub(super) fn is_playing(&self) -> bool {
        self.motion != Progress::Held
    }

    pub(super) fn hold(&mut self, time: Option<Duration>) {
        (self.time, self.motion) = (time, Progress::Held);
    }

    pub(super) fn play(&mut self) {
        (self.time, self.motion) = (Some(Duration::ZERO), Progress::Starting);
    }

    fn pose_parent(&mut self, cx: &mut Context) {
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
}

impl Emits<Changed> for Playhead {}

impl Widget for Playhead {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        if self.motion == Progress::Starting {
            self.motion = Progress::Since(cx.now());
            cx.request_frame();
        }
        self.pose_parent(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match (event, self.motion) {
            (Event::Frame, Progress::Since(start)) => {
                self.time = Some(cx.now() - start).filter(|&time| time < span(&self.sampler));
                if self.time.is_some() {
                    cx.request_frame()
                } else {
                    self.motion = Progress::Held
                }
                cx.emit(Changed);
                self.pose_parent(cx);
            }
            (Event::LaidOut, _) => self.pose_parent(cx),
            _ => {}
        }
    }
}

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use temblor::prelude::*;
use temblor::{Sampler, ShakeSettings};

/// How much of a shake with no end is plotted and played.
const ENDLESS_SPAN: Duration = Duration::from_secs(4);

/// A decorator that gives its parent the pose of a shake at one time, or plays through the shake.
///
/// A shaker cannot be sent to a time, and draws a new seed for each shake. This reads the same
/// sampler as the plot, so the widget is always where the plot says.
pub(super) struct Playhead {
    settings: ShakeSettings,
    sampler: Sampler,
    position: Position,
    /// When it began to play. This is `None` until the first update after it was told to.
    started: Option<Duration>,
    /// The pose, and the parent's rectangle.
    shown: Rc<Cell<(Pose, Rect)>>,
    wrapper: Option<WrapperId>,
}

/// Where the playhead is in the shake.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Position {
    /// With `None` the parent is at rest.
    pub time: Option<Duration>,
    pub is_playing: bool,
}

/// The time that is plotted.
pub(super) fn span(sampler: &Sampler) -> Duration {
    sampler.length().unwrap_or(ENDLESS_SPAN).max(Duration::from_millis(1))
}

impl Playhead {
    pub(super) fn new(settings: ShakeSettings) -> Self {
        let (sampler, shown) = (settings.sampler(), Rc::new(Cell::new((Pose::REST, Rect::ZERO))));
        Self {
            settings,
            sampler,
            position: Position::default(),
            started: None,
            shown,
            wrapper: None,
        }
    }

    fn pose_parent(&mut self, cx: &mut Context) {
        let pose = self.position.time.map_or(Pose::REST, |time| self.sampler.at(time));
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

impl TwoWay<Position> for Playhead {
    fn read_value(&self) -> Position {
        self.position
    }

    fn write_value(&mut self, position: Position) {
        (self.position, self.started) = (position, None);
    }
}

impl Widget for Playhead {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        if self.position.is_playing && self.started.is_none() {
            self.started = Some(cx.now());
            cx.request_frame();
        }
        self.pose_parent(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match (event, self.started) {
            (Event::Frame, Some(start)) => {
                let time = Some(cx.now() - start).filter(|&time| time < span(&self.sampler));
                self.position = Position { time, is_playing: time.is_some() };
                match time {
                    Some(_) => cx.request_frame(),
                    None => self.started = None,
                }
                cx.emit(Changed);
                self.pose_parent(cx);
            }
            (Event::LaidOut, _) => self.pose_parent(cx),
            _ => {}
        }
    }
}

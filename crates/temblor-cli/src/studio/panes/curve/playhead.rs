//! The clock behind a preview, and the controls that every preview has.

use std::time::Duration;

use temblor::prelude::*;

/// Where a preview is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::studio) struct Position {
    /// With `None` the scene is at rest.
    pub time: Option<Duration>,
    pub is_playing: bool,
}

impl Position {
    pub(in crate::studio) fn held_at(time: Duration) -> Self {
        Self { time: Some(time), is_playing: false }
    }

    /// Paused if it is playing. Otherwise it plays on, or from the start if it is at or past `end`.
    pub(in crate::studio) fn toggled(self, end: Duration) -> Self {
        let time = self.time.filter(|&time| self.is_playing || time < end).unwrap_or_default();
        Self { time: Some(time), is_playing: !self.is_playing }
    }
}

/// A decorator that moves a [`Position`] on while that is playing, and brings it to rest at the end.
#[derive(Default)]
pub(in crate::studio) struct Playhead {
    pub end: Duration,
    position: Position,
    /// The clock's time when the position was last moved on.
    moved_at: Option<Duration>,
}

impl Playhead {
    pub(in crate::studio) fn until(end: Duration) -> Self {
        Self { end, ..Self::default() }
    }
}

/// The button that plays and pauses `what`.
pub(in crate::studio) fn play_button(
    what: &'static str,
    position: Signal<Position>,
) -> NewNode<IconButton> {
    IconButton::new("", Icon::Play).with_kind(ButtonKind::Normal).follow(
        move |ui| ui[position].is_playing,
        move |button, is_playing| {
            button.set_label(format!("{} {what}", if is_playing { "Pause" } else { "Play" }));
            button.set_icon(if is_playing { Icon::Pause } else { Icon::Play });
        },
    )
}

impl Emits<Changed> for Playhead {}

impl TwoWay<Position> for Playhead {
    fn read_value(&self) -> Position {
        self.position
    }

    fn write_value(&mut self, position: Position) {
        (self.position, self.moved_at) = (position, None);
    }
}

impl Widget for Playhead {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        if self.position.is_playing && self.moved_at.is_none() {
            self.moved_at = Some(cx.now());
            cx.request_frame();
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let (Event::Frame, Some(moved_at)) = (event, self.moved_at) else { return };
        let time = self.position.time.map(|time| time + (cx.now() - moved_at));
        let time = time.filter(|&time| time < self.end);
        self.position = Position { time, is_playing: time.is_some() };
        self.moved_at = time.map(|_| cx.now());
        if time.is_some() {
            cx.request_frame();
        }
        cx.emit(Changed);
    }
}

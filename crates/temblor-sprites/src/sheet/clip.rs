use std::time::Duration;

use temblor_core::Repeat;

use super::SpriteSheet;

/// Some frames of a [`SpriteSheet`], and how they are played.
///
/// ```
/// # use temblor::prelude::*;
/// let walk = SpriteClip::new(0..4).fps(8.0).event(1, "step").event(3, "step");
/// let fall = SpriteClip::new([4, 5, 5, 6]).once();
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
#[non_exhaustive]
pub struct SpriteClip {
    /// The numbers of its frames in the sheet, from 0.
    pub frames: Vec<usize>,
    /// How long each frame shows. With `None` each has the time that the sheet gives it.
    pub frame_time: Option<Duration>,
    /// Whether it starts from its last frame.
    pub is_reversed: bool,
    /// Whether it turns round at each end. Each way counts as a round, as in Aseprite.
    pub is_ping_pong: bool,
    /// How many rounds it plays.
    pub repeat: Repeat,
    /// Its events, each with a place in `frames`.
    pub events: Vec<(usize, String)>,
}

impl SpriteClip {
    /// These frames of the sheet, in a loop.
    pub fn new(frames: impl IntoIterator<Item = usize>) -> Self {
        Self {
            // One too many is enough for the sheet to refuse it, also if the range has no end.
            frames: frames.into_iter().take(SpriteSheet::MAX_FRAMES + 1).collect(),
            frame_time: None,
            is_reversed: false,
            is_ping_pong: false,
            repeat: Repeat::Forever,
            events: Vec::new(),
        }
    }

    /// Shows this many frames a second.
    pub fn fps(self, frames_per_second: f64) -> Self {
        // The sheet refuses a time of zero, and says why.
        self.frame_time(Duration::try_from_secs_f64(frames_per_second.recip()).unwrap_or_default())
    }

    /// Shows each frame for this long.
    pub fn frame_time(self, time: Duration) -> Self {
        Self { frame_time: Some(time), ..self }
    }

    /// Plays it from its last frame to its first.
    pub fn reversed(self) -> Self {
        Self { is_reversed: true, ..self }
    }

    /// Plays it to and fro.
    pub fn ping_pong(self) -> Self {
        Self { is_ping_pong: true, ..self }
    }

    /// Plays this many rounds, and then stays on the last frame.
    pub fn repeat(self, repeat: impl Into<Repeat>) -> Self {
        Self { repeat: repeat.into(), ..self }
    }

    /// Plays one round, and then stays on the last frame.
    pub fn once(self) -> Self {
        self.repeat(1)
    }

    /// Has the sprite emit a [`FrameEvent`](crate::FrameEvent) whenever the clip comes to the frame
    /// at this place in it. The clip's first frame is at 0.
    pub fn event(mut self, place: usize, name: impl Into<String>) -> Self {
        self.events.push((place, name.into()));
        self
    }
}

//! Reveals a label's text one grapheme at a time.
//!
//! The times of all the graphemes are worked out at the start, and each is an alarm. So the typing
//! is the same at any frame rate, and no frames are drawn between two letters.

mod schedule;
mod typing;

use std::time::Duration;

use schedule::Pace;
use temblor_core::{
    Behavior, Context, Emits, Event, Finished, Playback, PlaybackRequest, Started, Widget,
    properties,
};
use typing::{Request, Typing};

use crate::Markup;

/// Types out the text of the label that it is added to, and each new text that the label gets.
///
/// The text is laid out whole from the start, so no word jumps to the next line. Screen readers get
/// all of it at once. For each text it emits `Started`, a [`LetterTyped`] for each grapheme, and one
/// `Finished`.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let line = ui.add(ui.root(), Label::new(""));
/// let typewriter = ui.add(line, Typewriter::new());
/// ui[typewriter].say(markup!("Stand quite still, and <shake>run</shake>")?);
/// ui.on(typewriter, |_, end: &Finished| println!("{}", end.reason));
/// # Ok::<(), MarkupError>(())
/// ```
#[must_use]
pub struct Typewriter {
    playback: Playback<Typing>,
    is_enabled: bool,
}

/// A [`Typewriter`] has shown one more grapheme. This is the time for a blip of sound.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LetterTyped {
    /// The grapheme's first character, which may be a space.
    pub letter: char,
    /// Where it is in the label's text, in bytes.
    pub offset: usize,
    /// The share of the graphemes that have been typed, from 0 to 1.
    pub progress: f64,
}

#[properties]
impl Typewriter {
    /// One that types 40 graphemes a second.
    pub fn new() -> Self {
        let [sentence_pause, clause_pause] = [300, 120].map(Duration::from_millis);
        let typing = Typing::new(Pace { speed: 40.0, sentence_pause, clause_pause });
        Self { playback: Playback::new(typing), is_enabled: true }
    }

    /// How many graphemes it types in a second.
    ///
    /// With zero, only the pauses take time. Like the pauses, it holds from the next text on.
    #[property(nothing, field = pace().speed, range = 0..=10_000)]
    pub fn speed(&self) -> f64;

    /// The wait after the end of a sentence.
    #[property(nothing, field = pace().sentence_pause, key = "sentence_pause_ms")]
    pub fn sentence_pause(&self) -> Duration;

    /// The wait after a comma, a colon or a dash.
    #[property(nothing, field = pace().clause_pause, key = "clause_pause_ms")]
    pub fn clause_pause(&self) -> Duration;

    /// Whether it types each new text of its label.
    #[property(no_builder)]
    pub fn is_enabled(&self) -> bool {
        self.is_enabled
    }

    /// With `false`, it stops and the label shows its texts whole. With `true`, it starts again.
    pub fn set_enabled(&mut self, enabled: bool) {
        if std::mem::replace(&mut self.is_enabled, enabled) && !enabled {
            self.playback.request(PlaybackRequest::Stop);
        }
    }

    /// Gives the label a line, and types it from its start. A string is never read for tags.
    pub fn say(&mut self, line: impl Into<Markup>) {
        self.start(Some(Box::new(line.into())));
    }

    /// Types the label's text again from its start.
    pub fn restart(&mut self) {
        self.start(None);
    }

    /// Shows the rest of the text at once, and finishes as `Completed`.
    pub fn skip(&mut self) {
        self.playback.request(PlaybackRequest::Adjust(Request::Skip));
    }

    /// Holds the typing where it is.
    pub fn pause(&mut self) {
        self.playback.request(PlaybackRequest::Pause);
    }

    /// Lets the typing go on.
    pub fn resume(&mut self) {
        self.playback.request(PlaybackRequest::Resume);
    }

    /// Whether the user has yet to see some of the text, so that a press should [`skip`](Self::skip).
    ///
    /// Under reduced motion the text shows whole from the start, so this is false.
    pub fn is_typing(&self) -> bool {
        self.progress() < 1.0 && !self.playback.animation().is_reduced
    }

    /// The share of the graphemes that have been typed, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let asked = self.playback.requests().iter().rev().find_map(|request| match request {
            PlaybackRequest::Start(_) => Some(0.0),
            PlaybackRequest::Adjust(_) | PlaybackRequest::Stop => Some(1.0),
            _ => None,
        });
        asked.unwrap_or(self.playback.animation().progress())
    }

    fn start(&mut self, line: Option<Box<Markup>>) {
        self.is_enabled = true;
        self.playback.request(PlaybackRequest::Start(Request::Type(line)));
    }

    /// Starts on the label's text if that is new, and nothing else is about to be typed.
    fn notice_text(&mut self, cx: &Context) -> bool {
        let is_start = |request: &_| matches!(request, PlaybackRequest::Start(_));
        let is_new = self.is_enabled
            && !self.playback.requests().iter().any(is_start)
            && self.playback.animation().has_new_text(cx);
        if is_new {
            // A skip that was asked for together with the new text is meant for that text.
            let skips =
                self.playback.requests().iter().any(|it| matches!(it, PlaybackRequest::Adjust(_)));
            self.restart();
            if skips {
                self.skip();
            }
        }
        is_new
    }

    fn pace(&self) -> &Pace {
        &self.playback.animation().pace
    }

    fn pace_mut(&mut self) -> &mut Pace {
        &mut self.playback.animation_mut().pace
    }
}

impl Default for Typewriter {
    fn default() -> Self {
        Self::new()
    }
}

impl Emits<Started> for Typewriter {}
impl Emits<LetterTyped> for Typewriter {}
impl Emits<Finished> for Typewriter {}

impl Widget for Typewriter {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        self.notice_text(cx);
        self.playback.update(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            // The label's own update comes before this one's, and must not start its effects.
            Event::Attached if self.is_enabled => self.playback.animation_mut().hide(cx),
            Event::LaidOut if self.notice_text(cx) => self.playback.update(cx),
            Event::MotionChanged => self.playback.update(cx),
            _ => self.playback.event(cx, event),
        }
        if let Event::Detached = event {
            self.playback.animation_mut().reveal(cx, None);
        }
    }
}

//! [`Tween`]: a decorator that moves, scales, turns, fades and recolours its parent.

mod animation;
mod look;
mod parent;
mod settings;
mod timeline;

use animation::TweenAnimation;
pub use settings::{TweenBuilder, TweenSettings, TweenStep};

use crate::{
    Behavior, Context, Emits, Event, Finished, Handle, NodeId, Playback, PlaybackRequest, Started,
    Ui, Widget,
};

/// Takes its parent's transform, opacity and tint from where they are to new values.
///
/// The change is real and it stays: the pointer and screen readers follow it, and paint wrappers add
/// to it. A tween that starts takes what it drives away from the parent's other tweens, and carries
/// on from where they had got to. Each start emits exactly one [`Finished`].
///
/// One that repeats comes back to the parent's true rest, even if it started in the middle of another
/// tween or of itself.
///
/// Under [`Motion::Reduced`](crate::Motion::Reduced) it jumps instead of moving, and still fades and
/// finishes on time. Its opacity and tint keep to the [limit on flashes](Ui::limits_flashes).
///
/// ```
/// # use std::time::Duration;
/// # use temblor_core::{App, Spring, Tween, Ui};
/// # let mut ui = Ui::new();
/// # let card = ui.root();
/// let slide = Tween::new().move_to(0.0, 40.0).spring(Spring::BOUNCY);
/// ui.tween(card, slide.then().delay(Duration::from_secs(2)).fade_to(0.0));
///
/// let mut app = App::new(ui, ());
/// app.advance(Duration::from_secs(5));
/// assert_eq!(app.ui().opacity(card), 0.0);
/// ```
#[must_use]
pub struct Tween {
    playback: Playback<TweenAnimation>,
    /// Set by [`Ui::tween`].
    removes_itself: bool,
}

impl Ui {
    /// Plays a tween on a node, and removes the tween when it has finished. To keep one for playing
    /// again, [`add`](Self::add) it instead.
    #[track_caller]
    pub fn tween(&mut self, node: impl Into<NodeId>, tween: Tween) -> Handle<Tween> {
        let mut tween = Tween { removes_itself: true, ..tween.stopped() };
        tween.start();
        self.add(node, tween)
    }
}

impl Tween {
    /// One step with no targets yet. It starts when it is added.
    pub fn new() -> Self {
        Self::from(TweenSettings::default()).then()
    }

    /// All its settings.
    pub fn settings(&self) -> &TweenSettings {
        &self.playback.animation().settings
    }

    /// All its settings, to change for its next start.
    pub fn settings_mut(&mut self) -> &mut TweenSettings {
        &mut self.playback.animation_mut().settings
    }

    /// Starts it, or starts it again, from where the parent is.
    pub fn start(&mut self) {
        if self.playback.requests().last() != Some(&PlaybackRequest::Start(())) {
            self.playback.request(PlaybackRequest::Start(()));
        }
    }

    /// Stops it, and leaves the parent where it has got to.
    pub fn stop(&mut self) {
        self.playback.request(PlaybackRequest::Stop);
    }

    fn remove_if_done(&self, cx: &mut Context) {
        if self.removes_itself {
            self.playback.remove_node_if_done(cx);
        }
    }
}

impl Default for Tween {
    fn default() -> Self {
        Self::new()
    }
}

/// It starts when it is added.
impl From<TweenSettings> for Tween {
    fn from(settings: TweenSettings) -> Self {
        let playback = Playback::new(TweenAnimation { settings });
        let mut tween = Self { playback, removes_itself: false };
        tween.start();
        tween
    }
}

impl Emits<Started> for Tween {}
impl Emits<Finished> for Tween {}

impl Widget for Tween {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        self.playback.update(cx);
        self.remove_if_done(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if self.is_running() {
            self.playback.event(cx, event);
            self.remove_if_done(cx);
        }
    }
}

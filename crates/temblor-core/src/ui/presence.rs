//! Whether anyone is at the screen, and a screen that is blank until someone is.

use std::time::Duration;

use temblor_paint::Color;
use temblor_raster::NodeId;

use super::Ui;
use crate::input::{Input, Pad, TouchPhase};

/// For this long after waking, nothing is pressed. People tap a dark screen twice, or with a whole hand.
const WAKING: Duration = Duration::from_millis(400);

#[derive(Default)]
pub(super) struct Presence {
    /// The real time of the user's last input.
    last_input: Duration,
    /// The nodes to update at the next input.
    waiting: Vec<NodeId>,
    /// While the screen is blank, the windows that have been painted black.
    blanked: Option<Vec<NodeId>>,
    /// Until when presses are ignored. A key that woke the screen is ignored for as long as it repeats.
    waking_until: Option<Duration>,
}

impl Ui {
    /// How much real time has passed since the user last touched, moved or pressed anything.
    /// An [`IdleTimer`](crate::IdleTimer) tells when that reaches a limit.
    pub fn idle_time(&self) -> Duration {
        self.real_time().saturating_sub(self.presence.last_input)
    }

    /// Whether the screen is blank. A driver that can turn the display off does so meanwhile.
    pub fn is_screen_blank(&self) -> bool {
        self.presence.blanked.is_some()
    }

    /// Makes every window black, until the user's next input or a call with `false`.
    ///
    /// No frames are drawn meanwhile, and timers go on. The input that wakes the screen presses nothing.
    pub fn set_screen_blank(&mut self, is_blank: bool) {
        if is_blank == self.is_screen_blank() {
            return;
        }
        self.presence.blanked = is_blank.then(Vec::new);
        self.gamepad.release_all();
        for window in self.windows().into_iter().map(|window| window.id()) {
            self.for_each_pointer(window, |pointer| pointer.cancel());
            self.tree.schedule_frame(window);
        }
    }

    pub(crate) fn update_at_next_input(&mut self, id: NodeId) {
        self.presence.waiting.retain(|&other| other != id && self.tree.contains(other));
        self.presence.waiting.push(id);
    }

    /// Notes that the user is there, and says whether the input only serves to wake the screen.
    pub(super) fn note_presence(&mut self, input: &Input) -> bool {
        let is_press = matches!(
            input,
            Input::PointerDown(_)
                | Input::Touch { phase: TouchPhase::Started, .. }
                | Input::Wheel(_)
                | Input::KeyDown(_)
                | Input::Ime(_)
                | Input::Pad(Pad::Pressed(_) | Pad::Stick(..))
        );
        let is_lifting =
            matches!(input, Input::Touch { phase: TouchPhase::Ended | TouchPhase::Cancelled, .. });
        let is_there =
            matches!(input, Input::PointerDown(_) | Input::Access(_)) || input.device().is_some();
        if !is_there || is_lifting {
            return false;
        }
        let now = self.real_time();
        self.presence.last_input = now;
        for id in self.presence.waiting.drain(..).filter(|&id| self.tree.contains(id)) {
            self.queue.touch(id);
        }
        if self.is_screen_blank() {
            self.set_screen_blank(false);
            self.presence.waking_until = Some(now.saturating_add(WAKING));
        }
        let is_repeat = matches!(input, Input::KeyDown(press) if press.repeat);
        self.presence.waking_until.take_if(|until| is_press && *until <= now && !is_repeat);
        is_press && self.presence.waking_until.is_some()
    }

    pub(super) fn awaits_blanking(&self, window: NodeId) -> bool {
        self.presence.blanked.as_ref().is_some_and(|done| !done.contains(&window))
            || self.viewport(window).renderer.has_changes()
    }

    /// The tree's changes are left waiting, to be recorded when the screen wakes.
    pub(super) fn record_blank(&mut self, window: NodeId) {
        let scene = self.renderer(window).scene();
        scene.set_background(Color::BLACK);
        scene.set_roots([]);
        if let Some(done) = self.presence.blanked.as_mut().filter(|done| !done.contains(&window)) {
            done.push(window);
        }
    }
}

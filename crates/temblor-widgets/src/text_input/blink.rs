use std::time::Duration;

use temblor_core::{Context, Motion};

const HALF_PERIOD: Duration = Duration::from_millis(530);
/// The caret blinks for about ten seconds, after which an idle app sleeps. The number is even, so
/// that the caret ends up visible.
const TOGGLES: u8 = 18;

/// The caret's blinking, which starts over at each thing that the user does.
#[derive(Default)]
pub(super) struct Blink {
    toggles_left: u8,
}

impl Blink {
    pub(super) fn is_visible(&self) -> bool {
        self.toggles_left.is_multiple_of(2)
    }

    pub(super) fn restart(&mut self, cx: &mut Context) {
        self.count_down_from(cx, if cx.ui().motion() == Motion::Reduced { 0 } else { TOGGLES });
    }

    pub(super) fn stop(&mut self, cx: &mut Context) {
        self.count_down_from(cx, 0);
    }

    pub(super) fn toggle(&mut self, cx: &mut Context) {
        self.count_down_from(cx, self.toggles_left.saturating_sub(1));
        cx.request_paint_only();
    }

    fn count_down_from(&mut self, cx: &mut Context, toggles: u8) {
        self.toggles_left = toggles;
        let next = (toggles > 0).then(|| cx.now() + HALF_PERIOD);
        cx.set_alarm(next);
    }
}

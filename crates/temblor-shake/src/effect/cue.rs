//! What stands in for an effect under reduced motion: one soft pulse of outline on the parent.

use std::f64::consts::PI;
use std::time::Duration;

use temblor_core::paint::{Canvas, Color, RoundedRect};
use temblor_core::{Context, ThemeColor, WrapperId};

use super::Live;

/// The longest pulse, and the least real time between the starts of two on one parent. With each
/// peak half way through, no second holds more than three.
const PERIOD: Duration = Duration::from_millis(400);

/// How often a pulse asks again, when the window has had all the flashes that it may.
const RETRY_PERIOD: Duration = Duration::from_millis(50);

const LINE_WIDTH: f64 = 3.0;

/// Kept on the parent, so that the limit holds however many effects it has, and as they come and go.
#[derive(Default)]
struct LastPulse {
    real_start: Option<Duration>,
    showing: bool,
}

#[derive(Default)]
pub(super) struct Cue {
    /// A pulse that is owed, and waits for the parent's last to be far enough behind.
    wanted: Option<ThemeColor>,
    pulse: Option<Pulse>,
}

struct Pulse {
    start: Duration,
    length: Duration,
    strength: Live<f64>,
    wrapper: WrapperId,
}

impl Cue {
    pub(super) fn want(&mut self, color: ThemeColor) {
        self.wanted = Some(color);
    }

    pub(super) fn is_showing(&self) -> bool {
        self.pulse.is_some()
    }

    /// Moves on to `now`, in an effect that has `remaining` time left. It says when it next needs attention.
    pub(super) fn step(
        &mut self,
        cx: &mut Context,
        now: Duration,
        remaining: Duration,
    ) -> Option<Duration> {
        if self.pulse.as_ref().is_some_and(|pulse| now >= pulse.end()) {
            self.end_pulse(cx);
        }
        let wait = self.start_if_allowed(cx, now, remaining);
        if let Some(pulse) = &self.pulse {
            let progress = (now - pulse.start).div_duration_f64(pulse.length);
            pulse.strength.replace((PI * progress).sin());
            pulse.strength.measure_parent(cx);
            cx.repaint_wrapper(pulse.wrapper);
        }
        self.pulse.as_ref().map(Pulse::end).or(wait.map(|wait| now.saturating_add(wait)))
    }

    pub(super) fn cancel(&mut self, cx: &mut Context) {
        self.wanted = None;
        self.end_pulse(cx);
    }

    /// If the pulse that is owed may not start yet, it says how long to wait.
    fn start_if_allowed(
        &mut self,
        cx: &mut Context,
        now: Duration,
        remaining: Duration,
    ) -> Option<Duration> {
        let color = self.wanted?;
        let (parent, real_now) = (cx.parent(), cx.ui().real_time());
        let last = cx.ui_mut().node_data_mut::<LastPulse>(parent);
        let since = last.real_start.map_or(PERIOD, |start| real_now - start);
        if last.showing && since < PERIOD / 2 {
            // The pulse that is still rising answers this trigger too.
            self.wanted = None;
            return None;
        }
        if since < PERIOD || self.pulse.is_some() {
            return Some(PERIOD.saturating_sub(since).max(Duration::from_millis(1)));
        }
        if !cx.ui_mut().request_flash(parent, 1.0) {
            return Some(RETRY_PERIOD);
        }
        *cx.ui_mut().node_data_mut(parent) =
            LastPulse { real_start: Some(real_now), showing: true };

        let (color, strength) = (color.resolve(&cx.theme()), Live::default());
        let live = strength.clone();
        let wrapper = cx.wrap_parent_paint(move |canvas, paint_self| {
            paint_self(canvas);
            paint_outline(canvas, live.outline(), color, live.value());
        });
        let length = PERIOD.min(remaining);
        *self = Self { wanted: None, pulse: Some(Pulse { start: now, length, strength, wrapper }) };
        None
    }

    fn end_pulse(&mut self, cx: &mut Context) {
        if let Some(pulse) = self.pulse.take() {
            cx.unwrap_parent_paint(pulse.wrapper);
            let parent = cx.parent();
            cx.ui_mut().node_data_mut::<LastPulse>(parent).showing = false;
        }
    }
}

impl Pulse {
    fn end(&self) -> Duration {
        self.start.saturating_add(self.length)
    }
}

/// It lies inside the edge, where neither a clip nor the window's border can hide it. It has two
/// tones, so that it shows on a parent of any colour, its own included.
fn paint_outline(canvas: &mut Canvas, outline: RoundedRect, color: Color, strength: f64) {
    let color = Color { a: 255, ..color };
    let lining = if color.contrast(Color::WHITE) > 2.0 { Color::WHITE } else { Color::BLACK };
    canvas.fill(outline, color.with_alpha(0.08 * strength));
    canvas.border(outline, LINE_WIDTH, color.with_alpha(strength));
    // Were the tones to overlap, the lower would show twice in each pulse, on the way up and down.
    let radius = outline.radii().as_single_radius().unwrap_or(0.0);
    let inside = outline.rect().inset(-LINE_WIDTH).to_rounded_rect((radius - LINE_WIDTH).max(0.0));
    canvas.border(inside, 1.0, lining.with_alpha(0.6 * strength));
}

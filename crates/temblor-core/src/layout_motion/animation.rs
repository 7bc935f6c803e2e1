//! [`LayoutAnimation`].
//!
//! Layout runs once for a change, and everything is at once where it will be. Each node that has
//! shifted is then *drawn* at a distance from there, which a spring draws to zero.

use std::time::Duration;

use rustc_hash::FxHashMap;
use temblor_macros::properties;
use temblor_paint::{Rect, Size, Vec2};

use super::glide::{Glide, Step};
use super::may_set_off;
use crate::tree::{Drift, Shift, TreeAccess};
use crate::{
    Behavior, Context, Display, Emits, Event, FinishReason, Finished, Motion, NodeId, Spring,
    Started, Transform, Widget,
};

/// Animates its parent's children as they move, change size, enter and leave. Emits [`Started`], and
/// [`Finished`] when all have come to rest.
///
/// Only the picture glides. The pointer, the focus and screen readers find each child in its new
/// place at once, and one that is leaving takes no input.
///
/// ```
/// # use temblor_core::{LayoutAnimation, Spring, Ui};
/// # let mut ui = Ui::new();
/// # let list = ui.root();
/// ui.add(list, LayoutAnimation::new().spring(Spring::BOUNCY));
/// ```
#[must_use]
pub struct LayoutAnimation {
    spring: Spring,
    entrance: Transform,
    exit: Transform,
    moving: FxHashMap<NodeId, Moving>,
    /// What the window was shown on at the last layout.
    display: Option<Display>,
}

struct Moving {
    /// The left, top, width and height, and then the absence: 0 in full view, and 1 out of sight.
    glide: Glide<5>,
    /// Whether its absence rests at 1.
    is_leaving: bool,
    /// Where layout had it at its last shift.
    place: Option<Rect>,
    /// When it got its first place.
    entered: Option<Duration>,
    least_size: Size,
}

const ABSENCE: usize = 4;

#[properties]
impl LayoutAnimation {
    /// Children glide on a quick spring, and shrink a little while they are faded.
    pub fn new() -> Self {
        let (spring, away) =
            (Spring::new(Duration::from_millis(280), 0.9), Transform::IDENTITY.scaled(0.94));
        Self { spring, entrance: away, exit: away, moving: FxHashMap::default(), display: None }
    }

    /// The spring that children move on.
    #[property(nothing, no_key)]
    pub fn own_spring(&self) -> Spring;

    /// The transform that a child fades in from.
    #[property(nothing, no_key)]
    pub fn own_entrance(&self) -> Transform;

    /// The transform that a child fades out to.
    #[property(nothing, no_key)]
    pub fn own_exit(&self) -> Transform;

    /// Whether any child has yet to come to rest.
    pub fn is_moving(&self) -> bool {
        !self.moving.is_empty()
    }

    fn take_in_shifts(&mut self, cx: &mut Context) {
        let (container, display) = (cx.parent(), cx.ui().display(cx.id()));
        let shifts = cx.ui_mut().tree_mut().drifts.take_shifts(container);
        // Content that lagged behind the edge of a window would only look slow.
        let is_resized = self.display.replace(display).is_some_and(|former| former != display);
        if is_resized || (!shifts.is_empty() && !may_set_off(cx)) {
            return self.stop(cx);
        }
        if shifts.is_empty() {
            return;
        }
        if !self.is_moving() {
            cx.emit(Started);
        }
        let mut step = Step::new(self.spring, cx.now(), cx.now());
        for (id, shift) in shifts {
            self.take_in(cx, id, shift, &mut step);
        }
        self.draw(cx);
    }

    fn take_in(&mut self, cx: &mut Context, id: NodeId, shift: Shift, step: &mut Step) {
        let (now, place) = (cx.now(), cx.ui().tree().get(id).map(|node| node.bounds));
        let known = self.moving.contains_key(&id);
        let moving = self.moving.entry(id).or_insert(Moving {
            glide: Glide::at_rest(now),
            is_leaving: false,
            place: None,
            entered: None,
            least_size: Size::ZERO,
        });
        if step.from != moving.glide.since {
            *step = Step::new(self.spring, moving.glide.since, now);
        }
        let mut glide = moving.glide.advanced(step);
        let former = match shift {
            Shift::Moved(former) => Some(former),
            Shift::Left => {
                glide.offset[ABSENCE] -=
                    f64::from(!std::mem::replace(&mut moving.is_leaving, true));
                None
            }
            Shift::Entered if moving.is_leaving || !known => {
                glide.offset[ABSENCE] += 1.0;
                (moving.is_leaving, moving.entered) = (false, Some(now).filter(|_| !known));
                moving.place
            }
            // Whether a frame has shown it yet must not decide whether it glides.
            Shift::Entered if moving.entered == Some(now) => None,
            Shift::Entered if moving.place == place => return,
            Shift::Entered => moving.place,
        };
        if let Some((former, place)) = former.zip(place) {
            let (moved, grown) = (former.origin() - place.origin(), former.size() - place.size());
            let change = [moved.x, moved.y, grown.width, grown.height];
            glide.offset.iter_mut().zip(change).for_each(|(offset, change)| *offset += change);
            if grown.width.abs().max(grown.height.abs()) > 1e-6 {
                moving.least_size = cx.ui_mut().least_drawn_size(id);
            }
        }
        (moving.glide, moving.place) = (glide, place.or(moving.place));
    }

    /// Draws each node where it is now, and lets go of those that have arrived.
    fn draw(&mut self, cx: &mut Context) {
        let (container, now, scale, spring) = (cx.parent(), cx.now(), cx.scale(), self.spring);
        let pixels = |length: f64| (length * scale).round() / scale;
        let [entrance, exit] = [self.entrance, self.exit].map(|away| drawable(away, cx));
        let (mut step, length) = (Step::new(spring, now, now), spring.settling_time());
        let (was_moving, ui) = (self.is_moving(), cx.ui_mut());
        self.moving.retain(|&id, moving| {
            let goes_on = now.saturating_sub(moving.glide.since) < length;
            if step.from != moving.glide.since {
                step = Step::new(spring, moving.glide.since, now);
            }
            let [x, y, width, height, absence] = moving.glide.advanced(&step).offset;
            let (offset, absence) =
                (Vec2::new(pixels(x), pixels(y)), absence + f64::from(moving.is_leaving));
            let look = faded(if moving.is_leaving { exit } else { entrance }, absence, pixels);
            if moving.is_leaving {
                ui.place_ghost(id, offset, look);
            }
            let tree = ui.tree_mut();
            let place = tree.get(id).map(|node| node.bounds);
            let drift = place.filter(|_| goes_on && !moving.is_leaving).map(|place| {
                let size = place.size() + Size::new(pixels(width), pixels(height));
                Drift { bounds: (place + offset).with_size(size.max(moving.least_size)), ..look }
            });
            if !tree.drifts.is_lifted(id) {
                tree.set_drift(id, drift);
            }
            goes_on
        });
        ui.end_ghosts(container, |id| !self.moving.contains_key(&id));
        let end = self.moving.values().map(|moving| moving.glide.since).max();
        cx.set_alarm(end.map(|since| since.saturating_add(length)));
        if self.is_moving() {
            cx.request_frame();
        } else if was_moving {
            cx.emit(Finished { reason: FinishReason::Completed });
        }
    }

    /// Draws everything where layout has it.
    fn stop(&mut self, cx: &mut Context) {
        if self.is_moving() {
            cx.emit(Finished { reason: FinishReason::Stopped });
        }
        let (container, ui) = (cx.parent(), cx.ui_mut());
        self.moving.drain().for_each(|(id, _)| ui.tree_mut().set_drift(id, None));
        ui.tree_mut().drifts.take_shifts(container);
        ui.end_ghosts(container, |_| true);
        cx.set_alarm(None);
    }
}

/// A transform as the renderer can take it: the right way round, and on a pixel grid only a move.
fn drawable(mut away: Transform, cx: &Context) -> Transform {
    if cx.is_right_to_left() {
        (away.offset.x, away.degrees, away.pivot.x) =
            (-away.offset.x, -away.degrees, 1.0 - away.pivot.x);
    }
    match cx.ui().pixel_grid() {
        _ if !away.is_finite() => Transform::IDENTITY,
        Some(_) => Transform { offset: away.offset, ..Transform::IDENTITY },
        None => away,
    }
}

/// How a node looks that has gone this share of the way out of sight.
fn faded(away: Transform, absence: f64, pixels: impl Fn(f64) -> f64) -> Drift {
    // The last of a spring's approach cannot be seen, and text is sharper and quicker without it.
    let absence = if absence.abs() < 0.004 { 0.0 } else { absence };
    let transform = Transform {
        offset: Vec2::new(pixels(away.offset.x * absence), pixels(away.offset.y * absence)),
        scale: Transform::IDENTITY.scale.lerp(away.scale, absence),
        degrees: away.degrees * absence,
        pivot: away.pivot,
    };
    Drift { transform, opacity: (1.0 - absence).clamp(0.0, 1.0), ..Drift::at(Rect::ZERO) }
}

impl Default for LayoutAnimation {
    fn default() -> Self {
        Self::new()
    }
}

impl Emits<Started> for LayoutAnimation {}
impl Emits<Finished> for LayoutAnimation {}

impl Widget for LayoutAnimation {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, _: &mut Context) {}

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let container = cx.parent();
        match event {
            Event::Attached | Event::StateChanged | Event::MotionChanged => {
                let is_on = cx.ui().is_shown(cx.id()) && cx.ui().motion() == Motion::Full;
                if !is_on {
                    self.stop(cx);
                }
                cx.ui_mut().tree_mut().set_watched(container, is_on);
            }
            Event::Detached => {
                self.stop(cx);
                cx.ui_mut().tree_mut().set_watched(container, false);
            }
            Event::LaidOut => self.take_in_shifts(cx),
            Event::Frame | Event::Alarm => self.draw(cx),
            _ => {}
        }
    }
}

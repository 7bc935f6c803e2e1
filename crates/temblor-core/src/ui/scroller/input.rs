//! What moves a [`Scroller`].

use std::time::Duration;

use accesskit::{Action, ActionData, ScrollUnit};
use temblor_paint::{Axis, Point, Vec2};

use super::{AXES, Fling, Movement, Scroller, stretch};
use crate::event::{AccessRequest, Event, Gesture, Pointer, Wheel};
use crate::input::{Key, Modifiers, PointerKind};
use crate::theme::Motion;
use crate::ui::Context;

/// The step of an arrow key.
const LINE: f64 = 40.0;
/// A step of a page leaves a little of the last one in view.
const PAGE_SHARE: f64 = 0.875;
/// Pixels scrolled in a second, for each pixel that a drag is outside the port.
const AUTOSCROLL_RATE: f64 = 12.0;

impl Scroller {
    /// Acts on the wheel, the bars, a swiping finger, frames, screen readers and
    /// [`Ui::set_scroll`](crate::Ui::set_scroll), and repaints the owner as needed.
    ///
    /// It says whether the event was for it, and has then consumed the event. Scrolling that it has no
    /// room for is left for a scroller further out. A mouse drag on the content is left for the owner.
    /// A swipe is a [`Gesture`], so it only arrives if the owner does not consume the finger's moves.
    pub fn event(&mut self, cx: &mut Context, event: &Event) -> bool {
        let before = self.appearance();
        let used = match event {
            Event::Wheel(wheel) => self.turn_wheel(wheel),
            Event::PointerDown(pointer) if pointer.is_primary() => self.press(pointer),
            Event::PointerMoved(pointer) => self.follow(pointer),
            Event::PointerUp(_) => self.release(),
            Event::Gesture(gesture, pointer) => self.swipe(cx, *gesture, pointer),
            Event::Access(request) => self.serve(request),
            Event::ScrollTo(offset) => {
                self.jump(*offset);
                true
            }
            _ => {
                self.notice(cx, event);
                false
            }
        };
        if self.pull != Vec2::ZERO && !matches!(self.movement, Movement::Finger(_)) {
            let id = cx.id();
            self.pull = Vec2::ZERO;
            cx.ui_mut().rebound(id, Vec2::ZERO, Duration::ZERO);
        }
        if before != self.appearance() {
            cx.request_paint();
        }
        if used {
            cx.consume();
        }
        used
    }

    /// Scrolls by a line, by a page or to an end, as the key asks, and says whether it moved.
    pub fn press_key(&mut self, key: Key) -> bool {
        let long_way = if self.limit.y > 0.0 { Vec2::new(0.0, 1.0) } else { Vec2::new(1.0, 0.0) };
        let page = long_way * long_way.dot(self.port.size().to_vec2()) * PAGE_SHARE;
        self.scroll_by(match key {
            Key::Up => Vec2::new(0.0, -LINE),
            Key::Down => Vec2::new(0.0, LINE),
            Key::Left => Vec2::new(-LINE, 0.0),
            Key::Right => Vec2::new(LINE, 0.0),
            Key::PageUp => -page,
            Key::PageDown | Key::Space => page,
            Key::Home => long_way * f64::MIN,
            Key::End => long_way * f64::MAX,
            _ => return false,
        })
    }

    /// Keeps scrolling towards a pointer that is outside the port, as a drag that selects does.
    ///
    /// Call it with each move of the drag. The offset then changes on each [`Event::Frame`], faster
    /// the further out the pointer is, until the pointer comes back or is released.
    pub fn autoscroll(&mut self, cx: &mut Context, pointer: Point) {
        if matches!(self.movement, Movement::Autoscroll(..)) {
            self.advance(cx);
        }
        let nearest = Point::new(
            pointer.x.max(self.port.x0).min(self.port.x1),
            pointer.y.max(self.port.y0).min(self.port.y1),
        );
        self.movement = Movement::Autoscroll(pointer - nearest, cx.now());
        self.advance(cx);
    }

    /// Whether [`autoscroll`](Self::autoscroll) is moving the content.
    pub fn is_autoscrolling(&self) -> bool {
        matches!(self.movement, Movement::Autoscroll(..))
    }

    fn notice(&mut self, cx: &mut Context, event: &Event) {
        match (event, self.movement) {
            (Event::PointerCancelled, _) | (Event::MotionChanged, Movement::Fling(_)) => {
                self.movement = Movement::None;
            }
            (Event::PointerLeft, _) => self.hovered_bar = None,
            (Event::Frame, _) => self.advance(cx),
            _ => {}
        }
    }

    fn turn_wheel(&mut self, &Wheel { delta, modifiers, .. }: &Wheel) -> bool {
        // Most mice have only the one wheel.
        let sideways = delta.x == 0.0 && (modifiers == Modifiers::SHIFT || self.limit.y == 0.0);
        self.scroll_by(if sideways { Vec2::new(delta.y, 0.0) } else { delta })
    }

    /// A press stops a fling, and the mouse takes hold of a bar at once.
    fn press(&mut self, pointer: &Pointer) -> bool {
        let stops_fling = matches!(std::mem::take(&mut self.movement), Movement::Fling(_));
        let bar = self.bar_at(pointer.position).filter(|_| pointer.kind == PointerKind::Mouse);
        if let Some(bar) = bar {
            let grip = bar.grip(self.offset.get_coord(bar.axis), pointer.position);
            self.movement = Movement::Thumb(bar.axis, grip);
        }
        self.follow(pointer) || (stops_fling && self.port.contains(pointer.position))
    }

    fn follow(&mut self, pointer: &Pointer) -> bool {
        match self.movement {
            Movement::Thumb(axis, grip) => {
                let near = pointer.position.get_coord(axis) - grip;
                let bar = self.bars().find(|bar| bar.axis == axis);
                let along = bar.map_or(f64::NAN, |bar| bar.offset_for(near));
                self.place(axis.pack_vec2(along, f64::NAN));
                true
            }
            // The gesture that follows this move does the scrolling.
            Movement::Finger(_) => true,
            _ => {
                let hovers = pointer.kind == PointerKind::Mouse && pointer.button.is_none();
                let bar = self.bar_at(pointer.position).filter(|_| hovers);
                self.hovered_bar = bar.map(|bar| bar.axis);
                false
            }
        }
    }

    fn release(&mut self) -> bool {
        let was_held = matches!(self.movement, Movement::Thumb(..) | Movement::Finger(_));
        if matches!(self.movement, Movement::Thumb(..) | Movement::Autoscroll(..)) {
            self.movement = Movement::None;
        }
        was_held
    }

    fn swipe(&mut self, cx: &mut Context, gesture: Gesture, pointer: &Pointer) -> bool {
        match (gesture, self.movement) {
            (Gesture::DragStart(axis), _) if self.takes_swipe(axis, pointer) => {
                self.movement = Movement::Finger(pointer.origin);
            }
            (Gesture::Drag, Movement::Finger(last)) => {
                self.movement = Movement::Finger(pointer.position);
                self.drag_by(cx, last - pointer.position);
            }
            (Gesture::DragEnd { velocity }, Movement::Finger(_)) => {
                self.movement = Movement::None;
                // On a clock that stands still, a fling would never end.
                let may_move = cx.ui().motion() != Motion::Reduced && cx.ui().is_in_motion(cx.id());
                if may_move && self.pull == Vec2::ZERO {
                    self.movement = Movement::Fling(Fling { velocity: -velocity, time: cx.now() });
                    self.advance(cx);
                }
            }
            _ => return false,
        }
        true
    }

    /// Moves the content with a finger. What there is no room for stretches it.
    fn drag_by(&mut self, cx: &mut Context, distance: Vec2) {
        let wanted = self.offset + self.pull + distance;
        self.place(wanted);
        if cx.ui().motion() == Motion::Full {
            let id = cx.id();
            self.pull = self.scrollable(wanted - self.offset);
            cx.ui_mut().hold_stretched(id, stretch::give(self.pull, self.port.size()));
        }
    }

    /// What is left of a distance along the axes that it scrolls on.
    fn scrollable(&self, distance: Vec2) -> Vec2 {
        let along = |distance: f64, limit: f64| if limit > 0.0 { distance } else { 0.0 };
        Vec2::new(along(distance.x, self.limit.x), along(distance.y, self.limit.y))
    }

    /// Whether a finger has set off in a direction in which there is more to show. At an end, it takes
    /// the swipe only when that is offered again, as no scroller further out has then had room for it.
    fn takes_swipe(&mut self, axis: Axis, pointer: &Pointer) -> bool {
        let pull = axis.pack_vec2((pointer.origin - pointer.position).get_coord(axis), 0.0);
        let touches = pointer.kind == PointerKind::Touch && pointer.is_primary();
        if !touches || !self.port.contains(pointer.origin) || self.scrollable(pull) == Vec2::ZERO {
            return false;
        }
        let is_left_over = self.declined.take() == Some(pointer.origin);
        self.declined =
            Some(pointer.origin).filter(|_| !is_left_over && !self.has_room_towards(pull));
        self.declined.is_none()
    }

    fn has_room_towards(&self, direction: Vec2) -> bool {
        AXES.into_iter().any(|axis| {
            let (way, offset) = (direction.get_coord(axis), self.offset.get_coord(axis));
            (way > 0.0 && offset < self.limit.get_coord(axis)) || (way < 0.0 && offset > 0.0)
        })
    }

    /// Brings a movement that runs by itself up to the present, and asks for a frame if it goes on.
    fn advance(&mut self, cx: &mut Context) {
        let now = cx.now();
        let next = match self.movement {
            Movement::Fling(mut fling) => {
                let wanted = self.offset + fling.step(now);
                self.place(wanted);
                if let Some((velocity, ago)) = fling.hit(self.scrollable(wanted - self.offset)) {
                    let id = cx.id();
                    cx.ui_mut().rebound(id, velocity, ago);
                }
                fling.goes_on(self.offset, self.limit).then_some(Movement::Fling(fling))
            }
            Movement::Autoscroll(outside, since) => {
                self.shift(outside * AUTOSCROLL_RATE * now.saturating_sub(since).as_secs_f64());
                self.has_room_towards(outside).then_some(Movement::Autoscroll(outside, now))
            }
            // A hidden widget is laid out when it is shown, and its requests for frames wake nothing.
            Movement::Awaited { .. } if !cx.ui.is_shown(cx.id) => Some(self.movement),
            // A frame's layout comes after its `Frame` event, so the wait ends in the frame after.
            Movement::Awaited { offset, frame_has_begun } => {
                let may_grow = !frame_has_begun && cx.ui.needs_layout(cx.ui.window_of(cx.id).id());
                may_grow.then_some(Movement::Awaited { offset, frame_has_begun: true })
            }
            Movement::None | Movement::Thumb(..) | Movement::Finger(_) => return,
        };
        self.movement = next.inspect(|_| cx.request_frame()).unwrap_or_default();
    }

    fn serve(&mut self, request: &AccessRequest) -> bool {
        let (axis, sign) = match (request.action, request.data) {
            (Action::ScrollUp, _) => (Axis::Vertical, -1.0),
            (Action::ScrollDown, _) => (Axis::Vertical, 1.0),
            (Action::ScrollLeft, _) => (Axis::Horizontal, -1.0),
            (Action::ScrollRight, _) => (Axis::Horizontal, 1.0),
            (Action::SetScrollOffset, Some(ActionData::SetScrollOffset(to))) => {
                self.jump(Vec2::new(to.x, to.y));
                return true;
            }
            _ => return false,
        };
        let distance = match request.data {
            Some(ActionData::ScrollUnit(ScrollUnit::Item)) => LINE,
            _ => self.port.size().get_coord(axis) * PAGE_SHARE,
        };
        self.scroll_by(axis.pack_vec2(sign * distance, 0.0));
        true
    }
}

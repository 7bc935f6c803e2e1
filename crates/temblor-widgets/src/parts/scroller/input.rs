//! What moves a [`Scroller`].

use temblor_core::accesskit::{Action, ActionData, ScrollUnit};
use temblor_core::paint::{Axis, Point, Vec2};
use temblor_core::{AccessRequest, Context, Event, Key, Modifiers, Motion, Pointer, PointerKind};

use super::{AXES, Gesture, Scroller, Trail};
use crate::overlays::close_tooltip_within;
use crate::parts::TOUCH_SLOP;

/// The step of an arrow key.
const LINE: f64 = 40.0;
/// A step of a page leaves a little of the last one in view.
const PAGE_SHARE: f64 = 0.875;

impl Scroller {
    /// Acts on the pointer, the wheel, frames, screen readers and `Ui::set_scroll`, and says whether
    /// the event was for it. What it cannot use is left for a scroller further out.
    pub(crate) fn event(&mut self, cx: &mut Context, event: &Event) -> bool {
        let before = (self.offset, AXES.map(|axis| self.bar_state(axis)));
        let used = match event {
            Event::Wheel(wheel) => self.turn_wheel(wheel.delta, wheel.modifiers),
            Event::PointerDown(pointer) if pointer.is_primary() => self.press(cx, pointer),
            Event::PointerMoved(pointer) => self.follow(cx, pointer),
            Event::PointerUp(pointer) => self.release(cx, pointer.position),
            Event::Access(request) => self.serve(request),
            Event::ScrollTo(offset) => {
                self.jump(*offset);
                true
            }
            Event::PointerCancelled | Event::MotionChanged => {
                self.gesture = Gesture::None;
                false
            }
            Event::PointerLeft => {
                self.hovered_bar = None;
                false
            }
            Event::Frame => {
                self.coast(cx);
                false
            }
            _ => false,
        };
        if before != (self.offset, AXES.map(|axis| self.bar_state(axis))) {
            cx.request_paint();
        }
        if before.0 != self.offset {
            let id = cx.id();
            close_tooltip_within(cx.ui_mut(), id);
        }
        if used {
            cx.consume();
        }
        used
    }

    /// Scrolls by a line, by a page or to an end, and says whether it moved.
    pub(crate) fn press_key(&mut self, key: Key) -> bool {
        let long_way = if self.limit.y > 0.0 { Vec2::new(0.0, 1.0) } else { Vec2::new(1.0, 0.0) };
        let page = long_way * long_way.dot(self.port.size().to_vec2()) * PAGE_SHARE;
        self.step(match key {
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

    fn turn_wheel(&mut self, delta: Vec2, modifiers: Modifiers) -> bool {
        // Most mice have only the one wheel.
        let sideways = delta.x == 0.0 && (modifiers == Modifiers::SHIFT || self.limit.y == 0.0);
        self.step(if sideways { Vec2::new(delta.y, 0.0) } else { delta })
    }

    fn press(&mut self, cx: &mut Context, pointer: &Pointer) -> bool {
        let in_flight = matches!(self.gesture, Gesture::Fling(_));
        let bar = self.bar_at(pointer.position);
        self.gesture = match (bar, pointer.kind) {
            (Some(bar), PointerKind::Mouse) => {
                let grip = bar.grip(self.offset.get_coord(bar.axis), pointer.position);
                Gesture::Thumb(bar.axis, grip)
            }
            (_, PointerKind::Touch) if in_flight => {
                Gesture::Finger(pointer.position, Trail::default())
            }
            _ => Gesture::None,
        };
        self.follow(cx, pointer) || in_flight
    }

    fn follow(&mut self, cx: &mut Context, pointer: &Pointer) -> bool {
        if matches!(self.gesture, Gesture::None) && self.takes_stroke(pointer) {
            self.gesture = Gesture::Finger(pointer.origin, Trail::default());
            cx.capture_pointer();
        }
        match &mut self.gesture {
            &mut Gesture::Thumb(axis, grip) => {
                let near = pointer.position.get_coord(axis) - grip;
                let bar = self.bars().find(|bar| bar.axis == axis);
                let along = bar.map_or(f64::NAN, |bar| bar.offset_for(near));
                self.place(axis.pack_vec2(along, f64::NAN));
            }
            Gesture::Finger(last, trail) => {
                trail.push(cx.now(), pointer.position);
                let travel = std::mem::replace(last, pointer.position) - pointer.position;
                self.shift(travel);
            }
            Gesture::None | Gesture::Fling(_) => {
                let hovers = pointer.kind == PointerKind::Mouse && pointer.button.is_none();
                let bar = self.bar_at(pointer.position).filter(|_| hovers);
                self.hovered_bar = bar.map(|bar| bar.axis);
                return false;
            }
        }
        true
    }

    /// Whether a finger has set off in a direction in which there is more to show.
    fn takes_stroke(&self, pointer: &Pointer) -> bool {
        let pull = pointer.origin - pointer.position;
        let axis = if pull.x.abs() > pull.y.abs() { Axis::Horizontal } else { Axis::Vertical };
        let (pull, offset) = (pull.get_coord(axis), self.offset.get_coord(axis));
        let room = if pull > 0.0 { self.limit.get_coord(axis) - offset } else { offset };
        let touches = pointer.kind == PointerKind::Touch && pointer.is_primary();
        touches && pull.abs() > TOUCH_SLOP && room > 0.0 && self.port.contains(pointer.origin)
    }

    fn release(&mut self, cx: &mut Context, position: Point) -> bool {
        match std::mem::take(&mut self.gesture) {
            Gesture::Finger(_, mut trail) if cx.ui().motion() != Motion::Reduced => {
                trail.push(cx.now(), position);
                self.gesture = trail.throw().map_or(Gesture::None, Gesture::Fling);
                self.coast(cx);
                true
            }
            Gesture::Finger(..) | Gesture::Thumb(..) => true,
            Gesture::None | Gesture::Fling(_) => false,
        }
    }

    fn coast(&mut self, cx: &mut Context) {
        let Gesture::Fling(mut fling) = self.gesture else { return };
        self.shift(fling.step(cx.now()));
        self.gesture = if fling.goes_on(self.offset, self.limit) {
            cx.request_frame();
            Gesture::Fling(fling)
        } else {
            Gesture::None
        };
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
        self.step(axis.pack_vec2(sign * distance, 0.0));
        true
    }
}

//! Scrolls a window whose content does not fit in it. While the content fits, it does nothing.

use accesskit::Action;
use temblor_paint::{Axis, Canvas, Color, Point, Rect, Size, Vec2};

use super::{Context, View};
use crate::behavior::Hit;
use crate::description::Description;
use crate::event::{Event, Pointer};
use crate::input::{Key, KeyPress, Modifiers, PointerKind};

const AXES: [Axis; 2] = [Axis::Vertical, Axis::Horizontal];
/// How far in from the window's edge the pointer finds a bar.
const BAR_WIDTH: f64 = 12.0;
const BAR_MARGIN: f64 = 3.0;
const THUMB_WIDTH: f64 = 4.0;
const SHORTEST_THUMB: f64 = 28.0;
const ARROW_STEP: f64 = 40.0;
/// A step of a page leaves a little of the last page in view.
const PAGE_SHARE: f64 = 0.875;
/// A finger that has moved further than this is scrolling, and not tapping.
const TAP_DISTANCE: f64 = 6.0;

#[derive(Debug, Default)]
pub(crate) struct WindowScroll {
    size: Size,
    limit: Vec2,
    /// Whether something shows through the window. Input that no widget takes is then for that.
    is_transparent: bool,
    drag: Option<Drag>,
}

/// The offset at the start of a drag, and how far each pixel of the drag changes it.
#[derive(Clone, Copy, Debug)]
struct Drag {
    start: Vec2,
    gain: Vec2,
}

impl WindowScroll {
    pub(crate) fn set_background(&mut self, background: Color) {
        self.is_transparent = background.a < u8::MAX;
    }

    pub(crate) fn event(&mut self, cx: &mut Context, event: &Event) {
        let offset = cx.ui.tree[cx.id].scroll;
        let wanted = match event {
            Event::LaidOut => return self.fit(cx, offset),
            _ if self.limit == Vec2::ZERO => return,
            Event::Wheel(wheel) => {
                let is_sideways = wheel.modifiers == Modifiers::SHIFT || self.limit.y == 0.0;
                let is_turned = is_sideways && wheel.delta.x == 0.0;
                Some(offset + if is_turned { Vec2::new(wheel.delta.y, 0.0) } else { wheel.delta })
            }
            Event::PointerDown(pointer) => self.press(pointer, offset),
            Event::PointerMoved(pointer) => self.follow(cx, pointer, offset),
            Event::PointerUp(_) | Event::PointerCancelled => return self.drag = None,
            Event::KeyDown(press) => self.key_step(cx, press).map(|step| offset + step),
            Event::Reveal(target) => Some(offset + self.step_to(*target, cx.theme().spacing.small)),
            Event::Access(request) => self.access_step(request.action).map(|step| offset + step),
            Event::ScrollTo(offset) => Some(*offset),
            _ => None,
        };
        if let Some(wanted) = wanted {
            self.go_to(cx, wanted);

            cx.consume();
        }
    }

    pub(crate) fn paint_over(&self, view: &View, canvas: &mut Canvas) {
        for axis in self.axes() {
            let (near, far) = self.thumb(axis, view.ui.tree[view.id].scroll);
            let edge = self.size.get_coord(axis.cross()) - BAR_MARGIN;
            let corners = (axis.pack_point(near, edge - THUMB_WIDTH), axis.pack_point(far, edge));
            let thumb = view.snap(Rect::from_points(corners.0, corners.1));
            let color = view.theme().colors.outline.with_alpha(0.7);
            canvas.fill(thumb.to_rounded_rect(THUMB_WIDTH / 2.0), color);
        }
    }

    pub(crate) fn hit(&self, point: Point) -> Hit {
        if self.bar_at(point).is_some() {
            Hit::OverChildren
        } else if self.limit == Vec2::ZERO || self.is_transparent {
            Hit::Through
        } else {
            Hit::BehindChildren
        }
    }

    pub(crate) fn describe(&self, description: &mut Description) {
        for axis in self.axes() {
            let actions = match axis {
                Axis::Horizontal => [Action::ScrollLeft, Action::ScrollRight],
                Axis::Vertical => [Action::ScrollUp, Action::ScrollDown],
            };
            actions.into_iter().for_each(|action| description.add_action(action));
            description.add_child_action(Action::ScrollIntoView);
        }
    }

    fn fit(&mut self, cx: &mut Context, offset: Vec2) {
        self.size = cx.size();
        if std::mem::replace(&mut self.limit, cx.overflow()) != self.limit {
            self.drag = None;
            self.go_to(cx, offset);
        }
    }

    fn go_to(&self, cx: &mut Context, offset: Vec2) {
        let (id, limit) = (cx.id(), self.limit);
        let offset = Vec2::new(offset.x.clamp(0.0, limit.x), offset.y.clamp(0.0, limit.y));
        cx.ui_mut().set_scroll(id, offset);
        cx.request_paint();
    }

    fn axes(&self) -> impl Iterator<Item = Axis> {
        AXES.into_iter().filter(|&axis| self.limit.get_coord(axis) > 0.0)
    }

    fn bar_at(&self, point: Point) -> Option<Axis> {
        let inside = self.size.to_vec2() - point.to_vec2();
        self.axes().find(|axis| inside.get_coord(axis.cross()) <= BAR_WIDTH)
    }

    /// The length of a thumb, and how far it moves for each pixel that is scrolled.
    fn thumb_scale(&self, axis: Axis) -> (f64, f64) {
        let (page, limit) = (self.size.get_coord(axis), self.limit.get_coord(axis));
        let track = (page - 2.0 * BAR_MARGIN).max(1.0);
        let length = (track * page / (page + limit)).max(SHORTEST_THUMB.min(track / 2.0));
        (length, (track - length) / limit)
    }

    fn thumb(&self, axis: Axis, offset: Vec2) -> (f64, f64) {
        let (length, pace) = self.thumb_scale(axis);
        let near = BAR_MARGIN + offset.get_coord(axis) * pace;
        (near, near + length)
    }

    /// A press on a thumb takes hold of it. A press beside a thumb first brings its middle there.
    fn press(&mut self, pointer: &Pointer, offset: Vec2) -> Option<Vec2> {
        self.drag = None;
        let by_mouse = pointer.is_primary() && pointer.kind == PointerKind::Mouse;
        let axis = self.bar_at(pointer.position).filter(|_| by_mouse)?;
        let ((near, far), at) = (self.thumb(axis, offset), pointer.position.get_coord(axis));
        let gain = axis.pack_vec2(self.thumb_scale(axis).1.recip(), 0.0);
        let jump = if (near..far).contains(&at) { 0.0 } else { at - near.midpoint(far) };
        Some(self.drag.insert(Drag { start: offset + gain * jump, gain }).start)
    }

    fn follow(&mut self, cx: &mut Context, pointer: &Pointer, offset: Vec2) -> Option<Vec2> {
        let travel = pointer.position - pointer.origin;
        let swipes = pointer.kind == PointerKind::Touch && travel.hypot() > TAP_DISTANCE;
        if self.drag.is_none() && swipes && pointer.is_primary() {
            self.drag = Some(Drag { start: offset, gain: Vec2::new(-1.0, -1.0) });
            cx.capture_pointer();
        }
        let Drag { start, gain } = self.drag?;
        Some(start + Vec2::new(travel.x * gain.x, travel.y * gain.y))
    }

    fn key_step(&self, cx: &Context, press: &KeyPress) -> Option<Vec2> {
        let is_taken =
            self.is_transparent || !cx.ui.shortcuts.matching(cx.id, press, &cx.ui.tree).is_empty();
        let axis = self.axes().next().filter(|_| !is_taken && press.modifiers.is_empty())?;
        let (page, whole) = (self.size.get_coord(axis) * PAGE_SHARE, self.limit.get_coord(axis));
        Some(match press.key {
            Key::PageUp => axis.pack_vec2(-page, 0.0),
            Key::PageDown => axis.pack_vec2(page, 0.0),
            Key::Home => axis.pack_vec2(-whole, 0.0),
            Key::End => axis.pack_vec2(whole, 0.0),
            // From a focused widget, the arrows move the focus.
            _ if cx.ui.focused(cx.id).is_some() => return None,
            Key::Up => Vec2::new(0.0, -ARROW_STEP),
            Key::Down => Vec2::new(0.0, ARROW_STEP),
            Key::Left => Vec2::new(-ARROW_STEP, 0.0),
            Key::Right => Vec2::new(ARROW_STEP, 0.0),
            _ => return None,
        })
    }

    fn access_step(&self, action: Action) -> Option<Vec2> {
        let page = self.size * PAGE_SHARE;
        match action {
            Action::ScrollUp => Some(Vec2::new(0.0, -page.height)),
            Action::ScrollDown => Some(Vec2::new(0.0, page.height)),
            Action::ScrollLeft => Some(Vec2::new(-page.width, 0.0)),
            Action::ScrollRight => Some(Vec2::new(page.width, 0.0)),
            _ => None,
        }
    }

    /// The shortest step that shows `target` with a margin, or as much of it as fits.
    fn step_to(&self, target: Rect, margin: f64) -> Vec2 {
        let step = |start: f64, end: f64, page: f64| {
            let (to_start, to_end) = (start - margin, end + margin - page);
            0.0_f64.max(to_start.min(to_end)).min(to_start.max(to_end))
        };
        let Size { width, height } = self.size;
        Vec2::new(step(target.x0, target.x1, width), step(target.y0, target.y1, height))
    }
}

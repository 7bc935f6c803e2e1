//! What a slider and a range slider share: thumbs on a track, and how the user moves them.

use std::ops::RangeInclusive;
use std::rc::Rc;

use temblor_core::accesskit::{Node, Orientation, Role};
use temblor_core::paint::{Axis, Canvas, Point, Rect, Size};
use temblor_core::{
    Appearance, Behavior, Changed, Context, Event, Gesture, Part, PartState, Pointer, PointerKind,
    Submitted, View,
};

use crate::controls::Quantity;
use crate::controls::edit::{Drag, DragEnding};
use crate::part;

pub(super) fn behavior(is_vertical: bool) -> Behavior {
    let own = Behavior::FOCUSABLE
        | Behavior::REACTIVE
        | Behavior::OWN_FOCUS_RING
        | Behavior::SELF_CONTAINED
        | Behavior::MIRRORS;
    own | if is_vertical { Behavior::UPRIGHT } else { Behavior::SIDEWAYS }
}

const NATURAL_LENGTH: f64 = 160.0;
const SHORTEST: f64 = 48.0;

/// A track with `N` thumbs, which keep their order.
#[derive(Clone, Debug)]
pub(super) struct Rail<const N: usize> {
    thumbs: [Quantity; N],
    /// The thumb that keys and drags move.
    pub(super) active: usize,
    pub(super) vertical: bool,
    /// The part whose size the thumbs have.
    pub(super) thumb_part: Part,
    drag: Option<Drag<[f64; N]>>,
    /// During a drag, how far along the track the pointer is from the middle of the thumb.
    grip: f64,
    /// Whether the drag began on thumbs that lie on each other, and has yet to show which it is for.
    is_undecided: bool,
}

impl<const N: usize> Rail<N> {
    pub(super) fn new(range: RangeInclusive<f64>) -> Self {
        Self {
            thumbs: [Quantity::new(range); N],
            active: 0,
            vertical: false,
            thumb_part: part::SLIDER_THUMB,
            drag: None,
            grip: 0.0,
            is_undecided: false,
        }
    }

    pub(super) fn range(&self) -> RangeInclusive<f64> {
        self.thumbs[0].range()
    }

    pub(super) fn set_range(&mut self, range: RangeInclusive<f64>) {
        self.thumbs.iter_mut().for_each(|thumb| thumb.set_range(range.clone()));
    }

    pub(super) fn step(&self) -> Option<f64> {
        self.thumbs[0].step()
    }

    pub(super) fn set_step(&mut self, step: Option<f64>) {
        self.thumbs.iter_mut().for_each(|thumb| thumb.set_step(step));
    }

    pub(super) fn values(&self) -> [f64; N] {
        self.thumbs.map(|thumb| thumb.value())
    }

    /// The values may come in any order.
    pub(super) fn set_values(&mut self, values: [f64; N]) {
        for (thumb, value) in self.thumbs.iter_mut().zip(values) {
            thumb.set(value);
        }
        self.thumbs.sort_by(|a, b| a.value().total_cmp(&b.value()));
    }

    pub(super) fn is_dragged(&self) -> bool {
        self.drag.is_some()
    }

    pub(super) fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::PointerDown(pointer) if pointer.is_primary() => {
                cx.consume();
                // A finger may yet turn out to be scrolling the page.
                if pointer.kind == PointerKind::Mouse {
                    self.take_hold(cx, pointer);
                }
            }
            Event::Gesture(gesture, pointer) if pointer.kind == PointerKind::Touch => {
                self.touch(cx, *gesture, pointer);
            }
            // A mouse moves the thumb from its first pixel, before it counts as a gesture.
            Event::PointerMoved(pointer) if self.is_dragged() => {
                self.drag(cx, pointer.position);
                cx.consume();
            }
            Event::KeyDown(press) if press.modifiers.is_empty() => {
                let value = self.thumbs[self.active].after_key(press.key, self.stride());
                self.jump(cx, self.active, value);
            }
            Event::Access(request) => {
                let index = request.part.map_or(self.active, |key| (key as usize).min(N - 1));
                let value = self.thumbs[index].after_request(request, self.stride(), cx.locale());
                self.jump(cx, index, value);
            }
            _ => {}
        }
        if let Some(ending) = DragEnding::of(event) {
            self.end_drag(cx, ending);
        }
    }

    pub(super) fn measure(&self, view: &View, max_width: Option<f64>) -> Size {
        let (length, breadth) =
            (NATURAL_LENGTH, self.thumb_size(view).height.max(view.theme().least_target));
        match self.vertical {
            true => Size::new(breadth, length),
            false => Size::new(max_width.unwrap_or(length).clamp(SHORTEST, length), breadth),
        }
    }

    /// Tells of one thumb, whose range ends at its neighbours.
    pub(super) fn describe(&self, index: usize, label: &str, node: &mut Node) {
        node.set_role(Role::Slider);
        node.set_label(label);
        node.set_orientation(match self.vertical {
            true => Orientation::Vertical,
            false => Orientation::Horizontal,
        });
        self.thumbs[index].describe(self.stride(), node);
        let (least, most) = self.limits(index);
        node.set_min_numeric_value(least);
        node.set_max_numeric_value(most);
    }

    /// The state of the rail as a whole.
    pub(super) fn state(&self, view: &View) -> PartState {
        view.part_state() | self.orientation().with(PartState::PRESSED, self.is_dragged())
    }

    /// Where the middle of a thumb is at the start and at the end of the range.
    pub(super) fn travel(&self, view: &View) -> (Point, Point) {
        let room = view.content_rect();
        let length = if self.vertical { room.height() } else { room.width() };
        let half = ((length - self.thumb_size(view).width) / 2.0).max(0.0);
        let half = if self.vertical { (0.0, -half) } else { (half, 0.0) };
        (room.center() - half, room.center() + half)
    }

    /// Where the middle of each thumb is painted.
    pub(super) fn middles(&self, view: &View) -> [Point; N] {
        let (start, end) = self.travel(view);
        let middles = self.thumbs.map(|thumb| start.lerp(end, thumb.fraction()));
        middles.map(|middle| view.snap(Rect::from_points(middle, middle)).origin())
    }

    /// The track between two places of a thumb.
    pub(super) fn bar(&self, view: &View, (from, to): (Point, Point), thickness: f64) -> Rect {
        let (along, across) = (self.thumb_size(view).width / 2.0, thickness / 2.0);
        let (wide, tall) = if self.vertical { (across, along) } else { (along, across) };
        view.snap(Rect::from_points(from, to).inflate(wide, tall))
    }

    /// Paints the track, and the stretch of it that is `filled`.
    pub(super) fn paint_track(&self, view: &View, canvas: &mut Canvas, filled: (Point, Point)) {
        for (part, ends) in [(part::SLIDER_TRACK, self.travel(view)), (part::SLIDER_FILL, filled)] {
            let look = view.appearance(part, self.state(view));
            look.paint(canvas, self.bar(view, ends, look.size.height));
        }
    }

    /// The appearance of a thumb, turned to suit the track.
    pub(super) fn thumb(&self, view: &View, index: usize, state: PartState) -> Rc<Appearance> {
        let mut thumb = view.nth_appearance(part::SLIDER_THUMB, index as u64, state);
        if self.vertical {
            Rc::make_mut(&mut thumb).size = Size::new(thumb.size.height, thumb.size.width);
        }
        thumb
    }

    /// The thumb that a press at `point` is for, and how far beyond its middle the point is.
    pub(super) fn thumb_at(&self, view: &View, point: Point) -> (usize, f64) {
        let (start, end) = self.travel(view);
        let offsets = self.thumbs.map(|thumb| self.along(start.lerp(end, thumb.fraction()), point));
        // The point belongs to the next thumb once it is more than half way there.
        let index = offsets.windows(2).take_while(|pair| pair[0] + pair[1] > 0.0).count();
        (index, offsets[index])
    }

    /// How far an arrow key moves a thumb.
    fn stride(&self) -> f64 {
        self.step().unwrap_or((self.range().end() - self.range().start()) / 100.0)
    }

    fn orientation(&self) -> PartState {
        PartState::ANY.with(PartState::VERTICAL, self.vertical)
    }

    /// The size of a thumb at rest: its length along the track, and its breadth across it.
    fn thumb_size(&self, view: &View) -> Size {
        view.instant_appearance(self.thumb_part, self.orientation()).size
    }

    /// How far `to` is beyond `from`, towards the end of the range.
    fn along(&self, from: Point, to: Point) -> f64 {
        if self.vertical { from.y - to.y } else { to.x - from.x }
    }

    fn limits(&self, index: usize) -> (f64, f64) {
        let (before, after) = (self.thumbs[..index].last(), self.thumbs.get(index + 1));
        let (start, end) = self.range().into_inner();
        (before.map_or(start, Quantity::value), after.map_or(end, Quantity::value))
    }

    /// A press on a thumb takes hold of it where it is. A press elsewhere brings the nearest there.
    fn take_hold(&mut self, cx: &mut Context, pointer: &Pointer) {
        let (index, off) = self.thumb_at(cx, pointer.origin);
        let on_thumb = off.abs() <= self.thumb_size(cx).width / 2.0;
        (self.active, self.grip) = (index, if on_thumb { off } else { 0.0 });
        self.is_undecided = self.values().windows(2).any(|pair| pair[0] == pair[1]);
        self.drag = Some(Drag::new(self.values()));
        cx.request_paint();
        if !on_thumb || pointer.position != pointer.origin {
            self.drag(cx, pointer.position);
        }
    }

    /// A finger moves a thumb by a tap, or by a drag along the track. A drag across the track is
    /// left for the page to scroll by.
    fn touch(&mut self, cx: &mut Context, gesture: Gesture, pointer: &Pointer) {
        let axis = if self.vertical { Axis::Vertical } else { Axis::Horizontal };
        if gesture == Gesture::Tap || gesture == Gesture::DragStart(axis) {
            self.take_hold(cx, pointer);
            cx.consume();
        }
        if gesture == Gesture::Tap {
            self.end_drag(cx, DragEnding::Release);
        }
    }

    fn drag(&mut self, cx: &mut Context, to: Point) {
        let ((start, end), thumb) = (self.travel(cx), self.thumbs[self.active]);
        let value = thumb.at_fraction((self.along(start, to) - self.grip) / self.along(start, end));
        if self.is_undecided {
            self.active = if value > thumb.value() { N - 1 } else { 0 };
        }
        self.is_undecided &= !self.move_thumb(cx, self.active, value);
    }

    /// Commits the drag or gives it up. Every drag ends here.
    fn end_drag(&mut self, cx: &mut Context, ending: DragEnding) {
        if let Some(drag) = self.drag.take() {
            self.drag = drag.end(cx, ending, |cx, values| _ = self.change(cx, values));
        }
    }

    fn jump(&mut self, cx: &mut Context, index: usize, value: Option<f64>) {
        let Some(value) = value else { return };
        cx.consume();
        if self.move_thumb(cx, index, value) {
            cx.emit(Submitted);
        }
    }

    fn move_thumb(&mut self, cx: &mut Context, index: usize, value: f64) -> bool {
        let (mut values, (least, most)) = (self.values(), self.limits(index));
        values[index] = value.clamp(least, most);
        self.change(cx, values)
    }

    fn change(&mut self, cx: &mut Context, values: [f64; N]) -> bool {
        let before = self.values();
        self.set_values(values);
        let after = self.values();
        if let Some(drag) = &mut self.drag {
            drag.move_to(after);
        }
        if after != before {
            cx.request_paint();
            cx.emit(Changed);
        }
        after != before
    }
}

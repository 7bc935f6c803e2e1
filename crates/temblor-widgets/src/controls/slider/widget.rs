use std::rc::Rc;

use temblor_core::accesskit::{Orientation, Role};
use temblor_core::paint::{Axis, Canvas, Gradient, Point, Rect, Size};
use temblor_core::{
    Appearance, Behavior, Changed, Changes, Context, Description, Event, Gesture, PartState,
    Pointer, PointerKind, Submitted, View, Widget,
};

use super::Slider;
use crate::controls::color_picker::{paint_checkers, paint_loupe};
use crate::controls::edit::{Drag, DragEnding};
use crate::part;

impl Slider {
    const NATURAL_LENGTH: f64 = 160.0;
    const SHORTEST: f64 = 48.0;

    /// How far an arrow key moves it.
    fn stride(&self) -> f64 {
        self.step().unwrap_or((self.range().end() - self.range().start()) / 100.0)
    }

    fn axis(&self) -> Axis {
        if self.vertical { Axis::Vertical } else { Axis::Horizontal }
    }

    fn orientation(&self) -> PartState {
        PartState::ANY.with(PartState::VERTICAL, self.vertical)
    }

    /// The size of the thumb at rest: its length along the track, and its breadth across it.
    fn thumb_size(&self, view: &View) -> Size {
        let part = if self.spectrum.is_empty() { part::SLIDER_THUMB } else { part::COLOR_LOUPE };
        view.instant_appearance(part, self.orientation()).size
    }

    /// Where the middle of the thumb is at the start and at the end of the range.
    fn travel(&self, view: &View) -> (Point, Point) {
        let room = view.content_rect();
        let length = if self.vertical { room.height() } else { room.width() };
        let half = ((length - self.thumb_size(view).width) / 2.0).max(0.0);
        let half = if self.vertical { (0.0, -half) } else { (half, 0.0) };
        (room.center() - half, room.center() + half)
    }

    /// How far `to` is beyond `from`, towards the end of the range.
    fn along(&self, from: Point, to: Point) -> f64 {
        if self.vertical { from.y - to.y } else { to.x - from.x }
    }

    /// A press on the thumb takes hold of it where it is. A press elsewhere brings it there.
    fn take_hold(&mut self, cx: &mut Context, pointer: &Pointer) {
        let (start, end) = self.travel(cx);
        let off = self.along(start.lerp(end, self.quantity.fraction()), pointer.origin);
        let on_thumb = off.abs() <= self.thumb_size(cx).width / 2.0;
        self.grip = if on_thumb { off } else { 0.0 };
        self.drag = Some(Drag::new(self.value()));
        if !on_thumb || pointer.position != pointer.origin {
            self.drag(cx, pointer.position);
        }
    }

    /// A finger moves the thumb by a tap, or by a drag along the track. A drag across the track is
    /// left for the page to scroll by.
    fn touch(&mut self, cx: &mut Context, gesture: Gesture, pointer: &Pointer) {
        if gesture == Gesture::Tap || gesture == Gesture::DragStart(self.axis()) {
            self.take_hold(cx, pointer);
            cx.consume();
        }
        if gesture == Gesture::Tap {
            self.end_drag(cx, DragEnding::Release);
        }
    }

    fn drag(&mut self, cx: &mut Context, to: Point) {
        let (start, end) = self.travel(cx);
        let fraction = (self.along(start, to) - self.grip) / self.along(start, end);
        self.change(cx, self.quantity.at_fraction(fraction));
    }

    /// Commits the drag or gives it up. Every drag ends here.
    fn end_drag(&mut self, cx: &mut Context, ending: DragEnding) {
        if let Some(drag) = self.drag.take() {
            self.drag = drag.end(cx, ending, |cx, value| _ = self.change(cx, value));
        }
    }

    fn change(&mut self, cx: &mut Context, value: f64) -> bool {
        let changed = self.quantity.set(value);
        if let Some(drag) = &mut self.drag {
            drag.move_to(self.quantity.value());
        }
        if changed {
            cx.request_paint();
            cx.emit(Changed);
        }
        changed
    }

    /// The track from its start to the thumb's place at `to`.
    fn bar(&self, view: &View, to: Point, thickness: f64) -> Rect {
        let (along, across) = (self.thumb_size(view).width / 2.0, thickness / 2.0);
        let (wide, tall) = if self.vertical { (across, along) } else { (along, across) };
        view.snap(Rect::from_points(self.travel(view).0, to).inflate(wide, tall))
    }

    /// The appearance of the thumb, turned to suit the track.
    fn turned(&self, mut thumb: Rc<Appearance>) -> Rc<Appearance> {
        if self.vertical {
            Rc::make_mut(&mut thumb).size = Size::new(thumb.size.height, thumb.size.width);
        }
        thumb
    }

    /// Says how the thumb looks.
    fn paint_gauge(
        &self,
        view: &View,
        canvas: &mut Canvas,
        middle: Point,
        state: PartState,
    ) -> Rc<Appearance> {
        for (part, end) in [(part::SLIDER_TRACK, self.travel(view).1), (part::SLIDER_FILL, middle)]
        {
            let look = view.appearance(part, state);
            look.paint(canvas, self.bar(view, end, look.size.height));
        }
        let thumb = self.turned(view.appearance(part::SLIDER_THUMB, state));
        thumb.paint(canvas, thumb.centered(middle));
        thumb
    }

    /// Says how the thumb looks.
    fn paint_spectrum(
        &self,
        view: &View,
        canvas: &mut Canvas,
        middle: Point,
        state: PartState,
    ) -> Rc<Appearance> {
        let ((start, end), loupe) = (self.travel(view), view.appearance(part::COLOR_LOUPE, state));
        let bar = self.bar(view, end, loupe.size.height * 2.0 / 3.0);
        let bar = bar.to_rounded_rect(view.appearance(part::COLOR_FRAME, state).radius);
        let (mut blend, last) = (Gradient::linear(start, end), self.spectrum.len() - 1);
        for (index, &color) in self.spectrum.iter().enumerate() {
            blend = blend.stop(index as f64 / last as f64, color);
        }
        if self.spectrum.iter().any(|color| color.a < u8::MAX) {
            paint_checkers(view, canvas, bar);
        }
        canvas.fill(bar, blend);
        paint_loupe(canvas, &loupe, middle);
        loupe
    }

    fn jump(&mut self, cx: &mut Context, value: Option<f64>) {
        let Some(value) = value else { return };
        cx.consume();
        if self.change(cx, value) {
            cx.emit(Submitted);
        }
    }
}

impl Widget for Slider {
    fn mirrors(&self) -> bool {
        true
    }

    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE
            | Behavior::REACTIVE
            | Behavior::OWN_FOCUS_RING
            | Behavior::SELF_CONTAINED
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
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
                self.jump(cx, self.quantity.after_key(press.key, self.stride()));
            }
            Event::Access(request) => {
                let value = self.quantity.after_request(request, self.stride(), cx.locale());
                self.jump(cx, value);
            }
            _ => {}
        }
        if let Some(ending) = DragEnding::of(event) {
            self.end_drag(cx, ending);
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let (length, breadth) =
            (Self::NATURAL_LENGTH, self.thumb_size(view).height.max(view.theme().least_target));
        match self.vertical {
            true => Size::new(breadth, length),
            false => Size::new(max_width.unwrap_or(length).clamp(Self::SHORTEST, length), breadth),
        }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        if view.content_rect().is_zero_area() {
            return;
        }
        let (start, end) = self.travel(view);
        let middle = start.lerp(end, self.quantity.fraction());
        let middle = view.snap(Rect::from_points(middle, middle)).origin();
        let mut state = view.part_state() | self.orientation();
        if self.is_dragged() {
            state |= PartState::PRESSED;
        }
        let thumb = match self.spectrum.is_empty() {
            true => self.paint_gauge(view, canvas, middle, state),
            false => self.paint_spectrum(view, canvas, middle, state),
        };
        if state.contains(PartState::FOCUSED) {
            view.paint_focus_ring(canvas, thumb.outline(thumb.centered(middle)));
        }
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Slider);
        description.set_label(self.label());
        description.set_orientation(match self.vertical {
            true => Orientation::Vertical,
            false => Orientation::Horizontal,
        });
        self.quantity.describe(self.stride(), description);
    }
}

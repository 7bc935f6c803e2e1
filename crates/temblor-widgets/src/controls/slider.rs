use std::ops::RangeInclusive;

use temblor_core::accesskit::{Orientation, Role};
use temblor_core::paint::{Canvas, Circle, Point, Rect, Size};
use temblor_core::{
    Behavior, Changed, Context, Description, Emits, Event, Pointer, PointerKind, Submitted, View,
    Widget,
};

use super::{Posture, Quantity, TOUCH_SLOP};

/// Picks a number from a range. It emits [`Changed`] as it moves, and [`Submitted`] when it is let go.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let volume = ui.add(ui.root(), Slider::new("Volume", 0.0..=11.0).with_step(1.0).with_value(7.0));
/// ui.on(volume, move |ui, _: &Changed| println!("{}", ui[volume].value()));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Slider {
    label: String,
    quantity: Quantity,
    vertical: bool,
    /// Whether `vertical` has changed since the last update.
    turned: bool,
    /// During a drag, how far along the track the pointer is from the middle of the thumb.
    grip: Option<f64>,
}

impl Slider {
    const THUMB_RADIUS: f64 = 9.0;
    const TRACK_WIDTH: f64 = 4.0;
    const NATURAL_SIZE: Size = Size::new(160.0, 24.0);

    /// A slider that is as near to zero as `range` allows. The label is for screen readers.
    pub fn new(label: impl Into<String>, range: RangeInclusive<f64>) -> Self {
        let (label, quantity) = (label.into(), Quantity::new(range));
        Self { label, quantity, vertical: false, turned: false, grip: None }
    }

    /// Starts it at `value`.
    pub fn with_value(mut self, value: f64) -> Self {
        self.set_value(value);
        self
    }

    /// Has it stop only at whole steps from the start of its range, and at the end.
    pub fn with_step(mut self, step: f64) -> Self {
        self.set_step(step);
        self
    }

    /// Stands it upright, with the start of its range at the bottom.
    pub fn vertical(self) -> Self {
        Self { vertical: true, ..self }
    }

    /// The number.
    pub fn value(&self) -> f64 {
        self.quantity.value()
    }

    /// Goes as near to `value` as the range and step allow. NaN is ignored.
    pub fn set_value(&mut self, value: f64) {
        self.quantity.set(value);
    }

    /// The least and greatest values.
    pub fn range(&self) -> RangeInclusive<f64> {
        self.quantity.range()
    }

    /// Changes the range, and brings the value into it.
    pub fn set_range(&mut self, range: RangeInclusive<f64>) {
        self.quantity.set_range(range);
    }

    /// The distance between the values that it stops at.
    pub fn step(&self) -> Option<f64> {
        self.quantity.step()
    }

    /// Changes the step. With `None`, or one that is not positive, it stops anywhere.
    pub fn set_step(&mut self, step: impl Into<Option<f64>>) {
        self.quantity.set_step(step.into());
    }

    /// Whether it stands upright.
    pub fn is_vertical(&self) -> bool {
        self.vertical
    }

    /// Stands it upright, or lays it down.
    pub fn set_vertical(&mut self, vertical: bool) {
        self.turned |= std::mem::replace(&mut self.vertical, vertical) != vertical;
    }

    /// What screen readers call it.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Changes what screen readers call it.
    pub fn set_label(&mut self, label: impl Into<String>) {
        self.label = label.into();
    }

    /// Whether the user is dragging it.
    pub fn is_dragged(&self) -> bool {
        self.grip.is_some()
    }

    /// How far an arrow key moves it.
    fn stride(&self) -> f64 {
        self.step().unwrap_or((self.range().end() - self.range().start()) / 100.0)
    }

    /// Where the middle of the thumb is at the start and at the end of the range.
    fn travel(&self, view: &View) -> (Point, Point) {
        let room = view.content_rect();
        let length = if self.vertical { room.height() } else { room.width() };
        let half = (length / 2.0 - Self::THUMB_RADIUS).max(0.0);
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
        let on_thumb = off.abs() <= Self::THUMB_RADIUS;
        self.grip = Some(if on_thumb { off } else { 0.0 });
        if !on_thumb || pointer.position != pointer.origin {
            self.drag(cx, pointer.position);
        }
    }

    fn drag(&mut self, cx: &mut Context, to: Point) {
        let (start, end) = self.travel(cx);
        let fraction = (self.along(start, to) - self.grip.unwrap_or(0.0)) / self.along(start, end);
        self.change(cx, self.quantity.at_fraction(fraction));
    }

    fn let_go(&mut self, cx: &mut Context) {
        if self.grip.take().is_some() {
            cx.request_paint();
            cx.emit(Submitted);
        }
    }

    fn change(&mut self, cx: &mut Context, value: f64) -> bool {
        let changed = self.quantity.set(value);
        if changed {
            cx.request_paint();
            cx.emit(Changed);
        }
        changed
    }

    fn jump(&mut self, cx: &mut Context, value: Option<f64>) {
        let Some(value) = value else { return };
        cx.consume();
        if self.change(cx, value) {
            cx.emit(Submitted);
        }
    }
}

impl Emits<Changed> for Slider {}
impl Emits<Submitted> for Slider {}

impl Widget for Slider {
    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE | Behavior::REACTIVE | Behavior::OWN_FOCUS_RING
    }

    fn update(&mut self, cx: &mut Context) {
        // A game may set the value in each frame, which should cost no layout.
        match std::mem::take(&mut self.turned) {
            true => cx.request_layout(),
            false => cx.request_paint(),
        }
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
            Event::PointerMoved(pointer) if cx.has_pointer() => {
                if self.is_dragged() {
                    self.drag(cx, pointer.position);
                } else if self.along(pointer.origin, pointer.position).abs() > TOUCH_SLOP {
                    self.take_hold(cx, pointer);
                }
                if self.is_dragged() {
                    cx.consume();
                }
            }
            Event::PointerUp(pointer) if cx.has_pointer() => {
                if !self.is_dragged() && cx.is_hovered() {
                    self.take_hold(cx, pointer);
                }
                self.let_go(cx);
            }
            Event::PointerCancelled => self.let_go(cx),
            Event::KeyDown(press) if press.modifiers.is_empty() => {
                self.jump(cx, self.quantity.after_key(press.key, self.stride()));
            }
            Event::Access(request) => {
                self.jump(cx, self.quantity.after_request(request, self.stride()));
            }
            _ => {}
        }
    }

    fn measure(&mut self, _: &mut View, max_width: Option<f64>) -> Size {
        let Size { width: length, height: breadth } = Self::NATURAL_SIZE;
        match self.vertical {
            true => Size::new(breadth, length),
            false => Size::new(max_width.unwrap_or(length).clamp(2.0 * breadth, length), breadth),
        }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        if view.content_rect().is_zero_area() {
            return;
        }
        let (theme, (start, end)) = (view.theme(), self.travel(view));
        let posture = if self.is_dragged() { Posture::Pressed } else { Posture::of(view) };
        let (accent, half) = (posture.accent(&theme.colors), Self::TRACK_WIDTH / 2.0);
        let middle = start.lerp(end, self.quantity.fraction());
        let middle = view.snap(Rect::from_points(middle, middle)).origin();
        let overhang = Self::THUMB_RADIUS;
        let (wide, tall) = if self.vertical { (half, overhang) } else { (overhang, half) };
        for (to, color) in [(end, theme.colors.track), (middle, accent)] {
            let bar = view.snap(Rect::from_points(start, to).inflate(wide, tall));
            canvas.fill(bar.to_rounded_rect(half), color);
        }

        let thumb = Rect::from_points(middle, middle).inflate(overhang, overhang);
        canvas.fill(Circle::new(middle, Self::THUMB_RADIUS), accent);
        canvas.fill(Circle::new(middle, posture.pick([6.0, 5.0, 3.5])), theme.colors.surface);
        if view.shows_focus() {
            view.paint_focus_ring(canvas, thumb.to_rounded_rect(Self::THUMB_RADIUS));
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

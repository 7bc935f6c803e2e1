//! What the mouse and fingers do to a chart.

use temblor_core::paint::{Axis, Point};
use temblor_core::{
    Context, Event, Gesture, Modifiers, Pointer, PointerButton, PointerId, PointerKind, Submitted,
    Wheel,
};

use super::frame::Frame;
use super::reading::{Reading, bar_at};
use super::zoom::Zoom;
use super::{Chart, Cursor};
use crate::ChartKind;
use crate::axis::Interval;
use crate::marks::Plot;

/// A mouse that has moved further than this from its press is dragging.
const DRAG_DISTANCE: f64 = 3.0;

/// The view's length changes by a factor of e for this many pixels of the wheel.
const WHEEL_PER_E: f64 = 240.0;

#[derive(Default)]
pub(super) struct Pointing {
    /// Where the pointer is, while it is on the chart.
    position: Option<Point>,
    /// The pointers that are down, of which there are at most two, each where it last was.
    contacts: Vec<(PointerId, Point)>,
    grip: Option<Grip>,
}

/// What the pointers that are down are doing.
#[derive(Clone, Copy, PartialEq)]
enum Grip {
    /// It may yet be a click or a drag. It keeps the x where it began, as live data moves on meanwhile.
    Undecided {
        x: f64,
    },
    /// It began on this series' entry in the legend.
    Legend(usize),
    Selecting {
        from: f64,
        before: Option<Interval>,
    },
    /// One pointer pans, and two pinch.
    Panning,
}

impl Pointing {
    pub(super) fn position(&self) -> Option<Point> {
        self.position
    }

    pub(super) fn is_panning(&self) -> bool {
        self.grip == Some(Grip::Panning)
    }

    /// Where it asks for a read-out. A card would be in the way of a drag.
    pub(super) fn reads_at(&self, plot: &Plot) -> Option<Point> {
        let is_dragging = matches!(self.grip, Some(Grip::Selecting { .. } | Grip::Panning));
        self.position.filter(|&point| !is_dragging && plot.rect.inset(4.0).contains(point))
    }

    fn holds(&self, pointer: &Pointer) -> bool {
        self.contacts.iter().any(|(id, _)| *id == pointer.id)
    }
}

impl Chart {
    pub(super) fn point(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::PointerDown(pointer) => self.press(cx, pointer),
            Event::PointerMoved(pointer) => self.follow_pointer(cx, pointer),
            Event::Gesture(Gesture::DragStart(Axis::Horizontal), pointer)
                if pointer.kind == PointerKind::Touch && self.pointing.holds(pointer) =>
            {
                self.start_drag(pointer);
                self.follow_pointer(cx, pointer);
            }
            Event::PointerUp(pointer) if self.pointing.holds(pointer) => self.release(cx, pointer),
            Event::PointerCancelled => self.let_go(cx),
            Event::PointerLeft => self.pointing.position = None,
            Event::Wheel(wheel) if self.zoomable => self.turn_wheel(cx, wheel),
            _ => {}
        }
    }

    /// Takes back the selection that is being dragged out, and says whether there was one.
    pub(super) fn give_up_drag(&mut self, cx: &mut Context) -> bool {
        let Some(Grip::Selecting { before, .. }) = self.pointing.grip else { return false };
        self.pointing.grip = None;
        self.select(cx, before);
        true
    }

    fn press(&mut self, cx: &mut Context, pointer: &Pointer) {
        let pans = self.zoomable && pointer.button == Some(PointerButton::Middle);
        let Some(frame) = Frame::new(self, cx).filter(|_| pointer.is_primary() || pans) else {
            return;
        };
        self.pointing.contacts.retain(|(id, _)| *id != pointer.id);
        let grip = match (self.pointing.contacts.len(), frame.legend.series_at(pointer.position)) {
            (0, _) if pans => Grip::Panning,
            (0, Some(series)) => Grip::Legend(series),
            (0, None) => {
                if pointer.clicks == 2 && self.zoomable {
                    self.zoom_to(cx, Zoom::default(), Zoom::default());
                }
                Grip::Undecided { x: frame.plot.x.value(pointer.position.x) }
            }
            (1, _) if self.zoomable => {
                self.give_up_drag(cx);
                Grip::Panning
            }
            _ => return,
        };
        self.pointing.grip = Some(grip);
        self.pointing.contacts.push((pointer.id, pointer.position));
        cx.consume();
    }

    fn start_drag(&mut self, pointer: &Pointer) {
        let Some(Grip::Undecided { x }) = self.pointing.grip else { return };
        let would_pan = self.zoomable && pointer.modifiers.contains(Modifiers::SHIFT);
        if self.selectable && !would_pan && self.has_data() {
            self.pointing.grip = Some(Grip::Selecting { from: x, before: self.selection });
        } else if self.zoomable {
            self.pointing.grip = Some(Grip::Panning);
        }
    }

    fn follow_pointer(&mut self, cx: &mut Context, pointer: &Pointer) {
        let position = pointer.position;
        self.pointing.position = Some(position);
        if self.cursor.take().is_some() {
            cx.request_paint()
        } else {
            cx.request_paint_only()
        }
        let contacts = &self.pointing.contacts;
        let Some(index) = contacts.iter().position(|(id, _)| *id == pointer.id) else { return };
        if pointer.kind == PointerKind::Mouse && position.distance(pointer.origin) > DRAG_DISTANCE {
            self.start_drag(pointer);
        }
        let Some(Frame { plot, .. }) = Frame::new(self, cx) else { return };
        match self.pointing.grip {
            Some(Grip::Selecting { from, .. }) => {
                let to = plot.x.value(position.x);
                let [from, to] = [from, to].map(|x| self.stretch_at(plot.x.shown, x));
                self.select(cx, Some(from.union(to)));
            }
            Some(Grip::Panning) => {
                let last = std::mem::replace(&mut self.pointing.contacts[index].1, position);
                let other = self.pointing.contacts.get(1 - index).map(|(_, other)| other.x);
                self.pan(cx, &plot, (last, position), other);
            }
            _ => return,
        }
        cx.consume();
    }

    /// Keeps the data under a pointer that has moved, and under the `other` finger of a pinch.
    fn pan(
        &mut self,
        cx: &mut Context,
        plot: &Plot,
        (from, to): (Point, Point),
        other: Option<f64>,
    ) {
        let rect = plot.rect;
        if let Some(other) = other {
            // Fingers that are nearly above each other would zoom wildly.
            let apart = |point: Point| (point.x - other).abs().max(20.0);
            return self.adjust_x(
                cx,
                (other - rect.x0) / rect.width(),
                apart(from) / apart(to),
                0.0,
            );
        }
        self.adjust_x(cx, 0.0, 1.0, (from.x - to.x) / rect.width());
        self.adjust_y(cx, plot.y.shown, 0.0, 1.0, (to.y - from.y) / rect.height());
    }

    /// What selecting `x` takes in, within `shown`: the bar there, or else just that value.
    fn stretch_at(&self, shown: Interval, x: f64) -> Interval {
        let (x, layers) = (shown.clamp(x), self.content.layers());
        // The very end of the view is where a bar that is not in view would start.
        let inside = x.min(shown.end - shown.length() * 1e-4);
        let mut bars = layers.iter().filter(|layer| layer.has_bars());
        let bar = bars.find_map(|it| Some(it.cell_at(it.own.x(bar_at(it, inside)?))));
        bar.unwrap_or(Interval::new(x, x.next_up()))
    }

    fn release(&mut self, cx: &mut Context, pointer: &Pointer) {
        self.pointing.contacts.retain(|(id, _)| *id != pointer.id);
        if !self.pointing.contacts.is_empty() {
            return;
        }
        let is_click = pointer.position.distance(pointer.origin) <= 2.0 * DRAG_DISTANCE;
        match (self.pointing.grip, Frame::new(self, cx)) {
            (Some(Grip::Legend(series)), Some(frame))
                if frame.legend.series_at(pointer.position) == Some(series) =>
            {
                self.toggle_series(cx, series);
            }
            (Some(Grip::Undecided { .. }), Some(frame)) if is_click => {
                if self.selectable && self.select(cx, None) {
                    cx.emit(Submitted);
                }
                // A finger cannot hover, so its read-out stays after it lifts.
                if pointer.kind == PointerKind::Touch {
                    let reading =
                        Reading::near(self.content.layers(), &frame.plot, pointer.position);
                    self.cursor = reading.map(|reading| Cursor::at(reading.x));
                }
            }
            _ => {}
        }
        self.let_go(cx);
    }

    fn let_go(&mut self, cx: &mut Context) {
        self.pointing.contacts.clear();
        if let Some(Grip::Selecting { .. }) = self.pointing.grip.take() {
            cx.emit(Submitted);
        }
        cx.request_paint();
    }

    fn turn_wheel(&mut self, cx: &mut Context, wheel: &Wheel) {
        let Some(Frame { plot, .. }) = Frame::new(self, cx) else { return };
        let (rect, at, before) = (plot.rect, wheel.position, (self.x_zoom, self.y_zoom));
        let is_sideways = wheel.delta.x.abs() > wheel.delta.y.abs();
        if is_sideways || wheel.modifiers.contains(Modifiers::SHIFT) {
            let distance = if is_sideways { wheel.delta.x } else { wheel.delta.y };
            self.adjust_x(cx, 0.0, 1.0, distance / rect.width());
        } else {
            let (factor, is_on_y_axis) = ((wheel.delta.y / WHEEL_PER_E).exp(), at.x < rect.x0);
            if is_on_y_axis || self.content.has_only(ChartKind::Scatter) {
                let pivot = ((rect.y1 - at.y) / rect.height()).clamp(0.0, 1.0);
                self.adjust_y(cx, plot.y.shown, pivot, factor, 0.0);
            }
            if !is_on_y_axis {
                // Near the end it holds on to the end, so that a live chart stays live.
                let pivot = (at.x - rect.x0) / rect.width();
                self.adjust_x(cx, if pivot > 0.95 { 1.0 } else { pivot }, factor, 0.0);
            }
        }
        // A chart that already shows everything leaves the wheel to the page.
        if before != Default::default() || before != (self.x_zoom, self.y_zoom) {
            cx.consume();
        }
    }
}

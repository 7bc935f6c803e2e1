//! Scrolling by wheel, bar, finger, key and screen reader, for every widget that scrolls.
//!
//! A [`Scroller`] only keeps an offset. Its owner gives it events, and then moves the content.

mod bar;
mod children;
mod fling;
mod input;

use bar::{Bar, BarState, REACH};
pub(crate) use children::holds_focusable;
use fling::{Fling, Trail};
use temblor_core::accesskit::Action;
use temblor_core::paint::{Axis, Canvas, Point, Rect, Size, Vec2};
use temblor_core::{CursorIcon, Description, Hit, View};

const AXES: [Axis; 2] = [Axis::Vertical, Axis::Horizontal];

#[derive(Default)]
pub(crate) struct Scroller {
    offset: Vec2,
    limit: Vec2,
    /// The part of the owner through which the content shows.
    port: Rect,
    hovered_bar: Option<Axis>,
    gesture: Gesture,
}

#[derive(Default)]
enum Gesture {
    #[default]
    None,
    /// A thumb is held, this far from its start.
    Thumb(Axis, f64),
    /// A finger holds the content, and was last here.
    Finger(Point, Trail),
    Fling(Fling),
}

impl Scroller {
    pub(crate) fn offset(&self) -> Vec2 {
        self.offset
    }

    pub(crate) fn limit(&self) -> Vec2 {
        self.limit
    }

    pub(crate) fn port(&self) -> Rect {
        self.port
    }

    /// Whether the content shows at `point`, with no bar over it.
    pub(crate) fn is_on_content(&self, point: Point) -> bool {
        self.port.contains(point) && self.bar_at(point).is_none()
    }

    /// Sets what there is to scroll through, and where it shows.
    pub(crate) fn fit(&mut self, port: Rect, content: Size) {
        // Less than half a pixel is rounding, not content.
        let beyond = |excess: f64| if excess >= 0.5 { excess } else { 0.0 };
        let excess = content - port.size();
        (self.port, self.limit) = (port, Vec2::new(beyond(excess.width), beyond(excess.height)));
        self.shift(Vec2::ZERO);
    }

    /// Goes as near to `offset` as there is content, and ends any fling. NaN leaves its axis alone.
    pub(crate) fn jump(&mut self, offset: Vec2) {
        if matches!(self.gesture, Gesture::Fling(_)) {
            self.gesture = Gesture::None;
        }
        self.place(offset);
    }

    /// Goes just far enough to show `target`, which is in the content's coordinates. Of one that is
    /// too large, it shows as much as it can.
    pub(crate) fn reveal(&mut self, target: Rect) {
        let mut offset = self.offset;
        for axis in AXES {
            let (start, end) = target.get_coords(axis);
            let end = end - self.port.size().get_coord(axis);
            offset.set_coord(axis, offset.get_coord(axis).max(start.min(end)).min(start.max(end)));
        }
        if offset != self.offset {
            self.jump(offset);
        }
    }

    /// A press on a bar, or on content in flight, is for the scroller and not for what is under it.
    pub(crate) fn hit(&self, point: Point) -> Hit {
        let in_flight = matches!(self.gesture, Gesture::Fling(_));
        if in_flight || self.bar_at(point).is_some() {
            Hit::OverChildren
        } else {
            Hit::BehindChildren
        }
    }

    pub(crate) fn cursor(&self, point: Point) -> Option<CursorIcon> {
        self.bar_at(point).map(|_| CursorIcon::Default)
    }

    pub(crate) fn paint(&self, view: &View, canvas: &mut Canvas) {
        for bar in self.bars() {
            bar.paint(view, canvas, self.offset.get_coord(bar.axis), self.bar_state(bar.axis));
        }
    }

    pub(crate) fn describe(&self, description: &mut Description) {
        if self.limit.x > 0.0 {
            description.set_scroll_x(self.offset.x);
            description.set_scroll_x_min(0.0);
            description.set_scroll_x_max(self.limit.x);
            description.add_action(Action::ScrollLeft);
            description.add_action(Action::ScrollRight);
        }
        if self.limit.y > 0.0 {
            description.set_scroll_y(self.offset.y);
            description.set_scroll_y_min(0.0);
            description.set_scroll_y_max(self.limit.y);
            description.add_action(Action::ScrollUp);
            description.add_action(Action::ScrollDown);
        }
        description.add_action(Action::SetScrollOffset);
        description.add_child_action(Action::ScrollIntoView);
    }

    fn bars(&self) -> impl Iterator<Item = Bar> {
        let scrolls = |axis: &Axis| self.limit.get_coord(*axis) > 0.0;
        AXES.into_iter().filter(scrolls).map(move |axis| {
            let (mut track, (start, end)) = (self.port, self.port.get_coords(axis));
            let edge = self.port.get_coords(axis.cross()).1;
            let corner = if scrolls(&axis.cross()) { REACH / 2.0 } else { 0.0 };
            track.set_coords(axis, start, end - corner);
            track.set_coords(axis.cross(), edge - REACH, edge);
            Bar { axis, track, page: end - start, limit: self.limit.get_coord(axis) }
        })
    }

    fn bar_at(&self, point: Point) -> Option<Bar> {
        self.bars().find(|bar| bar.track.contains(point))
    }

    fn bar_state(&self, axis: Axis) -> BarState {
        match self.gesture {
            Gesture::Thumb(held, _) if held == axis => BarState::Held,
            _ if self.hovered_bar == Some(axis) => BarState::Hovered,
            _ => BarState::Resting,
        }
    }

    fn place(&mut self, offset: Vec2) {
        for axis in AXES {
            let wanted = Some(offset.get_coord(axis)).filter(|wanted| !wanted.is_nan());
            let wanted = wanted.unwrap_or(self.offset.get_coord(axis));
            self.offset.set_coord(axis, wanted.min(self.limit.get_coord(axis)).max(0.0));
        }
    }

    fn shift(&mut self, by: Vec2) {
        self.place(self.offset + by);
    }

    /// Jumps by a distance, and says whether it moved.
    fn step(&mut self, by: Vec2) -> bool {
        let before = self.offset;
        self.jump(before + by);
        self.offset != before
    }
}

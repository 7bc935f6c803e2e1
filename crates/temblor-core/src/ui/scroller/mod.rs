//! Scrolling by wheel, bar, finger, key and screen reader, for every widget that scrolls.

mod bar;
mod children;
mod fling;
mod input;
mod painting;
mod stretch;

use std::rc::Rc;
use std::time::Duration;

use accesskit::Action;
use bar::{Bar, BarState, REACH};
use cursor_icon::CursorIcon;
use fling::Fling;
pub(super) use stretch::Rebound;
use temblor_paint::{Axis, Canvas, Point, Rect, Size, Vec2};

use super::{Context, View};
use crate::behavior::Hit;
use crate::description::Description;
use crate::theme::Appearance;

const AXES: [Axis; 2] = [Axis::Vertical, Axis::Horizontal];

/// The scrolling part of a widget: an offset, and the bars, wheel, fingers and keys that change it.
///
/// A widget keeps one in a field, tells it the size of the content after each layout, and passes it
/// events. A widget that paints its own content calls [`event`](Self::event) and draws at the
/// [`offset`](Self::offset). One whose content is its children calls
/// [`scroll_children`](Self::scroll_children) instead.
///
/// ```
/// use temblor_core::paint::{Canvas, Rect, Size};
/// use temblor_core::{Context, Description, Event, Scroller, View, Widget};
///
/// /// A ruler that is 5,000 pixels long.
/// #[derive(Default)]
/// struct Ruler {
///     scroller: Scroller,
/// }
///
/// impl Widget for Ruler {
///     fn event(&mut self, cx: &mut Context, event: &Event) {
///         match event {
///             Event::LaidOut => self.scroller.fit(cx.rect(), Size::new(5000.0, 0.0)),
///             _ => _ = self.scroller.event(cx, event),
///         }
///     }
///
///     fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
///         canvas.clip(view.rect());
///         for tick in 0..100 {
///             let x = f64::from(tick) * 50.0 - self.scroller.offset().x;
///             canvas.fill(Rect::new(x, 0.0, x + 1.0, 12.0), view.theme().colors.text);
///         }
///         self.scroller.paint(view, canvas);
///     }
///
///     fn describe(&mut self, _: &mut View, description: &mut Description) {
///         self.scroller.describe(description);
///     }
/// }
/// ```
#[derive(Clone, Debug, Default)]
pub struct Scroller {
    offset: Vec2,
    limit: Vec2,
    port: Rect,
    hides_bars: bool,
    has_bar_at_left: bool,
    hovered_bar: Option<Axis>,
    movement: Movement,
    /// How far the finger that holds the content has pulled it past its end.
    pull: Vec2,
    /// Where a swipe began that it had no room for, and left for a scroller further out.
    declined: Option<Point>,
    /// Whether the owner has to take the focus, because nothing inside it does.
    takes_focus: bool,
}

/// What has hold of the offset.
#[derive(Clone, Copy, Debug, Default)]
enum Movement {
    #[default]
    None,
    /// A thumb is held, this far from its start.
    Thumb(Axis, f64),
    /// A finger holds the content, and was last here.
    Finger(Point),
    Fling(Fling),
    /// The owner's own drag is this far outside the port, and has scrolled it up to this time.
    Autoscroll(Vec2, Duration),
    /// The offset is to go here if the next frame's layout makes room for that.
    Awaited {
        offset: Vec2,
        frame_has_begun: bool,
    },
}

impl Scroller {
    /// A scroller with nothing to scroll, until it is [fitted](Self::fit).
    pub fn new() -> Self {
        Self::default()
    }

    /// Shows or hides the bars. A line of text or a row of tabs scrolls without them.
    pub fn set_bars(&mut self, has_bars: bool) {
        self.hides_bars = !has_bars;
    }

    /// Puts the vertical bar at the left edge. Only a widget that does not
    /// [mirror](crate::Behavior::MIRRORS) needs this, to follow a right-to-left locale.
    pub fn set_bar_at_left(&mut self, is_at_left: bool) {
        self.has_bar_at_left = is_at_left;
    }

    /// How far the content is scrolled. Positive y is further down.
    pub fn offset(&self) -> Vec2 {
        self.offset
    }

    /// The greatest offset.
    pub fn limit(&self) -> Vec2 {
        self.limit
    }

    /// The part of the owner through which the content shows.
    pub fn port(&self) -> Rect {
        self.port
    }

    /// Whether there is more content than shows.
    pub fn can_scroll(&self) -> bool {
        self.limit != Vec2::ZERO
    }

    /// Whether the content shows at `point`, with no bar over it.
    pub fn is_on_content(&self, point: Point) -> bool {
        self.port.contains(point) && self.bar_at(point).is_none()
    }

    /// Sets where the content shows, and how large it is. Call it on [`Event::LaidOut`](crate::Event::LaidOut),
    /// and whenever the content's size changes.
    pub fn fit(&mut self, port: Rect, content: Size) {
        // Less than half a pixel is rounding, not content.
        let beyond = |excess: f64| if excess >= 0.5 { excess } else { 0.0 };
        let excess = content - port.size();
        (self.port, self.limit) = (port, Vec2::new(beyond(excess.width), beyond(excess.height)));
        match self.movement {
            Movement::Awaited { offset, .. } => self.jump(offset),
            _ => self.shift(Vec2::ZERO),
        }
    }

    /// Goes as near to `offset` as there is content, and ends any fling. NaN leaves its axis alone.
    pub fn jump(&mut self, offset: Vec2) {
        if matches!(self.movement, Movement::Fling(_) | Movement::Awaited { .. }) {
            self.movement = Movement::None;
        }
        self.place(offset);
    }

    /// As [`jump`](Self::jump), and goes further if the next frame's layout finds more content, such
    /// as a row that has just been added. It does not itself ask for a layout.
    pub fn jump_after_layout(&mut self, cx: &mut Context, offset: Vec2) {
        self.jump(offset);
        let falls_short = offset.x > self.offset.x || offset.y > self.offset.y;
        if falls_short && matches!(self.movement, Movement::None) {
            self.movement = Movement::Awaited { offset, frame_has_begun: false };
            cx.request_frame();
        }
    }

    /// Whether [`jump_after_layout`](Self::jump_after_layout) may still take it further.
    pub fn is_awaiting_layout(&self) -> bool {
        matches!(self.movement, Movement::Awaited { .. })
    }

    /// Jumps by a distance, and says whether it moved.
    pub fn scroll_by(&mut self, distance: Vec2) -> bool {
        let before = self.offset;
        self.jump(before + distance);
        self.offset != before
    }

    /// Changes the offset and lets a fling go on. This keeps the view still when content above it
    /// turns out to have another size.
    pub fn shift(&mut self, distance: Vec2) {
        self.place(self.offset + distance);
    }

    /// Goes just far enough to show `target`, such as a caret, which is in the content's coordinates.
    /// Of one that is too large, it shows as much as it can.
    pub fn reveal(&mut self, target: Rect) {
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

    /// For [`Widget::hit`](crate::Widget::hit). A press on a bar, or on content that is being flung,
    /// is for the scroller and not for the child under it.
    pub fn hit(&self, point: Point) -> Hit {
        if matches!(self.movement, Movement::Fling(_)) || self.bar_at(point).is_some() {
            Hit::OverChildren
        } else {
            Hit::BehindChildren
        }
    }

    /// For [`Widget::cursor`](crate::Widget::cursor): an arrow over a bar.
    pub fn cursor(&self, point: Point) -> Option<CursorIcon> {
        self.bar_at(point).map(|_| CursorIcon::Default)
    }

    /// Draws the bars, which lie over the edges of the port.
    pub fn paint(&self, view: &View, canvas: &mut Canvas) {
        self.parts(view).for_each(|(look, place)| look.paint(canvas, place));
    }

    /// Tells screen readers how far it has scrolled and can scroll.
    pub fn describe(&self, description: &mut Description) {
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
        if self.can_scroll() {
            description.add_action(Action::SetScrollOffset);
            description.add_child_action(Action::ScrollIntoView);
        }
    }

    fn bars(&self) -> impl Iterator<Item = Bar> {
        let has_bar = |axis: &Axis| !self.hides_bars && self.limit.get_coord(*axis) > 0.0;
        AXES.into_iter().filter(has_bar).map(move |axis| {
            let (mut track, (start, end)) = (self.port, self.port.get_coords(axis));
            let is_at_left = self.has_bar_at_left && axis == Axis::Vertical;
            let (near, far) = self.port.get_coords(axis.cross());
            let edge = if is_at_left { near + REACH } else { far };
            let corner = if has_bar(&axis.cross()) { REACH / 2.0 } else { 0.0 };
            track.set_coords(axis, start, end - corner);
            track.set_coords(axis.cross(), edge - REACH, edge);
            Bar { axis, track, is_at_left, page: end - start, limit: self.limit.get_coord(axis) }
        })
    }

    fn parts(&self, view: &View) -> impl Iterator<Item = (Rc<Appearance>, Rect)> {
        self.bars().flat_map(|bar| {
            bar.parts(view, self.offset.get_coord(bar.axis), self.bar_state(bar.axis))
        })
    }

    /// All that input can change about the picture.
    fn appearance(&self) -> (Vec2, [BarState; 2]) {
        (self.offset, AXES.map(|axis| self.bar_state(axis)))
    }

    fn bar_at(&self, point: Point) -> Option<Bar> {
        self.bars().find(|bar| bar.track.contains(point))
    }

    fn bar_state(&self, axis: Axis) -> BarState {
        match self.movement {
            Movement::Thumb(held, _) if held == axis => BarState::Held,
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
}

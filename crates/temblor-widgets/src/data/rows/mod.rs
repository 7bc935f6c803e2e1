//! What the list, the table and the tree share: scrolling, selecting, and recycling rows.
//!
//! There is a node for each row that can be in view at once. A node is put in place by its transform
//! and moved by the scroll offset. Both are `f64`, and neither needs layout, so a step of scrolling
//! touches only the rows that come into view.

mod cell_box;
mod cells;
mod follow;
mod frame;
mod heights;
mod input;
mod nodes;
mod notice;
mod row;
mod scrolling;

use std::cell::{OnceCell, RefCell};
use std::ops::Range;

pub(super) use cell_box::{CellBox, Recycled, Spot};
pub(super) use cells::{Cell, Cells};
pub(super) use follow::Change;
use heights::Heights;
pub(super) use input::Pick;
use input::Press;
pub use nodes::EditAbandoned;
use nodes::Slot;
use notice::Notice;
pub(super) use row::{Branch, Face, Row, RowRequest};
use scrolling::Wanted;
use temblor_core::paint::{Insets, Point, Rect, Vec2};
use temblor_core::{Context, Handle, Look, Part, PartState, PointerKind, Scroller, Theme, Ui};

use super::identity::{Marks, Outcome};
use super::{Selection, SelectionMode, TrackedRow};
use crate::part;
use crate::shared::{TypeAhead, line_height};

/// More rows than this could not be placed to the pixel.
pub(super) const MOST_ROWS: usize = u32::MAX as usize;
/// Keeps the number of nodes within reason, whatever the size of the view.
pub(super) const MOST_NODES: usize = 2048;
const LEAST_PITCH: f64 = 4.0;
const BAR_ROOM: f64 = 10.0;

#[derive(Default)]
pub(super) struct Rows {
    pub label: String,
    pub mode: SelectionMode,
    pub row_height: Option<f64>,
    /// Whether the app has asked for each row to be as tall as its content.
    pub auto_height: bool,
    /// Whether a column wraps its text, which asks for the same.
    pub wraps: bool,
    pub frameless: bool,
    pub look: Option<Box<RowLook>>,
    pub notice: Notice,
    /// Whether it keeps its end in view.
    pub follows_end: bool,
    /// The part that its rows are, if that is not `part::ROW`.
    pub row_part: Option<Part>,
    /// How much further in each level of a tree starts.
    pub indent: f64,
    pub selection: Selection,
    /// The row that keys act on.
    pub cursor: Option<usize>,
    pub scroller: Scroller,
    /// Whether the rows in view must be filled again.
    pub stale: bool,
    pub change: Change,
    pub marks: Marks,
    /// Whether the app has set the selection since the rows were last marked.
    pub selection_was_set: bool,
    /// The number of rows that the indices here refer to.
    count: usize,
    /// The count as of the last layout.
    fitted: Option<usize>,
    /// Where a run that is selected with Shift starts.
    anchor: Option<usize>,
    /// In whole device pixels.
    heights: Heights,
    /// Whether the nodes are as tall as their content, as of the last layout.
    is_measuring: bool,
    /// Whether it has ever followed its end, so that scrolling there starts that again.
    may_follow_end: bool,
    drift: f64,
    /// Device pixels per logical pixel, as of the last layout.
    scale: Option<f64>,
    /// The width that the rows need, and the width that they have.
    least_width: f64,
    row_width: f64,
    /// What a level scroll bar covers, if there is one. Rows can scroll clear of it.
    bar_room: f64,
    /// How many rows can be in view at once.
    capacity: usize,
    slots: Vec<Slot>,
    tracked: RefCell<Vec<TrackedRow>>,
    /// The outcome of a change that is waiting, once a getter has needed it.
    found_early: OnceCell<Outcome>,
    /// How many rows must lie above the view, to keep the same records in it after a change.
    kept_top: Option<f64>,
    /// What to scroll to, once the size of the view is known.
    wanted: Option<Wanted>,
    /// What to scroll to again, once the rows on the way have been measured.
    revealing: Option<Wanted>,
    /// A row, and which of its controls is to have the focus once the row has a node.
    wanted_focus: Option<(usize, usize)>,
    /// The offset that handlers last heard of.
    reported_offset: Vec2,
    press: Option<Press>,
    /// Whether the pointer's press belongs to the view, and not to a widget in a row.
    is_pointer_taken: bool,
    /// The row of the last press, and how many quick presses in a row it has had.
    clicked: Option<(usize, u32)>,
    type_ahead: TypeAhead,
}

type RowLook = dyn Fn(&Ui, usize) -> Option<Look>;

impl Rows {
    pub(super) fn new(label: String) -> Self {
        Self { label, ..Self::default() }
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// The height of a row, or the least height where rows differ.
    pub(super) fn pitch(&self) -> f64 {
        self.heights.usual()
    }

    pub(super) fn is_measuring(&self) -> bool {
        self.is_measuring
    }

    pub(super) fn height_in(&self, theme: &Theme) -> f64 {
        let usual =
            line_height(&theme.appearance(self.row_part.unwrap_or(part::ROW), PartState::ANY));
        self.row_height.filter(|height| height.is_finite()).unwrap_or(usual).clamp(LEAST_PITCH, 1e4)
    }

    /// The rows that show, at least in part.
    pub(super) fn visible(&self) -> Range<usize> {
        let (top, height) = (self.scroller.offset().y, self.scroller.port().height());
        let row = |edge: f64| (edge as usize).min(self.count);
        let [first, last] = [top, top + height].map(|y| self.heights.depth_at(y));
        row(first + 1e-6)..row((last - 1e-6).ceil())
    }

    /// Where the top left of the first row is in the view, as it is scrolled now.
    pub(super) fn origin(&self) -> Point {
        // The tree moves the rows by whole device pixels.
        let scale = self.scale.unwrap_or(1.0);
        self.scroller.port().origin() - (self.scroller.offset() * scale).round() / scale
    }

    /// Where a row is in the view, across the part that shows.
    pub(super) fn rect_of(&self, row: usize) -> Rect {
        let (top, span) = (self.origin().y, self.heights.span_of(row));
        Rect { y0: top + span.start, y1: top + span.end, ..self.scroller.port() }
    }

    /// The height in the view of the place that is `depth` rows down.
    pub(super) fn y_at(&self, depth: f64) -> f64 {
        self.origin().y + self.heights.y_at(depth)
    }

    /// How many rows down a point of the view is.
    pub(super) fn depth_at(&self, point: Point) -> f64 {
        self.heights.depth_at(point.y - self.origin().y)
    }

    pub(super) fn row_at(&self, point: Point) -> Option<usize> {
        let row = self.depth_at(point) as usize;
        (self.scroller.is_on_content(point) && row < self.count).then_some(row)
    }

    /// Takes in the size of the view. `reserved` is the room around the rows, and `width` the least
    /// that they need.
    pub(super) fn fit(&mut self, cx: &mut Context, reserved: Insets, width: f64) {
        let (theme, scale) = (cx.theme(), cx.scale());
        let pitch = (self.height_in(&theme) * scale).round().max(1.0) / scale;
        let Insets { x0, y0, x1, y1 } = reserved;
        let [x0, y0, x1, y1] = [x0, y0, x1, y1].map(|side| (side * scale).round() / scale);
        let port = cx.rect().intersect(cx.rect() - Insets { x0, y0, x1, y1 });
        let is_measuring = self.auto_height || self.wraps;
        if (pitch, Some(scale), is_measuring) != (self.pitch(), self.scale, self.is_measuring) {
            // The same row stays at the top when the rows change height.
            self.kept_top = Some(self.top());
            (self.heights, self.drift) = (Heights::new(pitch), 0.0);
            self.stale |= std::mem::replace(&mut self.is_measuring, is_measuring) != is_measuring;
        }
        (self.scale, self.fitted, self.least_width) = (Some(scale), Some(self.count), width);
        self.bar_room = if width >= port.width() + 0.5 { BAR_ROOM } else { 0.0 };
        self.catch_up_in(port);
        if is_measuring {
            self.measure_rows(cx);
        }

        let fitting = if port.is_zero_area() { 0.0 } else { (port.height() / pitch).ceil() + 1.0 };
        (self.capacity, self.row_width) =
            ((fitting as usize).min(MOST_NODES), width.max(port.width()));
        self.resize_nodes(cx);
        cx.request_paint();
    }

    /// Scrolls to wherever is wanted, unless that must wait for layout, and says whether it did.
    pub(super) fn settle(&mut self, cx: &mut Context) -> bool {
        if self.fitted != Some(self.count) {
            // The scroller knows the wrong length until layout has run.
            cx.request_layout();
            return false;
        }
        self.settle_offset(cx);
        true
    }

    /// Brings the nodes up to date, unless that must wait for layout, and says whether it did.
    /// `fill` is called for each row that is new to its node, and for all of them when they are stale.
    pub(super) fn show(
        &mut self,
        cx: &mut Context,
        fill: impl FnMut(&mut Ui, Handle<Row>, usize) -> Face,
    ) -> bool {
        if !self.settle(cx) {
            return false;
        }
        if let Some(press) = self.press.as_ref().filter(|it| it.row.get() != self.row_at(it.point))
        {
            if press.kind == PointerKind::Touch {
                // A finger picked its record as it landed, so it may still drag that, or scroll.
                self.press = None;
            } else {
                // A drag that started now would pick up whichever row has come under the press.
                self.cancel_press(cx);
            }
        }
        let length = self.capacity.min(self.count);
        let first = self.visible().start.min(self.count - length);
        self.assign_nodes(cx, first..first + length);
        self.fill_nodes(cx, fill);
        true
    }
}

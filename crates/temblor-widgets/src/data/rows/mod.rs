//! What the list, the table and the tree share: scrolling, selecting, and recycling rows.
//!
//! There is a node for each row that can be in view at once. A node is put in place by its transform
//! and moved by the scroll offset. Both are `f64`, and neither needs layout, so a step of scrolling
//! touches only the rows that come into view.

mod follow;
mod frame;
mod input;
mod nodes;
mod row;

use std::cell::{OnceCell, RefCell};
use std::ops::Range;

pub(super) use follow::Change;
pub(super) use input::Pick;
use input::Press;
pub use nodes::EditAbandoned;
use nodes::Slot;
pub(super) use row::{Branch, Cell, Face, Row, RowRequest};
use temblor_core::paint::{Insets, Point, Rect, Size, Vec2};
use temblor_core::{Context, Handle, Part, PartState, PointerKind, Scroller, Theme, Ui};

use super::identity::{Marks, Outcome};
use super::{Selection, SelectionMode, TrackedRow};
use crate::parts::{TypeAhead, line_height};
use crate::{Scrolled, part};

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
    pub frameless: bool,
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
    /// The distance from one row to the next, in whole device pixels.
    pitch: f64,
    /// Device pixels per logical pixel, as of the last layout.
    scale: Option<f64>,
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

#[derive(Clone, Copy)]
enum Wanted {
    Cursor,
    Row(usize),
    Offset(Vec2),
}

impl Rows {
    pub(super) fn new(label: String) -> Self {
        Self { label, ..Self::default() }
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    pub(super) fn reveal(&mut self, row: usize) {
        self.wanted = Some(Wanted::Row(row));
    }

    pub(super) fn reveal_cursor(&mut self) {
        self.wanted = self.cursor.map(|_| Wanted::Cursor).or(self.wanted);
    }

    pub(super) fn scroll_to(&mut self, cx: &mut Context, offset: Vec2) {
        self.wanted = Some(Wanted::Offset(offset));
        cx.request_layout();
        cx.consume();
    }

    /// Where it is about to scroll to, as far as the last layout allows.
    pub(super) fn pending_offset(&self) -> Option<Vec2> {
        let (Some(Wanted::Offset(to)), limit) = (self.wanted, self.scroller.limit()) else {
            return None;
        };
        Some(Vec2::new(to.x.clamp(0.0, limit.x), to.y.clamp(0.0, limit.y)))
    }

    pub(super) fn pitch(&self) -> f64 {
        self.pitch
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
        row(top / self.pitch + 1e-6)..row(((top + height) / self.pitch - 1e-6).ceil())
    }

    /// Where the top left of the first row is in the view, as it is scrolled now.
    pub(super) fn origin(&self) -> Point {
        // The tree moves the rows by whole device pixels.
        let scale = self.scale.unwrap_or(1.0);
        self.scroller.port().origin() - (self.scroller.offset() * scale).round() / scale
    }

    /// Where a row is in the view, across the part that shows.
    pub(super) fn rect_of(&self, row: usize) -> Rect {
        let y0 = self.origin().y + row as f64 * self.pitch;
        Rect { y0, y1: y0 + self.pitch, ..self.scroller.port() }
    }

    /// How many rows down a point of the view is.
    pub(super) fn depth_at(&self, point: Point) -> f64 {
        (point.y - self.origin().y) / self.pitch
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
        // The same row stays at the top when the rows change height.
        let offset = self.scroller.offset();
        let rescaled = (pitch != self.pitch).then(|| offset.y / self.pitch * pitch);
        (self.pitch, self.scale, self.fitted) = (pitch, Some(scale), Some(self.count));
        self.bar_room = if width >= port.width() + 0.5 { BAR_ROOM } else { 0.0 };
        self.scroller.fit(port, Size::new(width, self.count as f64 * pitch + self.bar_room));
        if let Some(top) = rescaled {
            self.scroller.jump(Vec2::new(offset.x, top));
        }

        let fitting = if port.is_zero_area() { 0.0 } else { (port.height() / pitch).ceil() + 1.0 };
        (self.capacity, self.row_width) =
            ((fitting as usize).min(MOST_NODES), width.max(port.width()));
        self.resize_nodes(cx);
        cx.request_paint();
    }

    /// Brings the nodes up to date, unless that must wait for layout, and says whether it did.
    /// `fill` is called for each row that is new to its node, and for all of them when they are stale.
    pub(super) fn show(
        &mut self,
        cx: &mut Context,
        fill: impl FnMut(&mut Ui, Handle<Row>, usize) -> Face,
    ) -> bool {
        if self.fitted != Some(self.count) {
            // The scroller knows the wrong length until layout has run.
            cx.request_layout();
            return false;
        }
        self.settle_offset(cx);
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

    /// Scrolls to wherever is wanted, and moves the nodes to the scroller's offset.
    fn settle_offset(&mut self, cx: &mut Context) {
        let (id, left) = (cx.id(), self.scroller.offset().x);
        if let Some(top) = self.kept_top.take() {
            self.scroller.jump(Vec2::new(left, top * self.pitch));
        }
        let row = match self.wanted.take_if(|_| self.capacity > 0 && self.count > 0) {
            Some(Wanted::Cursor) => self.cursor,
            Some(Wanted::Row(row)) => Some(row),
            Some(Wanted::Offset(offset)) => {
                self.scroller.jump(offset);
                None
            }
            None => None,
        };
        if let Some(top) = row.map(|row| row as f64 * self.pitch) {
            self.scroller.reveal(Rect::new(left, top, left, top + self.pitch + self.bar_room));
        }
        let offset = self.scroller.offset();
        cx.ui_mut().set_scroll(id, offset);
        if std::mem::replace(&mut self.reported_offset, offset) != offset {
            cx.request_paint();
            cx.emit(Scrolled);
        }
    }
}

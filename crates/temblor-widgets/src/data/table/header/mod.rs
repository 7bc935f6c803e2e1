//! The titles above the columns and the numbers beside the rows, which do not scroll away.

mod look;

use std::ops::Range;

use temblor_core::accesskit::Action;
use temblor_core::paint::text::TextLayout;
use temblor_core::paint::{Point, Rect};
use temblor_core::{Changed, Context, Event, Gesture, Key, KeyPress, Modifiers, PartState, Theme};

use super::column::NARROWEST;
use super::{ColumnResized, Sort, SortOrder, Sorted, Table};
use crate::data::table::source::CellSource;
use crate::part;
use crate::parts::line_height;

/// How far to each side of a column's edge the pointer finds it.
const REACH: f64 = 5.0;
/// How much a key or a screen reader changes a width.
const STEP: f64 = 16.0;

#[derive(Default)]
pub(super) struct Header {
    /// Where each column is, before scrolling.
    pub spans: Vec<Range<f64>>,
    pub titles: Vec<TextLayout>,
    /// Whether the keys act on the header, and not on the rows.
    pub has_keys: bool,
    hovered: Option<Spot>,
    held: Option<Spot>,
    /// The numbers of the rows in view, kept so that scrolling shapes only the new ones.
    numbers: Vec<TextLayout>,
}

#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Title(usize),
    /// The right edge of a column, and how far from it the pointer is.
    Edge(usize, f64),
}

impl Header {
    pub(super) fn height(theme: &Theme) -> f64 {
        line_height(&theme.appearance(part::COLUMN_TITLE, PartState::ANY))
    }

    pub(super) fn column_at(&self, x: f64) -> Option<usize> {
        self.spans.iter().position(|span| span.contains(&x))
    }

    pub(super) fn width(&self) -> f64 {
        self.spans.last().map_or(0.0, |span| span.end)
    }
}

impl<M: CellSource> Table<M> {
    pub(super) fn gutter_width(&self, theme: &Theme) -> f64 {
        let Some(first) = self.content.first_number else { return 0.0 };
        let digits = first.saturating_add(self.rows.count().saturating_sub(1)).max(10).ilog10() + 1;
        let look = theme.appearance(part::ROW_NUMBER, PartState::ANY);
        (f64::from(digits) * 0.66 * look.text.size).ceil() + look.padding.x_value()
    }

    pub(super) fn is_on_edge(&self, point: Point) -> bool {
        matches!(self.content.header.held.or(self.spot_at(point)), Some(Spot::Edge(..)))
    }

    fn title_rect(&self, column: usize) -> Rect {
        let cell = self.cell_rect(0, column).unwrap_or_default();
        Rect { y0: 0.0, y1: self.rows.scroller.port().y0, ..cell }
    }

    fn spot_at(&self, point: Point) -> Option<Spot> {
        let port = self.rows.scroller.port();
        let strip = Rect { y0: 0.0, y1: port.y0, ..port };
        let x = strip.contains(point).then_some(point.x - self.rows.origin().x)?;
        let mut edges = self.content.header.spans.iter().map(|span| x - span.end).enumerate();
        let edge = edges.find(|(_, grip)| grip.abs() <= REACH);
        let title = || self.content.header.column_at(x).map(Spot::Title);
        edge.map(|(column, grip)| Spot::Edge(column, grip)).or_else(title)
    }

    /// Says whether the event was for the header.
    pub(super) fn header_event(&mut self, cx: &mut Context, event: &Event) -> bool {
        let before =
            (self.content.header.hovered, self.content.header.held, self.content.header.has_keys);
        let used = match (event, self.content.header.held) {
            (Event::PointerDown(pointer), _) => {
                self.content.header.held =
                    self.spot_at(pointer.position).filter(|_| pointer.is_primary());
                self.content.header.has_keys = false;
                self.content.header.held.is_some()
            }
            (Event::Gesture(Gesture::DragStart(_), _), Some(Spot::Edge(..))) => true,
            (Event::Gesture(Gesture::Drag, pointer), Some(Spot::Edge(column, grip))) => {
                self.resize(cx, column, pointer.position.x - grip - self.title_rect(column).x0);
                true
            }
            (Event::PointerMoved(pointer), _) => {
                self.content.header.hovered = self.spot_at(pointer.position);
                false
            }
            (Event::Gesture(Gesture::Tap, pointer), _)
                if pointer.is_primary() && cx.has_pointer() =>
            {
                let spot = self.spot_at(pointer.origin);
                if let Some(Spot::Title(column)) = spot {
                    self.sort_by(cx, column);
                }
                spot.is_some()
            }
            (Event::PointerUp(_) | Event::PointerCancelled, _) => {
                self.content.header.held = None;
                false
            }
            (Event::PointerLeft, _) => self.content.header.hovered.take().is_some(),
            (Event::KeyDown(press), _) if cx.is_focused() => self.header_key(cx, press),
            (Event::Access(request), _) => {
                let column = request.part.and_then(|part| usize::try_from(part).ok());
                column.is_some_and(|column| self.serve_title(cx, column, request.action))
            }
            _ => false,
        };
        if before
            != (self.content.header.hovered, self.content.header.held, self.content.header.has_keys)
        {
            cx.request_paint();
        }
        if used {
            cx.consume();
        }
        used
    }

    /// Up from the first row reaches the header, and Down leaves it.
    fn header_key(&mut self, cx: &mut Context, press: &KeyPress) -> bool {
        let is_at_top = self.rows.cursor == Some(0) || self.rows.count() == 0;
        match (self.content.header.has_keys, press.key, press.modifiers) {
            (false, Key::Up, held) if is_at_top && held.is_empty() && !press.repeat => {
                self.content.header.has_keys = !self.content.columns.is_empty();
            }
            (false, ..) => return false,
            (_, Key::Left, Modifiers::SHIFT) => {
                _ = self.serve_title(cx, self.content.column, Action::Decrement)
            }
            (_, Key::Right, Modifiers::SHIFT) => {
                _ = self.serve_title(cx, self.content.column, Action::Increment)
            }
            (_, Key::Left | Key::Right, _) => return false,
            (_, Key::Enter | Key::Space, _) => self.sort_by(cx, self.content.column),
            (_, Key::Up, _) => {}
            (_, key, _) => {
                self.content.header.has_keys = false;
                return key == Key::Down && self.rows.cursor.is_some();
            }
        }
        true
    }

    fn serve_title(&mut self, cx: &mut Context, column: usize, action: Action) -> bool {
        let width = self.title_rect(column).width();
        match action {
            Action::Click => self.sort_by(cx, column),
            Action::Increment => self.resize(cx, column, width + STEP),
            Action::Decrement => self.resize(cx, column, width - STEP),
            _ => return false,
        }
        true
    }

    fn sort_by(&mut self, cx: &mut Context, column: usize) {
        if self.content.columns.get(column).is_some_and(|column| column.sortable) {
            let mut sort = Sort { column, order: SortOrder::Ascending };
            if self.content.sorting.asked == Some(sort) {
                sort.order = SortOrder::Descending;
            }
            let selection = self.rows.selection.clone();
            self.set_sort(sort);
            self.sort_if_due(Some(cx.ui_mut()));
            cx.request_layout();
            cx.emit(Sorted(sort));
            if self.rows.selection != selection {
                cx.emit(Changed);
            }
        }
    }

    fn resize(&mut self, cx: &mut Context, index: usize, width: f64) {
        // Those before it stop sharing, or its edge would slip from under the pointer.
        for (column, span) in
            self.content.columns.iter_mut().zip(&self.content.header.spans).take(index)
        {
            column.width = Some(span.end - span.start);
        }
        let width = Some(width.max(NARROWEST));
        if let Some(column) =
            self.content.columns.get_mut(index).filter(|column| column.width != width)
        {
            column.width = width;
            cx.request_layout();
            cx.emit(ColumnResized(index));
        }
    }
}

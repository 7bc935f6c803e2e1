//! The titles above the columns and the numbers beside the rows, which do not scroll away.

mod look;

use temblor_core::accesskit::{Action, ActionData};
use temblor_core::paint::text::TextLayout;
use temblor_core::paint::{Axis, Point, Rect};
use temblor_core::{Context, Event, Gesture, Key, KeyPress, Modifiers, PartState, Theme};

use super::menu::Order;
use super::{Column, Table};
use crate::data::table::source::CellSource;
use crate::part;
use crate::shared::line_height;

/// How far to each side of a column's edge the pointer finds it.
const REACH: f64 = 5.0;
/// How much a key or a screen reader changes a width.
const STEP: f64 = 16.0;

#[derive(Default)]
pub(super) struct Header {
    titles: Vec<TextLayout>,
    /// Whether the keys act on the header, and not on the rows.
    pub has_keys: bool,
    hovered: Option<Spot>,
    held: Option<Spot>,
    /// The column whose title is being dragged, and the place that it would go before.
    dragged: Option<(usize, usize)>,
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

    pub(super) fn set_titles(&mut self, columns: &[Column]) {
        self.titles.resize_with(columns.len(), TextLayout::default);
        for (title, column) in self.titles.iter_mut().zip(columns) {
            title.set_text(&*column.title);
            title.set_align(column.align);
        }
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
        let (placement, offset) = (&self.content.placement, self.offset_across());
        let edge = placement.place_at(x - REACH - 0.01, offset).and_then(|place| {
            let grip = x - placement.span(place, offset).end;
            (grip.abs() <= REACH).then(|| Spot::Edge(placement.shown()[place], grip))
        });
        edge.or_else(|| Some(Spot::Title(placement.shown()[placement.place_at(x, offset)?])))
    }

    /// The gap between titles that is nearest to `x`, of those that a column can go to.
    fn gap_near(&self, column: usize, x: f64) -> usize {
        let (placement, offset, port) =
            (&self.content.placement, self.offset_across(), self.rows.scroller.port());
        let x = x.min(port.x1).max(port.x0) - self.rows.origin().x;
        let gap = placement.place_at(x, offset).map_or(placement.shown().len(), |place| {
            let span = placement.span(place, offset);
            place + usize::from(x > span.start.midpoint(span.end))
        });
        let gaps = self.gaps_for(column);
        gap.clamp(*gaps.start(), *gaps.end())
    }

    /// Says whether the event was a part of dragging a title to another place.
    fn title_drag_event(&mut self, cx: &mut Context, event: &Event) -> bool {
        let header = &mut self.content.header;
        header.dragged.take_if(|(column, _)| self.content.placement.place_of(*column).is_none());
        match (event, header.held, header.dragged) {
            (
                Event::Gesture(Gesture::DragStart(Axis::Horizontal), _),
                Some(Spot::Title(column)),
                _,
            ) if self.content.menus.is_arrangeable => {
                header.dragged =
                    self.content.placement.place_of(column).map(|place| (column, place));
            }
            (Event::Gesture(Gesture::Drag, pointer), _, Some((column, _))) => {
                self.content.header.dragged =
                    Some((column, self.gap_near(column, pointer.position.x)));
            }
            (Event::Gesture(Gesture::DragEnd { .. }, _), _, Some((column, gap))) => {
                header.dragged = None;
                if self
                    .content
                    .placement
                    .place_of(column)
                    .is_some_and(|it| !(it..=it + 1).contains(&gap))
                {
                    self.content.placement.move_before(column, gap);
                    self.report_columns(cx);
                }
            }
            (Event::KeyDown(press), _, Some(_)) if press.key == Key::Escape => {
                header.dragged = None
            }
            (Event::PointerCancelled, _, Some(_)) => (header.dragged, header.held) = (None, None),
            _ => return false,
        }
        cx.request_paint();
        true
    }

    /// Says whether the event was for the header.
    pub(super) fn header_event(&mut self, cx: &mut Context, event: &Event) -> bool {
        let before =
            (self.content.header.hovered, self.content.header.held, self.content.header.has_keys);
        let used = match (event, self.content.header.held) {
            _ if self.title_drag_event(cx, event) => true,
            (Event::PointerDown(pointer), _) => {
                let spot = self.spot_at(pointer.position);
                let title = spot.map(|(Spot::Title(column) | Spot::Edge(column, _))| column);
                let is_on_header = pointer.position.y < self.rows.scroller.port().y0;
                self.content.menus.pressed_title = is_on_header.then_some(title);
                self.content.header.held = spot.filter(|_| pointer.is_primary());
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
                match spot {
                    Some(Spot::Title(column)) => {
                        self.sort_by(cx, column, pointer.modifiers.contains(Modifiers::SHIFT))
                    }
                    Some(Spot::Edge(column, _)) if pointer.clicks == 2 => {
                        self.fit_for_user(cx, column)
                    }
                    _ => {}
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
                column.is_some_and(|column| {
                    self.serve_title(cx, column, request.action, request.data)
                })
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
        self.content.menus.pressed_title = None;
        let column = self.content.column;
        let is_at_top = self.rows.cursor == Some(0) || self.rows.count() == 0;
        match (self.content.header.has_keys, press.key, press.modifiers) {
            (false, Key::Up, held) if is_at_top && held.is_empty() && !press.repeat => {
                self.content.header.has_keys = !self.shown_columns().is_empty();
            }
            (false, ..) => return false,
            (_, Key::Left, Modifiers::SHIFT) => {
                _ = self.serve_title(cx, column, Action::Decrement, None)
            }
            (_, Key::Right, Modifiers::SHIFT) => {
                _ = self.serve_title(cx, column, Action::Increment, None)
            }
            (_, Key::Left | Key::Right, Modifiers::COMMAND)
                if self.content.menus.is_arrangeable =>
            {
                self.obey(cx, Order::Move(column, if press.key == Key::Left { -1 } else { 1 }));
            }
            (_, Key::Left | Key::Right, _) => return false,
            // A modifier has no key of its own.
            (_, Key::Other, _) if press.typed_text().is_none() => return false,
            (_, Key::Enter | Key::Space, held) => {
                self.sort_by(cx, column, held == Modifiers::SHIFT)
            }
            (_, Key::Up, _) => {}
            (_, key, _) => {
                self.content.header.has_keys = false;
                return key == Key::Down && self.rows.cursor.is_some();
            }
        }
        true
    }

    fn serve_title(
        &mut self,
        cx: &mut Context,
        column: usize,
        action: Action,
        data: Option<&ActionData>,
    ) -> bool {
        let width = self.title_rect(column).width();
        match action {
            Action::Click => self.sort_by(cx, column, false),
            Action::CustomAction => return self.serve_title_action(cx, column, data),
            Action::Increment => self.resize(cx, column, width + STEP),
            Action::Decrement => self.resize(cx, column, width - STEP),
            _ => return false,
        }
        true
    }
}

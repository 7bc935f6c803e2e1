//! How the header looks, and what screen readers are told of it.

use std::rc::Rc;

use temblor_core::accesskit::{Action, Node, Role, SortDirection};
use temblor_core::paint::text::{TextAlign, TextLayout};
use temblor_core::paint::{Canvas, Insets, Rect};
use temblor_core::{Description, PartState, View};

use super::Spot;
use crate::data::rows::MOST_NODES;
use crate::data::table::source::CellSource;
use crate::shared::{paint_line, thickness};
use crate::{Icon, SortOrder, Table, part};

/// The accessibility part that holds the titles, which go by their column.
const TITLE_ROW: u64 = u64::MAX;
/// The size of the number that ranks one of several sorted columns, beside that of the text.
const RANK_SIZE: f64 = 0.8;

impl<M: CellSource> Table<M> {
    pub(in crate::data::table) fn paint_header(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (theme, port) = (view.theme(), self.rows.scroller.port());
        let whole = view.part_state() & PartState::DISABLED;
        let rule = view.appearance(part::TABLE_LINE, whole);
        let line = thickness(view, &rule);
        let strip = Rect { y1: port.y0, ..self.inside_frame(view) };
        canvas.clip(self.rows.outline(&theme, view.size()));
        view.appearance(part::TABLE_HEADER, whole).paint(canvas, strip);
        rule.paint(canvas, Rect { y0: strip.y1 - line, ..strip });
        if let Some(first) = self.content.first_number {
            let gutter = Rect { x1: port.x0, y0: port.y0, ..self.inside_frame(view) };
            view.appearance(part::TABLE_HEADER, whole | PartState::VERTICAL).paint(canvas, gutter);
            rule.paint(canvas, Rect { x0: gutter.x1 - line, y0: strip.y0, ..gutter });
            canvas.scoped(|canvas| self.paint_numbers(view, canvas, gutter, first));
        }
        canvas.clip(Rect { x0: port.x0, ..strip });
        let frozen = self.content.placement.frozen();
        for (drawn, place) in self.filled_places().enumerate() {
            if frozen > 0 && drawn == frozen {
                canvas.clip(Rect { x0: port.x0 + self.content.placement.frozen_width(), ..strip });
            }
            let index = self.shown_columns()[place];
            let area =
                view.snap(Rect { y0: strip.y0, y1: strip.y1 - line, ..self.title_rect(index) });
            self.paint_title(view, canvas, index, area, whole);
            self.paint_edge(view, canvas, index, area, whole);
        }
    }

    /// Draws the lines that run down over the rows: after the frozen columns, and where a title will drop.
    pub(in crate::data::table) fn paint_column_lines(&self, view: &View, canvas: &mut Canvas) {
        let (placement, port) = (&self.content.placement, self.rows.scroller.port());
        let reach = Rect { y0: self.inside_frame(view).y0, ..port };
        let mut paint = |part, x: f64| {
            let look = view.instant_appearance(part, view.part_state() & PartState::DISABLED);
            let width = thickness(view, &look);
            let x1 = x.min(port.x1).max(port.x0 + width);
            look.paint(canvas, view.snap(Rect { x0: x1 - width, x1, ..reach }));
        };
        if placement.frozen() > 0 && self.offset_across() > 0.0 {
            paint(part::FROZEN_EDGE, port.x0 + placement.frozen_width());
        }
        if let Some((_, gap)) = self.content.header.dragged {
            let before = gap.checked_sub(1).and_then(|place| placement.shown().get(place));
            paint(part::COLUMN_DROP, before.map_or(port.x0, |&column| self.title_rect(column).x1));
        }
    }

    /// The view without its frame. A border lies over the header, so only a padding keeps that out.
    fn inside_frame(&self, view: &View) -> Rect {
        let state = PartState::ANY.with(PartState::QUIET, self.rows.frameless);
        view.snap(view.instant_appearance(part::LIST, state).inside(view.rect()))
    }

    fn paint_title(
        &mut self,
        view: &mut View,
        canvas: &mut Canvas,
        index: usize,
        area: Rect,
        whole: PartState,
    ) {
        let (header, column) = (&self.content.header, &self.content.columns[index]);
        let (title, order) = (Some(Spot::Title(index)), self.order_of(index));
        let is_dragged = header.dragged.is_some_and(|(dragged, _)| dragged == index);
        let is_hovered =
            is_dragged || (column.sortable && header.hovered == title && header.dragged.is_none());
        let state = whole
            .with(PartState::HOVERED, is_hovered)
            .with(PartState::PRESSED, is_hovered && header.held == title)
            .with(
                PartState::FOCUSED,
                header.has_keys && index == self.content.column && view.shows_focus(),
            )
            .with(PartState::SELECTED, order.is_some())
            .with(PartState::DESCENDING, order == Some(SortOrder::Descending));
        let look = view.nth_appearance(part::COLUMN_TITLE, index as u64, state);
        look.paint(canvas, area);
        let mut room = look.inside(area);
        if let Some(order) = order {
            // On the side away from the text, which so stays in line with its cells.
            let arrow = view.instant_appearance(part::SORT_ARROW, state);
            let mut take_slot = |width: f64| {
                let mut slot = room;
                if column.align == TextAlign::End {
                    (slot.x1, room.x0) = (room.x0 + width, room.x0 + width);
                } else {
                    (slot.x0, room.x1) = (room.x1 - width, room.x1 - width);
                }
                slot
            };
            let sorts = self.sorts();
            if let Some(rank) =
                sorts.iter().position(|it| it.column == index).filter(|_| sorts.len() > 1)
            {
                let mut number =
                    TextLayout::new(view.locale().format_ungrouped((rank + 1) as f64, 0));
                let mut look = Rc::unwrap_or_clone(Rc::clone(&arrow));
                look.text.size *= RANK_SIZE;
                let slot = take_slot(number.measure(view.fonts(), &look.text, None).width.ceil());
                paint_line(view, canvas, &mut number, slot, &look);
            }
            let slot = take_slot(arrow.size.width);
            let icon =
                if order == SortOrder::Ascending { Icon::ChevronUp } else { Icon::ChevronDown };
            icon.paint_as(view, canvas, slot, &arrow);
        }
        paint_line(view, canvas, &mut self.content.header.titles[index], room, &look);
        if state.contains(PartState::FOCUSED) {
            let ring = view.snap(area.inset(-3.0)).to_rounded_rect(view.theme().radius / 2.0);
            view.paint_inner_focus_ring(canvas, ring);
        }
    }

    fn paint_edge(
        &self,
        view: &View,
        canvas: &mut Canvas,
        index: usize,
        area: Rect,
        whole: PartState,
    ) {
        let is_here = |spot| matches!(spot, Some(Spot::Edge(edge, _)) if edge == index);
        let header = &self.content.header;
        let state = whole
            .with(PartState::HOVERED, is_here(header.held.or(header.hovered)))
            .with(PartState::PRESSED, is_here(header.held));
        let mut look = view.nth_appearance(part::COLUMN_EDGE, index as u64, state);
        let width = thickness(view, &look);
        // Between cells, the line goes on from those below it.
        if self.content.by_cell {
            Rc::make_mut(&mut look).margin = Insets::ZERO;
        }
        let is_on_frame = (area.x1 - self.rows.scroller.port().x1).abs() <= width;
        if state.contains(PartState::HOVERED) || !is_on_frame {
            look.paint(canvas, Rect { x0: area.x1 - width, ..area });
        }
    }

    fn paint_numbers(&mut self, view: &mut View, canvas: &mut Canvas, gutter: Rect, first: usize) {
        canvas.clip(gutter);
        let (rows, whole) = (self.rows.visible(), view.part_state() & PartState::DISABLED);
        let looks = [whole, whole | PartState::SELECTED]
            .map(|it| view.instant_appearance(part::ROW_NUMBER, it));
        let slots = self.content.header.numbers.len().max(rows.len()).min(MOST_NODES);
        self.content.header.numbers.resize_with(slots, || TextLayout::new(""));
        for row in rows.take(slots) {
            let number = &mut self.content.header.numbers[row % slots];
            number.set_text(view.locale().format_ungrouped(first.saturating_add(row) as f64, 0));
            number.set_align(TextAlign::End);
            let look = &looks[usize::from(self.rows.selection.contains(row))];
            let place = view.snap(Rect { x0: gutter.x0, x1: gutter.x1, ..self.rows.rect_of(row) });
            look.paint(canvas, place);
            paint_line(view, canvas, number, Rect { x0: place.x0, ..look.inside(place) }, look);
        }
    }

    fn order_of(&self, column: usize) -> Option<SortOrder> {
        self.sorts().into_iter().find(|sort| sort.column == column).map(|sort| sort.order)
    }

    pub(in crate::data::table) fn describe_header(
        &self,
        view: &View,
        description: &mut Description,
    ) {
        let mut row = Node::new(Role::Row);
        row.set_row_index(0);
        for (place, &index) in self.shown_columns().iter().enumerate() {
            let column = &self.content.columns[index];
            let mut title = Node::new(Role::ColumnHeader);
            title.set_label(&*column.title);
            title.set_row_index(0);
            title.set_column_index(place);
            if place < self.content.placement.frozen() || self.content.filled.contains(&place) {
                self.describe_title_actions(view, index, &mut title);
            }
            title.add_action(Action::Increment);
            title.add_action(Action::Decrement);
            if column.sortable {
                title.add_action(Action::Click);
            }
            match self.order_of(index) {
                Some(SortOrder::Ascending) => title.set_sort_direction(SortDirection::Ascending),
                Some(SortOrder::Descending) => title.set_sort_direction(SortDirection::Descending),
                None => {}
            }
            row.push_child(description.add_nested_part(
                index as u64,
                self.title_rect(index),
                title,
            ));
        }
        let strip = Rect { y1: self.rows.scroller.port().y0, ..view.rect() };
        description.add_part(TITLE_ROW, strip, row);
    }
}

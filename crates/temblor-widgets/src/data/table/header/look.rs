//! How the header looks, and what screen readers are told of it.

use std::rc::Rc;

use temblor_core::accesskit::{Action, Node, Role, SortDirection};
use temblor_core::paint::text::{TextAlign, TextLayout};
use temblor_core::paint::{Canvas, Insets, Rect};
use temblor_core::{Description, PartState, View};

use super::Spot;
use crate::data::rows::MOST_NODES;
use crate::data::table::source::CellSource;
use crate::parts::{paint_line, thickness};
use crate::{Icon, SortOrder, Table, part};

/// The accessibility part that holds the titles, which go by their column.
const TITLE_ROW: u64 = u64::MAX;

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
        let count = self.content.columns.len();
        for index in self.content.filled.clone().take_while(|&index| index < count) {
            let area =
                view.snap(Rect { y0: strip.y0, y1: strip.y1 - line, ..self.title_rect(index) });
            self.paint_title(view, canvas, index, area, whole);
            self.paint_edge(view, canvas, index, area, whole);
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
        let is_hovered = column.sortable && header.hovered == title;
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
            let (mut slot, width) = (room, arrow.size.width);
            if column.align == TextAlign::End {
                (slot.x1, room.x0) = (room.x0 + width, room.x0 + width);
            } else {
                (slot.x0, room.x1) = (room.x1 - width, room.x1 - width);
            }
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
        self.sort().filter(|sort| sort.column == column).map(|sort| sort.order)
    }

    pub(in crate::data::table) fn describe_header(
        &self,
        view: &View,
        description: &mut Description,
    ) {
        let mut row = Node::new(Role::Row);
        row.set_row_index(0);
        for (index, column) in self.content.columns.iter().enumerate() {
            let mut title = Node::new(Role::ColumnHeader);
            title.set_label(&*column.title);
            title.set_row_index(0);
            title.set_column_index(index);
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

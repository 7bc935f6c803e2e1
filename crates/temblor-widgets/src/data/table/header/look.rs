//! How the header looks, and what screen readers are told of it.

use temblor_core::accesskit::{Action, Node, Role, SortDirection};
use temblor_core::paint::text::{TextAlign, TextLayout};
use temblor_core::paint::{Canvas, Rect};
use temblor_core::{Description, View};

use super::Spot;
use crate::data::rows::{MOST_NODES, paint_line};
use crate::data::table::source::CellSource;
use crate::parts::line_width;
use crate::{Icon, SortOrder, Table};

/// The accessibility part that holds the titles, which go by their column.
const TITLE_ROW: u64 = u64::MAX;

impl<M: CellSource> Table<M> {
    pub(in crate::data::table) fn paint_header(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (theme, port, line) = (view.theme(), self.rows.scroller.port(), line_width(view));
        let (colors, style) = (&theme.colors, theme.text.clone().bold());
        let strip = Rect { y1: port.y0, ..view.rect() };
        canvas.clip(self.rows.outline(&theme, view.size()));
        canvas.fill(strip, colors.control);
        canvas.fill(Rect { y0: strip.y1 - line, ..strip }, colors.track);
        if let Some(first) = self.content.first_number {
            canvas.scoped(|canvas| self.paint_numbers(view, canvas, first));
        }
        canvas.clip(Rect { x0: port.x0, ..strip });
        for index in self.content.filled.clone() {
            let area = view.snap(Rect { y1: strip.y1 - line, ..self.title_rect(index) });
            let (Some(column), title) = (self.content.columns.get(index), Some(Spot::Title(index)))
            else {
                break;
            };
            if column.sortable && self.content.header.hovered == title {
                let held = self.content.header.held == title;
                canvas.fill(area, if held { colors.control_pressed } else { colors.control_hover });
            }
            let gripped = self.content.header.held.or(self.content.header.hovered);
            if matches!(gripped, Some(Spot::Edge(edge, _)) if edge == index) {
                canvas.fill(Rect { x0: area.x1 - 2.0 * line, ..area }, colors.accent);
            } else if area.x1 < port.x1 - line || area.x1 > port.x1 + line {
                let inset = if self.content.by_cell { 0.0 } else { theme.spacing.small };
                let (y0, y1) = (area.y0 + inset, area.y1 - inset);
                canvas.fill(view.snap(Rect { x0: area.x1 - line, y0, y1, ..area }), colors.track);
            }
            let margin = theme.spacing.medium;
            let mut room = Rect { x0: area.x0 + margin, x1: area.x1 - margin, ..area };
            if let Some(order) = self.order_of(index) {
                // On the side away from the text, which so stays in line with its cells.
                let mut slot = room;
                if column.align == TextAlign::End {
                    (slot.x1, room.x0) = (room.x0 + Icon::SIZE, room.x0 + Icon::SIZE);
                } else {
                    (slot.x0, room.x1) = (room.x1 - Icon::SIZE, room.x1 - Icon::SIZE);
                }
                let arrow =
                    if order == SortOrder::Ascending { Icon::ChevronUp } else { Icon::ChevronDown };
                arrow.paint(view, canvas, slot, colors.accent);
            }
            paint_line(
                view,
                canvas,
                &mut self.content.header.titles[index],
                &style,
                room,
                colors.text,
            );
            if self.content.header.has_keys && index == self.content.column && view.shows_focus() {
                let ring = view.snap(area.inset(-3.0)).to_rounded_rect(theme.radius / 2.0);
                canvas.border(ring, theme.focus_ring_width, colors.focus);
            }
        }
    }

    fn paint_numbers(&mut self, view: &mut View, canvas: &mut Canvas, first: usize) {
        let (theme, port, line) = (view.theme(), self.rows.scroller.port(), line_width(view));
        let gutter = Rect { x1: port.x0, y0: port.y0, ..view.rect() };
        canvas.fill(gutter, theme.colors.control);
        canvas.fill(Rect { x0: gutter.x1 - line, y0: 0.0, ..gutter }, theme.colors.track);
        canvas.clip(gutter);
        let (rows, margin) = (self.rows.visible(), theme.spacing.small);
        let slots = self.content.header.numbers.len().max(rows.len()).min(MOST_NODES);
        self.content.header.numbers.resize_with(slots, || TextLayout::new(""));
        for row in rows.take(slots) {
            let number = &mut self.content.header.numbers[row % slots];
            number.set_text(first.saturating_add(row).to_string());
            number.set_align(TextAlign::End);
            let room =
                view.snap(Rect { x0: 0.0, x1: gutter.x1 - margin, ..self.rows.rect_of(row) });
            let is_selected = self.rows.selection.contains(row);
            let ink = if is_selected { theme.colors.accent } else { theme.colors.text_muted };
            paint_line(view, canvas, number, &theme.text, room, ink);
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

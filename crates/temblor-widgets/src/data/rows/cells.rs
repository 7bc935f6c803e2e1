//! How a row of a table shows its cells.

use std::borrow::Cow;
use std::ops::Range;

use temblor_core::accesskit::{Action, Node, Role};
use temblor_core::paint::text::{TextAlign, TextLayout};
use temblor_core::paint::{Canvas, Rect};
use temblor_core::{Appearance, Description, Handle, Look, PartState, View};

use super::row::{own_appearance, paint_lines, text_height};
use super::{Branch, CellBox};
use crate::shared::thickness;
use crate::{CellText, part};

/// No text is set tighter than this many pixels to the character, so more would never show.
const NARROWEST_CHARACTER: f64 = 2.5;
/// Most text is set wider than this. Shaping is dear, so a long text is first tried at this length.
const NARROW_CHARACTER: f64 = 5.75;
/// A line of this many bytes is dear to cut short in the usual way.
const LONG_LINE: usize = 64;

#[derive(PartialEq)]
pub(in crate::data) struct Cells {
    /// The frozen ones come first.
    pub cells: Vec<Cell>,
    /// The places of the selected columns, where cells and not rows are selected.
    pub selected: Option<Range<usize>>,
    /// How many are frozen, while others are scrolled under those.
    pub frozen: usize,
    /// In a tree, what goes before the text of the first column.
    pub branch: Option<Branch>,
}

#[derive(PartialEq)]
pub(in crate::data) struct Cell {
    pub text: CellText<'static>,
    pub column: usize,
    /// Its place among the columns that show.
    pub place: usize,
    pub span: Range<f64>,
    pub align: TextAlign,
    pub max_lines: usize,
    /// The node that holds its widgets, if it shows those and no text.
    pub host: Option<Handle<CellBox>>,
}

impl Cell {
    /// More characters than a cell of this width can show.
    pub(in crate::data) fn capacity(width: f64, lines: usize) -> usize {
        ((width / NARROWEST_CHARACTER) as usize).saturating_mul(lines)
    }

    /// The start of the text that most likely fills the cell, and the start that surely does.
    fn starts(&self) -> [Cow<'_, str>; 2] {
        let width = self.span.end - self.span.start;
        let surely = Self::capacity(width, self.max_lines);
        let likely = if self.max_lines == 1 { (width / NARROW_CHARACTER) as usize } else { surely };
        [likely, surely].map(|most| self.text.start(most))
    }

    /// Hands the layout its spans in the colours of the theme, and more text if it has too little.
    fn prepare(&self, view: &mut View, layout: &mut TextLayout, look: &Appearance) {
        self.set_spans(view, layout);
        if layout.text() != self.text.text()
            && let [likely, surely] = self.starts()
            && likely != surely
            && layout.text() == likely
            && layout.measure(view.fonts(), &look.text, None).width
                <= self.span.end - self.span.start
        {
            layout.set_text(surely);
            self.set_spans(view, layout);
        }
    }

    fn set_spans(&self, view: &View, layout: &mut TextLayout) {
        if !self.text.spans().is_empty() || !layout.spans().is_empty() {
            let (theme, length) = (view.theme(), layout.text().len());
            let spans = self.text.spans().iter().filter(|span| span.range.start < length);
            layout
                .set_spans(spans.map(|span| span.clone().map_color(|color| color.resolve(&theme))));
        }
    }
}

impl Cells {
    pub(super) fn fill(&self, layouts: &mut Vec<TextLayout>) {
        layouts.resize_with(self.cells.len(), TextLayout::default);
        for (cell, layout) in self.cells.iter().zip(layouts) {
            let [likely, surely] = cell.starts();
            if layout.text() != likely && layout.text() != surely {
                layout.set_text(likely);
            }
            layout.set_align(cell.align);
            layout.set_max_lines(Some(cell.max_lines));
        }
    }

    fn is_selected(&self, cell: &Cell) -> bool {
        self.selected.as_ref().is_none_or(|places| places.contains(&cell.place))
    }

    /// Where a cell's text goes in a row whose first line has the room `line`.
    fn room(&self, view: &View, cell: &Cell, line: Rect, look: &Appearance) -> Rect {
        let mut room = look.inside(Rect { x0: cell.span.start, x1: cell.span.end, ..line });
        if let Some(branch) = self.branch.as_ref().filter(|_| cell.place == 0) {
            room.x0 = (cell.span.start + branch.text_start(&view.theme())).min(room.x1);
        }
        room
    }

    /// The height of the tallest text.
    pub(super) fn text_height(
        &self,
        view: &mut View,
        layouts: &mut [TextLayout],
        look: &Appearance,
    ) -> f64 {
        let (mut tallest, mut look) = (0.0_f64, look.clone());
        let is_tabular = look.text.tabular;
        for (cell, layout) in self.cells.iter().zip(layouts).filter(|(cell, _)| cell.max_lines > 1)
        {
            look.text.tabular = is_tabular || cell.align == TextAlign::End;
            cell.prepare(view, layout, &look);
            let width = self.room(view, cell, Rect::ZERO, &look).width();
            tallest = tallest.max(text_height(view, layout, width, &look));
        }
        tallest
    }

    /// `line` is the part of the row that its first line of text is centred in.
    pub(super) fn paint(
        &self,
        view: &mut View,
        canvas: &mut Canvas,
        layouts: &mut [TextLayout],
        (state, own_look): (PartState, Option<&Look>),
        line: Rect,
    ) {
        let whole = view.rect();
        let rule = view.instant_appearance(part::TABLE_LINE, state & PartState::DISABLED);
        let thickness = thickness(view, &rule);
        // Where cells are selected, the others in their row look as any row does.
        let look_in = |state| own_appearance(view, part::TABLE_ROW, state, own_look);
        let mut own = look_in(state);
        let mut other = (self.selected.is_some() && state.contains(PartState::SELECTED))
            .then(|| look_in(state - PartState::SELECTED));
        other.as_ref().unwrap_or(&own).paint(canvas, whole);
        let is_tabular = own.text.tabular;
        canvas.scoped(|canvas| {
            for (index, (cell, layout)) in self.cells.iter().zip(layouts).enumerate() {
                if index > 0 && index == self.frozen {
                    canvas.clip(Rect { x0: self.cells[index - 1].span.end, ..whole });
                }
                let area = Rect { x0: cell.span.start, x1: cell.span.end, ..whole };
                let look = match &mut other {
                    Some(other) if !self.is_selected(cell) => other,
                    Some(_) => {
                        own.paint(canvas, area);
                        &mut own
                    }
                    None => &mut own,
                };
                if self.selected.is_some() {
                    rule.paint(
                        canvas,
                        Rect { x0: area.x1 - thickness, y1: area.y1 - thickness, ..area },
                    );
                }
                if let Some(branch) = self.branch.as_ref().filter(|_| cell.place == 0) {
                    canvas.scoped(|canvas| {
                        canvas.clip(area);
                        branch.paint(view, canvas, Rect { x0: area.x0, ..line }, state);
                    });
                }
                // A column that is set to the end holds numbers, whose digits should line up.
                look.text.tabular = is_tabular || cell.align == TextAlign::End;
                cell.prepare(view, layout, look);
                let room = self.room(view, cell, line, look);
                if cell.max_lines > 1 || !paint_long_line(view, canvas, layout, room, look) {
                    paint_lines(view, canvas, layout, room, look);
                }
            }
        });
        rule.paint(canvas, Rect { y0: whole.y1 - thickness, ..whole });
    }

    pub(super) fn describe(
        &self,
        view: &View,
        description: &mut Description,
        row: usize,
        is_selected: bool,
    ) {
        description.set_role(Role::Row);
        // The header is the first row.
        description.set_row_index(row + 1);
        if let Some(branch) = &self.branch {
            branch.describe(description);
        }
        for cell in &self.cells {
            if let Some(host) = cell.host {
                description.push_child(Description::id_of(host));
                continue;
            }
            let mut part = Node::new(Role::GridCell);
            part.set_label(cell.text.text());
            describe_cell(&mut part, row, cell.place, is_selected && self.is_selected(cell));
            let area = Rect { x0: cell.span.start, x1: cell.span.end, ..view.rect() };
            description.add_part(cell.column as u64, area, part);
        }
    }
}

/// Draws a long line that does not fit, and says whether this was one.
///
/// A layout finds the place for its ellipsis by shaping the text several times over, which is most of
/// a frame's work in a log. Where letters run from left to right and do not join, clipping the whole
/// line between two glyphs looks the same.
fn paint_long_line(
    view: &mut View,
    canvas: &mut Canvas,
    layout: &mut TextLayout,
    room: Rect,
    look: &Appearance,
) -> bool {
    let is_simple =
        |it: char| matches!(it, ' '..='\u{2ff}' | '\u{370}'..='\u{52f}' | '–'..='…' | '\u{fffd}');
    if layout.text().len() < LONG_LINE
        || look.text.right_to_left
        || !layout.text().chars().all(is_simple)
        || layout.measure(view.fonts(), &look.text, None).width <= room.width() + 0.5
    {
        return false;
    }
    let (line, mut ellipsis) = (layout.shape(view.fonts(), &look.text, None), TextLayout::new("…"));
    let most = room.width() - ellipsis.measure(view.fonts(), &look.text, None).width;
    let starts = line.runs().iter().flat_map(|run| &run.glyphs).map(|glyph| f64::from(glyph.x));
    let end = room.x0 + starts.filter(|&x| x <= most).fold(0.0, f64::max);
    canvas.scoped(|canvas| {
        canvas.clip(view.snap(Rect { x0: room.x0 - look.padding.x0, x1: end, ..view.rect() }));
        look.paint_text(canvas, &line, (room.x0, room.center().y - look.text.line_pitch() / 2.0));
    });
    paint_lines(view, canvas, &mut ellipsis, Rect { x0: end, ..room }, look);
    true
}

pub(super) fn describe_cell(cell: &mut Node, row: usize, place: usize, is_selected: bool) {
    cell.set_row_index(row + 1);
    cell.set_column_index(place);
    cell.add_action(Action::Click);
    cell.set_selected(is_selected);
}

//! The node that shows one row, and is handed another when its own scrolls out of view.

use std::ops::Range;

use temblor_core::accesskit::{Action, Node, Role};
use temblor_core::paint::text::{TextAlign, TextLayout, TextStyle};
use temblor_core::paint::{Canvas, Color, Rect};
use temblor_core::{Behavior, Context, Description, Event, Theme, View, Widget};

use crate::Icon;
use crate::data::TrackedRow;
use crate::parts::line_width;

pub(in crate::data) struct Row {
    pub index: TrackedRow,
    pub selected: Option<bool>,
    face: Face,
    layouts: Vec<TextLayout>,
}

/// What a row shows.
#[derive(Default, PartialEq)]
pub(in crate::data) enum Face {
    /// Only its children.
    #[default]
    Blank,
    Text(String),
    Branch(Branch),
    /// With a range of columns where cells, and not rows, are selected.
    Cells(Vec<Cell>, Option<Range<usize>>),
}

#[derive(PartialEq)]
pub(in crate::data) struct Branch {
    pub text: String,
    pub icon: Option<Icon>,
    pub depth: usize,
    /// `None` for a leaf.
    pub expanded: Option<bool>,
    /// Its place among its siblings, and their number.
    pub rank: (usize, usize),
}

#[derive(PartialEq)]
pub(in crate::data) struct Cell {
    pub text: String,
    pub column: usize,
    pub span: Range<f64>,
    pub align: TextAlign,
}

/// What a screen reader asked of a row, on its way up to the view.
pub(in crate::data) struct RowRequest {
    pub row: usize,
    pub column: Option<usize>,
    pub action: Action,
}

impl Branch {
    /// The horizontal reach of the chevron of an item at this depth.
    pub(in crate::data) fn chevron(theme: &Theme, depth: usize) -> Range<f64> {
        let left = theme.spacing.large * depth as f64;
        left..left + Icon::SIZE + theme.spacing.small
    }
}

impl Face {
    fn texts(&self) -> Vec<(&str, TextAlign)> {
        match self {
            Self::Blank => Vec::new(),
            Self::Text(text) | Self::Branch(Branch { text, .. }) => vec![(text, TextAlign::Start)],
            Self::Cells(cells, _) => cells.iter().map(|cell| (&*cell.text, cell.align)).collect(),
        }
    }
}

/// Draws one line of text in the middle of the height of `room`, cut short if it is too long.
pub(in crate::data) fn paint_line(
    view: &mut View,
    canvas: &mut Canvas,
    layout: &mut TextLayout,
    style: &TextStyle,
    room: Rect,
    color: Color,
) {
    if room.width() > 0.0 && !layout.text().is_empty() {
        layout.set_max_lines(Some(1));
        let text = layout.shape(view.fonts(), style, Some(room.width()));
        canvas.text(&text, (room.x0, room.center().y - style.line_pitch() / 2.0), color);
    }
}

impl Row {
    pub(super) fn new(index: TrackedRow) -> Self {
        Self { index, selected: None, face: Face::Blank, layouts: Vec::new() }
    }

    pub(in crate::data) fn face(&self) -> &Face {
        &self.face
    }

    pub(in crate::data) fn set_face(&mut self, face: Face) {
        let texts = face.texts();
        self.layouts.resize_with(texts.len(), || TextLayout::new(""));
        for (layout, (text, align)) in self.layouts.iter_mut().zip(texts) {
            layout.set_text(text);
            layout.set_align(align);
        }
        self.face = face;
    }

    fn paint_cells(&mut self, view: &mut View, canvas: &mut Canvas) {
        let Face::Cells(cells, columns) = &self.face else { return };
        let (theme, whole, line) = (view.theme(), view.rect(), line_width(view));
        let rule = theme.colors.track;
        for (cell, layout) in cells.iter().zip(&mut self.layouts) {
            let area = Rect { x0: cell.span.start, x1: cell.span.end, ..whole };
            if let Some(columns) = columns {
                if self.selected == Some(true) && columns.contains(&cell.column) {
                    canvas.fill(area, theme.colors.selection);
                }
                canvas.fill(Rect { x0: area.x1 - line, y1: area.y1 - line, ..area }, rule);
            }
            let margin = theme.spacing.medium;
            let room = Rect { x0: area.x0 + margin, x1: area.x1 - margin, ..area };
            paint_line(view, canvas, layout, &theme.text, room, theme.colors.text);
        }
        canvas.fill(Rect { y0: whole.y1 - line, ..whole }, rule);
    }
}

impl Widget for Row {
    fn behavior(&self) -> Behavior {
        match self.face {
            Face::Cells(_, Some(_)) => Behavior::empty(),
            _ => Behavior::REACTIVE,
        }
    }

    fn update(&mut self, cx: &mut Context) {
        cx.request_paint();
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let (Event::Access(request), Some(row)) = (event, self.index.get()) {
            let column = request.part.map(|part| part as usize);
            cx.emit(RowRequest { row, column, action: request.action });
            cx.consume();
        }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (theme, whole) = (view.theme(), view.rect());
        let (colors, spacing) = (&theme.colors, theme.spacing);
        match self.face {
            Face::Cells(_, Some(_)) => {}
            _ if self.selected == Some(true) => canvas.fill(whole, colors.selection),
            _ if view.is_hovered() && !view.is_disabled() => {
                canvas.fill(whole, colors.control_hover)
            }
            _ => {}
        }
        let mut room = Rect { x0: spacing.medium, x1: whole.x1 - spacing.medium, ..whole };
        match &self.face {
            Face::Blank => return,
            Face::Cells(..) => return self.paint_cells(view, canvas),
            Face::Text(_) => {}
            Face::Branch(branch) => {
                let Range { start, end } = Branch::chevron(&theme, branch.depth);
                if let Some(expanded) = branch.expanded {
                    let chevron = if expanded { Icon::ChevronDown } else { Icon::ChevronRight };
                    let slot = Rect { x0: start + spacing.tiny, x1: end, ..whole };
                    chevron.paint(view, canvas, slot, colors.text_muted);
                }
                room.x0 = end;
                if let Some(icon) = &branch.icon {
                    let slot = Rect { x0: end, x1: end + Icon::SIZE, ..whole };
                    icon.paint(view, canvas, slot, colors.text_muted);
                    room.x0 = slot.x1 + spacing.small;
                }
            }
        }
        paint_line(view, canvas, &mut self.layouts[0], &theme.text, room, colors.text);
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        let index = self.index.get().unwrap_or_default();
        description.set_role(Role::ListBoxOption);
        description.set_position_in_set(index);
        description.add_action(Action::Click);
        description.add_action(Action::ScrollIntoView);
        if let Some(selected) = self.selected {
            description.set_selected(selected);
        }
        match &self.face {
            Face::Blank => {}
            Face::Text(text) => description.set_label(&**text),
            Face::Branch(branch) => {
                description.set_role(Role::TreeItem);
                description.set_label(&*branch.text);
                description.set_level(branch.depth);
                description.set_position_in_set(branch.rank.0);
                description.set_size_of_set(branch.rank.1);
                if let Some(expanded) = branch.expanded {
                    description.set_expanded(expanded);
                    description.add_action(if expanded {
                        Action::Collapse
                    } else {
                        Action::Expand
                    });
                }
            }
            Face::Cells(cells, columns) => {
                description.set_role(Role::Row);
                // The header is the first row.
                description.set_row_index(index + 1);
                for cell in cells {
                    let mut part = Node::new(Role::GridCell);
                    part.set_label(&*cell.text);
                    part.set_row_index(index + 1);
                    part.set_column_index(cell.column);
                    part.add_action(Action::Click);
                    let in_columns = columns.as_ref().is_none_or(|it| it.contains(&cell.column));
                    part.set_selected(in_columns && self.selected == Some(true));
                    let area = Rect { x0: cell.span.start, x1: cell.span.end, ..view.rect() };
                    description.add_part(cell.column as u64, area, part);
                }
            }
        }
    }
}

//! The node that shows one row, and is handed another when its own scrolls out of view.

use std::ops::Range;
use std::rc::Rc;

use temblor_core::accesskit::{Action, Node, Role};
use temblor_core::paint::text::{TextAlign, TextLayout};
use temblor_core::paint::{Canvas, Rect};
use temblor_core::{Behavior, Context, Description, Event, PartState, Theme, View, Widget};

use crate::data::TrackedRow;
use crate::parts::{paint_line, thickness};
use crate::{Icon, part};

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
        left..left + theme.icon_size + theme.spacing.small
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

    /// Rows are handed from record to record as they scroll, so their looks are not eased.
    fn state(&self, view: &View) -> PartState {
        let is_disabled = view.is_disabled();
        PartState::ANY
            .with(PartState::SELECTED, self.selected == Some(true))
            .with(
                PartState::HOVERED,
                !is_disabled && self.behavior().contains(Behavior::REACTIVE) && view.is_hovered(),
            )
            .with(PartState::DISABLED, is_disabled)
    }

    fn paint_cells(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (state, whole) = (self.state(view), view.rect());
        let Face::Cells(cells, columns) = &self.face else { return };
        let rule = view.instant_appearance(part::TABLE_LINE, state & PartState::DISABLED);
        let line = thickness(view, &rule);
        // Where cells are selected, the others in their row look as any row does.
        let look_in = |state| Rc::unwrap_or_clone(view.instant_appearance(part::TABLE_ROW, state));
        let mut own = look_in(state);
        let mut other = (columns.is_some() && state.contains(PartState::SELECTED))
            .then(|| look_in(state - PartState::SELECTED));
        other.as_ref().unwrap_or(&own).paint(canvas, whole);
        let is_tabular = own.text.tabular;
        for (cell, layout) in cells.iter().zip(&mut self.layouts) {
            let area = Rect { x0: cell.span.start, x1: cell.span.end, ..whole };
            let look = match &mut other {
                Some(other) if !columns.as_ref().is_some_and(|it| it.contains(&cell.column)) => {
                    other
                }
                Some(_) => {
                    own.paint(canvas, area);
                    &mut own
                }
                None => &mut own,
            };
            if columns.is_some() {
                rule.paint(canvas, Rect { x0: area.x1 - line, y1: area.y1 - line, ..area });
            }
            // A column that is set to the end holds numbers, whose digits should line up.
            look.text.tabular = is_tabular || cell.align == TextAlign::End;
            paint_line(view, canvas, layout, look.inside(area), look);
        }
        rule.paint(canvas, Rect { y0: whole.y1 - line, ..whole });
    }
}

impl Widget for Row {
    fn mirrors(&self) -> bool {
        true
    }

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
        let is_open = match &self.face {
            Face::Cells(..) => return self.paint_cells(view, canvas),
            Face::Branch(branch) => branch.expanded == Some(true),
            Face::Blank | Face::Text(_) => false,
        };
        let (state, whole) = (self.state(view).with(PartState::OPEN, is_open), view.rect());
        let look = view.instant_appearance(part::ROW, state);
        look.paint(canvas, whole);
        let mut room = look.inside(whole);
        if let Face::Branch(branch) = &self.face {
            let theme = view.theme();
            let Range { start, end } = Branch::chevron(&theme, branch.depth);
            if branch.expanded.is_some() {
                let chevron = if is_open { Icon::ChevronDown } else { Icon::ChevronRight };
                let slot = Rect { x0: start + theme.spacing.tiny, x1: end, ..whole };
                chevron.paint_as(
                    view,
                    canvas,
                    slot,
                    &view.instant_appearance(part::TREE_ARROW, state),
                );
            }
            room.x0 = end;
            if let Some(icon) = &branch.icon {
                let look = view.instant_appearance(part::ROW_ICON, state);
                let slot = Rect { x0: end, x1: end + look.size.width, ..whole };
                icon.paint_as(view, canvas, slot, &look);
                room.x0 = slot.x1 + theme.spacing.small;
            }
        }
        if let Some(layout) = self.layouts.first_mut() {
            paint_line(view, canvas, layout, room, &look);
        }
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

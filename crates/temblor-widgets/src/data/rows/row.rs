//! The node that shows one row, and is handed another when its own scrolls out of view.

use std::ops::Range;
use std::rc::Rc;

use temblor_core::accesskit::{Action, Role};
use temblor_core::paint::text::TextLayout;
use temblor_core::paint::{Canvas, Rect, Size};
use temblor_core::{
    Appearance, Behavior, Context, Description, Event, Handle, Look, Part, PartState, Theme, Ui,
    View, Widget,
};

use super::Cells;
use crate::data::TrackedRow;
use crate::{CellText, Icon, part};

/// The most lines that the text of a list's row wraps to.
const MOST_LINES: usize = 100;
/// More characters than this would seldom show in those lines, and take long to shape.
const MOST_CHARACTERS: usize = 16_384;

pub(in crate::data) struct Row {
    pub index: TrackedRow,
    pub selected: Option<bool>,
    /// Its width and its least height, where it is as tall as its content.
    pub(super) least_size: Option<Size>,
    face: Face,
    look: Option<Box<Look>>,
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
    Cells(Cells),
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

    /// How far in its text starts, after the chevron and the icon.
    pub(in crate::data) fn text_start(&self, theme: &Theme) -> f64 {
        let icon =
            |_| theme.appearance(part::ROW_ICON, PartState::ANY).size.width + theme.spacing.small;
        Self::chevron(theme, self.depth).end + self.icon.as_ref().map_or(0.0, icon)
    }

    /// Draws the chevron and the icon at the start of `line`.
    pub(super) fn paint(&self, view: &View, canvas: &mut Canvas, line: Rect, state: PartState) {
        let (theme, is_open) = (view.theme(), self.expanded == Some(true));
        let (state, reach) =
            (state.with(PartState::OPEN, is_open), Self::chevron(&theme, self.depth));
        let (start, end) = (line.x0 + reach.start, line.x0 + reach.end);
        if self.expanded.is_some() {
            let chevron = if is_open { Icon::ChevronDown } else { Icon::ChevronRight };
            let slot = Rect { x0: start + theme.spacing.tiny, x1: end, ..line };
            chevron.paint_as(view, canvas, slot, &view.instant_appearance(part::TREE_ARROW, state));
        }
        if let Some(icon) = &self.icon {
            let look = view.instant_appearance(part::ROW_ICON, state);
            icon.paint_as(view, canvas, Rect { x0: end, x1: end + look.size.width, ..line }, &look);
        }
    }

    pub(super) fn describe(&self, description: &mut Description) {
        description.set_level(self.depth);
        description.set_position_in_set(self.rank.0);
        description.set_size_of_set(self.rank.1);
        if let Some(expanded) = self.expanded {
            description.set_expanded(expanded);
            description.add_action(if expanded { Action::Collapse } else { Action::Expand });
        }
    }
}

impl Row {
    pub(super) fn new(index: TrackedRow) -> Self {
        let (selected, least_size, face, look, layouts) = Default::default();
        Self { index, selected, least_size, face, look, layouts }
    }

    pub(in crate::data) fn face(&self) -> &Face {
        &self.face
    }

    pub(in crate::data) fn set_face(&mut self, face: Face) {
        match &face {
            Face::Blank => self.layouts.clear(),
            Face::Text(text) | Face::Branch(Branch { text, .. }) => {
                self.layouts.resize_with(1, TextLayout::default);
                self.layouts[0].set_text(CellText::new(text).start(MOST_CHARACTERS));
            }
            Face::Cells(cells) => cells.fill(&mut self.layouts),
        }
        self.face = face;
    }

    /// Gives a row a look of its own, and leaves it alone if it has that look.
    pub(in crate::data) fn set_look(ui: &mut Ui, node: Handle<Self>, look: Option<Look>) {
        if ui.get(node).is_some_and(|row| row.look.as_deref() != look.as_ref()) {
            ui[node].look = look.map(Box::new);
        }
    }

    /// Rows are handed from record to record as they scroll, so their looks are not eased.
    fn state(&self, view: &View) -> PartState {
        let is_disabled = view.is_disabled();
        let is_open = matches!(self.face, Face::Branch(Branch { expanded: Some(true), .. }));
        PartState::ANY
            .with(PartState::SELECTED, self.selected == Some(true))
            .with(
                PartState::HOVERED,
                !is_disabled && self.behavior().contains(Behavior::REACTIVE) && view.is_hovered(),
            )
            .with(PartState::OPEN, is_open)
            .with(PartState::DISABLED, is_disabled)
    }

    /// Where the text of a list's or a tree's row goes.
    fn room(&mut self, view: &View, line: Rect, look: &Appearance) -> Rect {
        let lines = if self.least_size.is_some() { MOST_LINES } else { 1 };
        self.layouts.iter_mut().for_each(|layout| layout.set_max_lines(Some(lines)));
        match (&self.face, look.inside(line)) {
            (Face::Branch(branch), room) => Rect { x0: branch.text_start(&view.theme()), ..room },
            (_, room) => room,
        }
    }

    /// Asks layout for the height that its text needs, with the room that one line has around it.
    fn fit_text(&mut self, cx: &mut Context) {
        let Some(least) = self.least_size else { return };
        let part = if matches!(self.face, Face::Cells(_)) { part::TABLE_ROW } else { part::ROW };
        let look = own_appearance(cx, part, PartState::ANY, self.look.as_deref());
        let text = match &self.face {
            Face::Blank => 0.0,
            Face::Cells(cells) => cells.text_height(cx, &mut self.layouts, &look),
            Face::Text(_) | Face::Branch(_) => {
                let width = self.room(cx, least.to_rect(), &look).width();
                text_height(cx, &mut self.layouts[0], width, &look)
            }
        };
        let (id, more) = (cx.id(), cx.snap_length((text - look.text.line_pitch()).max(0.0)));
        cx.ui_mut().restyle(id, |style| style.min_height = (least.height + more).into());
    }
}

/// A part's look with a row's own laid over it. A selected row keeps the colours that show that it is.
pub(super) fn own_appearance(
    view: &View,
    part: Part,
    state: PartState,
    own: Option<&Look>,
) -> Appearance {
    let mut look = Rc::unwrap_or_clone(view.instant_appearance(part, state));
    if let Some(own) = own {
        let selected = state.contains(PartState::SELECTED).then(|| (look.fill.clone(), look.color));
        look.apply(own, &view.theme());
        if let Some(colors) = selected {
            (look.fill, look.color) = colors;
        }
    }
    look
}

pub(super) fn text_height(
    view: &mut View,
    layout: &mut TextLayout,
    width: f64,
    look: &Appearance,
) -> f64 {
    if width > 0.0 { layout.measure(view.fonts(), &look.text, Some(width)).height } else { 0.0 }
}

/// Draws text whose first line is half way down `room`.
pub(super) fn paint_lines(
    view: &mut View,
    canvas: &mut Canvas,
    layout: &mut TextLayout,
    room: Rect,
    look: &Appearance,
) {
    if room.width() > 0.0 && room.height() > 0.0 && !layout.text().is_empty() {
        let text = layout.shape(view.fonts(), &look.text, Some(room.width()));
        look.paint_text(canvas, &text, (room.x0, room.center().y - look.text.line_pitch() / 2.0));
    }
}

impl Widget for Row {
    fn behavior(&self) -> Behavior {
        match self.face {
            Face::Cells(Cells { selected: Some(_), .. }) => Behavior::MIRRORS,
            _ => Behavior::REACTIVE | Behavior::MIRRORS,
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.fit_text(cx);
        cx.request_paint();
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match (event, self.index.get()) {
            (Event::Access(request), Some(row)) => {
                let column = request.part.map(|part| part as usize);
                cx.emit(RowRequest { row, column, action: request.action });
                cx.consume();
            }
            // The theme or the fonts may have changed.
            (Event::LaidOut, _) => self.fit_text(cx),
            _ => {}
        }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (state, whole, own) = (self.state(view), view.rect(), self.look.as_deref());
        let line = Rect { y1: self.least_size.map_or(whole.y1, |least| least.height), ..whole };
        if let Face::Cells(cells) = &self.face {
            return cells.paint(view, canvas, &mut self.layouts, (state, own), line);
        }
        let look = own_appearance(view, part::ROW, state, own);
        look.paint(canvas, whole);
        if let Face::Branch(branch) = &self.face {
            branch.paint(view, canvas, line, state);
        }
        let room = self.room(view, line, &look);
        if let Some(layout) = self.layouts.first_mut() {
            paint_lines(view, canvas, layout, room, &look);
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
                branch.describe(description);
            }
            Face::Cells(cells) => {
                cells.describe(view, description, index, self.selected == Some(true))
            }
        }
    }
}

//! Gives the rows in view their cells, for the columns that are in view.

use std::iter::Chain;
use std::ops::Range;

use temblor_core::paint::text::TextAlign;
use temblor_core::paint::{Insets, Rect};
use temblor_core::{
    Align, ColorRole, Context, Flow, Handle, IntoNode, Justify, Length, NodeId, Overflow,
    PartState, Pins, Position, Style, Transform, Ui,
};

use super::source::CellSource;
use super::{Table, TableContent};
use crate::data::rows::{Cell, CellBox, Cells, Face, Recycled, Row, Spot};
use crate::{CellText, part};

/// Rows are filled for a whole band of this width beyond the view, so that scrolling sideways
/// seldom paints them again.
const BAND: f64 = 512.0;
/// Screen readers get this many characters of a cell, however narrow it is.
const SPOKEN_CHARACTERS: usize = 1024;

/// Makes a cell's widgets show a row of some data `D`, and builds them first if the cell has none.
pub(super) type Binder<D> = Box<dyn FnMut(&mut Ui, NodeId, &D, usize)>;

pub(super) fn binder<D, Parts: 'static>(
    build: impl FnMut(&mut Ui, NodeId) -> Parts + 'static,
    mut bind: impl FnMut(&mut Ui, &Parts, &D, usize) + 'static,
) -> Binder<D> {
    let mut built = Recycled::new(build);
    Box::new(move |ui, cell, data, row| {
        let parts = built.parts(ui, cell);
        bind(ui, parts, data, row);
    })
}

/// What is the same for every row that is filled at one time.
struct Frame {
    places: Chain<Range<usize>, Range<usize>>,
    selected: Option<Range<usize>>,
    /// How far the view is scrolled sideways, if it has frozen columns.
    offset: f64,
    /// The style of a cell's box, but for what depends on its column.
    host: Style,
}

impl<M: CellSource> Table<M> {
    /// The places of the columns that the rows have cells for.
    pub(super) fn filled_places(&self) -> Chain<Range<usize>, Range<usize>> {
        (0..self.content.placement.frozen()).chain(self.content.filled.clone())
    }

    /// How far the view is scrolled sideways, in whole device pixels.
    pub(super) fn offset_across(&self) -> f64 {
        self.rows.scroller.port().x0 - self.rows.origin().x
    }

    pub(super) fn fill_rows(&mut self, cx: &mut Context) {
        let (port, placement) = (self.rows.scroller.port(), &self.content.placement);
        if !port.is_zero_area()
            && std::mem::take(&mut self.content.reveals_cell)
            && let Some(place) =
                placement.place_of(self.content.column).filter(|&it| it >= placement.frozen())
        {
            let (span, top) = (placement.span(place, 0.0), self.rows.scroller.offset().y);
            self.rows.scroller.reveal(Rect::new(
                span.start - placement.frozen_width(),
                top,
                span.end,
                top,
            ));
            cx.request_paint();
        }
        // A scroll that the app has asked for may be sideways.
        self.rows.settle(cx);
        let left = (self.rows.scroller.offset().x / BAND).floor() * BAND;
        let wanted = placement.places_in(left..left + BAND + port.width());
        let offset = if placement.frozen() > 0 { self.offset_across() } else { 0.0 };
        self.rows.stale |= std::mem::replace(&mut self.content.filled, wanted.clone()) != wanted;
        self.rows.stale |= std::mem::replace(&mut self.content.filled_offset, offset) != offset;

        let selected = self.content.by_cell.then(|| self.selected_columns());
        let frame =
            Frame { places: self.filled_places(), selected, offset, host: self.host_style(cx) };
        let (mut filled, has_own_looks) = (Vec::new(), self.rows.look.is_some());
        let is_shown = self.rows.show(cx, |ui, node, row| {
            filled.push(row);
            if !has_own_looks {
                Row::set_look(ui, node, self.content.model.look(row));
            }
            Face::Cells(self.content.cells(ui, &frame, node, row))
        });
        if !is_shown {
            return;
        }
        self.take_marks(Some(cx.ui()));
        self.mark_selected_hosts(cx.ui_mut(), &frame, &filled);
        // Widgets have their sizes only after the next layout.
        let fits_widgets = |column: &usize| {
            self.content.columns.get(*column).is_some_and(|it| it.follows_content())
        };
        if !filled.is_empty() && self.content.widgets.keys().any(fits_widgets) {
            cx.request_layout();
        }
        if !(filled.is_empty() && self.content.columns_to_fit.is_empty()) {
            self.fit_to_rows(cx, &filled);
        }
    }

    fn host_style(&self, cx: &Context) -> Style {
        let mut style = Style {
            flow: Flow::Row,
            align: Align::Center,
            overflow: Overflow::Clip,
            ..Style::default()
        };
        if self.content.widgets.is_empty() {
            return style;
        }
        let theme = cx.theme();
        (style.padding, style.gap) =
            (theme.appearance(part::TABLE_ROW, PartState::ANY).padding, theme.spacing.small);
        if self.rows.is_measuring() {
            (style.min_height, style.align_self) = (self.rows.pitch().into(), Some(Align::Start));
        } else {
            (style.height, style.position) =
                (self.rows.pitch().into(), Position::Pinned(Pins::at(0.0, 0.0)));
        }
        style
    }

    /// A change of the selection fills no row, but screen readers ask each cell whether it is selected.
    fn mark_selected_hosts(&mut self, ui: &mut Ui, frame: &Frame, filled: &[usize]) {
        if self.content.widgets.is_empty() {
            return;
        }
        let (rows, columns) = &self.content.marked;
        let has_changed = *rows != self.rows.selection || *columns != frame.selected;
        if has_changed {
            self.content.marked = (self.rows.selection.clone(), frame.selected.clone());
        } else if filled.is_empty() {
            return;
        }
        for (row, node) in self.rows.nodes(ui) {
            if !has_changed && !filled.contains(&row) {
                continue;
            }
            let is_selected = self.rows.selection.contains(row);
            for at in 0..ui.children(node).len() {
                let Some(host) = ui.downcast::<CellBox>(ui.children(node)[at]) else { continue };
                let place = ui[host].spot.position.1;
                let is_selected =
                    is_selected && frame.selected.as_ref().is_none_or(|it| it.contains(&place));
                if ui[host].is_selected != is_selected {
                    ui[host].is_selected = is_selected;
                }
            }
        }
    }
}

impl<M: CellSource> TableContent<M> {
    fn cells(&mut self, ui: &mut Ui, frame: &Frame, node: Handle<Row>, row: usize) -> Cells {
        let (branch, mut hosts) = (self.model.branch(row), 0);
        let cell = |place: usize| {
            let (column, span) =
                (self.placement.shown()[place], self.placement.span(place, frame.offset));
            let (align, max_lines) =
                (self.columns[column].align, self.columns[column].max_lines.max(1));
            let mut cell = Cell {
                text: CellText::default(),
                column,
                place,
                span,
                align,
                max_lines,
                host: None,
            };
            if self.widgets.contains_key(&column) {
                let indent = branch
                    .as_ref()
                    .filter(|_| place == 0)
                    .map(|it| it.text_start(&ui.theme_of(node)));
                cell.host = self.fill_host(ui, frame, (node, hosts), (row, &cell), indent);
                hosts += 1;
            } else {
                cell.text = self.text_of(ui, row, &cell);
            }
            cell
        };
        let cells = frame.places.clone().map(cell).collect();
        // What is left over belongs to columns that have gone out of view.
        for at in (hosts..ui.children(node).len()).rev() {
            let host = ui.children(node)[at];
            let column = ui.downcast::<CellBox>(host).map(|host| ui[host].column);
            let is_shown = |column| self.placement.place_of(column).is_some();
            if column.is_some_and(|column| !(is_shown(column) && ui.has_focus_within(host))) {
                ui.remove(host);
            }
        }
        let frozen = if frame.offset > 0.0 { self.placement.frozen() } else { 0 };
        Cells { cells, selected: frame.selected.clone(), frozen, branch }
    }

    fn text_of(&self, ui: &Ui, row: usize, cell: &Cell) -> CellText<'static> {
        let most =
            Cell::capacity(cell.span.end - cell.span.start, cell.max_lines).max(SPOKEN_CHARACTERS);
        let text = self.model.styled(ui, row, cell.column, most);
        let Some(find) = &self.highlighter else { return text };
        let ranges = find(cell.column, text.text()).into_iter().filter(|range| !range.is_empty());
        ranges.fold(text, |text, range| {
            text.span(range, |span| span.background(ColorRole::Highlight).color(ColorRole::Text))
        })
    }

    /// Finds or makes the box for a cell's widgets, as the child of `node` at `index`, and binds them.
    fn fill_host(
        &mut self,
        ui: &mut Ui,
        frame: &Frame,
        (node, index): (Handle<Row>, usize),
        (row, cell): (usize, &Cell),
        indent: Option<f64>,
    ) -> Option<Handle<CellBox>> {
        let mut hosts = ui.children(node).iter().filter_map(|&child| ui.downcast::<CellBox>(child));
        let host = match hosts.find(|&host| ui[host].column == cell.column) {
            Some(host) => host,
            None => {
                // The boxes lie on each other, so that each is placed alone and the tallest counts.
                ui.restyle(node, |style| (style.flow, style.padding) = (Flow::Stack, Insets::ZERO));
                let host = CellBox::new(ui[node].index.clone(), cell.column);
                ui.try_insert(node, index, host.into_node()).ok()?
            }
        };
        // Tab and screen readers go by the order of the nodes.
        if ui.children(node).get(index) != Some(&host.id()) {
            _ = ui.move_to(host, node, index);
        }
        let is_frozen = cell.place < self.placement.frozen();
        let (shift, edge) = if is_frozen {
            (frame.offset, 0.0)
        } else {
            (0.0, frame.offset + self.placement.frozen_width())
        };
        let mut style = frame.host.clone();
        (style.margin.x0, style.width) =
            (cell.span.start - shift, Length::Px(cell.span.end - cell.span.start));
        style.padding.x0 = indent.unwrap_or(style.padding.x0);
        style.justify = match cell.align {
            TextAlign::End => Justify::End,
            TextAlign::Center => Justify::Center,
            _ => Justify::Auto,
        };
        ui.restyle(host, |own| *own = style);
        ui.set_transform(host, Transform::IDENTITY.moved(shift, 0.0));
        let spot = Spot { position: (row, cell.place), covered: (edge - cell.span.start).max(0.0) };
        if ui[host].spot != spot {
            ui[host].spot = spot;
        }
        self.widgets.get_mut(&cell.column)?(ui, host.id(), &self.model, row);
        Some(host)
    }
}

//! Resizing, fitting, moving, hiding and freezing columns.

use temblor_core::paint::text::{TextAlign, TextLayout};
use temblor_core::{Context, PartState};

use super::column::NARROWEST;
use super::source::CellSource;
use super::{ColumnResized, ColumnsChanged, Table};
use crate::data::rows::{Cell, CellBox};
use crate::part;

/// The widest that its content makes a column, so that one long cell does not push the others away.
const WIDEST_FIT: f64 = 600.0;

impl<M: CellSource> Table<M> {
    /// The indices of the columns that show, from the first to the last.
    pub fn shown_columns(&self) -> &[usize] {
        self.content.placement.shown()
    }

    /// Moves a column to a place among [those that show](Self::shown_columns). Frozen columns stay
    /// before the others.
    pub fn move_column(&mut self, column: usize, place: usize) {
        self.arrange_columns();
        let placement = &mut self.content.placement;
        let passes_itself = placement.place_of(column).is_some_and(|from| from < place);
        placement.move_before(column, place.saturating_add(passes_itself.into()));
        self.arrange_columns();
    }

    /// Makes a column as wide as its title and its cells in view, once the handler has returned.
    pub fn fit_column(&mut self, column: usize) {
        self.content.columns_to_fit.push(column);
    }

    /// Takes in a change to the columns.
    pub(super) fn arrange_columns(&mut self) {
        let content = &mut self.content;
        content.placement.arrange(&content.columns);
        (content.has_new_columns, content.filled, self.rows.stale) = (false, 0..0, true);
        let shown = content.placement.shown();
        self.rows.wraps = shown.iter().any(|&column| content.columns[column].max_lines > 1);
        content.header.set_titles(&content.columns);
        let nearest =
            |column: usize| shown.iter().copied().min_by_key(|it| it.abs_diff(column)).unwrap_or(0);
        content.starts_edit &= shown.contains(&content.column);
        (content.column, content.anchor_column) =
            (nearest(content.column), nearest(content.anchor_column));
    }

    /// Takes in a change that the user has made to the columns, and tells the app.
    pub(super) fn report_columns(&mut self, cx: &mut Context) {
        self.arrange_columns();
        cx.request_layout();
        cx.request_update();
        cx.emit(ColumnsChanged);
    }

    pub(super) fn resize(&mut self, cx: &mut Context, column: usize, width: f64) {
        let (columns, placement) = (&mut self.content.columns, &self.content.placement);
        let Some(place) = placement.place_of(column) else { return };
        let width = Some(width.max(NARROWEST));
        if std::mem::replace(&mut columns[column].width, width) == width {
            return;
        }
        // Those before it stop sharing, or its edge would slip from under the pointer.
        for (place, &before) in placement.shown()[..place].iter().enumerate() {
            let span = placement.span(place, 0.0);
            columns[before].width = Some(span.end - span.start);
        }
        self.report_columns(cx);
        cx.emit(ColumnResized(column));
    }

    pub(super) fn fit_for_user(&mut self, cx: &mut Context, column: usize) {
        if let Some(width) = self.fitting_width(cx, column) {
            self.content.columns[column].width = Some(width);
            self.report_columns(cx);
            cx.emit(ColumnResized(column));
        }
    }

    /// The gaps that a column can be moved to, which keep the frozen ones before the others.
    pub(super) fn gaps_for(&self, column: usize) -> std::ops::RangeInclusive<usize> {
        let (columns, shown) = (&self.content.columns, self.shown_columns());
        let frozen = shown.partition_point(|&column| columns[column].frozen);
        if columns[column].frozen { 0..=frozen } else { frozen..=shown.len() }
    }

    /// The place that is one step from a column's, if it can be moved there.
    pub(super) fn neighbouring_place(&self, column: usize, step: isize) -> Option<usize> {
        let (place, gaps) = (self.content.placement.place_of(column)?, self.gaps_for(column));
        place.checked_add_signed(step).filter(|place| (*gaps.start()..*gaps.end()).contains(place))
    }

    /// Gives the columns that the app has asked to fit their widths, and widens those that follow
    /// their content to hold `rows`.
    pub(super) fn fit_to_rows(&mut self, cx: &mut Context, rows: &[usize]) {
        let mut has_changed = false;
        for column in std::mem::take(&mut self.content.columns_to_fit) {
            if let Some(width) = self.fitting_width(cx, column) {
                (self.content.columns[column].width, has_changed) = (Some(width), true);
                cx.request_update();
            }
        }
        for place in self.filled_places() {
            let column = self.shown_columns()[place];
            if self.content.columns[column].follows_content() {
                let width = self.width_of_content(cx, column, rows.iter().copied());
                has_changed |= self.content.placement.widen(column, width);
            }
        }
        if has_changed {
            self.arrange_columns();
            cx.request_layout();
        }
    }

    fn fitting_width(&self, cx: &mut Context, column: usize) -> Option<f64> {
        self.content.placement.place_of(column)?;
        Some(self.width_of_content(cx, column, self.rows.visible()))
    }

    /// The width that a column needs for its title, for the text in `rows`, and for its widgets.
    fn width_of_content(
        &self,
        cx: &mut Context,
        index: usize,
        rows: impl Iterator<Item = usize>,
    ) -> f64 {
        let (theme, column) = (cx.theme(), &self.content.columns[index]);
        let title = theme.appearance(part::COLUMN_TITLE, PartState::SELECTED);
        let arrow = theme.appearance(part::SORT_ARROW, PartState::ANY).size.width;
        let mut layout = TextLayout::new(&*column.title);
        let mut widest = layout.measure(cx.fonts(), &title.text, None).width
            + title.padding.x_value()
            + if column.sortable { arrow } else { 0.0 };
        if self.content.widgets.contains_key(&index) {
            let ui = cx.ui();
            let hosts = self.rows.nodes(ui).into_iter().flat_map(|(_, node)| ui.children(node));
            let hosts = hosts
                .filter_map(|&host| ui.downcast::<CellBox>(host))
                .filter(|&it| ui[it].column == index);
            return hosts
                .map(|host| ui.content_size(host).width)
                .fold(widest, f64::max)
                .ceil()
                .min(WIDEST_FIT);
        }
        let is_first = self.shown_columns().first() == Some(&index);
        let usual = theme.appearance(part::TABLE_ROW, PartState::ANY);
        for row in rows {
            let text =
                self.content.model.styled(cx.ui(), row, index, Cell::capacity(WIDEST_FIT, 1));
            let mut look = usual.clone();
            look.text.tabular |= column.align == TextAlign::End;
            let own = self
                .rows
                .look
                .as_ref()
                .map_or_else(|| self.content.model.look(row), |look| look(cx.ui(), row));
            own.inspect(|own| look.apply(own, &theme));
            let branch = is_first.then(|| self.content.model.branch(row)).flatten();
            let indent = branch.map_or(look.padding.x0, |branch| branch.text_start(&theme));
            layout.set_text(text.text());
            layout.set_spans(
                text.spans().iter().map(|it| it.clone().map_color(|it| it.resolve(&theme))),
            );
            widest = widest
                .max(indent + layout.measure(cx.fonts(), &look.text, None).width + look.padding.x1);
        }
        // Snapping the edges may cost a pixel.
        (widest.ceil() + 1.0).min(WIDEST_FIT)
    }
}

//! Copying a table's selection, and pasting into its cells.

use temblor_core::Context;

use super::source::CellSource;
use super::{CellEdited, Table};
use crate::data::clipboard;
use crate::data::identity::outwards;
use crate::phrase;

/// One pasted value fills a selection of up to this many cells.
const MOST_FILLED: usize = 100_000;

/// The user pasted into a [`Table`]. Each cell has had its [`CellEdited`] or
/// [`EditRefused`](super::EditRefused) first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellsPasted {
    /// How many cells took their text.
    pub taken: usize,
    /// How many values were refused, met a column that cannot be edited, or fell outside the table.
    pub left_out: usize,
}

/// Whether a copy starts with a line of titles.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Titles {
    With,
    Without,
}

impl<M: CellSource> Table<M> {
    /// Copies the selection as Ctrl+C does, once the handler has returned.
    pub fn copy_selection(&mut self) {
        self.content.copies = true;
    }

    pub(super) fn is_editable(&self) -> bool {
        self.shown_columns().iter().any(|&column| self.content.columns[column].editable)
    }

    pub(super) fn copy(&self, cx: &mut Context, titles: Titles) {
        let columns = &self.shown_columns()[self.selected_columns()];
        if self.rows.selection.is_empty() || columns.is_empty() {
            return;
        }
        let titled = columns.iter().filter(|_| titles == Titles::With);
        let titles: Vec<_> = titled.map(|&column| &*self.content.columns[column].title).collect();
        clipboard::copy(cx, &titles, (&self.rows.selection, columns.len()), |ui, row, index| {
            self.content.model.cell(Some(ui), row, columns[index])
        });
    }

    /// Offers each pasted value to the model, from the selection's first cell on. It adds no rows.
    pub(super) fn paste(&mut self, cx: &mut Context, text: &str) {
        let lines = clipboard::read(text);
        let values = self.targets(&lines);
        // A model may move a row when it is edited, to keep its order.
        let (count, model) = (self.rows.count(), &self.content.model);
        let keys: Vec<_> = values
            .iter()
            .map(|it| (it.0 < count).then(|| model.key(Some(cx.ui()), it.0)))
            .collect();
        self.take_marks(Some(cx.ui()));
        let (mut edited, mut left_out) = (Vec::new(), 0);
        for ((row, place, text), key) in values.into_iter().zip(keys) {
            let column = self.shown_columns().get(place).copied();
            let column = column.filter(|&column| self.content.columns[column].editable);
            let row = key.and_then(|key| self.row_near(cx, row, key));
            match row.zip(column).filter(|&(row, column)| self.offer(cx, row, column, text).is_ok())
            {
                Some((row, column)) => edited.push((row, column, key.flatten())),
                None => left_out += 1,
            }
        }
        self.follow_edits(cx);
        for &(row, column, key) in &edited {
            let row = self.row_near(cx, row, key).unwrap_or(row);
            cx.emit(CellEdited { row, column });
        }
        if left_out > 0 {
            let (id, count) = (cx.id(), cx.locale().format_number(left_out as f64, 0));
            let news = cx.translate(phrase::CELLS_NOT_PASTED, &[("count", &count)]);
            cx.ui_mut().announce(id, news);
        }
        cx.emit(CellsPasted { taken: edited.len(), left_out });
        cx.consume();
    }

    /// The row and the place that each pasted value is for.
    fn targets<'a>(&self, lines: &'a [Vec<String>]) -> Vec<(usize, usize, &'a str)> {
        let Some((row, column)) = self.current_cell() else { return Vec::new() };
        let selection = &self.rows.selection;
        let place = self.content.placement.place_of(column).unwrap_or(0);
        let places = match lines.first() {
            _ if self.content.by_cell => self.selected_columns(),
            // Whole rows that were copied go back into whole rows.
            Some(line) if line.len() == self.shown_columns().len() => 0..1,
            _ => place..place + 1,
        };
        if let [line] = lines
            && let [value] = &line[..]
            && (1..=MOST_FILLED).contains(&selection.len().saturating_mul(places.len()))
        {
            return selection
                .iter()
                .flat_map(|row| places.clone().map(move |place| (row, place, &**value)))
                .collect();
        }
        let cells = |(row, line): (usize, &'a Vec<String>)| {
            (places.start..).zip(line).map(move |(place, text)| (row, place, &**text))
        };
        (selection.first().unwrap_or(row)..).zip(lines).flat_map(cells).collect()
    }

    /// The row that has a key now, which is looked for around `row`. With no key it is that row.
    fn row_near(&self, cx: &Context, row: usize, key: Option<crate::RowKey>) -> Option<usize> {
        let (model, count) = (&self.content.model, self.content.model.length());
        match key {
            None => (row < count).then_some(row),
            key => outwards(row, count).find(|&row| model.key(Some(cx.ui()), row) == key),
        }
    }
}

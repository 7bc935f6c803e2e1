//! Which columns show, in what order, and where.
//!
//! A *column* is an index into the table's columns, as the model knows it. A *place* is a position
//! among the columns that show. The frozen ones have the first places.

use std::ops::Range;

use super::Column;
use super::column::NARROWEST;

/// The narrowest that sharing the room makes a column.
const NARROWEST_SHARE: f64 = 80.0;
/// Frozen columns scroll with the others, where they would leave less of the view than this.
const LEAST_SCROLLING_SHARE: f64 = 0.25;

#[derive(Default)]
pub(super) struct Placement {
    /// Every column, in the order that the user has given them.
    pub order: Vec<usize>,
    /// The column in each place.
    shown: Vec<usize>,
    /// The place of each column.
    places: Vec<Option<usize>>,
    /// Where each place is before scrolling, on whole device pixels.
    spans: Vec<Range<f64>>,
    /// The widest content that each column has shown, for those that follow it.
    content_widths: Vec<f64>,
    frozen: usize,
    /// The width of the view, and its device pixels per logical pixel.
    room: Option<(f64, f64)>,
}

impl Placement {
    /// Takes in any change to the columns or to their order.
    pub(super) fn arrange(&mut self, columns: &[Column]) {
        self.order.retain(|&column| column < columns.len());
        self.order.extend(self.order.len()..columns.len());
        self.shown = self.order.iter().copied().filter(|&column| !columns[column].hidden).collect();
        self.shown.sort_by_key(|&column| !columns[column].frozen);
        self.places = vec![None; columns.len()];
        for (place, &column) in self.shown.iter().enumerate() {
            self.places[column] = Some(place);
        }
        self.content_widths.resize(columns.len(), 0.0);

        let (room, scale) = self.room.unwrap_or((0.0, 1.0));
        let width_of = |&index: &usize| {
            let fitted = columns[index].fitted.then(|| self.content_widths[index].max(NARROWEST));
            columns[index].own_width().or(fitted)
        };
        let taken: f64 = self.shown.iter().filter_map(width_of).sum();
        let sharing = self.shown.iter().filter(|column| width_of(column).is_none()).count();
        let share = ((room - taken) / sharing as f64).max(NARROWEST_SHARE);
        let snap = |edge: f64| (edge * scale).round() / scale;
        let mut edge = 0.0;
        let span = |column| {
            let start = edge;
            edge += width_of(column).unwrap_or(share);
            snap(start)..snap(edge)
        };
        self.spans = self.shown.iter().map(span).collect();
        let stays = |&(&column, span): &(&usize, &Range<f64>)| {
            columns[column].frozen && span.end <= room * (1.0 - LEAST_SCROLLING_SHARE)
        };
        self.frozen = self.shown.iter().zip(&self.spans).take_while(stays).count();
    }

    /// Notes the room that the columns have, and says whether that is news.
    pub(super) fn set_room(&mut self, room: f64, scale: f64) -> bool {
        self.room.replace((room, scale)) != Some((room, scale))
    }

    /// Notes that a column has shown content of this width, and says whether that is the widest yet.
    pub(super) fn widen(&mut self, column: usize, width: f64) -> bool {
        let is_wider = width > self.content_widths[column];
        self.content_widths[column] = width.max(self.content_widths[column]);
        is_wider
    }

    /// Puts a column before the one in `place`, or last.
    pub(super) fn move_before(&mut self, column: usize, place: usize) {
        let next = self.shown.get(place).copied();
        if next != Some(column) && self.order.contains(&column) {
            self.order.retain(|&other| other != column);
            let at = self.order.iter().position(|&other| Some(other) == next);
            self.order.insert(at.unwrap_or(self.order.len()), column);
        }
    }

    pub(super) fn shown(&self) -> &[usize] {
        &self.shown
    }

    pub(super) fn place_of(&self, column: usize) -> Option<usize> {
        *self.places.get(column)?
    }

    /// How many places stay where they are when the view scrolls.
    pub(super) fn frozen(&self) -> usize {
        self.frozen
    }

    pub(super) fn frozen_width(&self) -> f64 {
        self.spans[..self.frozen].last().map_or(0.0, |span| span.end)
    }

    pub(super) fn width(&self) -> f64 {
        self.spans.last().map_or(0.0, |span| span.end)
    }

    /// Where a place is across a row, in a view that is scrolled by `offset`.
    pub(super) fn span(&self, place: usize, offset: f64) -> Range<f64> {
        let (span, shift) = (&self.spans[place], if place < self.frozen { offset } else { 0.0 });
        span.start + shift..span.end + shift
    }

    /// The place that shows at `x` across a row, in a view that is scrolled by `offset`.
    pub(super) fn place_at(&self, x: f64, offset: f64) -> Option<usize> {
        let x = if self.frozen > 0 && x - offset < self.frozen_width() { x - offset } else { x };
        let place = self.spans.partition_point(|span| span.end <= x);
        self.spans.get(place).filter(|span| span.contains(&x)).map(|_| place)
    }

    /// The places that scroll, and lie at least partly in `reach`.
    pub(super) fn places_in(&self, reach: Range<f64>) -> Range<usize> {
        let first = self.spans.partition_point(|span| span.end <= reach.start).max(self.frozen);
        first..self.spans.partition_point(|span| span.start < reach.end).max(first)
    }
}

use std::ops::Range;

use temblor_core::paint::text::TextAlign;

/// The narrowest that the user can make a column, and that sharing the room does.
pub(super) const NARROWEST: f64 = 32.0;
const NARROWEST_SHARE: f64 = 80.0;
const WIDEST: f64 = 10_000.0;

/// A column of a [`Table`](super::Table). A title converts into a plain one.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
#[non_exhaustive]
pub struct Column {
    /// The text in its header.
    pub title: String,
    /// Its width. The columns that have none share what the others leave.
    pub width: Option<f64>,
    /// Where its text sits.
    pub align: TextAlign,
    /// Whether a press on its header sorts the rows.
    pub sortable: bool,
    /// Whether the user can edit its cells.
    pub editable: bool,
}

impl Column {
    /// A column that takes a share of the room, and can only be read.
    pub fn new(title: impl Into<String>) -> Self {
        let (title, align) = (title.into(), TextAlign::Start);
        Self { title, width: None, align, sortable: false, editable: false }
    }

    /// Gives it a width of its own.
    pub fn width(self, width: f64) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Sets where its text sits. Numbers read best at the end.
    pub fn align(self, align: TextAlign) -> Self {
        Self { align, ..self }
    }

    /// Lets a press on its header sort the rows.
    pub fn sortable(self) -> Self {
        Self { sortable: true, ..self }
    }

    /// Lets the user edit its cells.
    pub fn editable(self) -> Self {
        Self { editable: true, ..self }
    }

    fn own_width(&self) -> Option<f64> {
        self.width.filter(|width| !width.is_nan()).map(|width| width.clamp(NARROWEST, WIDEST))
    }
}

impl From<&str> for Column {
    fn from(title: &str) -> Self {
        Self::new(title)
    }
}

/// Where each column is across `room`, on whole device pixels.
pub(super) fn spans(columns: &[Column], room: f64, scale: f64) -> Vec<Range<f64>> {
    let taken: f64 = columns.iter().filter_map(Column::own_width).sum();
    let sharing = columns.iter().filter(|column| column.own_width().is_none()).count();
    let share = ((room - taken) / sharing as f64).max(NARROWEST_SHARE);
    let snap = |edge: f64| (edge * scale).round() / scale;
    let mut edge = 0.0;
    let span = |column: &Column| {
        let start = edge;
        edge += column.own_width().unwrap_or(share);
        snap(start)..snap(edge)
    };
    columns.iter().map(span).collect()
}

use temblor_core::paint::text::TextAlign;

/// The narrowest that the user can make a column, and that sharing the room does.
pub(super) const NARROWEST: f64 = 32.0;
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
    /// Whether it is left out of the view.
    pub hidden: bool,
    /// Whether it comes before the others, and stays in view when they scroll.
    pub frozen: bool,
    /// Whether, with no width, it is as wide as the widest of its cells that have been in view.
    pub fitted: bool,
    /// The most lines that its text wraps to. With more than one, rows are as tall as they need to be.
    pub max_lines: usize,
    /// What a [`ColumnLayout`](super::ColumnLayout) knows it by, if not its title.
    pub key: Option<String>,
}

impl Column {
    /// A column that takes a share of the room, and can only be read.
    pub fn new(title: impl Into<String>) -> Self {
        let (title, align) = (title.into(), TextAlign::Start);
        let (width, sortable, editable, hidden, frozen, fitted, key) = Default::default();
        Self { title, width, align, sortable, editable, hidden, frozen, fitted, max_lines: 1, key }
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

    /// Leaves it out of the view until it is shown.
    pub fn hidden(self) -> Self {
        Self { hidden: true, ..self }
    }

    /// Keeps it in view while the other columns scroll.
    pub fn frozen(self) -> Self {
        Self { frozen: true, ..self }
    }

    /// Makes it as wide as its content. It widens as wider cells come into view.
    pub fn fitted(self) -> Self {
        Self { fitted: true, ..self }
    }

    /// Wraps its text to at most this many lines, and so gives the rows heights of their own.
    pub fn max_lines(self, max_lines: usize) -> Self {
        Self { max_lines, ..self }
    }

    /// Names it in a saved [`ColumnLayout`](super::ColumnLayout), for a title that is translated.
    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    pub(super) fn name(&self) -> &str {
        self.key.as_deref().unwrap_or(&self.title)
    }

    /// Whether its content decides its width.
    pub(super) fn follows_content(&self) -> bool {
        self.fitted && self.own_width().is_none()
    }

    pub(super) fn own_width(&self) -> Option<f64> {
        self.width.filter(|width| !width.is_nan()).map(|width| width.clamp(NARROWEST, WIDEST))
    }
}

impl From<&str> for Column {
    fn from(title: &str) -> Self {
        Self::new(title)
    }
}

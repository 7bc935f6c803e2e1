use std::borrow::Cow;
use std::ops::Range;

use temblor_core::ThemeColor;
use temblor_core::paint::text::Span;

/// The text of a table's cell, in which parts may have a look of their own. A `&str` or a `String`
/// converts into a plain one.
///
/// It can borrow from your data. The table copies only as much as a cell can show, so a text of a
/// megabyte costs no more than one that fills its column.
///
/// ```
/// # use temblor::prelude::*;
/// let request = CellText::new("GET").styled(|all| all.bold()).append(" /index.html", |part| part);
/// let failure = CellText::new("disk 3 failed").span(7..13, |part| part.color(ColorRole::Danger));
/// assert_eq!(request.text(), "GET /index.html");
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct CellText<'a> {
    text: Cow<'a, str>,
    spans: Vec<Span<ThemeColor>>,
}

impl<'a> CellText<'a> {
    /// This text, in the look of its row.
    pub fn new(text: impl Into<Cow<'a, str>>) -> Self {
        Self { text: text.into(), spans: Vec::new() }
    }

    /// Gives a range of its bytes the look that `style` gives to the span. Later spans win.
    pub fn span(
        mut self,
        range: Range<usize>,
        style: impl FnOnce(Span<ThemeColor>) -> Span<ThemeColor>,
    ) -> Self {
        self.spans.push(style(Span::new(range)));
        self
    }

    /// Gives all the text so far a look.
    pub fn styled(self, style: impl FnOnce(Span<ThemeColor>) -> Span<ThemeColor>) -> Self {
        let all = 0..self.text.len();
        self.span(all, style)
    }

    /// Adds text at the end, in the look that `style` gives to its span.
    pub fn append(
        mut self,
        text: &str,
        style: impl FnOnce(Span<ThemeColor>) -> Span<ThemeColor>,
    ) -> Self {
        let start = self.text.len();
        self.text.to_mut().push_str(text);
        self.span(start..start + text.len(), style)
    }

    /// The text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The parts that have a look of their own.
    pub fn spans(&self) -> &[Span<ThemeColor>] {
        &self.spans
    }

    pub(super) fn into_text(self) -> String {
        self.text.into_owned()
    }

    /// Its first `most` characters, with an ellipsis if there are more.
    pub(super) fn start(&self, most: usize) -> Cow<'_, str> {
        let is_long = self.text.len() > most;
        match is_long.then(|| self.text.char_indices().nth(most)).flatten() {
            Some((end, _)) => [&self.text[..end], "…"].concat().into(),
            None => Cow::Borrowed(&self.text),
        }
    }

    /// As [`start`](Self::start), with the spans of that part.
    pub(super) fn clipped(mut self, most: usize) -> CellText<'static> {
        if let Cow::Owned(start) = self.start(most) {
            self.text = start.into();
        }
        self.spans.retain(|span| span.range.start < self.text.len());
        CellText { text: self.text.into_owned().into(), spans: self.spans }
    }
}

impl<'a> From<&'a str> for CellText<'a> {
    fn from(text: &'a str) -> Self {
        Self::new(text)
    }
}

impl<'a> From<&'a String> for CellText<'a> {
    fn from(text: &'a String) -> Self {
        Self::new(text)
    }
}

impl From<String> for CellText<'_> {
    fn from(text: String) -> Self {
        Self::new(text)
    }
}

impl<'a> From<Cow<'a, str>> for CellText<'a> {
    fn from(text: Cow<'a, str>) -> Self {
        Self::new(text)
    }
}

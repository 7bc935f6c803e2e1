use std::ops::Range;
use std::sync::Arc;

use super::FontWeight;
use crate::Color;

/// A different look for a part of a text. What it leaves unset stays as it is around it.
///
/// `C` is the type of its colour, so that a widget can take one from its theme.
///
/// ```
/// # use temblor_paint::text::{Span, TextLayout};
/// let mut text = TextLayout::new("Press Enter to go on");
/// text.set_spans([Span::new(6..11).bold().underline()]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Span<C = Color> {
    /// The bytes that it covers. An end inside a character moves back to that character's start.
    pub range: Range<usize>,
    /// Its font family.
    pub family: Option<Arc<str>>,
    /// Its font size in logical pixels.
    pub size: Option<f64>,
    /// Its weight.
    pub weight: Option<FontWeight>,
    /// Whether it slants.
    pub italic: Option<bool>,
    /// Its colour.
    pub color: Option<C>,
    /// Whether a line runs under it.
    pub underline: bool,
    /// Whether a line runs through it.
    pub strike: bool,
}

impl<C> Span<C> {
    /// A span over a range of bytes, which changes nothing yet.
    pub fn new(range: Range<usize>) -> Self {
        let (family, size, weight, italic, color) = (None, None, None, None, None);
        Self { range, family, size, weight, italic, color, underline: false, strike: false }
    }

    /// The same span with its colour, if it has one, converted.
    pub fn map_color<D>(self, convert: impl FnOnce(C) -> D) -> Span<D> {
        let Self { range, family, size, weight, italic, color, underline, strike } = self;
        Span { range, family, size, weight, italic, color: color.map(convert), underline, strike }
    }

    /// In another family.
    #[must_use]
    pub fn family(self, family: impl Into<Arc<str>>) -> Self {
        Self { family: Some(family.into()), ..self }
    }

    /// At another size.
    #[must_use]
    pub fn size(self, size: f64) -> Self {
        Self { size: Some(size), ..self }
    }

    /// In another weight.
    #[must_use]
    pub fn weight(self, weight: FontWeight) -> Self {
        Self { weight: Some(weight), ..self }
    }

    /// In [`FontWeight::BOLD`].
    #[must_use]
    pub fn bold(self) -> Self {
        self.weight(FontWeight::BOLD)
    }

    /// Slanted.
    #[must_use]
    pub fn italic(self) -> Self {
        Self { italic: Some(true), ..self }
    }

    /// In a colour of its own.
    #[must_use]
    pub fn color(self, color: impl Into<C>) -> Self {
        Self { color: Some(color.into()), ..self }
    }

    /// Underlined.
    #[must_use]
    pub fn underline(self) -> Self {
        Self { underline: true, ..self }
    }

    /// Struck through.
    #[must_use]
    pub fn strike(self) -> Self {
        Self { strike: true, ..self }
    }
}

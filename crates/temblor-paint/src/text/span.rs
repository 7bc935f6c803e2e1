use std::ops::Range;
use std::sync::Arc;

use kurbo::Size;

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
    /// The colour behind it.
    pub background: Option<C>,
    /// Whether a line runs under it.
    pub underline: bool,
    /// Whether a line runs through it.
    pub strike: bool,
    /// The width and height that are kept free in place of each U+FFFC in it.
    pub picture: Option<[f32; 2]>,
}

impl<C> Span<C> {
    /// A span over a range of bytes, which changes nothing yet.
    pub fn new(range: Range<usize>) -> Self {
        let (family, size, weight, italic, color) = (None, None, None, None, None);
        let (background, underline, strike, picture) = (None, false, false, None);
        Self { range, family, size, weight, italic, color, background, underline, strike, picture }
    }

    /// The same span with its colours converted.
    pub fn map_color<D>(self, mut convert: impl FnMut(C) -> D) -> Span<D> {
        let Self { range, family, size, weight, italic, underline, strike, picture, .. } = self;
        let (color, background) = (self.color.map(&mut convert), self.background.map(convert));
        Span { range, family, size, weight, italic, color, background, underline, strike, picture }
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

    /// On a colour that is as high as the line. `ColorRole::Highlight` marks the matches of a search.
    #[must_use]
    pub fn background(self, color: impl Into<C>) -> Self {
        Self { background: Some(color.into()), ..self }
    }

    /// With room of this size in place of each U+FFFC, the object replacement character. The room is
    /// centred on the capitals, and [`TextMap::pictures`](super::TextMap::pictures) tells where it is.
    #[must_use]
    pub fn picture(self, size: impl Into<Size>) -> Self {
        let Size { width, height } = size.into();
        Self { picture: Some([width as f32, height as f32]), ..self }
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

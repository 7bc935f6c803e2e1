//! Icons and bitmaps that flow with a text.

use temblor_core::View;
use temblor_core::paint::{Bitmap, Canvas, Color, Rect, Sampling, Size};

use crate::Icon;

/// The side of an icon, in font sizes.
const ICON_SIDE: f64 = 1.15;

/// A picture that stands in a text, in place of the character [`MARK`](Self::MARK).
#[derive(Clone, Debug, PartialEq)]
pub struct InlinePicture {
    /// The offset of its mark, in bytes.
    pub offset: usize,
    /// The words that screen readers and the clipboard get in its place.
    pub name: String,
    /// What it shows.
    pub image: InlineImage,
}

/// What an [`InlinePicture`] shows. An [`Icon`] and a [`Bitmap`] both convert into it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum InlineImage {
    /// An icon, in the size and the colour of the text.
    Icon(Icon),
    /// A bitmap, with a logical pixel for each of its own.
    Bitmap(Bitmap),
}

impl InlinePicture {
    /// U+FFFC, the object replacement character.
    pub const MARK: &str = "\u{fffc}";
}

impl InlineImage {
    /// Its size among text of `font_size`, where it may be `room` wide.
    pub(crate) fn size(&self, font_size: f64, room: f64) -> Size {
        match self {
            Self::Icon(_) => Size::new(1.0, 1.0) * (font_size * ICON_SIDE).floor(),
            Self::Bitmap(bitmap) => bitmap.size() * (room.floor() / bitmap.size().width).min(1.0),
        }
    }

    pub(crate) fn paint(&self, view: &View, canvas: &mut Canvas, place: Rect, color: Color) {
        match self {
            Self::Icon(icon) => icon.paint_scaled(view, canvas, place, color),
            Self::Bitmap(bitmap) => {
                let is_pixel_art = view.ui().pixel_grid().is_some();
                let sampling = if is_pixel_art { Sampling::Nearest } else { Sampling::Smooth };
                // Only the corner is snapped, so that a bitmap keeps its size and stays sharp.
                canvas.image(bitmap, place.with_origin(view.snap(place).origin()), sampling);
            }
        }
    }
}

impl From<Icon> for InlineImage {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

impl From<Bitmap> for InlineImage {
    fn from(bitmap: Bitmap) -> Self {
        Self::Bitmap(bitmap)
    }
}

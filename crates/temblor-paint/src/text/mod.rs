//! Fonts, and text laid out in them.
//!
//! A [`TextLayout`] shapes a string in a [`TextStyle`] with the app's [`Fonts`], and gives a
//! [`ShapedText`] for the canvas. An editor uses a [`Paragraph`] instead, which also knows where
//! carets go. Everything is in logical pixels.

mod bundled;
mod cache;
mod fallback;
mod fonts;
mod glyphs;
mod layout;
mod line;
mod paragraph;
mod passage;
mod shaped;
mod shaping;
mod span;
mod style;
mod unwrapped;

#[cfg(feature = "svg")]
pub(crate) use bundled::FACES as BUNDLED_FACES;
pub use fonts::{FontError, Fonts};
pub use layout::TextLayout;
pub use line::{Affinity, Cell, TextLine, TextPosition};
pub use paragraph::{Paragraph, Wrap};
pub use parley::FontData;
pub use shaped::{Glyph, GlyphRun, ShapedText};
pub use span::Span;
pub use style::{FontWeight, TextAlign, TextStyle};

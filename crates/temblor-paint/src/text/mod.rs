//! Fonts, and text laid out in them.
//!
//! A [`TextLayout`] shapes a string in a [`TextStyle`] with the app's [`Fonts`], and gives a
//! [`ShapedText`] for the canvas. An editor uses a [`Paragraph`] instead, which also knows where
//! carets go. Everything is in logical pixels.

mod bundled;
mod cache;
#[cfg(feature = "dictionaries")]
mod dictionaries;
mod drawable;
mod fallback;
mod fonts;
mod glyphs;
mod layout;
mod line;
mod map;
#[cfg(feature = "noto-sans")]
mod noto_sans;
mod paragraph;
mod passage;
mod plain;
mod shaped;
mod shaping;
mod span;
mod style;
mod unwrapped;
mod woff;

#[cfg(feature = "svg")]
pub(crate) use bundled::FACES as BUNDLED_FACES;
#[doc(hidden)]
pub use drawable::{color_glyph_bounds, color_glyph_transform};
pub use fonts::{FontError, Fonts};
pub use layout::TextLayout;
pub use line::{Affinity, Cell, TextLine, TextPosition};
pub use map::TextMap;
pub use paragraph::{Paragraph, Wrap};
pub use parley::FontData;
pub use shaped::{Glyph, GlyphRun, ShapedText};
#[cfg(feature = "svg")]
pub(crate) use shaping::font_runs;
pub use span::Span;
pub use style::{FontWeight, HanForms, TextAlign, TextStyle};

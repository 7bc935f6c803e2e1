//! Fonts, and text laid out in them.

mod shaped;

pub use parley::FontData;
pub use shaped::{Glyph, GlyphRun, ShapedText};

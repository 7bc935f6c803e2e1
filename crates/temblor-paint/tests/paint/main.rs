//! Tests of the paint crate through its public API.

mod filmstrip;
mod fonts;
mod paragraph;
mod text_layout;

use temblor_paint::text::{Fonts, ShapedText};

/// Fonts that are the same on every machine.
fn bundled_fonts() -> Fonts {
    let mut fonts = Fonts::new();
    fonts.set_system_fallback(false);
    fonts
}

fn glyph_ids(text: &ShapedText) -> Vec<u16> {
    text.runs().iter().flat_map(|run| &run.glyphs).map(|glyph| glyph.id).collect()
}

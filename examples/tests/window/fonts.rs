//! Fallback to the system's fonts. It needs no window, but it does need the Noto packages.

use temblor::paint::text::{Fonts, TextLayout};
use temblor::prelude::*;
use temblor::testing::Harness;

#[test]
fn scripts_that_the_bundled_font_lacks_get_glyphs_from_the_system() {
    let mut fonts = Fonts::new();
    for text in ["مرحبا", "שלום", "नमस्ते", "สวัสดี", "你好", "안녕", "😀"]
    {
        let shaped = TextLayout::new(text).shape(&mut fonts, &TextStyle::default(), None);
        let ids: Vec<u16> =
            shaped.runs().iter().flat_map(|run| &run.glyphs).map(|glyph| glyph.id).collect();
        assert!(!ids.is_empty() && !ids.contains(&0), "{text} has a missing glyph: {ids:?}");
    }
}

#[test]
fn an_emoji_is_drawn_in_its_own_colours() {
    let mut ui = Ui::new();
    ui.add(ui.root(), Label::new("🟥").font_size(40.0));
    let Color { r, g, b, .. } = Harness::new(App::new(ui, ()), (60, 60)).pixel(24, 28);
    assert!(r > 200 && g < 100 && b < 100, "the red square is {r} {g} {b}");
}

//! Web fonts, COLRv1 glyphs, and fonts that cannot draw what they have. `fonts/make.py` makes them.

use temblor_paint::text::{Fonts, ShapedText, TextLayout, TextStyle};
use temblor_paint::{Color, DeviceRect};

use crate::stage::Stage;

const PAINTED: &[u8] = include_bytes!("../fonts/painted.ttf");
const BLANK: &[u8] = include_bytes!("../fonts/blank.ttf");
const WOFF: &[u8] = include_bytes!("../fonts/layers.woff");
const WOFF2: &[u8] = include_bytes!("../fonts/layers.woff2");

const RED: Color = Color::rgb(255, 0, 0);
const GREEN: Color = Color::rgb(0, 255, 0);
const BLUE: Color = Color::rgb(0, 0, 255);

/// Text in the family of the first file, with no fonts from the system.
fn shape(files: &[&[u8]], text: &str, size: f64) -> ShapedText {
    let mut fonts = Fonts::new();
    fonts.set_system_fallback(false);
    let families = Vec::from_iter(files.iter().map(|&file| fonts.load(file).unwrap()));
    let style = families
        .iter()
        .take(1)
        .fold(TextStyle::new(size), |style, name| style.family(name.clone()));
    TextLayout::new(text).shape(&mut fonts, &style, None)
}

/// The text in blue, with its origin at (40, 200).
fn draw(text: &ShapedText) -> Stage {
    let top = 200.0 - f64::from(text.runs()[0].glyphs[0].y);
    Stage::showing(700, 300, |canvas| canvas.text(text, (40.0, top), BLUE))
}

#[test]
fn web_fonts_draw_as_the_font_that_they_were_packed_from() {
    let plain = draw(&shape(&[include_bytes!("../fonts/layers.ttf")], "A", 100.0));
    for file in [WOFF, WOFF2] {
        assert!(draw(&shape(&[file], "A", 100.0)).pixels == plain.pixels);
    }
}

#[test]
fn a_web_font_that_is_cut_short_damaged_or_enormous_is_an_error() {
    let mut fonts = Fonts::new();
    for (file, size_at) in [(WOFF, 56), (WOFF2, 16)] {
        for length in 0..file.len() - 4 {
            assert!(fonts.load(&file[..length]).is_err(), "{length} bytes");
        }
        let loaded = (0..file.len()).filter(|&index| {
            let mut damaged = file.to_vec();
            damaged[index] ^= 0x5a;
            fonts.load(damaged).is_ok()
        });
        assert!(loaded.count() < file.len());
        let mut enormous = file.to_vec();
        enormous[size_at] = 0xf0;
        let message = fonts.load(enormous).unwrap_err().to_string();
        assert_eq!(message, "the unpacked font is over the limit of 128 MiB");
    }
}

#[test]
fn loading_a_font_again_keeps_nothing_more() {
    let mut fonts = Fonts::new();
    for file in [PAINTED, WOFF2] {
        let (family, generation) = (fonts.load(file).unwrap(), fonts.generation());
        let memory = allocation_counter::measure(|| {
            (0..4000).for_each(|_| assert_eq!(fonts.load(file).unwrap(), family));
        });
        assert_eq!((memory.bytes_current, fonts.generation()), (0, generation));
    }
}

#[test]
fn each_kind_of_colrv1_paint_is_drawn_at_any_size() {
    let between = |share| RED.mix(GREEN, share);
    // Points are in hundredths of an em, right of the origin and above it.
    let cases = [
        ("A", [(20, 25, between(0.25)), (60, 25, between(0.75))]),
        ("B", [(50, 25, between(0.5)), (10, 25, GREEN)]),
        // A sweep runs anticlockwise from the right.
        ("C", [(40, 45, between(0.25)), (40, 5, between(0.75))]),
        ("D", [(40, 25, Color::WHITE), (190, 25, RED)]),
        ("E", [(20, 25, GREEN), (60, 25, Color::WHITE)]),
        ("F", [(20, 25, Color::WHITE), (60, 25, GREEN)]),
        ("G", [(20, 25, RED), (60, 25, BLUE)]),
    ];
    // The second size is too large to be stamped.
    for (letter, points) in cases {
        for size in [100, 300] {
            let stage = draw(&shape(&[PAINTED], letter, size.into()));
            for (x, y, expected) in points {
                let found = stage.color(40 + x * size / 100, 200 - y * size / 100);
                let error = crate::stage::difference(&[found.to_pixel()], &[expected.to_pixel()]);
                assert!(error <= 8, "{letter} at size {size} has {found} for {expected}");
            }
        }
    }
    assert_eq!(draw(&shape(&[PAINTED], "A", 100.0)).inked(), DeviceRect::new(40, 150, 120, 200));
}

#[test]
fn one_colrv1_glyph_follows_text_of_two_colours() {
    let text = shape(&[PAINTED], "G", 100.0);
    let top = 100.0 - f64::from(text.runs()[0].glyphs[0].y);
    let stage = Stage::showing(300, 120, |canvas| {
        canvas.text(&text, (0.0, top), BLUE);
        canvas.text(&text, (100.0, top), GREEN);
    });
    assert_eq!([stage.color(60, 75), stage.color(160, 75)], [BLUE, GREEN]);
}

#[test]
fn a_font_that_cannot_draw_a_glyph_gives_way_to_the_next() {
    let ink = |files: &[&[u8]], text| {
        let shaped = shape(files, text, 100.0);
        draw(&shaped).pixels
    };
    assert!(ink(&[BLANK], "A") == ink(&[], "A"), "a glyph that is drawn only in SVG");
    assert!(ink(&[PAINTED], "H") == ink(&[], "H"), "a glyph that paints itself in a circle");
    assert!(ink(&[BLANK, PAINTED], "😊") == ink(&[PAINTED], "A"), "an emoji");
}

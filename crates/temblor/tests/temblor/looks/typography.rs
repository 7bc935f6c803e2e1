use temblor::paint::text::{Fonts, TextLayout};

use super::*;

fn bundled_fonts() -> Fonts {
    let mut fonts = Fonts::new();
    fonts.set_system_fallback(false);
    fonts
}

fn width(fonts: &mut Fonts, text: &str, style: &TextStyle) -> f64 {
    TextLayout::new(text).measure(fonts, style, None).width
}

#[test]
fn four_weights_have_faces_of_their_own() {
    let mut fonts = bundled_fonts();
    let styles = [400, 500, 600, 700].map(|weight| TextStyle::default().weight(FontWeight(weight)));
    let widths = styles.clone().map(|style| width(&mut fonts, "Weight", &style));
    assert!(widths.is_sorted_by(|lighter, heavier| lighter < heavier), "{widths:?}");
    for style in styles {
        assert!(!TextLayout::new("Weight").shape(&mut fonts, &style, None).runs()[0].embolden);
    }
}

#[test]
fn monospace_needs_no_system_font() {
    let (mut fonts, style) = (Fonts::new(), TextStyle::default().monospace());
    assert_eq!(width(&mut fonts, "il->=", &style), width(&mut fonts, "WMOQ@", &style));
    assert!(!fonts.has_scanned_system());
}

#[test]
fn tabular_figures_are_all_equally_wide() {
    let (mut fonts, plain) = (bundled_fonts(), TextStyle::default());
    assert!(width(&mut fonts, "111", &plain) < width(&mut fonts, "000", &plain));
    let tabular = plain.tabular();
    let expected = width(&mut fonts, "000", &tabular);
    for number in 100..200 {
        assert!(
            (width(&mut fonts, &number.to_string(), &tabular) - expected).abs() < 1e-3,
            "{number}"
        );
    }
}

#[test]
fn text_that_names_noto_sans_still_gets_it() {
    let (mut fonts, style) = (bundled_fonts(), TextStyle::default());
    let mut font_of =
        |style| TextLayout::new("a").shape(&mut fonts, &style, None).runs()[0].font.clone();
    assert!(font_of(style.clone().family("Noto Sans")) != font_of(style));
}

use temblor_paint::text::{Fonts, ShapedText, TextLayout, TextStyle};

use crate::{bundled_fonts, glyph_ids};

fn shape(fonts: &mut Fonts, text: &str, style: &TextStyle) -> ShapedText {
    TextLayout::new(text).shape(fonts, style, None)
}

/// The bundled bold face, under the family name "Moto Sans".
fn renamed_font() -> Vec<u8> {
    let mut bytes = notosans::BOLD_TTF.to_vec();
    let name: Vec<u8> = "Noto Sans".encode_utf16().flat_map(u16::to_be_bytes).collect();
    for at in 0..bytes.len() {
        if bytes[at..].starts_with(&name) {
            bytes[at + 1] = b'M';
        }
    }
    bytes
}

#[test]
fn the_system_is_scanned_only_for_what_the_bundled_font_lacks() {
    let (mut fonts, style) = (Fonts::new(), TextStyle::default());
    shape(
        &mut fonts,
        "Zażółć\tgęślą — “Ωμέγα”, Щука…\r\n• 5 €\u{200d}\n",
        &style.clone().bold().italic(),
    );
    assert!(!fonts.has_scanned_system());
    shape(&mut fonts, "中文", &style);
    assert!(fonts.has_scanned_system());

    let mut fonts = Fonts::new();
    shape(&mut fonts, "code", &style.family("serif"));
    assert!(fonts.has_scanned_system());
}

#[test]
fn without_system_fallback_a_missing_character_shows_as_a_box() {
    let (mut fonts, style) = (Fonts::new(), TextStyle::default());
    let mut text = TextLayout::new("中文");
    text.shape(&mut fonts, &style, None);
    fonts.set_system_fallback(false);
    assert_eq!(glyph_ids(&text.shape(&mut fonts, &style, None)), [0, 0]);
    assert!(!fonts.has_scanned_system());
}

#[test]
fn text_that_waits_for_a_family_takes_it_once_it_is_loaded() {
    let (mut fonts, style) = (bundled_fonts(), TextStyle::default().family("Moto Sans"));
    let mut text = TextLayout::new("Loaded later");
    let before = text.measure(&mut fonts, &style, None);
    assert_eq!(before, text.clone().measure(&mut fonts, &TextStyle::default(), None));

    assert_eq!(fonts.load(renamed_font()).as_deref(), Ok("Moto Sans"));
    let after = text.measure(&mut fonts, &style, None);
    assert_eq!(after, TextLayout::new("Loaded later").measure(&mut fonts, &style, None));
    assert_ne!(after.width, before.width);
}

#[test]
fn bytes_that_are_no_font_are_refused_and_change_nothing() {
    let mut fonts = Fonts::new();
    for bytes in [&b""[..], b"<html>", &notosans::REGULAR_TTF[..200]] {
        assert!(fonts.load(bytes).unwrap_err().to_string().contains("TrueType"));
    }
    assert_eq!(fonts.generation(), Fonts::new().generation());
}

#[test]
fn a_font_in_the_program_is_loaded_once_and_must_not_be_packed() {
    let mut fonts = Fonts::new();
    let file: &'static [u8] = renamed_font().leak();
    assert_eq!(fonts.load_static(file).as_deref(), Ok("Moto Sans"));
    let generation = fonts.generation();
    assert_eq!(fonts.load(file).as_deref(), Ok("Moto Sans"));
    assert!(fonts.load_static(b"wOF2").unwrap_err().to_string().contains("load_font"));
    assert_eq!(fonts.generation(), generation);
}

#[test]
fn equal_strings_share_their_glyphs_until_many_others_have_passed() {
    let (mut fonts, style) = (bundled_fonts(), TextStyle::default());
    let first = shape(&mut fonts, "OK", &style);
    assert!(std::ptr::eq(first.runs(), shape(&mut fonts, "OK", &style).runs()));
    for number in 0..1100 {
        shape(&mut fonts, &number.to_string(), &style);
    }
    let again = shape(&mut fonts, "OK", &style);
    assert!(again == first && !std::ptr::eq(first.runs(), again.runs()));
}

#[test]
fn spacing_accents_take_room_and_combining_ones_do_not() {
    let mut fonts = bundled_fonts();
    let plain = TextStyle::default();
    for style in
        [plain.clone(), plain.clone().bold(), plain.clone().italic(), plain.bold().italic()]
    {
        let mut width = |text: &str| TextLayout::new(text).measure(&mut fonts, &style, None).width;
        let bare = width("nn");
        for accent in ['`', '´', '¨', '¸', 'ʼ', 'ʻ', 'ˆ', 'ˇ', '˜'] {
            assert!(width(&format!("n{accent}n")) > bare + 1.0, "{accent} has no width");
        }
        assert_eq!(width("n\u{302}\u{308}n"), bare);
    }
}

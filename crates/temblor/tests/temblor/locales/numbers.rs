use temblor::prelude::*;

use super::{locale, show_one, switch};

#[test]
fn a_tag_or_a_posix_name_is_a_locale_and_anything_else_is_refused() {
    assert_eq!(locale("de_DE.UTF-8@euro").tag(), "de-DE");
    assert_eq!(locale("C.UTF-8"), Locale::NEUTRAL);
    for tag in ["ar", "AR-eg", "he", "fa-IR", "pa-PK", "az-Arab"] {
        assert_eq!(locale(tag).direction(), LayoutDirection::RightToLeft, "{tag}");
    }
    for tag in ["en-EG", "pa", "ar-Latn"] {
        assert_eq!(locale(tag).direction(), LayoutDirection::LeftToRight, "{tag}");
    }
    for text in ["", "German", "de-", "de DE"] {
        assert!(text.parse::<Locale>().unwrap_err().to_string().contains("is not a locale"));
    }
}

#[test]
fn numbers_are_written_with_the_locales_digits_signs_and_groups() {
    let cases = [
        ("und", "1234567.50"),
        ("en", "1,234,567.50"),
        ("de", "1.234.567,50"),
        ("en-IN", "12,34,567.50"),
        ("ar-EG", "١٬٢٣٤٬٥٦٧٫٥٠"),
        ("ar-EG-u-nu-latn", "1,234,567.50"),
    ];
    for (tag, text) in cases {
        assert_eq!(locale(tag).format_number(1_234_567.5, 2), text, "{tag}");
    }
    assert_eq!(locale("de").format_number(f64::NAN, 2), "NaN");
}

#[test]
fn whatever_a_locale_writes_it_reads_back() {
    let tags =
        "und en de de-AT de-CH fr es pt-BR pl ru sv en-IN ja ar ar-EG ar-MA fa he bn mr ne my";
    for locale in tags.split(' ').map(locale) {
        for value in [0.0, 1.25, -1.125, 1250.0, -12_500.0, 125.125, 1_234_567.875, 1e-7] {
            for text in [locale.format_number(value, None), locale.format_ungrouped(value, 7)] {
                assert_eq!(locale.read_number(&text, ""), Ok(value), "{locale} {text}");
            }
        }
    }
}

#[test]
fn a_sign_that_could_be_either_goes_by_the_locale_or_is_refused() {
    use NumberError::{AmbiguousComma, AmbiguousPoint};
    let cases = [
        ("en", [Ok(1250.0), Ok(1.25)]),
        ("de", [Ok(1.25), Ok(1250.0)]),
        ("fr", [Ok(1.25), Err(AmbiguousPoint)]),
        ("de-CH", [Err(AmbiguousComma), Ok(1.25)]),
        ("ar-EG", [Err(AmbiguousComma), Ok(1.25)]),
        ("und", [Err(AmbiguousComma), Ok(1.25)]),
    ];
    for (tag, expected) in cases {
        let read = |text| locale(tag).read_number(text, "");
        assert_eq!(["1,250", "1.250"].map(read), expected, "{tag}");
        assert_eq!(["2,5", "2.5", "٢٫٥٠٠"].map(read), [Ok(2.5); 3], "{tag}");
    }
}

#[test]
fn a_number_input_follows_a_change_of_locale_and_keeps_its_value() {
    let (mut screen, input) =
        show_one("de", NumberInput::new("Mass", 0.0..=5000.0).with_value(1.125));
    for (tag, text) in [("de", "1,125"), ("ar-EG", "١٫١٢٥"), ("en", "1.125")] {
        switch(&mut screen, tag);
        assert_eq!(screen.find("Mass").value().unwrap(), text);
        assert_eq!(screen.ui()[input].value(), 1.125);
    }
}

#[test]
fn text_is_read_in_the_locale_that_it_was_begun_in() {
    let (mut screen, input) = show_one("de", NumberInput::new("Mass", 0.0..=5000.0));
    screen.keys("Tab");
    screen.type_text("1,250");
    switch(&mut screen, "en");
    screen.keys("Enter");
    assert_eq!(screen.ui()[input].value(), 1.25);
    assert_eq!(screen.find("Mass").value().unwrap(), "1.25");
}

#[test]
fn a_number_input_refuses_what_its_locale_cannot_decide() {
    let (mut screen, input) =
        show_one("fr", NumberInput::new("Mass", 0.0..=5000.0).with_value(7.0));
    screen.keys("Tab");
    screen.type_text("1.250\n");
    assert_eq!(screen.ui()[input].value(), 7.0);
    assert_eq!(screen.announcements(), [NumberError::AmbiguousPoint.to_string()]);
}

#[cfg(feature = "collation")]
#[test]
fn a_sorted_table_is_sorted_again_for_another_locale() {
    let rows = ["Zebra", "Äpfel", "Birne"].map(|word| vec![word.to_owned()]).to_vec();
    let table = Table::new("Words", [Column::new("Word").sortable()], rows);
    let (mut screen, table) = show_one("de", table);
    screen.click("Word");
    assert_eq!(screen.ui()[table].model().concat(), ["Äpfel", "Birne", "Zebra"]);
    switch(&mut screen, "sv");
    assert_eq!(screen.ui()[table].model().concat(), ["Birne", "Zebra", "Äpfel"]);
}

#[test]
fn a_column_of_numbers_is_read_in_its_locale() {
    let order = |tag, texts: &[&str]| SortOrder::Ascending.arrange_in(&locale(tag), texts);
    assert_eq!(order("en", &["1.250", "90"]), [0, 1]);
    assert_eq!(order("de", &["1.250", "90"]), [1, 0]);
    assert_eq!(order("ar-EG", &["١٠", "٩", "\u{61c}-٢٠"]), [2, 1, 0]);
}

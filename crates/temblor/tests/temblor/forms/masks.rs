use super::*;

fn masked(mask: &str) -> Form<TextInput> {
    Form::new(TextInput::new("Field").with_mask(mask))
}

#[test]
fn a_filter_refuses_a_key_or_a_whole_paste_and_leaves_the_selection() {
    let mut form = Form::new(TextInput::new("Field").filter(|it| it.is_ascii_digit()));
    form.type_text("1a 2");
    assert_eq!(form.events(), ["Changed", "InputRefused", "InputRefused", "Changed"]);
    form.keys("Command+A");
    form.paste("1.5");
    form.set_value("Field", "-5");
    assert_eq!((form.widget().text(), form.widget().selection()), ("12", 0..2));
    form.paste(" 345\n");
    assert_eq!(form.widget().text(), "345");
}

#[test]
fn a_mask_types_its_fixed_characters() {
    for (mask, typed, text) in [
        ("(999) 999-9999", "5550", "(555) 0"),
        ("(999) 999-9999", "(555) 010-23456", "(555) 010-2345"),
        ("AA-999", "éß1x2", "Éß-12"),
        ("HH:HH", "0fgA1", "0F:A1"),
        ("1-999", "123", "1-123"),
        ("\\a99 %", "42", "a42 %"),
    ] {
        let mut form = masked(mask);
        form.type_text(typed);
        assert_eq!(form.widget().text(), text);
    }
}

#[test]
fn a_paste_is_taken_in_any_punctuation_or_refused_whole() {
    for (pasted, is_taken) in [
        ("5550102345", true),
        ("555.010.2345", true),
        ("+1 555 010 2345", true),
        ("+1 (555) 010-2345\r\n", true),
        ("+44 555 010 2345", false),
        ("55-50102345", false),
        ("555010234x", false),
    ] {
        let mut form = masked("+1 (999) 999-9999");
        form.paste(pasted);
        let wanted = if is_taken {
            ("+1 (555) 010-2345", "5550102345", "Changed")
        } else {
            ("", "", "InputRefused")
        };
        let event = form.events()[0];
        assert_eq!(
            (form.widget().text(), &*form.widget().unmasked_text(), event),
            wanted,
            "{pasted}"
        );
        assert_eq!(form.widget().fills_mask(), is_taken);
    }
}

#[test]
fn deleting_passes_over_fixed_characters_and_moves_the_rest_up() {
    let mut form = masked("99/99/99");
    form.type_text("123456");
    form.change(|field| field.select(3..3));
    form.keys("Backspace");
    assert_eq!((form.widget().text(), form.widget().selection()), ("13/45/6", 1..1));
    form.keys("Right Delete");
    assert_eq!((form.widget().text(), form.widget().selection()), ("13/56", 2..2));
    form.keys("Command+Z Command+Z");
    assert_eq!(form.widget().text(), "12/34/56");
}

#[test]
fn a_text_from_the_app_that_does_not_fit_can_be_deleted() {
    let mut form = masked("99");
    form.change(|field| field.set_text("n/a"));
    assert!(!form.widget().fills_mask());
    form.keys("Backspace Backspace Backspace");
    assert_eq!(form.widget().text(), "");
}

#[test]
fn random_edits_keep_to_the_mask_and_are_all_undone() {
    let keys = ["Left", "Right", "Shift+Left", "Backspace", "Delete", "Command+X", "Command+V"];
    let (mut form, mut roll) = (masked("(A9) x–99!"), 7_u64);
    for _ in 0..600 {
        roll = roll.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        match (roll >> 33) as usize % 14 {
            key @ ..7 => _ = form.keys(keys[key]),
            other => form.type_text(["é", "b", "1", "2", "3", "-", "4"][other - 7]),
        }
        let text = form.widget().text();
        let fits = |(it, place): (char, char)| match place {
            'A' => it.is_uppercase(),
            '9' => it.is_ascii_digit(),
            'x' => it.is_alphanumeric(),
            fixed => it == fixed,
        };
        assert!(
            text.chars().count() <= 10 && text.chars().zip("(A9) x–99!".chars()).all(fits),
            "{text}"
        );
    }
    assert!(form.events().iter().filter(|it| **it == "Changed").count() > 50);
    form.keys(&["Command+Z"; 400].join(" "));
    assert_eq!(form.widget().text(), "");
}

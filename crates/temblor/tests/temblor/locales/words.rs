use std::collections::HashSet;

use temblor::prelude::*;

use super::{locale, show, show_one, switch};

#[test]
fn the_app_follows_the_system_until_it_chooses() {
    let mut ui = Ui::new();
    assert_eq!(*ui.locale(), Locale::NEUTRAL);
    ui.set_system_locale(locale("fr"));
    assert_eq!(ui.locale().tag(), "fr");
    ui.set_locale(locale("de"));
    ui.set_system_locale(locale("ja"));
    assert_eq!(ui.locale().tag(), "de");
    ui.set_locale(None);
    assert_eq!(ui.locale().tag(), "ja");
}

#[test]
fn a_binding_follows_the_locale() {
    let (mut screen, _) = show_one("en", Label::following(|ui| ui.locale().format_number(0.5, 1)));
    assert!(screen.shows("0.5"));
    switch(&mut screen, "de");
    assert!(screen.shows("0,5"));
}

#[test]
fn a_node_takes_the_locale_of_the_subtree_that_it_is_moved_to() {
    let (mut screen, input) = show_one("en", NumberInput::new("Mass", 0.0..=9.0).with_value(0.5));
    screen.edit(|ui, _| {
        let arabic = ui.add(ui.root(), Panel::row().locale(locale("ar-EG")));
        ui.move_to(input, arabic, 0).unwrap();
    });
    assert_eq!(screen.find("Mass").value().unwrap(), "٠٫٥");
    assert_eq!(screen.bounds("Mass").x1, 400.0);
    assert_eq!(screen.screenshot(), screen.full_repaint());
}

#[test]
fn screen_readers_are_told_the_language_of_each_subtree() {
    let mut screen = show("de-AT", |_| {
        let quoted = Panel::row().locale(locale("ja")).with_children(Button::new("Inside"));
        (Button::new("Outside"), quoted)
    });
    assert_eq!(screen.find("Outside").language(), Some("de-AT"));
    assert_eq!(screen.find("Inside").language(), Some("ja"));
    switch(&mut screen, "ar-EG-u-nu-latn");
    assert_eq!(screen.find("Outside").language(), Some("ar-EG"));
}

#[test]
fn the_widgets_own_words_are_translated_while_they_show() {
    let mut screen = show("en", |_| {
        let number = NumberInput::new("Mass", 0.5..=9.0);
        (
            number,
            ColorPicker::new("Tint", Color::WHITE),
            Tabs::new("Tabs").with_children(Panel::row()),
        )
    });
    screen.edit(|ui, _| {
        ui.add(ui.root(), Toast::new("Saved"));
        ui.set_translator(|locale, phrase, _| {
            let german = match phrase.id {
                "hue" => "Farbton",
                "dismiss" => "Schließen",
                "page" => "Seite {number}",
                "number-between" => "Von {min} bis {max}",
                _ => return None,
            };
            (locale.language() == "de").then(|| german.into())
        });
    });
    assert!(["Hue", "Dismiss", "Page 1"].iter().all(|&word| screen.shows(word)));
    switch(&mut screen, "de");
    for word in ["Farbton", "Schließen", "Seite 1", "Hex code"] {
        assert!(screen.shows(word), "{word}");
    }
    screen.keys("Tab");
    screen.type_text("77\n");
    assert_eq!(screen.announcements().last().unwrap(), "Von 0,5 bis 9");
}

#[test]
fn braces_in_a_value_are_not_filled_in() {
    let ui = Ui::new();
    let values = [("min", "{max}"), ("max", "{")];
    let text = ui.translate(ui.root(), phrase::NUMBER_BETWEEN, &values);
    assert_eq!(text, "Enter a number from {max} to {");
}

#[test]
fn each_phrase_has_an_id_of_its_own() {
    let mut ids = HashSet::new();
    for Phrase { id, .. } in phrase::all() {
        assert!(ids.insert(id), "{id}");
    }
}

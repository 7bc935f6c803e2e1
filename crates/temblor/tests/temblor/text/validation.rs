use temblor::accesskit::Invalid;
use temblor::prelude::*;

use super::Form;

fn digits_only() -> TextInput {
    TextInput::new("Field")
        .validator(|text| text.parse::<u32>().map(drop).or(Err("Digits only".into())))
}

#[test]
fn an_error_shows_on_leaving_and_goes_as_soon_as_it_is_mended() {
    let mut form = Form::new(digits_only());
    let button = form.bounds("Next");
    form.type_text("1x");
    assert_eq!((form.field().error(), form.field().is_valid()), (None, false));

    form.keys("Tab");
    assert_eq!(form.field().error(), Some("Digits only"));
    assert_eq!(form.announcements(), ["Digits only"]);
    assert_eq!(form.find("Field").data().invalid(), Some(Invalid::True));
    assert!(form.bounds("Next").y0 > button.y0, "the message has room under the field");

    form.after("Shift+Tab END Backspace");
    assert_eq!((form.field().error(), form.bounds("Next")), (None, button));
}

#[test]
fn a_press_that_makes_the_error_show_still_clicks_its_button() {
    let mut form = Form::new(digits_only());
    form.app_mut().on_any(|_, events, _, _: &Clicked| events.push("Clicked"));
    let button = form.bounds("Next");
    form.click((button.center().x, button.y0 + 2.0));
    assert!(form.state().contains(&"Clicked"));
    assert_eq!(form.field().error(), Some("Digits only"));
}

#[test]
fn enter_submits_only_valid_text() {
    let mut form = Form::new(digits_only());
    form.type_text("\n7\n");
    assert_eq!(*form.state(), ["Rejected", "Changed", "Submitted"]);
}

#[test]
fn the_apps_own_error_stays_until_the_text_changes() {
    let mut form = Form::line("taken|");
    form.change(|field| field.set_error("That name is taken"));
    form.keys("Left Enter Tab Shift+Tab");
    assert_eq!(form.field().error(), Some("That name is taken"));
    form.type_text("free");
    assert_eq!(form.field().error(), None);
}

#[test]
fn a_field_of_fixed_height_keeps_its_box_and_gives_the_message_in_a_tooltip() {
    let mut form = Form::new(digits_only().height(32.0));
    assert!(!form.change(TextInput::validate));
    assert_eq!(form.ui().outline(form.field).height(), 32.0);
    // The announcement has the same name as the tooltip, so they are counted.
    let mentions = |form: &Form| form.labels().iter().filter(|it| *it == "Digits only").count();
    let hovering_shows_message = |form: &mut Form| {
        form.hover("Field");
        form.hover("Next");
        let before = mentions(form);
        form.hover("Field");
        form.play(std::time::Duration::from_secs(1));
        mentions(form) > before
    };
    assert!(hovering_shows_message(&mut form));
    form.type_text("7");
    assert_eq!(form.field().error(), None);
    assert!(!hovering_shows_message(&mut form));
}

#[test]
fn a_persistent_error_outlasts_typing_and_covers_the_validators() {
    let mut form = Form::new(digits_only());
    let button = form.bounds("Next");
    form.change(|field| field.set_persistent_error(Some("Taken".into())));
    form.type_text("1x\n");
    assert_eq!(form.field().error(), Some("Taken"));
    assert_eq!(form.announcements(), ["Taken"]);
    assert!(form.bounds("Next").y0 > button.y0, "the message has room under the field");

    form.change(|field| field.set_persistent_error(None));
    assert_eq!(form.field().error(), Some("Digits only"));
    form.keys("Backspace");
    assert_eq!((form.field().error(), form.bounds("Next")), (None, button));
}

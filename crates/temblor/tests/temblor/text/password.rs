use temblor::accesskit::Role;
use temblor::prelude::*;

use super::Form;

fn typed(password: &str) -> Form {
    let mut form = Form::new(TextInput::password("Field"));
    form.type_text(password);
    form
}

#[test]
fn passwords_of_one_length_look_and_sound_the_same() {
    let [one, other] = ["open sesame", "אב👨‍👩‍👧e\u{301}WW  ..i"].map(|password| {
        let mut form = typed(password);
        form.after("Left Left Shift+WORD+Left");
        assert_eq!(form.field().text(), password);
        assert_eq!(form.find("Field").role(), Role::PasswordInput);
        assert_eq!(form.find("Field").value(), Some("•".repeat(11)));
        let window = form.ui().root();
        (form.screenshot(), format!("{:?}", form.app_mut().start_accessibility(window)))
    });
    assert!(one.0.pixels() == other.0.pixels());
    assert_eq!(one.1, other.1);
}

#[test]
fn a_password_is_neither_copied_nor_cut_but_can_be_pasted() {
    let mut form = typed("secret");
    assert_eq!(form.after("Command+A Command+C Command+X Ctrl+Insert"), "|secret|");
    assert_eq!(form.clipboard(), None);
    assert_eq!(form.paste("from a vault\n"), "from a vault|");
}

#[test]
fn a_password_field_turns_the_input_method_off_unless_dead_keys_need_it() {
    let mut form = typed("|");
    assert_eq!(form.app().ime_area(form.ui().root()).is_some(), cfg!(target_os = "macos"));
    form.keys("Command+A");
    form.compose("x");
    assert_eq!(form.field().text(), "|");
}

#[test]
fn debug_output_has_every_text_but_a_password() {
    assert!(!format!("{:#?}", typed("secret").field()).contains("secret"));
    assert!(format!("{:?}", Form::line("public").field()).contains("public"));
}

#[test]
fn a_password_never_reaches_the_fonts() {
    let mut form = typed("");
    form.edit(|ui, _| ui.fonts_mut().set_system_fallback(true));
    form.type_text("密码");
    assert!(!form.edit(|ui, _| ui.fonts_mut().has_scanned_system()));
}

#[test]
fn a_double_click_does_not_show_where_the_spaces_are() {
    let mut form = typed("two words");
    form.click((25.0, 26.0));
    form.click((25.0, 26.0));
    assert_eq!(form.shown(), "|two words|");
}

#[test]
fn a_dead_key_joins_a_password_and_never_shows() {
    let mut form = typed("f");
    let before = form.screenshot();
    form.compose("^");
    assert!(form.screenshot().pixels() == before.pixels());
    assert_eq!(form.find("Field").value().as_deref(), Some("•"));
    form.compose("");
    form.input(temblor::Input::Ime(temblor::Ime::Commit("ê".into())));
    assert_eq!(form.shown(), "fê|");
}

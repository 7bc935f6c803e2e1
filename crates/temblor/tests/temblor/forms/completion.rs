use super::*;

fn fruit() -> Form<TextInput> {
    Form::new(TextInput::new("Fruit").with_children(Completion::new(FRUIT)))
}

#[test]
fn suggestions_are_ranked_and_ignore_case_and_accents() {
    let mut form = fruit();
    form.type_text("APP");
    assert_eq!(form.listed(), ["Apple", "Crab apple", "Pineapple"]);
    form.keys("Command+A");
    form.type_text("acai");
    assert_eq!(form.listed(), ["Açaí"]);
    form.type_text("x");
    assert_eq!(form.find("Fruit").data().is_expanded(), Some(false));
}

#[test]
fn a_pick_by_key_pointer_or_screen_reader_fills_the_field_in_one_edit() {
    let ways: [fn(&mut Form<TextInput>) -> bool; 3] = [
        |it| it.keys("Down Down Enter"),
        |it| it.click("Crab apple"),
        |it| it.act("Crab apple", Action::Click, None),
    ];
    for pick in ways {
        let mut form = fruit();
        form.type_text("app");
        form.events();
        pick(&mut form);
        assert_eq!((form.events(), form.widget().text()), (vec!["Changed"], "Crab apple"));
        assert_eq!((form.listed().len(), form.focused_label().unwrap()), (0, "Fruit".into()));
        form.keys("Command+Z");
        assert_eq!(form.widget().text(), "app");
    }
}

#[test]
fn enter_submits_what_was_typed_unless_the_user_went_into_the_list() {
    let mut form = fruit();
    form.type_text("a");
    form.keys("Enter");
    assert_eq!((form.events(), form.widget().text()), (vec!["Changed", "Submitted"], "a"));
    form.keys("Alt+Down Up");
    assert_eq!(form.focused_label().unwrap(), "Cherry");
    form.keys("Escape Down");
    assert_eq!((form.listed().len(), form.focused_label().unwrap()), (0, "Next".into()));
}

#[test]
fn options_can_follow_the_text_and_a_press_does_not_pass_to_a_new_option() {
    let mut text = None;
    let mut form = Form::built(|ui| {
        let typed = *text.insert(ui.signal(String::new()));
        let addresses = move |ui: &Ui| {
            ["a.org", "b.org"].map(|host| format!("{}@{host}", ui[typed].to_lowercase()))
        };
        let completion =
            Completion::new([""; 0]).unfiltered().follow(addresses, Completion::set_options);
        TextInput::new("Email").two_way(typed).with_children(completion)
    });
    form.type_text("Al");
    assert_eq!(form.listed(), ["al@a.org", "al@b.org"]);
    form.press("al@b.org");
    form.edit(|ui, _| ui[text.unwrap()] = "Bo".into());
    form.release();
    assert_eq!(form.widget().text(), "Bo");
    form.click("bo@b.org");
    assert_eq!(form.ui()[text.unwrap()], "bo@b.org");
}

#[test]
fn a_password_gets_no_suggestions() {
    let mut form = Form::new(TextInput::password("Secret").with_children(Completion::new(FRUIT)));
    form.type_text("app");
    form.keys("Alt+Down");
    assert_eq!((form.listed().len(), form.find("Secret").role()), (0, Role::PasswordInput));
}

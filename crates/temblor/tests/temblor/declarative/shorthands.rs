use super::*;

#[test]
fn a_tree_is_built_from_one_component() {
    let ui = Ui::build(|ui| {
        let name = ui.signal("Ada");
        label(move |ui| format!("Hello, {}", ui[name]))
    });
    assert_eq!(show(ui).labels(), ["Hello, Ada"]);
}

#[test]
fn an_optional_branch_is_built_for_each_value_and_not_for_none() {
    let mut ui = Ui::new();
    let selected = ui.signal(None);
    let details = |_: &mut Ui, id: &u32| Label::new(format!("Record {id}"));
    ui.add(ui.root(), Panel::column().child_if_some(move |ui| ui[selected], details));
    let mut screen = show(ui);
    assert!(screen.labels().is_empty());
    for (id, labels) in [(Some(1), vec!["Record 1"]), (Some(2), vec!["Record 2"]), (None, vec![])] {
        screen.edit(|ui, _| ui[selected] = id);
        assert_eq!(screen.labels(), labels);
    }
}

#[test]
fn a_widget_is_triggered_from_inside_its_parent_until_it_goes() {
    let mut ui = Ui::new();
    let shaker = ui.reserve();
    let decorator = UIShaker::deny().known_as(shaker).triggered_by::<Clicked>(UIShaker::shake);
    ui.add(ui.root(), Panel::column().with_children((Button::new("Inside"), decorator)));
    ui.add(ui.root(), Button::new("Outside"));
    let mut screen = show(ui);
    screen.click("Outside");
    assert!(!screen.ui()[shaker].is_enabled());
    screen.click("Inside");
    assert!(screen.ui()[shaker].is_enabled());

    let handlers = screen.app().stats().handlers;
    screen.edit(|ui, _| ui.remove(shaker));
    screen.click("Inside");
    assert_eq!(screen.app().stats().handlers, handlers - 1);
}

#[test]
fn a_handler_gets_the_handle_of_its_widget() {
    let mut screen = show(Ui::build(|_| {
        Button::new("Start").when_with_handle(|ui, button, _: &Clicked| ui[button].set_text("Stop"))
    }));
    screen.click("Start");
    assert_eq!(screen.labels(), ["Stop"]);
}

#[test]
fn a_bound_error_stays_while_its_condition_holds() {
    let mut ui = Ui::new();
    let name = ui.signal(String::new());
    let error = move |ui: &Ui| (ui[name].len() < 3).then(|| "Too short".to_owned());
    let field = TextInput::new("Name").two_way(name).follow(error, TextInput::set_persistent_error);
    let field = ui.add(ui.root(), field.focused());
    let mut screen = show(ui);
    for (letter, error) in [("A", Some("Too short")), ("d", Some("Too short")), ("a", None)] {
        screen.type_text(letter);
        assert_eq!(screen.ui()[field].error(), error);
    }
}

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

use temblor::prelude::*;
use temblor_scene::{Catalog, Document};

use super::Desk;

#[test]
fn a_new_action_sets_off_the_nearest_shaker_and_gives_it_an_id() {
    let mut desk = Desk::blank();
    desk.push("Add shaker");
    desk.push("Add button");
    desk.in_one_step(|desk| desk.push("Add an action"));
    assert!(desk.text().contains(r#"{ "do": "shake", "target": "shaker" }"#), "{}", desk.text());
    assert!(desk.document().root.children[1].on.contains_key("click"));
}

#[test]
fn menus_wire_a_value_under_a_condition() {
    let mut desk = Desk::form();
    desk.select("go");
    desk.push("Add an action");
    desk.choose("Action 2 verb", "Set");
    desk.choose("Action 2 target", "Label #title");
    desk.choose("Action 2 property", "Text");
    desk.fill("Action 2 value", "Welcome");
    desk.choose("Action 2 condition", "Text input #secret");
    desk.choose("Action 2 test", "Equal to");
    desk.fill("Action 2 tested value", "sesame");

    let title_after = |desk: &mut Desk, typed| {
        desk.keys("F5");
        desk.type_in("Password", typed);
        desk.click("Sign in");
        let title =
            desk.ui()[desk.ui().downcast::<Label>(desk.widget("title")).unwrap()].text().to_owned();
        desk.keys("F5");
        title
    };
    assert_eq!(title_after(&mut desk, "barley"), "Password, please");
    assert_eq!(title_after(&mut desk, "sesame"), "Welcome");
}

#[test]
fn every_choice_in_the_menus_is_taken() {
    let mut desk = Desk::form();
    desk.select("go");
    for menu in ["Action 1 event", "Action 1 test", "Action 1 condition", "Action 1 verb"] {
        for option in desk.options(menu) {
            desk.choose(menu, &option);
            assert_eq!(desk.find(menu).value(), Some(option));
        }
    }
}

#[test]
fn only_what_can_be_shaken_is_offered_for_a_shake() {
    let mut desk = Desk::form();
    desk.select("go");
    assert_eq!(desk.options("Action 1 target"), ["Shaker #no"]);
}

#[test]
fn actions_are_reordered_and_removed() {
    let mut desk = Desk::form();
    let verbs = |desk: &Desk| {
        desk.node("go").on["click"].iter().map(|it| it.verb.clone()).collect::<Vec<_>>()
    };
    desk.select("go");
    desk.push("Add an action");
    desk.choose("Action 2 verb", "Emit");
    desk.push("Do action 2 sooner");
    assert_eq!(verbs(&desk), ["emit", "shake"]);
    desk.push("Remove action 2");
    assert_eq!(verbs(&desk), ["emit"]);
}

#[test]
fn renaming_updates_targets_and_conditions_even_by_way_of_anothers_id() {
    let mut desk = Desk::form();
    desk.select("no");
    desk.in_one_step(|desk| desk.fill("Id", "go away"));
    desk.select("secret");
    desk.fill("Id", "пароль");
    let action = &desk.node("go").on["click"][0];
    assert_eq!(action.target.as_deref(), Some("go away"));
    assert_eq!(action.condition.as_ref().unwrap().target(), Some("пароль"));
}

#[test]
fn an_id_that_is_taken_or_needed_is_not_changed() {
    let mut desk = Desk::form();
    let before = desk.text();
    desk.select("no");
    desk.fill("Id", "card");
    assert!(desk.says("Another widget has the id “card”"));
    desk.keys("Ctrl+A Backspace Enter");
    assert!(desk.says("an action refers to it"));
    assert_eq!(desk.text(), before);
}

#[test]
fn deleting_what_an_action_refers_to_deletes_the_action_and_says_so() {
    for id in ["no", "secret"] {
        let mut desk = Desk::form();
        desk.select(id);
        desk.in_one_step(|desk| _ = desk.keys("Delete"));
        assert!(desk.node("go").on.is_empty() && desk.says("An action that referred to it"));
        Document::parse(desk.text(), &Catalog::standard()).unwrap();
    }
}

//! Templates, ties and lists in the inspector.

use temblor::prelude::*;

use super::Desk;
use super::variables::SHOP;

#[test]
fn a_property_is_switched_to_a_template_and_back() {
    let mut desk = Desk::on(SHOP);
    let before = desk.text();
    desk.select("plain");
    desk.push("Bind text");
    assert_eq!(desk.value_of("Text"), "Hello");
    desk.in_one_step(|desk| desk.enter("Hi, {{ who }}!"));
    assert!(desk.shows("Hi, Ada!"));
    // Where text would not do, the braces can be left out.
    desk.push("Bind opacity");
    desk.enter("n / 4");
    assert_eq!(desk.value_of("Opacity"), "{{ n / 4 }}");
    assert_eq!(desk.ui().opacity(desk.widget("plain")), 0.5);
    desk.push("Unbind opacity");
    desk.push("Unbind text");
    assert_eq!(desk.text(), before);
}

#[test]
fn a_wrong_template_stays_as_typed_with_the_reason_until_it_is_mended_or_given_up() {
    let mut desk = Desk::on(SHOP);
    let reason = |desk: &Desk| {
        let field = desk.ui().downcast::<TextInput>(desk.ui().focused(desk.ui().root()).unwrap());
        desk.ui()[field.unwrap()].persistent_error().map(String::from)
    };
    desk.select("cups");
    desk.fill("Text", "{{ variable }} cups");
    assert!(reason(&desk).unwrap().contains("`variable`"));
    desk.click("Variables");
    assert_eq!(desk.node("cups").bind["text"], "{{ n }} cups");
    desk.push("Add a variable");
    desk.click("Properties");
    assert_eq!(desk.value_of("Text"), "{{ variable }} cups");
    desk.reach("Text");
    desk.keys("Enter");
    assert!(desk.shows("0 cups") && reason(&desk).is_none());

    desk.fill("Text", "{{ 1 +");
    desk.keys("Escape");
    assert_eq!((desk.value_of("Text"), reason(&desk)), ("{{ variable }} cups".to_owned(), None));
}

#[test]
fn the_names_in_reach_and_the_filters_are_completed() {
    let mut desk = Desk::on(SHOP);
    desk.select("cost");
    desk.type_in("Text", "Only {{ pr");
    assert!(desk.shows("dish.price") && !desk.shows("dish.name"));
    desk.keys("Down Enter");
    assert_eq!(desk.node("cost").bind["text"], "Only {{ dish.price }}");
    desk.type_text("|mo");
    desk.click("money");
    desk.enter("('USD')");
    assert_eq!(desk.node("cost").bind["text"], "Only {{ dish.price|money('USD') }}");

    desk.select("cups");
    desk.type_in("Text", "{{ ");
    assert!(desk.shows("who") && !desk.shows("dish"));
}

#[test]
fn an_input_is_tied_to_a_variable_of_its_type_or_to_a_new_one() {
    let mut desk = Desk::on(SHOP);
    desk.select("guest");
    assert_eq!(desk.options("Tied to"), ["Nothing", "who", "A new variable"]);
    desk.in_one_step(|desk| desk.choose("Tied to", "A new variable"));
    assert_eq!(
        (desk.node("guest").tie.as_deref(), &*desk.variable("guest")),
        (Some("guest"), "\"\"")
    );
    desk.choose("Tied to", "who");
    assert_eq!(desk.value_of("Guest"), "Ada");
}

#[test]
fn a_node_is_repeated_and_its_items_name_follows_into_templates() {
    let mut desk = Desk::on(SHOP);
    desk.select("plain");
    assert_eq!(desk.options("Repeat for"), ["Once", "basket", "menu"]);
    desk.choose("Repeat for", "menu");
    desk.fill("Index name", "place");
    desk.choose("Key field", "name");
    desk.fill("Only items if", "item.price > 3");
    desk.push("Bind text");
    desk.enter("{{ place }}: {{ item.name }}");
    assert!(desk.shows("1: Cake") && !desk.shows("0: Tea"));
    desk.in_one_step(|desk| desk.fill("Item name", "n_th"));
    assert_eq!(desk.node("plain").bind["text"], "{{ place }}: {{ n_th.name }}");
    assert_eq!(desk.value_of("Only items if"), "{{ n_th.price > 3 }}");

    desk.select_row("row");
    desk.fill("Item name", "basket");
    assert!(desk.says("“basket” means something else there"));
}

#[test]
fn an_action_keeps_its_templates_through_other_edits() {
    let mut desk = Desk::on(SHOP);
    desk.select("more");
    desk.choose("Action 1 repeat for", "menu");
    desk.fill("Action 1 to", "n + item.price");
    desk.fill("Action 1 item name", "dish");
    desk.fill("Action 1 only items if", "dish.price > 3");
    desk.push("Add an action");
    desk.push("Do action 2 sooner");
    desk.push("Remove action 1");
    desk.keys("F5");
    desk.click("More");
    desk.click("More");
    assert!(desk.shows("5.5 cups"), "{}", desk.text());
}

#[test]
fn actions_change_variables_and_send_values() {
    let mut desk = Desk::on(SHOP);
    desk.select("more");
    desk.choose("Action 1 variable", "who");
    desk.fill("Action 1 to", "7");
    assert_eq!(desk.node("more").on["click"][0].arguments["to"], "7".into());
    desk.choose("Action 1 verb", "Append");
    assert_eq!(desk.options("Action 1 variable"), ["basket", "menu", "A new variable"]);
    desk.push("Add a field to action 1 with");
    desk.enter("price");
    desk.fill("Action 1 with price", "{{ n * 3 }}");
    desk.push("Add an action");
    desk.choose("Action 2 verb", "Emit");
    desk.push("Add a field to action 2 with");
    desk.fill("Action 2 with name", "{{ who }}");
    assert!(desk.node("more").on["click"][1].arguments["with"].to_string().contains("{{ who }}"));

    desk.select("buy");
    desk.choose("Action 2 verb", "Delete");
    assert_eq!(desk.value_of("Action 2 variable"), "dish");
    desk.keys("F5");
    desk.click("More");
    desk.click("Buy Tea");
    assert!(desk.shows("Total 6") && !desk.shows("Buy Tea") && desk.shows("Buy Cake"));
}

#[test]
fn an_id_in_a_repeated_node_is_offered_only_inside_it() {
    let mut desk = Desk::on(SHOP);
    desk.select("buy");
    assert_eq!(desk.options("Action 1 target"), ["Shaker #nod", "Shaker #no"]);
    desk.select("more");
    desk.push("Add an action");
    assert_eq!(desk.options("Action 2 target"), ["Shaker #no"]);
    assert!(
        !desk
            .options("Action 2 condition")
            .iter()
            .any(|it| it.contains("#row") || it.contains("#buy"))
    );
}

#[test]
fn a_menu_of_targets_has_only_its_choice_until_it_is_used() {
    let mut desk = Desk::on(SHOP);
    desk.select("buy");
    desk.reach("Action 1 target");
    let menu =
        desk.ui().downcast::<Dropdown>(desk.ui().focused(desk.ui().root()).unwrap()).unwrap();
    assert_eq!(desk.ui()[menu].options(), ["Shaker #nod"]);
    desk.keys("Down");
    assert_eq!(desk.node("buy").on["click"][0].target.as_deref(), Some("no"));
}

#[test]
fn several_nodes_are_edited_in_the_properties_that_they_share() {
    let mut desk = Desk::form();
    desk.pick(&["title", "go"]);
    assert!(desk.shows("2 widgets") && !desk.shows("Id") && !desk.shows("Max lines"));
    assert_eq!(desk.find("Text").placeholder(), Some("Mixed"));
    desk.in_one_step(|desk| desk.fill("Text", "Same"));
    assert_eq!([desk.property("title", "text"), desk.property("go", "text")], ["\"Same\""; 2]);
    desk.push("Bind text");
    desk.enter("{{ 1 + 1 }}");
    assert_eq!(desk.node("title").bind, desk.node("go").bind);
    assert_eq!(desk.node("go").bind["text"], "{{ 1 + 1 }}");
}

#[test]
fn a_property_with_no_value_yet_can_be_bound() {
    let scene = r#"{ "format": 1, "variables": { "day": "2027-01-31", "photo": "dot.png" }, "root": { "type": "panel",
        "children": [{ "type": "date_picker", "id": "when" }, { "type": "image", "id": "art" }] } }"#;
    let mut desk = Desk::on(scene);
    desk.files.put("/scenes/dot.png", super::red_picture());
    for (id, key, template) in [("when", "earliest", "{{ day }}"), ("art", "source", "{{ photo }}")]
    {
        desk.select(id);
        desk.push(&format!("Bind {key}"));
        desk.enter(template);
        assert_eq!(desk.node(id).bind[key], template);
    }
}

//! Making, editing and dissolving components.

use temblor_scene::Value;

use super::Desk;
use super::variables::SHOP;

const CARDS: &str = r#"{ "format": 1, "size": [400, 360], "variables": { "last": "nothing", "n": 1 },
  "components": { "card": {
    "parameters": { "name": "?", "hot": false, "price": 1 }, "variables": { "count": 0 },
    "root": { "type": "panel", "gap": 4, "children": [
      { "type": "label", "id": "title", "bind": { "text": "{{ name }}", "visible": "{{ not hot }}" } },
      { "type": "label", "id": "sum", "bind": { "text": "{{ name }} comes to {{ price * count }}" } },
      { "type": "slot" },
      { "type": "button", "id": "add", "bind": { "text": "Add {{ name }}" }, "on": { "click": [
        { "do": "assign", "variable": "count", "to": "{{ count + 1 }}" },
        { "do": "shake", "target": "nod" },
        { "do": "emit", "name": "added", "with": { "name": "{{ name }}" } } ] } },
      { "type": "shaker", "id": "nod" } ] } } },
  "root": { "type": "panel", "id": "page", "children": [
    { "type": "use", "id": "tea", "component": "card", "with": { "name": "Tea", "price": "{{ n + 1 }}" }, "padding": 8,
      "on": { "added": [{ "do": "assign", "variable": "last", "to": "{{ event.name }}" }] },
      "children": [{ "type": "label", "id": "new", "text": "New" }] },
    { "type": "use", "id": "cake", "component": "card", "with": { "name": "Cake" } },
    { "type": "label", "id": "title", "bind": { "text": "Last: {{ last }}" } },
    { "type": "shaker", "id": "no" } ] }
}"#;

impl Desk {
    /// Selects the row of the outline that has this `id`, whatever else it says.
    pub(super) fn select_row(&mut self, id: &str) {
        let row = self
            .labels()
            .into_iter()
            .find(|label| format!("{label},").contains(&format!(" #{id},")));
        self.click(&*row.unwrap());
        self.reach("Canvas");
    }
}

#[test]
fn a_repeated_subtree_becomes_a_component_whose_parameter_is_the_item() {
    let mut desk = Desk::on(SHOP);
    desk.select_row("row");
    desk.in_one_step(|desk| _ = desk.keys("Ctrl+K"));
    desk.fill("Component name", "offer");
    let (place, offer) = (desk.node("row"), &desk.document().components["offer"]);
    assert!(place.component() == Some("offer") && place.each.is_some());
    assert_eq!(Vec::from_iter(offer.parameters.keys()), ["dish"]);
    assert_eq!(desk.value_of("Parameter dish"), "{{ dish }}");
    desk.keys("F5");
    desk.click("Buy Cake");
    assert!(desk.shows("Total 3.5"));
}

#[test]
fn an_action_on_the_item_moves_to_the_use_and_still_works() {
    let delete = r#"{ "do": "delete", "variable": "dish" }"#;
    let mut desk = Desk::on(&SHOP.replace(
        r#""with": "{{ dish }}" }"#,
        &format!(r#""with": "{{{{ dish }}}}" }}, {delete}"#),
    ));
    desk.select_row("row");
    desk.keys("Ctrl+K");
    assert_eq!(desk.value_of("Action 1 event"), "Buy click");
    desk.keys("F5");
    desk.click("Buy Tea");
    assert!(desk.shows("Total 2") && !desk.shows("Buy Tea") && desk.shows("Buy Cake"));
}

#[test]
fn what_could_not_work_across_the_edge_is_refused_by_name() {
    let tied = SHOP.replace(
        r#"{ "type": "shaker", "id": "nod" }"#,
        r#"{ "type": "shaker", "id": "nod" }, { "type": "text_input", "tie": "dish.name" }"#,
    );
    let aimed_at = super::FORM.replace(
        r#""id": "side","#,
        r#""id": "side", "on": { "start": [{ "do": "shake", "target": "no" }] },"#,
    );
    for (scene, id, reason) in
        [(tied, "row", "is tied to “dish.name”"), (aimed_at, "card", "Panel #side acts on “no”")]
    {
        let mut desk = Desk::on(&scene);
        desk.select_row(id);
        desk.keys("Ctrl+K");
        assert!(desk.says(reason) && desk.document().components.is_empty(), "{reason}");
    }
}

#[test]
fn a_use_has_a_row_for_each_parameter_and_its_components_events() {
    let mut desk = Desk::on(CARDS);
    desk.select_row("cake");
    assert_eq!(desk.find("Gap").placeholder(), Some("4"));
    desk.fill("Parameter name", "Pie {{ n }}");
    desk.fill("Parameter price", "2,5");
    desk.push("Parameter hot");
    let expected = r#"{ "name": "Pie {{ n }}", "price": 2.5, "hot": true }"#;
    assert_eq!(desk.node("cake").properties["with"], expected.parse::<Value>().unwrap());
    desk.push("Add an action");
    assert_eq!(desk.value_of("Action 1 event"), "Added");
    desk.choose("Action 1 verb", "Assign");
    desk.type_in("Action 1 to", "{{ event.");
    desk.keys("Down Enter");
    desk.keys("F5");
    desk.click("Add Pie 1");
    assert!(desk.shows("Last: Pie 1") && desk.shows("Pie 1 comes to 2.5"));
}

#[test]
fn a_property_inside_becomes_a_parameter_which_is_renamed_and_deleted_in_its_uses_too() {
    let mut desk = Desk::on(CARDS);
    desk.select_row("tea");
    desk.push("Edit the component");
    desk.in_one_step(|desk| desk.push("Make gap a parameter"));
    let card = &desk.document().components["card"];
    assert_eq!((&card.parameters["gap"], &*card.root.bind["gap"]), (&4.0.into(), "{{ gap }}"));

    desk.select_row("add");
    assert_eq!(desk.options("Action 2 target"), ["Shaker #nod", "Shaker #no"]);
    assert_eq!(desk.options("Action 1 variable"), ["count", "last", "n", "A new variable"]);
    desk.choose("Action 2 target", "Shaker #no");
    desk.fill("Action 3 name", "added");
    assert_eq!(desk.value_of("Action 2 target"), "Shaker #no");

    desk.click("Variables");
    desk.fill("Name of name", "dish");
    desk.fill("Value of count", "3");
    assert!(desk.property("cake", "with").contains(r#""dish": "Cake""#));
    desk.push("Remove price");
    assert!(desk.says("Label #sum, in the component card"));
    desk.click("Select the first");
    desk.reach("Canvas");
    desk.keys("Delete");
    desk.push("Remove price");
    assert!(!desk.text().contains("price"));
}

#[test]
fn a_detached_use_does_what_it_did() {
    let mut desk = Desk::on(CARDS);
    let play = |desk: &mut Desk| {
        desk.keys("F5");
        desk.click("Add Tea");
        desk.click("Add Tea");
        let shown = ["Tea", "Tea comes to 4", "Cake comes to 0", "Last: Tea", "New"]
            .map(|it| desk.shows(it));
        let places = (desk.bounds("New"), desk.rect("tea"));
        desk.keys("F5");
        assert_eq!(shown, [true; 5], "{}", desk.text());
        places
    };
    let places = play(&mut desk);
    desk.select_row("tea");
    desk.in_one_step(|desk| desk.push("Detach from the component"));
    assert_eq!(desk.children("tea"), ["title_2", "sum", "new", "add", "nod"]);
    assert_eq!(desk.property("title_2", "text"), r#""Tea""#);
    assert_eq!(play(&mut desk), places);
}

#[test]
fn a_component_is_renamed_and_is_deleted_only_once_it_has_no_uses() {
    let mut desk = Desk::on(CARDS);
    desk.fill("Name of component card", "tile");
    desk.push("Remove component tile");
    assert!(desk.says("“tile” is in use") && desk.says("#cake"));
    desk.click("OK");
    for id in ["tea", "cake"] {
        desk.select_row(id);
        desk.keys("Delete");
    }
    desk.click("Scene settings");
    desk.in_one_step(|desk| desk.push("Remove component tile"));
    assert!(desk.document().components.is_empty());
}

#[test]
fn a_line_of_a_list_that_starts_empty_becomes_a_component_and_plain_widgets_again() {
    let line = r#"{ "type": "button", "id": "line", "each": { "in": "basket", "as": "it" },
        "bind": { "text": "Drop {{ it.name }}" }, "on": { "click": [{ "do": "delete", "variable": "it" }] } },"#;
    let mut desk =
        Desk::on(&SHOP.replace(r#"{ "type": "label", "id": "plain", "text": "Hello" },"#, line));
    desk.select_row("line");
    for (button, is_use) in [("Make a component of it", true), ("Detach from the component", false)]
    {
        desk.push(button);
        assert_eq!(desk.node("line").component().is_some(), is_use, "{:?}", desk.labels().last());
        desk.keys("F5");
        for button in ["Buy Tea", "Buy Cake", "Drop Tea"] {
            desk.click(button);
        }
        assert!(desk.shows("Total 3.5") && desk.shows("Drop Cake") && !desk.shows("Drop Tea"));
        desk.keys("F5");
    }
}

#[test]
fn a_tables_new_field_reaches_the_parameters_and_the_lists_that_take_its_items() {
    let stocked = SHOP.replace(r#""basket": []"#, r#""basket": [{ "name": "Jam", "price": 1 }]"#);
    for (scene, has_component) in [(SHOP, true), (&stocked, true), (&stocked, false)] {
        let mut desk = Desk::on(scene);
        if has_component {
            desk.select_row("row");
            desk.keys("Ctrl+K");
        }
        desk.click("Variables");
        desk.push("Add a field to menu");
        desk.enter("stock");
        desk.choose("Type of menu stock", "Number");
        desk.fill("Value of menu 1 stock", "5");
        let others = usize::from(has_component) + usize::from(scene != SHOP);
        assert_eq!(desk.text().matches(r#""stock": 0"#).count(), 1 + others, "{}", desk.text());
        assert!(desk.variable("menu").contains(r#""stock": 5"#));
    }
}

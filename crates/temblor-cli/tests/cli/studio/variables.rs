//! The Variables tab.

use temblor_scene::Value;

use super::Desk;

pub(super) const SHOP: &str = r#"{ "format": 1, "size": [400, 360],
  "variables": { "n": 2, "who": "Ada", "basket": [],
    "menu": [{ "name": "Tea", "price": 2 }, { "name": "Cake", "price": 3.5 }] },
  "root": { "type": "panel", "id": "page", "padding": 20, "gap": 8, "children": [
    { "type": "label", "id": "cups", "bind": { "text": "{{ n }} cups" } },
    { "type": "label", "id": "plain", "text": "Hello" },
    { "type": "label", "id": "sum", "bind": { "text": "Total {{ basket|total('price') }}" } },
    { "type": "text_input", "id": "guest", "label": "Guest" },
    { "type": "button", "id": "more", "text": "More",
      "on": { "click": [{ "do": "assign", "variable": "n", "to": "{{ n + 1 }}", "if": "{{ n < 4 }}" }] } },
    { "type": "panel", "id": "row", "flow": "row", "gap": 8, "each": { "in": "menu", "as": "dish" }, "children": [
      { "type": "label", "id": "cost", "bind": { "text": "{{ dish.name }} costs {{ dish.price }}" } },
      { "type": "button", "id": "buy", "bind": { "text": "Buy {{ dish.name }}" }, "on": { "click": [
        { "do": "shake", "target": "nod" }, { "do": "append", "variable": "basket", "with": "{{ dish }}" }] } },
      { "type": "shaker", "id": "nod" } ] },
    { "type": "shaker", "id": "no" } ] }
}"#;

impl Desk {
    fn with_variables(scene: &str) -> Self {
        let mut desk = Self::on(scene);
        desk.click("Variables");
        desk
    }

    pub(super) fn variable(&self, name: &str) -> String {
        self.document().variables[name].to_string()
    }

    /// Types over the text of the field that has the focus.
    pub(super) fn enter(&mut self, text: &str) {
        self.type_text(text);
        self.keys("Enter");
    }

    pub(super) fn value_of(&self, label: &str) -> String {
        self.find(label).value().unwrap_or_default()
    }
}

#[test]
fn a_variable_is_added_named_and_given_each_simple_type() {
    let mut desk = Desk::blank();
    desk.click("Variables");
    desk.in_one_step(|desk| desk.push("Add a variable"));
    desk.in_one_step(|desk| desk.fill("Name of variable", "score"));
    desk.fill("Value of score", "12,5");
    assert_eq!(desk.variable("score"), "12.5");
    desk.choose("Type of score", "Text");
    assert_eq!(desk.variable("score"), r#""12.5""#);
    desk.fill("Value of score", "{{ 1 + 1 }}");
    assert_eq!(desk.variable("score"), r#""{{ 1 + 1 }}""#);
    desk.choose("Type of score", "Flag");
    desk.push("Value of score");
    assert_eq!(desk.variable("score"), "true");
    desk.in_one_step(|desk| desk.push("Remove score"));
    assert!(desk.document().variables.is_empty());
}

#[test]
fn a_rename_follows_into_templates_and_keeps_the_row_under_the_caret() {
    let mut desk = Desk::with_variables(SHOP);
    let before = desk.text();
    desk.reach("Name of n");
    let place = desk.bounds("Name of n");
    // On its way it passes the name of another variable, and moves in the alphabet.
    desk.in_one_step(|desk| desk.type_in("Name of n", "basket_size"));
    assert_eq!(desk.bounds("Name of basket_size"), place);
    assert_eq!(desk.node("cups").bind["text"], "{{ basket_size }} cups");
    assert!(desk.text().contains(r#""variable": "basket_size", "to": "{{ basket_size + 1 }}""#));
    desk.fill("Name of basket_size", "n");
    assert_eq!(desk.text(), before);
    for wrong in ["who", "2nd", "a b"] {
        desk.fill("Name of n", wrong);
        assert!(desk.says("Not changed") && desk.text() == before, "{wrong}");
    }
}

#[test]
fn a_variable_that_is_in_use_stays_and_the_studio_says_where() {
    let mut desk = Desk::with_variables(SHOP);
    let before = desk.text();
    desk.choose("Type of n", "List");
    assert_eq!(desk.value_of("Type of n"), "Number");
    desk.push("Remove n");
    assert!(desk.says("Label #cups\nButton #more"), "{:?}", desk.labels());
    desk.click("Select the first");
    assert!(desk.selected() == Some("cups") && desk.text() == before);
}

#[test]
fn a_table_gains_and_loses_items_and_fields() {
    let mut desk = Desk::with_variables(SHOP);
    desk.push("Add an item to menu");
    desk.enter("Soup");
    desk.fill("Value of menu 3 price", "4");
    assert!(desk.shows("Soup costs 4"));
    desk.push("Move menu 3 up");
    desk.push("Remove menu 1");
    desk.push("Add a field to menu");
    desk.enter("hot");
    desk.choose("Type of menu hot", "Flag");
    desk.push("Value of menu 1 hot");
    desk.push("Add a field to menu");
    desk.enter("tags");
    desk.choose("Type of menu tags", "List");
    desk.push("Add an item to menu 2 tags");
    desk.enter("sweet");
    let expected = r#"[{ "name": "Soup", "price": 4, "hot": true, "tags": [] },
        { "name": "Cake", "price": 3.5, "hot": false, "tags": ["sweet"] }]"#;
    assert_eq!(desk.document().variables["menu"], expected.parse::<Value>().unwrap());
    desk.in_one_step(|desk| desk.push("Remove menu tags"));
    assert!(!desk.variable("menu").contains("tags"));
}

#[test]
fn a_record_has_a_row_for_each_field() {
    let mut desk = Desk::with_variables(SHOP);
    desk.choose("Type of who", "Record");
    desk.push("Add a field to who");
    desk.enter("age");
    desk.choose("Type of who age", "Number");
    desk.fill("Value of who age", "36");
    assert_eq!(desk.document().variables["who"], r#"{ "age": 36 }"#.parse::<Value>().unwrap());
}

#[test]
fn a_fields_new_name_follows_it_even_through_a_list_that_starts_empty() {
    let mut desk = Desk::with_variables(SHOP);
    desk.in_one_step(|desk| desk.fill("Name of menu price", "euros"));
    assert!(!desk.text().contains("price"));
    desk.keys("F5");
    desk.click("Buy Cake");
    assert!(desk.shows("Cake costs 3.5") && desk.shows("Total 3.5"));
}

#[test]
fn a_long_list_shows_a_page_at_a_time() {
    let numbers: Vec<_> = (1..=5000).map(|n| n.to_string()).collect();
    let mut desk = Desk::with_variables(
        &SHOP.replace(r#""who": "Ada""#, &format!(r#""all": [{}]"#, numbers.join(","))),
    );
    assert!(desk.shows("Value of all 10") && !desk.shows("Value of all 11"));
    desk.push("Later items of all");
    assert_eq!(desk.value_of("Value of all 11"), "11");
    desk.push("Add an item to all");
    desk.enter("7");
    assert!(desk.variable("all").ends_with("5000, 7]") && desk.shows("5001 to 5001 of 5001"));
}

#[test]
fn while_playing_it_shows_live_values_and_takes_others_without_changing_the_file() {
    let mut desk = Desk::with_variables(SHOP);
    desk.keys("F5");
    desk.click("More");
    assert_eq!(desk.value_of("Value of n"), "3");
    desk.click("Buy Tea");
    desk.fill("Value of basket 1 price", "9");
    desk.fill("Value of n", "40");
    assert!(desk.shows("40 cups") && desk.shows("Total 9") && !desk.shows("Name of n"));
    desk.push("Reset n");
    assert!(desk.shows("2 cups"));
    desk.fill("Value of n", "1");
    desk.keys("F5");
    assert_eq!(desk.value_of("Value of n"), "2");
    assert!(!desk.state().project().is_modified() && !desk.state().editor().can_undo());
}

#[test]
fn texts_are_translated_with_their_plural_forms() {
    let scene = SHOP
        .replace("{{ n }} cups", "{{ '{count} cups'|t(count=n) }}")
        .replace(r#""format": 1,"#, r#""format": 1, "locale": "pl","#);
    let mut desk = Desk::with_variables(&scene);
    desk.push("Add a language");
    desk.enter("pl");
    desk.push("Plural forms of {count} cups in pl");
    desk.fill("{count} cups in pl, few", "{count} kubki");
    assert!(desk.shows("2 kubki"));

    desk.click("Properties");
    desk.select("plain");
    desk.push("Translate text");
    desk.click("Variables");
    desk.push("Find texts for pl");
    desk.in_one_step(|desk| desk.fill("Hello in pl", "Cześć"));
    assert!(desk.shows("Cześć"));
    desk.push("Remove language pl");
    assert!(desk.shows("2 cups") && desk.document().translations.is_empty());
}

//! Cut, copy and paste, within a studio, between two, and from a text editor.

use temblor_cli::studio::Memory;
use temblor_scene::{Catalog, Document};

use super::{Desk, red_picture};

const SHOP: &str = r#"{ "format": 1, "variables": { "n": 1, "unused": 0, "lines": [{ "name": "Tea" }] },
  "translations": { "de": { "Add": "Dazu", "Other": "Anders" } },
  "components": { "spare": { "root": { "type": "panel" } },
    "card": { "root": { "type": "button", "bind": { "text": "{{ 'Add'|t }} {{ n }}" },
      "on": { "click": [{ "do": "shake", "target": "no" }, { "do": "hide", "target": "page" }] } } } },
  "root": { "type": "panel", "id": "page", "children": [
    { "type": "panel", "id": "shelf", "children": [
      // The best seller.
      { "type": "use", "component": "card", "id": "tea" },
      { "type": "image", "id": "logo", "source": "art/red.png" },
      { "type": "shaker", "id": "no" } ] },
    { "type": "panel", "id": "far", "each": { "in": "lines", "as": "line" }, "children": [
      { "type": "label", "bind": { "text": "{{ line.name }}" } } ] } ] } }"#;

const OTHER: &str = r#"{ "format": 1, "variables": { "n": "text" },
  "components": { "card": { "root": { "type": "label" } } },
  "root": { "type": "panel", "id": "page", "children": [{ "type": "label", "id": "no" }] } }"#;

impl Desk {
    fn clipboard(&mut self) -> String {
        self.edit(|ui, _| ui.clipboard().text()).unwrap_or_default()
    }

    fn paste(&mut self, text: &str) {
        self.edit(|ui, _| ui.clipboard().set_text(text));
        self.reach("Canvas");
        self.keys("Ctrl+V");
    }
}

fn open(file: &str, scene: &str) -> Desk {
    let files = Memory::default();
    files.put("/shop/art/red.png", red_picture());
    files.put(file, scene);
    Desk::start(&Catalog::standard(), files, Some(file))
}

#[test]
fn within_a_scene_a_paste_keeps_the_actions_whose_targets_are_there() {
    let mut desk = Desk::form();
    desk.select("go");
    desk.keys("Ctrl+C");
    desk.in_one_step(|desk| _ = desk.keys("Ctrl+V"));
    assert_eq!(desk.children("card"), ["title", "secret", "go", "go_2", "no"]);
    assert_eq!(desk.node("go_2").on, desk.node("go").on);

    desk.select_ids(&["title", "go"]);
    desk.in_one_step(|desk| _ = desk.keys("Ctrl+X"));
    desk.select("side");
    desk.keys("Ctrl+V");
    assert_eq!(
        (desk.children("side"), desk.selected_ids()),
        (vec!["title", "go"], vec!["go", "title"])
    );

    desk.click("Panel #card");
    desk.keys("Ctrl+C Ctrl+V Ctrl+V");
    assert_eq!(desk.children("page"), ["card", "card_2", "card_3", "side"]);
    assert_eq!(desk.property("card_3", "at"), "[64, 64]");
}

#[test]
fn a_paste_in_another_studio_brings_what_it_needs() {
    let (mut from, mut to) = (open("/shop/shop.json", SHOP), open("/other/other.json", OTHER));
    from.select("shelf");
    from.keys("Ctrl+C");
    let text = from.clipboard().replace('\n', "\r\n");
    to.in_one_step(|to| to.paste(&text));

    assert_eq!(to.children("shelf"), ["tea", "logo", "no_2"]);
    assert_eq!(to.property("logo", "source"), r#""../shop/art/red.png""#);
    let Document { variables, components, translations, .. } = to.document();
    assert!(variables.keys().eq(["n", "n_2"]) && components.keys().eq(["card", "card_2"]));
    assert_eq!(translations["de"].to_string(), r#"{ "Add": "Dazu" }"#);
    let card = &components[to.node("tea").component().unwrap()].root;
    assert_eq!(card.bind["text"], "{{ 'Add'|t }} {{ n_2 }}");
    assert!(card.actions().map(|it| it.target.as_deref()).eq([Some("no_2")]));
    assert!(to.says("An action was left out") && to.says("“n” is called “n_2”"));
    assert!(to.text().contains("// The best seller."));
}

#[test]
fn a_lists_item_becomes_a_variable_only_outside_its_list() {
    let mut desk = open("/shop/shop.json", SHOP);
    desk.edit(|ui, studio| studio.select_all(ui, vec![vec![1, 0]]));
    desk.reach("Canvas");
    desk.keys("Ctrl+C Ctrl+V");
    assert!(desk.children("far").len() == 2 && !desk.document().variables.contains_key("line"));
    desk.select("shelf");
    desk.keys("Ctrl+V");
    assert_eq!(desk.document().variables["line"].to_string(), r#"{ "name": "Tea" }"#);
}

#[test]
fn json_from_a_text_editor_is_pasted_and_other_text_is_refused() {
    let label = r#"{ "type": "label", "text": "Hi" }"#;
    let mut desk = Desk::form();
    for (text, count) in [
        (format!("\u{feff}{label}"), 1),
        (format!("// Two.\r\n{label},\r\n{label}, // The end."), 2),
        (format!("[{label}, {label}]"), 2),
        (format!(r#"{{ "format": 1, "root": {label} }}"#), 1),
    ] {
        desk.select("side");
        desk.paste(&text);
        assert_eq!(desk.children("side"), vec!["label"; count], "{text}");
        desk.keys("Ctrl+Z");
    }
    let before = desk.text();
    for (text, reason) in [
        ("Dear Ada", "the clipboard holds no widgets"),
        (r#"{ "type": "lable" }"#, "unknown type `lable`"),
        (r#"{ "name": "Ada" }"#, "`type`"),
        (r#"{ "format": 9, "root": {} }"#, "format 9 is newer"),
        (r#"{ "type": "label", "bind": { "text": "{{ lost }}" } }"#, "`lost`"),
    ] {
        desk.paste(text);
        assert!(desk.says("Not pasted") && desk.says(reason), "{text}: {:?}", desk.labels());
        assert_eq!(desk.text(), before);
    }
}

#[test]
fn a_focused_field_keeps_the_clipboards_keys() {
    let mut desk = Desk::form();
    desk.select("title");
    desk.reach("Text");
    desk.keys("End Ctrl+C Ctrl+X");
    assert_eq!((desk.clipboard(), desk.children("card").len()), (String::new(), 4));
    desk.keys("Ctrl+A Ctrl+X Ctrl+V Ctrl+V");
    assert_eq!(desk.property("title", "text"), r#""Password, pleasePassword, please""#);
    assert_eq!(desk.selected_ids(), ["title"]);
}

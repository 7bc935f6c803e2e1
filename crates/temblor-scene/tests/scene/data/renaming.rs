use temblor_scene::{Catalog, Document, Value};

use super::cafe::CAFE;
use super::scene_with;
use crate::read;

/// Each `§` is the scene's variable, and each `¤` is the component's parameter.
fn scene(variable: &str, parameter: &str) -> Document {
    let keys = r#""variables": { "§": [{ "n": 1 }], "other": "n" }, "components": {
        "sees": { "root": { "type": "label", "bind": { "text": "{{ §|length }}" } } },
        "hides": { "parameters": { "¤": 0 }, "root": { "type": "label", "bind": { "text": "{{ ¤ }}" } } } }"#;
    let children = r#"{ "type": "label", "text": "{{ n }}", "bind": { "name": "n {{ §[0].n + §|length }} {{ 'n'|t(n=§[0].n) }}" } },
        { "type": "slider", "tie": "§.0.n" },
        { "type": "label", "each": { "in": "§", "as": "n", "if": "{{ n.n > 0 }}" }, "bind": { "text": "{{ n.n }}" } },
        { "type": "use", "component": "hides", "with": { "¤": "{{ §|length }}" }, "on": { "start": [
          { "do": "append", "variable": "§", "with": { "n": "{{ §|length }}" }, "if": "{{ not § }}" } ] } }"#;
    read(&scene_with(keys, children).replace('§', variable).replace('¤', parameter))
}

#[test]
fn a_rename_follows_into_every_expression_and_leaves_namesakes_alone() {
    let mut document = scene("n", "n");
    document.rename_variable(None, "n", "lines").unwrap();
    assert_eq!(document, scene("lines", "n"));
    document.rename_variable(Some("hides"), "n", "count").unwrap();
    assert_eq!(document, scene("lines", "count"));
}

#[test]
fn a_name_that_is_taken_or_bad_changes_nothing() {
    for wanted in ["other", "n", "two words", "if", ""] {
        let mut document = scene("lines", "count");
        assert!(document.rename_variable(None, "lines", wanted).is_err(), "{wanted}");
        assert_eq!(document, scene("lines", "count"));
    }
}

#[test]
fn a_component_is_renamed_with_its_uses() {
    let mut document = read(CAFE);
    assert!(document.rename_component("card", "screen").is_err());
    document.rename_component("card", "tile").unwrap();
    assert_eq!(document.check(&Catalog::standard()), Ok(()));
    assert!(document.components.contains_key("tile"));
}

#[test]
fn an_editor_can_learn_the_names_in_reach_and_those_in_use() {
    let document = scene("lines", "count");
    let names = document.names_at(None, &[2]);
    assert_eq!(names[0], ("n".to_owned(), r#"{ "n": 1 }"#.parse::<Value>().ok()));
    assert_eq!(names.len(), 3);
    assert_eq!(document.names_at(Some("hides"), &[])[0], ("count".to_owned(), Some(0.0.into())));
    assert_eq!(Vec::from_iter(document.root.free_names()), ["lines"]);
}

//! Saved files are tidy and stable, and read back the same.

use temblor_scene::{Catalog, Document};

use crate::random::Dice;
use crate::{SIGN_IN, read};

#[test]
fn any_scene_survives_being_written_and_read() {
    let catalog = Catalog::standard();
    for seed in 0..300 {
        let document = Dice::new(seed).document(&catalog);
        let text = document.to_json(&catalog);
        assert_eq!(Document::parse(&text, &catalog), Ok(document), "seed {seed}:\n{text}");
    }
}

#[test]
fn a_file_has_a_line_for_each_key_and_action() {
    let text = r#"{ "root": { "on": { "click": [{ "value": "Bye", "target": "b", "property": "text", "do": "set" }] },
        "size": [8e1, "50%"], "text": "Hi", "id": "b", "type": "button" }, "format": 1 }"#;
    let tidy = r#"{
  "format": 1,
  "root": {
    "type": "button",
    "id": "b",
    "text": "Hi",
    "size": [80, "50%"],
    "on": {
      "click": [
        { "do": "set", "target": "b", "property": "text", "value": "Bye" }
      ]
    }
  }
}
"#;
    assert_eq!(read(text).to_json(&Catalog::standard()), tidy);
}

#[test]
fn one_edit_changes_one_line() {
    let (catalog, mut document) = (Catalog::standard(), read(SIGN_IN));
    let before = document.to_json(&catalog);
    document.node_mut(&[0, 2]).unwrap().properties.insert("times".to_owned(), 6.5.into());
    let after = document.to_json(&catalog);
    let changed: Vec<_> =
        before.lines().zip(after.lines()).filter(|(old, new)| old != new).collect();
    assert_eq!(changed, [(r#"            "times": 4,"#, r#"            "times": 6.5,"#)]);
    assert_eq!(before.lines().count(), after.lines().count());
}

#[test]
fn comments_are_written_back_even_when_their_key_has_gone() {
    let catalog = Catalog::standard();
    let commented = SIGN_IN.replace(r#""radius": 8,"#, "\"radius\": 8, // As in the logo.");
    let mut document = read(&commented);
    let text = document.to_json(&catalog);
    assert!(text.contains("// As in the logo.\n        \"radius\": 8,"), "{text}");
    assert_eq!(read(&text), document);

    document.node_mut(&[0]).unwrap().properties.remove("radius");
    assert!(document.to_json(&catalog).contains("// As in the logo."));
}

#[test]
fn a_comment_stays_with_a_list_that_is_empty() {
    let document = read(
        r#"{ "format": 1, "root": { "type": "panel",
            "on": { /* "start": [] */ },
            "children": [ /* None yet. */ ] } }"#,
    );
    assert_eq!(read(&document.to_json(&Catalog::standard())), document);
}

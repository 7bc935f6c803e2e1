//! The keys `locale` and `layout_direction`.

use crate::{refusal, scene_of, show};

#[test]
fn a_scene_and_a_node_each_set_a_locale_and_a_node_can_keep_its_direction() {
    let scene = r#"{ "format": 1, "locale": "ar-EG", "root": { "type": "panel", "children": [
        { "type": "button", "text": "Mirrored", "size": [100, 32] },
        { "type": "panel", "layout_direction": "left_to_right",
          "children": [{ "type": "button", "text": "Kept", "size": [100, 32] }] },
        { "type": "number_input", "label": "Mass", "value": 0.5, "locale": "de" }
    ] } }"#;
    let (screen, _) = show(scene);
    assert_eq!((screen.bounds("Mirrored").x0, screen.bounds("Kept").x0), (300.0, 0.0));
    assert_eq!(screen.find("Mass").value().unwrap(), "0,5");
}

#[test]
fn a_name_that_is_no_tag_is_refused_with_an_example() {
    let message = refusal(&scene_of(r#"{ "type": "panel", "locale": "Arabic (Egypt)" }"#));
    assert!(message.contains(r#"a locale such as "de" or "ar-EG""#), "{message}");
}

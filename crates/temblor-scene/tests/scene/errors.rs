//! What a bad scene is told.

use temblor_scene::Catalog;

use crate::{SIGN_IN, read, refusal, scene_of};

#[track_caller]
fn after(clean: &str, edit: &str) -> String {
    assert!(SIGN_IN.contains(clean));
    refusal(&SIGN_IN.replacen(clean, edit, 1))
}

#[test]
fn an_unknown_key_gives_its_place_its_node_and_the_nearest_name() {
    assert_eq!(
        after("amplitude_y", "amplitud_y"),
        "16:62: in root.children[0].children[2] (shaker `no`): unknown key `amplitud_y`; did you mean `amplitude_y`?"
    );
}

#[test]
fn unknown_names_of_every_sort_get_the_nearest() {
    for (clean, edit, message) in [
        (
            r#""label""#,
            r#""lable""#,
            "13:21: in root.children[0].children[0] (lable): unknown type `lable`; did you mean `label`?",
        ),
        (
            r#""click""#,
            r#""clik""#,
            "15:21: in root.children[0].children[1] (button `go`): unknown event `clik`; did you mean `click`?",
        ),
        (r#""shake""#, r#""shak""#, "unknown action `shak`; did you mean `shake`?"),
        (
            r#""target": "no""#,
            r#""target": "crad""#,
            "15:58: in root.children[0].children[1] (button `go`): unknown target `crad`; did you mean `card`?",
        ),
        (r#""title""#, r#""titel""#, "3:3: unknown key `titel`; did you mean `title`?"),
        (r#""children""#, r#""childern""#, "did you mean `children`?"),
        (r#""times": 4"#, r#""preset": "denny""#, "unknown value `denny`; did you mean `deny`?"),
        (
            r#""times": 4"#,
            r#""waveform": "jiter""#,
            "unknown value `jiter`; did you mean `jitter`?",
        ),
        (
            r#""radius": 8"#,
            r#""shadow": { "blurr": 2 }"#,
            "unknown key `blurr`; did you mean `blur`?",
        ),
        (r##""#313244""##, r#""acent""#, "unknown theme colour `acent`; did you mean `accent`?"),
    ] {
        let error = after(clean, edit);
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn duplicates_are_refused_at_the_second() {
    assert!(after(r#""id": "go""#, r#""id": "card""#).starts_with("14:37: "));
    assert!(after(r#""id": "go""#, r#""id": "card""#).contains("duplicate id `card`"));
    assert!(
        after(r#""radius": 8"#, r#""radius": 8, "radius": 9"#).ends_with("duplicate key `radius`")
    );
    assert!(
        after(r#""do": "shake""#, r#""do": "shake", "do": "hide""#).ends_with("duplicate key `do`")
    );
}

#[test]
fn a_value_out_of_range_is_told_the_range() {
    assert!(
        after(": 400,", ": -1,")
            .ends_with("`duration_ms`: expected a number from 0 to 86400000, found -1")
    );
    assert!(after(": 12,", ": 1e999,").ends_with("the number `1e999` is out of range"));
    assert!(
        after("[400, 300]", "[400, 0]").starts_with("4:17: `size`: expected a number from 1 to")
    );
    assert!(after(r#""times": 4"#, r#""seed": 1.5"#).contains("expected a whole number"));
    assert!(
        after(r#""times": 4"#, r#""waveform": { "damping": 2 }"#)
            .contains("`damping`: expected a number from 0 to 0.99")
    );
    assert!(
        refusal(&scene_of(r#"{ "type": "slider", "value": 5 }"#))
            .ends_with("5 is outside the `range`, 0 to 1")
    );
}

#[test]
fn a_newer_format_is_refused_by_number_whatever_else_it_has() {
    let error = refusal(r#"{ "scenes": [null], "format": 2 }"#);
    assert_eq!(error, "1:31: format 2 is newer than this version of Temblor, which reads format 1");
}

#[test]
fn keys_that_contradict_each_other_are_refused() {
    assert!(
        after(r#""times": 4"#, r#""times": 4, "frequency": 9"#)
            .ends_with("give `times` or `frequency`, not both")
    );
}

#[test]
fn an_action_must_suit_its_target() {
    assert!(
        after(r#""target": "no""#, r#""target": "card""#)
            .ends_with("`shake` cannot be done to the panel `card`; its target must be a shaker")
    );
    assert!(
        after(r#", "target": "no""#, "").ends_with("`shake` needs a `target`: the `id` of a node")
    );
    let set = r#""do": "set", "property": "times", "value": "often""#;
    assert!(after(r#""do": "shake""#, set).contains("`value`: expected a number"));
    let test = r#""if": { "target": "card", "empty": true }, "do": "shake""#;
    assert!(
        after(r#""do": "shake""#, test)
            .ends_with("this panel has no value; name a `property` to test")
    );
}

#[test]
fn a_decorator_is_neither_a_root_nor_a_parent() {
    assert!(
        refusal(r#"{ "format": 1, "root": { "type": "shaker" } }"#).contains("cannot be the root")
    );
    assert!(
        refusal(&scene_of(r#"{ "type": "shaker", "children": [{ "type": "label" }] }"#))
            .contains("has no children")
    );
}

#[test]
fn several_problems_come_in_the_order_of_the_file() {
    let error = refusal(
        &SIGN_IN.replace("times", "tims").replace("radius", "radus").replace("title", "zitle"),
    );
    let lines: Vec<_> = error.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!(lines, ["3", "11", "17"]);
}

#[test]
fn columns_count_characters() {
    assert!(
        refusal(r#"{ "title": "地震", "x": 1, "format": 1, "root": { "type": "panel" } }"#)
            .starts_with("1:18: ")
    );
}

#[test]
fn an_edited_document_is_checked_as_a_file_is() {
    let mut document = read(SIGN_IN);
    document.node_mut(&[0]).unwrap().children.pop();
    let error = document.check(&Catalog::standard()).unwrap_err().to_string();
    assert!(
        error.starts_with("in root.children[0].children[1] (button `go`): unknown target `no`"),
        "{error}"
    );
}

#[test]
fn what_is_selected_or_sorted_must_be_there() {
    for (node, message) in [
        (r#"{ "type": "dropdown", "options": ["A"], "selected": 1 }"#, "there are 1 `options`"),
        (
            r#"{ "type": "table", "columns": ["A"], "sort": { "column": 1 } }"#,
            "column 1 is out of range",
        ),
        (
            r#"{ "type": "tree", "items": [{ "text": "A", "items": ["Leaf"] }], "selected": "Lef" }"#,
            "did you mean `Leaf`?",
        ),
    ] {
        assert!(refusal(&scene_of(node)).contains(message), "{node}");
    }
}

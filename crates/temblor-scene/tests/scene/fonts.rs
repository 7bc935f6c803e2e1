//! Font families that are not there.

use temblor_scene::{Assets, Catalog, Document};

#[test]
fn a_missing_family_is_found_wherever_it_is_first_named_and_the_scene_opens() {
    let text = r#"{ "format": 1,
        "theme": { "font_family": "Absent A" },
        "root": { "type": "panel", "theme": { "font_family": "noto sans" }, "children": [
            { "type": "text_input", "font_family": "Absent B" },
            { "type": "label", "font_family": "monospace", "spans": [{ "text": "x", "font_family": "Absent C" }] },
            { "type": "label", "id": "note", "font_family": "Absent B", "on": { "start": [
                { "do": "set", "target": "note", "property": "text", "value": "Absent D" },
                { "do": "set", "target": "note", "property": "font_family", "value": "Absent E" } ] } } ] } }"#;
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let (document, warnings) =
        Document::open_with_warnings(&file, &Catalog::standard(), &Assets::default()).unwrap();
    assert_eq!(document, crate::read(text));

    let problems = warnings.unwrap().problems().to_vec();
    let marked = problems.iter().map(|it| &text[it.location.clone().unwrap().bytes]);
    let expected = ["A", "B", "C", "E"].map(|letter| format!("\"Absent {letter}\""));
    assert_eq!(marked.collect::<Vec<_>>(), expected);
    assert!(
        problems.iter().all(|it| it.message.ends_with("a loaded family: `Inter`, `Noto Sans`"))
    );
}

//! Properties that name an `id` follow it through edits.

use temblor_cli::studio::model::{Edit, Editor};
use temblor_scene::{Assets, Catalog, Document};

#[test]
fn a_neighbour_and_a_menus_action_follow_a_rename_and_go_with_what_they_name() {
    let text = r#"{ "format": 1, "root": { "type": "panel", "children": [
        { "type": "action", "id": "save" },
        { "type": "button", "id": "quit" },
        { "type": "menu_bar", "neighbours": { "up": "quit" }, "items": [{ "label": "File", "items": [{ "action": "save" }] }] }
    ] } }"#;
    let catalog = Catalog::standard();
    let document = Document::parse(text, &catalog).unwrap();
    let mut editor = Editor::new(catalog.clone(), Assets::default(), document);
    for (edit, expected) in [
        (Edit::Rename(vec![0], "keep".into()), &["quit", "keep"][..]),
        (Edit::Delete(vec![1]), &["keep"]),
        (Edit::Delete(vec![0]), &[]),
    ] {
        editor.apply(&edit).unwrap();
        let document = editor.document();
        assert_eq!(Vec::from_iter(document.root.children.last().unwrap().references()), expected);
        document.check(&catalog).unwrap();
    }
}

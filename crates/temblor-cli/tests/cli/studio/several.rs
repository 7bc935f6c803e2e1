//! Several nodes at once, groups, and how the outline shows components and lists.

use temblor::Input;
use temblor::prelude::*;
use temblor_cli::studio::model::{Edit, Editor};
use temblor_scene::{Assets, Catalog, Document};

use super::Desk;

const BOARD: &str = r#"{ "format": 1, "size": [400, 300], "root": { "type": "panel", "id": "page", "children": [
  { "type": "label", "id": "flowing", "text": "In the flow" },
  { "type": "button", "id": "a", "text": "First", "at": [40, 60.5], "on": { "click": [{ "do": "hide", "target": "b" }] } },
  { "type": "label", "id": "b", "text": "A second one", "at": [200, 120], "margin": 6 },
  { "type": "button", "id": "c", "text": "Third", "pins": { "right": 20, "bottom": 20 } } ] } }"#;

const PARTS: &str = r#"{ "format": 1, "variables": { "lines": [1, 2] },
  "components": {
    "card": { "root": { "type": "panel", "children": [{ "type": "slot" },
      { "type": "button", "text": "Go", "on": { "click": [{ "do": "shake", "target": "no" }, { "do": "hide", "target": "own" }] } },
      { "type": "label", "id": "own" }] } },
    "shy": { "root": { "type": "button", "id": "no", "on": { "click": [{ "do": "hide", "target": "no" }] } } } },
  "root": { "type": "panel", "id": "page", "children": [
    { "type": "use", "component": "card", "id": "tea" },
    { "type": "label", "id": "line", "each": { "in": "lines", "as": "it" } },
    { "type": "shaker", "id": "no" } ] } }"#;

impl Desk {
    /// Clicks a row of the outline with keys held.
    fn click_with(&mut self, held: Modifiers, row: &str) {
        self.input(Input::Modifiers(held));
        self.click(row);
        self.input(Input::Modifiers(Modifiers::empty()));
    }

    /// The `id`s of the selected nodes, in the order of the alphabet.
    pub(super) fn selected_ids(&self) -> Vec<&str> {
        let editor = self.state().editor();
        let nodes = editor.selected().iter().map(|path| editor.root().descendant(path).unwrap());
        let mut ids: Vec<_> = nodes.map(|it| it.id.as_deref().unwrap_or(&it.type_name)).collect();
        ids.sort_unstable();
        ids
    }

    /// Selects the nodes with these `id`s, and gives the canvas the keys.
    pub(super) fn select_ids(&mut self, ids: &[&str]) {
        self.edit(|ui, studio| {
            let paths = ids.iter().map(|id| studio.editor().path_of(id).unwrap()).collect();
            studio.select_all(ui, paths);
        });
        self.reach("Canvas");
    }
}

#[test]
fn shift_ctrl_and_select_all_choose_several_rows() {
    let mut desk = Desk::form();
    desk.click("Label #title");
    desk.click_with(Modifiers::SHIFT, "Button #go");
    assert_eq!((desk.selected_ids(), desk.selected()), (vec!["go", "secret", "title"], Some("go")));
    desk.click_with(Modifiers::COMMAND, "Text input #secret");
    assert_eq!(desk.selected_ids(), ["go", "title"]);
    desk.keys("Ctrl+A");
    assert_eq!(desk.selected_ids(), ["go", "no", "secret", "title"]);
    desk.click("Scene settings");
    desk.reach("Canvas");
    desk.keys("Ctrl+A");
    assert_eq!(desk.selected_ids(), ["card", "side"]);
}

#[test]
fn all_that_is_selected_is_duplicated_moved_and_deleted_in_one_step() {
    let mut desk = Desk::form();
    desk.select_ids(&["go", "no"]);
    desk.in_one_step(|desk| _ = desk.keys("Ctrl+D"));
    assert_eq!(desk.children("card"), ["title", "secret", "go", "no", "go_2", "no_2"]);
    assert_eq!(desk.node("go_2").on["click"][0].target.as_deref(), Some("no_2"));

    desk.in_one_step(|desk| _ = desk.keys("Alt+Up"));
    assert_eq!(desk.children("card"), ["title", "secret", "go", "go_2", "no_2", "no"]);
    desk.select_ids(&["title", "secret"]);
    let side = desk.corner("side");
    desk.in_one_step(|desk| _ = desk.drag("Label #title", side));
    assert_eq!(desk.children("side"), ["title", "secret"]);

    desk.select_ids(&["side", "title", "no"]);
    desk.in_one_step(|desk| _ = desk.keys("Delete"));
    assert_eq!((desk.children("page"), desk.children("card").len()), (vec!["card"], 3));
    assert!(desk.says("2 actions that referred to it were deleted too"));
}

#[test]
fn grouping_and_ungrouping_leave_free_widgets_where_they_are() {
    let mut desk = Desk::on(BOARD);
    let places = |desk: &Desk| ["flowing", "a", "b", "c"].map(|id| desk.rect(id));
    let (text, before) = (desk.text(), places(&desk));
    desk.select_ids(&["a", "b"]);
    desk.in_one_step(|desk| _ = desk.keys("Ctrl+G"));
    assert_eq!((desk.children("page"), places(&desk)), (vec!["flowing", "panel", "c"], before));
    desk.keys("Ctrl+Shift+G");
    assert_eq!((desk.text(), desk.selected_ids()), (text, vec!["a", "b"]));

    desk.keys("Ctrl+A Ctrl+G");
    assert_eq!((desk.children("page"), places(&desk)), (vec!["panel"], before));
    desk.in_one_step(|desk| _ = desk.keys("Ctrl+Shift+G"));
    assert_eq!(places(&desk), before);
}

#[test]
fn a_group_in_the_flow_keeps_the_layout() {
    let mut desk = Desk::form();
    let places = |desk: &Desk| ["title", "secret", "go"].map(|id| desk.rect(id));
    let (text, before) = (desk.text(), places(&desk));
    desk.select_ids(&["title", "secret"]);
    desk.keys("Ctrl+G");
    assert_eq!((desk.children("card"), places(&desk)), (vec!["panel", "go", "no"], before));
    desk.keys("Ctrl+Shift+G");
    assert_eq!(desk.text(), text);

    desk.select_ids(&["title", "side"]);
    desk.keys("Ctrl+G");
    assert!(desk.says("the same parent") && desk.text() == text);
}

#[test]
fn the_outline_tells_uses_slots_and_repeated_nodes_apart() {
    let mut desk = Desk::on(PARTS);
    desk.click("Use of card #tea");
    assert_eq!(desk.selected(), Some("tea"));
    desk.click("Label #line, for each it in lines");
    assert_eq!(desk.selected(), Some("line"));
    desk.edit(|ui, studio| studio.open_component(ui, Some("card")));
    desk.click("Slot");
    desk.in_one_step(|desk| _ = desk.keys("Delete"));
    assert!(!desk.shows("Slot"));
}

#[test]
fn renaming_and_deleting_an_id_follow_into_the_components_that_mean_it() {
    let catalog = Catalog::standard();
    let document = Document::parse(PARTS, &catalog).unwrap();
    let mut editor = Editor::new(catalog, Assets::default(), document);
    let targets = |editor: &Editor, name: &str| -> Vec<String> {
        let nodes = editor.document().components[name].root.descendants();
        nodes.flat_map(|node| node.actions()).filter_map(|it| it.target.clone()).collect()
    };
    assert!(editor.apply(&Edit::Rename(vec![2], "own".into())).is_err());
    editor.apply(&Edit::Rename(vec![2], "nope".into())).unwrap();
    assert_eq!(targets(&editor, "card"), ["nope", "own"]);
    assert_eq!(editor.actions_lost_by(&Edit::Delete(vec![2])), 1);
    editor.apply(&Edit::Delete(vec![2])).unwrap();
    assert_eq!([targets(&editor, "card"), targets(&editor, "shy")], [["own"], ["no"]]);

    editor.undo();
    editor.open_component(Some("card"));
    assert!(editor.apply(&Edit::Rename(vec![2], "nope".into())).is_err());
    editor.undo();
    assert_eq!((editor.component(), &targets(&editor, "card")[0][..]), (None, "no"));
}

#[test]
fn edits_that_each_fit_the_limits_cannot_add_up_to_more() {
    let catalog = Catalog::standard();
    let shakers = vec![r#"{ "type": "shaker" }"#; 998].join(",");
    let scene =
        format!(r#"{{ "format": 1, "root": {{ "type": "panel", "children": [{shakers}] }} }}"#);
    let document = Document::parse(scene, &catalog).unwrap();
    let mut editor = Editor::new(catalog, Assets::default(), document);
    let outcomes = [(); 3].map(|()| editor.apply(&Edit::Duplicate(vec![0])).map_err(|it| it.0));
    assert_eq!(
        outcomes,
        [Ok(()), Ok(()), Err("it has too many decorators; the limit is 1000".into())]
    );

    let items = vec!["0"; 400].join(",");
    let scene = format!(
        r#"{{ "format": 1, "variables": {{ "all": [{items}] }}, "root": {{ "type": "panel",
        "children": [{{ "type": "dialog", "each": {{ "in": "all", "as": "it" }} }}] }} }}"#
    );
    let document = Document::parse(scene, editor.catalog()).unwrap();
    let mut editor = Editor::new(Catalog::standard(), Assets::default(), document);
    editor.apply(&Edit::Duplicate(vec![0])).unwrap();
    assert!(editor.apply(&Edit::Duplicate(vec![0])).unwrap_err().0.contains("too many dialogs"));
}

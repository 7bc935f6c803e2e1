//! Seeded random edits, undos and redos. The editor checks only what an edit touches, and a built
//! scene is patched, so both are compared here with doing everything anew.

use proptest::prelude::*;
use proptest::sample::Index;
use temblor::prelude::*;
use temblor::testing::Harness;
use temblor_cli::studio::model::{Change, Edit, Editor, Place, nodes};
use temblor_scene::{
    Action, Assets, Builder, Catalog, Document, Each, Mode, Node, Scene, SceneError,
};

const SCENE: &str = r#"{ "format": 1, "size": [320, 240], "variables": { "n": 2, "lines": [{ "name": "Tea" }, { "name": "Cake" }] },
  "components": { "card": { "parameters": { "name": "?" }, "root": { "type": "panel", "card": true, "children": [
    { "type": "label", "id": "own", "bind": { "text": "{{ name }} {{ n }}" } }, { "type": "slot" },
    { "type": "button", "text": "Go", "on": { "click": [{ "do": "shake", "target": "no" }, { "do": "hide", "target": "own" }] } } ] } } },
  "root": { "type": "panel", "id": "page", "flow": "row", "wrap": true, "children": [
    { "type": "panel", "id": "box",
      // Roomy.
      "gap": 4, "children": [
      { "type": "label", "id": "title", "text": "Hello" },
      { "type": "button", "text": "Hide", "on": { "click": [{ "do": "set", "target": "title", "property": "text", "value": "Bye" }] } },
      { "type": "shaker", "id": "no" } ] },
    { "type": "use", "component": "card", "id": "tea", "with": { "name": "Tea" }, "children": [{ "type": "badge", "text": "New" }] },
    { "type": "panel", "each": { "in": "lines", "as": "line" }, "children": [
      { "type": "label", "id": "name", "bind": { "text": "{{ line.name }}" } } ] },
    { "type": "tabs", "label": "Pages", "children": [{ "type": "label", "text": "One" }, { "type": "label", "text": "Two" }] } ] } }"#;

const IDS: [&str; 7] = ["", "no", "own", "title", "name", "tea", "other"];

type Roll = (u8, [Index; 4]);

fn edit(editor: &Editor, (sort, [a, b, c, d]): &Roll) -> Edit {
    let all = nodes(editor.root());
    let ((path, node), other) = (a.get(&all).clone(), b.get(&all).0.clone());
    let (place, both) =
        (Place { parent: other.clone(), index: c.index(4) }, vec![path.clone(), other]);
    let types: Vec<_> = editor.catalog().types().collect();
    let property = c.get(&editor.node(&path).map_or(types[0], |it| it.1).properties);
    let update = |keys: Node| Edit::Update(path.clone(), Box::new(keys));
    let keys = node.without_children();
    match sort {
        0 | 1 => Edit::Insert(place, d.get(&types).sample.clone()),
        2 => Edit::Insert(place, Node::use_of("card")),
        3 => Edit::Move(path, place),
        4 => Edit::MoveAll(both, Place { parent: d.get(&all).0.clone(), ..place }),
        5 => Edit::DuplicateAll(both),
        6 => Edit::Delete(path),
        7 => Edit::Rename(path, d.get(&IDS).to_string()),
        8..=10 => Edit::set(Some(path), property.name, Some(property.kind.example())),
        11 => Edit::set(Some(path), ["gap", "text", "with", "card"][d.index(4)], None),
        12 => update(keys.on("click", Action::new(*c.get(&["shake", "hide"]), *d.get(&IDS)))),
        13 => update(keys.bind("text", *d.get(&["{{ n }}", "{{ line.name }}", "{{ name }}"]))),
        14 => {
            let each = node.each.is_none().then(|| Box::new(Each::new("line", "lines")));
            update(Node { each, ..keys })
        }
        15 => update(Node::new(*d.get(&["panel", "label", "shaker"]))),
        16 => Edit::Replace(path, Box::new(b.get(&all).1.clone())),
        17 => Edit::Group(both),
        18 => Edit::Ungroup(path),
        _ => Edit::Variable("n".into(), d.get(&[None, Some(3.0.into())]).clone()),
    }
}

/// The editor's root as widgets.
struct Stage {
    screen: Harness<()>,
    scene: Scene,
    revision: u64,
}

impl Stage {
    fn of(editor: &Editor) -> Self {
        let mut builder = Builder::new(editor.catalog()).assets(editor.assets()).mode(Mode::Inert);
        if let Some(name) = editor.component() {
            builder = builder.component(name);
        }
        let mut ui = Ui::new();
        let window = ui.root();
        let scene = builder.build_in(&mut ui, window, editor.document()).unwrap();
        Self {
            screen: Harness::new(App::new(ui, ()), (320, 240)),
            scene,
            revision: editor.revision(),
        }
    }

    /// Says whether the changes since it was built, or last patched, could be made in place.
    fn patch(&mut self, editor: &Editor) -> bool {
        let former = std::mem::replace(&mut self.revision, editor.revision());
        let Some(changes) = editor.changes_since(former) else { return false };
        let make = |ui: &mut Ui, change: &Change| -> Result<(), SceneError> {
            match change {
                Change::Inserted(path, node) => {
                    let (&index, parent) = path.split_last().unwrap();
                    self.scene.insert(ui, parent, index, node)
                }
                Change::Removed(path) => self.scene.remove_at(ui, path),
                Change::Updated(path, keys) => self.scene.update(ui, path, keys),
            }
        };
        self.screen.edit(|ui, ()| changes.iter().all(|change| make(ui, change).is_ok()))
    }

    /// The type of the widget at each path, which must give that path back.
    fn widgets(&self, editor: &Editor) -> Vec<Option<String>> {
        let widget = |path: &Vec<usize>| {
            let widget = self.scene.node_at(path)?;
            assert_eq!(self.scene.path_of(widget).as_ref(), Some(path));
            Some(self.screen.ui().type_name(widget).to_string())
        };
        nodes(editor.root()).iter().map(|(path, _)| widget(path)).collect()
    }
}

fn editor() -> Editor {
    let catalog = Catalog::standard();
    let document = Document::parse(SCENE, &catalog).unwrap();
    Editor::new(catalog, Assets::default().read_by(|_| Ok(super::red_picture())), document)
}

/// Makes an edit, undoes, redoes or opens another root.
fn step(editor: &mut Editor, roll: &Roll) {
    match roll.0 {
        20..=22 => editor.undo(),
        23 => editor.redo(),
        24 => editor.open_component(editor.component().is_none().then_some("card")),
        _ => {
            let state =
                |it: &Editor| (it.document().clone(), it.revision(), it.selected().to_vec());
            let (before, edit) = (state(editor), edit(editor, roll));
            match editor.apply(&edit) {
                Err(_) => assert_eq!(state(editor), before, "{edit:?}"),
                Ok(()) if editor.revision() == before.1 => assert_eq!(*editor.document(), before.0),
                Ok(()) => {
                    let after = editor.document().clone();
                    editor.undo();
                    assert_eq!((editor.document(), editor.selected()), (&before.0, &before.2[..]));
                    editor.redo();
                    assert_eq!(*editor.document(), after);
                }
            }
        }
    }
}

fn rolls(count: usize) -> impl Strategy<Value = Vec<Roll>> {
    prop::collection::vec((0..25_u8, any::<[Index; 4]>()), 1..count)
}

proptest! {
    #![proptest_config(super::random::config(120))]

    #[test]
    fn after_any_edits_the_whole_scene_is_valid_and_the_index_is_right(rolls in rolls(40)) {
        let mut editor = editor();
        let first = editor.text().to_owned();
        for roll in &rolls {
            step(&mut editor, roll);
            let read = Document::parse(editor.text(), editor.catalog());
            prop_assert_eq!(read.as_ref(), Ok(editor.document()));
            let all = nodes(editor.root());
            for id in IDS {
                let holder = all.iter().find(|it| it.1.id.as_deref() == Some(id));
                prop_assert_eq!(editor.path_of(id), holder.map(|it| it.0.clone()));
            }
        }
        while editor.can_undo() {
            editor.undo();
        }
        prop_assert_eq!(editor.text(), first);
    }
}

proptest! {
    #![proptest_config(super::random::config(24))]

    #[test]
    fn a_patched_scene_paints_what_a_new_one_does(rolls in rolls(30)) {
        let mut editor = editor();
        let mut stage = Stage::of(&editor);
        for roll in &rolls {
            step(&mut editor, roll);
            if stage.revision == editor.revision() {
                continue;
            }
            let fresh = Stage::of(&editor);
            if stage.patch(&editor) {
                prop_assert_eq!(stage.widgets(&editor), fresh.widgets(&editor));
                prop_assert!(stage.screen.screenshot() == fresh.screen.screenshot(), "{}", editor.text());
            } else {
                stage = fresh;
            }
        }
    }
}

#[test]
fn everyday_edits_are_patched_in_place() {
    let mut editor = editor();
    let mut stage = Stage::of(&editor);
    let inside = |parent: &[usize]| Place { parent: parent.to_vec(), index: 1 };
    for edit in [
        Edit::set(Some(vec![0, 0]), "text", Some("Welcome".into())),
        Edit::set(Some(vec![0]), "gap", None),
        Edit::set(Some(vec![]), "gap", Some(6.0.into())),
        Edit::set(Some(vec![1]), "at", Some([20.0, 90.0].into())),
        Edit::Insert(inside(&[0]), Node::use_of("card")),
        Edit::Move(vec![0, 0], inside(&[])),
        Edit::Rename(vec![1], "heading".into()),
        Edit::Delete(vec![1]),
    ] {
        editor.apply(&edit).unwrap();
        assert!(stage.patch(&editor), "{edit:?}");
        assert!(stage.screen.screenshot() == Stage::of(&editor).screen.screenshot(), "{edit:?}");
    }
}

//! Seeded random edits, and the monkey.

use std::path::Path;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use temblor::testing::Monkey;
use temblor_cli::studio::model::{Edit, Editor, Guard, Place, Wire, nodes};
use temblor_cli::studio::{self, Memory};
use temblor_scene::{Assets, Catalog, Document};

use super::{Desk, FILE, FORM};

type Roll = (u8, [Index; 4]);

fn edit(editor: &Editor, (sort, [a, b, c, d]): &Roll) -> Edit {
    let all = nodes(editor.root());
    let (path, other) = (a.get(&all).0.clone(), b.get(&all).0.clone());
    let place = Place { parent: other.clone(), index: c.index(4) };
    let (widget, types) =
        (editor.node(&path).unwrap().1, editor.catalog().types().collect::<Vec<_>>());
    let property = c.get(&widget.properties);
    match sort {
        0..=2 => Edit::Insert(place, d.get(&types).sample.clone()),
        3 | 4 => Edit::Move(path, place),
        5 => Edit::Duplicate(path),
        6 => Edit::Delete(path),
        7 => Edit::Rename(
            path,
            d.get(&["", "no", "go_2", "é", "è", "a \"b\"\n\0", "shaker"]).to_string(),
        ),
        8 | 9 => Edit::set(Some(path), property.name, Some(property.kind.example())),
        10 => Edit::set(Some(path), property.name, None),
        11 => {
            let settings: Vec<_> = editor.catalog().settings().collect();
            Edit::set(None, c.get(&settings).name, Some(c.get(&settings).kind.example()))
        }
        _ => {
            let wire = Wire {
                event: c.get(&widget.events).name.to_owned(),
                target: Some(other.into()),
                guard: (sort % 2 == 0).then(|| Guard::on(d.get(&all).0.clone())),
                ..Wire::default()
            };
            let (wire, first) =
                wire.with_verb(editor, &path, d.get(&Wire::verbs(editor, &path)).name);
            let wired = Edit::Wire(path.clone(), [Wire::of(editor, &path), vec![wire]].concat());
            first.map_or(wired.clone(), |first| Edit::All(vec![first, wired]))
        }
    }
}

pub(super) fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn any_edits_are_read_back_and_undone_give_the_first_file(
        gestures in prop::collection::vec(prop::collection::vec((0..15_u8, any::<[Index; 4]>()), 1..3), 1..25),
    ) {
        let catalog = Catalog::standard();
        let commented = FORM.replace("\"gap\": 10,", "\n// Roomy.\n\"gap\": 10,");
        let first = Document::parse(commented, &catalog).unwrap();
        let assets = Assets::default().read_by(|_| Ok(super::red_picture()));
        let mut editor = Editor::new(catalog.clone(), assets, first.clone());
        let mut texts = vec![first.to_json(&catalog)];
        for gesture in &gestures {
            editor.begin_gesture();
            for roll in gesture {
                let (before, edit) = (editor.text().to_owned(), edit(&editor, roll));
                if let Err(refusal) = editor.apply(&edit) {
                    prop_assert_eq!(editor.text(), before);
                    prop_assert!(!matches!(edit, Edit::Wire(..)), "{refusal}: {edit:?}");
                }
                prop_assert_eq!(&Document::parse(editor.text(), &catalog).unwrap(), editor.document());
                prop_assert!(editor.selection().is_none_or(|path| editor.node(path).is_some()));
            }
            editor.end_gesture();
            texts.push(editor.text().to_owned());
        }
        texts.dedup();
        // A gesture that adds a node and deletes it again is a step that leaves the text as it is.
        let mut undone = vec![editor.text().to_owned()];
        while editor.can_undo() {
            editor.undo();
            undone.insert(0, editor.text().to_owned());
        }
        prop_assert_eq!(editor.document(), &first);
        for text in &undone[1..] {
            editor.redo();
            prop_assert_eq!(editor.text(), text);
        }
        undone.dedup();
        prop_assert_eq!(undone, texts);
    }
}

proptest! {
    #![proptest_config(config(3))]

    #[test]
    fn any_drags_and_keys_undone_save_the_first_file(
        rolls in prop::collection::vec((0..4_u8, any::<[Index; 4]>()), 25),
    ) {
        let mut desk = Desk::form();
        desk.keys("Ctrl+S");
        let (first, page) = (desk.file(FILE), desk.rect("page"));
        let point = |x: &Index, y: &Index| page.origin() + (x.index(400) as f64, y.index(300) as f64);
        let tiles = ["Add shaker", "Add panel", "Add button", "Add tabs"];
        let keys = ["Ctrl+D", "Delete", "Up", "Ctrl+Right", "Alt+Left", "Alt+Right", "Ctrl+L", "Ctrl+Z"];
        for (sort, [a, b, c, d]) in &rolls {
            match sort {
                0 => desk.carry(tiles[c.index(tiles.len())], point(a, b)),
                1 => _ = desk.drag(point(a, b), point(c, d)),
                _ => _ = desk.keys(keys[a.index(keys.len())]),
            }
        }
        prop_assert_ne!(&desk.text(), &first);
        while desk.state().editor().can_undo() {
            desk.click("Undo");
        }
        desk.keys("Ctrl+S");
        prop_assert_eq!(desk.file(FILE), first);
    }
}

#[test]
fn the_studio_survives_the_monkey() {
    let app = || {
        let files = Memory::default();
        files.put(FILE, FORM);
        studio::app(&Catalog::standard(), files, Some(Path::new(FILE))).unwrap()
    };
    Monkey::unleash((900, 600), app);
}

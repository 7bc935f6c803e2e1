use std::io::ErrorKind;
use std::path::Path;

use temblor::Input;
use temblor_cli::studio::{self, Memory};
use temblor_scene::Catalog;

use super::{Desk, FILE, FORM, red_picture};

const OTHER: &str = r#"{ "format": 1, "root": { "type": "label", "id": "other" } }"#;

/// The form, with an edit that is still in a focused field.
fn edited() -> Desk {
    let mut desk = Desk::form();
    desk.select("title");
    desk.type_in("Text", "Mine");
    desk
}

fn title(desk: &Desk) -> &str {
    &desk.ui()[desk.ui().root()].options.title
}

fn save_as(desk: &mut Desk, name: &str) {
    desk.keys("Ctrl+Shift+S");
    desk.fill("File name", name);
}

#[test]
fn saving_takes_what_is_in_a_focused_field_and_the_title_tells() {
    let mut desk = edited();
    assert_eq!(title(&desk), "• form.json – Temblor Studio");
    desk.keys("Ctrl+S");
    assert!(desk.file(FILE).contains("\"Mine\""));
    assert_eq!(title(&desk), "form.json – Temblor Studio");
    desk.keys("Ctrl+Z");
    assert!(desk.state().project().is_modified());
}

#[test]
fn every_way_of_leaving_asks_first_and_cancel_keeps_the_work() {
    let ways: [fn(&mut Desk); 5] = [
        |desk| _ = desk.input(Input::CloseRequested),
        |desk| _ = desk.keys("Ctrl+Q"),
        |desk| _ = desk.keys("Ctrl+N"),
        |desk| _ = desk.input(Input::FileDropped("/scenes/other.json".into())),
        |desk| {
            desk.keys("Ctrl+O");
            desk.fill("File name", "other.json");
        },
    ];
    let mut desk = edited();
    desk.files.put("/scenes/other.json", OTHER);
    for leave in ways {
        leave(&mut desk);
        assert!(desk.says("Save the changes to form.json?"));
        desk.click("Cancel");
        assert!(!desk.ui().is_quitting() && desk.text().contains("\"Mine\""));
    }
    assert_eq!(desk.file(FILE), FORM);
}

#[test]
fn closing_saves_or_discards_as_told_and_asks_nothing_without_changes() {
    for (answer, is_saved) in [("Save", true), ("Discard", false)] {
        let mut desk = edited();
        desk.input(Input::CloseRequested);
        desk.click(answer);
        assert!(desk.ui().is_quitting());
        assert_eq!(desk.file(FILE).contains("\"Mine\""), is_saved);
    }
    let mut desk = edited();
    desk.keys("Ctrl+Z");
    desk.input(Input::CloseRequested);
    assert!(desk.ui().is_quitting());
}

#[test]
fn a_failed_save_says_why_keeps_the_work_and_does_not_close() {
    let mut desk = edited();
    desk.files.fail_writes(ErrorKind::StorageFull);
    desk.input(Input::CloseRequested);
    desk.click("Save");
    assert!(desk.says("Cannot save form.json") && desk.says("no storage space"));
    assert!(!desk.ui().is_quitting() && desk.state().project().is_modified());

    desk.files.fail_writes(None);
    desk.click("Save as…");
    desk.fill("File name", "rescued");
    assert!(desk.ui().is_quitting() && desk.file("/scenes/rescued.json").contains("\"Mine\""));
}

#[test]
fn a_file_that_changed_on_disk_is_replaced_only_when_the_user_says_so() {
    let mut desk = edited();
    desk.files.put(FILE, OTHER);
    desk.keys("Ctrl+S");
    assert!(desk.says("form.json has changed on disk"));
    desk.keys("Escape Ctrl+S");
    assert_eq!(desk.file(FILE), OTHER);
    desk.click("Replace");
    assert_eq!(desk.file(FILE), desk.text());
}

#[test]
fn save_as_asks_before_replacing_a_file_even_one_named_without_its_extension() {
    let mut desk = edited();
    desk.files.put("/scenes/other.json", OTHER);
    save_as(&mut desk, "other");
    assert!(desk.says("other.json exists already"));
    assert_eq!(desk.file("/scenes/other.json"), OTHER);
    desk.click("Replace");
    assert_eq!([desk.file("/scenes/other.json"), desk.file(FILE)], [desk.text(), FORM.to_owned()]);
}

#[test]
fn the_built_in_chooser_goes_through_folders_and_lists_only_scenes() {
    let mut desk = Desk::form();
    desk.files.put("/more scenes/другая.json", OTHER);
    desk.files.put("/more scenes/notes.txt", "");
    desk.keys("Ctrl+O");
    desk.click("Parent folder");
    desk.click("more scenes");
    desk.click("more scenes");
    assert!(!desk.shows("notes.txt"));
    desk.play_for(500);
    desk.click("другая.json");
    desk.click("Open");
    assert!(desk.document().find("other").is_some() && !desk.state().editor().can_undo());
}

#[test]
fn a_bad_file_is_reported_by_line_and_the_work_stays() {
    let mut desk = edited();
    desk.files.put("/scenes/bad.json", OTHER.replace("label", "lable"));
    desk.input(Input::FileDropped("/scenes/bad.json".into()));
    desk.click("Discard");
    assert!(desk.says("Cannot open bad.json") && desk.says("1:34"));
    assert!(desk.text().contains("\"Mine\""));
}

#[test]
fn a_scene_that_is_not_there_yet_is_made_on_saving() {
    let (files, catalog) = (Memory::default(), Catalog::standard());
    let app = studio::app(&catalog, files.clone(), Some(Path::new("new.json"))).unwrap();
    let mut desk = Desk { screen: temblor::testing::Harness::new(app, (900, 600)), files };
    desk.keys("Ctrl+S");
    assert_eq!(desk.file("/new.json"), desk.text());
    assert!(
        studio::app(&catalog, Memory::default(), Some(Path::new("no/such/folder.json"))).is_err()
    );
}

#[test]
fn paths_survive_saving_into_another_folder_and_so_does_their_history() {
    let mut desk = Desk::on(
        r#"{ "format": 1, "icon": "/icon.png", "fonts": ["../fonts/a.ttf"],
          "root": { "type": "image", "id": "art", "source": "art\\old.png", "on": { "start": [
            { "do": "set", "target": "art", "property": "source", "value": "../out/deep/b.png" } ] } } }"#,
    );
    assert!(desk.says("The scene will not run"));
    for file in ["/scenes/art/old.png", "/scenes/new.png", "/out/deep/b.png"] {
        desk.files.put(file, red_picture());
    }
    desk.select("art");
    desk.fill("Source", "new.png");
    save_as(&mut desk, "../out/deep/copy.json");
    let saved = desk.file("/out/deep/copy.json");
    for path in ["/icon.png", "../../fonts/a.ttf", "../../scenes/new.png", "b.png"] {
        assert!(saved.contains(&format!("\"{path}\"")), "{path} is not in {saved}");
    }
    assert!(!desk.state().project().is_modified());
    desk.keys("Ctrl+Z");
    assert_eq!(desk.property("art", "source"), r#""../../scenes/art/old.png""#);
    desk.keys("Ctrl+Shift+Z");
    assert_eq!(desk.text(), saved);
}

#[test]
fn comments_survive_editing() {
    let mut desk =
        Desk::on(&FORM.replace("\"gap\": 10,", "\n// Roomy, for fingers.\n\"gap\": 10,"));
    desk.select("card");
    desk.keys("Right Ctrl+S");
    assert!(desk.file(FILE).contains("// Roomy, for fingers."));
    desk.push("Reset gap");
    assert!(desk.text().contains("// Roomy, for fingers."));
}

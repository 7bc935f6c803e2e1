//! Saving to a real file system.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::io::Read;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::rc::Rc;

use temblor_cli::studio::Disk;
use temblor_cli::studio::model::{Edit, Overwrite, Project};
use temblor_scene::{Assets, Catalog, Document};

use super::{FORM, red_picture};

fn edited(file: &Path) -> Project {
    let mut project = Project::open_or_start(&Catalog::standard(), Rc::new(Disk), file).unwrap();
    project.editor_mut().apply(&Edit::set(None, "title", Some("Mine".into()))).unwrap();
    project
}

#[test]
fn a_save_is_one_step_that_keeps_the_link_and_the_permissions() {
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("real.json"), folder.path().join("link.json"));
    fs::write(&file, FORM).unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
    symlink("real.json", &link).unwrap();
    let (mut reader, mut seen) = (fs::File::open(&file).unwrap(), String::new());

    edited(&link).save(&link, Overwrite::Ask).unwrap();
    reader.read_to_string(&mut seen).unwrap();
    assert_eq!(seen, FORM, "whoever is reading the old file gets all of it");
    assert!(link.is_symlink() && fs::read_to_string(&file).unwrap().contains("Mine"));
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_link_to_a_file_that_is_not_there_yet_stays_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link.json");
    symlink("real.json", &link).unwrap();
    edited(&link).save(&link, Overwrite::Ask).unwrap();
    assert!(link.is_symlink() && folder.path().join("real.json").is_file());
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("form.json");
    fs::write(&file, FORM).unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o444)).unwrap();
    let mut project = edited(&file);
    assert!(project.save(&file, Overwrite::Agreed).unwrap_err().to_string().contains("read-only"));
    assert!(project.is_modified() && fs::read_to_string(&file).unwrap() == FORM);
}

#[test]
fn a_scene_saved_into_a_linked_folder_still_finds_its_picture() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    fs::create_dir_all(at("far/away")).unwrap();
    symlink("far/away", at("near")).unwrap();
    fs::write(at("red.png"), red_picture()).unwrap();
    fs::write(at("a.json"), r#"{ "format": 1, "root": { "type": "image", "source": "red.png" } }"#)
        .unwrap();
    let copy = at("near/b.json");
    edited(&at("a.json")).save(&copy, Overwrite::Ask).unwrap();
    Document::open(&copy, &Catalog::standard(), &Assets::beside(&copy)).unwrap();
}

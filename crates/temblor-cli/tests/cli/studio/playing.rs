use temblor::prelude::*;
use temblor::{Input, Wake};
use temblor_cli::studio::Memory;
use temblor_scene::Catalog;

use super::{Desk, FILE, FORM};

fn is_shaking(desk: &Desk) -> bool {
    desk.ui()[desk.ui().downcast::<UIShaker>(desk.widget("no")).unwrap()].is_enabled()
}

#[test]
fn a_click_selects_while_editing_and_acts_while_playing() {
    let mut desk = Desk::form();
    desk.click("Sign in");
    assert!(!is_shaking(&desk) && desk.selected() == Some("go"));
    desk.click("Play");
    desk.click("Sign in");
    assert!(is_shaking(&desk));
    desk.click("Stop");
    assert!(!is_shaking(&desk) && desk.selected() == Some("go"));
}

#[test]
fn playing_changes_nothing() {
    let mut desk = Desk::form();
    desk.select("title");
    desk.keys("F5 Delete Ctrl+D");
    desk.type_in("Password", "sesame");
    desk.keys("F5");
    assert!(!desk.state().project().is_modified());
    assert_eq!(desk.find("Password").value().unwrap_or_default(), "");
}

#[test]
fn a_scene_that_is_being_edited_takes_no_keys_and_asks_for_no_frames() {
    let scene =
        FORM.replace(r#""id": "no""#, r#""id": "no", "enabled": true, "repeat": "forever""#);
    let mut desk =
        Desk::on(&scene.replace(r#""id": "go","#, r#""id": "go", "shortcut": "Ctrl+D","#));
    desk.play_until_still();
    assert_eq!(desk.wake(), Wake::Idle);
    desk.select("title");
    desk.keys("Tab");
    assert!(
        !desk.ui().is_within(desk.ui().focused(desk.ui().root()).unwrap(), desk.widget("page"))
    );
    desk.select("title");
    desk.keys("Ctrl+D");
    assert_eq!(desk.selected(), Some("title_2"));
}

#[test]
fn a_modal_dialog_in_the_scene_cannot_trap_the_user() {
    let mut desk = Desk::form();
    let trap = |desk: &mut Desk| {
        desk.keys("F5");
        let page = desk.widget("page");
        desk.edit(|ui, _| ui.add(page, Dialog::new("No way out").insistent()));
        desk.play_for(300);
    };
    trap(&mut desk);
    desk.click("Stop playing");
    assert!(!desk.state().is_playing());

    desk.push("Add label");
    trap(&mut desk);
    desk.input(Input::CloseRequested);
    assert!(desk.says("Save the changes") && !desk.says("No way out"));
}

#[test]
fn a_change_to_a_theme_file_shows_on_the_canvas() {
    let files = Memory::default();
    files.put(
        FILE,
        FORM.replace(r#""format": 1,"#, r#""format": 1, "theme": { "file": "look.json" },"#),
    );
    files.put("/scenes/look.json", r#"{ "control_height": 40 }"#);
    let mut desk = Desk::start(&Catalog::standard(), files, Some(FILE));
    let height = |desk: &Desk| desk.ui().bounds(desk.widget("go")).height();
    assert_eq!(height(&desk), 40.0);
    desk.files.put("/scenes/look.json", r#"{ "control_height": 50 }"#);
    desk.play_for(600);
    assert_eq!(height(&desk), 50.0);
}

//! A press, a drag, a popup or some typing is under way when something else happens.

use temblor::Input;
use temblor::accesskit::Action;
use temblor::prelude::*;

use super::{Desk, FILE};

const TWINS: &str = r#"{ "format": 1, "size": [400, 300], "root": { "type": "panel", "id": "page", "children": [
    { "type": "label", "id": "a", "text": "First", "opacity": 0.9 },
    { "type": "label", "id": "b", "text": "Second", "opacity": 0.8 },
    { "type": "panel", "id": "box", "size": [200, 100] } ] } }"#;

/// Deletes the selection as a screen reader would, which leaves the pointer as it is.
fn delete_by_menu(desk: &mut Desk) {
    desk.act("Edit", Action::Click, None);
    desk.act("Delete", Action::Click, None);
}

#[test]
fn a_press_in_the_inspector_does_not_reach_the_node_that_takes_the_place_of_its_own() {
    let mut desk = Desk::on(TWINS);
    desk.select("a");
    desk.reach("Reset opacity");
    desk.press("Reset opacity");
    desk.keys("Delete");
    assert_eq!(desk.selected(), Some("b"));
    desk.release();
    assert_eq!(desk.property("b", "opacity"), "0.8");
}

#[test]
fn a_picker_closes_when_its_node_goes() {
    let mut desk = Desk::on(TWINS);
    desk.select("a");
    desk.push("Choose color");
    assert!(desk.shows("Theme colour"));
    delete_by_menu(&mut desk);
    assert!(desk.selected() == Some("b") && !desk.shows("Theme colour"));
}

#[test]
fn a_press_on_the_canvas_does_not_drag_what_is_selected_meanwhile() {
    let mut desk = Desk::on(TWINS);
    let (before, from, to) = (desk.text(), desk.rect("a").center(), desk.rect("box").center());
    desk.press(from);
    desk.keys("PageDown");
    assert_eq!(desk.selected(), Some("b"));
    desk.hover(from.midpoint(to));
    desk.hover(to);
    desk.release();
    assert_eq!(desk.text(), before);
}

#[test]
fn a_drag_from_the_outline_ends_when_its_node_is_deleted() {
    let mut desk = Desk::on(TWINS);
    desk.press("Label #a");
    desk.hover("Label #b");
    delete_by_menu(&mut desk);
    desk.hover("Panel #box");
    desk.release();
    assert_eq!(desk.children("page"), ["b", "box"]);
}

#[test]
fn a_row_of_the_outline_stays_shut_when_the_rows_around_it_change() {
    let mut desk = Desk::form();
    desk.click("Panel #card");
    desk.keys("Left");
    desk.select("side");
    for keys in ["Alt+Up", "Ctrl+D", "Ctrl+Z Ctrl+Z"] {
        desk.keys(keys);
        assert!(!desk.shows("Label #title"), "{keys}");
    }
}

#[test]
fn a_request_to_commit_ends_a_run_of_typing_or_gives_it_up_whole() {
    let mut desk = Desk::form();
    let commit = |desk: &mut Desk| desk.edit(|ui, _| ui.commit_edits(ui.root()));
    desk.select("card");
    desk.type_in("Gap", "33");
    commit(&mut desk);
    desk.keys("Escape");
    assert_eq!(desk.property("card", "gap"), "33");
    desk.type_in("Gap", "12abc");
    commit(&mut desk);
    assert!(desk.says("Not changed") && desk.find("Gap").value().as_deref() == Some("33"));
    desk.type_in("Gap", "12abc");
    desk.keys("Ctrl+S");
    assert!(desk.file(FILE).contains("\"gap\": 33"));
}

#[test]
fn quitting_asks_about_what_is_still_being_typed() {
    let mut desk = Desk::form();
    desk.type_in("Title", "Mine");
    desk.input(Input::QuitRequested);
    assert!(!desk.ui().is_quitting());
    desk.click("Save");
    assert!(desk.ui().is_quitting() && desk.file(FILE).contains("\"Mine\""));
}

#[test]
fn playing_reads_a_picture_that_has_changed() {
    let mut desk = Desk::on(r#"{ "format": 1, "root": { "type": "image", "id": "art" } }"#);
    desk.files.put("/scenes/dot.png", super::red_picture());
    desk.select("art");
    desk.fill("Source", "dot.png");
    let mut blue = Vec::new();
    Bitmap::from_fn(4, 4, |_, _| Color::hex(0x0000ff)).write_png(&mut blue).unwrap();
    desk.files.put("/scenes/dot.png", blue);
    desk.keys("F5");
    let middle = desk.rect("art").center();
    assert_eq!(desk.pixel(middle.x as u32, middle.y as u32), Color::hex(0x0000ff));
}

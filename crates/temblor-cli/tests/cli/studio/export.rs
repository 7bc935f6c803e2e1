use std::io::ErrorKind;
use std::path::Path;

use temblor_cli::studio::Files;

use super::{Desk, FILE, FORM};

fn export_as(desk: &mut Desk, name: &str) {
    desk.keys("Ctrl+E");
    desk.click("Export…");
    desk.fill("File name", name);
}

#[test]
fn the_gif_shows_the_click_and_its_shake() {
    let mut desk = Desk::form();
    export_as(&mut desk, "form");
    desk.finish_tasks();
    assert!(desk.says("Exported form.gif"));
    let bytes = desk.files.read(Path::new("/scenes/form.gif")).unwrap();
    let decoder = gif::Decoder::new(&bytes[..]).unwrap();
    assert_eq!((decoder.width(), decoder.height()), (400, 300));
    // Only what changes is stored, and only the shake changes the whole card.
    let frames = decoder.into_iter().map(Result::unwrap);
    assert!(frames.filter(|frame| frame.height >= 200).count() > 10);
}

#[test]
fn the_window_answers_during_an_export_and_cancelling_writes_nothing() {
    let mut desk = Desk::form();
    export_as(&mut desk, "form.gif");
    let progress = |desk: &Desk| desk.find("Progress").numeric_value().unwrap();
    let before = progress(&desk);
    desk.play_for(5000);
    assert!(progress(&desk) > before);
    desk.click("Cancel");
    desk.finish_tasks();
    assert_eq!(desk.files.contents().len(), 1);
}

#[test]
fn an_export_replaces_nothing_unasked_and_says_why_it_failed() {
    let mut desk = Desk::form();
    export_as(&mut desk, "form.json");
    desk.click("OK");
    assert_eq!(desk.file(FILE), FORM);

    desk.files.put("/scenes/old.gif", "old");
    desk.files.fail_writes(ErrorKind::PermissionDenied);
    export_as(&mut desk, "old");
    desk.click("Replace");
    desk.finish_tasks();
    assert!(desk.says("Cannot export old.gif") && desk.says("permission denied"));
    assert_eq!(desk.file("/scenes/old.gif"), "old");
}

#[test]
fn an_export_of_something_that_would_not_show_is_an_error() {
    let button = r#"{ "type": "button", "id": "go", "text": "Go", "on": { "click": [{ "do": "hide", "target": "go" }] } }"#;
    let stack = |first: &str| {
        format!(
            r#"{{ "type": "screen_stack", "grow": 1, "children": [
                {{ "type": "panel", "children": [{first}] }}, {{ "type": "panel" }} ] }}"#
        )
    };
    let scrolled = format!(
        r#"{{ "type": "scroll_view", "size": [100, 100], "children": [{{ "type": "panel", "size": [50, 150] }}, {button}] }}"#
    );
    for (children, cause) in [
        (stack(button), "A click on Button #go cannot be shown: it is hidden, or on a screen"),
        (stack(r#"{ "type": "shaker" }"#), "Shaker cannot be shown: it is hidden, or on a screen"),
        (format!(r#"{button}, {{ "type": "dialog" }}"#), "another widget covers it"),
        (button.replace(r#""text""#, r#""disabled": true, "text""#), "it is disabled"),
        (button.replace(r#""text""#, r#""opacity": 0, "text""#), "passes through it"),
        (scrolled, "scrolled out of view"),
    ] {
        let mut desk = Desk::on(&format!(
            r#"{{ "format": 1, "size": [300, 300], "root": {{ "type": "panel", "children": [{children}] }} }}"#
        ));
        export_as(&mut desk, "form");
        desk.finish_tasks();
        assert!(desk.says(cause), "{cause}: {:?}", desk.labels());
        assert_eq!(desk.files.contents().len(), 1);
    }
}

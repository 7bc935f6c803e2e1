//! `run`: the app that its window shows, with a real file under it.

use std::time::Duration;
use std::{fs, thread};

use temblor::paint::{Bitmap, Color};
use temblor::testing::Harness;
use temblor_cli::run::Viewer;

use crate::sandbox::{CARD, Sandbox};

fn view(sandbox: &Sandbox, name: &str) -> Harness<Viewer> {
    Harness::new(Viewer::app(sandbox.path(name)).unwrap(), (400, 300))
}

/// The system tells of a change in its own time, so this waits in real time, for up to a minute.
#[track_caller]
fn wait_until(screen: &mut Harness<Viewer>, holds: impl Fn(&Harness<Viewer>) -> bool) {
    for _ in 0..6000 {
        thread::sleep(Duration::from_millis(10));
        screen.advance(Duration::from_millis(30));
        if holds(screen) {
            return;
        }
    }
    panic!("the screen still shows {:?}", screen.labels());
}

#[test]
fn a_save_reloads_whether_it_writes_in_place_or_renames() {
    let sandbox = Sandbox::with(CARD);
    let mut screen = view(&sandbox, "scene.json");
    let before = screen.app().stats();
    for round in 0..4 {
        let text = format!("Round {round}");
        sandbox.write(["scene.json", "draft"][round % 2], &CARD.replace("Sign in", &text));
        if round % 2 == 1 {
            fs::rename(sandbox.path("draft"), sandbox.path("scene.json")).unwrap();
        }
        wait_until(&mut screen, |screen| screen.shows(text.as_str()));
    }
    let after = screen.app().stats();
    assert_eq!((after.nodes, after.handlers), (before.nodes, before.handlers));
}

#[test]
fn a_reload_keeps_the_values_of_variables() {
    let scene = r#"{ "format": 1, "variables": { "n": 0 }, "root": { "type": "button", "bind": { "text": "{{ n }} cups" },
        "on": { "click": [{ "do": "assign", "variable": "n", "to": "{{ n + 2 }}" }] } } }"#;
    let sandbox = Sandbox::with(scene);
    let mut screen = view(&sandbox, "scene.json");
    screen.click("0 cups");
    sandbox.write("scene.json", &scene.replace("cups", "mugs"));
    wait_until(&mut screen, |screen| screen.shows("2 mugs"));
}

#[test]
fn a_bad_edit_shows_its_error_over_the_last_good_scene() {
    let sandbox = Sandbox::with(CARD);
    let mut screen = view(&sandbox, "scene.json");
    sandbox.write("scene.json", &CARD.replace("times", "tims"));
    wait_until(&mut screen, |screen| screen.shows("unknown key `tims`; did you mean `times`?"));
    assert!(screen.shows("Not reloaded: line 14, column 62"));
    screen.click("Sign in");
    assert_eq!(crate::sandbox::card_edge(&screen.screenshot()), 112);

    fs::remove_file(sandbox.path("scene.json")).unwrap();
    wait_until(&mut screen, |screen| screen.shows("Not reloaded"));
    sandbox.write("scene.json", CARD);
    wait_until(&mut screen, |screen| !screen.labels().concat().contains("Not reloaded"));
}

#[test]
fn a_changed_picture_reloads_too() {
    let sandbox = Sandbox::with(
        r#"{ "format": 1, "root": { "type": "image", "source": "art/dot.png", "fit": "stretch" } }"#,
    );
    fs::create_dir(sandbox.path("art")).unwrap();
    let paint = |color| {
        Bitmap::from_fn(1, 1, |_, _| color)
            .write_png(fs::File::create(sandbox.path("art/dot.png")).unwrap())
            .unwrap()
    };
    paint(Color::WHITE);
    let mut screen = view(&sandbox, "scene.json");
    paint(Color::BLACK);
    wait_until(&mut screen, |screen| screen.pixel(200, 20) == Color::BLACK);
}

#[cfg(unix)]
#[test]
fn a_link_follows_the_file_that_it_leads_to() {
    let sandbox = Sandbox::with(CARD);
    fs::create_dir(sandbox.path("links")).unwrap();
    std::os::unix::fs::symlink("../scene.json", sandbox.path("links/link.json")).unwrap();
    let mut screen = view(&sandbox, "links/link.json");
    sandbox.write("scene.json", &CARD.replace("Sign in", "Enter"));
    wait_until(&mut screen, |screen| screen.shows("Enter"));
}

#[test]
fn a_scene_that_is_bad_from_the_start_opens_no_window() {
    let outcome = Sandbox::with("{}").run("run scene.json");
    assert!(outcome.status == 1 && outcome.stderr.contains("`format` is missing"), "{outcome:?}");
}

#[test]
fn a_folder_that_is_deleted_or_moved_away_and_made_again_is_followed() {
    let sandbox = Sandbox::with(CARD);
    let make = |text: &str| {
        fs::create_dir_all(sandbox.path("out/ui")).unwrap();
        sandbox.write("out/ui/scene.json", &CARD.replace("Sign in", text));
    };
    make("First");
    let mut screen = view(&sandbox, "out/ui/scene.json");
    for folder in ["out/ui", "out"] {
        fs::remove_dir_all(sandbox.path(folder)).unwrap();
        wait_until(&mut screen, |screen| screen.shows("Not reloaded"));
        make(folder);
        wait_until(&mut screen, |screen| screen.shows(folder) && !screen.shows("Not reloaded"));
    }
    fs::rename(sandbox.path("out"), sandbox.path("old")).unwrap();
    for text in ["Moved", "Saved"] {
        make(text);
        wait_until(&mut screen, |screen| screen.shows(text));
    }
}

#[test]
fn a_reload_leaves_the_window_as_the_user_made_it_unless_the_edit_is_about_that() {
    let sandbox = Sandbox::with(CARD);
    let mut screen = view(&sandbox, "scene.json");
    let window = screen.ui().root();
    screen.edit(|ui, _| ui[window].options.size = Some((640.0, 480.0).into()));
    for (text, size, expected) in [("One", "[400, 300]", 640.0), ("Two", "[500, 300]", 500.0)] {
        sandbox.write("scene.json", &CARD.replace("Sign in", text).replace("[400, 300]", size));
        wait_until(&mut screen, |screen| screen.shows(text));
        assert_eq!(screen.ui()[window].options.size.unwrap().width, expected);
    }
}

#[test]
fn a_change_to_a_theme_file_reloads() {
    let sandbox = Sandbox::with(
        r#"{ "format": 1, "theme": { "file": "look.json" }, "root": { "type": "panel" } }"#,
    );
    sandbox.write("look.json", r#"{ "base": "dark" }"#);
    let mut screen = view(&sandbox, "scene.json");
    assert_eq!(screen.pixel(0, 0), temblor::Theme::dark().colors.background);
    sandbox.write("look.json", r##"{ "colors": { "background": "#123456" } }"##);
    wait_until(&mut screen, |screen| screen.pixel(0, 0) == Color::hex(0x123456));
}

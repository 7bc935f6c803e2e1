//! The studio in a real window, worked with xdotool.
//!
//! A harness is given the same input. It says where things are, and each step waits until the screen
//! has its pixels, so no step depends on how fast the machine is.
#![cfg(target_os = "linux")]

#[allow(dead_code, unused_imports, reason = "it is shared with the tests of windows")]
#[path = "../../../examples/tests/window/desktop/mod.rs"]
mod desktop;
#[allow(dead_code, reason = "`desktop` needs it")]
#[path = "../../../examples/tests/window/probe/form.rs"]
mod form;

use std::fs;

use desktop::{Program, X11, assert_shows, becomes};
use temblor::prelude::*;
use temblor::testing::Harness;
use temblor_cli::studio::{self, Memory, Studio};
use temblor_scene::Catalog;

const TEMBLOR: &str = env!("CARGO_BIN_EXE_temblor");
const SIZE: (u32, u32) = (1000, 700);
/// On the status line, where hovering changes nothing.
const REST: Point = Point::new(500.0, 690.0);

fn fit_to_screen(x11: &X11, window: u32) {
    x11.xdotool(&format!("windowsize {window} {} {} windowmove {window} 0 0", SIZE.0, SIZE.1));
}

#[test]
fn a_shaker_is_dragged_into_a_panel_and_wired_to_a_button_and_the_saved_scene_shakes() {
    let x11 = X11::with_window_manager();
    let program = x11.start(TEMBLOR, &["studio"]);
    let window = x11.window("Untitled – Temblor Studio").focused();
    fit_to_screen(&x11, window.id);
    becomes(SIZE, || window.size());
    let mut twin =
        Harness::new(studio::app(&Catalog::standard(), Memory::default(), None).unwrap(), SIZE);

    let settle = |twin: &mut Harness<Studio>| {
        window.hover(REST);
        twin.hover(REST);
        twin.advance(std::time::Duration::from_secs(1));
        twin.play_until_still();
        assert_shows(twin, || window.read());
    };
    let click = |twin: &mut Harness<Studio>, label: &str| {
        let point = twin.bounds(label).center().round();
        window.click(point);
        twin.click(point);
    };
    let type_text = |twin: &mut Harness<Studio>, text: &str| {
        x11.xdotool(&format!("key ctrl+a type {text}"));
        twin.keys("Ctrl+A");
        twin.type_text(text);
    };
    let drag = |twin: &mut Harness<Studio>, name: &str, to: Point| {
        click(twin, "Search widgets");
        type_text(twin, name);
        let from = twin.bounds(&*format!("Add {name}")).center().round();
        window.hover(from);
        x11.xdotool("mousedown 1");
        for point in [from.midpoint(to), to] {
            window.hover(point);
        }
        x11.xdotool("mouseup 1");
        twin.drag(from, to);
        settle(twin);
    };

    settle(&mut twin);
    let middle = twin.bounds("Canvas").center().round();
    drag(&mut twin, "panel", middle);
    drag(&mut twin, "shaker", middle);
    drag(&mut twin, "button", middle);
    click(&mut twin, "Id");
    type_text(&mut twin, "go");
    for label in ["Add an action", "Action 1 verb", "Toggle"] {
        click(&mut twin, label);
        settle(&mut twin);
    }

    // There is no portal on this desktop, so the chooser is the studio's own. Its caret blinks.
    x11.xdotool("key ctrl+s");
    twin.keys("Ctrl+S");
    twin.play_until_still();
    let button = twin.bounds("Save").origin() + Vec2::new(6.0, 12.0);
    let (x, y) = (button.x as u32, button.y as u32);
    becomes(twin.pixel(x, y), || window.read().color_at(x, y));
    x11.xdotool("type made");
    x11.xdotool("key Return");
    x11.window("made.json – Temblor Studio").ask_to_close();
    assert_eq!(program.finish(), (true, String::new()));

    let saved = fs::read_to_string(x11.home().join("made.json")).unwrap();
    assert_eq!(saved, twin.state().editor().text());
    assert!(saved.contains(r#"{ "do": "toggle", "target": "shaker" }"#), "{saved}");

    let render = "render made.json --out frames --at 50,110,900 --event 100:click:go --trace";
    let trace = x11.run(TEMBLOR, &render.split(' ').collect::<Vec<_>>());
    assert!(trace.contains(r#"{"at_ms":500,"id":"shaker","event":"finished""#), "{trace}");
    // The card's left edge, on a row below the button.
    let edges = [0, 1, 2].map(|frame| {
        let picture =
            Bitmap::open(x11.home().join(format!("frames/frame-000{frame}.png"))).unwrap();
        (0..picture.width())
            .find(|&x| picture.color_at(x, 215) == Theme::light().colors.surface)
            .unwrap()
    });
    assert_eq!(edges, [edges[0], edges[0] + 8, edges[0]]);
}

const SCENE: &str = r#"{ "format": 1, "size": [300, 200], "root": { "type": "panel" } }"#;
const SAVED: &str = "scene.json – Temblor Studio";
const EDITED: &str = "• scene.json – Temblor Studio";

fn desktop_with_a_scene() -> X11 {
    let x11 = X11::with_window_manager();
    fs::write(x11.home().join("scene.json"), SCENE).unwrap();
    x11
}

fn scene_file(x11: &X11) -> String {
    fs::read_to_string(x11.home().join("scene.json")).unwrap()
}

/// Starts a studio, and types a title into its inspector. The focus stays in the field.
fn start_typing(x11: &X11, arguments: &[&str], name: &str, title: &str) -> Program {
    let program = x11.start(TEMBLOR, arguments);
    let window = x11.window(name).focused();
    fit_to_screen(x11, window.id);
    becomes(SIZE, || window.size());
    let twin = studio::app(&Catalog::standard(), Memory::default(), None).unwrap();
    let twin = Harness::new(twin, window.size());
    let play = twin.bounds("Play").origin() + Vec2::new(6.0, 12.0);
    let (x, y) = (play.x as u32, play.y as u32);
    becomes(twin.pixel(x, y), || window.read().color_at(x, y));
    window.click(twin.bounds("Title").center());
    x11.xdotool(&format!("type {title}"));
    program
}

/// How many backups hold a scene with this title.
fn backups_of(x11: &X11, title: &str) -> usize {
    let folders = fs::read_dir(x11.home().join(".local/state/temblor/backups"));
    let texts = folders.into_iter().flatten().flatten();
    let texts = texts.flat_map(|folder| fs::read_to_string(folder.path().join("scene.json")));
    texts.filter(|text| text.contains(&format!(r#""title": "{title}""#))).count()
}

fn send(x11: &X11, signal: &str, program: Program) {
    x11.run("kill", &[&format!("-{signal}"), &program.id().to_string()]);
    assert!(!program.finish().0);
}

/// Starts a studio on no scene, takes its offer of the scene's work, and saves that.
fn recover_and_save(x11: &X11, title: &str) {
    let program = x11.start(TEMBLOR, &["studio"]);
    x11.window("Untitled – Temblor Studio").focused();
    x11.xdotool("key Return");
    x11.window(EDITED);
    x11.xdotool("key ctrl+s");
    x11.window(SAVED).ask_to_close();
    assert_eq!(program.finish(), (true, String::new()));
    assert!(scene_file(x11).contains(&format!(r#""title": "{title}""#)), "{}", scene_file(x11));
    assert_eq!(backups_of(x11, title), 0);
}

#[test]
fn a_studio_that_is_killed_in_the_middle_of_an_edit_leaves_its_work_to_the_next() {
    for signal in ["TERM", "HUP", "KILL"] {
        let x11 = desktop_with_a_scene();
        let program = start_typing(&x11, &["studio", "scene.json"], SAVED, "mine");
        becomes(1, || backups_of(&x11, "mine"));
        send(&x11, signal, program);
        assert_eq!(scene_file(&x11), SCENE);
        becomes(false, || x11.shows_window(EDITED));
        recover_and_save(&x11, "mine");
    }
}

/// A limit on the size of files has the system kill the studio partway through its next write.
#[test]
fn a_studio_that_is_killed_in_the_middle_of_a_save_or_an_autosave_damages_nothing() {
    for input in ["key ctrl+s", "type more"] {
        let x11 = desktop_with_a_scene();
        let program = start_typing(&x11, &["studio", "scene.json"], SAVED, "mine");
        becomes(1, || backups_of(&x11, "mine"));
        x11.run("prlimit", &["--fsize=40", "--core=0", &format!("--pid={}", program.id())]);
        x11.xdotool(input);
        assert_eq!(program.finish(), (false, String::new()));
        assert_eq!(scene_file(&x11), SCENE);
        becomes(false, || x11.shows_window(EDITED));
        recover_and_save(&x11, "mine");
    }
}

#[test]
fn a_second_studio_leaves_the_work_of_one_that_is_running() {
    let x11 = desktop_with_a_scene();
    let first = start_typing(&x11, &["studio", "scene.json"], SAVED, "mine");
    becomes(1, || backups_of(&x11, "mine"));
    // An offer would keep the click and the keys from the field.
    let second =
        start_typing(&x11, &["studio", "other.json"], "other.json – Temblor Studio", "theirs");
    becomes(1, || backups_of(&x11, "theirs"));
    x11.xdotool("key ctrl+s");
    x11.window("other.json – Temblor Studio").ask_to_close();
    assert!(second.finish().0);
    assert_eq!([backups_of(&x11, "mine"), backups_of(&x11, "theirs")], [1, 0]);
    send(&x11, "KILL", first);
}

#[test]
fn the_work_on_a_scene_with_no_name_is_kept_when_the_display_goes_away() {
    let mut x11 = X11::with_window_manager();
    let program = start_typing(&x11, &["studio"], "Untitled – Temblor Studio", "x");
    x11.window("• Untitled – Temblor Studio");
    x11.server.stop();
    assert!(!program.finish().0);
    assert_eq!(backups_of(&x11, "x"), 1);
}

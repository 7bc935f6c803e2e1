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

use desktop::{X11, assert_shows, becomes};
use temblor::prelude::*;
use temblor::testing::Harness;
use temblor_cli::studio::{self, Memory, Studio};
use temblor_scene::Catalog;

const TEMBLOR: &str = env!("CARGO_BIN_EXE_temblor");
const SIZE: (u32, u32) = (1000, 700);
/// On the status line, where hovering changes nothing.
const REST: Point = Point::new(500.0, 690.0);

#[test]
fn a_shaker_is_dragged_into_a_panel_and_wired_to_a_button_and_the_saved_scene_shakes() {
    let x11 = X11::with_window_manager();
    let program = x11.start(TEMBLOR, &["studio"]);
    let window = x11.window("Untitled – Temblor Studio").focused();
    x11.xdotool(&format!("windowsize {0} {1} {2} windowmove {0} 0 0", window.id, SIZE.0, SIZE.1));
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

    let saved = std::fs::read_to_string(x11.home().join("made.json")).unwrap();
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

#[test]
fn unsaved_work_is_rescued_when_the_display_goes_away() {
    let mut x11 = X11::with_window_manager();
    std::fs::write(x11.home().join("Untitled.rescued-1.json"), "earlier").unwrap();
    let program = x11.start(TEMBLOR, &["studio"]);
    let window = x11.window("Untitled – Temblor Studio").focused();
    let twin = studio::app(&Catalog::standard(), Memory::default(), None).unwrap();
    window.click(Harness::new(twin, window.size()).bounds("Add shaker").center());
    x11.window("• Untitled – Temblor Studio");
    x11.server.stop();

    let (succeeded, output) = program.finish();
    assert!(!succeeded && output.contains("Untitled.rescued-2.json"), "{output}");
    let read = |name| std::fs::read_to_string(x11.home().join(name)).unwrap();
    assert_eq!(read("Untitled.rescued-1.json"), "earlier");
    assert!(read("Untitled.rescued-2.json").contains("\"shaker\""));
}

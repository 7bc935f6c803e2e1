//! Text between the app and another X client.

use std::fs;

use x11rb::CURRENT_TIME;
use x11rb::protocol::xproto::ConnectionExt;

use crate::desktop::{X11, becomes};

fn pasted_by_xclip(x11: &X11) -> String {
    x11.start("xclip", &["-selection", "clipboard", "-out"]).finish().1
}

#[test]
fn text_goes_to_and_from_another_program() {
    let x11 = X11::with_window_manager();
    let mut probe = x11.probe(&["notes"]);
    x11.window("Probe").focused();

    fs::write(x11.home().join("copied"), "Grüße, 世界").unwrap();
    let _owner = x11.start("xclip", &["-selection", "clipboard", "-quiet", "copied"]);
    becomes("Grüße, 世界", || pasted_by_xclip(&x11));
    x11.xdotool("key --delay 0 ctrl+v o k");
    probe.expect("notes Grüße, 世界ok");

    x11.xdotool("key ctrl+a ctrl+c");
    becomes("Grüße, 世界ok", || pasted_by_xclip(&x11));
}

#[test]
fn copying_works_on_a_russian_keyboard() {
    let x11 = X11::with_window_manager();
    x11.run("setxkbmap", &["ru"]);
    let mut probe = x11.probe(&["notes"]);
    x11.window("Probe").focused();

    // These are key codes: the places of L, F, A and C on an American keyboard.
    x11.xdotool("key 46 41");
    probe.expect("notes да");
    x11.xdotool("keydown Control_L key 38 54 keyup Control_L");
    becomes("да", || pasted_by_xclip(&x11));
}

#[test]
fn typing_goes_on_while_the_clipboards_owner_does_not_answer() {
    let x11 = X11::with_window_manager();
    let mut probe = x11.probe(&["notes"]);
    x11.window("Probe").focused();
    let owned =
        x11.client.set_selection_owner(x11.open_cover(1, 1), x11.atom("CLIPBOARD"), CURRENT_TIME);
    owned.unwrap().check().unwrap();
    x11.xdotool("key ctrl+v a");
    let request = x11.selection_request();
    probe.expect("notes a");
    let is_still_waiting = || x11.client.get_geometry(request.requestor).unwrap().reply().is_ok();
    assert!(is_still_waiting());
    becomes(false, is_still_waiting);
}

#[test]
fn selected_text_is_the_primary_selection_and_a_middle_click_pastes_that() {
    let x11 = X11::with_window_manager();
    let mut probe = x11.probe(&["notes"]);
    let window = x11.window("Probe").focused();
    let primary = || x11.start("xclip", &["-selection", "primary", "-out"]).finish().1;
    assert_eq!(probe.ask("copy kept"), "true");

    x11.xdotool("key a b c shift+Left shift+Left");
    probe.expect("notes abc");
    becomes("bc", primary);

    fs::write(x11.home().join("selected"), "Grüße").unwrap();
    let _owner = x11.start("xclip", &["-selection", "primary", "-quiet", "selected"]);
    becomes("Grüße", primary);
    window.hover((300.0, 290.0));
    x11.xdotool("click 2");
    probe.expect("notes abcGrüße");
    assert_eq!(pasted_by_xclip(&x11), "kept");
}

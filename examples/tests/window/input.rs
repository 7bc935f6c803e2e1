//! Keys, buttons, the wheel and dropped files, as an X server delivers them.

use x11rb::CURRENT_TIME;
use x11rb::protocol::xproto::{
    ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent,
};
use x11rb::wrapper::ConnectionExt as _;

use crate::desktop::X11;

#[test]
fn the_wheel_and_the_buttons_reach_the_widget_under_the_pointer() {
    let x11 = X11::bare();
    let mut probe = x11.probe(&[]);
    x11.window("Probe").focused().hover((100.0, 280.0));
    x11.xdotool("click 5");
    probe.expect("wheel 0 60 shift=false");
    x11.xdotool("keydown Shift_L click 4 keyup Shift_L");
    probe.expect("wheel 0 -60 shift=true");
    x11.xdotool("click 3");
    probe.expect("down Secondary at 100");
}

#[test]
fn dead_keys_and_alt_gr_type_through_the_input_method() {
    let x11 = X11::with_window_manager();
    x11.run("setxkbmap", &["de"]);
    let mut probe = x11.probe(&["notes"]);
    x11.window("Probe").focused();

    // By key code: the acute accent and E, then AltGr with Q.
    x11.xdotool("key 21 26");
    probe.expect("notes é");
    x11.xdotool("keydown 108 key 24 keyup 108");
    probe.expect("notes é@");
}

#[test]
fn a_file_dragged_from_another_program_arrives_as_a_path() {
    let x11 = X11::bare();
    let mut probe = x11.probe(&[]);
    let window = x11.window("Probe").focused();
    let file = x11.home().join("señal 1.json");
    std::fs::write(&file, "").unwrap();

    // The source's side of the XDND protocol.
    let (client, source, uri_list) = (&x11.client, x11.open_cover(1, 1), x11.atom("text/uri-list"));
    client.set_selection_owner(source, x11.atom("XdndSelection"), CURRENT_TIME).unwrap();
    window.send("XdndEnter", [source, 5 << 24, uri_list, 0, 0]);
    window
        .send("XdndPosition", [source, 0, 50 << 16 | 50, CURRENT_TIME, x11.atom("XdndActionCopy")]);
    let request = x11.selection_request();
    let uri = format!("file://{}/se%C3%B1al%201.json\r\n", x11.home().display());
    client
        .change_property8(PropMode::REPLACE, window.id, request.property, uri_list, uri.as_bytes())
        .unwrap();
    let ready = SelectionNotifyEvent {
        response_type: SELECTION_NOTIFY_EVENT,
        sequence: 0,
        time: request.time,
        requestor: request.requestor,
        selection: request.selection,
        target: request.target,
        property: request.property,
    };
    client.send_event(false, window.id, EventMask::NO_EVENT, ready).unwrap();
    window.send("XdndDrop", [source, 0, CURRENT_TIME, 0, 0]);

    probe.expect(&format!("dropped {}", file.display()));
}

//! `WindowOptions`, at the start and while the window is open.

use temblor::Display;
use x11rb::protocol::xfixes::ConnectionExt;

use crate::desktop::{SCREEN, X11, assert_shows, becomes, form_after};

/// The pixels of the pointer that are not clear.
fn cursor_ink(x11: &X11) -> Vec<u32> {
    x11.client.xfixes_query_version(4, 0).unwrap().reply().unwrap();
    let image = x11.client.xfixes_get_cursor_image().unwrap().reply().unwrap().cursor_image;
    image.into_iter().filter(|pixel| pixel >> 24 != 0).collect()
}

#[test]
fn a_window_with_no_size_fits_its_content() {
    let x11 = X11::bare();
    let _probe = x11.probe(&["size none"]);
    let window = x11.window("Probe");
    let button = form_after(0, window.display()).bounds("Sign in");
    assert_eq!(window.size(), (320, button.y1 as u32 + 24));
}

#[test]
fn options_change_while_the_window_is_open() {
    let x11 = X11::with_window_manager();
    let mut probe = x11.probe(&[]);
    x11.window("Probe").focused();

    probe.tell("title Señal\0№ 2");
    let window = x11.window("Señal № 2");
    probe.tell("size 500x350");
    assert_shows(&form_after(0, Display::new(500, 350)), || window.read());
    probe.tell("icon");
    becomes([2, 1, u32::MAX, u32::MAX], || window.numbers("_NET_WM_ICON"));

    probe.tell("fullscreen on");
    assert_shows(&form_after(0, Display::new(SCREEN.0, SCREEN.1)), || window.read());
    probe.tell("fullscreen off");
    becomes((500, 350), || window.size());

    let least_and_most = || window.numbers("WM_NORMAL_HINTS")[5..9].to_vec();
    probe.tell("min-size 300x200");
    becomes([300, 200, 0, 0], least_and_most);
    probe.tell("resizable off");
    becomes([500, 350, 500, 350], least_and_most);
}

#[test]
fn the_pointer_takes_the_shape_that_the_widget_under_it_asks_for() {
    let x11 = X11::bare();
    let _probe = x11.probe(&[]);
    let window = x11.window("Probe").focused();
    let mut seen = vec![cursor_ink(&x11)];
    let field = form_after(0, window.display()).bounds("Password").center();
    for place in [field, (100.0, 280.0).into()] {
        window.hover(place);
        becomes(false, || seen.contains(&cursor_ink(&x11)));
        seen.push(cursor_ink(&x11));
    }
}

#[test]
fn a_kiosk_has_the_screen_and_the_keyboard_with_no_desktop_and_no_pointer() {
    let x11 = X11::bare();
    let mut probe = x11.probe(&["fullscreen on", "cursor off"]);
    let window = x11.window("Probe").focused();
    assert_shows(&form_after(0, Display::new(SCREEN.0, SCREEN.1)), || window.read());
    becomes(0, || cursor_ink(&x11).len());

    x11.xdotool("key Tab Tab Return");
    probe.expect("finished");
    probe.tell("cursor on");
    becomes(false, || cursor_ink(&x11).is_empty());
}

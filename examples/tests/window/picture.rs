//! What is on a real X screen.

use std::time::{Duration, Instant};

use temblor::Display;
use temblor::prelude::*;
use x11rb::CURRENT_TIME;
use x11rb::protocol::xproto::{ConnectionExt, PropMode};
use x11rb::wrapper::ConnectionExt as _;

use crate::desktop::{X11, XWindow, assert_shows, becomes, eventually, form_after};

/// Where a row of pixels first differs from the window's background.
fn left_edge(picture: &Bitmap, row: f64) -> Option<i64> {
    let differs = |&x: &u32| picture.color_at(x, row as u32) != picture.color_at(0, 0);
    (0..picture.width()).find(differs).map(i64::from)
}

#[test]
fn the_first_program_shakes_both_ways_on_a_click_and_comes_to_rest() {
    let x11 = X11::with_window_manager();
    let _login = x11.example("login", &[]);
    shake_by_clicks(&x11, x11.window("Sign in").focused());
}

/// Clicks the form's button, and sees it move both ways and come to rest.
pub(crate) fn shake_by_clicks(x11: &X11, window: XWindow) {
    let at_first = form_after(0, window.display());
    assert_shows(&at_first, || window.read());

    let button = at_first.bounds("Sign in").center();
    let rest = left_edge(&at_first.screenshot(), button.y).unwrap();
    let (mut clicks, mut leftmost, mut rightmost) = (0, 0, 0);
    // A busy machine can miss a whole shake, so there may be several.
    eventually("the button to move both ways", || {
        window.click(button);
        clicks += 1;
        let clicked = Instant::now();
        while clicked.elapsed() < Duration::from_millis(600) {
            let offset = left_edge(&window.read(), button.y).unwrap() - rest;
            (leftmost, rightmost) = (offset.min(leftmost), offset.max(rightmost));
        }
        if leftmost <= -3 && rightmost >= 3 { Ok(()) } else { Err((leftmost, rightmost)) }
    });
    assert!(leftmost >= -12 && rightmost <= 12, "it went from {leftmost} to {rightmost}");

    x11.park_pointer();
    assert_shows(&form_after(clicks, window.display()), || window.read());
}

#[test]
fn a_window_that_changed_under_cover_is_right_when_uncovered() {
    let x11 = X11::bare();
    let mut probe = x11.probe(&[]);
    let window = x11.window("Probe");
    assert_shows(&form_after(0, window.display()), || window.read());

    for (submissions, (width, height)) in (1..).zip([(200, 100), (1000, 700)]) {
        let cover = x11.open_cover(width, height);
        probe.tell("submit");
        probe.expect("finished");
        assert_eq!(window.read().pixels()[0], 0xffff_00ff);
        x11.client.destroy_window(cover).unwrap().check().unwrap();
        assert_shows(&form_after(submissions, window.display()), || window.read());
    }
}

#[test]
fn a_shake_ends_in_a_minimised_window_which_is_right_when_restored() {
    let x11 = X11::with_window_manager();
    let mut probe = x11.probe(&[]);
    let window = x11.window("Probe").focused();
    x11.xdotool(&format!("windowminimize {}", window.id));
    becomes(false, || x11.shows_window("Probe"));

    probe.tell("submit");
    probe.expect("finished");
    x11.xdotool(&format!("windowactivate {}", window.id));
    assert_shows(&form_after(1, window.display()), || window.read());
}

#[test]
fn the_picture_follows_resizes_in_the_middle_of_a_shake() {
    let x11 = X11::bare();
    let mut probe = x11.probe(&[]);
    let window = x11.window("Probe");
    probe.tell("submit");
    for size in ["700 500", "1 1", "250 180", "611 333"] {
        x11.xdotool(&format!("windowsize {} {size}", window.id));
    }
    assert_shows(&form_after(1, Display::new(611, 333)), || window.read());
}

/// Speaks XSETTINGS, as a desktop does, and gives a way to set the dots per inch.
fn start_settings_daemon(x11: &X11) -> impl Fn(u32) {
    let (client, settings) = (&x11.client, x11.atom("_XSETTINGS_SETTINGS"));
    let owner = x11.open_cover(1, 1);
    client.unmap_window(owner).unwrap();
    client.set_selection_owner(owner, x11.atom("_XSETTINGS_S0"), CURRENT_TIME).unwrap();
    move |dpi| {
        // A header that counts one setting, then that setting's type, name, serial number and value.
        let header = b"l\0\0\0\0\0\0\0\x01\0\0\0";
        let bytes = [&header[..], b"\0\0\x07\0Xft/DPI\0\0\0\0\0", &(dpi * 1024).to_le_bytes()];
        let set =
            client.change_property8(PropMode::REPLACE, owner, settings, settings, &bytes.concat());
        set.unwrap().check().unwrap();
    }
}

#[test]
fn the_picture_and_the_pointer_follow_a_change_of_scale() {
    let x11 = X11::bare();
    let set_dpi = start_settings_daemon(&x11);
    set_dpi(96);
    let mut probe = x11.probe(&[]);
    let window = x11.window("Probe");
    assert_shows(&form_after(0, Display::new(400, 300)), || window.read());

    set_dpi(144);
    assert_shows(&form_after(0, Display::logical((400.0, 300.0), 1.5)), || window.read());
    window.click((300.0, 440.0));
    probe.expect("down Primary at 200");
}

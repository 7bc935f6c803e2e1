//! What `main` prints when there can be no window.

use std::fs;

use crate::desktop::{Program, Session, X11};

/// `run` returns, with an error that has these words, and nothing panics.
#[track_caller]
pub(crate) fn assert_fails_with(probe: Program, words: &str) {
    let (succeeded, output) = probe.finish();
    let error = output.split_once("run returned\nError: ").map(|(_, error)| error);
    assert!(!succeeded && error.is_some_and(|error| error.contains(words)), "{output}");
}

#[test]
fn with_no_display_the_first_program_says_what_to_do() {
    let (succeeded, output) = Session::new().example("login", &[]).finish();
    assert!(!succeeded);
    assert_eq!(
        output,
        "Error: there is no display to open a window on: WAYLAND_DISPLAY is not set, and DISPLAY \
         is not set. Start the program from a desktop session, or under `xvfb-run`"
    );
}

#[test]
fn dead_displays_are_named() {
    let mut session = Session::new();
    session.set("WAYLAND_DISPLAY", "wayland-gone");
    session.set("DISPLAY", "not a display");
    let both = "WAYLAND_DISPLAY=wayland-gone, and no X server accepts a connection at DISPLAY=not";
    assert_fails_with(session.probe(&[]), both);
}

#[test]
fn a_dead_wayland_display_gives_way_to_a_live_x_server() {
    let mut x11 = X11::bare();
    x11.session.set("WAYLAND_DISPLAY", "wayland-gone");
    let _probe = x11.probe(&[]);
    assert_eq!(x11.window("Probe").size(), (400, 300));
}

#[test]
fn a_missing_library_is_named_with_its_package() {
    let mut x11 = X11::bare();
    // An empty file that comes first on the path hides the real library.
    let home = x11.home().to_owned();
    fs::write(home.join("libxkbcommon-x11.so.0"), "").unwrap();
    x11.session.set("LD_LIBRARY_PATH", home);
    assert_fails_with(x11.probe(&[]), "apt install libxkbcommon-x11-0");
}

#[test]
fn a_size_that_no_window_can_have_is_an_error() {
    let x11 = X11::bare();
    assert_fails_with(x11.probe(&["size 20000x300"]), "cannot be 20000x300 pixels");
    assert_fails_with(x11.probe(&["min-size NaNx-1"]), "cannot be NaNx-1 pixels");
    let mut probe = x11.probe(&["size 0x0"]);
    assert_eq!(x11.window("Probe").size(), (1, 1));
    probe.tell("size 300x16385");
    assert_fails_with(probe, "from 0 to 16384");
}

#[test]
fn a_second_run_is_an_error() {
    let x11 = X11::bare();
    let mut probe = x11.probe(&[]);
    probe.tell("run-again");
    probe.expect_start("Err(`run` works once");
}

/// The server may go in the middle of any request. That is a race, so it is run many times.
#[test]
fn losing_the_x_server_ends_run_with_an_error() {
    for commands in [&["notes"][..], &["submit", "second-window"]].repeat(20) {
        let mut x11 = X11::bare();
        let mut probe = x11.probe(&[commands, &["report-end"]].concat());
        x11.window("Probe");
        x11.server.stop();
        probe.expect("quitting");
        assert_fails_with(probe, "the connection to the display was lost");
    }
}

#[test]
fn the_app_hears_of_its_end_after_a_panic_too() {
    let x11 = X11::bare();
    let (succeeded, output) = x11.probe(&["report-end", "panic"]).finish();
    assert!(!succeeded && output.contains("a handler has failed"), "{output}");
    assert!(output.ends_with("quitting\nthe app is dropped"), "{output}");
}

//! Several windows, and how they close.

use crate::desktop::{X11, assert_shows, becomes, form_after};

#[test]
fn a_second_window_changes_the_first_and_closes_without_it() {
    let x11 = X11::with_window_manager();
    let mut probe = x11.probe(&[]);
    x11.window("Probe").focused();
    probe.tell("second-window");
    let second = x11.window("Second").focused();
    second.click((50.0, 50.0));
    let first = x11.window("Renamed");

    second.ask_to_close();
    becomes(false, || x11.shows_window("Second"));
    x11.park_pointer();
    probe.tell("submit");
    assert_shows(&form_after(1, first.display()), || first.read());
}

#[test]
fn a_refused_close_keeps_the_window_and_an_accepted_one_ends_the_app() {
    let x11 = X11::bare();
    let mut probe = x11.probe(&["refuse-one-close"]);
    let window = x11.window("Probe");
    window.ask_to_close();
    probe.expect("close refused");
    probe.tell("submit");
    // A shake passes through its resting place, so the picture alone does not show that it has ended.
    probe.expect("finished");
    assert_shows(&form_after(1, window.display()), || window.read());

    probe.tell("second-window");
    x11.window("Second");
    window.ask_to_close();
    assert_eq!(probe.finish(), (true, "close refused\nfinished\nrun returned".to_owned()));
}

#[test]
fn quitting_ends_the_app() {
    let x11 = X11::bare();
    let mut probe = x11.probe(&[]);
    x11.window("Probe");
    probe.tell("quit");
    assert_eq!(probe.finish(), (true, "run returned".to_owned()));
}

//! System preferences and file dialogs, against a stand-in for the desktop portal.

use std::os::unix::net::UnixListener;

use temblor::prelude::*;
use temblor::{ColorScheme, Preferences};

use crate::desktop::{Program, X11, assert_shows, becomes, form_after};
use crate::waking::assert_paced_at_60_hz;

fn start_portal(x11: &X11) -> Program {
    let mut portal = x11.python(include_str!("portal.py"));
    portal.expect("ready");
    portal
}

#[test]
fn the_theme_and_the_motion_follow_the_system_live() {
    let x11 = X11::bare();
    let _bus = x11.start_bus();
    let mut portal = start_portal(&x11);
    let mut probe = x11.probe(&[]);
    let window = x11.window("Probe");
    let assert_scheme = |scheme| {
        let mut headless = form_after(0, window.display());
        headless.edit(|ui, _| ui.set_preferences(Preferences { scheme, motion: Motion::Full }));
        headless.play_until_still();
        assert_shows(&headless, || window.read());
    };

    assert_scheme(ColorScheme::Dark);
    portal.tell("color-scheme 2");
    assert_scheme(ColorScheme::Light);
    portal.tell("contrast 1");
    assert_scheme(ColorScheme::HighContrast);
    portal.tell("reduced-motion 1");
    becomes("Reduced", || probe.ask("motion"));
}

#[test]
fn a_bus_that_never_answers_holds_up_no_frame() {
    let x11 = X11::bare();
    let _silent = UnixListener::bind(x11.home().join("bus")).unwrap();
    let _probe = x11.probe(&["submit"]);
    let window = x11.window("Probe");
    assert_shows(&form_after(1, window.display()), || window.read());
}

#[test]
fn frames_go_on_behind_a_file_dialog_until_it_is_answered() {
    let x11 = X11::bare();
    let _bus = x11.start_bus();
    let mut portal = start_portal(&x11);
    let mut probe = x11.probe(&[]);
    let window = x11.window("Probe");

    probe.tell("file-dialog");
    portal.expect(&format!("dialog x11:{:x} [('Scenes', [(0, '*.json')])]", window.id));
    assert_paced_at_60_hz(&mut probe);
    portal.tell("choose file:///scenes/main%20menu.json");
    probe.expect(r#"Chosen(["/scenes/main menu.json"])"#);

    probe.tell("file-dialog");
    portal.expect_start("dialog ");
    portal.tell("cancel");
    probe.expect("Cancelled");
}

#[test]
fn a_desktop_with_no_file_dialog_is_not_a_cancelled_one() {
    let mut x11 = X11::bare();
    // This hides zenity.
    x11.session.set("PATH", "/nonexistent");
    x11.probe(&["file-dialog"]).expect("Unavailable");
}

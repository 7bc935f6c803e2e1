//! System preferences and file dialogs, against a stand-in for the desktop portal.

use std::os::unix::net::UnixListener;

use temblor::{ColorScheme, Preferences};
use x11rb::protocol::xproto::ConnectionExt;

use crate::desktop::{Program, Session, X11, XWindow, assert_shows, becomes, form_after};
use crate::waking::assert_paced_at_60_hz;

pub(crate) fn start_portal(session: &Session) -> Program {
    let mut portal = session.python(include_str!("portal.py"));
    portal.expect("ready");
    portal
}

#[test]
fn the_theme_and_the_motion_follow_the_system_live() {
    let x11 = X11::bare();
    assert_theme_and_motion_follow(&x11, || (x11.probe(&[]), x11.window("Probe")));
}

pub(crate) fn assert_theme_and_motion_follow<'a>(
    session: &Session,
    open: impl FnOnce() -> (Program, XWindow<'a>),
) {
    let _bus = session.start_bus();
    let mut portal = start_portal(session);
    let (mut probe, window) = open();
    let assert_scheme = |scheme| {
        let mut headless = form_after(0, window.display());
        headless.edit(|ui, _| ui.set_preferences(Preferences { scheme, ..Preferences::default() }));
        headless.play_until_still();
        assert_shows(&headless, || window.read());
    };

    assert_scheme(ColorScheme::Dark);
    portal.tell("color-scheme 2");
    assert_scheme(ColorScheme::Light);
    portal.tell("contrast 1");
    assert_scheme(ColorScheme::HighContrastLight);
    portal.tell("color-scheme 1");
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
    let filters = "[('Scenes', [(0, '*.json'), (0, '*.[jJ][sS][oO][nN]')])]";
    portal.expect(&format!("dialog x11:{:x} {filters}", window.id));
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

#[test]
fn a_window_closes_while_its_file_dialog_is_open() {
    let x11 = X11::with_window_manager();
    let _bus = x11.start_bus();
    let mut portal = start_portal(&x11);
    let mut probe = x11.probe(&["second-window"]);
    let second = x11.window("Second");
    probe.tell("file-dialog");
    portal.expect_start(&format!("dialog x11:{:x}", second.id));
    second.ask_to_close();
    becomes(false, || x11.shows_window("Second"));
    portal.tell("cancel");
    becomes(true, || x11.client.get_geometry(second.id).unwrap().reply().is_err());
    probe.tell("quit");
    assert!(probe.finish().0);
}

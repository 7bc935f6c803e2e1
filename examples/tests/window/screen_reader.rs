//! The app as a real AT-SPI client meets it.

use crate::desktop::{Program, Session, X11, XWindow, assert_shows, form_after};

pub(crate) fn start_accessibility_bus(session: &mut Session) -> [Program; 2] {
    session.set("GSETTINGS_BACKEND", "memory");
    let bus = session.start_bus();
    let launcher = session.start("/usr/libexec/at-spi-bus-launcher", &["--launch-immediately"]);
    session.run("gdbus", &["wait", "--session", "org.a11y.Bus"]);
    [launcher, bus]
}

#[test]
fn a_screen_reader_reads_the_form_presses_its_button_and_hears_the_shake() {
    let mut x11 = X11::with_window_manager();
    let _buses = start_accessibility_bus(&mut x11.session);
    let probe = x11.probe(&[]);
    assert_is_read_out(&x11, &x11, probe, x11.window("Probe").focused());
}

/// The probe runs in `session`, and shows in a window of `x11`.
pub(crate) fn assert_is_read_out(
    x11: &X11,
    session: &Session,
    mut probe: Program,
    window: XWindow,
) {
    x11.xdotool("key Tab a b c Tab");
    let mut headless = form_after(0, window.display());
    headless.keys("Tab");
    headless.type_text("abc");
    headless.keys("Tab");
    headless.play_until_still();
    assert_shows(&headless, || window.read());

    let mut reader = session.python(include_str!("screen_reader.py"));
    reader.expect("frame: Probe");
    reader.expect("label: Enter your password");
    reader.expect("password text: Password");
    reader.expect("text: •••");
    reader.expect("push button: Sign in");
    reader.expect("heard: That password is wrong");
    probe.expect("finished");
}

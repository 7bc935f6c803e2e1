//! The app as a real AT-SPI client meets it.

use crate::desktop::{X11, assert_shows, form_after};

#[test]
fn a_screen_reader_reads_the_form_presses_its_button_and_hears_the_shake() {
    let mut x11 = X11::with_window_manager();
    x11.session.set("GSETTINGS_BACKEND", "memory");
    let _bus = x11.start_bus();
    let _accessibility_bus =
        x11.start("/usr/libexec/at-spi-bus-launcher", &["--launch-immediately"]);
    x11.run("gdbus", &["wait", "--session", "org.a11y.Bus"]);

    let mut probe = x11.probe(&[]);
    let window = x11.window("Probe").focused();
    x11.xdotool("key Tab a b c Tab");
    let mut headless = form_after(0, window.display());
    headless.keys("Tab");
    headless.type_text("abc");
    headless.keys("Tab");
    headless.play_until_still();
    assert_shows(&headless, || window.read());

    let mut reader = x11.python(include_str!("screen_reader.py"));
    reader.expect("frame: Probe");
    reader.expect("label: Enter your password");
    reader.expect("password text: Password");
    reader.expect("text: •••");
    reader.expect("push button: Sign in");
    reader.expect("heard: That password is wrong");
    probe.expect("finished");
}

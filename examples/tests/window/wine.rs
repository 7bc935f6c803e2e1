//! The Windows build in a real window, under Wine.

use std::{env, fs};

use crate::desktop::{Program, X11, assert_shows, becomes, form_after};
use crate::picture::shake_by_clicks;
use crate::waking::assert_paced_at_60_hz;

/// A desktop for Wine's programs. Its server is bound to one display, so it has to end with this.
struct Wine(X11);

impl Wine {
    fn start() -> Self {
        let mut x11 = X11::with_window_manager();
        x11.session.set("WINEPREFIX", setting("WINEPREFIX"));
        x11.session.set("WINEDEBUG", "-all");
        Self(x11)
    }

    fn probe(&self, commands: &[&str]) -> Program {
        self.0.start("wine", &[&[&*setting("WINDOWS_PROBE")], commands].concat())
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        self.0.start("wineserver", &["--kill"]).finish();
        self.0.start("wineserver", &["--wait"]).finish();
    }
}

fn setting(name: &str) -> String {
    env::var(name).expect("`bash .ci/platforms windows` runs this")
}

#[test]
#[ignore = "`bash .ci/platforms windows` runs it"]
fn a_click_shakes_the_form_both_ways_and_it_comes_to_rest_as_the_headless_picture() {
    let wine = Wine::start();
    let mut probe = wine.probe(&[]);
    shake_by_clicks(&wine.0, wine.0.window("Probe").focused());
    assert_paced_at_60_hz(&mut probe);
}

#[test]
#[ignore = "`bash .ci/platforms windows` runs it"]
fn typed_text_goes_to_another_program_and_its_text_is_pasted() {
    let wine = Wine::start();
    let (x11, mut probe) = (&wine.0, wine.probe(&["notes"]));
    x11.window("Probe").focused();
    x11.xdotool("key shift+h i space t BackSpace y o u");
    probe.expect("notes Hi you");
    x11.xdotool("key ctrl+a ctrl+c End");
    becomes("Hi you", || x11.start("xclip", &["-selection", "clipboard", "-out"]).finish().1);

    fs::write(x11.home().join("copied"), ", 世界").unwrap();
    let _owner = x11.start("xclip", &["-selection", "clipboard", "-quiet", "copied"]);
    becomes(r#"Some(", 世界")"#, || probe.ask("clipboard"));
    x11.xdotool("key ctrl+v exclam");
    probe.expect("notes Hi you, 世界!");
}

#[test]
#[ignore = "`bash .ci/platforms windows` runs it"]
fn the_window_follows_its_options_and_the_wheel_and_closes_when_the_app_lets_it() {
    let wine = Wine::start();
    let (x11, mut probe) = (&wine.0, wine.probe(&["refuse-one-close", "report-end"]));
    let window = x11.window("Probe").focused();
    assert_eq!(window.size(), (400, 300));
    window.hover((100.0, 280.0));
    x11.xdotool("click 5");
    probe.expect("wheel 0 60 shift=false");
    x11.park_pointer();

    probe.tell("title Señal");
    probe.tell("size 500x350");
    becomes((500, 350), || x11.window("Señal").size());
    assert_shows(&form_after(0, window.display()), || window.read());

    window.ask_to_close();
    probe.expect("close refused");
    window.ask_to_close();
    probe.expect("quitting");
    assert!(probe.finish().0);
}

#[test]
#[ignore = "`bash .ci/platforms windows` runs it"]
fn logging_off_can_be_refused_and_otherwise_lets_the_app_save() {
    let wine = Wine::start();
    let mut probe = wine.probe(&["refuse-one-close", "report-end"]);
    wine.0.window("Probe").focused();
    let log_off = || wine.0.start("wine", &["wineboot", "--end-session"]).finish();
    log_off();
    probe.expect("close refused");
    probe.tell("timer");
    probe.expect("timer rang");
    log_off();
    probe.expect("quitting");
}

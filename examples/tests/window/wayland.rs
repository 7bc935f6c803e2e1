//! Windows under Weston, which runs with no screen, or in an X server for the sake of input.

use std::fs;

use temblor::Display;
use temblor::prelude::{Bitmap, Theme};

use crate::desktop::{Program, Session, X11, assert_shows, becomes, form_after};
use crate::errors::assert_fails_with;
use crate::portal::start_portal;
use crate::waking::{assert_falls_asleep, assert_paced_at_60_hz};

const SIZE: (f64, f64) = (800.0, 600.0);

fn start_weston() -> (Session, Program) {
    let mut session = Session::new();
    let weston = start_weston_in(&mut session, "headless");
    (session, weston)
}

fn start_weston_in(session: &mut Session, backend: &str) -> Program {
    let settings = format!(
        "--backend={backend}-backend.so --use-pixman --debug --no-config --idle-time=0 \
         --socket=wayland-test --width={} --height={}",
        SIZE.0, SIZE.1
    );
    let weston = session.start("weston", &settings.split(' ').collect::<Vec<_>>());
    becomes(true, || session.home().join("wayland-test").exists());
    session.set("WAYLAND_DISPLAY", "wayland-test");
    weston
}

fn read_screen(session: &Session) -> Bitmap {
    session.run("weston-screenshooter", &[]);
    let mut files = fs::read_dir(session.home()).unwrap().map(|entry| entry.unwrap().path());
    let path = files.find(|path| path.extension().is_some_and(|ending| ending == "png")).unwrap();
    let picture = Bitmap::decode(&fs::read(&path).unwrap()).unwrap();
    fs::remove_file(path).unwrap();
    picture
}

#[test]
fn the_screen_after_a_shake_equals_the_headless_picture_and_then_nothing_wakes() {
    let (session, _weston) = start_weston();
    let display = Display::logical(SIZE, 1.0);
    let mut probe = session.probe(&["fullscreen on"]);
    assert_shows(&form_after(0, display), || read_screen(&session));
    for submissions in 1..=2 {
        probe.tell("submit");
        probe.expect("finished");
        assert_shows(&form_after(submissions, display), || read_screen(&session));
    }
    assert_paced_at_60_hz(&mut probe);
    assert_falls_asleep(&probe);
}

#[test]
fn a_shake_ends_in_a_window_that_gets_no_frames() {
    let (session, _weston) = start_weston();
    let display = Display::logical(SIZE, 1.0);
    let mut hidden = session.probe(&["fullscreen on"]);
    assert_shows(&form_after(0, display), || read_screen(&session));
    let in_front = session.probe(&["fullscreen on", "submit", "submit"]);
    assert_shows(&form_after(2, display), || read_screen(&session));

    hidden.tell("submit");
    hidden.expect("finished");
    drop(in_front);
    assert_shows(&form_after(1, display), || read_screen(&session));
}

#[test]
fn clicks_and_keys_arrive_and_cut_text_reaches_another_program_with_no_data_control() {
    let mut x11 = X11::with_window_manager();
    let _weston = start_weston_in(&mut x11.session, "x11");
    let mut wayland_only = Session::new();
    wayland_only.set("WAYLAND_DISPLAY", x11.home().join("wayland-test"));
    let mut probe = wayland_only.probe(&["fullscreen on", "cursor off"]);
    let output = x11.window("Weston Compositor - screen0").focused();
    let at_first = form_after(0, output.display());
    output.hover((400.0, 400.0));
    assert_shows(&at_first, || output.read());

    output.click(at_first.bounds("Sign in").center());
    probe.expect("finished");
    probe.tell("notes");
    probe.expect("notes are ready");
    x11.xdotool("key o k ctrl+a ctrl+c End ctrl+v");
    probe.expect("notes okok");
    x11.xdotool("key ctrl+a ctrl+x");
    probe.expect("notes ");

    let mut other = wayland_only.probe(&["fullscreen on", "notes"]);
    becomes(r#"Some("okok")"#, || other.ask("clipboard"));
    x11.xdotool("key ctrl+v s");
    other.expect("notes okoks");
    // The compositor takes nothing from a window in the background, and the app is told so.
    assert_eq!(probe.ask("copy lost"), "false");
    assert_eq!(other.ask("clipboard"), r#"Some("okok")"#);
}

#[test]
fn copying_works_within_an_app_that_has_no_keyboard_and_no_system_clipboard() {
    let (session, _weston) = start_weston();
    let mut probe = session.probe(&[]);
    assert_eq!(probe.ask("copy kiosk"), "true");
    assert_eq!(probe.ask("clipboard"), r#"Some("kiosk")"#);
}

#[test]
fn the_demo_presents_frames() {
    let (mut session, _weston) = start_weston();
    // The client library then prints each request, and so each buffer that is shown.
    session.set("WAYLAND_DEBUG", "client");
    let mut demo = session.example("demo", &[]);
    demo.find(|line| line.contains(".damage_buffer(")).expect("a frame is presented");
    let background = Theme::light().colors.background.to_pixel();
    becomes(true, || {
        read_screen(&session).pixels().iter().filter(|&&pixel| pixel == background).count() > 10_000
    });
}

#[test]
fn losing_the_compositor_ends_run_with_an_error() {
    let (session, mut weston) = start_weston();
    let mut probe = session.probe(&["fullscreen on", "report-end"]);
    assert_shows(&form_after(0, Display::logical(SIZE, 1.0)), || read_screen(&session));
    weston.stop();
    probe.expect("quitting");
    assert_fails_with(probe, "the connection to the display was lost");
}

#[test]
fn the_size_of_text_follows_the_desktop_live() {
    let (session, _weston) = start_weston();
    let _bus = session.start_bus();
    let mut portal = start_portal(&session);
    let mut probe = session.probe(&[]);
    for (factor, size) in [("1.5", "21"), ("1", "14")] {
        portal.tell(&format!("text-scaling-factor {factor}"));
        becomes(size, || probe.ask("text-size"));
    }
}

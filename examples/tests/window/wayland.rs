//! Windows under Weston, running with no screen.

use std::fs;

use temblor::Display;
use temblor::prelude::{Bitmap, Theme};

use crate::desktop::{Program, Session, assert_shows, becomes, form_after};
use crate::errors::assert_fails_with;
use crate::waking::{assert_falls_asleep, assert_paced_at_60_hz};

const SIZE: (f64, f64) = (800.0, 600.0);

fn start_weston() -> (Session, Program) {
    let mut session = Session::new();
    let settings = format!(
        "--backend=headless-backend.so --use-pixman --debug --no-config --idle-time=0 \
         --socket=wayland-test --width={} --height={}",
        SIZE.0, SIZE.1
    );
    let weston = session.start("weston", &settings.split(' ').collect::<Vec<_>>());
    becomes(true, || session.home().join("wayland-test").exists());
    session.set("WAYLAND_DISPLAY", "wayland-test");
    (session, weston)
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
    let probe = session.probe(&["fullscreen on"]);
    assert_shows(&form_after(0, Display::logical(SIZE, 1.0)), || read_screen(&session));
    weston.stop();
    assert_fails_with(probe, "the connection to the display was lost");
}

//! Sway in a window of an X server, where it has a real pointer and a keyboard with layouts.

use std::fs;

use temblor::Display;

use crate::desktop::{Program, Sway, X11, XWindow, assert_shows, becomes, form_after};
use crate::options::cursor_ink;
use crate::portal::assert_theme_and_motion_follow;
use crate::screen_reader::{assert_is_read_out, start_accessibility_bus};
use crate::waking::assert_falls_asleep;

/// The probe on the whole of Sway's screen, and the X window that shows that screen.
fn fullscreen_probe<'a>(x11: &'a X11, sway: &Sway, commands: &[&str]) -> (Program, XWindow<'a>) {
    let probe = sway.probe(&[&["fullscreen on"], commands].concat());
    let screen = x11.window("wlroots - X11-1").focused();
    let (width, height) = screen.size();
    becomes(format!("{width}x{height}"), || sway.window_size("Probe"));
    (probe, screen)
}

#[test]
fn the_wheel_arrives_and_the_pointer_takes_the_shape_of_what_is_under_it() {
    let x11 = X11::with_window_manager();
    let sway = Sway::inside(&x11);
    let (mut probe, screen) = fullscreen_probe(&x11, &sway, &[]);
    screen.hover((100.0, 400.0));
    x11.xdotool("click 5");
    probe.expect("wheel 0 60 shift=false");
    x11.xdotool("keydown Shift_L click 4 keyup Shift_L");
    probe.expect("wheel 0 -60 shift=true");

    assert_falls_asleep(&probe);
    let crosshair = cursor_ink(&x11);
    screen.hover(form_after(0, screen.display()).bounds("Password").center());
    becomes(false, || cursor_ink(&x11) == crosshair);
    screen.hover((100.0, 400.0));
    becomes(true, || cursor_ink(&x11) == crosshair);
}

#[test]
fn german_has_its_dead_keys_and_russian_its_shortcuts() {
    let x11 = X11::with_window_manager();
    // Sway takes the modifiers from the X server, which therefore needs AltGr too.
    x11.run("setxkbmap", &["de"]);
    let sway = Sway::inside(&x11);
    sway.command("input type:keyboard xkb_layout de");
    let (mut probe, _) = fullscreen_probe(&x11, &sway, &["notes"]);
    // By key code: the acute accent and E, then AltGr with Q.
    x11.xdotool("key 21 26 keydown 108 key 24 keyup 108");
    probe.expect("notes é@");

    sway.command("input type:keyboard xkb_layout ru");
    // The places of L and F, and then of A, C and V, on an American keyboard.
    x11.xdotool("key 46 41 keydown Control_L key 38 54 keyup Control_L key End");
    x11.xdotool("keydown Control_L key 55 keyup Control_L");
    probe.expect("notes é@даé@да");
}

#[test]
fn the_picture_and_the_pointer_follow_a_change_of_scale() {
    let x11 = X11::with_window_manager();
    let sway = Sway::inside(&x11);
    let (mut probe, screen) = fullscreen_probe(&x11, &sway, &["cursor off"]);
    assert_shows(&form_after(0, screen.display()), || screen.read());
    sway.command("output * scale 2");
    assert_shows(&form_after(0, Display { scale: 2.0, ..screen.display() }), || screen.read());
    screen.click((300.0, 440.0));
    probe.expect("down Primary at 150");
}

#[test]
fn the_theme_and_the_motion_follow_the_system_live() {
    let x11 = X11::with_window_manager();
    let sway = Sway::inside(&x11);
    assert_theme_and_motion_follow(&sway, || fullscreen_probe(&x11, &sway, &["cursor off"]));
}

#[test]
fn a_screen_reader_reads_the_form_presses_its_button_and_hears_the_shake() {
    let x11 = X11::with_window_manager();
    let mut sway = Sway::inside(&x11);
    let _buses = start_accessibility_bus(&mut sway.session);
    let (probe, screen) = fullscreen_probe(&x11, &sway, &["cursor off"]);
    assert_is_read_out(&x11, &sway, probe, screen);
}

#[test]
fn a_real_input_method_composes_korean_and_is_kept_from_a_password() {
    let x11 = X11::with_window_manager();
    let sway = Sway::inside(&x11);
    let settings = sway.home().join(".config/fcitx5");
    fs::create_dir_all(&settings).unwrap();
    let profile = "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=hangul\n\
        [Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=hangul\n[GroupOrder]\n0=Default\n";
    fs::write(settings.join("profile"), profile).unwrap();
    fs::write(settings.join("config"), "[Behavior]\nActiveByDefault=True\n").unwrap();
    let modules = "--enable=wayland,waylandim,keyboard,hangul";
    let mut input_method = sway.start("fcitx5", &["--disable=all", modules]);
    input_method.find(|line| line.contains("Loaded addon waylandim")).unwrap();

    let (mut probe, _) = fullscreen_probe(&x11, &sway, &["notes"]);
    input_method.find(|line| line.contains("Loaded addon hangul")).unwrap();
    x11.xdotool("key --delay 100 g k s r m f g k");
    probe.expect("notes 한글");

    probe.tell("focus-password");
    assert_falls_asleep(&probe);
    x11.xdotool("key g k s");
    becomes("gks", || probe.ask("password"));
}

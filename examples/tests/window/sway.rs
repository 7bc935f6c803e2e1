//! Options, outputs and the clipboard under Sway.

use crate::desktop::{Program, STOP, Sway, TERM, becomes};
use crate::portal::start_portal;
use crate::waking::assert_falls_asleep;

fn pasted_by_wl_paste(sway: &Sway) -> String {
    // The last owner may be one that a test has stopped, and that would never answer.
    sway.start("timeout", &["2", "wl-paste", "--no-newline"]).finish().1
}

fn copy_with_wl_copy(sway: &Sway, text: &str) -> Program {
    let owner = sway.start("wl-copy", &["--foreground", "--type", "text/plain", text]);
    becomes(text, || pasted_by_wl_paste(sway));
    owner
}

/// Sway gives a floating window the size of any frame that it sends, so a test must not leave
/// fullscreen while one is on its way. The probe has to run with `WAYLAND_DEBUG`.
fn await_fullscreen_frame(probe: &mut Program) {
    probe.find(|line| line.contains(".damage_buffer(0, 0, 1200, 800)")).unwrap();
}

fn notes(sway: &Sway) -> Program {
    let mut probe = sway.probe(&["notes"]);
    sway.command("[title=Probe] focus");
    sway.wtype("a");
    probe.expect("notes a");
    probe
}

#[test]
fn text_goes_to_and_from_another_program_in_order_with_the_keys_around_it() {
    let sway = Sway::with_keyboard();
    let mut probe = notes(&sway);
    let _owner = copy_with_wl_copy(&sway, "Grüße, 世界");
    sway.wtype("-M ctrl v -m ctrl z");
    probe.expect("notes aGrüße, 世界z");
    sway.wtype("-M ctrl a x -m ctrl");
    probe.expect("notes ");
    becomes("aGrüße, 世界z", || pasted_by_wl_paste(&sway));
    assert_falls_asleep(&probe);
}

#[test]
fn the_primary_selection_goes_to_and_from_another_program() {
    let sway = Sway::with_keyboard();
    let mut probe = notes(&sway);
    let primary = || sway.start("timeout", &["2", "wl-paste", "--primary", "-n"]).finish().1;
    sway.wtype("b -M ctrl a -m ctrl");
    becomes("ab", primary);
    let _owner = sway.start("wl-copy", &["--primary", "--foreground", "--type", "text/plain", "c"]);
    becomes(r#"Some("c")"#, || probe.ask("primary"));
}

#[test]
fn a_paste_from_a_stalled_owner_is_given_up_and_the_next_one_works() {
    let sway = Sway::with_keyboard();
    let mut probe = notes(&sway);
    let stalled = copy_with_wl_copy(&sway, "never");
    stalled.signal(STOP);
    sway.wtype("-M ctrl v -m ctrl b");
    probe.expect("notes ab");
    probe.tell("submit");
    probe.expect("finished");
    assert_eq!(probe.ask("clipboard"), "None");
    let _owner = copy_with_wl_copy(&sway, "c");
    sway.wtype("-M ctrl v -m ctrl");
    probe.expect("notes abc");
}

#[test]
fn an_app_with_no_keyboard_copies_and_pastes_where_the_compositor_lets_it() {
    let sway = Sway::start();
    let mut probe = sway.probe(&[]);
    assert_eq!(probe.ask("copy unattended"), "true");
    becomes("unattended", || pasted_by_wl_paste(&sway));
    let _owner = copy_with_wl_copy(&sway, "reply");
    assert_eq!(probe.ask("clipboard"), r#"Some("reply")"#);
}

#[test]
fn options_follow_what_the_user_does_so_that_the_old_values_act() {
    let mut sway = Sway::start();
    sway.session.set("WAYLAND_DEBUG", "client");
    let mut probe = sway.probe(&[]);
    sway.command("[title=Probe] resize set 600 500");
    becomes("600x500 windowed", || probe.ask("options"));
    probe.tell("size 400x300");
    becomes("400x300", || sway.window_size("Probe"));
    probe.tell("fullscreen on");
    await_fullscreen_frame(&mut probe);
    becomes("1200x800", || sway.window_size("Probe"));
    sway.command("[title=Probe] fullscreen disable");
    becomes("400x300 windowed", || probe.ask("options"));
    sway.command("[title=Probe] fullscreen enable");
    await_fullscreen_frame(&mut probe);
    becomes("400x300 fullscreen", || probe.ask("options"));
    probe.tell("size 500x350");
    probe.tell("fullscreen off");
    becomes("500x350", || sway.window_size("Probe"));
}

#[test]
fn a_window_that_opened_fullscreen_asks_for_a_title_bar_when_the_user_leaves_fullscreen() {
    let mut sway = Sway::start();
    sway.session.set("WAYLAND_DEBUG", "client");
    let mut probe = sway.probe(&["fullscreen on"]);
    await_fullscreen_frame(&mut probe);
    sway.command("[title=Probe] fullscreen disable");
    // Mode 2 asks the compositor to draw the frame.
    probe.find(|line| line.contains("decoration") && line.ends_with(".set_mode(2)")).unwrap();
}

#[test]
fn the_limits_of_a_window_follow_its_options_with_no_other_change_to_draw() {
    let sway = Sway::start();
    let mut probe = sway.probe(&["resizable off"]);
    becomes("400x300", || sway.window_size("Probe"));
    let after_resizing_to = |size: &str| {
        sway.command(&format!("[title=Probe] resize set {size}"));
        sway.window_size("Probe")
    };
    probe.tell("size 500x350");
    becomes("500x350", || sway.window_size("Probe"));
    probe.tell("resizable on");
    becomes("700x600", || after_resizing_to("700 600"));
    probe.tell("min-size 900x650");
    becomes("900x650", || sway.window_size("Probe"));
}

#[test]
fn a_window_fits_a_portrait_screen_with_a_fractional_scale() {
    let sway = Sway::start();
    sway.command("output HEADLESS-1 transform 90 scale 1.25");
    let _probe = sway.probe(&["size none", "huge-content"]);
    // The screen is 640x960 logical pixels.
    becomes("544x816", || sway.window_size("Probe"));
}

#[test]
fn the_refresh_rate_is_known_from_the_start_and_follows_the_output() {
    let sway = Sway::start();
    let mut probe = sway.probe(&[]);
    assert_eq!(probe.ask("refresh-rate"), "Some(75.0)");
    sway.command("output HEADLESS-1 mode 1200x800@50Hz");
    probe.tell("submit");
    becomes("Some(50.0)", || probe.ask("refresh-rate"));
}

#[test]
fn a_window_closes_while_its_file_dialog_is_open() {
    let sway = Sway::start();
    let _bus = sway.start_bus();
    let mut portal = start_portal(&sway);
    let mut probe = sway.probe(&["second-window"]);
    becomes(true, || sway.shows_window("Second"));
    probe.tell("file-dialog");
    portal.expect_start("dialog wayland:");
    sway.command("[title=Second] kill");
    becomes(false, || sway.shows_window("Second"));
    portal.tell("cancel");
    probe.tell("submit");
    probe.expect("finished");
}

#[test]
fn a_file_dialog_is_answered() {
    let sway = Sway::start();
    let _bus = sway.start_bus();
    let mut portal = start_portal(&sway);
    let mut probe = sway.probe(&[]);
    becomes(true, || sway.shows_window("Probe"));
    probe.tell("file-dialog");
    portal.expect_start("dialog wayland:");
    portal.tell("choose file:///scenes/main%20menu.json");
    probe.expect(r#"Chosen(["/scenes/main menu.json"])"#);
}

#[test]
fn the_title_changes_and_a_refused_close_keeps_the_window() {
    let sway = Sway::start();
    let mut probe = sway.probe(&["refuse-one-close"]);
    sway.command("[title=Probe] kill");
    probe.expect("close refused");
    probe.tell("title Renamed");
    sway.command("[title=Renamed] kill");
    assert_eq!(probe.finish(), (true, "close refused\nrun returned".to_owned()));
}

#[test]
fn the_app_hears_of_a_signal_and_is_dropped_before_the_process_ends_by_it() {
    let sway = Sway::start();
    let mut probe = sway.probe(&["report-end"]);
    becomes(true, || sway.shows_window("Probe"));
    probe.signal(TERM);
    assert_eq!(probe.ending_signal(), Some(TERM));
    assert!(probe.finish().1.ends_with("quitting\nthe app is dropped"));
}

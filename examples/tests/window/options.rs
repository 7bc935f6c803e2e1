//! `WindowOptions`, at the start and while the window is open.

use temblor::Display;
use x11rb::protocol::xfixes::ConnectionExt;

use crate::desktop::{Program, SCREEN, X11, assert_shows, becomes, form_after};
use crate::waking::assert_falls_asleep;

/// The pixels of the pointer that are not clear.
pub(crate) fn cursor_ink(x11: &X11) -> Vec<u32> {
    x11.client.xfixes_query_version(4, 0).unwrap().reply().unwrap();
    let image = x11.client.xfixes_get_cursor_image().unwrap().reply().unwrap().cursor_image;
    image.into_iter().filter(|pixel| pixel >> 24 != 0).collect()
}

#[test]
fn a_window_with_no_size_fits_its_content() {
    let x11 = X11::bare();
    let _probe = x11.probe(&["size none"]);
    let window = x11.window("Probe");
    let button = form_after(0, window.display()).bounds("Sign in");
    assert_eq!(window.size(), (320, button.y1 as u32 + 24));
}

#[test]
fn options_change_while_the_window_is_open() {
    let x11 = X11::with_window_manager();
    let mut probe = x11.probe(&[]);
    x11.window("Probe").focused();

    probe.tell("title Señal\0№ 2");
    let window = x11.window("Señal № 2");
    probe.tell("size 500x350");
    assert_shows(&form_after(0, Display::new(500, 350)), || window.read());
    probe.tell("icon");
    becomes([2, 1, u32::MAX, u32::MAX], || window.numbers("_NET_WM_ICON"));

    probe.tell("fullscreen on");
    assert_shows(&form_after(0, Display::new(SCREEN.0, SCREEN.1)), || window.read());
    probe.tell("fullscreen off");
    becomes((500, 350), || window.size());

    let least_and_most = || window.numbers("WM_NORMAL_HINTS")[5..9].to_vec();
    probe.tell("min-size 300x200");
    becomes([300, 200, 0, 0], least_and_most);
    probe.tell("resizable off");
    becomes([500, 350, 500, 350], least_and_most);
}

#[test]
fn the_pointer_takes_the_shape_that_the_widget_under_it_asks_for() {
    let x11 = X11::bare();
    let _probe = x11.probe(&[]);
    let window = x11.window("Probe").focused();
    let mut seen = vec![cursor_ink(&x11)];
    let field = form_after(0, window.display()).bounds("Password").center();
    for place in [field, (100.0, 280.0).into()] {
        window.hover(place);
        becomes(false, || seen.contains(&cursor_ink(&x11)));
        seen.push(cursor_ink(&x11));
    }
}

#[test]
fn a_kiosk_has_the_screen_and_the_keyboard_with_no_desktop_and_no_pointer() {
    let x11 = X11::bare();
    let mut probe = x11.probe(&["fullscreen on", "cursor off"]);
    let window = x11.window("Probe").focused();
    assert_shows(&form_after(0, Display::new(SCREEN.0, SCREEN.1)), || window.read());
    becomes(0, || cursor_ink(&x11).len());

    x11.xdotool("key Tab Tab Return");
    probe.expect("finished");
    probe.tell("cursor on");
    becomes(false, || cursor_ink(&x11).is_empty());
    probe.tell("fullscreen off");
    becomes((400, 300), || window.size());
    probe.tell("fullscreen on");
    becomes(SCREEN, || window.size());
}

#[test]
fn options_follow_a_resize_by_hand_so_that_the_old_size_acts() {
    let x11 = X11::with_window_manager();
    for size in ["400x300", "none"] {
        let mut probe = x11.probe(&[&format!("size {size}")]);
        let window = x11.window("Probe").focused();
        let at_first = window.size();
        assert_falls_asleep(&probe);
        assert_eq!(probe.ask("options"), format!("{size} windowed"));
        x11.xdotool(&format!("windowsize {} 600 500", window.id));
        becomes("600x500 windowed", || probe.ask("options"));
        probe.tell(&format!("size {size}"));
        becomes(at_first, || window.size());
        drop(probe);
        becomes(false, || x11.shows_window("Probe"));
    }
}

#[test]
fn options_follow_the_user_in_and_out_of_fullscreen() {
    let x11 = X11::with_window_manager();
    let mut probe = x11.probe(&["fullscreen on"]);
    let window = x11.window("Probe").focused();
    becomes(SCREEN, || window.size());
    assert_falls_asleep(&probe);
    window.set_fullscreen(false);
    becomes("400x300 windowed", || probe.ask("options"));
    probe.tell("fullscreen on");
    becomes(SCREEN, || window.size());
    probe.tell("fullscreen off");
    becomes((400, 300), || window.size());
    window.set_fullscreen(true);
    becomes("400x300 fullscreen", || probe.ask("options"));
    probe.tell("size 500x350");
    probe.tell("fullscreen off");
    becomes((500, 350), || window.size());
}

#[test]
fn a_new_minimum_grows_a_window_and_leaves_a_fixed_one_fixed() {
    let x11 = X11::with_window_manager();
    let mut probe = x11.probe(&["resizable off"]);
    let window = x11.window("Probe").focused();
    probe.tell("min-size 450x200");
    becomes((450, 300), || window.size());
    assert_eq!(window.numbers("WM_NORMAL_HINTS")[5..9], [450, 300, 450, 300]);
    probe.tell("resizable on");
    becomes([450, 200, 0, 0], || window.numbers("WM_NORMAL_HINTS")[5..9].to_vec());
}

#[test]
fn the_size_that_the_user_chose_comes_back_and_is_cut_down_to_the_monitor() {
    let x11 = X11::bare();
    let file = x11.home().join("settings.json");
    // The second command stands for the options that `run` is given.
    let start = || x11.probe(&[&format!("keep-size {}", file.display()), "size 400x300"]);
    let end = |mut probe: Program| {
        probe.tell("quit");
        assert!(probe.finish().0);
        becomes(false, || x11.shows_window("Probe"));
    };
    let probe = start();
    let window = x11.window("Probe");
    assert_shows(&form_after(0, Display::new(400, 300)), || window.read());
    x11.xdotool("search --name Probe windowsize 520 340");
    becomes(true, || std::fs::read_to_string(&file).is_ok_and(|it| it.contains("520x340")));
    end(probe);

    let probe = start();
    assert_eq!(x11.window("Probe").size(), (520, 340));
    end(probe);

    std::fs::write(&file, r#"{"window": "9000x400"}"#).unwrap();
    let _probe = start();
    assert_eq!(x11.window("Probe").size(), (SCREEN.0, 400));
}

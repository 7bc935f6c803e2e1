//! Typing through a real input method, over XIM.

use x11rb::protocol::xproto::ConnectionExt;

use crate::desktop::{Program, X11, becomes};
use crate::waking::assert_falls_asleep;

/// A desktop, its Korean input method, and the probe with the focus in its notes.
fn notes_in_korean() -> (X11, Program, Program) {
    let mut x11 = X11::with_window_manager();
    // Xlib offers an input method only in its language, so the plain locale goes by a Korean name.
    let home = x11.home().to_owned();
    std::os::unix::fs::symlink("/usr/lib/locale/C.utf8", home.join("ko_KR.UTF-8")).unwrap();
    x11.session.set("LOCPATH", home);
    x11.session.set("LANG", "ko_KR.UTF-8");
    x11.session.set("XMODIFIERS", "@im=uim");
    let input_method = x11.start("uim-xim", &["--engine=byeoru"]);
    let name = x11.atom("@server=uim");
    becomes(true, || x11.client.get_selection_owner(name).unwrap().reply().unwrap().owner != 0);
    let probe = x11.probe(&["notes"]);
    x11.window("Probe").focused();
    (x11, input_method, probe)
}

#[test]
fn a_real_input_method_composes_korean_and_is_kept_from_a_password() {
    let (x11, _input_method, mut probe) = notes_in_korean();

    // Shift+Space turns Hangul on. Each syllable is committed when the next begins.
    x11.xdotool("key shift+space g k s r m f");
    probe.expect("notes 한");
    x11.xdotool("key g k s r m f g k s r m f g k");
    probe.expect("notes 한글한글한글");
    // At a person's pace, the caret rests between keys.
    x11.xdotool("key --delay 200 s r m f g k");
    probe.expect("notes 한글한글한글한글");

    // The app moves the focus in mid-syllable, and no event comes between that and the first key.
    probe.tell("focus-password");
    assert_falls_asleep(&probe);
    x11.xdotool("key g k s");
    becomes("gks", || probe.ask("password"));
}

/// The input method's box is placed as a window opens, and must not cross the key that starts a
/// composition. That is a race, so it is run many times.
#[test]
fn typing_as_soon_as_a_window_opens_leaves_the_keyboard_alive() {
    for _ in 0..25 {
        let (x11, _input_method, mut probe) = notes_in_korean();
        x11.xdotool("key shift+space g k s r m f");
        probe.expect("notes 한");
    }
}

/// The same race in mid-sentence: the box follows a space at about the time of the next word.
#[test]
fn a_word_that_starts_as_the_box_moves_is_typed() {
    let (x11, _input_method, mut probe) = notes_in_korean();
    x11.xdotool("key shift+space");
    for (words, pause) in (1..=40).zip((30..50).cycle()) {
        x11.xdotool(&format!("key space sleep 0.0{pause} key g k"));
        x11.xdotool("key period sleep 0.06");
        assert!(probe.find(|line| line.matches('하').count() == words).is_some());
    }
}

//! When the event loop wakes, and when it does not.

use std::time::Duration;
use std::{fs, thread};

use x11rb::CURRENT_TIME;
use x11rb::protocol::randr::{ConnectionExt, ModeInfo, Rotation};

use crate::desktop::{Program, SCREEN, X11, becomes};

/// The kernel's counts of the times that each thread has stopped running, and of its time on a CPU.
fn activity(program: &Program) -> Vec<String> {
    let threads = fs::read_dir(format!("/proc/{}/task", program.id())).unwrap();
    let read = |path| fs::read_to_string(path).unwrap_or_default();
    let of_thread = |thread: fs::DirEntry| {
        let (status, stat) = (read(thread.path().join("status")), read(thread.path().join("stat")));
        let switches = status.lines().filter(|line| line.contains("ctxt_switches"));
        switches.chain(stat.split(' ').skip(13).take(2)).collect::<Vec<_>>().join(" ")
    };
    threads.flatten().map(of_thread).collect()
}

/// Waits for two seconds in which no thread of the program runs at all.
#[track_caller]
pub(crate) fn assert_falls_asleep(program: &Program) {
    becomes(true, || {
        let before = activity(program);
        assert!(before[0].contains("ctxt_switches"), "this kernel does not count wakes");
        thread::sleep(Duration::from_secs(2));
        activity(program) == before
    });
}

#[track_caller]
pub(crate) fn assert_paced_at_60_hz(probe: &mut Program) {
    let frames: u32 = probe.ask("frames").parse().unwrap();
    assert!((1..=62).contains(&frames), "there were {frames} frames in a second");
}

#[test]
fn an_idle_window_does_not_wake_but_for_another_thread_or_a_timer() {
    let x11 = X11::with_window_manager();
    let _bus = x11.start_bus();
    let mut probe = x11.probe(&[]);
    x11.window("Probe").focused();
    probe.tell("submit");
    probe.expect("finished");
    assert_falls_asleep(&probe);

    probe.tell("timer");
    probe.expect("timer rang");
}

#[test]
fn frames_come_no_faster_than_the_monitor_shows_them() {
    let x11 = X11::bare();
    let mut probe = x11.probe(&[]);
    x11.window("Probe").focused();
    assert_paced_at_60_hz(&mut probe);
}

fn set_refresh_rate(x11: &X11, hertz: u32) {
    let (client, name) = (&x11.client, format!("{hertz} Hz"));
    let (width, height, name_len) = (SCREEN.0 as u16, SCREEN.1 as u16, name.len() as u16);
    let (htotal, vtotal, dot_clock) = (width, height, SCREEN.0 * SCREEN.1 * hertz);
    let mode =
        ModeInfo { width, height, htotal, vtotal, dot_clock, name_len, ..Default::default() };
    let mode =
        client.randr_create_mode(x11.root, mode, name.as_bytes()).unwrap().reply().unwrap().mode;
    let screen = client.randr_get_screen_resources(x11.root).unwrap().reply().unwrap();
    client.randr_add_output_mode(screen.outputs[0], mode).unwrap().check().unwrap();
    let (crtc, time, upright) = (screen.crtcs[0], screen.config_timestamp, Rotation::ROTATE0);
    let set = client.randr_set_crtc_config(
        crtc,
        CURRENT_TIME,
        time,
        0,
        0,
        mode,
        upright,
        &screen.outputs,
    );
    set.unwrap().reply().unwrap();
}

#[test]
fn a_monitor_that_claims_one_hertz_has_an_unknown_rate() {
    let x11 = X11::bare();
    for (claimed, taken) in [(75, "Some(75.0)"), (1, "None")] {
        set_refresh_rate(&x11, claimed);
        let mut probe = x11.probe(&[]);
        x11.window("Probe").focused();
        assert_eq!(probe.ask("refresh-rate"), taken);
    }
}

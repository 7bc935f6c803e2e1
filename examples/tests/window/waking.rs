//! When the event loop wakes, and when it does not.

use std::time::Duration;
use std::{fs, thread};

use crate::desktop::{Program, X11, becomes};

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

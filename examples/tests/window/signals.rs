//! Signals that end the process.

use crate::desktop::{HUP, INT, Program, TERM, X11, eventually};

#[test]
fn the_app_hears_of_each_signal_and_is_dropped_before_the_process_ends_by_it() {
    let x11 = X11::bare();
    for signal in [TERM, HUP, INT] {
        let mut probe = x11.probe(&["report-end", "refuse-one-close"]);
        probe.ask("options");
        probe.signal(signal);
        assert_eq!(probe.ending_signal(), Some(signal));
        assert!(probe.finish().1.ends_with("\nquitting\nthe app is dropped"));
    }
}

/// A probe that has been sent SIGTERM, and whose last handler never returns.
fn stuck_probe(x11: &X11) -> Program {
    let mut probe = x11.probe(&["hang-at-end"]);
    probe.ask("options");
    probe.signal(TERM);
    probe.expect("hanging");
    probe
}

#[test]
fn a_stuck_app_is_ended_all_the_same() {
    assert_eq!(stuck_probe(&X11::bare()).ending_signal(), Some(TERM));
}

#[test]
fn a_second_signal_ends_a_stuck_app_at_once() {
    let x11 = X11::bare();
    let mut probe = stuck_probe(&x11);
    eventually("the process to end", || {
        probe.signal(INT);
        probe.has_ended().then_some(()).ok_or(())
    });
    assert_eq!(probe.ending_signal(), Some(INT));
}

#[test]
fn a_signal_that_is_ignored_stays_ignored() {
    let x11 = X11::bare();
    let path = x11.example_path("window-probe");
    let mut probe = x11.start("nohup", &[path.to_str().unwrap()]);
    probe.ask("options");
    probe.signal(HUP);
    probe.tell("timer");
    probe.expect("timer rang");
    probe.tell("quit");
    assert!(probe.finish().0);
}

#[test]
fn after_run_has_returned_a_signal_ends_the_process_as_usual() {
    let x11 = X11::bare();
    let mut probe = x11.probe(&["linger", "quit"]);
    probe.expect("run returned");
    probe.signal(TERM);
    assert_eq!(probe.ending_signal(), Some(TERM));
}

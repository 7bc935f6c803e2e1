//! What a running shake allocates. Counting that replaces the allocator, so it has a binary of its own.

use std::time::Duration;

use temblor::Display;
use temblor::prelude::*;

/// The allocations in a second of frames, less the pixels, once `decorator` has run for `age`.
fn allocations(decorator: impl Widget, age: Duration) -> u64 {
    let mut ui = Ui::new();
    let root = ui.root();
    let panel = ui.add(root, Panel::row().card().size(40.0, 40.0));
    ui.add(panel, decorator);
    let mut app = App::new(ui, ());
    app.set_display(root, Display::new(100, 100));
    let mut play_from = |start: Duration| {
        for frame in 0..60 {
            app.prepare_frame(root, start + Duration::from_secs(frame) / 60);
            assert!(app.needs_frame(root));
        }
    };
    play_from(Duration::ZERO);
    allocation_counter::measure(|| play_from(age)).count_total
}

#[test]
fn a_steady_shake_allocates_nothing_at_first_or_after_a_day() {
    for age in [1, 86_400].map(Duration::from_secs) {
        for waveform in Waveform::all() {
            let name = waveform.name();
            // A walk has to take every step of the day, which a debug build does slowly.
            let frames = if waveform == Waveform::Walk { 30 } else { 1 };
            let shaker = UIShaker::earthquake().waveform(waveform).frames_per_shake(frames);
            assert_eq!(allocations(shaker.cap(20.0).endless().enabled(true), age), 0, "{name}");
        }
    }
}

#[test]
fn nor_does_a_flash_a_pulse_or_a_tween() {
    let age = Duration::from_secs(1);
    assert_eq!(allocations(Flash::new().repeat(Repeat::Forever).enabled(true), age), 0);
    assert_eq!(allocations(Pulse::new().repeat(Repeat::Forever).enabled(true), age), 0);
    assert_eq!(allocations(Tween::new().rotate_to(90.0).repeat(Repeat::Forever), age), 0);
}

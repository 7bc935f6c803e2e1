//! A steady effect allocates nothing and runs no layout.

use std::time::Duration;

use temblor::Display;
use temblor::prelude::*;

use crate::stage::ms;

const LONG: Duration = Duration::from_secs(10);

#[track_caller]
fn assert_steady(start: impl FnOnce(&mut Ui, Handle<ProgressBar>)) {
    let mut ui = Ui::new();
    let root = ui.root();
    let bar = ui.add(root, ProgressBar::new("Health", 1.0).with_trail());
    let mut app = App::new(ui, ());
    app.set_display(root, Display::new(200, 100));
    app.prepare_frame(root, ms(0));
    app.edit(ms(0), |ui, _| start(ui, bar));
    let play = |app: &mut App<()>, frames: std::ops::Range<u64>| {
        frames.for_each(|frame| {
            app.prepare_frame(root, ms(16 * frame));
            assert!(app.needs_frame(root));
        });
    };
    play(&mut app, 0..30);
    let layouts = app.stats().layouts;
    assert_eq!(allocation_counter::measure(|| play(&mut app, 30..90)).count_total, 0);
    assert_eq!(app.stats().layouts, layouts);
}

#[test]
fn a_squash() {
    assert_steady(|ui, bar| _ = ui.add(bar, Squash::new().repeat(Repeat::Forever).enabled(true)));
}

#[test]
fn a_path() {
    let tween = Tween::new().along(Circle::new((0.0, 0.0), 20.0)).facing_forward().duration(LONG);
    assert_steady(|ui, bar| _ = ui.tween(bar, tween));
}

#[test]
fn a_signal_that_a_binding_follows() {
    assert_steady(|ui, bar| {
        let opacity = ui.signal(1.0);
        ui.follow(bar, move |ui| ui[opacity], move |ui, opacity| ui.set_opacity(bar, opacity));
        ui.tween_value(bar, ValueTween::signal(opacity, 0.0).duration(LONG));
    });
}

#[test]
fn a_colour() {
    assert_steady(|ui, bar| {
        ui.tween_value(
            bar,
            ValueTween::node_property(bar, Ui::tint, Ui::set_tint, Color::WHITE).duration(LONG),
        );
    });
}

#[test]
fn a_property() {
    assert_steady(|ui, bar| {
        let tween = ValueTween::property(bar, ProgressBar::value, ProgressBar::set_value, 0.0);
        ui.tween_value(bar, tween.duration(LONG));
    });
}

#[test]
fn a_trail() {
    assert_steady(|ui, bar| {
        ui[bar].set_trail_delay(ms(0));
        ui[bar].set_trail_duration(LONG);
        ui[bar].set_value(0.2);
    });
}

#[test]
fn a_sequence_in_either_direction() {
    for is_reversed in [false, true] {
        assert_steady(|ui, bar| {
            let slide = || Tween::new().move_to(50.0, 0.0).duration(LONG);
            let sequence =
                Sequence::new().play(bar, slide).with(bar, || UIShaker::hit().duration(LONG));
            let player = ui.play_sequence(bar, sequence);
            ui[player].seek(LONG / 2);
            ui[player].set_reversed(is_reversed);
        });
    }
}

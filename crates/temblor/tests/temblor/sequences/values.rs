//! Tweens of signals and properties.

use std::time::Duration;

use temblor::prelude::*;
use temblor::testing::Harness;
use temblor::{ThemeColor, Wake};

use crate::stage::{BLUE, RED, Stage, assert_close, ms};
use FinishReason::*;

const EVEN: (Duration, Easing) = (ms(400), Easing::Linear);

fn gliding<T: Tweenable>(from: T, to: T, timing: impl Into<TweenTiming>) -> (Stage, Signal<T>) {
    let mut stage = Stage::new();
    let (card, signal) = (stage.card, stage.change(|ui| ui.signal(from)));
    stage.change(|ui| ui.tween_value(card, ValueTween::signal(signal, to).timing(timing)));
    (stage, signal)
}

#[derive(Clone, Debug, PartialEq)]
struct Camera {
    zoom: f64,
    name: &'static str,
}

impl Tweenable for Camera {
    type Numbers = [f64; 1];

    fn to_numbers(&self) -> [f64; 1] {
        [self.zoom]
    }

    fn with_numbers(&self, [zoom]: [f64; 1]) -> Self {
        Self { zoom, ..*self }
    }
}

#[test]
fn each_kind_of_value_passes_its_midpoint_and_ends_exactly() {
    fn check<T: Tweenable + std::fmt::Debug>(from: T, half: T, to: T) {
        let (mut stage, signal) = gliding(from, to.clone(), EVEN);
        stage.go_to(200);
        assert_eq!(stage.ui()[signal], half);
        stage.go_to(500);
        assert_eq!(
            (&stage.ui()[signal], stage.ends(), stage.wake()),
            (&to, vec![(400, Completed)], Wake::Idle)
        );
        assert!(stage.ui().children(stage.card).is_empty());
    }
    check(0.0, 0.05, 0.1);
    check(10, 0, -10);
    check(0, 1 << 63, u64::MAX - 1);
    check(Point::ZERO, Point::new(2.0, -3.0), Point::new(4.0, -6.0));
    check(RED, Color::rgb(128, 0, 128), BLUE);
    check(Color::rgba(0, 255, 0, 0), Color::rgba(255, 0, 0, 128), RED);
    let camera = |zoom, name| Camera { zoom, name };
    check(camera(1.0, "far"), camera(2.0, "near"), camera(3.0, "near"));
}

#[test]
fn numbers_that_are_not_finite_jump() {
    for timing in [EVEN.into(), TweenTiming::from(Spring::BOUNCY)] {
        let (mut stage, signal) = gliding(f64::NAN, 5.0, timing);
        stage.go_to(100);
        assert_eq!(stage.ui()[signal], 5.0);
    }
}

#[test]
fn a_property_of_a_widget_or_of_a_node_glides_without_layout() {
    let mut stage = Stage::new();
    let card = stage.card;
    let bar = stage.change(|ui| ui.add(ui.root(), ProgressBar::new("Health", 1.0)));
    let danger = ThemeColor::from(ColorRole::Danger);
    stage.change(|ui| {
        let value = ValueTween::property(bar, ProgressBar::value, ProgressBar::set_value, 0.0);
        ui.tween_value(bar, value.timing(EVEN));
        ui.tween_value(
            bar,
            ValueTween::property(bar, ProgressBar::fill_color, ProgressBar::set_color, danger),
        );
        ui.tween_value(
            card,
            ValueTween::node_property(card, Ui::blur, Ui::set_blur, 8.0).timing(EVEN),
        );
    });
    let layouts = stage.app().stats().layouts;
    stage.go_to(100);
    assert_eq!((stage.ui()[bar].value(), stage.ui().blur(card)), (0.75, 2.0));
    assert!(matches!(stage.ui()[bar].fill_color(), ThemeColor::Fixed(_)));
    assert_eq!(stage.app().stats().layouts, layouts);
    stage.go_to(400);
    assert_eq!((stage.ui()[bar].fill_color(), stage.ends().len()), (danger, 3));
}

#[test]
fn an_interrupted_value_keeps_its_place_and_its_speed() {
    let curves = [Easing::Out, Easing::Linear, Easing::InOut, Easing::Overshoot]
        .map(|it| (ms(400), it).into());
    for timing in
        curves.into_iter().chain([TweenTiming::from(Spring::SMOOTH), Spring::BOUNCY.into()])
    {
        for target in [-50.0, 300.0] {
            let (mut stage, signal) = gliding(0.0, 100.0, timing);
            let (card, moment) = (stage.card, Duration::from_micros(50));
            stage.advance(ms(120) - moment);
            let before = stage.ui()[signal];
            stage.advance(moment);
            let at = stage.ui()[signal];
            stage.change(|ui| {
                ui.tween_value(card, ValueTween::signal(signal, target).timing(timing))
            });
            assert_close(stage.ui()[signal], at, 1e-9);
            stage.advance(moment);
            assert_close((stage.ui()[signal] - at) / (at - before), 1.0, 0.02);
            stage.go_to(5000);
            assert_eq!((stage.ui()[signal], stage.ends()[0]), (target, (120, Stopped)));
        }
    }
}

#[test]
fn a_fast_count_does_not_run_past_a_target_that_is_near() {
    let (mut stage, signal) = gliding(0.0, 1000.0, EVEN);
    let card = stage.card;
    stage.go_to(100);
    stage.change(|ui| ui.tween_value(card, ValueTween::signal(signal, 270.0)));
    let counts = [(); 30].map(|()| {
        stage.advance(ms(10));
        stage.ui()[signal]
    });
    assert!(counts.is_sorted() && counts[29] == 270.0, "{counts:?}");
}

#[test]
fn it_repeats_and_comes_back_exactly() {
    let mut stage = Stage::new();
    let signal = stage.change(|ui| ui.signal(0.3));
    stage.add(ValueTween::signal(signal, 1.3).timing(EVEN).delay(ms(100)).repeat(2).alternate());
    stage.go_to(600);
    assert_close(stage.ui()[signal], 1.05, 1e-9);
    stage.go_to(1000);
    assert_eq!((stage.ui()[signal], stage.ends()), (0.3, vec![(900, Completed)]));
}

fn purse() -> (Harness<()>, Signal<u32>, Handle<Label>) {
    let mut ui = Ui::new();
    let gold = ui.signal(100_u32);
    let show = |label: &mut Label, gold| label.set_text(format!("{gold} G"));
    let label = ui.add(ui.root(), Label::new("").follow_smoothly(move |ui| ui[gold], EVEN, show));
    (Harness::new(App::new(ui, ()), (100, 40)), gold, label)
}

#[test]
fn a_label_starts_at_its_signal_and_counts_towards_each_new_value() {
    let (mut screen, gold, _) = purse();
    assert!(screen.shows("100 G") && screen.wake() == Wake::Idle);
    for (target, half) in [(500, "300 G"), (100, "300 G")] {
        screen.edit(|ui, _| ui[gold] = target);
        screen.advance(ms(200));
        assert!(screen.shows(half));
        screen.advance(ms(200));
        assert!(screen.shows(&*format!("{target} G")) && screen.wake() == Wake::Idle);
    }
}

#[test]
fn a_count_obeys_time_and_asks_for_no_frames_while_hidden() {
    let (mut screen, gold, label) = purse();
    screen.edit(|ui, _| {
        ui[gold] = 500;
        ui.set_time_scale(0.5);
        ui.hit_stop(ms(100));
    });
    screen.advance(ms(300));
    assert!(screen.shows("200 G"));
    screen.edit(|ui, _| ui.set_paused(true));
    assert_eq!(screen.wake(), Wake::Idle);
    screen.edit(|ui, _| {
        ui.set_paused(false);
        ui.set_visible(label, false);
    });
    assert_eq!(screen.wake(), Wake::At(ms(900)));
    screen.advance(ms(600));
    assert_eq!(screen.ui()[label].text(), "500 G");
}

#[test]
fn a_smoothed_signal_is_the_same_at_any_frame_rate_and_goes_with_its_node() {
    let [slow, usual, fast] = [30, 60, 144].map(|rate| {
        let mut stage = Stage::new();
        let (card, target) = (stage.card, stage.change(|ui| ui.signal(Point::ZERO)));
        let smooth = stage.change(|ui| ui.smoothed(card, move |ui| ui[target], Spring::BOUNCY));
        for frame in 0..rate / 2 {
            if frame % (rate / 6) == 0 {
                stage.change(|ui| ui[target] += Vec2::new(30.0, -10.0));
            }
            let wait = Duration::from_secs(u64::from(frame) + 1) / rate - stage.now();
            stage.advance(wait);
        }
        stage.change(|ui| ui.remove(card));
        assert_eq!(stage.wake(), Wake::Idle);
        stage.ui()[smooth]
    });
    assert!(slow == usual && usual == fast && slow.x > 60.0, "{slow:?} {usual:?} {fast:?}");
}

#[test]
fn under_reduced_motion_a_number_jumps_and_a_colour_fades() {
    let mut stage = Stage::new();
    let (number, color) = stage.change(|ui| {
        ui.set_motion(Motion::Reduced);
        (ui.signal(0), ui.signal(RED))
    });
    stage.add(ValueTween::signal(number, 9).timing(EVEN));
    assert_eq!((stage.ui()[number], stage.wake()), (9, Wake::At(ms(400))));
    stage.add(ValueTween::signal(color, BLUE).timing(EVEN));
    stage.go_to(200);
    assert_eq!(stage.ui()[color], Color::rgb(128, 0, 128));
    stage.go_to(500);
    assert_eq!(stage.ends(), [(400, Completed); 2]);
}

#[test]
fn a_colour_keeps_to_the_limit_on_flashes_whether_it_repeats_or_is_tweened_again_and_again() {
    for repeats in [true, false] {
        let mut ui = Ui::new();
        let (root, color) = (ui.root(), ui.signal(Color::BLACK));
        let tween = move |to| ValueTween::signal(color, to).duration(ms(50));
        if repeats {
            ui.add(root, tween(Color::WHITE).repeat(Repeat::Forever).alternate());
        } else {
            let blink = Sequence::new().play(root, move || tween(Color::WHITE));
            ui.play_sequence(
                root,
                blink.play(root, move || tween(Color::BLACK)).repeat(Repeat::Forever),
            );
        }
        let mut screen = Harness::new(App::new(ui, ()), (200, 200));
        let is_bright = [(); 95].map(|()| {
            screen.advance(ms(10));
            screen.ui()[color].r > 128
        });
        assert_eq!(is_bright.windows(2).filter(|pair| pair[0] && !pair[1]).count(), 3, "{repeats}");
    }
}

#[test]
fn a_tween_outlives_its_signal_and_its_widget() {
    let mut stage = Stage::new();
    let mut signal = None;
    let bar = stage.change(|ui| {
        ui.add_built(ui.root(), |ui| {
            signal = Some(ui.signal(0.0));
            ProgressBar::new("Health", 1.0)
        })
    });
    stage.add(ValueTween::signal(signal.unwrap(), 1.0));
    stage.add(ValueTween::property(bar, ProgressBar::value, ProgressBar::set_value, 0.0));
    stage.go_to(100);
    stage.change(|ui| ui.remove(bar));
    stage.play(ms(200));
    assert_eq!(stage.ends(), [(250, Completed); 2]);
}

#[test]
fn a_kept_tween_goes_to_a_new_target_and_stops_where_it_is() {
    let mut stage = Stage::new();
    let level = stage.change(|ui| ui.signal(0.0));
    let tween =
        stage.add(ValueTween::signal(level, 0.0).timing((ms(400), Easing::Linear)).stopped());
    stage.change(|ui| ui[tween].go_to(80.0));
    stage.advance(ms(100));
    stage.change(|ui| ui[tween].stop());
    stage.advance(ms(1000));
    let ui = stage.ui();
    assert_eq!((ui[level], *ui[tween].target(), ui[tween].is_running()), (20.0, 80.0, false));
}

//! One jolt at a point, and what each listener makes of it.

use temblor::prelude::*;

use crate::stage::{CENTRE, Stage, assert_near, holding};

/// The card spans (60, 50) to (100, 70).
fn struck(impulse: Impulse) -> (Stage, Handle<UIShaker>) {
    let mut stage = Stage::new();
    let shaker = stage.add(holding(20.0, 0.0).listen("blast"));
    stage.change(|ui| ui.send_impulse(ui.root(), impulse));
    (stage, shaker)
}

fn push_from(impulse: Impulse) -> Vec2 {
    let (stage, shaker) = struck(impulse);
    stage.ui()[shaker].offset()
}

#[test]
fn it_pushes_away_from_its_origin_and_weakens_with_the_distance_to_the_edge() {
    let from = |x, y| Impulse::new("blast", (x, y)).radius(100.0);
    assert_near(push_from(from(35.0, 60.0)), (15.0, 0.0), 1e-9);
    assert_near(push_from(from(80.0, 120.0)), (0.0, -10.0), 1e-9);
    assert_near(push_from(from(83.0, 56.0)), (-12.0, 16.0), 1e-9);
    assert_near(push_from(from(150.0, 60.0).falloff(Easing::Out).strength(2.0)), (-5.0, 0.0), 1e-9);
    assert_near(push_from(from(35.0, 60.0).direction((0.0, 3.0))), (0.0, 15.0), 1e-9);
    assert_near(push_from(Impulse::new("blast", CENTRE)), (20.0, 0.0), 1e-9);
}

#[test]
fn out_of_reach_on_another_channel_or_with_bad_numbers_nothing_starts() {
    let impulses = [
        Impulse::new("blast", (0.0, 60.0)).radius(60.0),
        Impulse::new("blast", (0.0, 60.0)).radius(-5.0),
        Impulse::new("recoil", CENTRE),
        Impulse::new("blast", (f64::NAN, 0.0)),
        Impulse::new("blast", CENTRE).strength(f64::INFINITY),
        Impulse::new("blast", CENTRE).radius(f64::NAN),
    ];
    for impulse in impulses {
        let (stage, shaker) = struck(impulse.clone());
        assert!(!stage.ui()[shaker].is_enabled(), "{impulse:?}");
    }
}

#[test]
fn one_impulse_reaches_each_listener_in_its_window_when_the_wave_does() {
    let mut stage = Stage::new();
    let (card, sibling) = (stage.card, stage.sibling);
    let (far, near, elsewhere) = stage.change(|ui| {
        let window = ui.open_window(Window::new("Other"));
        let mut listener = |parent: NodeId| ui.add(parent, UIShaker::new().listen("blast"));
        (listener(card.id()), listener(sibling.id()), listener(window.id()))
    });
    // In the sibling's coordinates, this is (30, 10) of the window.
    stage.change(|ui| ui.send_impulse(sibling, Impulse::new("blast", (28.0, 8.0)).speed(100.0)));
    assert!(!stage.ui()[elsewhere].is_enabled());
    stage.go_to(2000);
    let completed = FinishReason::Completed;
    assert_eq!(*stage.state(), [(near.id(), 600, completed), (far.id(), 900, completed)]);
}

#[test]
fn a_weak_impulse_adds_to_a_strong_one_and_does_not_cut_it_short() {
    let (mut stage, _) = struck(Impulse::new("blast", (0.0, 60.0)));
    stage.change(|ui| ui.send_impulse(ui.root(), Impulse::new("blast", (80.0, 0.0)).strength(0.1)));
    assert_eq!((stage.drawn_offset(), stage.ends()), (Vec2::new(20.0, 2.0), vec![]));
}

#[test]
fn a_turned_listener_is_still_pushed_away_on_the_screen() {
    let mut stage = Stage::new();
    let card = stage.card;
    stage.add(holding(20.0, 0.0).listen("blast"));
    stage.change(|ui| {
        ui.set_transform(card, Transform::IDENTITY.rotated(90.0));
        ui.send_impulse(ui.root(), Impulse::new("blast", (0.0, 60.0)));
    });
    assert_near(stage.drawn_offset(), (20.0, 0.0), 0.05);
}

//! A tween that is to return comes back to the true rest, however it is interrupted.

use temblor::prelude::*;

use super::tweens::{slide_to, steady, xs};
use crate::stage::{Stage, ms};

fn there_and_back() -> Tween {
    slide_to(40.0).repeat(2).alternate()
}

/// Each way to play a tween again while it is under way.
const WAYS: [fn(&mut Ui, Handle<Tween>); 4] = [
    |ui, tween| ui[tween].start(),
    |ui, tween| {
        ui[tween].stop();
        ui[tween].start();
    },
    |ui, tween| _ = ui.tween(ui.parent(tween).unwrap(), ui[tween].settings().clone().into()),
    |ui, tween| {
        let (parent, twin) = (ui.parent(tween).unwrap(), ui[tween].settings().clone());
        ui.remove(tween);
        ui.tween(parent, twin.into());
    },
];

#[test]
fn restarted_or_twinned_at_any_time_it_rests_where_it_first_began() {
    let tweens: [fn() -> Tween; 6] = [
        || Tween::new().scale_to(1.5),
        || Tween::new().fade_to(0.2).delay(ms(70)),
        || Tween::new().tint_to(Color::WHITE),
        || Tween::new().rotate_to(30.0).spring(Spring::BOUNCY),
        || Tween::new().move_to(9.0, 0.0).then().fade_to(0.1).then().scale_to(2.0),
        || Tween::new().move_to(9.0, 0.0).then().delay(ms(90)).move_to(-9.0, 3.0),
    ];
    for (index, tween) in tweens.iter().enumerate() {
        for (way, rounds, time) in combinations() {
            let mut stage = Stage::new();
            let card = stage.card;
            stage.change(|ui| ui.set_opacity(card, 0.9));
            let look = |ui: &Ui| (ui.transform(card), ui.opacity(card), ui.tint(card));
            let rest = look(stage.ui());
            let tween = stage.add(tween().repeat(rounds).alternate());
            stage.go_to(time);
            stage.change(|ui| WAYS[way](ui, tween));
            stage.go_to(60_000);
            assert_eq!(look(stage.ui()), rest, "tween {index}, way {way}, at {time} ms");
            assert_eq!(stage.ends().len(), 2);
        }
    }
}

fn combinations() -> impl Iterator<Item = (usize, u32, u64)> {
    let timings = [(2, 100), (2, 250), (2, 420), (4, 800)];
    (0..WAYS.len()).flat_map(move |way| timings.map(|(rounds, time)| (way, rounds, time)))
}

#[test]
fn the_restart_goes_on_from_where_the_node_is_with_no_jump() {
    let mut stage = Stage::new();
    let tween = stage.add(there_and_back());
    stage.go_to(50);
    stage.change(|ui| ui[tween].start());
    assert_eq!(xs(&mut stage, [50, 100, 150, 200, 250]), [20.0, 30.0, 40.0, 20.0, 0.0]);
}

#[test]
fn later_rounds_of_a_restarted_loop_have_their_whole_range() {
    let mut stage = Stage::new();
    let tween = stage.add(slide_to(40.0).repeat(Repeat::Forever));
    stage.go_to(50);
    stage.change(|ui| ui[tween].start());
    assert_eq!(xs(&mut stage, [100, 150, 175]), [30.0, 0.0, 10.0]);
}

#[test]
fn after_interrupting_a_tween_that_goes_one_way_it_rests_on_that_ones_target() {
    let mut stage = Stage::new();
    stage.add(steady(Tween::new().move_to(-20.0, 0.0)));
    stage.go_to(50);
    stage.add(there_and_back());
    assert_eq!(xs(&mut stage, [50, 500]), [-10.0, -20.0]);
}

#[test]
fn a_place_that_the_app_sets_after_a_stop_is_the_new_rest() {
    let mut stage = Stage::new();
    let (card, tween) = (stage.card, stage.add(there_and_back()));
    stage.go_to(50);
    stage.change(|ui| ui[tween].stop());
    stage.change(|ui| {
        ui.set_transform(card, Transform::IDENTITY.moved(7.0, 0.0));
        ui[tween].start();
    });
    assert_eq!(xs(&mut stage, [500]), [7.0]);
}

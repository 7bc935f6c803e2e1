//! Pause, slow motion and hit-stop, as shakes and tweens feel them.

use temblor::Wake;
use temblor::prelude::FinishReason::Completed;
use temblor::prelude::*;

use crate::stage::{Stage, holding, ms};

/// In 400 ms a shake takes the card from 40 to 0 along x, and a tween from 0 to 40 along y.
fn under_way() -> Stage {
    let ramp = holding(40.0, 0.0).amplitude_modifier(AmplitudeModifier::Decreasing);
    let (mut stage, _) = Stage::shaking(ramp);
    stage.add(Tween::new().move_to(0.0, 40.0).easing(Easing::Linear).duration(ms(400)));
    stage.go_to(100);
    stage
}

/// How many milliseconds both have played for, by the pixels of a frame at `time`.
#[track_caller]
fn played_at(stage: &mut Stage, time: u64) -> f64 {
    stage.go_to(time);
    let offset = stage.drawn_offset();
    assert_eq!(offset.x + offset.y, 40.0);
    10.0 * offset.y
}

#[track_caller]
fn assert_both_end_at(stage: &mut Stage, time: u128) {
    stage.go_to(20_000);
    assert_eq!(stage.ends(), [(time, Completed); 2]);
}

#[test]
fn a_pause_of_five_seconds_holds_the_picture_and_asks_for_no_frames() {
    let mut stage = under_way();
    stage.app_mut().edit(ms(150), |ui, _| ui.set_paused(true));
    assert_eq!(stage.wake(), Wake::NextFrame, "it has to be drawn where it stopped");
    assert_eq!((played_at(&mut stage, 160), stage.wake()), (150.0, Wake::Idle));
    assert_eq!(played_at(&mut stage, 5150), 150.0);
    stage.change(|ui| ui.set_paused(false));
    assert_eq!((played_at(&mut stage, 5200), stage.wake()), (200.0, Wake::NextFrame));
    assert_both_end_at(&mut stage, 5400);
}

#[test]
fn the_scales_of_the_app_and_of_nested_subtrees_multiply() {
    let mut stage = under_way();
    let card = stage.card;
    stage.change(|ui| {
        ui.set_time_scale(0.5);
        ui.set_subtree_time_scale(card, 2.0);
        ui.set_subtree_time_scale(ui.root(), 0.25);
    });
    assert_eq!(played_at(&mut stage, 500), 200.0);
    assert_both_end_at(&mut stage, 1300);
}

#[test]
fn a_hit_stop_ends_by_itself_and_two_that_overlap_do_not_add() {
    let mut stage = under_way();
    stage.change(|ui| ui.hit_stop(ms(80)));
    assert_eq!((played_at(&mut stage, 150), stage.wake()), (100.0, Wake::At(ms(180))));
    stage.change(|ui| ui.hit_stop(ms(50)));
    assert_eq!(played_at(&mut stage, 250), 150.0);
    assert_both_end_at(&mut stage, 500);
}

#[test]
fn stopping_one_subtree_leaves_the_rest_running() {
    let stops: [fn(&mut Ui, NodeId); 2] = [
        |ui, card| ui.hit_stop_subtree(card, ms(1000)),
        |ui, card| ui.set_subtree_paused(card, true),
    ];
    for stop in stops {
        let mut stage = under_way();
        let (card, sibling) = (stage.card, stage.sibling);
        let other = stage.change(|ui| {
            stop(ui, card.id());
            ui.add(sibling, UIShaker::new().enabled(true))
        });
        assert_eq!(played_at(&mut stage, 900), 100.0);
        assert_eq!(*stage.state(), [(other.id(), 500, Completed)]);
    }
}

#[test]
fn a_menu_on_real_time_animates_over_a_paused_app() {
    let mut stage = under_way();
    let menu = stage.sibling;
    stage.change(|ui| {
        ui.set_paused(true);
        ui.set_time_source(menu, TimeSource::Real);
        ui.tween(menu, Tween::new().fade_to(0.0).easing(Easing::Linear).duration(ms(200)));
    });
    assert_eq!((played_at(&mut stage, 200), stage.wake()), (100.0, Wake::NextFrame));
    assert_eq!(stage.ui().opacity(menu), 0.5);
    assert_eq!((played_at(&mut stage, 900), stage.wake()), (100.0, Wake::Idle));
}

#[test]
fn a_panel_that_is_moved_under_another_clock_takes_its_speed_without_a_jump() {
    let mut stage = under_way();
    let card = stage.card;
    let slow = stage.change(|ui| {
        let slow = ui.add(ui.root(), Panel::stack().at(0.0, 0.0).size(160.0, 120.0));
        ui.set_subtree_time_scale(slow, 0.5);
        slow
    });
    stage.go_to(200);
    stage.change(|ui| ui.move_to(card, slow, 0).unwrap());
    assert_eq!(played_at(&mut stage, 400), 300.0);
    assert_both_end_at(&mut stage, 600);
}

#[test]
fn a_shaker_that_is_moved_under_another_clock_starts_afresh_there() {
    let (mut stage, shaker) = Stage::shaking(UIShaker::new());
    let sibling = stage.sibling;
    stage.change(|ui| ui.set_subtree_time_scale(sibling, 0.5));
    stage.go_to(1000);
    stage.change(|ui| {
        ui.move_to(shaker, sibling, 0).unwrap();
        ui[shaker].shake();
    });
    stage.go_to(5000);
    assert_eq!(stage.ends(), [(400, Completed), (1800, Completed)]);
}

#[test]
fn a_scale_below_zero_or_not_a_number_stops_time() {
    for scale in [-1.0, f64::NAN] {
        let mut stage = under_way();
        stage.change(|ui| ui.set_time_scale(scale));
        assert_eq!((played_at(&mut stage, 900), stage.wake()), (100.0, Wake::Idle));
    }
}

//! One tween at a time.

use temblor::Wake;
use temblor::prelude::FinishReason::{Completed, Detached};
use temblor::prelude::*;

use crate::stage::{BLUE, Stage, assert_close, assert_near, holding, ms};

/// A step that moves at a steady pace for 100 ms.
pub(super) fn steady(tween: Tween) -> Tween {
    tween.easing(Easing::Linear).duration(ms(100))
}

pub(super) fn slide_to(x: f64) -> Tween {
    steady(Tween::new().move_to(x, 0.0))
}

/// The card's offset along x, in a frame at each of these times.
pub(super) fn xs<const N: usize>(stage: &mut Stage, times: [u64; N]) -> [f64; N] {
    times.map(|time| {
        stage.go_to(time);
        (stage.ui().transform(stage.card).offset.x * 1e6).round() / 1e6
    })
}

#[test]
fn it_moves_scales_turns_fades_and_recolours_and_ends_exactly_on_its_targets() {
    let mut stage = Stage::new();
    let (card, tint) = (stage.card, BLUE.with_alpha(0.8));
    let tween = Tween::new().move_to(16.0, -8.0).scale_to(1.8).rotate_to(40.0).fade_to(0.2);
    stage.add(tween.tint_to(tint).duration(ms(200)));

    // Half way along the default curve is seven eighths.
    stage.go_to(100);
    assert_near(stage.drawn_offset(), (14.0, -7.0), 0.1);
    assert_close(stage.drawn_degrees(), 35.0, 0.3);
    assert_near(stage.ui().transform(card).scale, (1.7, 1.7), 1e-9);
    assert_close(stage.ui().opacity(card), 0.3, 1e-9);
    assert_eq!(stage.ui().tint(card), Color::rgba(0, 0, 255, 179));

    stage.go_to(999);
    let ui = stage.ui();
    let target = Transform::IDENTITY.moved(16.0, -8.0).scaled(1.8).rotated(40.0);
    assert_eq!((ui.transform(card), ui.opacity(card), ui.tint(card)), (target, 0.2, tint));
    assert_eq!((stage.ends(), stage.wake()), (vec![(200, Completed)], Wake::Idle));
}

#[test]
fn steps_follow_each_other_and_their_delays_need_no_frames() {
    let mut stage = Stage::new();
    stage.add(steady(slide_to(20.0).delay(ms(50)).then().delay(ms(1000)).move_to(-20.0, 0.0)));
    assert_eq!(stage.wake(), Wake::At(ms(50)));
    assert_eq!(xs(&mut stage, [50, 100, 160]), [0.0, 10.0, 20.0]);
    assert_eq!(stage.wake(), Wake::At(ms(1150)));
    assert_eq!(xs(&mut stage, [1175, 2000]), [10.0, -20.0]);
    assert_eq!(stage.ends(), [(1250, Completed)]);
}

#[test]
fn rounds_jump_back_or_alternate_and_the_first_delay_comes_once() {
    let times = [75, 175, 275, 999];
    let mut stage = Stage::new();
    stage.add(slide_to(20.0).delay(ms(50)).repeat(3));
    assert_eq!(xs(&mut stage, times), [5.0, 5.0, 5.0, 20.0]);
    assert_eq!(stage.ends(), [(350, Completed)]);

    let mut stage = Stage::new();
    stage.add(slide_to(20.0).delay(ms(50)).repeat(4).alternate());
    assert_eq!(xs(&mut stage, times), [5.0, 15.0, 5.0, 0.0]);
}

#[test]
fn a_backward_round_rests_where_the_forward_one_did() {
    let mut stage = Stage::new();
    stage.add(slide_to(20.0).then().duration(ms(500)).repeat(Repeat::Forever).alternate());
    assert_eq!(xs(&mut stage, [700]), [20.0]);
    assert_eq!(stage.wake(), Wake::At(ms(1100)));
    assert_eq!(xs(&mut stage, [1125, 12_025]), [15.0, 5.0]);
    assert_eq!((stage.wake(), stage.ends()), (Wake::NextFrame, vec![]));
}

#[test]
fn a_spring_swings_past_by_its_closed_form_and_lands_exactly() {
    let mut stage = Stage::new();
    stage.add(Tween::new().move_to(20.0, 0.0).spring(Spring::new(ms(400), 0.6)));
    // The first peak is half a damped period in, and exp(-0.6 π / 0.8) too far.
    let [peak, end] = xs(&mut stage, [250, 2000]);
    assert_close(peak, 20.0 * (1.0 + (-0.75 * std::f64::consts::PI).exp()), 1e-5);
    assert_eq!((end, stage.ends().len()), (20.0, 1));
}

#[test]
fn a_tween_and_a_shake_compose_and_the_pointer_follows_only_the_tween() {
    let (mut stage, _) = Stage::shaking(holding(0.0, 30.0));
    stage.add(slide_to(40.0));
    stage.go_to(50);
    assert_eq!(stage.drawn_offset(), Vec2::new(20.0, 30.0));
    assert_eq!(stage.ui().hit_test(stage.card, Point::new(115.0, 60.0)), Some(stage.card.id()));
    stage.go_to(400);
    assert_eq!(stage.drawn_offset(), Vec2::new(40.0, 0.0));
}

#[test]
fn a_played_tween_tells_its_handler_and_then_leaves_the_tree() {
    let mut stage = Stage::new();
    let (card, before) = (stage.card, stage.app().stats());
    stage.change(|ui| {
        let tween = ui.tween(card, slide_to(20.0));
        ui.on(tween, move |ui, _: &Finished| _ = ui.tween(card, slide_to(0.0)));
    });
    assert_eq!(xs(&mut stage, [125, 500]), [15.0, 0.0]);
    let after = stage.app().stats();
    assert_eq!((after.nodes, after.handlers), (before.nodes, before.handlers));
    assert_eq!((after.layouts, after.paints), (before.layouts, before.paints));
}

#[test]
fn a_hidden_one_ends_on_time_and_a_removed_one_leaves_its_parent_where_it_was() {
    let mut stage = Stage::new();
    let card = stage.card;
    stage.change(|ui| ui.set_visible(card, false));
    stage.add(slide_to(20.0));
    assert_eq!(stage.wake(), Wake::At(ms(100)));
    stage.go_to(200);
    let back = stage.add(slide_to(0.0));
    stage.app_mut().edit(ms(225), |ui, _| ui.remove(back));
    assert_eq!(xs(&mut stage, [500]), [15.0]);
    assert_eq!(stage.ends(), [(100, Completed), (225, Detached)]);
}

#[test]
fn with_no_length_it_finishes_at_once_and_targets_that_are_not_finite_are_left_out() {
    let mut stage = Stage::new();
    let card = stage.card;
    stage.add(
        Tween::new().move_to(f64::NAN, 0.0).rotate_to(9.0).duration(ms(0)).repeat(Repeat::Forever),
    );
    stage.add(Tween::from(temblor::TweenSettings::default()));
    assert_eq!(stage.ui().transform(card), Transform::IDENTITY.rotated(9.0));
    assert_eq!(stage.ends(), [(0, Completed); 2]);
}

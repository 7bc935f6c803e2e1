//! Starting, stopping and leaving.

use temblor::Wake;
use temblor::prelude::FinishReason::{Completed, Detached, Restarted, Stopped};
use temblor::prelude::*;

use crate::stage::{BLUE, Stage, assert_near, holding, ms};

#[test]
fn later_siblings_of_the_parent_stay_still() {
    let (stage, _) = Stage::shaking(holding(20.0, 20.0));
    assert_eq!(stage.drawn_offset(), Vec2::new(20.0, 20.0));
    assert_eq!(
        [stage.pixel(2, 2), stage.pixel(9, 9), stage.pixel(22, 22)],
        [BLUE, BLUE, Color::BLACK]
    );
}

#[test]
fn the_first_enable_starts_it_and_it_is_enabled_until_its_one_finished() {
    let mut stage = Stage::new();
    let (shaker, rest) = (stage.add(UIShaker::new()), stage.screenshot());
    assert_eq!((stage.wrappers(), stage.wake()), (0, Wake::Idle));

    stage.change(|ui| {
        ui[shaker].set_enabled(true);
        assert!(ui[shaker].is_enabled());
    });
    assert_eq!((stage.wrappers(), stage.drawn_offset().x), (1, 10.0));
    stage.go_to(399);
    assert!(stage.ui()[shaker].is_enabled());
    stage.go_to(400);
    assert!(!stage.ui()[shaker].is_enabled());
    assert_eq!((stage.wrappers(), stage.screenshot(), stage.wake()), (0, rest, Wake::Idle));
    stage.go_to(5000);
    assert_eq!(stage.ends(), [(400, Completed)]);
}

#[test]
fn enabling_it_during_a_shake_does_nothing() {
    let (mut stage, shaker) = Stage::shaking(holding(10.0, 0.0));
    stage.go_to(100);
    stage.change(|ui| (0..3).for_each(|_| ui[shaker].set_enabled(true)));
    assert_eq!((stage.wrappers(), stage.drawn_offset().x), (1, 10.0));
    stage.go_to(1000);
    assert_eq!(stage.ends(), [(400, Completed)]);
}

#[test]
fn disabling_it_unwraps_before_the_next_frame() {
    let (mut stage, shaker) = Stage::shaking(holding(10.0, 0.0));
    stage.app_mut().edit(ms(0), |ui, _| ui[shaker].set_enabled(false));
    assert_eq!(stage.wrappers(), 0);
    stage.go_to(1000);
    assert_eq!((stage.drawn_offset(), stage.ends()), (Vec2::ZERO, vec![(0, Stopped)]));
}

#[test]
fn requests_in_one_handler_are_acted_on_in_order() {
    let (mut stage, shaker) = Stage::shaking(holding(10.0, 0.0));
    stage.go_to(100);
    stage.change(|ui| {
        ui[shaker].set_enabled(false);
        ui[shaker].set_amplitude_x(5.0);
        ui[shaker].set_enabled(true);
        ui[shaker].set_amplitude_x(30.0);
    });
    assert_eq!(stage.drawn_offset().x, 5.0);
    stage.go_to(1000);
    assert_eq!(stage.ends(), [(100, Stopped), (500, Completed)]);
}

#[test]
fn two_shakers_add_and_end_on_their_own_in_either_order() {
    for (first, second) in [(300, 500), (500, 300)] {
        let rest = Stage::new().screenshot();
        let (mut stage, one) = Stage::shaking(holding(10.0, 0.0).duration(ms(first)));
        stage.go_to(100);
        let two = stage.add(holding(3.0, 7.0).duration(ms(second)).enabled(true));
        assert_eq!((stage.wrappers(), stage.drawn_offset()), (2, Vec2::new(13.0, 7.0)));

        stage.go_to(450);
        let left = if first == 500 { (10.0, 0.0) } else { (3.0, 7.0) };
        assert_eq!((stage.wrappers(), stage.drawn_offset()), (1, left.into()));
        stage.go_to(600);
        assert_eq!((stage.wrappers(), stage.screenshot()), (0, rest));
        assert_eq!(stage.state().len(), 2);
        assert!(stage.state().contains(&(one.id(), first.into(), Completed)));
        assert!(stage.state().contains(&(two.id(), (100 + second).into(), Completed)));
    }
}

#[test]
fn removing_or_moving_the_shaker_rests_the_old_parent_at_once() {
    for moves in [false, true] {
        let rest = Stage::new().screenshot();
        let (mut stage, shaker) = Stage::shaking(holding(10.0, 0.0));
        let sibling = stage.sibling;
        stage.go_to(100);
        stage.change(|ui| {
            if moves { ui.move_to(shaker, sibling, 0).unwrap() } else { ui.remove(shaker) }
        });
        assert_eq!((stage.wrappers(), stage.screenshot(), stage.wake()), (0, rest, Wake::Idle));
        stage.go_to(1000);
        assert_eq!(stage.ends(), [(100, Detached)]);
    }
}

#[test]
fn a_moved_shaker_shakes_its_new_parent() {
    let (mut stage, shaker) = Stage::shaking(holding(10.0, 0.0));
    let sibling = stage.sibling;
    stage.change(|ui| {
        ui.move_to(shaker, sibling, 0).unwrap();
        ui[shaker].shake();
    });
    assert_eq!((stage.drawn_offset(), stage.pixel(12, 2)), (Vec2::ZERO, BLUE));
}

#[test]
fn removing_the_parent_finishes_the_shake_for_whoever_still_listens() {
    let (mut stage, _) = Stage::shaking(UIShaker::new());
    let card = stage.card;
    stage.go_to(100);
    stage.change(|ui| ui.remove(card));
    assert_eq!((stage.drawn_area(), stage.wake()), (0.0, Wake::Idle));
    assert_eq!(stage.ends(), [(100, Detached)]);
}

#[test]
fn under_a_hidden_parent_it_needs_no_frames_and_ends_on_time() {
    let (mut stage, _) = Stage::shaking(UIShaker::new());
    let card = stage.card;
    stage.change(|ui| ui.set_visible(card, false));
    assert_eq!(stage.wake(), Wake::At(ms(400)));
    stage.app_mut().advance(ms(1000));
    assert_eq!((stage.wrappers(), stage.ends()), (0, vec![(400, Completed)]));
}

#[test]
fn a_hidden_shaker_leaves_its_parent_still() {
    let (mut stage, shaker) = Stage::shaking(holding(10.0, 0.0));
    stage.change(|ui| ui.set_visible(shaker, false));
    assert_eq!(stage.drawn_offset().x, 0.0);
    stage.change(|ui| ui.set_visible(shaker, true));
    assert_eq!(stage.drawn_offset().x, 10.0);
}

#[test]
fn a_clock_that_is_set_back_has_no_effect() {
    let mut stage = Stage::new();
    stage.go_to(3_600_000);
    let (shaker, root) = (stage.add(UIShaker::new().enabled(true)), stage.ui().root());
    stage.advance(ms(100));
    stage.app_mut().prepare_frame(root, ms(0));
    assert_near(stage.ui()[shaker].offset(), (7.5, 0.0), 1e-9);
    stage.advance(ms(300));
    assert_eq!(stage.ends(), [(3_600_400, Completed)]);
}

#[test]
fn a_duration_of_zero_finishes_at_once() {
    for shaker in [UIShaker::new(), UIShaker::new().endless(), UIShaker::new().repeat(9)] {
        let (stage, _) = Stage::shaking(shaker.duration(ms(0)));
        assert_eq!((stage.wrappers(), stage.wake()), (0, Wake::Idle));
        assert_eq!(stage.ends(), [(0, Completed)]);
    }
}

#[test]
fn one_enabled_before_it_has_a_parent_starts_when_it_gets_one() {
    let mut stage = Stage::new();
    let shaker = UIShaker::new().enabled(true).amplitude_x(20.0);
    stage.go_to(5000);
    stage.add(shaker);
    assert_eq!(stage.drawn_offset().x, 20.0);
    stage.go_to(6000);
    assert_eq!(stage.ends(), [(5400, Completed)]);
}

#[test]
fn a_change_of_settings_waits_for_the_next_shake() {
    let (mut stage, shaker) = Stage::shaking(holding(10.0, 0.0));
    stage.change(|ui| {
        ui[shaker].set_amplitude(0.0, 6.0);
        ui[shaker].set_duration(ms(50));
    });
    stage.go_to(100);
    assert_eq!(stage.drawn_offset(), Vec2::new(10.0, 0.0));
    stage.change(|ui| ui[shaker].shake());
    assert_eq!(stage.drawn_offset(), Vec2::new(0.0, 6.0));
    stage.go_to(1000);
    assert_eq!(stage.ends(), [(100, Restarted), (150, Completed)]);
}

#[test]
fn a_handler_of_finished_can_start_the_next_shake_without_a_gap() {
    let (mut stage, shaker) = Stage::shaking(UIShaker::new());
    stage.change(|ui| ui.on(shaker, move |ui, _: &Finished| ui[shaker].shake()));
    stage.go_to(900);
    assert_eq!(stage.ends(), [(400, Completed), (800, Completed)]);
    assert_near(stage.ui()[shaker].offset(), (7.5, 0.0), 1e-9);
}

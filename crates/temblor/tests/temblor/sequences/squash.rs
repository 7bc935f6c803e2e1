//! Squash and stretch, the preset `hit`, and the slider for all shakes.

use std::time::Duration;

use temblor::Wake;
use temblor::accesskit::{Action, ActionData};
use temblor::prelude::*;

use crate::stage::{Stage, assert_close, ms};

#[test]
fn a_squash_keeps_its_area_and_its_footing_and_then_stretches_and_rests() {
    let mut stage = Stage::new();
    let rest = stage.screenshot();
    stage.add(Squash::new().enabled(true));
    let heights = [(); 40].map(|()| {
        stage.advance(ms(10));
        assert_close(stage.drawn_area(), 800.0, 8.0);
        assert!(stage.pixel(80, 69).r > 200 && stage.pixel(80, 70).r < 50);
        // The bottom edge stays, so the centre goes down by half of what the height loses.
        20.0 - 2.0 * stage.drawn_offset().y
    });
    assert_close(heights.into_iter().fold(20.0, f64::min), 14.0, 0.2);
    assert!(
        heights[5] < 15.0 && heights[18] > 23.0 && (heights[38] - 20.0).abs() < 0.1,
        "{heights:?}"
    );
    assert_eq!((stage.screenshot(), stage.wake()), (rest, Wake::Idle));
}

#[test]
fn a_stretch_is_taller_first_and_can_hang_from_the_top() {
    let mut stage = Stage::new();
    stage.add(Squash::stretch().about(0.5, 0.0).enabled(true));
    stage.go_to(58);
    assert_close(20.0 + 2.0 * stage.drawn_offset().y, 20.0 / 0.75, 0.2);
}

#[test]
fn under_reduced_motion_or_with_numbers_that_make_no_sense_it_keeps_its_shape() {
    let senseless = Squash::new().amount(f64::NAN).wobbles(f64::NAN).about(f64::INFINITY, 0.0);
    for (squash, motion) in [(Squash::new(), Motion::Reduced), (senseless, Motion::Full)] {
        let mut stage = Stage::new();
        stage.change(|ui| ui.set_motion(motion));
        stage.add(squash.enabled(true));
        stage.go_to(60);
        assert!(stage.pixel(80, 50) != Color::BLACK && stage.pixel(58, 65) == Color::BLACK);
    }
}

#[test]
fn hit_is_five_pixels_from_rest_within_two_frames_on_every_seed_and_rests_within_300_ms() {
    let frame = Duration::from_secs(1) / 60;
    for seed in 0..1000 {
        let sampler = UIShaker::hit().sampler().seed(seed);
        let distance = |frames| sampler.at(frame * frames).offset().hypot();
        // A driver may draw its first frame at the trigger, or a frame later.
        assert!(distance(0) >= 5.0 && distance(2) >= 5.0, "{seed}");
    }
    let rest = Stage::new().screenshot();
    let (mut stage, _) = Stage::shaking(UIShaker::hit());
    assert!(stage.drawn_offset().hypot() >= 5.0);
    stage.play(ms(300));
    assert_eq!((stage.screenshot(), stage.wake()), (rest, Wake::Idle));
}

#[test]
fn a_slider_sets_the_intensity_of_all_shakes() {
    let mut stage = Stage::new();
    stage.change(|ui| {
        ui.set_shake_intensity(0.75);
        let slider = Slider::new("Shake", 0.0..=1.0).two_way(ui.shake_intensity_signal());
        ui.add(ui.root(), slider);
    });
    assert_eq!(stage.ui().shake_intensity(), 0.75);
    stage.act("Shake", Action::SetValue, Some(ActionData::NumericValue(0.25)));
    assert_eq!(stage.ui().shake_intensity(), 0.25);
}

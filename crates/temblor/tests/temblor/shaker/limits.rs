//! The cap on one parent, and the intensity of the whole app.

use temblor::prelude::*;

use crate::stage::{Stage, assert_near, holding};

#[test]
fn a_cap_shortens_the_sum_and_keeps_its_direction() {
    let (mut stage, one) = Stage::shaking(holding(30.0, 0.0));
    let (two, card) = (stage.add(holding(0.0, 40.0).enabled(true)), stage.card);
    stage.change(|ui| ui.set_shake_cap(card, 10.0));
    assert_eq!(stage.ui().shake_cap(card), Some(10.0));
    assert_eq!(stage.drawn_offset(), Vec2::new(6.0, 8.0));
    assert_near(stage.ui()[one].offset() + stage.ui()[two].offset(), (6.0, 8.0), 1e-9);

    stage.change(|ui| ui[two].set_enabled(false));
    assert_eq!(stage.drawn_offset(), Vec2::new(10.0, 0.0));
    stage.change(|ui| ui.set_shake_cap(card, None));
    assert_eq!(stage.drawn_offset(), Vec2::new(30.0, 0.0));
}

#[test]
fn a_shakers_own_cap_holds_for_the_sum_while_it_plays() {
    let (mut stage, _) = Stage::shaking(holding(30.0, 0.0));
    let capped = stage.add(holding(5.0, 0.0).cap(12.0).enabled(true));
    assert_eq!(stage.drawn_offset().x, 12.0);
    stage.change(|ui| ui.remove(capped));
    assert_eq!(stage.drawn_offset().x, 30.0);
}

#[test]
fn the_intensity_scales_every_channel_at_once_even_while_paused() {
    let (mut stage, shaker) = Stage::shaking(holding(20.0, 8.0).max_angle(4.0).max_zoom(0.5));
    stage.change(|ui| ui[shaker].pause());
    stage.change(|ui| ui.set_shake_intensity(0.25));
    assert_eq!(stage.ui()[shaker].pose(), Pose { x: 5.0, y: 2.0, degrees: 1.0, zoom: 0.125 });
    assert_near(stage.drawn_offset(), (5.0, 2.0), 0.05);

    for bad in [f64::NAN, f64::INFINITY, -1.0] {
        stage.change(|ui| ui.set_shake_intensity(bad));
        assert_eq!(stage.ui().shake_intensity(), 0.25);
    }
}

#[test]
fn the_cap_holds_after_the_intensity() {
    let (mut stage, _) = Stage::shaking(holding(10.0, 0.0).cap(15.0));
    stage.change(|ui| ui.set_shake_intensity(3.0));
    assert_eq!(stage.drawn_offset().x, 15.0);
}

#[test]
fn at_zero_intensity_nothing_moves_and_the_end_still_comes() {
    let mut stage = Stage::new();
    let rest = stage.screenshot();
    stage.change(|ui| ui.set_shake_intensity(0.0));
    stage.add(UIShaker::explosion().cover_edges(true).enabled(true));
    stage.go_to(50);
    assert_eq!(stage.screenshot(), rest);
    stage.go_to(2000);
    assert_eq!(stage.ends().len(), 1);
}

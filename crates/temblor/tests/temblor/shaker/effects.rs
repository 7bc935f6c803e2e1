//! Flash, pulse and a user's own effect.

use temblor::prelude::FinishReason::{Completed, Restarted};
use temblor::prelude::*;
use temblor::{Effect, Live, Moment, Player};

use crate::stage::{RED, Stage, assert_close, assert_near, holding, ms};

#[test]
fn a_flash_tints_only_what_its_parent_paints_and_fades() {
    let mut stage = Stage::new();
    stage.add(Flash::new().color(Color::WHITE).enabled(true));
    for (time, tint) in [(0, 0.6), (100, 0.45), (150, 0.3), (300, 0.0)] {
        stage.go_to(time);
        assert_close(stage.pixel(80, 60).g.into(), 255.0 * tint, 1.5);
        assert_eq!(stage.pixel(59, 60), Color::BLACK);
    }
    assert_eq!((stage.wrappers(), stage.ends()), (0, vec![(300, Completed)]));
}

#[test]
fn a_pulse_swells_about_the_centre_and_comes_back() {
    let mut stage = Stage::new();
    stage.add(Pulse::new().zoom(0.5).enabled(true));
    for (time, scale) in [(0, 1.0), (75, 1.25), (150, 1.5), (300, 1.0)] {
        stage.go_to(time);
        assert_close((stage.drawn_area() / 800.0).sqrt(), scale, 0.01);
        assert_near(stage.drawn_offset(), (0.0, 0.0), 0.05);
    }
}

#[test]
fn under_reduced_motion_a_pulse_gives_the_cue_instead() {
    let mut stage = Stage::new();
    stage.change(|ui| ui.set_motion(Motion::Reduced));
    stage.add(Pulse::new().zoom(0.5).enabled(true));
    stage.go_to(150);
    assert_eq!(stage.pixel(59, 60), Color::BLACK);
    assert_ne!(stage.pixel(60, 60), RED);
}

#[test]
fn a_shake_a_flash_and_a_pulse_stack_in_any_order() {
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let mut stage = Stage::new();
        let rest = stage.screenshot();
        for effect in order {
            match effect {
                0 => _ = stage.add(holding(10.0, 0.0).enabled(true)),
                1 => _ = stage.add(Flash::new().color(Color::WHITE).enabled(true)),
                _ => _ = stage.add(Pulse::new().enabled(true)),
            }
        }
        stage.go_to(150);
        // A pulse that is outside the shake enlarges its offset too.
        let place = |effect| order.iter().position(|&placed| placed == effect);
        let offset = if place(2) > place(0) { 11.0 } else { 10.0 };
        assert_eq!(stage.wrappers(), 3);
        assert_near(stage.drawn_offset(), (offset, 0.0), 0.1);
        assert_close(stage.drawn_area(), 800.0 * 1.21, 4.0);
        assert_close(stage.pixel(90, 60).g.into(), 255.0 * 0.3, 1.5);

        stage.go_to(300);
        assert_eq!((stage.wrappers(), stage.drawn_offset().x, stage.pixel(90, 60)), (1, 10.0, RED));
        stage.go_to(400);
        assert_eq!((stage.screenshot(), stage.ends().len()), (rest, 3));
    }
}

/// Paints a second copy of the parent, which slides down.
#[derive(Clone)]
struct Echo;

impl Effect for Echo {
    type Value = f64;

    fn value(&self, moment: &Moment) -> f64 {
        80.0 * moment.progress
    }

    fn wrap(&self, cx: &mut Context, live: Live<f64>) -> WrapperId {
        cx.wrap_parent_paint(move |canvas, paint_self| {
            paint_self(canvas);
            canvas.translate((0.0, live.value()));
            paint_self(canvas);
        })
    }
}

#[test]
fn a_users_own_effect_gets_the_whole_life_cycle() {
    let mut stage = Stage::new();
    let echo = stage.add(Player::of(Echo).delay(ms(100)).enabled(true));
    stage.go_to(200);
    stage.change(|ui| ui[echo].pause());
    stage.go_to(1000);
    assert_eq!((stage.drawn_area(), stage.drawn_offset().y), (1600.0, 10.0));
    stage.change(|ui| ui[echo].trigger());
    stage.go_to(2000);
    assert_eq!((stage.wrappers(), stage.ends()), (0, vec![(1000, Restarted), (1500, Completed)]));
}

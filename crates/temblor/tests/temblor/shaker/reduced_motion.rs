//! The cue that replaces a shake.

use temblor::prelude::FinishReason::Completed;
use temblor::prelude::*;
use temblor::{Preferences, Wake};

use crate::stage::{RED, Stage, holding, ms};

fn calm_stage() -> Stage {
    let mut stage = Stage::new();
    let wish = Preferences { motion: Motion::Reduced, ..Preferences::default() };
    stage.change(|ui| ui.set_preferences(wish));
    stage
}

/// The largest change in any channel. Nothing outside the card's resting place may have changed.
#[track_caller]
fn cue_strength(stage: &Stage, rest: &Bitmap) -> u8 {
    let card = stage.ui().window_bounds(stage.card);
    let shown = stage.screenshot();
    let changed = shown.pixels().iter().zip(rest.pixels()).enumerate().filter(|(_, (a, b))| a != b);
    let changes = changed.flat_map(|(index, (a, b))| {
        assert!(card.contains(((index % 160) as f64, (index / 160) as f64)), "something moved");
        a.to_be_bytes().into_iter().zip(b.to_be_bytes()).map(|(a, b)| a.abs_diff(b))
    });
    changes.max().unwrap_or(0)
}

#[test]
fn when_the_system_asks_nothing_moves_the_cue_shows_and_the_end_is_on_time() {
    let mut stage = calm_stage();
    let rest = stage.screenshot();
    let shaker = stage.add(holding(10.0, 0.0).max_angle(5.0).enabled(true));
    let strengths = [20, 100, 200, 300, 380, 400].map(|time| {
        stage.go_to(time);
        assert_eq!(stage.ui()[shaker].pose(), Pose::REST);
        cue_strength(&stage, &rest)
    });
    assert!(strengths[..3].is_sorted() && strengths[2..].iter().rev().is_sorted(), "{strengths:?}");
    assert!(strengths[2] >= 32 && strengths[5] == 0, "{strengths:?}");
    assert_eq!((stage.wrappers(), stage.ends()), (0, vec![(400, Completed)]));
}

#[test]
fn turned_on_during_a_shake_it_stops_the_motion_and_turned_off_it_lets_it_go_on() {
    let rest = Stage::new().screenshot();
    let (mut stage, _) = Stage::shaking(holding(10.0, 0.0));
    stage.go_to(100);
    stage.change(|ui| ui.set_motion(Motion::Reduced));
    assert_eq!(cue_strength(&stage, &rest), 0);
    stage.go_to(250);
    assert!(cue_strength(&stage, &rest) >= 32);

    stage.change(|ui| ui.set_motion(None));
    assert_eq!((stage.drawn_offset().x, stage.drawn_area()), (10.0, 800.0));
    stage.go_to(1000);
    assert_eq!((stage.screenshot(), stage.ends()), (rest, vec![(400, Completed)]));
}

#[test]
fn the_apps_own_setting_outweighs_the_systems() {
    let mut stage = calm_stage();
    stage.change(|ui| ui.set_motion(Motion::Full));
    stage.add(holding(10.0, 0.0).enabled(true));
    assert_eq!(stage.drawn_offset().x, 10.0);
}

#[test]
fn the_cue_shows_on_a_parent_of_its_own_colour() {
    for color in [RED, Color::WHITE, Color::BLACK, Color::hex(0xbbbbbb), Color::hex(0xb0b0b0)] {
        let mut stage = calm_stage();
        let card = stage.card;
        stage.change(|ui| ui[card].set_background(color));
        let rest = stage.screenshot();
        stage.add(UIShaker::new().cue_color(color).enabled(true));
        stage.go_to(200);
        assert!(cue_strength(&stage, &rest) >= 32, "{color}");
    }
}

#[test]
fn an_endless_shake_pulses_once_and_then_lets_the_app_sleep() {
    let mut stage = calm_stage();
    let rest = stage.screenshot();
    let shaker = stage.add(UIShaker::handheld().enabled(true));
    stage.go_to(200);
    assert!(cue_strength(&stage, &rest) >= 32);
    stage.go_to(400);
    assert_eq!((stage.screenshot(), stage.wake()), (rest, Wake::Idle));
    assert!(stage.ui()[shaker].is_enabled());
}

#[test]
fn a_trigger_that_comes_too_soon_gets_its_cue_late_rather_than_never() {
    let mut stage = calm_stage();
    let rest = stage.screenshot();
    let shaker = stage.add(UIShaker::new().enabled(true));
    stage.go_to(350);
    stage.change(|ui| ui[shaker].shake());
    stage.go_to(575);
    assert!(cue_strength(&stage, &rest) >= 32);
}

#[test]
fn triggered_twenty_times_a_second_in_any_way_it_flashes_at_most_three_times_in_any_second() {
    let triggers: [fn(&mut Ui, Handle<UIShaker>); 6] = [
        |ui, shaker| ui[shaker].shake(),
        |ui, shaker| ui[shaker].add_trauma(0.3),
        |ui, shaker| {
            let enabled = ui[shaker].is_enabled();
            ui[shaker].set_enabled(!enabled);
        },
        |ui, shaker| {
            ui[shaker].set_duration(ms(30));
            ui[shaker].shake();
        },
        |ui, shaker| {
            ui.set_time_scale(10.0);
            ui[shaker].shake();
        },
        |ui, shaker| {
            _ = ui.add(ui.parent(shaker).unwrap(), Flash::new().duration(ms(40)).enabled(true))
        },
    ];
    for (way, trigger) in triggers.into_iter().enumerate() {
        let mut stage = calm_stage();
        let shaker = stage.add(UIShaker::new());
        let (mut peaks, mut last, mut rising) = (Vec::new(), 0, false);
        for time in (0..3000).step_by(10) {
            stage.go_to(time);
            if time % 50 == 0 {
                stage.change(|ui| trigger(ui, shaker));
            }
            // The card has no blue, and the cue has.
            let blue = stage.pixel(80, 50).b;
            peaks.extend((rising && blue < last).then_some(time));
            (rising, last) = (blue > last || (rising && blue == last), blue);
        }
        assert!(peaks.len() >= 5, "way {way} lost the feedback: {peaks:?}");
        assert!(peaks.windows(4).all(|four| four[3] - four[0] > 1000), "way {way}: {peaks:?}");
    }
}

#[test]
fn screen_readers_hear_the_announcement_when_the_shake_starts_with_or_without_motion() {
    for mut stage in [Stage::new(), calm_stage()] {
        let shaker =
            stage.add(UIShaker::new().announcement("Wrong password").delay(ms(100)).enabled(true));
        assert!(stage.announcements().is_empty());
        stage.go_to(100);
        stage.change(|ui| ui[shaker].shake());
        stage.go_to(1000);
        assert_eq!(stage.announcements(), ["Wrong password"; 2]);
    }
}

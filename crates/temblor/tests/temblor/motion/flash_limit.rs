//! The limit of three flashes a second, measured on the pixels.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use temblor::prelude::*;
use temblor::testing::Harness;

use crate::stage::{Ends, ms, noting_ends};

const SIZE: (u32, u32) = (240, 180);
const FRAME: Duration = ms(10);

/// Dark tiles on a white window. Each is watched at a pixel just inside its left edge.
struct Wall {
    screen: Harness<Ends>,
    tiles: Vec<NodeId>,
}

impl Wall {
    fn of(count: usize, width: f64, height: f64) -> Self {
        let mut ui = Ui::new();
        let root = ui.root();
        ui[root].set_background(Color::WHITE);
        let tile = |index| Panel::row().background(Color::BLACK).at(index as f64 * width, 0.0);
        let tiles = (0..count).map(|index| ui.add(root, tile(index).size(width, height)).id());
        let tiles = tiles.collect();
        Self { screen: Harness::new(noting_ends(ui), SIZE), tiles }
    }

    fn filled() -> Self {
        Self::of(1, 240.0, 180.0)
    }

    /// Calls `trigger` at every `period` for three seconds. It gives the most flashes that started
    /// within any one second, where a flash is any tile turning from darker to brighter.
    fn most_flashes(&mut self, period: u32, trigger: impl Fn(&mut Ui, NodeId, u32)) -> usize {
        // For each tile: its lowest level since it last fell, or its highest since it last rose.
        let mut levels = vec![(0, false); self.tiles.len()];
        let mut starts = Vec::new();
        for frame in 0..300 {
            if frame * 10 % period == 0 {
                let (count, tiles) = (frame * 10 / period, &self.tiles);
                let tile = tiles[count as usize % tiles.len()];
                self.screen.edit(|ui, _| trigger(ui, tile, count));
            }
            for (&tile, (extreme, is_rising)) in self.tiles.iter().zip(&mut levels) {
                let area = self.screen.ui().bounds(tile);
                let level =
                    i32::from(self.screen.pixel(area.x0 as u32 + 1, area.center().y as u32).b);
                let onward = if *is_rising { level - *extreme } else { *extreme - level };
                if onward < -25 {
                    *is_rising = !*is_rising;
                    starts.extend(is_rising.then_some(frame));
                }
                if !(-25..0).contains(&onward) {
                    *extreme = level;
                }
            }
            self.screen.advance(FRAME);
        }
        // Flashes that start together may cross the threshold a few frames apart.
        starts.dedup_by(|later, first| *later - *first <= 5);
        let within_a_second =
            |first: &u32| starts.iter().filter(|at| (*first..first + 100).contains(at)).count();
        starts.iter().map(within_a_second).max().unwrap_or(0)
    }
}

fn white_flash() -> Flash {
    Flash::new().color(Color::WHITE).strength(1.0)
}

/// Triggers the tile's one player, which it adds the first time.
fn retrigger(ui: &mut Ui, tile: NodeId, new: Flash) {
    let kept = ui.children(tile).first().and_then(|&child| ui.downcast::<Flash>(child));
    let flash = kept.unwrap_or_else(|| ui.add(tile, new));
    ui[flash].trigger();
}

fn blink(tween: Tween) -> Tween {
    tween.duration(ms(50)).repeat(2).alternate()
}

type Trigger = fn(&mut Ui, NodeId, u32);

/// Each of these is triggered every 110 ms, and flashes about nine times a second.
const FLASHERS: [(&str, Trigger); 12] = [
    ("restarted", |ui, tile, _| retrigger(ui, tile, white_flash())),
    ("short", |ui, tile, _| retrigger(ui, tile, white_flash().duration(ms(60)))),
    ("queued", |ui, tile, _| {
        retrigger(ui, tile, white_flash().duration(ms(110)).retrigger(Retrigger::Queue))
    }),
    ("added", |ui, tile, _| {
        retrigger(ui, tile, white_flash().strength(0.5).duration(ms(150)).retrigger(Retrigger::Add))
    }),
    ("repeating", |ui, tile, _| {
        retrigger(
            ui,
            tile,
            white_flash().duration(ms(110)).repeat(Repeat::Forever).retrigger(Retrigger::Ignore),
        );
    }),
    ("a new one each time", |ui, tile, _| {
        _ = ui.add(tile, white_flash().duration(ms(80)).enabled(true))
    }),
    ("a tint tween", |ui, tile, _| _ = ui.tween(tile, blink(Tween::new().tint_to(Color::WHITE)))),
    ("an opacity tween", |ui, tile, _| _ = ui.tween(tile, blink(Tween::new().fade_to(0.0)))),
    ("an endless tween", |ui, tile, count| {
        if count == 0 {
            ui.tween(tile, blink(Tween::new().fade_to(0.0)).repeat(Repeat::Forever));
        }
    }),
    ("steps", |ui, tile, _| {
        ui.tween(
            tile,
            Tween::new().fade_to(0.0).duration(ms(40)).then().fade_to(1.0).duration(ms(40)),
        );
    }),
    ("a pulse", |ui, tile, _| {
        _ = ui.add(tile, Pulse::new().zoom(-1.0).duration(ms(100)).enabled(true))
    }),
    ("in fast time", |ui, tile, _| {
        ui.set_time_scale(10.0);
        retrigger(ui, tile, white_flash().duration(ms(600)));
    }),
];

#[test]
fn a_large_area_flashes_three_times_a_second_whatever_drives_it() {
    for (way, trigger) in FLASHERS {
        assert_eq!(Wall::filled().most_flashes(110, trigger), 3, "{way}");
    }
}

#[test]
fn a_small_sprite_flashes_freely() {
    for (way, trigger) in FLASHERS {
        assert!(Wall::of(1, 64.0, 64.0).most_flashes(110, trigger) >= 9, "{way}");
    }
}

#[test]
fn the_limit_can_be_turned_off() {
    let mut wall = Wall::filled();
    wall.screen.edit(|ui, _| ui.set_limits_flashes(false));
    assert!(wall.most_flashes(110, FLASHERS[0].1) >= 9);
}

#[test]
fn tiles_that_flash_in_turn_are_counted_together() {
    // Each of these four tiles is half of the threshold.
    assert_eq!(Wall::of(4, 60.0, 180.0).most_flashes(110, FLASHERS[1].1), 3);
}

#[test]
fn tiles_that_flash_at_the_same_time_make_one_flash() {
    let mut wall = Wall::of(6, 40.0, 180.0);
    let tiles = wall.tiles.clone();
    wall.screen.edit(|ui, _| tiles.iter().for_each(|&tile| retrigger(ui, tile, white_flash())));
    assert!((0..6).all(|index| wall.screen.pixel(40 * index + 20, 90) == Color::WHITE));
}

#[test]
fn three_flashes_a_second_are_all_shown() {
    let mut wall = Wall::filled();
    let tile = wall.tiles[0];
    for _ in 0..12 {
        wall.screen.edit(|ui, _| retrigger(ui, tile, white_flash()));
        assert_eq!(wall.screen.pixel(9, 9), Color::WHITE);
        wall.screen.advance(ms(334));
    }
}

#[test]
fn each_flash_that_is_left_out_still_finishes_on_time() {
    let mut wall = Wall::filled();
    wall.most_flashes(100, FLASHERS[1].1);
    let times: Vec<_> = wall.screen.state().iter().map(|&(_, time, _)| time).collect();
    assert_eq!(times, (0..30).map(|count| 100 * count + 60).collect::<Vec<_>>());
}

#[test]
fn tweens_that_reverse_each_other_are_limited_and_the_last_ends_on_its_target() {
    for last in 30..34 {
        let mut wall = Wall::filled();
        let target = |count: u32| f64::from(count % 2);
        let toggle = |ui: &mut Ui, tile, count| {
            if count <= last {
                ui.tween(tile, Tween::new().fade_to(target(count)).duration(ms(20)));
            }
        };
        // The first fade is free, since it cannot be known that it will be reversed.
        let completed = wall.most_flashes(50, toggle);
        assert!((2..=3).contains(&completed), "{completed} flashes");
        assert_eq!(wall.screen.ui().opacity(wall.tiles[0]), target(last));
        assert_eq!(wall.screen.state().len(), last as usize + 1);
    }
}

#[test]
fn a_tint_that_is_set_and_then_tweened_away_is_limited() {
    let hit = |ui: &mut Ui, tile, _| {
        ui.set_tint(tile, Color::WHITE);
        ui.tween(tile, Tween::new().tint_to(Color::TRANSPARENT).duration(ms(80)));
    };
    // Setting the tint is never refused, so a fourth flash starts, but its end is held back.
    assert_eq!(Wall::filled().most_flashes(110, hit), 4);
}

#[test]
fn fades_that_are_not_reversed_never_wait() {
    let mut wall = Wall::of(4, 60.0, 180.0);
    let fade = |ui: &mut Ui, tile, count| {
        if count < 4 {
            ui.tween(tile, Tween::new().fade_to(0.0).duration(ms(50)));
        }
    };
    wall.most_flashes(100, fade);
    let times: Vec<_> = wall.screen.state().iter().map(|&(_, time, _)| time).collect();
    assert_eq!(times, [50, 150, 250, 350]);
}

#[test]
fn the_cues_of_reduced_motion_on_several_parents_are_counted_together() {
    let mut wall = Wall::of(4, 60.0, 180.0);
    wall.screen.edit(|ui, _| ui.set_motion(Motion::Reduced));
    let cue = |ui: &mut Ui, tile, _| retrigger(ui, tile, white_flash().cue_color(Color::WHITE));
    assert_eq!(wall.most_flashes(110, cue), 3);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_fades_all_finish_and_leave_the_last_ones_target(
        fades in prop::collection::vec((0.0..1.0, 0..200_u64, 0..200_u64), 5..25),
    ) {
        let mut wall = Wall::filled();
        let tile = wall.tiles[0];
        for &(opacity, duration, wait) in &fades {
            wall.screen.edit(|ui, _| ui.tween(tile, Tween::new().fade_to(opacity).duration(ms(duration))));
            wall.screen.play(ms(wait));
        }
        wall.screen.advance(ms(1400));
        prop_assert_eq!(wall.screen.ui().opacity(tile), fades[fades.len() - 1].0);
        prop_assert_eq!(wall.screen.state().len(), fades.len());
    }
}

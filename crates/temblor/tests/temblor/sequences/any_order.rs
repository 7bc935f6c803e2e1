//! A sequence is a function of its position, however it has got there. The sequences are random.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use temblor::Wake;
use temblor::prelude::*;

use super::started::starts;
use crate::stage::{Stage, ms};

type Dice = Xoshiro256PlusPlus;

struct Play {
    stage: Stage,
    level: Signal<f64>,
    player: Handle<SequencePlayer>,
}

fn steps(dice: &mut Dice, card: Handle<Panel>, level: Signal<f64>, depth: u32) -> Sequence {
    (0..dice.random_range(1..4)).fold(Sequence::new(), |sequence, _| {
        let [length, delay] = [6, 3].map(|most| ms(50 * dice.random_range(0..most)));
        let to = f64::from(dice.random_range(-20..20));
        let tween = move || Tween::new().duration(length).delay(delay);
        match dice.random_range(0..if depth < 2 { 10 } else { 7 }) {
            0 => sequence.wait(length),
            1 => sequence.play(card, move || tween().move_to(to, 0.0)),
            2 => sequence.play(card, move || tween().move_to(0.0, to).rotate_to(to)),
            3 => sequence
                .play(card, move || ValueTween::signal(level, to).duration(length).delay(delay)),
            4 => sequence.play(card, move || ValueTween::signal(level, to).spring(Spring::SNAPPY)),
            5 => sequence.play(card, move || UIShaker::hit().snap(false).delay(delay)),
            6 => sequence.play(card, move || Squash::new().duration(length)),
            7 => sequence.then(steps(dice, card, level, depth + 1)),
            _ => sequence.stagger(delay, [(); 2].map(|()| steps(dice, card, level, depth + 1))),
        }
    })
}

impl Play {
    fn new(seed: u64) -> Self {
        let mut stage = Stage::new();
        let level = stage.change(|ui| ui.signal(0.0));
        let sequence = steps(&mut Dice::seed_from_u64(seed), stage.card, level, 0);
        let player = stage.add(SequencePlayer::new(sequence).stopped());
        Self { stage, level, player }
    }

    fn tell(&mut self, request: impl FnOnce(&mut SequencePlayer)) {
        let player = self.player;
        self.stage.change(|ui| request(&mut ui[player]));
    }

    fn state(&self) -> [f64; 5] {
        let Transform { offset, degrees, .. } = self.stage.ui().transform(self.stage.card);
        [offset.x, offset.y, degrees, self.stage.ui()[self.level], self.stage.wrappers() as f64]
    }

    #[track_caller]
    fn assert_state(&self, wanted: [f64; 5], what: &str) {
        let state = self.state();
        assert!(
            state.iter().zip(wanted).all(|(a, b)| (a - b).abs() < 1e-6),
            "{what}: {state:?}, not {wanted:?}"
        );
    }
}

/// The state every 70 ms from 3 ms, which is never where a step begins or ends, and the length.
fn played(seed: u64) -> (Vec<(Duration, [f64; 5])>, Duration) {
    let (mut play, mut states) = (Play::new(seed), Vec::new());
    play.tell(SequencePlayer::play);
    play.stage.advance(ms(3));
    while play.stage.ui()[play.player].is_running() {
        states.push((play.stage.now(), play.state()));
        play.stage.advance(ms(70));
    }
    (states, play.stage.ui()[play.player].position(play.stage.ui()))
}

#[test]
fn seeks_in_any_order_give_what_playing_gives() {
    for seed in 0..60 {
        let ((states, _), mut play, mut dice) =
            (played(seed), Play::new(seed), Dice::seed_from_u64(seed));
        for _ in 0..states.len().min(10) {
            let (time, state) = states[dice.random_range(0..states.len())];
            play.tell(|player| player.seek(time));
            play.assert_state(state, &format!("seed {seed} at {time:?}"));
        }
    }
}

#[test]
fn backwards_it_passes_through_the_same_states_and_ends_exactly_at_its_start() {
    for seed in 0..60 {
        let ((states, length), mut play) = (played(seed), Play::new(seed));
        let (rest, started) = (play.stage.screenshot(), starts(&mut play.stage));
        play.tell(SequencePlayer::play);
        play.stage.advance(length);
        play.tell(SequencePlayer::reverse);
        for &(time, state) in states.iter().rev() {
            let wait = 2 * length - time - play.stage.now();
            play.stage.advance(wait);
            play.assert_state(state, &format!("seed {seed} at {time:?}"));
        }
        play.stage.advance(ms(3));
        assert_eq!((play.state(), play.stage.wake()), ([0.0; 5], Wake::Idle), "seed {seed}");
        assert_eq!(play.stage.screenshot(), rest, "seed {seed}");
        assert_eq!(play.stage.ui()[started].len(), play.stage.ends().len(), "seed {seed}");
    }
}

#[test]
fn the_picture_is_the_same_at_30_60_and_144_frames_a_second() {
    for seed in 0..12 {
        let [slow, usual, fast] = [30, 60, 144].map(|rate| {
            let mut play = Play::new(seed);
            play.tell(SequencePlayer::play);
            let frames = (1..=rate * 2 / 3).filter_map(|frame| {
                let wait = Duration::from_secs(frame.into()) / rate - play.stage.now();
                play.stage.advance(wait);
                (frame % (rate / 6) == 0).then(|| (play.state(), play.stage.full_repaint()))
            });
            frames.collect::<Vec<_>>()
        });
        assert!(slow == usual && usual == fast, "seed {seed}");
    }
}

#[test]
fn whatever_it_is_told_each_start_has_one_end_and_nothing_is_left() {
    for seed in 0..80 {
        let (mut play, mut dice) = (Play::new(seed), Dice::seed_from_u64(seed));
        let (card, player, level) = (play.stage.card, play.player, play.level);
        let (inner, balance) =
            (steps(&mut dice, card, level, 1).repeat(2), play.stage.change(|ui| ui.signal(0)));
        play.stage.change(|ui| {
            let outer = ui[player].sequence().clone().alongside(inner);
            ui[player].set_sequence(outer);
            ui.on(player, move |ui, _: &Started| ui[balance] += 1);
            ui.on(player, move |ui, _: &Finished| ui[balance] -= 1);
        });
        for _ in 0..25 {
            let time = ms(50 * dice.random_range(0..8));
            match dice.random_range(0..10) {
                0 => play.tell(SequencePlayer::play),
                1 => play.tell(SequencePlayer::pause),
                2 => play.tell(SequencePlayer::resume),
                3 | 4 => play.tell(SequencePlayer::reverse),
                5 => play.tell(|player| player.seek(2 * time)),
                6 if time.is_zero() => play.tell(SequencePlayer::stop),
                6 => play.tell(SequencePlayer::skip),
                _ => play.stage.advance(time),
            }
            let ui = play.stage.ui();
            assert_eq!(ui[balance], i32::from(ui[player].is_running()), "seed {seed}");
        }
        play.tell(SequencePlayer::resume);
        play.stage.advance(ms(60_000));
        assert!(!play.stage.ui()[player].is_running(), "seed {seed}");
        assert_eq!((play.stage.wrappers(), play.stage.wake()), (0, Wake::Idle), "seed {seed}");
        play.tell(SequencePlayer::stop);
        assert_eq!(play.stage.ui().children(card), [player.id()], "seed {seed}");
    }
}

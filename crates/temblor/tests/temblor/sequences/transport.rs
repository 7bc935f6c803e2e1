//! Pausing, seeking, reversing, skipping and cancelling a sequence.

use temblor::Wake;
use temblor::prelude::*;

use super::started::starts;
use super::{Notes, note, slide};
use crate::stage::{Stage, assert_close, holding, ms};
use FinishReason::*;

/// The card slides to 40 by 400 ms, and after a wait of 100 ms back to 20 by 700 ms.
fn there_and_half_back() -> (Stage, Handle<SequencePlayer>, Notes) {
    let mut stage = Stage::new();
    let (card, notes) = (stage.card, stage.notes());
    let sequence = Sequence::new()
        .play(card, slide(40.0, 400))
        .call(note(notes, "there"))
        .wait(ms(100))
        .play(card, slide(20.0, 200));
    let player = stage.add(SequencePlayer::new(sequence));
    (stage, player, notes)
}

#[test]
fn a_pause_holds_its_effects_and_its_waits() {
    let (mut stage, player, _) = there_and_half_back();
    for (pause, resume) in [(100, 1100), (1450, 2450)] {
        stage.go_to(pause);
        stage.change(|ui| ui[player].pause());
        let picture = stage.screenshot();
        stage.go_to(resume);
        assert_eq!((stage.screenshot(), stage.wake()), (picture, Wake::Idle));
        stage.change(|ui| ui[player].resume());
    }
    assert_eq!(stage.ui()[player].position(stage.ui()), ms(450));
    stage.go_to(3000);
    assert_eq!(stage.ends_of(player), [(2700, Completed)]);
    assert_eq!(stage.ui()[player].position(stage.ui()), ms(700));
}

#[test]
fn a_seek_goes_on_playing_and_makes_the_calls_that_it_passes_forwards() {
    let (mut stage, player, notes) = there_and_half_back();
    stage.change(|ui| ui[player].seek(ms(600)));
    assert_close(stage.card_x(), 30.0, 1e-6);
    stage.change(|ui| ui[player].seek(ms(100)));
    stage.go_to(100);
    assert_close(stage.card_x(), 20.0, 1e-6);
    stage.go_to(1000);
    assert_eq!(stage.ui()[notes], [("there", 0), ("there", 300)]);
    assert_eq!(stage.ends_of(player), [(600, Completed)]);
}

#[test]
fn reversing_midway_retraces_its_way_and_makes_no_calls() {
    let (mut stage, player, notes) = there_and_half_back();
    stage.go_to(600);
    stage.change(|ui| ui[player].reverse());
    for (time, x) in [(650, 35.0), (750, 40.0), (900, 30.0), (1100, 10.0)] {
        stage.go_to(time);
        assert_close(stage.card_x(), x, 1e-6);
    }
    stage.go_to(2000);
    assert_eq!((stage.card_x(), stage.wake()), (0.0, Wake::Idle));
    assert_eq!((stage.ends_of(player), stage.ui()[notes].len()), (vec![(1200, Completed)], 1));
}

#[test]
fn it_opens_and_closes_by_following_a_signal() {
    let mut stage = Stage::new();
    let (card, is_open) = (stage.card, stage.change(|ui| ui.signal(false)));
    let player = SequencePlayer::new(Sequence::new().play(card, slide(40.0, 400))).stopped();
    let player = player.follow(move |ui| !ui[is_open], SequencePlayer::set_reversed);
    let player = stage.change(|ui| ui.add(card, player));
    for (time, open, x) in
        [(100, true, 0.0), (600, false, 40.0), (700, true, 30.0), (750, false, 35.0)]
    {
        stage.go_to(time);
        assert_close(stage.card_x(), x, 1e-6);
        stage.change(|ui| ui[is_open] = open);
    }
    stage.go_to(2000);
    assert_eq!(
        (stage.card_x(), stage.ends_of(player)),
        (0.0, vec![(500, Completed), (1100, Completed)])
    );
}

#[test]
fn stopping_cancels_its_effects_and_its_later_steps() {
    let (mut stage, player, notes) = there_and_half_back();
    stage.go_to(100);
    stage.change(|ui| ui[player].stop());
    stage.go_to(1000);
    assert_close(stage.card_x(), 10.0, 1e-6);
    assert_eq!(stage.ends(), [(100, Stopped); 2]);
    assert!(stage.ui()[notes].is_empty() && !stage.ui()[player].is_running());
    assert_eq!(stage.ui().children(stage.card), [player.id()]);
}

#[test]
fn playing_it_again_restarts_it() {
    let (mut stage, player, _) = there_and_half_back();
    stage.go_to(100);
    stage.change(|ui| ui[player].play());
    stage.go_to(1000);
    assert_eq!(stage.ends_of(player), [(100, Restarted), (800, Completed)]);
}

#[test]
fn a_skip_makes_every_call_ends_what_is_endless_and_stops_no_time() {
    let mut stage = Stage::new();
    let (card, notes) = (stage.card, stage.notes());
    let sequence = Sequence::new()
        .play(card, || holding(5.0, 0.0).endless())
        .alongside(Sequence::new().play(card, Pulse::new).repeat(Repeat::Forever))
        .hit_stop(ms(500))
        .play(card, slide(40.0, 400))
        .call(note(notes, "end"))
        .repeat(Repeat::Forever);
    let player = stage.add(SequencePlayer::new(sequence));
    stage.go_to(50);
    stage.change(|ui| ui[player].skip());
    assert_eq!((stage.card_x(), stage.wrappers(), stage.wake()), (40.0, 0, Wake::Idle));
    assert_eq!(
        (&stage.ui()[notes][..], stage.ends_of(player)),
        (&[("end", 50)][..], vec![(50, Completed)])
    );
}

#[test]
fn scrubbing_inside_an_effect_reports_its_start_and_its_end_once() {
    let mut stage = Stage::new();
    let (card, times) = (stage.card, starts(&mut stage));
    let player = stage
        .add(SequencePlayer::new(Sequence::new().play(card, Pulse::new).wait(ms(100))).stopped());
    for position in [100, 9000, 0, 200, 9000, 50] {
        stage.change(|ui| ui[player].seek(ms(position)));
    }
    assert_eq!((stage.ui()[times].len(), stage.ends().len()), (2, 1));
    assert!(stage.ui()[player].is_paused() && stage.ends_of(player).is_empty());
}

#[test]
fn a_tween_that_removes_itself_stays_until_its_sequence_lets_go() {
    let mut stage = Stage::new();
    let card = stage.card;
    let sequence = Sequence::new().start(move |ui| _ = ui.tween(card, slide(40.0, 400)()));
    let player = stage.add(SequencePlayer::new(sequence));
    stage.go_to(1000);
    stage.change(|ui| ui[player].seek(ms(100)));
    assert_close(stage.card_x(), 10.0, 1e-6);
    stage.change(|ui| ui.remove(player));
    assert!(stage.ui().children(card).is_empty());
}

#[test]
fn a_seek_to_the_end_of_time_returns() {
    let mut stage = Stage::new();
    let card = stage.card;
    let endless = Sequence::new()
        .play(card, || UIShaker::hit().endless())
        .with(card, move || slide(9.0, 10)().repeat(Repeat::Forever));
    let player = stage.add(SequencePlayer::new(endless));
    stage.change(|ui| ui[player].seek(std::time::Duration::MAX));
    stage.advance(ms(16));
    stage.change(|ui| ui[player].seek(ms(5)));
    assert_close(stage.card_x(), 4.5, 1e-6);
}

#[test]
fn a_player_knows_its_direction_as_soon_as_it_is_told() {
    let (mut stage, player, _) = there_and_half_back();
    stage.advance(ms(200));
    assert!(!stage.ui()[player].is_reversed());
    stage.change(|ui| {
        ui[player].reverse();
        assert!(ui[player].is_reversed());
    });
    stage.advance(ms(1000));
    assert!(stage.ui()[player].is_reversed() && !stage.ui()[player].is_running());
    stage.change(|ui| ui[player].play());
    assert!(!stage.ui()[player].is_reversed());
}

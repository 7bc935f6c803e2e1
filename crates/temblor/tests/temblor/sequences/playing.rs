//! Sequences that play forwards.

use temblor::prelude::*;
use temblor::{Animation, Playback, PlaybackRequest, Runs, Wake, Wakeup};

use super::{note, slide};
use crate::stage::{Stage, assert_close, holding, ms};
use FinishReason::*;

#[test]
fn an_attack_takes_its_steps_on_time_with_or_without_frames_or_motion() {
    for (motion, has_frames) in
        [(Motion::Full, true), (Motion::Full, false), (Motion::Reduced, true)]
    {
        let mut stage = Stage::new();
        let (hero, enemy, notes) = (stage.card, stage.sibling, stage.notes());
        let (rest, children) = (stage.screenshot(), stage.ui().subtree(stage.ui().root()));
        let attack = Sequence::new()
            .play(hero, slide(30.0, 100))
            .call(note(notes, "hit"))
            .hit_stop(ms(80))
            .play(enemy, UIShaker::hit)
            .with(enemy, Flash::new)
            .with(enemy, Squash::new)
            .with(hero, slide(0.0, 200))
            .wait(ms(50))
            .call(note(notes, "done"));
        let player = stage.change(|ui| {
            ui.set_motion(motion);
            ui.play_sequence(hero, attack)
        });
        if has_frames {
            stage.play(ms(1000))
        } else {
            stage.go_to(1000)
        }
        assert_eq!(stage.ui()[notes], [("hit", 100), ("done", 630)]);
        assert_eq!(stage.ends_of(player), [(630, Completed)]);
        assert_eq!(stage.ends().len(), 6);
        assert_eq!(stage.ui().subtree(stage.ui().root()), children);
        assert_eq!((stage.screenshot(), stage.wake()), (rest, Wake::Idle));
    }
}

#[test]
fn a_hit_stop_holds_the_first_picture_of_the_next_step() {
    let mut stage = Stage::new();
    let card = stage.card;
    stage.add(SequencePlayer::new(Sequence::new().hit_stop(ms(80)).play(card, UIShaker::hit)));
    stage.go_to(70);
    assert_eq!((stage.drawn_offset(), stage.wake()), (Vec2::new(10.0, 0.0), Wake::At(ms(80))));
}

#[test]
fn members_of_a_stagger_start_a_gap_apart_and_the_group_waits_for_all() {
    let mut stage = Stage::new();
    let notes = stage.notes();
    let member = |(name, wait)| Sequence::new().call(note(notes, name)).wait(ms(wait));
    let members = [("a", 500), ("b", 10), ("c", 10)].map(member);
    stage.add(SequencePlayer::new(
        Sequence::new().stagger(ms(40), members).call(note(notes, "end")),
    ));
    assert_eq!(stage.wake(), Wake::At(ms(40)));
    stage.go_to(1000);
    assert_eq!(stage.ui()[notes], [("a", 0), ("b", 40), ("c", 80), ("end", 500)]);
}

#[test]
fn a_sequence_repeats_by_itself_and_inside_another() {
    let mut stage = Stage::new();
    let notes = stage.notes();
    let ticks = Sequence::new().wait(ms(10)).call(note(notes, "tick")).repeat(2);
    let player =
        stage.add(SequencePlayer::new(Sequence::new().then(ticks).wait(ms(100)).repeat(2)));
    stage.go_to(1000);
    assert_eq!(stage.ui()[notes], [10, 20, 130, 140].map(|time| ("tick", time)));
    assert_eq!(stage.ends_of(player), [(240, Completed)]);
}

#[test]
fn rounds_that_take_no_time_end_at_once_and_endless_ones_do_not_pile_up() {
    let mut stage = Stage::new();
    let card = stage.card;
    let empty = stage.add(SequencePlayer::new(Sequence::new().repeat(Repeat::Forever)));
    assert_eq!(stage.ends_of(empty), [(0, Completed)]);
    stage.add(SequencePlayer::new(Sequence::new().play(card, Pulse::new).repeat(Repeat::Forever)));
    stage.go_to(30_100);
    assert_eq!((stage.ui().children(card).len(), stage.wrappers()), (3, 1));
}

#[test]
fn one_value_plays_twice_at_once() {
    let mut stage = Stage::new();
    let (card, notes) = (stage.card, stage.notes());
    let sequence = Sequence::new().play(card, Pulse::new).call(note(notes, "end"));
    stage.change(|ui| ui.play_sequence(card, sequence.clone()));
    stage.go_to(100);
    stage.change(|ui| ui.play_sequence(card, sequence));
    stage.go_to(1000);
    assert_eq!(stage.ui()[notes], [("end", 300), ("end", 400)]);
}

#[test]
fn start_waits_for_the_effects_that_it_has_started_and_for_no_others() {
    let mut stage = Stage::new();
    let notes = stage.notes();
    let [short, long, other] =
        [100, 200, 900].map(|time| stage.add(UIShaker::new().duration(ms(time))));
    let sequence = Sequence::new()
        .call(move |ui| ui[other].shake())
        .start(move |ui| [short, long].into_iter().for_each(|shaker| ui[shaker].shake()))
        .start(|_| {})
        .call(note(notes, "end"));
    stage.add(SequencePlayer::new(sequence));
    stage.go_to(1000);
    assert_eq!(stage.ui()[notes], [("end", 200)]);
}

/// An effect that the sequence knows nothing of. It writes its elapsed time, and has no end of its own.
struct Stopwatch(Playback<Reading>);

struct Reading(Signal<u128>);

impl Animation for Reading {
    type Request = ();
    type RunData = ();

    fn serve(&mut self, _: &mut Context, runs: &mut Runs<()>, (): ()) {
        runs.start((), ms(0), None);
    }

    fn show(&mut self, cx: &mut Context, runs: &Runs<()>, _: Motion) -> Wakeup {
        runs.iter().for_each(|run| self.0.set(cx.ui_mut(), run.elapsed().as_millis()));
        Wakeup { next_frame: !runs.is_empty(), alarm: None }
    }
}

impl Widget for Stopwatch {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        self.0.update(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        self.0.event(cx, event);
    }
}

#[test]
fn any_playback_is_a_step_and_its_length_is_whatever_it_turns_out_to_be() {
    let mut stage = Stage::new();
    let reading = stage.change(|ui| ui.signal(0));
    let watch = stage.add(Stopwatch(Playback::new(Reading(reading))));
    let start = move |ui: &mut Ui| ui[watch].0.request(PlaybackRequest::Start(()));
    let player =
        stage.add(SequencePlayer::new(Sequence::new().wait(ms(100)).start(start).wait(ms(100))));
    stage.go_to(350);
    stage.change(|ui| ui[watch].0.request(PlaybackRequest::Stop));
    stage.go_to(1000);
    assert_eq!(stage.ends_of(player), [(450, Completed)]);
    stage.change(|ui| ui[player].seek(ms(170)));
    assert_eq!((stage.ui()[reading], stage.wake()), (70, Wake::Idle));
    stage.change(|ui| ui[player].reverse());
    stage.advance(ms(30));
    assert_eq!(stage.ui()[reading], 40);
    assert_eq!(stage.ends_of(watch), [(350, Stopped)]);
}

#[test]
fn it_obeys_pause_and_time_scale_and_asks_for_no_frames_while_hidden() {
    let mut stage = Stage::new();
    let card = stage.card;
    let player =
        stage.add(SequencePlayer::new(Sequence::new().wait(ms(100)).play(card, slide(40.0, 400))));
    stage.change(|ui| ui.set_time_scale(0.5));
    stage.go_to(400);
    assert_close(stage.card_x(), 10.0, 1e-6);
    stage.change(|ui| ui.set_subtree_paused(card, true));
    stage.go_to(900);
    assert_eq!(stage.wake(), Wake::Idle);
    stage.change(|ui| {
        ui.set_subtree_paused(card, false);
        ui.set_visible(card, false);
    });
    assert_eq!(stage.wake(), Wake::At(ms(1500)));
    stage.go_to(2000);
    assert_eq!((stage.ends_of(player), stage.card_x()), (vec![(1500, Completed)], 40.0));
}

#[test]
fn its_flashes_keep_to_the_limit() {
    let mut ui = Ui::new();
    let page = ui.add(ui.root(), Panel::row().background(Color::BLACK).grow(1.0));
    let flash = || Flash::new().color(Color::WHITE).strength(1.0).duration(ms(100));
    ui.play_sequence(page, Sequence::new().play(page, flash).repeat(Repeat::Forever));
    let mut screen = temblor::testing::Harness::new(App::new(ui, ()), (200, 200));
    let is_bright = [(); 50].map(|()| {
        screen.advance(ms(20));
        screen.pixel(100, 100).r > 128
    });
    assert_eq!(is_bright.windows(2).filter(|pair| pair[0] && !pair[1]).count(), 3);
}

#[test]
fn a_call_may_pause_its_own_player() {
    let mut stage = Stage::new();
    let (notes, player) = (stage.notes(), stage.change(Ui::reserve::<SequencePlayer>));
    let sequence = Sequence::new().call(move |ui| ui[player].pause()).call(note(notes, "after"));
    stage.change(|ui| ui.add(ui.root(), SequencePlayer::new(sequence).known_as(player)));
    stage.go_to(300);
    assert!(stage.ui()[player].is_paused());
    stage.change(|ui| ui[player].resume());
    assert_eq!(stage.ui()[notes], [("after", 300)]);
}

#[test]
fn removing_its_node_cancels_it_even_from_its_own_call() {
    for is_own_call in [false, true] {
        let mut stage = Stage::new();
        let (card, sibling, notes) = (stage.card, stage.sibling, stage.notes());
        let ending = Sequence::new().wait(ms(100)).call(move |ui| ui.remove(sibling));
        let sequence = Sequence::new()
            .play(card, || holding(9.0, 0.0))
            .with(sibling, Pulse::new)
            .alongside(if is_own_call { ending } else { Sequence::new() })
            .call(note(notes, "never"));
        let player = stage.change(|ui| ui.play_sequence(sibling, sequence));
        stage.go_to(100);
        stage.change(|ui| ui.remove(sibling));
        assert_eq!((stage.wrappers(), stage.ui().children(card).len()), (0, 0));
        stage.go_to(1000);
        assert_eq!((stage.ends_of(player), stage.ui()[notes].len()), (vec![(100, Detached)], 0));
    }
}

#[test]
fn a_step_on_a_node_that_has_gone_ends_or_is_left_out() {
    let mut stage = Stage::new();
    let sibling = stage.sibling;
    let sequence = Sequence::new().play(sibling, Flash::new).play(sibling, Pulse::new).wait(ms(10));
    let player = stage.add(SequencePlayer::new(sequence));
    stage.go_to(100);
    stage.change(|ui| ui.remove(sibling));
    stage.go_to(500);
    stage.change(|ui| ui[player].reverse());
    stage.go_to(1000);
    assert_eq!(stage.ends_of(player), [(110, Completed), (610, Completed)]);
}

#[test]
fn a_call_can_have_the_state() {
    let mut ui = Ui::new();
    ui.play_sequence(
        ui.root(),
        Sequence::new().wait(ms(5)).call_with_state(|_, score: &mut u32| *score += 1),
    );
    let mut app = App::new(ui, 0_u32);
    app.advance(ms(5));
    assert_eq!(*app.state(), 1);
}

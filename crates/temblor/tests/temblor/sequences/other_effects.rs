//! Particles, floating text, sprite clips and a typewriter as steps.

use temblor::prelude::*;

use crate::stage::{Stage, ms};

#[test]
fn each_is_waited_for_and_looks_the_same_when_the_sequence_goes_back_into_it() {
    let mut stage = Stage::new();
    let art = Bitmap::from_fn(32, 8, |x, _| Color::rgb(0, 60 * (x / 8) as u8 + 60, 0));
    let sheet =
        SpriteSheet::grid(art, 8, 8).and_then(|it| it.with_clip("idle", SpriteClip::new(0..1)));
    let sheet = sheet.and_then(|it| it.with_clip("attack", SpriteClip::new(1..4).event(1, "hit")));
    let (card, hits) = (stage.card, stage.change(|ui| ui.signal(0)));
    let hero = stage.change(|ui| {
        let hero = Sprite::new("Hero", sheet).with_clip("idle").at(20.0, 20.0);
        ui.add(ui.root(), hero.when(move |ui, _: &FrameEvent| ui[hits] += 1))
    });
    let rest = stage.screenshot();
    let sequence = Sequence::new()
        .start(move |ui| ui[hero].play("attack"))
        .play(card, ParticleEmitter::sparks)
        .with(card, || FloatingText::damage(12))
        .start(move |ui| _ = ui.damage_number(card, 3));
    let player = stage.add(SequencePlayer::new(sequence));
    let pictures = [150, 250, 400, 1500].map(|time| {
        stage.go_to(time);
        (time, stage.full_repaint())
    });
    stage.go_to(9000);
    let ends = stage.ends();
    assert_eq!((ends.len(), ends[0].0, ends[3].0), (5, 300, ends[4].0));

    for (time, picture) in pictures.into_iter().rev() {
        stage.change(|ui| ui[player].seek(ms(time)));
        assert!(stage.full_repaint() == picture && picture != rest, "{time}");
    }
    stage.change(|ui| ui[player].reverse());
    stage.advance(ms(200));
    assert_eq!((stage.screenshot(), stage.ui()[hits]), (rest, 1));
    assert_eq!(stage.ui().children(card), [player.id()]);
}

#[test]
fn a_typewriter_is_waited_for_until_it_ends_or_is_skipped_and_can_be_sought() {
    let mut stage = Stage::new();
    let writer = stage.change(|ui| {
        let label = ui.add(ui.root(), Label::new("").color(Color::WHITE));
        ui.add(label, Typewriter::new())
    });
    let say = move |line: &'static str| Sequence::new().start(move |ui| ui[writer].say(line));
    let player = stage.add(SequencePlayer::new(say("A slime draws near").then(say("It attacks"))));
    stage.go_to(100);
    stage.change(|ui| ui[writer].skip());
    stage.go_to(210);
    let (picture, progress) = (stage.screenshot(), stage.ui()[writer].progress());
    stage.go_to(2000);
    let ends = stage.ends_of(writer);
    assert_eq!(stage.ends_of(player), ends[ends.len() - 1..]);
    stage.change(|ui| ui[player].seek(ms(210)));
    assert!(0.2 < progress && progress < 0.8, "{progress}");
    assert_eq!((stage.screenshot(), stage.ui()[writer].progress()), (picture, progress));
}

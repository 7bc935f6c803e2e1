//! Sprites, particles and floating text as steps of a sequence.

use temblor::prelude::*;
use temblor::testing::Harness;

use super::{Log, counter, log, show, target};
use crate::stage::ms;

/// An attack of 200 ms, and then sparks for 520 ms beside a number for 900.
fn stage() -> (Harness<Log>, Handle<SequencePlayer>) {
    show(|ui| {
        let foe = target(ui);
        let hero =
            ui.add(ui.root(), Sprite::new("", counter()).with_frame(0).with_zoom(3.0).at(0.0, 0.0));
        let attack = Sequence::new()
            .start(move |ui| ui[hero].play("attack"))
            .play(foe, || ParticleEmitter::sparks().with_seed(1))
            .alongside(Sequence::new().start(move |ui| _ = ui.damage_number(foe, 7)));
        ui.add(ui.root(), SequencePlayer::new(attack))
    })
}

#[test]
fn seeking_either_way_gives_the_picture_of_that_time() {
    let (mut sought, player) = stage();
    sought.advance(ms(2000));
    for time in [330, 120, 260, 20, 800] {
        let (mut played, _) = stage();
        played.advance(ms(time));
        sought.edit(|ui, _| ui[player].seek(ms(time)));
        assert_eq!(sought.screenshot(), played.screenshot(), "at {time} ms");
    }
}

#[test]
fn skipping_a_clip_still_emits_its_events() {
    let (mut screen, player) = stage();
    screen.edit(|ui, _| ui[player].skip());
    assert_eq!(log(&screen).iter().filter(|event| event.1 == "hit").count(), 1);
    assert_eq!(super::ink(&screen).0, Rect::new(0.0, 0.0, 12.0, 12.0));
}

use temblor::prelude::*;

use super::app::{Card, card, row, well};

pub fn cards(ui: &mut Ui) -> Vec<Card> {
    vec![sprite(ui), particles(ui), lottie(ui)]
}

fn slime() -> Result<SpriteSheet, SheetError> {
    SpriteSheet::grid(Bitmap::decode(include_bytes!("slime.png"))?, 24, 20)?
        .with_clip("attack", SpriteClip::new(4..8).event(2, "hit"))
}

fn sprite(ui: &mut Ui) -> Card {
    let (hero, foe, flash) =
        (ui.reserve::<Sprite>(), ui.reserve::<Sprite>(), ui.reserve::<Flash>());
    let still = |name| Sprite::new(name, slime()).with_frame(0).with_zoom(3.0);
    let strike = move |ui: &mut Ui, _: &FrameEvent| {
        ui[flash].trigger();
        ui.burst(foe, ParticleEmitter::sparks());
        ui.damage_number(foe, 12);
    };
    let fighters = (
        still("Green slime").known_as(hero).when(strike),
        still("Olive slime")
            .flipped_x()
            .with_color(Color::hex(0xffb070))
            .known_as(foe)
            .with_children(Flash::hit().known_as(flash)),
    );
    let stage = well().height(110.0).centered().with_children(Panel::row().with_children(fighters));
    let pounce = Button::new("Pounce").when(move |ui, _: &Clicked| ui[hero].play("attack"));
    card("Sprite sheet", (stage, row(pounce)))
}

fn particles(ui: &mut Ui) -> Card {
    let bursts = [
        ("Throw confetti", ParticlePreset::Confetti),
        ("Strike sparks", ParticlePreset::Sparks),
        ("Raise dust", ParticlePreset::Dust),
        ("Sparkle", ParticlePreset::Sparkles),
    ];
    let buttons = bursts.map(|(name, preset)| {
        let button = ui.reserve::<Button>();
        let burst = move |ui: &mut Ui, _: &Clicked| _ = ui.burst(button, preset.settings().into());
        Button::new(name).known_as(button).when(burst)
    });
    card("Particles", row(buttons))
}

fn lottie(ui: &mut Ui) -> Card {
    let (tick, sheet) = (ui.reserve::<Sprite>(), SpriteSheet::decode(include_bytes!("tick.json")));
    let replay = Button::new("Replay the tick").when(move |ui, _: &Clicked| ui[tick].play(""));
    card("Lottie", row((Sprite::new("A tick", sheet).with_clip("done").known_as(tick), replay)))
}

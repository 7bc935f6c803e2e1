//! The manual's GIFs. `UPDATE_SNAPSHOTS=1` records them again.

use temblor::prelude::*;
use temblor::testing::{GifRecorder, Harness};

use crate::stage::ms;

const SIZE: (u32, u32) = (180, 132);
const STEP: u64 = 40;

fn repository(path: &str) -> String {
    format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))
}

fn slime() -> Result<Sprite, SheetError> {
    let sheet = SpriteSheet::grid(Bitmap::open(repository("examples/gallery/slime.png"))?, 24, 20)?
        .with_clip("idle", SpriteClip::new(0..4).frame_time(ms(160)))?
        .with_clip("attack", SpriteClip::new(4..8).frame_time(ms(120)).event(2, "hit"))?;
    Ok(Sprite::new("Slime", sheet).with_clip("idle").with_zoom(3.0))
}

fn stage(content: impl Children) -> Harness<()> {
    let floor = Panel::row().grow(1.0).justify(Justify::Center).align(Align::End).padding(12.0);
    let mut ui = Ui::build(|_| floor.with_children(content));
    ui.set_theme(Theme::dark());
    Harness::new(App::new(ui, ()), SIZE)
}

/// Records the screen, and checks that it moves and that the manual has a GIF of this length.
fn record(name: &str, mut screen: Harness<()>, length: u64, script: impl Fn(&mut Ui, u64)) {
    let path = repository(&format!("docs/pictures/{name}.gif"));
    let frame = |time| {
        screen.edit(|ui, _| script(ui, time));
        let picture = screen.screenshot();
        screen.advance(ms(STEP));
        picture
    };
    let frames: Vec<_> = (0..length).step_by(STEP as usize).map(frame).collect();
    assert!(frames.windows(2).filter(|pair| pair[0] != pair[1]).count() > 3, "{name} moves");
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        let mut recorder = GifRecorder::new(Vec::new()).max_colors(31);
        frames.iter().for_each(|frame| recorder.add_frame(frame, ms(STEP)).unwrap());
        std::fs::write(&path, recorder.finish().unwrap()).unwrap();
    }
    assert_eq!(SpriteSheet::open(path).unwrap().clip_duration(""), Some(ms(length)), "{name}");
}

fn find<W: Widget>(ui: &Ui) -> Handle<W> {
    ui.subtree(ui.root()).into_iter().find_map(|node| ui.downcast(node)).unwrap()
}

#[test]
fn a_sprite_attacks_and_another_flashes() {
    let foe = slime().unwrap().flipped_x().with_color(Color::hex(0xffb070));
    let flash = |ui: &mut Ui, _: &FrameEvent| {
        let flash = find::<Flash>(ui);
        ui[flash].trigger();
    };
    let screen = stage((slime().unwrap().when(flash), foe.with_children(Flash::hit())));
    record("sprite", screen, 1920, |ui, time| {
        let hero = find::<Sprite>(ui);
        if time == 800 {
            ui[hero].play("attack");
        }
    });
}

#[test]
fn a_lottie_animation_plays() {
    let tick = Sprite::new("Done", SpriteSheet::open(repository("examples/gallery/tick.json")));
    record("lottie", stage(tick.margin(6.0)), 1480, |_, _| {});
}

#[test]
fn numbers_float_up() {
    record("floating-text", stage(slime().unwrap().with_frame(0)), 2600, |ui, time| {
        let text = match time {
            40 => FloatingText::damage(12),
            240 => FloatingText::damage(9),
            400 => FloatingText::critical(48),
            1400 => FloatingText::healing(25),
            _ => return,
        };
        ui.float_text(find::<Sprite>(ui), text);
    });
}

#[test]
fn each_preset_plays() {
    for preset in ParticlePreset::ALL {
        let mut settings = preset.settings();
        settings.zoom = if preset == ParticlePreset::Confetti { 0.6 } else { 1.0 };
        settings.is_prewarmed = settings.length().is_none();
        let length = settings.length().map_or(1000, |it| it.as_millis() as u64 / STEP * STEP + 400);
        let screen = stage(slime().unwrap().with_frame(0));
        record(&format!("particles-{}", preset.name()), screen, length, |ui, time| {
            let node = if settings.is_confined { ui.root().id() } else { find::<Sprite>(ui).id() };
            if time == 0 {
                ui.burst(node, ParticleEmitter::from(settings.clone()).with_seed(3));
            }
        });
    }
}

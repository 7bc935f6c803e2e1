//! Sprites, particles and floating text.

use std::time::Duration;

use temblor::{
    FloatingText, FloatingTextKind, FrameEvent, Handle, ParticleEmitter, ParticlePreset,
    ParticleRange, ParticleShape, Repeat, SheetError, Sprite, SpriteClip, SpriteSheet,
};

use super::effects::{self, finishing};
use super::gestures::clickable;
use super::last_heard;
use super::pictures::{self, checkerboard};
use crate::describe::codec::{
    bitmap, choice, coordinate, flag, index, list, milliseconds, text, tuple, whole,
};
use crate::describe::{Codec, Description, Record, SceneValue};
use crate::{Assets, Catalog, FileKind, Kind, Properties, WidgetType};

scene_values! {
    ParticleShape => choice([("round", Self::Round), ("square", Self::Square)]),
    ParticleRange => coordinate().map(Self::from, |range| (range.min == range.max).then_some(range.min)).or(
        tuple(["least", "most"], coordinate()).map(|[min, max]| Self { min, max }, |range| Some([range.min, range.max]))
    ),
    FloatingTextKind => choice([
        ("plain", Self::Plain),
        ("damage", Self::Damage),
        ("healing", Self::Healing),
        ("critical", Self::Critical),
    ]),
}

pub(super) fn register(catalog: &mut Catalog) {
    catalog.register(clickable(finishing(sprite())));
    catalog.register(finishing(particles()));
    catalog.register(finishing(floating_text()));
}

fn sprite() -> Description<Sprite> {
    let blank = SpriteSheet::from(checkerboard());
    let sheet = Codec::new(
        Kind::File(FileKind::Sheet),
        |value, assets| assets.sheet(value.as_text()?),
        |_| None,
    );
    let clip = Record::new(String::new).member(
        "clip",
        "The clip's name. Without one, all the frames are played.",
        text(),
        at!(),
    );
    let help = "Plays a sprite sheet, an animated picture or a Lottie animation.";
    Description::new("sprite", help, move || Sprite::new("", blank.clone()))
        .family(pictures::FAMILY)
        .node_property(last_heard::property("last_event", "The name of its last frame event."))
        .is_value()
        .given(
            "source",
            "A picture, an animated one, or the JSON of Aseprite or Lottie.",
            sheet,
            Sprite::set_sheet,
        )
        .given(
            "cell",
            "Cuts the picture into frames of this size.",
            tuple(["width", "height"], whole(1..=65_536)),
            |sprite, [width, height]| {
                change_sheet(sprite, |sheet| match sheet.picture() {
                    Some(picture) => SpriteSheet::grid(picture.clone(), width, height),
                    None => Ok(sheet),
                });
            },
        )
        .fixed()
        .given(
            "clips",
            "Clips to add to those of the file.",
            list(named_clip()),
            |sprite, clips| {
                change_sheet(sprite, |sheet| clips.into_iter().try_fold(sheet, NamedClip::add_to));
            },
        )
        .fixed()
        .declared()
        .clips(clip_names)
        .sample("size", [64.0, 64.0])
        .still(|sprite| sprite.set_paused(true))
        .when_added(|ui, sprite: Handle<Sprite>, _| {
            ui.on(sprite, move |ui, event: &FrameEvent| {
                last_heard::note(ui, sprite.id(), event.name.clone())
            });
        })
        .event_with("frame_event", "It came to a frame that has an event.", |event: &FrameEvent| {
            last_heard::detail("name", &event.name)
        })
        .action_with(
            "play",
            "Plays a clip once, and then goes back to its own.",
            clip,
            |ui, sprite, clip| ui[sprite].play(clip),
        )
        .action("stop", "Ends the clip that is being played.", Sprite::stop)
        .action("restart", "Starts its own clip from the beginning.", Sprite::restart)
        .action("pause", "Holds it where it is.", |sprite| sprite.set_paused(true))
        .action("resume", "Lets it go on.", |sprite| sprite.set_paused(false))
}

fn clip_names(
    widget: &WidgetType,
    given: &Properties,
    assets: &Assets,
) -> Result<Vec<String>, String> {
    let sprite = widget.widget::<Sprite>(given, assets).expect("a sprite is described");
    match sprite.error() {
        Some(error) => Err(error.to_string()),
        None => Ok(sprite.sheet().clip_names().map(str::to_owned).collect()),
    }
}

/// The first error stays, and shows as a placeholder.
fn change_sheet(
    sprite: &mut Sprite,
    change: impl FnOnce(SpriteSheet) -> Result<SpriteSheet, SheetError>,
) {
    if sprite.error().is_none() {
        sprite.set_sheet(change(sprite.sheet().clone()));
    }
}

/// A clip as a file has it.
#[derive(Clone, Default)]
struct NamedClip {
    name: String,
    frames: Option<Vec<usize>>,
    frame_time: Option<Duration>,
    is_reversed: bool,
    is_ping_pong: bool,
    repeat: Option<Repeat>,
    events: Vec<(usize, String)>,
}

impl NamedClip {
    /// One with no frames changes the sheet's clip of its name.
    fn add_to(sheet: SpriteSheet, named: Self) -> Result<SpriteSheet, SheetError> {
        let mut clip = match (named.frames, sheet.clip(&named.name)) {
            (None, Some(clip)) => clip.clone(),
            (frames, _) => SpriteClip::new(frames.unwrap_or_default()),
        };
        clip.frame_time = named.frame_time.or(clip.frame_time);
        clip.repeat = named.repeat.unwrap_or(clip.repeat);
        clip.is_reversed |= named.is_reversed;
        clip.is_ping_pong |= named.is_ping_pong;
        clip.events.extend(named.events);
        sheet.with_clip(named.name, clip)
    }
}

fn named_clip() -> Codec<NamedClip> {
    let event = Record::new(<(usize, String)>::default)
        .member("name", "The event's name.", text(), (|event| &event.1, |event| &mut event.1))
        .required()
        .member(
            "at",
            "The place of its frame in the clip, from 0.",
            index(),
            (|event| &event.0, |event| &mut event.0),
        );
    Record::new(NamedClip::default)
        .member("name", "The clip's name.", text(), at!(name))
        .required()
        .member(
            "frames",
            "Its frames, from 0. Without them, the file's clip of this name is changed.",
            list(index()).optional(),
            at!(frames),
        )
        .member(
            "frame_ms",
            "How long each frame shows.",
            milliseconds().optional(),
            at!(frame_time),
        )
        .member("reversed", "Whether it starts from its last frame.", flag(), at!(is_reversed))
        .member("ping_pong", "Whether it plays to and fro.", flag(), at!(is_ping_pong))
        .member("repeat", "How many rounds it plays.", Repeat::codec(None).optional(), at!(repeat))
        .member("events", "Its frame events.", list(event.codec()), at!(events))
        .codec()
}

fn particles() -> Description<ParticleEmitter> {
    let preset = choice(ParticlePreset::ALL.map(|preset| (preset.name(), preset)));
    Description::new("particles", "Throws particles around its parent.", ParticleEmitter::new)
        .family(effects::FAMILY)
        .given(
            "preset",
            "Tuned particles, which the other keys adjust.",
            preset,
            |emitter, preset| {
                *emitter.settings_mut() = preset.settings();
            },
        )
        .declared()
        .given(
            "picture",
            "A picture that is drawn in place of the shape.",
            bitmap(),
            ParticleEmitter::set_picture,
        )
        .sample("preset", "sparks")
        .still(|emitter| emitter.set_enabled(false))
        .action("play", "Starts it once more.", ParticleEmitter::trigger)
        .action("enable", "Starts it, unless it is playing.", |emitter| emitter.set_enabled(true))
        .action("disable", "Takes its particles away at once.", |emitter| {
            emitter.set_enabled(false)
        })
        .action(
            "stop_emitting",
            "Starts no more particles, and lets the others fly on.",
            ParticleEmitter::stop_emitting,
        )
        .action("pause", "Holds its particles where they are.", ParticleEmitter::pause)
        .action("resume", "Lets them go on.", ParticleEmitter::resume)
}

fn floating_text() -> Description<FloatingText> {
    let help = "Floats a number or a few words up from its parent.";
    Description::new("floating_text", help, || FloatingText::new(""))
        .family(effects::FAMILY)
        .declared()
        .sample("text", "Miss")
        .still(|text| text.set_enabled(false))
        .action("play", "Floats one more text, as it is set now.", FloatingText::trigger)
        .action("disable", "Takes its texts away at once.", |text| text.set_enabled(false))
}

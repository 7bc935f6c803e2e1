//! The shaker, and the impulses that it can listen for.

use std::rc::Rc;

use temblor::paint::Point;
use temblor::{Impulse, Keyframe, Pose, Preset, Rate, ShakeControl, UIShaker, Ui, Waveform};

use super::effects::{envelope, modifier, player};
use crate::describe::codec::{
    choice, coordinate, degrees, distance, easing, flag, fraction, list, number, pivot, point,
    text, vector, whole,
};
use crate::describe::{Codec, Description, Record};
use crate::{ActionType, Assets, Catalog, Properties};

/// A field of the shaker's [`Shake`](temblor::Shake).
macro_rules! shake {
    ($($field:ident).+) => { at!(settings() | settings_mut(), effect.$($field).+) };
}

pub(super) fn register(catalog: &mut Catalog) {
    let preset = choice(Preset::ALL.map(|preset| (preset.name(), preset)));
    let amount = Record::new(|| 0.5).member("amount", "How much to add.", fraction(), at!());
    let shaker = Description::new("shaker", "Shakes its parent.", UIShaker::new)
        .given("preset", "A tuned shake, which the other keys adjust.", preset, |shaker, preset| {
            *shaker.settings_mut() = preset.settings();
        })
        .member("amplitude_x", "The largest offset across.", coordinate(), shake!(amplitude.x))
        .member("amplitude_y", "The largest offset down.", coordinate(), shake!(amplitude.y))
        .member("max_angle", "The largest angle, in degrees.", degrees(), shake!(amplitude.degrees))
        .member(
            "max_zoom",
            "The largest growth: 0.1 is a tenth.",
            number(-10.0..=10.0),
            shake!(amplitude.zoom),
        )
        .member(
            "times",
            "How many cycles a round has.",
            variant!(number(0.0..=1e6), Rate::Times),
            shake!(rate),
        )
        .member(
            "frequency",
            "How many cycles a second has.",
            variant!(number(0.0..=10_000.0), Rate::Hertz),
            shake!(rate),
        )
        .instead_of("times")
        .member(
            "amplitude_modifier",
            "Whether it increases (i), decreases (d), or does both.",
            modifier(),
            shake!(envelope),
        )
        .member(
            "envelope",
            "Another way for its strength to change over a round.",
            envelope(),
            shake!(envelope),
        )
        .instead_of("amplitude_modifier")
        .member("waveform", "The path that it takes.", waveform(), shake!(waveform))
        .member(
            "frames_per_shake",
            "How many sixtieths of a second a jitter or a walk holds each step.",
            whole(0..=100_000),
            shake!(frames_per_shake),
        )
        .action(
            "shake",
            "Starts a shake, or follows `retrigger` if one is running.",
            UIShaker::shake,
        )
        .action_with(
            "trauma",
            "Adds trauma, which drains. It shakes by the square of that.",
            amount,
            |ui, shaker, amount| {
                ui[shaker].add_trauma(amount);
            },
        );
    let seed = whole(0..=(1 << 53) - 1).optional();
    catalog.register(
        player(shaker, (|shaker| &**shaker, |shaker| &mut **shaker))
            .member("seed", "Makes every random shake the same.", seed, shake!(seed))
            .member(
                "pivot",
                "What it turns and zooms about, as fractions of the parent's size.",
                pivot(),
                shake!(pivot),
            )
            .member(
                "snap",
                "Whether it moves by whole device pixels, so that text stays sharp.",
                flag(),
                shake!(snap),
            )
            .member(
                "cover_edges",
                "Whether it zooms to hide the gap that it opens.",
                flag(),
                shake!(cover_edges),
            )
            .member(
                "cap",
                "The longest offset of all the parent's shakers together.",
                distance().optional(),
                shake!(cap),
            )
            .member(
                "trauma_decay",
                "How much trauma drains in a second.",
                number(0.0..=1000.0),
                shake!(trauma_decay),
            )
            .member(
                "channels",
                "The channels on which it hears impulses.",
                list(text()),
                shake!(impulse_channels),
            ),
    );
}

fn waveform() -> Codec<Waveform> {
    let noise = whole(1..=8).under("octaves", "Noise with this many layers.").map(
        |octaves| Waveform::Noise { octaves },
        |waveform| if let Waveform::Noise { octaves } = *waveform { Some(octaves) } else { None },
    );
    let punch = number(0.0..=0.99).under("damping", "A punch with this damping ratio.").map(
        |damping| Waveform::Punch { damping },
        |waveform| if let Waveform::Punch { damping } = *waveform { Some(damping) } else { None },
    );
    choice(Waveform::all().map(|waveform| (waveform.name(), waveform)))
        .or(noise)
        .or(punch)
        .or(variant!(list(keyframe()), Waveform::Keyframes))
}

fn keyframe() -> Codec<Keyframe> {
    let share = || number(-1.0..=1.0);
    Record::new(|| Keyframe::new(0.0, Pose::REST))
        .member("at", "When in the cycle it is reached.", fraction(), at!(at))
        .required()
        .member("x", "The fraction of `amplitude_x`.", share(), at!(pose.x))
        .member("y", "The fraction of `amplitude_y`.", share(), at!(pose.y))
        .member("angle", "The fraction of `max_angle`.", share(), at!(pose.degrees))
        .member("zoom", "The fraction of `max_zoom`.", share(), at!(pose.zoom))
        .member("easing", "The curve by which it is reached.", easing(), at!(easing))
        .codec()
}

/// The action that sends an impulse from any widget.
pub(crate) fn impulse() -> ActionType {
    let finite = |value: f64| value.is_finite().then_some(value);
    let record = Record::new(|| Impulse::new("", Point::ZERO))
        .member("channel", "The name that shakers listen for.", text(), at!(channel))
        .required()
        .given(
            "origin",
            "Where in the target it happens, if not at the centre.",
            point(),
            |impulse, origin| impulse.origin = origin,
        )
        .member(
            "strength",
            "The factor on a shaker's amplitude at no distance.",
            number(0.0..=100.0),
            at!(strength),
        )
        .member(
            "radius",
            "The distance at which it has died away.",
            distance().map(f64::from, move |&radius| finite(radius)),
            at!(radius),
        )
        .member("falloff", "The curve along which it dies away.", easing(), at!(falloff))
        .member(
            "direction",
            "The way that it pushes, if not outwards.",
            vector().optional(),
            at!(direction),
        )
        .member(
            "speed",
            "The pixels that it travels in a second.",
            number(1.0..=1e6).map(f64::from, move |&speed| finite(speed)),
            at!(speed),
        );
    let arguments = record.fields().cloned().collect();
    let run = move |ui: &mut Ui, node, given: &Properties, assets: &Assets| {
        let mut impulse = record.make(given, assets);
        let is_centred = !given.contains_key("origin");
        ui.when_placed(node, move |ui| {
            if is_centred {
                impulse.origin = ui.bounds(node).size().to_rect().center();
            }
            ui.send_impulse(node, impulse);
        });
    };
    let help = "Jolts every shaker that listens on a channel, from here.";
    ActionType { name: "impulse", help, arguments, run: Rc::new(run) }
}

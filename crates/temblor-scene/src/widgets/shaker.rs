//! The shaker, and the impulses that it can listen for.

use std::rc::Rc;

use temblor::paint::Point;
use temblor::{Impulse, Keyframe, Pose, Preset, ShakeControl, UIShaker, Ui, Waveform};

use super::effects::{envelope, modifier, player};
use crate::describe::codec::{
    choice, distance, easing, fraction, list, number, point, text, vector, whole,
};
use crate::describe::{Codec, Description, Record};
use crate::{ActionType, Assets, Catalog, Properties};

pub(super) fn register(catalog: &mut Catalog) {
    let preset = choice(Preset::ALL.map(|preset| (preset.name(), preset)));
    let amount = Record::new(|| 0.5).member("amount", "How much to add.", fraction(), at!());
    let shaker = Description::new("shaker", "Shakes its parent.", UIShaker::new)
        .given("preset", "A tuned shake, which the other keys adjust.", preset, |shaker, preset| {
            *shaker.settings_mut() = preset.settings();
        })
        .declared()
        .key("frequency")
        .instead_of("times")
        .member(
            "amplitude_modifier",
            "Whether it increases (i), decreases (d), or does both.",
            modifier(),
            at!(settings() | settings_mut(), effect.envelope),
        )
        .after("frequency")
        .member(
            "envelope",
            "Another way for its strength to change over a round.",
            envelope(),
            at!(settings() | settings_mut(), effect.envelope),
        )
        .instead_of("amplitude_modifier")
        .after("amplitude_modifier")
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
    // Files have the keys that few shakes need after those of the timing.
    let rare =
        ["enabled", "seed", "pivot", "snap", "cover_edges", "cap", "trauma_decay", "channels"];
    let shaker = player(shaker, (|shaker| &**shaker, |shaker| &mut **shaker));
    catalog
        .register(rare.windows(2).fold(shaker, |shaker, pair| shaker.key(pair[1]).after(pair[0])));
}

scene_values! {
    Waveform => waveform(),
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
    ActionType { name: "impulse", help, arguments, run: Some(Rc::new(run)) }
}

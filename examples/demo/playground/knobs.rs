//! The settings of a shaker, as a table that the form is made from.

use std::ops::RangeInclusive;
use std::time::Duration;

use temblor::prelude::*;
use temblor::{Rate, ShakeSettings};

/// One setting. `read` gives `None` while the other settings make it meaningless.
pub struct Knob {
    pub label: &'static str,
    pub kind: Kind,
    pub read: fn(&ShakeSettings) -> Option<f64>,
    pub write: fn(&mut ShakeSettings, f64),
}

pub enum Kind {
    /// A range, a step and a unit.
    Slider(RangeInclusive<f64>, f64, &'static str),
    /// The value is an index into these.
    Choice(Vec<&'static str>),
    /// The value is 0 or 1.
    Switch,
}

const CUE_COLORS: [ColorRole; 4] =
    [ColorRole::Accent, ColorRole::Danger, ColorRole::Warning, ColorRole::Success];

fn knob(
    label: &'static str,
    kind: Kind,
    read: fn(&ShakeSettings) -> Option<f64>,
    write: fn(&mut ShakeSettings, f64),
) -> Knob {
    Knob { label, kind, read, write }
}

fn index_of<T>(all: impl IntoIterator<Item = T>, is_it: impl Fn(T) -> bool) -> Option<f64> {
    all.into_iter().position(is_it).map(|index| index as f64)
}

fn ms(duration: Duration) -> Option<f64> {
    Some(duration.as_millis() as f64)
}

fn from_ms(milliseconds: f64) -> Duration {
    Duration::from_millis(milliseconds as u64)
}

/// The knobs under their headings.
#[rustfmt::skip] // A table reads best with a row for each half of a knob.
pub fn groups() -> [(&'static str, Vec<Knob>); 5] {
    use Kind::{Choice, Slider, Switch};
    [
        ("Shape", vec![
            knob("Waveform", Choice(Waveform::all().map(|wave| wave.name()).into()),
                |s| index_of(Waveform::all(), |wave| wave.name() == s.effect.waveform.name()),
                |s, index| s.effect.waveform = Waveform::all()[index as usize].clone()),
            knob("Octaves", Slider(1.0..=6.0, 1.0, ""),
                |s| match s.effect.waveform { Waveform::Noise { octaves } => Some(octaves.into()), _ => None },
                |s, octaves| s.effect.waveform = Waveform::Noise { octaves: octaves as u32 }),
            knob("Damping", Slider(0.0..=0.9, 0.05, ""),
                |s| match s.effect.waveform { Waveform::Punch { damping } => Some(damping), _ => None },
                |s, damping| s.effect.waveform = Waveform::Punch { damping }),
            knob("Envelope", Choice(Envelope::all().map(|envelope| envelope.name()).into()),
                |s| index_of(Envelope::all(), |envelope| envelope.name() == s.effect.envelope.name()),
                |s, index| s.effect.envelope = Envelope::all()[index as usize].clone()),
            knob("Easing", Choice(Easing::ALL.map(|easing| easing.name()).into()),
                |s| match s.effect.envelope {
                    Envelope::FadeIn(own) | Envelope::FadeOut(own) => index_of(Easing::ALL, |easing| easing == own),
                    _ => None,
                },
                |s, index| if let Envelope::FadeIn(easing) | Envelope::FadeOut(easing) = &mut s.effect.envelope {
                    *easing = Easing::ALL[index as usize];
                }),
            knob("Attack", Slider(0.0..=1000.0, 10.0, " ms"),
                |s| match s.effect.envelope {
                    Envelope::AttackSustainDecay { attack, .. } | Envelope::Sustained { attack } => ms(attack),
                    _ => None,
                },
                |s, value| if let Envelope::AttackSustainDecay { attack, .. } | Envelope::Sustained { attack } = &mut s.effect.envelope {
                    *attack = from_ms(value);
                }),
            knob("Decay", Slider(0.0..=2000.0, 10.0, " ms"),
                |s| match s.effect.envelope { Envelope::AttackSustainDecay { decay, .. } => ms(decay), _ => None },
                |s, value| if let Envelope::AttackSustainDecay { decay, .. } = &mut s.effect.envelope {
                    *decay = from_ms(value);
                }),
        ]),
        ("Amplitude", vec![
            knob("X", Slider(-40.0..=40.0, 1.0, " px"), |s| Some(s.effect.amplitude.x), |s, x| s.effect.amplitude.x = x),
            knob("Y", Slider(-40.0..=40.0, 1.0, " px"), |s| Some(s.effect.amplitude.y), |s, y| s.effect.amplitude.y = y),
            knob("Angle", Slider(0.0..=20.0, 0.1, "°"),
                |s| Some(s.effect.amplitude.degrees), |s, degrees| s.effect.amplitude.degrees = degrees),
            knob("Zoom", Slider(0.0..=0.3, 0.01, ""), |s| Some(s.effect.amplitude.zoom), |s, zoom| s.effect.amplitude.zoom = zoom),
            knob("Pivot x", Slider(0.0..=1.0, 0.1, ""), |s| turns(s).then_some(s.effect.pivot.x), |s, x| s.effect.pivot.x = x),
            knob("Pivot y", Slider(0.0..=1.0, 0.1, ""), |s| turns(s).then_some(s.effect.pivot.y), |s, y| s.effect.pivot.y = y),
        ]),
        ("Timing", vec![
            knob("Duration", Slider(0.0..=3000.0, 10.0, " ms"), |s| ms(s.duration), |s, value| s.duration = from_ms(value)),
            knob("Rate by", Choice(vec!["times", "frequency"]),
                |s| rate(s).map(|rate| matches!(rate, Rate::Hertz(_)).into()),
                |s, index| s.effect.rate = [Rate::Times(4.0), Rate::Hertz(10.0)][index as usize]),
            knob("Times", Slider(0.5..=20.0, 0.5, ""),
                |s| match rate(s)? { Rate::Times(times) => Some(times), Rate::Hertz(_) => None },
                |s, times| s.effect.rate = Rate::Times(times)),
            knob("Frequency", Slider(0.05..=30.0, 0.05, " Hz"),
                |s| match rate(s)? { Rate::Hertz(hertz) => Some(hertz), Rate::Times(_) => None },
                |s, hertz| s.effect.rate = Rate::Hertz(hertz)),
            knob("Hold frames", Slider(1.0..=10.0, 1.0, ""),
                |s| rate(s).is_none().then_some(s.effect.frames_per_shake.into()),
                |s, frames| s.effect.frames_per_shake = frames as u32),
            knob("Delay", Slider(0.0..=1000.0, 10.0, " ms"), |s| ms(s.delay), |s, value| s.delay = from_ms(value)),
            knob("Endless", Switch,
                |s| Some((s.repeat == Repeat::Forever).into()),
                |s, on| s.repeat = if on > 0.0 { Repeat::Forever } else { Repeat::ONCE }),
            knob("Rounds", Slider(1.0..=8.0, 1.0, ""),
                |s| match s.repeat { Repeat::Times(rounds) => Some(rounds.into()), Repeat::Forever => None },
                |s, rounds| s.repeat = Repeat::Times(rounds as u32)),
            knob("Retrigger", Choice(Retrigger::ALL.map(Retrigger::name).into()),
                |s| index_of(Retrigger::ALL, |policy| policy == s.retrigger),
                |s, index| s.retrigger = Retrigger::ALL[index as usize]),
            knob("Trauma decay", Slider(0.1..=3.0, 0.1, "/s"), |s| Some(s.effect.trauma_decay), |s, rate| s.effect.trauma_decay = rate),
        ]),
        ("Limits and chance", vec![
            knob("Capped", Switch, |s| Some(s.effect.cap.is_some().into()), |s, on| s.effect.cap = (on > 0.0).then_some(8.0)),
            knob("Cap", Slider(0.0..=40.0, 1.0, " px"), |s| s.effect.cap, |s, cap| s.effect.cap = Some(cap)),
            knob("Seeded", Switch, |s| Some(s.effect.seed.is_some().into()), |s, on| s.effect.seed = (on > 0.0).then_some(1)),
            knob("Seed", Slider(0.0..=99.0, 1.0, ""),
                |s| s.effect.seed.map(|seed| seed as f64), |s, seed| s.effect.seed = Some(seed as u64)),
        ]),
        ("Display", vec![
            knob("Snap to pixels", Switch, |s| Some(s.effect.snap.into()), |s, on| s.effect.snap = on > 0.0),
            knob("Cover edges", Switch, |s| Some(s.effect.cover_edges.into()), |s, on| s.effect.cover_edges = on > 0.0),
            knob("Announce", Switch,
                |s| Some(s.announcement.is_some().into()), |s, on| s.announcement = (on > 0.0).then(|| "Shaken".into())),
            knob("Still cue", Choice(CUE_COLORS.map(ColorRole::name).into()),
                |s| index_of(CUE_COLORS, |role| s.cue_color == role.into()),
                |s, index| s.cue_color = CUE_COLORS[index as usize].into()),
        ]),
    ]
}

fn turns(settings: &ShakeSettings) -> bool {
    settings.effect.amplitude.degrees != 0.0 || settings.effect.amplitude.zoom != 0.0
}

fn rate(settings: &ShakeSettings) -> Option<Rate> {
    (!settings.effect.waveform.is_stepped()).then_some(settings.effect.rate)
}

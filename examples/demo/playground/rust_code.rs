//! Writes a shaker's settings as the Rust that makes it.

use std::time::Duration;

use temblor::prelude::*;
use temblor::{Rate, ShakeSettings, ThemeColor};

/// `UIShaker::new()`, and a builder call for each setting that differs from its own.
pub fn of(settings: &ShakeSettings) -> String {
    let usual = calls(&ShakeSettings::default());
    let mut code = String::from("UIShaker::new()");
    for (index, call) in calls(settings).iter().enumerate() {
        // The three that say the most are there even at their defaults, to be edited.
        if index < 3 || !usual.contains(call) {
            code += &format!("\n    .{call}");
        }
    }
    code
}

/// Colours the name of each call.
pub fn highlights(code: &str) -> Vec<Span<ThemeColor>> {
    let names = code.match_indices("    .").filter_map(|(start, _)| {
        Some(Span::new(start..start + code[start..].find('(')?).color(ColorRole::Accent))
    });
    names.collect()
}

fn calls(settings: &ShakeSettings) -> Vec<String> {
    let shake = &settings.effect;
    let mut calls = vec![
        format!("amplitude({:?}, {:?})", shake.amplitude.x, shake.amplitude.y),
        match shake.rate {
            _ if shake.waveform.is_stepped() => {
                format!("frames_per_shake({})", shake.frames_per_shake)
            }
            Rate::Times(times) => format!("times({times:?})"),
            Rate::Hertz(hertz) => format!("frequency({hertz:?})"),
        },
        format!("duration({})", duration(settings.duration)),
        format!("waveform(Waveform::{})", waveform(&shake.waveform)),
        envelope(&shake.envelope),
        format!("max_angle({:?})", shake.amplitude.degrees),
        format!("max_zoom({:?})", shake.amplitude.zoom),
        format!("pivot({:?}, {:?})", shake.pivot.x, shake.pivot.y),
        format!("delay({})", duration(settings.delay)),
        format!("repeat(Repeat::{:?})", settings.repeat),
        format!("retrigger(Retrigger::{:?})", settings.retrigger),
        format!("trauma_decay({:?})", shake.trauma_decay),
        format!("snap({})", shake.snap),
        format!("cover_edges({})", shake.cover_edges),
    ];
    calls.extend(shake.cap.map(|cap| format!("cap({cap:?})")));
    calls.extend(shake.seed.map(|seed| format!("seed({seed})")));
    calls.extend(settings.announcement.iter().map(|text| format!("announcement({text:?})")));
    if let ThemeColor::Role(role) = settings.cue_color {
        calls.push(format!("cue_color(ColorRole::{role:?})"));
    }
    calls
}

fn waveform(waveform: &Waveform) -> String {
    let Waveform::Keyframes(keyframes) = waveform else { return format!("{waveform:?}") };
    let lines = keyframes.iter().map(|keyframe| {
        format!(
            "        temblor::Keyframe::new({:?}, Pose::splat({:?})),\n",
            keyframe.at, keyframe.pose.x
        )
    });
    format!("Keyframes(vec![\n{}    ])", lines.collect::<String>())
}

fn envelope(envelope: &Envelope) -> String {
    let field = |name, value| format!("        {name}: {},\n", duration(value));
    let variant = match *envelope {
        Envelope::Modifier(modifier) => {
            return format!("amplitude_modifier(AmplitudeModifier::{modifier:?})");
        }
        Envelope::AttackSustainDecay { attack, decay } => {
            format!(
                "AttackSustainDecay {{\n{}{}    }}",
                field("attack", attack),
                field("decay", decay)
            )
        }
        Envelope::Sustained { attack } => {
            format!("Sustained {{\n{}    }}", field("attack", attack))
        }
        Envelope::FadeIn(easing) => format!("FadeIn(Easing::{easing:?})"),
        Envelope::FadeOut(easing) => format!("FadeOut(Easing::{easing:?})"),
        _ => format!("{envelope:?}"),
    };
    format!("envelope(Envelope::{variant})")
}

fn duration(duration: Duration) -> String {
    format!("Duration::from_millis({})", duration.as_millis())
}

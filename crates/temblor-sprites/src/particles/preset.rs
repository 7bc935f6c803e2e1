use std::time::Duration;

use temblor_core::ThemeColor;
use temblor_core::paint::{Color, ParticleShape, Vec2};

use super::ParticleSettings;

/// Ready-made settings of a [`ParticleEmitter`](crate::ParticleEmitter), which has a constructor for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParticlePreset {
    /// A burst of hot streaks, as from a blade.
    Sparks,
    /// A burst of paper that is thrown up, and tumbles down.
    Confetti,
    /// A puff from under the parent's feet.
    Dust,
    /// Golden lights that rise over the parent for a moment, as for healing.
    Sparkles,
    /// Grey smoke that rises from behind the parent without end.
    Smoke,
    /// Flames that rise from the parent's bottom without end.
    Fire,
    /// Snow that falls over the whole parent without end.
    Snow,
    /// Rain that falls over the whole parent without end.
    Rain,
}

impl ParticlePreset {
    /// Every preset.
    pub const ALL: [Self; 8] = [
        Self::Sparks,
        Self::Confetti,
        Self::Dust,
        Self::Sparkles,
        Self::Smoke,
        Self::Fire,
        Self::Snow,
        Self::Rain,
    ];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sparks => "sparks",
            Self::Confetti => "confetti",
            Self::Dust => "dust",
            Self::Sparkles => "sparkles",
            Self::Smoke => "smoke",
            Self::Fire => "fire",
            Self::Snow => "snow",
            Self::Rain => "rain",
        }
    }

    /// Its settings.
    pub fn settings(self) -> ParticleSettings {
        match self {
            Self::Sparks => sparks(),
            Self::Confetti => confetti(),
            Self::Dust => dust(),
            Self::Sparkles => sparkles(),
            Self::Smoke => smoke(),
            Self::Fire => fire(),
            Self::Snow => snow(),
            Self::Rain => rain(),
        }
    }
}

fn color(rgba: u32) -> ThemeColor {
    let [r, g, b, a] = rgba.to_be_bytes();
    Color::rgba(r, g, b, a).into()
}

fn sparks() -> ParticleSettings {
    ParticleSettings {
        count: 28,
        lifetime: Duration::from_millis(520),
        lifetime_variation: 0.5,
        radius: 10.0,
        speed: (140.0..=520.0).into(),
        gravity: Vec2::new(0.0, 420.0),
        drag: 6.0,
        particle_size: (2.0..=3.5).into(),
        end_scale: 0.5,
        streak: Duration::from_millis(36),
        colors: [0xffe066ff, 0xffc233ff, 0xff9f1cff].map(color).into(),
        end_color: Some(color(0xff5a1fff)),
        fade_out: 0.35,
        ..ParticleSettings::default()
    }
}

fn confetti() -> ParticleSettings {
    let colors = [0xf4436cff, 0xffb81fff, 0x22c58bff, 0x2f9bffff, 0x9b5cf6ff, 0xff7a3dff];
    ParticleSettings {
        count: 70,
        lifetime: Duration::from_millis(2000),
        lifetime_variation: 0.35,
        spread: 90.0,
        speed: (200.0..=680.0).into(),
        gravity: Vec2::new(0.0, 460.0),
        drag: 4.0,
        sway: 7.0,
        shape: ParticleShape::Square,
        particle_size: (5.0..=8.0).into(),
        spin: (90.0..=400.0).into(),
        tumble: 2.5,
        colors: colors.map(color).into(),
        fade_out: 0.25,
        ..ParticleSettings::default()
    }
}

fn dust() -> ParticleSettings {
    ParticleSettings {
        count: 22,
        lifetime: Duration::from_millis(620),
        origin: Vec2::new(0.5, 1.0),
        area: Vec2::new(0.9, 0.0),
        spread: 190.0,
        speed: (40.0..=130.0).into(),
        drag: 6.0,
        particle_size: (5.0..=10.0).into(),
        end_scale: 2.0,
        colors: [0xb8a890b0, 0xcdc1adb0].map(color).into(),
        fade_out: 0.8,
        ..ParticleSettings::default()
    }
}

fn sparkles() -> ParticleSettings {
    ParticleSettings {
        count: 4,
        rate: 40.0,
        duration: Some(Duration::from_millis(500)),
        area: Vec2::new(1.1, 0.9),
        spread: 0.0,
        speed: (25.0..=60.0).into(),
        drag: 0.0,
        shape: ParticleShape::Square,
        particle_size: (4.0..=8.0).into(),
        end_scale: 0.2,
        spin: (90.0..=240.0).into(),
        colors: [0xffd23cff, 0xffe98aff, 0xffb020ff].map(color).into(),
        fade_in: 0.15,
        fade_out: 0.3,
        ..ParticleSettings::default()
    }
}

/// What the presets that rise without end share.
fn rising() -> ParticleSettings {
    ParticleSettings {
        count: 0,
        spread: 24.0,
        drag: 0.0,
        fade_in: 0.12,
        ..ParticleSettings::default()
    }
}

fn smoke() -> ParticleSettings {
    ParticleSettings {
        rate: 24.0,
        lifetime: Duration::from_millis(2000),
        origin: Vec2::new(0.5, 0.4),
        area: Vec2::new(0.2, 0.0),
        speed: (26.0..=46.0).into(),
        gravity: Vec2::new(8.0, 0.0),
        sway: 3.0,
        particle_size: (7.0..=12.0).into(),
        end_scale: 2.8,
        colors: [0x80808860, 0x9a9aa260].map(color).into(),
        fade_out: 0.8,
        is_behind: true,
        ..rising()
    }
}

fn fire() -> ParticleSettings {
    ParticleSettings {
        rate: 130.0,
        lifetime: Duration::from_millis(800),
        lifetime_variation: 0.55,
        origin: Vec2::new(0.5, 0.92),
        area: Vec2::new(0.7, 0.1),
        speed: (20.0..=60.0).into(),
        gravity: Vec2::new(0.0, -130.0),
        sway: 3.0,
        particle_size: (10.0..=17.0).into(),
        end_scale: 0.1,
        colors: [0xffe066e6, 0xffb52ee6].map(color).into(),
        end_color: Some(color(0xe8300cd0)),
        fade_out: 0.3,
        ..rising()
    }
}

/// Weather appears all over the parent, so that it fills one of any height.
fn weather() -> ParticleSettings {
    ParticleSettings {
        count: 0,
        is_prewarmed: true,
        area: Vec2::new(1.2, 1.4),
        origin: Vec2::new(0.5, 0.3),
        drag: 0.0,
        fade_in: 0.2,
        fade_out: 0.2,
        is_confined: true,
        ..ParticleSettings::default()
    }
}

fn snow() -> ParticleSettings {
    ParticleSettings {
        rate: 50.0,
        lifetime: Duration::from_secs(4),
        direction: 90.0,
        spread: 20.0,
        speed: (16.0..=42.0).into(),
        sway: 6.0,
        particle_size: (2.0..=5.0).into(),
        colors: [0xffffffff, 0xdce8ffd0].map(color).into(),
        ..weather()
    }
}

fn rain() -> ParticleSettings {
    ParticleSettings {
        rate: 500.0,
        lifetime: Duration::from_millis(350),
        direction: 100.0,
        spread: 2.0,
        speed: (380.0..=560.0).into(),
        particle_size: (1.0..=1.5).into(),
        streak: Duration::from_millis(28),
        colors: [0x8fb4e8c0, 0x8fb4e870].map(color).into(),
        ..weather()
    }
}

//! Finds the colours that are too faint on what the built-in widgets draw them on.

use std::fmt;

use temblor::paint::Color;
use temblor::{ColorRole, Palette};

use crate::studio::look;

/// The ratios that WCAG AA asks of text, and of the lines that show a control.
const TEXT: f64 = 4.5;
const LINE: f64 = 3.0;

/// A colour's worst contrast, which is too low.
pub(super) struct Shortfall {
    ink: ColorRole,
    ground: ColorRole,
    ratio: f64,
    least: f64,
    /// The nearest lighter or darker colour that is enough, or else the best that there is.
    pub remedy: Color,
}

/// What a colour is drawn on, and the contrast that it needs there.
fn grounds_of(ink: ColorRole) -> (&'static [ColorRole], f64) {
    use ColorRole::*;
    match ink {
        Text | TextMuted => {
            (&[Background, Surface, Field, Control, ControlHover, ControlPressed, Selection], TEXT)
        }
        AccentText => (&[Background, Surface, Field, Control, ControlHover, Selection], TEXT),
        Danger | Warning | Success => (&[Background, Surface, Field], TEXT),
        OnAccent => (&[Accent, AccentHover, AccentPressed], TEXT),
        OnStatus => (&[Danger, Warning, Success], TEXT),
        Outline | Focus => (&[Background, Surface, Field], LINE),
        _ => (&[], 1.0),
    }
}

/// What shows where `color` is painted on `behind`.
fn over(color: Color, behind: Color) -> Color {
    Color { a: 255, ..behind }.mix(Color { a: 255, ..color }, f64::from(color.a) / 255.0)
}

pub(super) fn shortfall(colors: &Palette, ink: ColorRole) -> Option<Shortfall> {
    let (grounds, least) = grounds_of(ink);
    let worst = |color: Color| {
        let ratios = grounds.iter().map(|&role| {
            let ground = over(colors.get(role), colors.background);
            (over(color, ground).contrast(ground), role)
        });
        ratios.min_by(|a, b| a.0.total_cmp(&b.0))
    };
    let (ratio, ground) = worst(colors.get(ink)).filter(|it| it.0 < least)?;
    let shades = (1..=50).flat_map(|step| {
        [Color::BLACK, Color::WHITE].map(|end| colors.get(ink).mix(end, f64::from(step) / 50.0))
    });
    let lack = |&shade: &Color| worst(shade).map_or(0.0, |it| (least - it.0).max(0.0));
    let remedy = shades.min_by(|a, b| lack(a).total_cmp(&lack(b)))?;
    Some(Shortfall { ink, ground, ratio, least, remedy })
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (ink, ground) = (look::title(self.ink.name()), look::words(self.ground.name()));
        // Rounding up could show the very ratio that it lacks.
        let ratio = (self.ratio * 10.0).floor() / 10.0;
        write!(f, "{ink} has a contrast of {ratio:.1} on {ground}, and needs {}.", self.least)
    }
}

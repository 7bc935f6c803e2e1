//! Works out the colours that go with an accent.
//!
//! The work is done in Oklch, where a step of lightness looks equally large for every hue and leaves
//! the hue as it is. Each colour starts where a designer would put it. Its lightness then moves until
//! it has the contrast that WCAG asks for with all that it is drawn on or under. The accent itself is
//! never changed, since it is usually a brand's own colour.

use color::{Oklch, OpaqueColor, Srgb};
use temblor_paint::Color;

use super::Palette;

/// The least contrast of text, and of a shape that shows where a control is, under WCAG AA.
const TEXT: f64 = 4.5;
const SHAPE: f64 = 3.0;
/// The least contrast of text under WCAG AAA, which a palette of pure black and white keeps to.
const ENHANCED_TEXT: f64 = 7.0;

const DARKER: f32 = -1.0;
const LIGHTER: f32 = 1.0;

/// A colour in Oklch, which may lie outside what a screen can show.
#[derive(Clone, Copy)]
struct Tone {
    lightness: f32,
    chroma: f32,
    hue: f32,
}

impl Tone {
    fn of(color: Color) -> Self {
        let color = OpaqueColor::from_rgb8(color.r, color.g, color.b);
        let [lightness, chroma, hue] = color.convert::<Oklch>().components;
        Self { lightness, chroma, hue }
    }

    fn lightened(self, by: f32) -> Self {
        Self { lightness: (self.lightness + by).clamp(0.0, 1.0), ..self }
    }

    /// The nearest colour that a screen can show. It gives up chroma, so that the hue stays.
    fn color(self) -> Color {
        let with = |chroma| {
            OpaqueColor::<Oklch>::new([self.lightness, chroma, self.hue]).convert::<Srgb>()
        };
        let fits = |chroma| with(chroma).components.iter().all(|it| (-1e-3..1.001).contains(it));
        let (mut least, mut most) =
            (if fits(self.chroma) { self.chroma } else { 0.0 }, self.chroma);
        while most - least > 1e-3 {
            let middle = least.midpoint(most);
            *(if fits(middle) { &mut least } else { &mut most }) = middle;
        }
        let color = with(least).to_rgba8();
        Color::rgb(color.r, color.g, color.b)
    }

    /// The first colour this `way` that has a contrast of `least` with all of `others`. Where there
    /// is none, it is black or white.
    fn standing_out(self, way: f32, others: &[Color], least: f64) -> Color {
        const STEPS: u8 = 200;
        let mut colors =
            (0..STEPS).map(|step| self.lightened(way * f32::from(step) / f32::from(STEPS)).color());
        let end = if way == DARKER { Color::BLACK } else { Color::WHITE };
        colors.find(|&color| stands_out(color, others, least)).unwrap_or(end)
    }
}

fn stands_out(color: Color, others: &[Color], least: f64) -> bool {
    others.iter().all(|&other| color.contrast(other) >= least)
}

fn is_lighter(color: Color, other: Color) -> bool {
    color.contrast(Color::BLACK) > other.contrast(Color::BLACK)
}

/// Replaces the colours that follow from the accent. `keep` puts back those that the app has given,
/// and runs after each stage, so that later colours suit them.
pub(super) fn derive(colors: &mut Palette, keep: impl Fn(&mut Palette)) {
    let Palette { background, surface, field, text, text_muted, track, .. } = *colors;
    let seen =
        surface.mix(Color { a: u8::MAX, ..colors.accent }, f64::from(colors.accent.a) / 255.0);
    let accent = Tone::of(seen);
    let inkwards = if is_lighter(text, surface) { LIGHTER } else { DARKER };
    let legible = if text.contrast(surface) > 20.0 { ENHANCED_TEXT } else { TEXT };

    // One of white and black always has a contrast of 4.58 or more.
    let inks = [Color::WHITE, Color::hex(0x141414)].into_iter();
    let ink = inks
        .filter(|ink| ink.contrast(seen) >= TEXT)
        .max_by(|a, b| a.contrast(seen).total_cmp(&b.contrast(seen)));
    colors.on_accent = ink.unwrap_or(Color::BLACK);
    let (lift, chroma) = if inkwards == LIGHTER { (0.11, 0.07) } else { (-0.07, 0.04) };
    let tint =
        Tone { chroma: (accent.chroma * 0.5).min(chroma), hue: accent.hue, ..Tone::of(surface) };
    colors.selection = tint.lightened(lift).standing_out(-inkwards, &[text, text_muted], legible);
    keep(colors);

    // The states move away from their ink, unless the accent is so near black or white that it cannot.
    let away = if is_lighter(colors.on_accent, seen) { DARKER } else { LIGHTER };
    let way = if (0.2..0.98).contains(&(accent.lightness + 0.1 * away)) { away } else { -away };
    // Steps near black are too dim to see, so they start from a dark grey.
    let start = Tone { lightness: accent.lightness.max(0.24), ..accent };
    [colors.accent_hover, colors.accent_pressed] = [0.05, 0.1]
        .map(|step| start.lightened(way * step).standing_out(away, &[colors.on_accent], TEXT));

    let Palette { control, control_hover, selection, .. } = *colors;
    let grounds = [background, surface, field, control, control_hover, selection];
    colors.accent_text = accent.standing_out(inkwards, &grounds, legible);
    colors.focus = accent.standing_out(inkwards, &grounds, SHAPE);
    keep(colors);

    let around = [background, surface, field, track];
    let fills = [seen, colors.accent_hover, colors.accent_pressed];
    colors.accent_edge = match fills.iter().all(|&fill| stands_out(fill, &around, SHAPE)) {
        true => Color::TRANSPARENT,
        false => accent.standing_out(inkwards, &around, SHAPE),
    };
    keep(colors);
}

//! Text, stamped glyph by glyph from a cache.

mod art;
mod colr;
mod hinters;
mod outline_mask;
mod sprite;

pub(crate) use art::{Art, Picture, Strike};
use fearless_simd::{Simd, dispatch};
use hinters::Hinters;
use sprite::Sprite;
use temblor_paint::text::{GlyphRun, ShapedText};
use temblor_paint::{Affine, Color, DeviceRect, Point, Rect, Vec2};

use crate::blit::Blitter;
use crate::cache::{Additions, Cache, Fingerprint, fingerprint};
use crate::grid::Target;
use crate::space::Offset;

/// Text with an em larger than this, in device pixels, is filled as paths instead of being cached.
pub(crate) const LARGEST_STAMPED: f64 = 200.0;

/// Text in device space.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DeviceText {
    pub(crate) text: ShapedText,
    pub(crate) transform: Affine,
    pub(crate) color: Color,
    /// Whether it is upright and at the window's own scale. Such text is hinted and has its
    /// baseline on a pixel; other text may be zooming, and has to move smoothly.
    pub(crate) on_grid: bool,
}

/// The glyphs that all threads share.
pub(crate) struct Glyphs(Cache<Sprite>);

impl Glyphs {
    pub(crate) fn new(budget: usize) -> Self {
        Self(Cache::new(budget))
    }

    pub(crate) fn absorb(&mut self, stamper: &mut Stamper) {
        self.0.absorb(&mut stamper.sprites);
    }

    pub(crate) fn trim(&mut self) {
        self.0.trim();
    }

    pub(crate) fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

/// One thread's means to draw text.
#[derive(Default)]
pub(crate) struct Stamper {
    hinters: Hinters,
    sprites: Additions<Sprite>,
}

impl Stamper {
    pub(crate) fn draw(
        &mut self,
        Glyphs(cache): &Glyphs,
        blitter: &mut Blitter,
        target: &mut Target<'_>,
        area: DeviceRect,
        text: &DeviceText,
    ) {
        dispatch!(blitter.level, simd => for run in text.text.runs() {
            self.draw_run(simd, (cache, blitter), (target, area), text, run);
        });
    }

    #[inline(always)]
    fn draw_run<S: Simd>(
        &mut self,
        simd: S,
        (cache, blitter): (&Cache<Sprite>, &mut Blitter),
        (target, area): (&mut Target<'_>, DeviceRect),
        text: &DeviceText,
        run: &GlyphRun,
    ) {
        let strike = Strike::new(run, text.transform, text.on_grid);
        let (reach, rise) = (strike.reach(), strike.rise());
        let (in_reach, rise) = (Rect::from(area).inflate(reach, rise + 1.0), rise as i32);
        let color = run.color.unwrap_or(text.color);
        let mut prepared = None;
        for glyph in &run.glyphs {
            let origin = text.transform * Point::new(glyph.x.into(), glyph.y.into());
            if !in_reach.contains(origin) {
                continue;
            }
            let (strike_key, pixel) =
                *prepared.get_or_insert_with(|| (strike.fingerprint(), color.to_pixel()));
            let x = quarters(origin.x, !run.smooth);
            let y = quarters(origin.y, text.on_grid || !run.smooth);
            let key = strike_key ^ (u64::from(glyph.id) << 4 | (x & 3 | (y & 3) << 2) as u64);
            let sprite = match cache.get_young(key) {
                Some(sprite @ (Sprite::Masks(_) | Sprite::Pixels(..))) => sprite,
                _ => self.sprite((cache, blitter), key, (&strike, glyph.id, color), [x & 3, y & 3]),
            };
            let origin = Offset { x: x >> 2, y: y >> 2 };
            // Ink that rises further is cut off, or it would depend on where a band starts.
            let (y0, y1) = (area.y0.max(origin.y - rise), area.y1.min(origin.y + rise));
            sprite.stamp(simd, (target, DeviceRect { y0, y1, ..area }), origin, pixel);
        }
    }

    /// Finds or makes the sprite of a glyph whose origin is so many `quarters` into its pixel.
    #[inline(never)]
    fn sprite<'a>(
        &'a mut self,
        (cache, blitter): (&'a Cache<Sprite>, &mut Blitter),
        mut key: Fingerprint,
        (strike, glyph, color): (&Strike<'_>, u16, Color),
        quarters: [i32; 2],
    ) -> &'a Sprite {
        let shift = Vec2::new(quarters[0].into(), quarters[1].into()) / 4.0;
        let mut art = || strike.art(glyph, self.hinters.get(strike), shift, color);
        let plain = cache.get_or_make(&mut self.sprites, key, || match art() {
            Some(Art::Picture(Picture { uses_text_color: true, .. })) => Sprite::ByColor,
            art if strike.is_smooth() => Sprite::new(art, shift, blitter),
            art => Sprite::new(art, shift, blitter).unsmoothed(),
        });
        if let Sprite::ByColor = plain {
            key = fingerprint((key, color.r, color.g, color.b));
        }
        cache.get_or_make(&mut self.sprites, key, || Sprite::new(art(), shift, blitter))
    }
}

/// A position in quarters of a pixel, rounded to those or to `whole` pixels.
#[inline(always)]
fn quarters(position: f64, whole: bool) -> i32 {
    if whole { nearest(position) * 4 } else { nearest(position * 4.0) }
}

/// Rounds halves upwards, without the call into the maths library that `floor` can be.
#[inline]
fn nearest(value: f64) -> i32 {
    const BIAS: i64 = 1 << 32;
    ((value + (BIAS as f64 + 0.5 + 1e-3)) as i64 - BIAS) as i32
}

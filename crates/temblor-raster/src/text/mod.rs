//! Text, stamped glyph by glyph from a cache.

mod art;
mod colr;
mod hinters;
mod sprite;

pub(crate) use art::{Art, Picture, Strike};
use hinters::Hinters;
use sprite::Sprite;
use temblor_paint::text::ShapedText;
use temblor_paint::{Affine, Color, DeviceRect, Point, Rect, Vec2};

use crate::blit::Blitter;
use crate::cache::{Cache, fingerprint};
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

pub(crate) struct Glyphs {
    hinters: Hinters,
    sprites: Cache<Sprite>,
}

impl Glyphs {
    pub(crate) fn new(budget: usize) -> Self {
        Self { hinters: Hinters::default(), sprites: Cache::new(budget) }
    }

    pub(crate) fn trim(&mut self) {
        self.sprites.trim();
    }

    pub(crate) fn bytes(&self) -> usize {
        self.sprites.bytes()
    }

    pub(crate) fn draw(
        &mut self,
        blitter: &mut Blitter,
        target: &mut Target<'_>,
        area: DeviceRect,
        text: &DeviceText,
    ) {
        for run in text.text.runs() {
            let strike = Strike::new(run, text.transform, text.on_grid);
            let reach = strike.reach();
            let in_reach = Rect::from(area).inflate(reach, reach);
            let color = run.color.unwrap_or(text.color);
            let pixel = color.to_pixel();
            let mut strike_key = None;
            for glyph in &run.glyphs {
                let origin = text.transform * Point::new(glyph.x.into(), glyph.y.into());
                if !in_reach.contains(origin) {
                    continue;
                }
                let quarters = |at, whole| if whole { nearest(at) * 4 } else { nearest(at * 4.0) };
                let x = quarters(origin.x, !run.smooth);
                let y = quarters(origin.y, text.on_grid || !run.smooth);
                let variant = u64::from(glyph.id) << 4 | (x & 3 | (y & 3) << 2) as u64;
                let key = *strike_key.get_or_insert_with(|| strike.fingerprint()) ^ variant;
                let shift = || Vec2::new(f64::from(x & 3), f64::from(y & 3)) / 4.0;
                let mut art = || strike.art(glyph.id, self.hinters.get(&strike), shift(), color);
                let mut sprite = self.sprites.get_or_make(key, || match art() {
                    Some(Art::Picture(Picture { uses_text_color: true, .. })) => Sprite::ByColor,
                    art if run.smooth => Sprite::new(art, shift(), blitter),
                    art => Sprite::new(art, shift(), blitter).unsmoothed(),
                });
                if let Sprite::ByColor = sprite {
                    let key = fingerprint((key, color.r, color.g, color.b));
                    sprite = self.sprites.get_or_make(key, || Sprite::new(art(), shift(), blitter));
                }
                let origin = Offset { x: x >> 2, y: y >> 2 };
                sprite.stamp(blitter, &mut target.relative_to(origin), origin.undo(area), pixel);
            }
        }
    }
}

/// Rounds halves upwards, without the call into the maths library that `floor` can be.
#[inline]
fn nearest(value: f64) -> i32 {
    const BIAS: i64 = 1 << 32;
    ((value + (BIAS as f64 + 0.5 + 1e-3)) as i64 - BIAS) as i32
}

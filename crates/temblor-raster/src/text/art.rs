//! What a glyph looks like, read from its font by skrifa.

use skrifa::bitmap::{BitmapData, BitmapGlyph, Origin};
use skrifa::color::ColorGlyphFormat;
use skrifa::instance::{LocationRef, NormalizedCoord, Size};
use skrifa::outline::{DrawSettings, HintingInstance, OutlinePen, SmoothMode, Target};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use temblor_paint::kurbo::{Diagonal2, expand_path};
use temblor_paint::text::GlyphRun;
use temblor_paint::{Affine, BezPath, Bitmap, Color, Join, Vec2};

use super::colr;
use crate::cache::{Fingerprint, fingerprint};
use crate::space;

/// What a synthetic bold face adds to each side of a stroke, in ems.
const BOLDNESS: f64 = 1.0 / 48.0;

/// The most pixels of one glyph's picture.
const LARGEST_PICTURE: u64 = 4 << 20;

/// A glyph in device pixels, with its origin at zero.
pub(crate) enum Art {
    /// Outlines from back to front. One with no colour takes that of the text.
    Outlines(Vec<(BezPath, Option<Color>)>),
    Picture(Picture),
}

/// A glyph that is made of coloured pixels.
pub(crate) struct Picture {
    pub(crate) bitmap: Bitmap,
    /// From its pixels to the device's.
    pub(crate) to_device: Affine,
    /// Whether it would be different in text of another colour.
    pub(crate) uses_text_color: bool,
}

/// A font at one size and angle on the device.
#[derive(Clone, Copy)]
pub(crate) struct Strike<'a> {
    run: &'a GlyphRun,
    /// From the text's space to the device's, without the translation.
    linear: Affine,
    hinted: bool,
}

impl<'a> Strike<'a> {
    /// Hinting sharpens small text, and only distorts large text.
    const LARGEST_HINTED: f64 = 36.0;

    pub(crate) fn new(run: &'a GlyphRun, transform: Affine, on_grid: bool) -> Self {
        let mut strike =
            Self { run, linear: transform.with_translation(Default::default()), hinted: false };
        strike.hinted = on_grid && (1.0..=Self::LARGEST_HINTED).contains(&strike.device_size());
        strike
    }

    /// The size of an em, in device pixels.
    pub(crate) fn device_size(&self) -> f64 {
        f64::from(self.run.size) * space::stretch(self.linear).1
    }

    pub(super) fn is_smooth(&self) -> bool {
        self.run.smooth
    }

    /// How far from its origin a glyph can leave ink. The widest ligatures are about ten ems.
    pub(crate) fn reach(&self) -> f64 {
        12.0 * self.device_size() + 2.0
    }

    /// How far above or below its origin a glyph can leave ink.
    pub(super) fn rise(&self) -> f64 {
        if space::is_upright(self.linear) { 3.0 * self.device_size() + 2.0 } else { self.reach() }
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        let GlyphRun { font, size, coords, embolden, smooth, skew_degrees, .. } = self.run;
        let [a, b, c, d, ..] = self.linear.as_coeffs();
        let numbers = [a, b, c, d, f64::from(*size), f64::from(*skew_degrees)].map(f64::to_bits);
        fingerprint((font.data.id(), font.index, numbers, coords, embolden, smooth, self.hinted))
    }

    /// The font's hinting program, run for this size, if it is to be hinted and can be.
    pub(super) fn hinter(&self) -> Option<HintingInstance> {
        let font = self.font().filter(|_| self.hinted)?;
        // This mode moves edges only up and down, so glyphs keep the widths that they were shaped at.
        let target = Target::Smooth {
            mode: SmoothMode::Lcd,
            symmetric_rendering: true,
            preserve_linear_metrics: true,
        };
        let size = Size::new(self.outline_size() as f32);
        HintingInstance::new(&font.outline_glyphs(), size, &*self.coords(), target).ok()
    }

    /// A COLRv1 glyph is painted at once, so it needs the `color` of the text, and the `shift` into a
    /// pixel at which its origin will be drawn.
    pub(crate) fn art(
        &self,
        glyph: u16,
        hinter: Option<&HintingInstance>,
        shift: Vec2,
        color: Color,
    ) -> Option<Art> {
        let (font, glyph) = (self.font()?, GlyphId::from(glyph));
        let bitmap = font.bitmap_strikes().glyph_for_size(Size::unscaled(), glyph);
        if let Some(picture) = bitmap.and_then(|bitmap| self.picture(&font, &bitmap)) {
            return Some(picture);
        }
        if let Some(painted) = self.painted(&font, glyph, shift, color) {
            return Some(Art::Picture(painted));
        }
        let outline = |glyph| self.outline(&font, glyph, hinter);
        let layers = match color_layers(&font, glyph) {
            Some(layers) => {
                layers.filter_map(|(glyph, color)| Some((outline(glyph)?, color))).collect()
            }
            None => vec![(outline(glyph)?, None)],
        };
        Some(Art::Outlines(layers))
    }

    fn font(&self) -> Option<FontRef<'a>> {
        FontRef::from_index(self.run.font.data.data(), self.run.font.index).ok()
    }

    fn coords(&self) -> Vec<NormalizedCoord> {
        self.run.coords.iter().copied().map(NormalizedCoord::from_bits).collect()
    }

    /// Fonts are scaled in fixed point, which has only so much range.
    fn outline_size(&self) -> f64 {
        self.device_size().clamp(1.0, 1024.0)
    }

    /// From a glyph scaled to `size` pixels, with y pointing down, to the device.
    fn to_device(self, size: f64) -> Affine {
        let slant = Affine::skew(-f64::from(self.run.skew_degrees).to_radians().tan(), 0.0);
        self.linear * slant * Affine::scale(f64::from(self.run.size) / size)
    }

    fn painted(
        &self,
        font: &FontRef<'_>,
        glyph: GlyphId,
        shift: Vec2,
        color: Color,
    ) -> Option<Picture> {
        font.color_glyphs().get_with_format(glyph, ColorGlyphFormat::ColrV1)?;
        let (units, coords) = (f64::from(font.head().ok()?.units_per_em()), self.coords());
        let to_device = (self.to_device(units) * Affine::FLIP_Y).then_translate(shift);
        let picture = colr::paint((font, LocationRef::new(&coords)), glyph, to_device, color)?;
        Some(Picture { to_device: picture.to_device.then_translate(-shift), ..picture })
    }

    fn picture(&self, font: &FontRef<'_>, glyph: &BitmapGlyph<'_>) -> Option<Art> {
        let BitmapData::Png(file) = glyph.data else { return None };
        let bitmap = Bitmap::decode_glyph(file, LARGEST_PICTURE).ok()?;
        let (size, units) = (f64::from(glyph.ppem_y), f64::from(font.head().ok()?.units_per_em()));
        let outer = Vec2::new(glyph.bearing_x.into(), glyph.bearing_y.into()) * size / units;
        let bearing = outer + Vec2::new(glyph.inner_bearing_x.into(), glyph.inner_bearing_y.into());
        let top = match glyph.placement_origin {
            Origin::TopLeft => bearing.y,
            Origin::BottomLeft => bearing.y + bitmap.size().height,
        };
        let to_device = self.to_device(size).pre_translate(Vec2::new(bearing.x, -top));
        to_device.is_finite().then_some(Art::Picture(Picture {
            bitmap,
            to_device,
            uses_text_color: false,
        }))
    }

    fn outline(
        &self,
        font: &FontRef<'_>,
        glyph: GlyphId,
        hinter: Option<&HintingInstance>,
    ) -> Option<BezPath> {
        let (size, coords, mut pen) = (self.outline_size(), self.coords(), Pen::default());
        let unhinted = || DrawSettings::unhinted(Size::new(size as f32), &*coords);
        let settings = hinter.map_or_else(unhinted, DrawSettings::from);
        font.outline_glyphs().get(glyph)?.draw(settings, &mut pen).ok()?;
        let Pen(mut path) = pen;
        if self.run.embolden {
            let growth = Diagonal2::new(size * BOLDNESS, size * BOLDNESS);
            path = expand_path(path, growth, Join::Miter, 2.0, 0.05);
        }
        Some(self.to_device(size) * Affine::FLIP_Y * path)
    }
}

/// The glyphs that a COLRv0 glyph is stacked from.
fn color_layers(
    font: &FontRef<'_>,
    glyph: GlyphId,
) -> Option<impl Iterator<Item = (GlyphId, Option<Color>)>> {
    let table = font.colr().ok()?;
    let layers = table.v0_base_glyph(glyph)?;
    Some(layers.filter_map(move |layer| {
        let (glyph, index) = table.v0_layer(layer)?;
        Some((glyph.into(), palette_color(font, index)))
    }))
}

/// An index past the palette has no colour, and stands for that of the text.
pub(super) fn palette_color(font: &FontRef<'_>, index: u16) -> Option<Color> {
    let entry = *font.color_palettes().get(0)?.colors().get(usize::from(index))?;
    Some(Color::rgba(entry.red, entry.green, entry.blue, entry.alpha))
}

#[derive(Default)]
pub(super) struct Pen(pub(super) BezPath);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}

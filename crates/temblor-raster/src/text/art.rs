//! What a glyph looks like, read from its font by swash.

use swash::FontRef;
use swash::scale::image::Content;
use swash::scale::{ScaleContext, Scaler, StrikeWith};
use swash::zeno::{Command, PathData, Vector};
use temblor_paint::kurbo::PathEl;
use temblor_paint::text::GlyphRun;
use temblor_paint::{Affine, BezPath, Bitmap, Color, Point};

use crate::cache::{Fingerprint, fingerprint};
use crate::space;

/// A glyph in device pixels, with its origin at zero.
pub(crate) enum Art {
    /// Outlines from back to front. One with no colour takes that of the text.
    Outlines(Vec<(BezPath, Option<Color>)>),
    /// A picture, with the way from its pixels to the device's.
    Picture(Bitmap, Affine),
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

    pub(super) fn fingerprint(&self) -> Fingerprint {
        let GlyphRun { font, size, coords, embolden, skew_degrees, .. } = self.run;
        let [a, b, c, d, ..] = self.linear.as_coeffs();
        let numbers = [a, b, c, d, f64::from(*size), f64::from(*skew_degrees)].map(f64::to_bits);
        fingerprint((font.data.id(), font.index, numbers, coords, embolden, self.hinted))
    }

    pub(crate) fn art(&self, context: &mut ScaleContext, glyph: u16) -> Option<Art> {
        let data = &self.run.font;
        let font = FontRef::from_index(data.data.as_ref(), data.index as usize)?;
        let scaler = |context, size: f64| {
            ScaleContext::builder_with_id(context, font, [data.data.id(), data.index.into()])
                .size(size as f32)
                .hint(self.hinted)
                .normalized_coords(&self.run.coords)
                .build()
        };
        if let Some(strike) = font.color_strikes().find_by_largest_ppem(glyph) {
            let size = f64::from(strike.ppem());
            return self.picture(&mut scaler(context, size), glyph, size);
        }
        // Fonts are scaled in fixed point, which has only so much range.
        let size = self.device_size().clamp(1.0, 1024.0);
        self.outlines(&mut scaler(context, size), font, glyph, size)
    }

    /// From a glyph scaled to `size` pixels, with y pointing down, to the device.
    fn to_device(self, size: f64) -> Affine {
        let slant = Affine::skew(-f64::from(self.run.skew_degrees).to_radians().tan(), 0.0);
        self.linear * slant * Affine::scale(f64::from(self.run.size) / size)
    }

    fn picture(&self, scaler: &mut Scaler<'_>, glyph: u16, size: f64) -> Option<Art> {
        let image = scaler.scale_color_bitmap(glyph, StrikeWith::LargestSize)?;
        let place = Some(image.placement).filter(|_| image.content == Content::Color)?;
        let bitmap = Bitmap::from_rgba(place.width, place.height, &image.data).ok()?;
        let corner = (f64::from(place.left), -f64::from(place.top));
        Some(Art::Picture(bitmap, self.to_device(size).pre_translate(corner.into())))
    }

    fn outlines(
        &self,
        scaler: &mut Scaler<'_>,
        font: FontRef<'_>,
        glyph: u16,
        size: f64,
    ) -> Option<Art> {
        let mut outline =
            scaler.scale_color_outline(glyph).or_else(|| scaler.scale_outline(glyph))?;
        if self.run.embolden && !outline.is_color() {
            let strength = size as f32 / 48.0;
            outline.embolden(strength, strength);
        }
        let to_device = self.to_device(size) * Affine::FLIP_Y;
        let layers = (0..outline.len()).filter_map(|index| outline.get(index)).map(|layer| {
            let path =
                layer.path().commands().map(|command| to_device * element(command)).collect();
            let color = layer.color_index().and_then(|index| {
                let [r, g, b, a] = font.color_palettes().next()?.get(index);
                Some(Color::rgba(r, g, b, a))
            });
            (path, color)
        });
        Some(Art::Outlines(layers.collect()))
    }
}

fn element(command: Command) -> PathEl {
    let point = |point: Vector| Point::new(point.x.into(), point.y.into());
    match command {
        Command::MoveTo(end) => PathEl::MoveTo(point(end)),
        Command::LineTo(end) => PathEl::LineTo(point(end)),
        Command::QuadTo(a, end) => PathEl::QuadTo(point(a), point(end)),
        Command::CurveTo(a, b, end) => PathEl::CurveTo(point(a), point(b), point(end)),
        Command::Close => PathEl::ClosePath,
    }
}

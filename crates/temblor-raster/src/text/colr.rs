//! Paints a COLRv1 glyph, which is a graph of gradients, transforms, clips and composites.
//!
//! skrifa walks the graph. Outlines become coverage as any other path does, and tiny-skia shades
//! the gradients and blends the layers.

use skrifa::color::{Brush, ColorPainter, ColorStop, CompositeMode, Extend, Transform};
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::BoundingBox;
use skrifa::outline::DrawSettings;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use temblor_paint::kurbo::Shape as _;
use temblor_paint::text::{color_glyph_bounds, color_glyph_transform};
use temblor_paint::{Affine, BezPath, Bitmap, Color, DeviceRect, Rect, Vec2};
use tiny_skia::{
    BlendMode, GradientStop, IntSize, LinearGradient, Mask, Paint, Pixmap, PixmapPaint,
    RadialGradient, Shader, SpreadMode, SweepGradient,
};

use super::art::{Pen, Picture, palette_color};
use super::outline_mask;

/// A larger glyph is painted at this size, and enlarged.
const LONGEST_SIDE: f64 = 1024.0;
/// The most pixels that one glyph may touch, with every clip and layer counted.
const MOST_PIXELS: u64 = 256 << 20;

/// Paints a glyph. `to_device` leads from font units, and `color` is that of the text.
pub(super) fn paint(
    (font, location): (&FontRef<'_>, LocationRef<'_>),
    glyph: GlyphId,
    to_device: Affine,
    color: Color,
) -> Option<Picture> {
    let bounds = to_device.transform_rect_bbox(color_glyph_bounds(font, glyph, location)?);
    let scale = (LONGEST_SIDE / bounds.size().max_side()).min(1.0);
    let bounds = Some(bounds.scale_from_origin(scale).expand()).filter(Rect::is_finite)?;
    let (width, height) = (bounds.width() as u32, bounds.height() as u32);
    let corner = bounds.origin().to_vec2();
    let whole = DeviceRect::covering(bounds - corner);
    let mut painter = Painter {
        font,
        location,
        text_color: Color { a: 255, ..color },
        uses_text_color: false,
        transforms: vec![to_device.then_scale(scale).then_translate(-corner)],
        layers: vec![(Pixmap::new(width, height)?, BlendMode::SourceOver)],
        clips: vec![Clip { rect: whole, coverage: vec![255; whole.area() as usize] }],
        touched: 0,
    };
    font.color_glyphs().get(glyph)?.paint(location, &mut painter).ok()?;
    let pixels = painter.layers.first()?.0.data().as_chunks().0.iter();
    let pixels: Vec<u32> = pixels.map(|&[r, g, b, a]| u32::from_be_bytes([a, r, g, b])).collect();
    Some(Picture {
        bitmap: Bitmap::from_pixels(width, height, pixels).ok()?,
        to_device: Affine::translate(corner).then_scale(scale.recip()),
        uses_text_color: painter.uses_text_color,
    })
}

/// Each stack starts with an entry that is never popped.
struct Painter<'a> {
    font: &'a FontRef<'a>,
    location: LocationRef<'a>,
    text_color: Color,
    uses_text_color: bool,
    transforms: Vec<Affine>,
    layers: Vec<(Pixmap, BlendMode)>,
    clips: Vec<Clip>,
    touched: u64,
}

struct Clip {
    rect: DeviceRect,
    coverage: Vec<u8>,
}

impl Painter<'_> {
    fn transform(&self) -> Affine {
        self.transforms[self.transforms.len() - 1]
    }

    /// Counts the work on a rectangle, and tells whether it is still to be done.
    fn may_touch(&mut self, rect: DeviceRect) -> bool {
        self.touched += rect.area();
        !rect.is_empty() && self.touched <= MOST_PIXELS
    }

    fn push_clip(&mut self, outline: BezPath) {
        let path = self.transform() * outline;
        let outer = self.clips.len() - 1;
        let bounds =
            Some(path.control_box()).filter(|it| it.is_finite() && it.size().max_side() < 1e9);
        let rect =
            DeviceRect::covering(bounds.unwrap_or_default()).intersect(self.clips[outer].rect);
        if !self.may_touch(rect) {
            return self.clips.push(Clip { rect: DeviceRect::EMPTY, coverage: Vec::new() });
        }
        let (outer, mut coverage) = (&self.clips[outer], outline_mask::coverage(&path, rect));
        let outer_rows = outer.coverage.chunks_exact(outer.rect.width() as usize);
        let outer_rows = outer_rows.skip((rect.y0 - outer.rect.y0) as usize);
        for (row, outer_row) in coverage.chunks_exact_mut(rect.width() as usize).zip(outer_rows) {
            for (own, &outer) in
                row.iter_mut().zip(&outer_row[(rect.x0 - outer.rect.x0) as usize..])
            {
                *own = ((u32::from(*own) * u32::from(outer) + 127) / 255) as u8;
            }
        }
        self.clips.push(Clip { rect, coverage });
    }

    fn color(&mut self, palette_index: u16, alpha: f32) -> tiny_skia::Color {
        let own = palette_color(self.font, palette_index);
        self.uses_text_color |= own.is_none();
        let Color { r, g, b, a } = own.unwrap_or(self.text_color);
        let mut color = tiny_skia::Color::from_rgba8(r, g, b, a);
        color.apply_opacity(alpha);
        color
    }

    fn stops(&mut self, stops: &[ColorStop]) -> Vec<GradientStop> {
        let stop =
            |it: &ColorStop| GradientStop::new(it.offset, self.color(it.palette_index, it.alpha));
        stops.iter().map(stop).collect()
    }

    fn shader(&mut self, brush: Brush<'_>, transform: Affine) -> Option<Shader<'static>> {
        let [sx, ky, kx, sy, tx, ty] = transform.as_coeffs().map(|it| it as f32);
        let transform = tiny_skia::Transform { sx, ky, kx, sy, tx, ty };
        let point = |it: skrifa::raw::types::Point<f32>| tiny_skia::Point::from_xy(it.x, it.y);
        match brush {
            Brush::Solid { palette_index, alpha } => {
                Some(Shader::SolidColor(self.color(palette_index, alpha)))
            }
            Brush::LinearGradient { p0, p1, color_stops, extend } => {
                let stops = self.stops(color_stops);
                LinearGradient::new(point(p0), point(p1), stops, spread(extend), transform)
            }
            Brush::RadialGradient { c0, r0, c1, r1, color_stops, extend } => {
                let (stops, mode) = (self.stops(color_stops), spread(extend));
                RadialGradient::new(
                    point(c0),
                    r0.max(0.0),
                    point(c1),
                    r1.max(0.0),
                    stops,
                    mode,
                    transform,
                )
            }
            Brush::SweepGradient { c0, start_angle, end_angle, color_stops, extend } => {
                // The angles run clockwise, which for tiny-skia means that y points down.
                let transform = transform.pre_translate(c0.x, c0.y).pre_scale(1.0, -1.0);
                let (center, stops) = (tiny_skia::Point::zero(), self.stops(color_stops));
                SweepGradient::new(center, start_angle, end_angle, stops, spread(extend), transform)
            }
        }
    }

    /// The brush within the innermost clip, as a patch of the clip's size.
    fn patch(&mut self, brush: Brush<'_>, rect: DeviceRect) -> Option<Pixmap> {
        let corner = Vec2::new(rect.x0.into(), rect.y0.into());
        let shader = self.shader(brush, self.transform().then_translate(-corner))?;
        let size = IntSize::from_wh(rect.width(), rect.height())?;
        let mask = Mask::from_vec(self.clips.last()?.coverage.clone(), size)?;
        let mut patch = Pixmap::new(size.width(), size.height())?;
        let paint = Paint { shader, anti_alias: false, ..Paint::default() };
        patch.fill_rect(size.to_int_rect(0, 0).to_rect(), &paint, Default::default(), Some(&mask));
        Some(patch)
    }

    fn blend(&mut self, pixels: &Pixmap, (x, y): (i32, i32), blend_mode: BlendMode) {
        if let Some((layer, _)) = self.layers.last_mut() {
            let paint = PixmapPaint { blend_mode, ..PixmapPaint::default() };
            layer.draw_pixmap(x, y, pixels.as_ref(), &paint, Default::default(), None);
        }
    }
}

impl ColorPainter for Painter<'_> {
    fn push_transform(&mut self, transform: Transform) {
        self.transforms.push(self.transform() * color_glyph_transform(transform));
    }

    fn pop_transform(&mut self) {
        self.transforms.pop();
    }

    fn push_clip_glyph(&mut self, glyph: GlyphId) {
        let mut pen = Pen::default();
        if let Some(outline) = self.font.outline_glyphs().get(glyph) {
            // A damaged outline clips to as much of it as could be read.
            _ = outline.draw(DrawSettings::unhinted(Size::unscaled(), self.location), &mut pen);
        }
        self.push_clip(pen.0);
    }

    fn push_clip_box(&mut self, clip: BoundingBox) {
        let rect = Rect::from_points((clip.x_min, clip.y_min), (clip.x_max, clip.y_max));
        self.push_clip(rect.to_path(0.1));
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn fill(&mut self, brush: Brush<'_>) {
        let rect = self.clips[self.clips.len() - 1].rect;
        if self.may_touch(rect)
            && let Some(patch) = self.patch(brush, rect)
        {
            self.blend(&patch, (rect.x0, rect.y0), BlendMode::SourceOver);
        }
    }

    fn push_layer(&mut self, mode: CompositeMode) {
        let whole = self.clips[0].rect;
        // Nothing more is drawn once the work is over its limit, so the layer can be tiny.
        let (width, height) =
            if self.may_touch(whole) { (whole.width(), whole.height()) } else { (1, 1) };
        let layer = Pixmap::new(width, height).expect("the first layer has this size");
        self.layers.push((layer, blend_mode(mode)));
    }

    fn pop_layer(&mut self) {
        if let Some((layer, mode)) = self.layers.pop() {
            self.blend(&layer, (0, 0), mode);
        }
    }
}

fn spread(extend: Extend) -> SpreadMode {
    match extend {
        Extend::Repeat => SpreadMode::Repeat,
        Extend::Reflect => SpreadMode::Reflect,
        _ => SpreadMode::Pad,
    }
}

fn blend_mode(mode: CompositeMode) -> BlendMode {
    match mode {
        CompositeMode::Src => BlendMode::Source,
        CompositeMode::Dest => BlendMode::Destination,
        CompositeMode::SrcOver => BlendMode::SourceOver,
        CompositeMode::DestOver => BlendMode::DestinationOver,
        CompositeMode::SrcIn => BlendMode::SourceIn,
        CompositeMode::DestIn => BlendMode::DestinationIn,
        CompositeMode::SrcOut => BlendMode::SourceOut,
        CompositeMode::DestOut => BlendMode::DestinationOut,
        CompositeMode::SrcAtop => BlendMode::SourceAtop,
        CompositeMode::DestAtop => BlendMode::DestinationAtop,
        CompositeMode::Xor => BlendMode::Xor,
        CompositeMode::Plus => BlendMode::Plus,
        CompositeMode::Screen => BlendMode::Screen,
        CompositeMode::Overlay => BlendMode::Overlay,
        CompositeMode::Darken => BlendMode::Darken,
        CompositeMode::Lighten => BlendMode::Lighten,
        CompositeMode::ColorDodge => BlendMode::ColorDodge,
        CompositeMode::ColorBurn => BlendMode::ColorBurn,
        CompositeMode::HardLight => BlendMode::HardLight,
        CompositeMode::SoftLight => BlendMode::SoftLight,
        CompositeMode::Difference => BlendMode::Difference,
        CompositeMode::Exclusion => BlendMode::Exclusion,
        CompositeMode::Multiply => BlendMode::Multiply,
        CompositeMode::HslHue => BlendMode::Hue,
        CompositeMode::HslSaturation => BlendMode::Saturation,
        CompositeMode::HslColor => BlendMode::Color,
        CompositeMode::HslLuminosity => BlendMode::Luminosity,
        // The format says that a mode which is not known clears.
        _ => BlendMode::Clear,
    }
}

//! A glyph as pixels, ready to be stamped.

use std::iter::{Empty, repeat_n};
use std::sync::Arc;

use fearless_simd::Simd;
use temblor_paint::kurbo::PathEl;
use temblor_paint::{Affine, BezPath, Bitmap, DeviceRect, Point, Sampling, Vec2};
use zeno::{Command, PathBuilder, PathData, Vector};

use super::art::{Art, Picture};
use crate::blit::block::WIDEST;
use crate::blit::{Blitter, Coverage, Mask};
use crate::cache::HeapSize;
use crate::grid::{Source, Target};
use crate::shader::{ImageShader, Reductions};
use crate::space::{self, Offset};

/// A broken font may put ink anywhere. A glyph that reaches beyond this is not drawn in full.
const REACH: DeviceRect = DeviceRect::new(-2048, -1024, 2048, 1024);

pub(super) enum Sprite {
    /// Masks from back to front, each with its own colour or none.
    Masks(Box<[(Mask, Option<u32>)]>),
    Pixels(Box<[u32]>, DeviceRect),
    /// Stands in the cache for a glyph that has a sprite for each colour of text.
    ByColor,
}

impl Sprite {
    /// Rasterises `art` with its origin `shift` into the pixel.
    pub(super) fn new(art: Option<Art>, shift: Vec2, blitter: &mut Blitter) -> Self {
        match art.unwrap_or(Art::Outlines(Vec::new())) {
            Art::Outlines(layers) => {
                let masks = layers.into_iter().filter_map(|(path, color)| {
                    Some((mask(&path, shift)?, color.map(|color| color.to_pixel())))
                });
                Self::Masks(masks.collect())
            }
            Art::Picture(Picture { bitmap, to_device, .. }) => {
                picture(&bitmap, to_device.then_translate(shift), blitter)
            }
        }
    }

    /// With each pixel of its outlines either covered or not.
    pub(super) fn unsmoothed(mut self) -> Self {
        if let Self::Masks(masks) = &mut self {
            for coverage in masks.iter_mut().flat_map(|(mask, _)| &mut mask.coverage) {
                *coverage = if *coverage >= 128 { u8::MAX } else { 0 };
            }
        }
        self
    }

    /// Draws it with its origin at `origin`.
    #[inline(always)]
    pub(super) fn stamp<S: Simd>(
        &self,
        simd: S,
        (target, area): (&mut Target<'_>, DeviceRect),
        origin: Offset,
        color: u32,
    ) {
        match self {
            Self::ByColor => {}
            Self::Masks(masks) => {
                for (mask, own_color) in masks {
                    mask.draw(simd, (target, area), origin, own_color.unwrap_or(color));
                }
            }
            Self::Pixels(pixels, rect) => {
                let source = Source::new(pixels, origin.apply(*rect));
                stamp_picture(target, area.intersect(source.rect), source, (color >> 24) as u8);
            }
        }
    }
}

#[inline(never)]
fn stamp_picture(target: &mut Target<'_>, area: DeviceRect, source: Source<'_>, opacity: u8) {
    let blitter = Blitter::default();
    for y in area.y0..area.y1 {
        blitter.shaded(target.row(area, y), source.onwards(area.x0, y), Coverage::Even(opacity));
    }
}

impl HeapSize for Sprite {
    fn heap_bytes(&self) -> usize {
        match self {
            Self::Masks(masks) => {
                masks.iter().map(|mask| size_of_val(mask) + mask.0.coverage.len()).sum()
            }
            Self::Pixels(pixels, _) => size_of_val(&**pixels),
            Self::ByColor => 0,
        }
    }
}

fn mask(path: &BezPath, shift: Vec2) -> Option<Mask> {
    let rect = DeviceRect::covering(path.control_box() + shift);
    if rect.is_empty() || !REACH.contains(rect) {
        return None;
    }
    let shift = shift - Vec2::new(rect.x0.into(), rect.y0.into());
    let mut coverage = vec![0; rect.area() as usize + WIDEST];
    let outline = FilledOutline { path, shift };
    zeno::Mask::new(outline).size(rect.width(), rect.height()).render_into(&mut coverage, None);
    coverage.iter_mut().for_each(|coverage| *coverage = with_contrast(*coverage));
    Some(Mask { rect, coverage: coverage.into() })
}

/// A path as zeno reads one that it fills.
struct FilledOutline<'a> {
    path: &'a BezPath,
    shift: Vec2,
}

impl PathData for FilledOutline<'_> {
    type Commands = Empty<Command>;

    /// Only zeno's stroker reads these. Ruling it out keeps 190 kB of code out of every program.
    #[inline(always)]
    fn commands(&self) -> Self::Commands {
        unreachable!("a glyph is never stroked")
    }

    fn copy_to(&self, sink: &mut impl PathBuilder) {
        let point = |point: Point| {
            let Point { x, y } = point + self.shift;
            Vector::new(x as f32, y as f32)
        };
        for element in self.path {
            match element {
                PathEl::MoveTo(end) => sink.move_to(point(end)),
                PathEl::LineTo(end) => sink.line_to(point(end)),
                PathEl::QuadTo(a, end) => sink.quad_to(point(a), point(end)),
                PathEl::CurveTo(a, b, end) => sink.curve_to(point(a), point(b), point(end)),
                PathEl::ClosePath => sink.close(),
            };
        }
    }
}

/// Blending in sRGB makes thin stems look pale. This gives the partly covered pixels some weight back.
fn with_contrast(coverage: u8) -> u8 {
    coverage + (u32::from(coverage) * u32::from(255 - coverage) / 850) as u8
}

fn picture(bitmap: &Bitmap, to_device: Affine, blitter: &mut Blitter) -> Sprite {
    // An emoji is stored many times as large as text shows it, and is dear to frame at that size.
    if space::stretch(to_device).1 <= 0.25 && bitmap.width().min(bitmap.height()) >= 64 {
        return picture(&halved(bitmap), to_device.pre_scale(2.0), blitter);
    }
    // Beyond a picture's edge its last pixel repeats, so it gets a frame of empty ones.
    let (width, height) = (bitmap.width(), bitmap.height());
    let frame = (2.0 / space::stretch(to_device).0).clamp(1.0, 256.0) as u32;
    let (stride, rows) = (width + 2 * frame, height + 2 * frame);
    let mut framed: Arc<[u32]> = repeat_n(0, stride as usize * rows as usize).collect();
    let inner = Arc::make_mut(&mut framed).chunks_exact_mut(stride as usize).skip(frame as usize);
    for (row, pixels) in inner.zip(bitmap.pixels().chunks_exact(width.max(1) as usize)) {
        row[frame as usize..][..pixels.len()].copy_from_slice(pixels);
    }
    let framed = Bitmap::from_pixels(stride, rows, framed).expect("it has that many pixels");
    let to_framed = to_device.inverse().then_translate(Vec2::splat(frame.into()));
    let rect = space::touched(to_device, bitmap.size().to_rect()).intersect(REACH);
    let whole = DeviceRect::covering(framed.size().to_rect());
    let reductions = &mut Reductions::default();
    let shader =
        ImageShader::new((&framed, whole), (to_framed, rect), Sampling::Smooth, reductions);
    let mut pixels = vec![0; rect.area() as usize];
    shader.shade(blitter, &mut Target::new(&mut pixels, rect), rect);
    Sprite::Pixels(pixels.into(), rect)
}

/// The average of each square of four pixels. Those beyond an odd side count as empty.
fn halved(bitmap: &Bitmap) -> Bitmap {
    const EVEN_BYTES: u32 = 0x00ff_00ff;
    let (width, height) = (bitmap.width().div_ceil(2), bitmap.height().div_ceil(2));
    let mut pixels = Vec::with_capacity(width as usize * height as usize);
    let (stride, mut sums) = (bitmap.width() as usize, vec![[0_u32; 2]; 2 * width as usize]);
    for rows in bitmap.pixels().chunks(2 * stride) {
        sums.fill([0; 2]);
        for row in rows.chunks(stride) {
            for (sum, pixel) in sums.iter_mut().zip(row) {
                *sum = [sum[0] + (pixel & EVEN_BYTES), sum[1] + (pixel >> 8 & EVEN_BYTES)];
            }
        }
        pixels.extend(sums.as_chunks().0.iter().map(|[left, right]| {
            let mean = |half: usize| (left[half] + right[half] + 0x0002_0002) >> 2 & EVEN_BYTES;
            mean(1) << 8 | mean(0)
        }));
    }
    Bitmap::from_pixels(width, height, pixels).expect("it has that many pixels")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halving_averages_each_channel_and_pads_an_odd_side() {
        let pixels = [0xff10_2030, 0xff30_4050, 0x8080_0040].repeat(2);
        let half = halved(&Bitmap::from_pixels(3, 2, pixels).unwrap());
        assert_eq!(half.pixels(), [0xff20_3040, 0x4040_0020]);
    }
}

//! Drawings as items.

use std::sync::Arc;

use temblor_paint::text::ShapedText;
use temblor_paint::{
    Affine, Bitmap, Brush, Color, DeviceRect, Drawing, NineSliceImage, Rect, Sampling, Shape, Vec2,
};

use super::Resolver;
use crate::figure::{Figure, Style};
use crate::item::{Effect, Item, Mark};
use crate::shader::{ImageShader, NineSliceShader, Shader, Sprite};
use crate::space::{self, to_pixel, to_subpixel};
use crate::text::{Art, DeviceText, LARGEST_STAMPED, Picture, Strike};

/// Below this standard deviation, in device pixels, a shadow is as sharp as any other edge.
const SHARPEST_BLUR: f64 = 0.4;

impl Resolver<'_> {
    pub(super) fn draw(&mut self, drawing: &Drawing) {
        let transform = self.state.transform;
        let scale = || transform.determinant().abs().sqrt();
        match drawing {
            Drawing::Fill(shape, brush) => {
                self.brushed(Figure::filled(shape, transform), brush);
            }
            Drawing::Stroke(shape, style, brush) => {
                let (figure, inked) = Figure::stroked(shape, style, transform);
                let outer = self.state;
                self.fade(inked);
                self.brushed(figure, brush);
                self.state = outer;
            }
            Drawing::Border(outline, width, brush) => {
                let style = Style::Border(to_pixel(width * scale()).max(1.0));
                self.brushed(Figure::rounded(*outline, style, transform), brush);
            }
            Drawing::Shadow(caster, shadow) => {
                let deviation = to_subpixel(shadow.blur / 2.0 * scale());
                let style = if deviation < SHARPEST_BLUR {
                    Style::Filled
                } else {
                    Style::Blurred(deviation)
                };
                let figure =
                    Figure::rounded(*caster, style, transform.pre_translate(shadow.offset));
                self.figure(figure, Shader::Solid(shadow.color.to_pixel()));
            }
            Drawing::Image { bitmap, source, target, sampling } => {
                self.image(bitmap, source.abs(), transform * stretch(*source, *target), *sampling);
            }
            Drawing::NineSlice(image) => self.nine_slice(image, on_subpixels(transform)),
            Drawing::Particles(list, own, sampling) => {
                let (mut particles, place) =
                    (self.spares.particles(), (on_subpixels(transform * *own), self.state.clip));
                Arc::make_mut(&mut particles).refill(list, place, *sampling);
                self.ink(particles.extent, Mark::Particles(particles));
            }
            Drawing::Text(text, origin, color) => {
                self.text(text, transform.pre_translate(origin.to_vec2()), *color);
            }
        }
    }

    pub(super) fn fade(&mut self, opacity: f64) {
        match (opacity * 255.0 + 0.5) as u8 {
            0 => self.state.clip = DeviceRect::EMPTY,
            255 => {}
            alpha => self.effect(Effect::Opacity(alpha)),
        }
    }

    #[inline(always)]
    fn brushed(&mut self, figure: Figure, brush: &Brush) {
        let shader = Shader::of(brush, self.state.transform, figure.extent);
        self.figure(figure, shader);
    }

    #[inline(always)]
    fn figure(&mut self, figure: Figure, shader: Shader) {
        if shader != Shader::Solid(0) {
            self.ink(figure.extent, Mark::Figure(figure, shader));
        }
    }

    #[inline(always)]
    pub(super) fn ink(&mut self, extent: DeviceRect, mark: Mark) {
        let bounds = extent.intersect(self.state.clip);
        if !bounds.is_empty() {
            self.items.push(Item { bounds, depth: self.state.depth, mark });
        }
    }

    /// `to_device` leads from the bitmap's pixels.
    fn image(&mut self, bitmap: &Bitmap, source: Rect, to_device: Affine, sampling: Sampling) {
        if sampling == Sampling::Smooth
            && let Some((sprite, extent)) = self.sprite(bitmap, source, on_subpixels(to_device))
        {
            self.ink(extent, Mark::Sprite(sprite));
        } else if let Some((figure, shader)) =
            self.image_shader(bitmap, source, to_device, sampling)
        {
            let shader = Shader::Image(self.spares.image(shader));
            self.figure(figure, shader);
        }
    }

    /// A picture whose edges cut through pixels is drawn as a sprite, if it suits.
    fn sprite(
        &mut self,
        bitmap: &Bitmap,
        source: Rect,
        to_device: Affine,
    ) -> Option<(Sprite, DeviceRect)> {
        let part = DeviceRect::within(source.intersect(bitmap.size().to_rect()));
        let (placed, to_bitmap) = (to_device.transform_rect_bbox(source), to_device.inverse());
        let is_whole = |edge: f64| to_subpixel(edge) == to_pixel(edge);
        let on_pixels = space::is_upright(to_device)
            && [placed.x0, placed.y0, placed.x1, placed.y1].into_iter().all(is_whole);
        if on_pixels || part.is_empty() || Rect::from(part) != source || !to_bitmap.is_finite() {
            return None;
        }
        let (sprite, extent) = Sprite::new((bitmap, part), to_bitmap, self.reductions)?;
        Some((sprite, extent.intersect(DeviceRect::covering(placed))))
    }

    fn image_shader(
        &mut self,
        bitmap: &Bitmap,
        source: Rect,
        to_device: Affine,
        sampling: Sampling,
    ) -> Option<(Figure, ImageShader)> {
        let source = source.intersect(bitmap.size().to_rect());
        let (part, to_device) = (DeviceRect::covering(source), on_subpixels(to_device));
        let to_bitmap = to_device.inverse();
        (!part.is_empty() && to_device.is_finite() && to_bitmap.is_finite()).then(|| {
            let figure = Figure::filled(&Shape::Rect(source), to_device);
            let shader = ImageShader::new(
                (bitmap, part),
                (to_bitmap, figure.extent),
                sampling,
                self.reductions,
            );
            (figure, shader)
        })
    }

    fn nine_slice(&mut self, image: &NineSliceImage, transform: Affine) {
        let NineSliceImage { ref bitmap, middle, target, target_middle, sampling } = *image;
        let from = grid(bitmap.size().to_rect(), middle);
        let mut to = grid(target, target_middle);
        let mut cuts = [[f64::NEG_INFINITY, f64::INFINITY]; 2];
        for ((from, to), cuts) in from.iter().zip(&mut to).zip(&mut cuts) {
            if from[1] == from[2] {
                // There is no middle to stretch, so the parts on both sides of it meet.
                to[2] = to[1];
            }
            // A side with no frame has no cut, and the middle reaches the edge there.
            for (edge, inner, cut) in [(0, 1, 0), (3, 2, 1)] {
                if from[edge] == from[inner] {
                    to[inner] = to[edge];
                } else if to[edge] != to[inner] {
                    cuts[cut] = to[inner];
                }
            }
        }
        let parts: [_; 9] = std::array::from_fn(|at| {
            let (column, row) = (at % 3, at / 3);
            let [source, target] =
                [from, to].map(|[x, y]| Rect::new(x[column], y[row], x[column + 1], y[row + 1]));
            let to_device = transform * stretch(source, target);
            Some(self.image_shader(bitmap, source, to_device, sampling)?.1)
        });
        if parts.iter().any(Option::is_some) {
            let shader = NineSliceShader::new(parts, cuts, transform);
            self.figure(
                Figure::filled(&Shape::Rect(target), transform),
                Shader::NineSlice(shader.into()),
            );
        }
    }

    fn text(&mut self, text: &ShapedText, transform: Affine, color: Color) {
        let transform = on_subpixels(transform);
        let on_grid = space::is_translation(transform.pre_scale(1.0 / self.scale));
        let strikes = text.runs().iter().map(|run| Strike::new(run, transform, on_grid));
        if strikes.clone().all(|strike| strike.device_size() <= LARGEST_STAMPED) {
            // Positions are rounded, and hinting moves ink up or down by a pixel more.
            let ink = transform.transform_rect_bbox(text.ink());
            let extent = DeviceRect::covering(ink.inflate(0.25, if on_grid { 1.5 } else { 0.25 }));
            let text = DeviceText { text: text.clone(), transform, color, on_grid };
            self.ink(extent, Mark::Text(text));
        } else {
            for (run, strike) in text.runs().iter().zip(strikes) {
                for glyph in &run.glyphs {
                    let origin =
                        transform * temblor_paint::Point::new(glyph.x.into(), glyph.y.into());
                    let color = run.color.unwrap_or(color);
                    // A colour glyph is painted as it is resolved, so one that is out of sight is skipped.
                    let reach = strike.reach();
                    if Rect::from(self.state.clip).inflate(reach, reach).contains(origin)
                        && let Some(art) = strike.art(glyph.id, None, Vec2::ZERO, color)
                    {
                        self.large_glyph(art, origin.to_vec2(), color);
                    }
                }
            }
        }
        for run in text.runs() {
            for rule in &run.rules {
                let figure = rule_figure(*rule, transform, on_grid);
                self.figure(figure, Shader::Solid(run.color.unwrap_or(color).to_pixel()));
            }
        }
    }

    fn large_glyph(&mut self, art: Art, origin: Vec2, color: Color) {
        match art {
            Art::Outlines(layers) => {
                for (path, own_color) in layers {
                    let shader = Shader::Solid(own_color.unwrap_or(color).to_pixel());
                    self.figure(Figure::path(path, Affine::translate(origin)), shader);
                }
            }
            Art::Picture(Picture { bitmap, to_device, .. }) => {
                let (outer, to_device) = (self.state, to_device.then_translate(origin));
                self.fade(f64::from(color.a) / 255.0);
                self.image(&bitmap, bitmap.size().to_rect(), to_device, Sampling::Smooth);
                self.state = outer;
            }
        }
    }
}

/// The transform that lays `source` over `target`.
fn stretch(source: Rect, target: Rect) -> Affine {
    Affine::translate(target.origin().to_vec2())
        .pre_scale_non_uniform(target.width() / source.width(), target.height() / source.height())
        .pre_translate(-source.origin().to_vec2())
}

/// The x and the y, each in order, of the lines by which `inner` cuts `outer` into nine parts.
fn grid(outer: Rect, inner: Rect) -> [[f64; 4]; 2] {
    let lines = |start: f64, near: f64, far: f64, end: f64| {
        let near = near.clamp(start, end);
        [start, near, far.clamp(near, end), end]
    };
    [lines(outer.x0, inner.x0, inner.x1, outer.x1), lines(outer.y0, inner.y0, inner.y1, outer.y1)]
}

/// An underline or strike. It lies on whole rows when the baseline does.
fn rule_figure(rule: Rect, transform: Affine, on_grid: bool) -> Figure {
    if !on_grid {
        return Figure::filled(&Shape::Rect(rule), transform);
    }
    let rule = transform.transform_rect_bbox(rule);
    let (top, height) = (to_pixel(rule.y0), to_pixel(rule.height()).max(1.0));
    Figure::filled(&Shape::Rect(Rect::new(rule.x0, top, rule.x1, top + height)), Affine::IDENTITY)
}

fn on_subpixels(transform: Affine) -> Affine {
    let Vec2 { x, y } = transform.translation();
    transform.with_translation(Vec2::new(to_subpixel(x), to_subpixel(y)))
}
